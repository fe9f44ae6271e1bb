//! `export`: the fixed suite, or a whole problem package, as files.

use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::{Path, PathBuf};

use statewalk_cases::Contest;
use statewalk_words::message;

use crate::args::Export;
use crate::failure::{Failure, shown};
use crate::target::Target;
use crate::terminal;

type Files<'a> = [(PathBuf, &'a str)];

pub(crate) fn run(contest: &Contest, args: &Export) -> Result<u8, Failure> {
    if args.kattis { package(contest, args) } else { suite(contest, args) }.map(|()| 0)
}

fn suite(contest: &Contest, args: &Export) -> Result<(), Failure> {
    let suite = contest.problem.suite();
    let files = suite.iter().flat_map(|file| {
        [("in", file.input()), ("out", file.output())]
            .map(|(extension, text)| (args.dir.join(file.name()).with_extension(extension), text))
    });
    write(&files.collect::<Vec<_>>(), args.force)?;
    terminal::note(message!("export-wrote", count = suite.len(), folder = shown(&args.dir)));
    Ok(())
}

fn package(contest: &Contest, args: &Export) -> Result<(), Failure> {
    let package = contest.kattis_package();
    let files: Vec<_> =
        package.iter().map(|file| (args.dir.join(file.path()), file.text())).collect();
    let others = other_files(&args.dir, &files);
    write(&files, args.force)?;

    let count = package.iter().filter(|file| file.path().ends_with(".in")).count();
    terminal::note(message!("export-wrote-package", count, folder = shown(&args.dir)));
    if let Some(name) = unfit_short_name(&args.dir) {
        terminal::note(message!("export-short-name", name));
    }
    if let Some(file) = others.first() {
        terminal::note(message!("export-other-files", count = others.len(), file = shown(file)));
    }
    Ok(())
}

/// Checks every target, and only then writes.
fn write(files: &Files<'_>, force: bool) -> Result<(), Failure> {
    if !force
        && let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok())
    {
        return Err(Failure::new(message!("export-exists", file = shown(path), flag = "--force")));
    }
    // Check the files in existing folders first, so that a refusal there leaves no new folder.
    let mut files: Vec<_> = files.iter().collect();
    files.sort_by_cached_key(|(path, _)| !path.parent().is_some_and(Path::exists));
    let mut checked = Vec::new();
    for (path, text) in files {
        path.parent().map_or(Ok(()), make_folder)?;
        checked.push((Target::check_writable(path, &[])?, text));
    }
    checked.into_iter().try_for_each(|(target, text)| target.write(*text))
}

fn make_folder(folder: &Path) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| {
        Failure::new(message!("cannot-make-folder", folder = shown(folder), cause = &error))
    })
}

/// The folder's name, if Kattis would refuse it. DOMjudge never sees it, so that is no error.
fn unfit_short_name(folder: &Path) -> Option<String> {
    let name = shown(fs::canonicalize(folder).ok()?.file_name()?.as_ref());
    let fits = name.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit());
    (!fits).then_some(name)
}

/// What else lies in the package's subfolders: the teacher's own, or left from another package.
fn other_files(root: &Path, files: &Files<'_>) -> BTreeSet<PathBuf> {
    let ours: HashSet<_> = files.iter().map(|(path, _)| path).collect();
    let folders: HashSet<_> = ours.iter().filter_map(|path| path.parent()).collect();
    let listings = folders.into_iter().filter(|&folder| folder != root).flat_map(fs::read_dir);
    let paths = listings.flatten().flatten().map(|entry| entry.path());
    paths.filter(|path| !ours.contains(path)).collect()
}
