//! Linux, macOS and their kin: a solution leads a process group.

mod group;
#[cfg(target_os = "linux")]
mod procfs;
#[cfg(any(test, not(target_os = "linux")))]
mod ps;

use std::ffi::OsStr;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;

use nix::errno::Errno;
use nix::sys::resource::{Resource, getrlimit};
use tempfile::TempDir;

pub(crate) use group::{Group, SAMPLE_EVERY};

const SHELL: &str = "/bin/sh";

/// The variables that name the folder for temporary files.
pub(crate) const TEMPORARY_FOLDER: &[&str] = &["TMPDIR"];
/// The most bytes of stack that an interpreter's thread is given.
pub(crate) const LARGEST_THREAD_STACK: u64 = 1 << 30;
/// Further words for a C or C++ compiler.
pub(crate) const NATIVE_FLAGS: &[&str] = &[];

/// A command that starts `program` in a new group, with `stack` bytes of stack if that is given.
pub(crate) fn command(program: &OsStr, stack: Option<u64>) -> io::Result<Command> {
    let mut command = Command::new(program);
    if stack.is_some() {
        // Setting a limit between fork and exec takes `unsafe`, so a shell does it and steps aside.
        // It would hide why a program cannot start, so that is found out first.
        if which::which(program).is_err() {
            let exists = Path::new(program).exists();
            return Err(if exists { Errno::EACCES } else { Errno::ENOENT }.into());
        }
        let script = format!(r#"ulimit -S -s {}; exec "$0" "$@""#, granted_stack(stack) >> 10);
        command = Command::new(SHELL);
        command.args(["-c", &script]).arg(program);
    }
    command.process_group(0);
    Ok(command)
}

/// The bytes of stack that a child gets when `wanted` is asked for. macOS gives 64 MiB at most.
pub(crate) fn granted_stack(wanted: Option<u64>) -> u64 {
    let (soft, hard) = getrlimit(Resource::RLIMIT_STACK).unwrap_or((8 << 20, 8 << 20));
    wanted.unwrap_or(soft as _).min(hard as _)
}

/// The same for any program, whether it is one that was built here or not.
pub(crate) fn program_stack(wanted: u64, _is_built: bool) -> Option<u64> {
    Some(granted_stack(Some(wanted)))
}

/// The program to start in place of `built` for that stack: itself, since [`command`] sets that.
pub(crate) fn with_stack(built: &Path, _stack: u64) -> io::Result<PathBuf> {
    Ok(built.to_owned())
}

/// A place for the temporary files of a C or C++ compiler, if `folder` will not do. Any will.
pub(crate) fn native_temporary(_folder: &Path) -> Option<TempDir> {
    None
}
