//! What came of one run.

use std::process::ExitStatus;
use std::time::Duration;

/// How a run ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum End {
    /// It exited with 0, within the limits.
    Success,
    /// It exited with another code or by a signal.
    Crash(ExitStatus),
    /// It passed the time limit.
    TimeLimit,
    /// It passed the memory limit, or Java ran out of heap.
    MemoryLimit,
    /// It passed the output limit.
    OutputLimit,
}

/// The result of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    pub(crate) time: Duration,
}

impl Run {
    /// How it ended.
    pub fn end(&self) -> End {
        self.end
    }

    /// What it printed, up to the output limit.
    pub fn stdout(&self) -> &[u8] {
        &self.stdout
    }

    /// Its standard error. Of a long one, the first and the last 8 KiB are kept.
    pub fn stderr(&self) -> &str {
        &self.stderr
    }

    /// The wall-clock time that it took.
    pub fn time(&self) -> Duration {
        self.time
    }
}
