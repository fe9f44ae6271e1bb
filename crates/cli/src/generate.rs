//! `generate` and `export`: inputs for people who write tests.

use std::fs;
use std::io::{self, IsTerminal};

use statewalk_formats::{counted, printable};
use statewalk_judge::Judge;

use crate::args::{Export, Generate};
use crate::failure::Failure;
use crate::{files, terminal};

pub(crate) fn print(judge: Judge, args: &Generate) -> Result<u8, Failure> {
    if args.list {
        // A script gets the names alone.
        let line = |(name, about)| match io::stdout().is_terminal() {
            true => format!("{name:10}{about}\n"),
            false => format!("{name}\n"),
        };
        return terminal::print_styled(judge.families().into_iter().map(line)).map(|()| 0);
    }
    let input =
        judge.generate(args.family.as_deref(), args.cases, args.seed).map_err(Failure::new)?;
    terminal::print(|out| input.write(out)).map(|()| 0)
}

pub(crate) fn export(judge: Judge, args: &Export) -> Result<u8, Failure> {
    let suite = judge.suite();
    let texts = suite.iter().flat_map(|file| {
        [("in", file.input()), ("out", file.output())]
            .map(|(extension, text)| (args.dir.join(file.name()).with_extension(extension), text))
    });
    if !args.force
        && let Some((path, _)) = texts.clone().find(|(path, _)| path.symlink_metadata().is_ok())
    {
        return Err(Failure::file(
            "write",
            &path,
            "it exists, so nothing was written; `--force` overwrites",
        ));
    }
    fs::create_dir_all(&args.dir)
        .map_err(|error| Failure::file("make the folder", &args.dir, error))?;
    texts.into_iter().try_for_each(|(path, text)| files::write(&path, text))?;
    terminal::note(format!(
        "wrote {} to {}",
        counted(suite.len(), "test"),
        printable(&args.dir.to_string_lossy())
    ));
    Ok(0)
}
