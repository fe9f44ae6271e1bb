//! How long a run is waited for.
//!
//! Waiting for the whole time limit is slow, so most runs get a *short timeout*: a few times what they
//! should need. A run that passes it is only a suspect, until it has been run under the full limit.

use std::time::Duration;

use statewalk_words::message;

use super::failure::{Step, Stop, seconds};
use super::session::Session;
use crate::Verdict;
use crate::problem::Problem;

/// A short timeout is this many times the guess at a run's time.
const TIMEOUT_FACTOR: u32 = 4;
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(300);
/// The short timeout before anything is known, which must cover a virtual machine's start.
const FIRST_TIMEOUT: Duration = Duration::from_secs(1);
/// A slow file is taken apart into this many.
const PARTS: usize = 8;
/// Cases hang together if they take this many times as long as apart.
const HANG_FACTOR: u32 = 10;

impl<P: Problem> Session<'_, P> {
    /// A time that `cases` should end well within. `seen` is how long they, or cases much like them,
    /// are known to take, or else zero.
    pub(crate) fn timeout(&self, cases: &[P::Case], seen: Duration) -> Duration {
        let (load, limit, left) = (self.load(cases), self.conditions.time, self.budget.left());
        let start_up = self.start_up();
        let shortest = if start_up.is_some() { SHORTEST_TIMEOUT } else { FIRST_TIMEOUT };
        let record = self.record();
        // The higher guess can be wild, so only the lower may take the timeout near the limit.
        let (low, high) = record.pace.guesses(load);
        let guess = high.min(low.max(limit / TIMEOUT_FACTOR.pow(2)));
        let lengthening = TIMEOUT_FACTOR.saturating_pow(record.false_timeouts);
        let wanted = (guess * TIMEOUT_FACTOR).max(shortest).saturating_mul(lengthening);

        // The limit is for one test of the contest's, and a file of ours may be harder.
        let mut longest = if cases.len() == 1 { limit } else { limit.max(left) };
        if self.budget.rations_timeouts() {
            let enough_to_start = shortest + start_up.unwrap_or_default() * 2;
            longest = longest.min(enough_to_start.max(left / TIMEOUT_FACTOR));
        }
        wanted.min(longest).max(seen * 2)
    }

    /// Makes every later timeout longer, since a run passed its short one but not the limit.
    pub(crate) fn lengthen_timeouts(&self) {
        self.record().false_timeouts += 1;
    }

    /// Runs `cases` with a short timeout. If they pass it, narrows the suspicion down to a single case,
    /// or to cases that are slow only together.
    pub(crate) fn test(&self, cases: &[P::Case]) -> Step<Duration, P> {
        match self.run(cases, self.timeout(cases, Duration::ZERO)) {
            Err(Stop::Failed(slow)) if slow.verdict == Verdict::TimeLimit && cases.len() > 1 => {
                let apart = self.apart(cases, Self::test)?;
                self.run(cases, self.timeout(cases, apart))
            }
            other => other,
        }
    }

    /// Runs `cases` under the full rules for time: a verdict needs one case that is too slow alone,
    /// or a run that passes the limit and takes many times as long as its parts.
    pub(crate) fn wait_out(&self, cases: &[P::Case]) -> Step<Duration, P> {
        if cases.len() == 1 {
            return self.run(cases, self.conditions.time);
        }
        let apart = self.apart(cases, Self::wait_out)?;
        match self.run(cases, self.conditions.time.max(apart * HANG_FACTOR)) {
            Err(Stop::Failed(mut hang)) if hang.verdict == Verdict::TimeLimit => {
                hang.reason =
                    message!("reason-hang", count = cases.len(), seconds = seconds(apart));
                Err(Stop::Failed(hang))
            }
            other => other,
        }
    }

    fn apart(
        &self,
        cases: &[P::Case],
        test: impl Fn(&Self, &[P::Case]) -> Step<Duration, P>,
    ) -> Step<Duration, P> {
        cases.chunks(cases.len().div_ceil(PARTS)).map(|part| test(self, part)).sum()
    }
}
