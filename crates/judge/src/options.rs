//! What the caller sets before judging, and hears while it goes on.

use std::num::NonZero;
use std::time::Duration;

use statewalk_words::Message;

/// The time for finding a failure, unless [another is set](Options::with_budget).
pub const DEFAULT_BUDGET: Duration = Duration::from_secs(120);

/// How to judge. The defaults are seed 0, the contest's limits, a budget of 120 seconds, and a job
/// for each core.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub(crate) seed: u64,
    pub(crate) time: Option<Duration>,
    pub(crate) memory: Option<u64>,
    pub(crate) output: usize,
    pub(crate) budget: Duration,
    pub(crate) jobs: Option<NonZero<usize>>,
    pub(crate) whole_suite: bool,
    pub(crate) equal_tests: bool,
    pub(crate) unconfined: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            time: None,
            memory: None,
            output: 16 << 20,
            budget: DEFAULT_BUDGET,
            jobs: None,
            whole_suite: false,
            equal_tests: false,
            unconfined: false,
        }
    }
}

impl Options {
    /// Sets the seed of the random cases that follow the fixed suite.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the CPU time of one run. It gets no allowance.
    #[must_use]
    pub fn with_time_limit(self, time: Duration) -> Self {
        Self { time: Some(time), ..self }
    }

    /// Sets the bytes of memory of one run. They get no allowance.
    #[must_use]
    pub fn with_memory_limit(self, memory: u64) -> Self {
        Self { memory: Some(memory), ..self }
    }

    /// Sets the time for finding a failure, as the solution's own time. Runs that overlap share their
    /// cost. Shrinking a failure and finding its cause come on top.
    #[must_use]
    pub fn with_budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Has testing go on, within the budget, even once a solution is known to be many times too slow.
    #[must_use]
    pub fn with_whole_suite(self) -> Self {
        Self { whole_suite: true, ..self }
    }

    /// Has the same tests decide every verdict, as marking a class needs. The random cases must then
    /// end within the budget too. The full-size test comes on top of the budget, and is run whole
    /// unless the solution is hopelessly slow.
    #[must_use]
    pub fn with_equal_tests(self) -> Self {
        Self { equal_tests: true, ..self.with_whole_suite() }
    }

    /// Has a source built and run with your own rights, even where it could be confined.
    #[must_use]
    pub fn unconfined(self) -> Self {
        Self { unconfined: true, ..self }
    }

    /// Sets how many runs of the solution may go on at once.
    #[must_use]
    pub fn with_jobs(self, jobs: NonZero<usize>) -> Self {
        Self { jobs: Some(jobs), ..self }
    }
}

/// How far judging has come.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Progress {
    /// The solution is being tested.
    #[non_exhaustive]
    Testing {
        /// The cases that it has passed.
        passed: usize,
        /// The cases in the suite and the random ones, together.
        total: usize,
    },
    /// It has failed, for this reason. A time limit is told only once it has been waited out.
    Failed(Message),
    /// It has failed, and the failure is being made smaller.
    Shrinking,
    /// It has passed, and is being timed on a full-size test.
    Timing,
    /// Experiments are looking for causes, and for what would fail at the contest.
    Experimenting,
}
