//! Laying out the other files of a program beside the one that starts it.

use std::collections::HashSet;
use std::path::Path;
use std::{fs, io};

use super::as_on_linux;
use crate::language::INCLUDE;
use crate::{Language, Source, regex};

pub(super) fn save(program: &Source, folder: &Path) -> io::Result<()> {
    for (name, source) in &program.companions {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, text_to_build(source, program))?;
    }
    Ok(())
}

pub(super) fn remove(program: &Source, folder: &Path) -> io::Result<()> {
    // Where case does not matter, two of them may be one file.
    let paths = program.companions.iter().map(|(name, _)| folder.join(name));
    paths.filter(|path| path.exists()).try_for_each(fs::remove_file)
}

/// The language's usual name for the file that starts `program`, unless a companion has that.
pub(super) fn free_name(program: &Source) -> String {
    let mut name = program.language().row().file.to_owned();
    while program
        .companions
        .iter()
        .any(|(taken, _)| taken.to_lowercase().ends_with(&name.to_lowercase()))
    {
        name.insert_str(0, "start_");
    }
    name
}

/// The text of `file`, which is one of `program`'s. Their headers now all lie in one folder.
pub(super) fn text_to_build(file: &Source, program: &Source) -> String {
    let beside = |include: &regex_lite::Captures<'_>| match included(&include[1], program) {
        Some(name) => format!("#include \"{name}\""),
        None => include[0].to_owned(),
    };
    regex(INCLUDE).replace_all(&as_on_linux::text_to_build(file), beside).into_owned()
}

/// The companions to name to the compiler: no header, and no source that is included as one.
pub(super) fn compiled(program: &Source) -> Vec<&str> {
    let include = regex(INCLUDE);
    let paths = program.files().flat_map(|file| include.captures_iter(file.text()));
    let included = HashSet::<_>::from_iter(paths.filter_map(|found| included(&found[1], program)));
    let names = program.companions.iter().map(|(name, _)| name.as_str());
    names
        .filter(|name| Language::of(Path::new(name)).is_some() && !included.contains(name))
        .collect()
}

/// The companion that an `#include` of `path` means. On Windows, case does not matter.
fn included<'a>(path: &str, program: &'a Source) -> Option<&'a str> {
    let wanted = path.rsplit(['/', '\\']).next()?;
    let mut names = program.companions.iter().map(|(name, _)| name.as_str());
    names.find(|name| name.eq_ignore_ascii_case(wanted))
}
