//! All that differs between Unix and other systems.

pub(crate) use system::*;

#[cfg(unix)]
mod system {
    use std::os::unix::process::CommandExt;
    use std::process::Command;

    use nix::sys::resource::{Resource, getrlimit};
    use nix::sys::signal::{Signal, killpg};
    use nix::unistd::{Pid, getpgid};
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    pub(crate) const ENDING_SIGNALS: &[i32] = &[SIGINT, SIGTERM, SIGHUP, SIGQUIT];

    pub(crate) fn lead_new_group(command: &mut Command) {
        command.process_group(0);
    }

    pub(crate) fn is_in_group(process: u32, leader: u32) -> bool {
        getpgid(Some(pid(process))) == Ok(pid(leader))
    }

    pub(crate) fn kill_group(leader: u32) {
        // It fails if the group is already empty.
        let _ = killpg(pid(leader), Signal::SIGKILL);
    }

    /// The stack limit that a child inherits, in bytes, if it is known.
    pub(crate) fn stack_limit() -> Option<u64> {
        getrlimit(Resource::RLIMIT_STACK).ok().map(|(soft, _)| soft as _)
    }

    fn pid(raw: u32) -> Pid {
        Pid::from_raw(raw.cast_signed())
    }
}

#[cfg(not(unix))]
mod system {
    use std::process::Command;

    pub(crate) const ENDING_SIGNALS: &[i32] = signal_hook::consts::TERM_SIGNALS;

    pub(crate) fn lead_new_group(_: &mut Command) {}

    pub(crate) fn is_in_group(process: u32, leader: u32) -> bool {
        process == leader
    }

    pub(crate) fn kill_group(_: u32) {}

    /// Windows gives a program 1 MiB.
    pub(crate) fn stack_limit() -> Option<u64> {
        Some(1 << 20)
    }
}
