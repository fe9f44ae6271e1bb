//! Ctrl-C ends the process at once, except during work that has something to clean up.
//!
//! A solution has a process group of its own, so Ctrl-C does not reach it. During such work a signal
//! only raises a flag, which lets the runner kill the solution and remove its scratch folder. Blocking
//! the signals would not do, since any of rayon's threads may receive one.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};

use signal_hook::consts::*;
use signal_hook::{flag, low_level};
use statewalk_judge::runner::Interrupt;
use statewalk_words::message;

use crate::failure::Failure;

/// The exit code of a process that Ctrl-C has ended on Windows. The C library would give 3.
const CONTROL_C_EXIT: i32 = 0xC000_013A_u32.cast_signed();

/// Does `work`, which must return soon after a signal raises its interrupt. Any signal that comes
/// after `work` ends the process at once.
pub(crate) fn caught_during<T>(work: impl FnOnce(&Interrupt) -> T) -> Result<(T, Caught), Failure> {
    catch(work).map_err(|error| Failure::new(message!("judge-no-signals", cause = &error)))
}

/// Does `work`, which must be short, and only then lets a signal end the process.
///
/// Do not call it during [`caught_during`], for which it would wait.
pub(crate) fn held_during(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    let (outcome, caught) = catch(|_| work())?;
    caught.resume();
    outcome
}

/// The signal that came during some work, or 0.
#[must_use = "the signal is lost unless it is resumed"]
pub(crate) struct Caught(usize);

impl Caught {
    /// If a signal came, ends the process as that signal would have.
    pub(crate) fn resume(self) {
        let Ok(signal @ 1..) = i32::try_from(self.0) else { return };
        if cfg!(windows) {
            low_level::exit(CONTROL_C_EXIT);
        }
        // It fails only for a signal that it does not know.
        let _ = low_level::emulate_default_handler(signal);
    }
}

fn catch<T>(work: impl FnOnce(&Interrupt) -> T) -> io::Result<(T, Caught)> {
    static HANDLERS: Mutex<Option<Handlers>> = Mutex::new(None);
    let mut handlers = HANDLERS.lock().unwrap_or_else(PoisonError::into_inner);
    let Handlers { at_once, interrupt, caught } = match &mut *handlers {
        Some(installed) => installed,
        none => none.insert(Handlers::install()?),
    };

    at_once.store(false, SeqCst);
    let outcome = work(&Interrupt::from(Arc::clone(interrupt)));
    at_once.store(true, SeqCst);
    Ok((outcome, Caught(caught.swap(0, SeqCst))))
}

#[derive(Default)]
struct Handlers {
    /// Whether a signal ends the process as usual.
    at_once: Arc<AtomicBool>,
    /// Whether any signal has come.
    interrupt: Arc<AtomicBool>,
    /// The last signal, or 0.
    caught: Arc<AtomicUsize>,
}

impl Handlers {
    fn install() -> io::Result<Self> {
        let handlers = Self::default();
        for signal in ending_signals() {
            flag::register_usize(signal, Arc::clone(&handlers.caught), signal as usize)?;
            flag::register(signal, Arc::clone(&handlers.interrupt))?;
            let at_once = Arc::clone(&handlers.at_once);
            match cfg!(windows) {
                true => flag::register_conditional_shutdown(signal, CONTROL_C_EXIT, at_once)?,
                false => flag::register_conditional_default(signal, at_once)?,
            };
        }
        Ok(handlers)
    }
}

/// The signals that would end the process. Under `nohup`, a hang-up would not.
#[cfg(unix)]
fn ending_signals() -> Vec<i32> {
    // Safe code cannot ask whether a signal is ignored, but a child inherits that.
    let survives = std::process::Command::new("/bin/sh").args(["-c", "kill -s HUP $$"]).output();
    let hang_up = (!survives.is_ok_and(|child| child.status.success())).then_some(SIGHUP);
    [SIGINT, SIGTERM, SIGQUIT, SIGXFSZ].into_iter().chain(hang_up).collect()
}

#[cfg(not(unix))]
fn ending_signals() -> Vec<i32> {
    vec![SIGINT, SIGTERM, SIGBREAK]
}
