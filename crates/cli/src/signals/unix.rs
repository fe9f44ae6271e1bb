//! The signals that end a process on Unix.

use std::io;
use std::process::Command;
use std::sync::Arc;

use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::{flag, low_level};

use super::Handlers;

pub(super) fn install() -> io::Result<Handlers> {
    let handlers = Handlers::default();
    for signal in ending_signals() {
        flag::register_usize(signal, Arc::clone(&handlers.caught), signal as usize)?;
        flag::register(signal, Arc::clone(&handlers.interrupt))?;
        flag::register_conditional_default(signal, Arc::clone(&handlers.at_once))?;
    }
    Ok(handlers)
}

pub(super) fn end_by(signal: usize) {
    // It fails only for a signal that it does not know.
    let _ = low_level::emulate_default_handler(signal as i32);
}

/// The signals that would end the process. Under `nohup`, a hang-up would not.
fn ending_signals() -> Vec<i32> {
    // Safe code cannot ask whether a signal is ignored, but a child inherits that.
    let survives = Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    let hang_up = (!survives.is_ok_and(|child| child.status.success())).then_some(SIGHUP);
    [SIGINT, SIGTERM, SIGQUIT, SIGXFSZ].into_iter().chain(hang_up).collect()
}
