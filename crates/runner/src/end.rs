//! How a run ended.

use std::process::ExitStatus;

use statewalk_words::Message;

use crate::WindowsFault;

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum End {
    /// It exited with 0, within the limits.
    #[default]
    Success,
    /// It exited with this other code.
    Code(i32),
    /// It was ended by the signal with this description.
    Signal(String),
    /// Windows ended it.
    Fault(WindowsFault),
    /// It passed the time limit, or slept or waited for too long.
    TimeLimit,
    /// It passed the memory limit, or Java ran out of heap.
    MemoryLimit,
    /// It passed the output limit.
    OutputLimit,
    /// Its host, such as a browser, cannot do this run, for this reason. That is no fault of its own.
    SetAside(Message),
}

impl End {
    pub(crate) fn of(status: ExitStatus) -> Self {
        match status.code() {
            Some(0) => Self::Success,
            Some(code) => WindowsFault::of(code).map_or(Self::Code(code), Self::Fault),
            None => Self::Signal(status.to_string()),
        }
    }

    /// Whether it ended by itself, and not with 0.
    pub(crate) fn is_crash(&self) -> bool {
        matches!(self, Self::Code(_) | Self::Signal(_) | Self::Fault(_))
    }
}
