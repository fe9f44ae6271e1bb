//! How much of a solution's time each stage may use. Testing has the caller's budget instead.

use std::time::Duration;

/// The time of one stage. Once it is used up no further run starts, but the last one ends as usual.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(super) fixed: Duration,
    /// How many runs it may start besides, which matters where starting is slow, as in Java.
    pub(super) start_ups: u32,
    /// How much of it may go on runs that end at a limit. `None` is for a stage that seeks those.
    pub(super) timeouts: Option<&'static Self>,
}

impl Allowance {
    pub(crate) const fn of(fixed: Duration) -> Self {
        Self { fixed, start_ups: 0, timeouts: None }
    }

    const fn for_experiments(milliseconds: u64, start_ups: u32) -> Self {
        Self { fixed: Duration::from_millis(milliseconds), start_ups, timeouts: Some(&TIMEOUTS) }
    }

    pub(super) fn time(self, start_up: Duration) -> Duration {
        self.fixed.saturating_add(start_up * self.start_ups)
    }
}

/// Making a failure small.
pub(crate) const SHRINKING: Allowance = Allowance::of(Duration::from_secs(18));
/// Its share for cases that must each run into a limit. The smallest of those says little more.
pub(crate) const SHRINKING_AT_A_LIMIT: Allowance = Allowance::of(Duration::from_secs(2));
/// Its share for trying unrelated small cases.
pub(crate) const REPLACING: Allowance = Allowance::of(Duration::from_secs(6));
/// Running the smallest failure again. That is a few runs, and each must be waited for.
pub(crate) const CONFIRMING: Allowance = Allowance::of(Duration::MAX);
/// Telling a known mistake from the others.
pub(crate) const KNOWN_MISTAKE: Allowance = Allowance::of(Duration::from_secs(10));

/// The experiments on input, output and the rules.
pub(crate) const EXPERIMENTS: Allowance = Allowance::for_experiments(2_500, 80);
/// The same where a file holds one case, so that no run can screen many.
pub(crate) const EXPERIMENTS_OF_ONE_CASE: Allowance = Allowance::for_experiments(2_500, 240);
/// What the rules, and each closing experiment, still get if the others have used all that up.
pub(crate) const LATER_EXPERIMENTS: Allowance = Allowance::for_experiments(1_200, 16);
/// What experiments may lose on timeouts. More would make a hang take far longer to report.
const TIMEOUTS: Allowance = Allowance { start_ups: 4, ..Allowance::of(Duration::from_secs(2)) };
