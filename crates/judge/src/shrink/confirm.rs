//! Running the smallest failure again before it is shown, and backing off if it does not hold.

use super::{Shrinker, Shrunk};
use crate::Verdict;
use crate::problem::Problem;
use crate::run::allowance::CONFIRMING;
use crate::run::failure::Stop;
use crate::subject::Error;

/// A failure that shows this many times running is taken to be no matter of chance.
const REPEATS: usize = 4;

impl<P: Problem> Shrinker<'_, P> {
    /// The smallest failure that holds under the full rules. `None` if it passed only a short timeout.
    pub(crate) fn confirm(mut self) -> Result<Option<Shrunk<P::Case>>, Error> {
        self.session = self.session.stage(CONFIRMING);
        match self.current.verdict {
            Verdict::TimeLimit => self.wait_out(),
            _ => self.repeat().map(Some),
        }
    }

    /// A shrunk case may be only a little slow, so the original has the last word.
    fn wait_out(self) -> Result<Option<Shrunk<P::Case>>, Error> {
        for suspect in [Some(&self.current), self.earlier.first()].into_iter().flatten() {
            match self.session.wait_out(&suspect.cases) {
                Ok(_) | Err(Stop::OutOfTime | Stop::SetAside(_)) => {}
                Err(Stop::Error(error)) => return Err(error),
                Err(Stop::Failed(failure)) => {
                    return Ok(Some(Shrunk { failure: *failure, deterministic: true }));
                }
            }
        }
        Ok(None)
    }

    fn repeat(self) -> Result<Shrunk<P::Case>, Error> {
        let Self { session, mut current, mut earlier } = self;
        // Memory near the limit goes over on one run and not on the next, which is no sign of chance.
        let is_costly = current.is_costly();
        let mut deterministic = true;
        loop {
            let time =
                session.timeout(&current.cases, current.response.time).max(session.conditions.time);
            let mut failures = 0;
            let repeats = if is_costly { 1 } else { REPEATS };
            for _ in 0..repeats {
                match session.run(&current.cases, time) {
                    Err(Stop::Error(error)) => return Err(error),
                    Err(Stop::Failed(_)) => failures += 1,
                    Ok(_) | Err(Stop::OutOfTime | Stop::SetAside(_)) => {}
                }
            }
            deterministic &= failures == repeats || is_costly;
            earlier.truncate(earlier.len().div_ceil(2));
            match earlier.pop() {
                Some(larger) if failures == 0 => current = larger,
                _ => return Ok(Shrunk { failure: current, deterministic }),
            }
        }
    }
}
