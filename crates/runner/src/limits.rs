//! What one run may use.

use std::time::Duration;

/// The limits of one run. The defaults are 6 seconds, 256 MiB of memory, 16 MiB of output, and the
/// stack limit of this process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Limits {
    time: Duration,
    memory: u64,
    output: usize,
    stack: Option<u64>,
    is_alone: bool,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            time: Duration::from_secs(6),
            memory: 256 << 20,
            output: 16 << 20,
            stack: None,
            is_alone: false,
        }
    }
}

impl Limits {
    /// CPU time. A run may also sleep or wait for twice as long, and 2 seconds more.
    pub fn time(self) -> Duration {
        self.time
    }

    /// Bytes of resident memory, over the whole process group.
    pub fn memory(self) -> u64 {
        self.memory
    }

    /// Bytes of standard output, together with what a built solution writes into its folder.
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

    /// Sets the bytes of stack. macOS gives at most 64 MiB. On Windows a command keeps its own, as
    /// do C# and Node; Java, Kotlin and Python get at most 64 MiB, and the others 256 MiB.
    #[must_use]
    pub fn with_stack(self, stack: u64) -> Self {
        Self { stack: Some(stack), ..self }
    }

    /// Has the run wait until this process builds and runs nothing else, and keeps it so. Programs
    /// that share a core or a cache use more CPU time.
    #[must_use]
    pub fn alone(self) -> Self {
        Self { is_alone: true, ..self }
    }

    pub(crate) fn is_alone(self) -> bool {
        self.is_alone
    }

    pub(crate) fn stack(self) -> Option<u64> {
        self.stack
    }

    pub(crate) fn idle_time(self) -> Duration {
        self.time.saturating_mul(2).saturating_add(Duration::from_secs(2))
    }
}
