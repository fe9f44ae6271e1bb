//! Ctrl-C and Ctrl-Break on Windows, which are events of the console.
//!
//! `signal-hook` reaches them through the C library's `SIG_GET`. Wine lacks that, and would crash.

use std::io;
use std::sync::atomic::Ordering::SeqCst;

use super::Handlers;

/// Every event ends the process alike, so they need only one number.
const ANY_EVENT: usize = 1;
/// The exit code of a process that Ctrl-C has ended.
const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

pub(super) fn install() -> io::Result<Handlers> {
    let handlers = Handlers::default();
    let Handlers { at_once, interrupt, caught } = handlers.clone();
    let handle = move || {
        caught.store(ANY_EVENT, SeqCst);
        interrupt.store(true, SeqCst);
        if at_once.load(SeqCst) {
            end_by(ANY_EVENT);
        }
    };
    ctrlc::set_handler(handle).map_err(io::Error::other)?;
    Ok(handlers)
}

pub(super) fn end_by(_event: usize) {
    std::process::exit(CONTROL_C_EXIT)
}
