//! Making a failure small: fewer cases first, then simpler ones. Each step keeps the verdict.

mod confirm;
mod fewer;
mod simpler;

use std::time::Duration;

use statewalk_words::message;

use crate::Verdict;
use crate::failure::{Failure, Step, Stop, seconds};
use crate::problem::Problem;
use crate::session::Session;
use crate::subject::Error;

/// The solution's time after which shrinking starts no new run. Confirming the result comes on top.
const SHRINKING_TIME: Duration = Duration::from_secs(18);
/// The same, where each step has to run into a limit. The smallest such input says little more.
const COSTLY_SHRINKING_TIME: Duration = Duration::from_secs(2);

pub(crate) struct Shrunk<C> {
    pub(crate) failure: Failure<C>,
    /// Whether it failed on every repeat.
    pub(crate) deterministic: bool,
}

/// The smallest failure that was found. It is yet to be [confirmed](Shrinker::confirm).
pub(crate) fn shrink<'a, P: Problem>(
    session: &'a Session<'a, P>,
    failure: Failure<P::Case>,
) -> Result<Shrinker<'a, P>, Error> {
    let is_slow_alone = failure.is_costly() && failure.cases.len() == 1;
    session.allow(if is_slow_alone { COSTLY_SHRINKING_TIME } else { SHRINKING_TIME });
    let mut shrinker = Shrinker { session, current: failure, earlier: Vec::new() };
    shrinker.tell_subject();
    let result = shrinker.drop_cases().and_then(|()| {
        if shrinker.current.is_costly() {
            session.allow(session.time_left().min(COSTLY_SHRINKING_TIME));
        }
        shrinker.simplify_cases()
    });
    if let Err(Stop::Error(error)) = result {
        return Err(error);
    }
    Ok(shrinker)
}

pub(crate) struct Shrinker<'a, P: Problem> {
    session: &'a Session<'a, P>,
    current: Failure<P::Case>,
    /// The larger failures that it came from, the original first.
    earlier: Vec<Failure<P::Case>>,
}

impl<P: Problem> Shrinker<'_, P> {
    pub(crate) fn current(&self) -> &Failure<P::Case> {
        &self.current
    }

    fn tell_subject(&self) {
        let Failure { verdict, reason, cases, response, .. } = &self.current;
        // The full limit has not been waited out yet, so the reason must not claim it.
        let reason = match verdict {
            Verdict::TimeLimit => {
                &message!("seen-slow", seconds = seconds(response.time + response.idle_time))
            }
            _ => reason,
        };
        self.session.subject.note_failure(&self.session.problem.input(cases), reason);
    }

    /// Runs `cases`, and returns how they fail, if they do.
    fn failure(&self, cases: &[P::Case]) -> Step<Option<Failure<P::Case>>, P> {
        let timeout = self.session.short_timeout(cases);
        // Filling memory or a stack takes longer than a right answer would.
        let time = match self.current.verdict {
            Verdict::TimeLimit => timeout,
            _ => timeout.max(self.current.response.time * 2),
        };
        match self.session.run(cases, time.min(self.session.conditions.time)) {
            Ok(_) | Err(Stop::SetAside(_)) => Ok(None),
            Err(Stop::Failed(failure)) => Ok(Some(*failure)),
            Err(stop) => Err(stop),
        }
    }

    /// Moves on to `cases` if they fail with the same verdict.
    fn adopt(&mut self, cases: &[P::Case]) -> Step<bool, P> {
        match self.failure(cases)? {
            Some(failure) if failure.verdict == self.current.verdict => {
                self.earlier.push(std::mem::replace(&mut self.current, failure));
                self.tell_subject();
                Ok(true)
            }
            _ => Ok(false),
        }
    }
}
