//! Replacing cases with simpler ones.
//!
//! Starting a solution can cost far more than a small case does. So while the failure is one case,
//! its candidates are screened many to a run, and only a suspect is tried alone.

use super::{Shrinkable, Shrinker};
use crate::run::allowance::REPLACING;
use crate::run::failure::{Step, Stop};

/// Of more cases than this, only the last is simplified: a report shows no more.
const MOST_SIMPLIFIED: usize = 4;

impl<P: Shrinkable> Shrinker<'_, P> {
    pub(super) fn simplify_cases(&mut self) -> Step<(), P> {
        self.replace_lone_case()?;
        let count = self.current.cases.len();
        let first = if count > MOST_SIMPLIFIED { count - 1 } else { 0 };
        // Simplifying one case can free another, so the rounds go on until one changes nothing.
        loop {
            let mut changed = false;
            for index in (first..count).rev() {
                while self.simplify(index)? {
                    changed = true;
                }
            }
            if !changed || count == 1 {
                return Ok(());
            }
        }
    }

    fn replace_lone_case(&mut self) -> Step<(), P> {
        let [case] = &self.current.cases[..] else { return Ok(()) };
        let replacements = self.session.problem.replacements(case);
        match self.within(REPLACING, |it| it.adopt_one_of(&replacements).map(drop)) {
            Err(error @ Stop::Error(_)) => Err(error),
            _ => Ok(()),
        }
    }

    /// Replaces the case at `index` with the first simpler one that keeps the failure.
    fn simplify(&mut self, index: usize) -> Step<bool, P> {
        let (problem, cases) = (self.session.problem, self.current.cases.clone());
        let (old, size) = (&cases[index], problem.size(&cases[index]));
        let mut candidates = problem.variations(old);
        candidates.retain(|candidate| problem.size(candidate) < size);
        if cases.len() == 1 {
            return self.adopt_one_of(&candidates);
        }
        for new in candidates {
            // A bug may need the same case twice, so equal cases first change together.
            let swap = |case: &P::Case| if case == old { new.clone() } else { case.clone() };
            let everywhere: Vec<_> = cases.iter().map(swap).collect();
            let mut here = cases.clone();
            here[index] = new;
            if self.adopt(&everywhere)? || here != everywhere && self.adopt(&here)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Adopts the first of `candidates` that fails alone.
    fn adopt_one_of(&mut self, mut candidates: &[P::Case]) -> Step<bool, P> {
        while !candidates.is_empty() {
            // A limit does not say which case of a batch ran into it.
            let size = if self.current.is_costly() { 1 } else { self.session.batch(candidates) };
            match self.screen(&candidates[..size])? {
                Screened::Adopted => return Ok(true),
                Screened::Cleared(count) => candidates = &candidates[count..],
            }
        }
        Ok(false)
    }

    fn screen(&mut self, batch: &[P::Case]) -> Step<Screened, P> {
        let (adopted, cleared) = match batch {
            [_] => (self.adopt(batch)?, 1),
            _ => match self.failure(batch)?.map(|failure| failure.culprit) {
                None => (false, batch.len()),
                Some(Some(culprit)) => (self.adopt(&batch[culprit..=culprit])?, culprit + 1),
                // It crashed, so only halving finds where.
                Some(None) => {
                    let (front, back) = batch.split_at(batch.len() / 2);
                    (self.adopt_one_of(front)? || self.adopt_one_of(back)?, batch.len())
                }
            },
        };
        Ok(if adopted { Screened::Adopted } else { Screened::Cleared(cleared) })
    }
}

enum Screened {
    Adopted,
    /// This many from the front are of no use.
    Cleared(usize),
}
