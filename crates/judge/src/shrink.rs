//! Making a failure small: fewer cases first, then simpler ones. Each step keeps the verdict.

mod confirm;
mod fewer;
mod simpler;

use std::time::Duration;

use statewalk_words::message;

use crate::Verdict;
use crate::problem::Problem;
use crate::run::allowance::{Allowance, SHRINKING, SHRINKING_AT_A_LIMIT};
use crate::run::failure::{Failure, Step, Stop, seconds};
use crate::run::session::Session;
use crate::subject::{Crash, Error};

/// How a problem's cases are made simpler.
pub(crate) trait Shrinkable: Problem {
    /// An order in which the simpler case is the lesser.
    fn size(&self, case: &Self::Case) -> [usize; 3];
    /// Variations of `case`, the boldest first. Those that are no simpler are ignored.
    fn variations(&self, case: &Self::Case) -> Vec<Self::Case>;
    /// Small cases that have nothing to do with `case`, if it is large enough to be worth replacing.
    fn replacements(&self, case: &Self::Case) -> Vec<Self::Case>;
}

pub(crate) struct Shrunk<C> {
    pub(crate) failure: Failure<C>,
    /// Whether it failed on every repeat.
    pub(crate) deterministic: bool,
}

/// The smallest failure that was found. It is yet to be [confirmed](Shrinker::confirm).
pub(crate) fn shrink<'a, P: Shrinkable>(
    session: &Session<'a, P>,
    failure: Failure<P::Case>,
) -> Result<Shrinker<'a, P>, Error> {
    // A recursion that goes too deep needs a large input, and is mended the same way for any.
    let is_too_deep = failure.response.crash.as_ref().is_some_and(Crash::is_stack_overflow);
    let session = session.stage(SHRINKING);
    let mut shrinker = Shrinker { session, current: failure, earlier: Vec::new() };
    shrinker.tell_subject();
    let result =
        shrinker.drop_cases().and_then(|()| match is_too_deep || shrinker.current.is_costly() {
            true => shrinker.within(SHRINKING_AT_A_LIMIT, Shrinker::simplify_cases),
            false => shrinker.simplify_cases(),
        });
    if let Err(Stop::Error(error)) = result {
        return Err(error);
    }
    Ok(shrinker)
}

pub(crate) struct Shrinker<'a, P: Problem> {
    session: Session<'a, P>,
    current: Failure<P::Case>,
    /// The larger failures that it came from, the original first.
    earlier: Vec<Failure<P::Case>>,
}

impl<P: Problem> Shrinker<'_, P> {
    pub(crate) fn current(&self) -> &Failure<P::Case> {
        &self.current
    }

    /// Does a `step` on a share of the stage's time.
    fn within(
        &mut self,
        share: Allowance,
        step: impl FnOnce(&mut Self) -> Step<(), P>,
    ) -> Step<(), P> {
        let share = self.session.share(share);
        let whole = std::mem::replace(&mut self.session, share);
        let result = step(self);
        self.session = whole;
        result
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
        // Filling memory or a stack takes longer than a right answer would.
        let seen = match self.current.verdict {
            Verdict::TimeLimit => Duration::ZERO,
            _ => self.current.response.time,
        };
        let time = self.session.timeout(cases, seen).min(self.session.conditions.time);
        match self.session.run(cases, time) {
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
