//! Reading whole files, and writing them whole or not at all.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::Path;

use statewalk_formats::{load, printable};

use crate::failure::Failure;
use crate::terminal;

/// The bytes of a file or of standard input.
pub(crate) struct Source {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
}

impl Source {
    /// No path, or `-`, is standard input.
    pub(crate) fn read(path: Option<&Path>) -> Result<Self, Failure> {
        let path = path.filter(|path| !is_stdin(path));
        let name = path.unwrap_or(Path::new("<stdin>"));
        let bytes = path.map_or_else(read_stdin, read_file);
        let bytes = bytes.map_err(|error| Failure::file("read", name, error))?;
        Ok(Self { name: printable(&name.to_string_lossy()), bytes })
    }

    pub(crate) fn refuse(&self, error: &statewalk_formats::Error) -> Failure {
        Failure::new(error.render(&self.name))
    }

    /// Passes on a reader's note.
    pub(crate) fn note(&self, note: Option<&str>) {
        if let Some(note) = note {
            terminal::note(format!("{}: {note}", self.name));
        }
    }
}

pub(crate) fn is_stdin(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    read_open(&File::open(path)?)
}

fn read_open(file: &File) -> io::Result<Vec<u8>> {
    let size = file.metadata()?.len();
    #[cfg(unix)]
    if let Some(bytes) = read_in_parallel(file, size) {
        return Ok(bytes);
    }
    load(file, size)
}

/// Filling fresh memory is a third of the time for a large and easy input, and threads can share it.
/// On any surprise this gives up, and the plain way reports it.
#[cfg(unix)]
fn read_in_parallel(mut file: &File, size: u64) -> Option<Vec<u8>> {
    use {rayon::prelude::*, std::io::Seek, std::os::unix::fs::FileExt};
    const PART: usize = 1 << 19;
    // Below this, threads do not pay. Above it, `load` enforces the limit.
    if !(2 << 20..128 << 20).contains(&size) || file.stream_position().ok()? != 0 {
        return None;
    }
    let mut bytes = bytemuck::try_zeroed_vec(size as usize).ok()?;
    let parts = bytes.par_chunks_mut(PART).enumerate();
    parts.try_for_each(|(index, part)| file.read_exact_at(part, (index * PART) as u64)).ok()?;
    (file.read_at(&mut [0], size).ok()? == 0).then_some(bytes)
}

fn read_stdin() -> io::Result<Vec<u8>> {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        terminal::note(format!("type or paste the input, then press {keys} on an empty line"));
    }
    #[cfg(unix)]
    return read_open(&std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?.into());
    #[cfg(not(unix))]
    return load(io::stdin().lock(), 0);
}

/// Whether `path` names a stream that is already open, whatever file lies behind it.
pub(crate) fn is_descriptor(path: &Path) -> bool {
    ["/dev/stdin", "/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"]
        .iter()
        .any(|name| path.starts_with(name))
}

/// Refuses, before any work is done, a file to write that cannot be or that is the `input` itself.
pub(crate) fn check_target(path: &Path, input: Option<&Path>) -> Result<(), Failure> {
    let real = |path: &Path| fs::canonicalize(path).ok();
    let cause = if is_stdin(path) {
        "a file name is needed here"
    } else if real(path).is_some() && real(path) == input.and_then(real) {
        "that would overwrite the input"
    } else if path.parent().is_some_and(|folder| !Path::new(".").join(folder).is_dir()) {
        "its folder does not exist"
    } else {
        return Ok(());
    };
    Err(Failure::file("write", path, cause))
}

/// Replaces the file at `path`, or leaves it as it was.
pub(crate) fn write(path: &Path, text: &str) -> Result<(), Failure> {
    replace(path, text).map_err(|error| Failure::file("write", path, error))
}

fn replace(path: &Path, text: &str) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    // A device, a pipe or an open stream must not be renamed over.
    if is_descriptor(path) || old.as_ref().is_some_and(|old| !old.is_file()) {
        return File::options().append(true).open(path)?.write_all(text.as_bytes());
    }
    // A link keeps pointing at its file.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    // This gives the usual permissions, where a temporary file's are private.
    let mut new = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    new.as_file_mut().write_all(text.as_bytes())?;
    old.map_or(Ok(()), |old| new.as_file().set_permissions(old.permissions()))?;
    new.persist(path).map(drop).map_err(|failed| failed.error)
}
