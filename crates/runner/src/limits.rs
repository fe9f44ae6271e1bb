//! What one run may use.

use std::time::Duration;

/// The limits of one run. The defaults are 6 seconds, 256 MiB of memory and 16 MiB of output.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    time: Duration,
    memory: u64,
    output: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { time: Duration::from_secs(6), memory: 256 << 20, output: 16 << 20 }
    }
}

impl Limits {
    /// Wall-clock time.
    pub fn time(self) -> Duration {
        self.time
    }

    /// Bytes of resident memory, over the whole process group.
    pub fn memory(self) -> u64 {
        self.memory
    }

    /// Bytes of standard output.
    pub fn output(self) -> usize {
        self.output
    }

    /// Sets [`time`](Self::time).
    #[must_use]
    pub fn with_time(self, time: Duration) -> Self {
        Self { time, ..self }
    }

    /// Sets [`memory`](Self::memory).
    #[must_use]
    pub fn with_memory(self, memory: u64) -> Self {
        Self { memory, ..self }
    }

    /// Sets [`output`](Self::output).
    #[must_use]
    pub fn with_output(self, output: usize) -> Self {
        Self { output, ..self }
    }
}
