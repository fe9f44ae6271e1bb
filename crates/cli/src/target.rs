//! A file to write: checked before the work starts, then written whole or not at all.
//!
//! No file is lost. What would be replaced is first kept under a numbered name, unless it is a page
//! or a picture that still bears our [seal].

mod copies;
pub(crate) mod seal;

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{self, Path, PathBuf};

use same_file::Handle;
use statewalk_class::is_work;
use statewalk_explain::Class;
use statewalk_words::{Argument, Message, message};

use crate::failure::{Failure, shown};
use crate::files::{is_descriptor, is_stdin};
use crate::{signals, terminal};
use copies::Numbering;
pub(crate) use copies::copies_of;

/// A flag that names a file to write.
#[derive(Clone, Copy)]
pub(crate) struct Flag {
    name: &'static str,
    /// What an existing file must be named with, if it has an extension. None means any.
    extensions: &'static [&'static str],
    is_sealed: bool,
}

impl Flag {
    pub(crate) const CSV: Self = Self { name: "--csv", extensions: &["csv"], is_sealed: false };
    pub(crate) const HTML: Self =
        Self { name: "--html", extensions: &["html", "htm"], is_sealed: true };
    pub(crate) const SVG: Self = Self { name: "--svg", extensions: &["svg"], is_sealed: true };
    pub(crate) const GRADEBOOK: Self =
        Self { name: "--gradebook", extensions: &["csv", "tsv", "txt"], is_sealed: false };
    pub(crate) const FEEDBACK: Self =
        Self { name: "--feedback", extensions: &["zip"], is_sealed: true };
    pub(crate) const SAVE: Self = Self { name: "--save", extensions: &[], is_sealed: false };

    /// Whether `file` is named as what this flag writes.
    fn fits(self, file: &Path) -> bool {
        let is_known =
            |found: &OsStr| self.extensions.iter().any(|it| found.eq_ignore_ascii_case(it));
        self.extensions.is_empty() || file.extension().is_none_or(is_known)
    }

    /// Whether this flag wrote the existing `file`. A command must be repeatable under any name.
    fn wrote(self, file: &Path) -> bool {
        let is_ours = |old: Vec<u8>| match self.is_sealed {
            true => seal::is_intact(&old),
            false => !self.extensions.is_empty() && Class::is_csv(&old),
        };
        file.is_file() && !is_stream(file) && fs::read(file).is_ok_and(is_ours)
    }
}

pub(crate) struct Target {
    path: PathBuf,
    numbering: Numbering,
    is_sealed: bool,
}

impl Target {
    /// Refuses a file that cannot be written, is one of `inputs` or standard input by any name, or
    /// is someone's work. That is what a flag gets if its value is forgotten: `--csv class/*.py`.
    pub(crate) fn check(path: &Path, inputs: &[&Path]) -> Result<Self, Failure> {
        let target = Self::check_writable(path, inputs)?;
        target.refuse_work()?;
        Ok(Self { numbering: Numbering::BeforeExtension, ..target })
    }

    /// As [`check`](Self::check), but for a file whose name we chose. It may be a source of ours.
    pub(crate) fn check_writable(path: &Path, inputs: &[&Path]) -> Result<Self, Failure> {
        let target = Self { path: path.to_owned(), numbering: Numbering::Last, is_sealed: false };
        match obstacle(path, inputs) {
            Ok(None) => Ok(target),
            Ok(Some(cause)) => Err(target.refuse(cause)),
            Err(error) => Err(target.refuse(&error)),
        }
    }

    /// As [`check`](Self::check), and refuses an existing file of another kind than `flag` writes.
    pub(crate) fn check_for(flag: Flag, path: &Path, inputs: &[&Path]) -> Result<Self, Failure> {
        let target = Self::check_writable(path, inputs)?;
        if !flag.wrote(path) {
            target.refuse_work()?;
            if !is_stream(path) && names_of_existing(path).any(|file| !flag.fits(&file)) {
                let (flag, extension) = (flag.name, flag.extensions[0]);
                return Err(target.refuse(message!("target-is-another-kind", flag, extension)));
            }
        }
        Ok(Self { is_sealed: flag.is_sealed, numbering: Numbering::BeforeExtension, ..target })
    }

    /// [Checks](Self::check_for) the files of several flags, no two of which may be one file.
    pub(crate) fn check_all<const N: usize>(
        flags: [(Flag, Option<&Path>); N],
        inputs: &[&Path],
    ) -> Result<[Option<Self>; N], Failure> {
        let places = flags.map(|(_, path)| path.and_then(place_of));
        let mut targets = [const { None }; N];
        for (index, (flag, path)) in flags.into_iter().enumerate() {
            let is_same = |place: &Option<PathBuf>| place.is_some() && *place == places[index];
            if let Some(earlier) = places[..index].iter().position(is_same) {
                let (first, second) = (flags[earlier].0.name, flag.name);
                return Err(Failure::new(message!("explain-same-file", first, second)));
            }
            targets[index] = path.map(|path| Self::check_for(flag, path, inputs)).transpose()?;
        }
        Ok(targets)
    }

    /// Whether writing it would replace a file.
    pub(crate) fn exists(&self) -> bool {
        self.path.is_file() && !is_stream(&self.path)
    }

    /// Replaces the file, or leaves it as it was.
    pub(crate) fn write(&self, content: impl Into<Vec<u8>>) -> Result<(), Failure> {
        let mut bytes = content.into();
        if self.is_sealed {
            seal::add_to(&mut bytes);
        }
        let written = match is_stream(&self.path) {
            true => File::options()
                .append(true)
                .open(&self.path)
                .and_then(|mut it| it.write_all(&bytes)),
            false => signals::held_during(|| self.replace(&bytes)),
        };
        written.map_err(|error| self.refuse(&error))
    }

    fn replace(&self, bytes: &[u8]) -> io::Result<()> {
        let (folder, file) = resolve(&self.path)?;
        // This gives the usual permissions, where a temporary file's are private.
        let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
        new.as_file_mut().write_all(bytes)?;
        if let Ok(found) = fs::metadata(&file) {
            new.as_file().set_permissions(found.permissions())?;
            let old = fs::read(&file)?;
            let is_replaceable = self.is_sealed && seal::is_intact(&old);
            if !old.is_empty() && !is_replaceable && old != bytes {
                self.keep(&file, &old)?;
            }
        }
        new.persist(file).map(drop).map_err(|failed| failed.error)
    }

    /// Moves `file`, which holds `bytes`, to a numbered name.
    fn keep(&self, file: &Path, bytes: &[u8]) -> io::Result<()> {
        let copy = self.numbering.place_for(file, bytes);
        fs::rename(file, &copy)?;
        let copy = match copy.file_name().filter(|_| !self.path.is_symlink()) {
            Some(name) => self.path.with_file_name(name),
            None => copy,
        };
        terminal::note(message!("target-kept", file = shown(&self.path), copy = shown(&copy)));
        Ok(())
    }

    fn refuse_work(&self) -> Result<(), Failure> {
        match names_of_existing(&self.path).any(|file| is_work(&file)) {
            true => Err(self.refuse(message!("target-is-work"))),
            false => Ok(()),
        }
    }

    pub(crate) fn refuse(&self, cause: impl Into<Argument>) -> Failure {
        Failure::new(message!("cannot-write", file = shown(&self.path), cause))
    }
}

/// The name of a file that exists, and that of the file which it links to.
fn names_of_existing(path: &Path) -> impl Iterator<Item = PathBuf> {
    [Some(path.to_owned()), place_of(path)].into_iter().flatten().filter(|file| file.is_file())
}

/// The files that `command` names: its program, its words, and what follows a `=` in one.
///
/// A word may itself be a command, as after `sh -c`, so its own words count too.
pub(crate) fn files_named_by(command: &[OsString]) -> Vec<PathBuf> {
    let texts = command.iter().filter_map(|word| word.to_str());
    let inner_words: Vec<_> = texts.clone().filter_map(shlex::split).flatten().collect();
    // A POSIX shell drops the backslashes of a Windows path, and `cmd /c` does not.
    let as_for_cmd = texts.clone().flat_map(|text| text.split('"').chain(text.split(' ')));
    let inner_words = inner_words.iter().map(String::as_str).chain(as_for_cmd);
    let values = texts.chain(inner_words.clone()).filter_map(|word| Some(word.split_once('=')?.1));

    let mut files: Vec<_> = command.iter().map(PathBuf::from).collect();
    files.extend(inner_words.chain(values).map(PathBuf::from));
    files.extend(command.first().and_then(|program| which::which(program).ok()));
    files.retain(|file| file.is_file());
    files
}

/// Where a file is or will be, with links followed.
fn place_of(path: &Path) -> Option<PathBuf> {
    let path = path::absolute(path).ok()?;
    path.canonicalize().ok().or(Some(path.parent()?.canonicalize().ok()?.join(path.file_name()?)))
}

/// Why `path` must not be written, if there is a reason.
fn obstacle(path: &Path, inputs: &[&Path]) -> io::Result<Option<Message>> {
    if is_stdin(path) {
        return Ok(Some(message!("target-needs-a-name")));
    }
    if path.is_dir() || path.to_string_lossy().ends_with(path::is_separator) {
        return Ok(Some(message!("target-is-a-folder")));
    }
    if path.is_file() && is_among(path, inputs)? {
        return Ok(Some(message!("target-is-an-input")));
    }
    if is_stream(path) {
        return fs::metadata(path).map(|_| None);
    }
    // A rename can replace even a file that we may not write. So open it, to ask the system.
    if path.try_exists()? {
        if is_read_only(path)? {
            return Ok(Some(message!("target-is-read-only")));
        }
        File::options().append(true).open(path)?;
    }

    let (folder, _) = resolve(path)?;
    if !folder.is_dir() {
        return Ok(Some(message!("target-folder-is-missing")));
    }
    // On Windows, a folder's read-only mark does not protect it.
    if cfg!(unix) && is_read_only(&folder)? {
        return Ok(Some(message!("target-folder-is-read-only")));
    }
    // An unnamed file tests the folder, and leaves nothing behind even if we are killed.
    let probe = tempfile::tempfile_in(&folder);
    // The error's own text would name a file that the user never asked for.
    let cause = probe.err().map(|error| io::Error::from(error.kind()));
    Ok(cause.map(|cause| message!("target-folder-refuses", cause = &cause)))
}

fn is_among(file: &Path, inputs: &[&Path]) -> io::Result<bool> {
    let file = Handle::from_path(file)?;
    // Opening a named pipe would wait for its writer.
    let inputs = inputs.iter().filter(|input| !is_stdin(input) && input.is_file());
    let handles = inputs.map(Handle::from_path).chain([Handle::stdin()]);
    Ok(handles.flatten().any(|input| input == file))
}

/// It goes by the permission bits, which the system would let root ignore.
fn is_read_only(path: &Path) -> io::Result<bool> {
    Ok(fs::metadata(path)?.permissions().readonly())
}

/// A device, a pipe or an open stream must not be renamed over.
fn is_stream(path: &Path) -> bool {
    is_descriptor(path) || fs::metadata(path).is_ok_and(|old| !old.is_file())
}

/// The folder and the path of the file itself, so that a link keeps pointing at it.
fn resolve(path: &Path) -> io::Result<(PathBuf, PathBuf)> {
    let file = fs::canonicalize(path).or_else(|_| path::absolute(path))?;
    Ok((file.parent().unwrap_or(&file).to_owned(), file))
}
