//! What the caller sets before judging, and hears while it goes on.

use std::time::Duration;

use statewalk_runner::Limits;

/// How to judge. The defaults are seed 0, the runner's default limits, and a budget of 120 seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Options {
    pub(crate) seed: u64,
    pub(crate) limits: Limits,
    pub(crate) budget: Duration,
}

impl Default for Options {
    fn default() -> Self {
        Self { seed: 0, limits: Limits::default(), budget: Duration::from_secs(120) }
    }
}

impl Options {
    /// Sets the seed of the random cases that follow the fixed suite.
    #[must_use]
    pub fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the limits of one run.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }

    /// Sets the time for finding a failure. Shrinking one comes on top.
    #[must_use]
    pub fn with_budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }
}

/// How far judging has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// It has failed, and the failure is being made smaller.
    Shrinking,
}
