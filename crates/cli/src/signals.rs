//! Ctrl-C ends the process at once, except during work that has something to clean up.
//!
//! A solution has a process group of its own, so Ctrl-C does not reach it. During such work a signal
//! only raises a flag, which lets the runner kill the solution and remove its scratch folder. Blocking
//! the signals would not do, since any of rayon's threads may receive one.

#[cfg_attr(unix, path = "signals/unix.rs")]
#[cfg_attr(windows, path = "signals/windows.rs")]
mod platform;

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex, PoisonError};

use statewalk_judge::runner::Interrupt;
use statewalk_words::message;

use crate::failure::Failure;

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
        if self.0 != 0 {
            platform::end_by(self.0);
        }
    }
}

fn catch<T>(work: impl FnOnce(&Interrupt) -> T) -> io::Result<(T, Caught)> {
    static HANDLERS: Mutex<Option<Handlers>> = Mutex::new(None);
    let mut handlers = HANDLERS.lock().unwrap_or_else(PoisonError::into_inner);
    let Handlers { at_once, interrupt, caught } = match &mut *handlers {
        Some(installed) => installed,
        none => none.insert(platform::install()?),
    };

    at_once.store(false, SeqCst);
    let outcome = work(&Interrupt::from(Arc::clone(interrupt)));
    at_once.store(true, SeqCst);
    Ok((outcome, Caught(caught.swap(0, SeqCst))))
}

#[derive(Clone, Default)]
struct Handlers {
    /// Whether a signal ends the process as usual.
    at_once: Arc<AtomicBool>,
    /// Whether any signal has come.
    interrupt: Arc<AtomicBool>,
    /// The last signal, or 0.
    caught: Arc<AtomicUsize>,
}
