//! Making a failure small: fewer cases first, then simpler ones.
//!
//! Starting a solution can cost far more than a small case does. So while the failure is one case,
//! its candidates are screened many to a run, and only a suspect is tried alone.

use std::time::Duration;

use statewalk_runner::Error;

use crate::Verdict;
use crate::problem::Problem;
use crate::session::{Failure, Session, Stop};

const SHRINKING_TIME: Duration = Duration::from_secs(18);
/// The part of that time in which unrelated small cases may be tried.
const REPLACING_TIME: Duration = Duration::from_secs(6);
const REPEATS: usize = 4;

/// Returns the smallest failure that could be confirmed, and whether it failed on every repeat.
pub(crate) fn shrink<P: Problem>(
    session: &mut Session<'_, P>,
    failure: Failure<P::Case>,
) -> Result<(Failure<P::Case>, bool), Error> {
    session.allow(SHRINKING_TIME);
    let mut shrinker = Shrinker { session, current: failure, earlier: Vec::new() };
    if let Err(Stop::Error(error)) = shrinker.drop_cases().and_then(|()| shrinker.simplify_cases())
    {
        return Err(error);
    }
    shrinker.confirm()
}

struct Shrinker<'a, 'b, P: Problem> {
    session: &'a mut Session<'b, P>,
    current: Failure<P::Case>,
    /// The larger failures that it came from, the original first.
    earlier: Vec<Failure<P::Case>>,
}

type Step<T, P> = Result<T, Stop<<P as crate::problem::Answers>::Case>>;

impl<P: Problem> Shrinker<'_, '_, P> {
    /// Runs `cases`, and returns how they fail, if they do.
    fn failure(&mut self, cases: &[P::Case]) -> Step<Option<Failure<P::Case>>, P> {
        // A hang is only glimpsed here, and confirmed in full at the end.
        let glimpses = if self.current.verdict == Verdict::TimeLimit { 1 } else { 5 };
        let time = (self.session.glimpse(cases) * glimpses).min(self.session.limits.time());
        match self.session.run(cases, time) {
            Ok(_) => Ok(None),
            Err(Stop::Failed(failure)) => Ok(Some(*failure)),
            Err(stop) => Err(stop),
        }
    }

    /// Moves on to `cases` if they fail with the same verdict.
    fn adopt(&mut self, cases: &[P::Case]) -> Step<bool, P> {
        match self.failure(cases)? {
            Some(failure) if failure.verdict == self.current.verdict => {
                self.earlier.push(std::mem::replace(&mut self.current, failure));
                Ok(true)
            }
            _ => Ok(false),
        }
    }

    /// Adopts the first of `candidates` that fails alone.
    fn adopt_one_of(&mut self, mut candidates: &[P::Case]) -> Step<bool, P> {
        while !candidates.is_empty() {
            let batch = &candidates[..self.session.batch(candidates)];
            let (adopted, tried) = match batch {
                [_] => (self.adopt(batch)?, 1),
                _ => match self.failure(batch)?.map(|failure| failure.culprit) {
                    None => (false, batch.len()),
                    Some(Some(index)) => (self.adopt(&batch[index..=index])?, index + 1),
                    Some(None) => {
                        let (front, back) = batch.split_at(batch.len() / 2);
                        (self.adopt_one_of(front)? || self.adopt_one_of(back)?, batch.len())
                    }
                },
            };
            if adopted {
                return Ok(true);
            }
            candidates = &candidates[tried..];
        }
        Ok(false)
    }

    /// Drops ever shorter stretches of cases. The rest keep their order.
    fn drop_cases(&mut self) -> Step<(), P> {
        if let (Some(index), 2..) = (self.current.culprit, self.current.cases.len()) {
            let cases = self.current.cases.clone();
            for first in [index, index.saturating_sub(1), 0] {
                if self.adopt(&cases[first..=index])? {
                    break;
                }
            }
        }
        let mut stretch = self.current.cases.len();
        while stretch > 1 {
            stretch = stretch.div_ceil(2);
            let mut start = 0;
            while start < self.current.cases.len() {
                let mut cases = self.current.cases.clone();
                cases.drain(start..cases.len().min(start + stretch));
                if cases.is_empty() || !self.adopt(&cases)? {
                    start += stretch;
                }
            }
        }
        Ok(())
    }

    fn simplify_cases(&mut self) -> Step<(), P> {
        let problem = self.session.problem;
        if let [case] = &self.current.cases[..] {
            let (replacements, deadline) = (problem.replacements(case), self.session.deadline);
            self.session.deadline = deadline.min(self.session.elapsed() + REPLACING_TIME);
            if let Err(Stop::Error(error)) = self.adopt_one_of(&replacements) {
                return Err(Stop::Error(error));
            }
            self.session.deadline = deadline;
        }
        // Simplifying one case can free another, so the rounds go on until one changes nothing.
        let mut steps = usize::MAX;
        while std::mem::replace(&mut steps, self.earlier.len()) != self.earlier.len() {
            for index in (0..self.current.cases.len()).rev() {
                while self.simplify(index)? {}
            }
        }
        Ok(())
    }

    fn simplify(&mut self, index: usize) -> Step<bool, P> {
        let (problem, cases) = (self.session.problem, self.current.cases.clone());
        let (mut candidates, size) =
            (problem.variations(&cases[index]), problem.size(&cases[index]));
        candidates.retain(|candidate| problem.size(candidate) < size);
        if cases.len() == 1 {
            return self.adopt_one_of(&candidates);
        }
        for candidate in candidates {
            let mut one = cases.clone();
            one[index] = candidate.clone();
            // A bug may need the same case twice, so equal cases also change together.
            let swap = |case: &P::Case| {
                if *case == cases[index] { candidate.clone() } else { case.clone() }
            };
            let all: Vec<_> = cases.iter().map(swap).collect();
            if self.adopt(&all)? || one != all && self.adopt(&one)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Repeats the smallest failure under the full rules, and backs off if it does not hold.
    fn confirm(self) -> Result<(Failure<P::Case>, bool), Error> {
        let Self { session, mut current, mut earlier } = self;
        // Waiting out the time limit is dear, and a glimpse that misled is no sign of chance.
        let timed = current.verdict == Verdict::TimeLimit;
        let mut deterministic = true;
        loop {
            session.allow(SHRINKING_TIME.max(session.limits.time().saturating_mul(12)));
            let mut confirmed = None;
            for _ in 0..if timed { 1 } else { REPEATS } {
                match session.test(&current.cases, session.predict(&current.cases)) {
                    Err(Stop::Failed(failure)) => confirmed = Some(*failure),
                    Err(Stop::Error(error)) => return Err(error),
                    Ok(_) => deterministic &= timed && !earlier.is_empty(),
                    Err(Stop::OutOfTime) => break,
                }
            }
            if let Some(failure) = confirmed {
                return Ok((failure, deterministic));
            }
            earlier.truncate(earlier.len().div_ceil(2));
            match earlier.pop() {
                Some(larger) => current = larger,
                None => return Ok((current, deterministic)),
            }
        }
    }
}
