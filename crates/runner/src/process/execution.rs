//! What came of one run.

use std::time::Duration;

use crate::End;

/// The result of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Execution {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    pub(crate) time: Duration,
    pub(crate) usage: Usage,
    pub(crate) output_file: Option<String>,
}

/// What a process group has used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Usage {
    pub(crate) cpu_time: Duration,
    pub(crate) idle_time: Duration,
    pub(crate) peak_memory: u64,
}

impl Execution {
    /// How it ended.
    pub fn end(&self) -> End {
        self.end.clone()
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

    /// The CPU time of all its threads and processes.
    pub fn cpu_time(&self) -> Duration {
        self.usage.cpu_time
    }

    /// About how long it slept or waited. Waiting for a busy CPU does not count.
    pub fn idle_time(&self) -> Duration {
        self.usage.idle_time
    }

    /// The most resident memory that it was seen to hold, in bytes.
    pub fn peak_memory(&self) -> u64 {
        self.usage.peak_memory
    }

    /// The file of its own that [`stdout`](Self::stdout) was taken from, if it printed nothing.
    pub fn output_file(&self) -> Option<&str> {
        self.output_file.as_deref()
    }
}
