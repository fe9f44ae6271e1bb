//! `gen-docs` and `test-docs`: the pictures, and the output under each `$` in a `console` block.
//!
//! A page's commands run in order in one scratch folder, which has a copy of `fixtures`. In a line
//! of output, `[..]` stands for any text, such as a time.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};
use statewalk_dslr::Routes;
use statewalk_explain::Explainer;
use statewalk_grid::Analysis;

use crate::generated::{Mode, ensure};
use crate::workspace::{binary, files_under, root};

pub(crate) fn run(mode: Mode) -> Result<()> {
    let docs = root().join("docs");
    let grid = Explainer::default().grid_svg(&Analysis::new(&"3>--v./.^.._@".parse()?)?);
    let routes = Explainer::default().dslr_svg(&Routes::new("1234".parse()?, "6823".parse()?));
    ensure(mode, "gen-docs", &docs.join("grid.svg"), Some(&grid))?;
    ensure(mode, "gen-docs", &docs.join("routes.svg"), Some(&routes))?;

    let binary = binary("release")?;
    let mut pages = vec![root().join("README.md"), root().join("README.ko.md")];
    pages.extend(
        files_under(&docs)?
            .into_iter()
            .filter(|path| path.extension().is_some_and(|it| it == "md")),
    );
    for page in pages {
        let text =
            fs::read_to_string(&page).with_context(|| format!("cannot read {}", page.display()))?;
        ensure(mode, "gen-docs", &page, Some(&rerun(&text, language_of(&page), &binary)?))?;
    }
    Ok(())
}

/// The code in a name such as `README.ko.md`.
fn language_of(page: &Path) -> &OsStr {
    page.file_stem().and_then(|stem| Path::new(stem).extension()).unwrap_or("en".as_ref())
}

/// The page, with each command's output as it is now on a system that speaks `language`.
fn rerun(page: &str, language: &OsStr, binary: &Path) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    for file in files_under(&root().join("fixtures"))? {
        let copy = scratch.path().join(file.strip_prefix(root())?);
        copy.parent().map_or(Ok(()), fs::create_dir_all)?;
        fs::copy(file, copy)?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths(
        binary.parent().map(Path::to_owned).into_iter().chain(env::split_paths(&path)),
    )?;

    let (mut text, mut in_console) = (String::new(), false);
    let mut lines = page.lines().peekable();
    while let Some(line) = lines.next() {
        text += &format!("{line}\n");
        in_console = if line.starts_with("```") { line == "```console" } else { in_console };
        let Some(command) = line.strip_prefix("$ ").filter(|_| in_console) else { continue };

        let mut shell = Command::new("sh");
        let output = shell
            .args(["-c", &format!("exec 2>&1; {command}")])
            .env("PATH", &path)
            .env_remove("LC_ALL")
            .env("LC_MESSAGES", language)
            .current_dir(&scratch)
            .output()?;
        let old: Vec<_> =
            std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("$ ") && *line != "```"))
                .collect();
        for (index, new) in String::from_utf8(output.stdout)?.lines().enumerate() {
            text +=
                &format!("{}\n", old.get(index).filter(|old| stands_for(old, new)).unwrap_or(&new));
        }
    }
    Ok(text)
}

fn stands_for(pattern: &str, line: &str) -> bool {
    pattern.split_once("[..]").is_some_and(|(start, end)| {
        line.strip_prefix(start).is_some_and(|rest| rest.ends_with(end))
    })
}
