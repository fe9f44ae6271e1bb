//! Windows: a solution and all that it starts are in a job object.

mod job;
mod stack;

use std::ffi::OsStr;
use std::io;
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

pub(crate) use job::{Group, SAMPLE_EVERY};
pub(crate) use stack::{program_stack, with_stack};

/// The variables that name the folder for temporary files.
pub(crate) const TEMPORARY_FOLDER: &[&str] = &["TMP", "TEMP"];
/// The most bytes of stack that an interpreter's thread is given. Java and Python commit all of
/// theirs at once, and a laptop may run a dozen of them.
pub(crate) const LARGEST_THREAD_STACK: u64 = 64 << 20;
/// Further words for a C or C++ compiler. Another program's `libstdc++-6.dll`, such as Git's, often
/// comes first on the path, so none is used.
pub(crate) const NATIVE_FLAGS: &[&str] = &["support/windows.c", "-static"];

/// A command that starts `program`, whose stack was fixed when it was linked.
pub(crate) fn command(program: &OsStr, _stack: Option<u64>) -> io::Result<Command> {
    // By itself, `Command` finds an `.exe` but no `.bat` or `.cmd`.
    Ok(Command::new(which::which(program).unwrap_or_else(|_| program.into())))
}

/// The bytes of stack that Node can use: it is linked with 8 MiB. An older one has only 1 MiB, and
/// then Windows tells of the overflow in its place.
pub(crate) fn granted_stack(wanted: Option<u64>) -> u64 {
    wanted.unwrap_or(1 << 20).min(8 << 20)
}

/// A place for the temporary files of a C or C++ compiler, if `folder` will not do.
pub(crate) fn native_temporary(folder: &Path) -> Option<TempDir> {
    // MinGW fails on a path with a Korean user name in it. Anyone may write to the system's folder.
    let system = std::env::var_os("SystemRoot").filter(|_| !folder.as_os_str().is_ascii())?;
    TempDir::with_prefix_in("statewalk-", Path::new(&system).join("Temp")).ok()
}
