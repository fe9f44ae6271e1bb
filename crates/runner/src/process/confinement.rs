//! Keeping a solution and its compiler away from everything but their toolchain and scratch folder.
//!
//! A process can restrict only itself, and safe code cannot run between `fork` and `exec`. So this
//! executable is started once more, as a *launcher*: it restricts itself with Landlock and seccomp,
//! and then becomes the solution. Knowing its own process ID, it can open its own part of `/proc`
//! and nobody else's.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "confinement/launcher.rs"]
mod launcher;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
#[path = "confinement/unsupported.rs"]
mod launcher;
mod toolchain;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, io};

use crate::process::platform;
use crate::{End, regex};
pub(crate) use toolchain::Toolchain;

/// The first argument of a launcher. The second is its [`Orders`], and the rest are its command.
const LAUNCH: &str = "--statewalk-launch";
/// The only argument of a launcher that merely tests whether confinement is enforced.
const PROBE: &str = "--statewalk-probe";
/// This executable, even if its file has been replaced since it started.
const OWN_EXECUTABLE: &str = "/proc/self/exe";

static IS_PREPARED: AtomicBool = AtomicBool::new(false);

/// Makes confinement possible. Call it first in `main`.
///
/// Each confined build or run starts as a copy of this executable. In such a copy, the call confines
/// the process, turns it into the compiler or the solution, and does not return.
pub fn prepare_confinement() {
    IS_PREPARED.store(launcher::serve_if_asked(), Ordering::Relaxed);
}

/// Whether sources are confined by default. That takes [`prepare_confinement`], and a Linux that is
/// seen to enforce Landlock and seccomp.
pub fn can_confine() -> bool {
    static IS_ENFORCED: OnceLock<bool> = OnceLock::new();
    let probe = || {
        let mut launcher = Command::new(OWN_EXECUTABLE);
        launcher.arg(PROBE).stdin(Stdio::null()).output().is_ok_and(|it| it.status.success())
    };
    IS_PREPARED.load(Ordering::Relaxed) && *IS_ENFORCED.get_or_init(probe)
}

/// The line of a program's or a compiler's error output that tells of a refusal by confinement.
pub fn refusal(said: &str) -> Option<&str> {
    // Landlock refuses with `EACCES`, and seccomp with `ENOSYS`.
    let words = regex(
        "(?i)permission denied|function not implemented|ENOSYS|AccessDenied|UnauthorizedAccess",
    );
    said.lines().find(|line| words.is_match(line)).map(str::trim)
}

/// Whether a [`Role::Suspect`] ended by trying to start something.
pub(crate) fn was_killed_as_suspect(end: &End) -> bool {
    matches!(end, End::Signal(description) if description.contains("SIGSYS"))
}

/// What a confined process is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Role {
    /// A compiler, which starts the other programs of its toolchain.
    Tool,
    /// A solution. Starting a process or a program fails.
    Solution,
    /// A solution that is killed if it tries to start one, so that the attempt can be seen.
    Suspect,
}

/// What a launcher is to allow. Its current folder is always writable.
#[derive(Debug, serde::Serialize, serde::Deserialize)]
struct Orders {
    role: Role,
    /// The process that the confined one must not outlive.
    parent: u32,
    stack: Option<u64>,
    readable: Vec<std::ffi::OsString>,
    writable: Vec<std::ffi::OsString>,
}

/// A process's rights beyond its toolchain and its current folder.
pub(crate) struct Rights {
    pub(crate) role: Role,
    pub(crate) readable: Vec<PathBuf>,
    pub(crate) writable: Vec<PathBuf>,
}

/// As [`platform::command`], but confined if there is a `toolchain`. The command then has none of
/// our variables.
pub(crate) fn command(
    toolchain: Option<&Toolchain>,
    rights: Rights,
    program: &OsStr,
    stack: Option<u64>,
) -> io::Result<Command> {
    let Some(toolchain) = toolchain else { return platform::command(program, stack) };
    let Rights { role, mut readable, mut writable } = rights;
    readable.extend_from_slice(&toolchain.readable);
    let mut command = platform::command(OWN_EXECUTABLE.as_ref(), None)?;
    command.env_clear().env("LANG", "C.UTF-8").envs(toolchain.variables.iter().cloned());
    if role == Role::Tool {
        writable.extend_from_slice(&toolchain.caches);
        readable.extend_from_slice(&toolchain.for_building);
        command.env("PATH", env::join_paths(&toolchain.search_path).map_err(io::Error::other)?);
    }
    let orders = Orders {
        role,
        parent: std::process::id(),
        stack: stack.map(|_| platform::granted_stack(stack)),
        readable: readable.into_iter().map(PathBuf::into_os_string).collect(),
        writable: writable.into_iter().map(PathBuf::into_os_string).collect(),
    };
    command.arg(LAUNCH).arg(serde_json::to_string(&orders)?).arg(toolchain.real(program));
    Ok(command)
}

/// Has `command` start in `folder`. If it is confined, that is its home too.
pub(crate) fn start_in(command: &mut Command, folder: &Path) {
    if command.get_program() == OWN_EXECUTABLE {
        command.env("HOME", folder);
    }
    command.current_dir(folder);
}
