//! Dropping cases. Those that stay keep their order.

use super::Shrinker;
use crate::problem::Problem;
use crate::run::failure::Step;

impl<P: Problem> Shrinker<'_, P> {
    pub(super) fn drop_cases(&mut self) -> Step<(), P> {
        self.keep_culprit()?;
        let mut stretch = self.current.cases.len();
        while stretch > 1 {
            stretch = stretch.div_ceil(2);
            self.drop_stretches(stretch)?;
        }
        Ok(())
    }

    /// Tries the likeliest cuts: the wrong case alone, with the one before, and with all before.
    fn keep_culprit(&mut self) -> Step<(), P> {
        let cases = self.current.cases.clone();
        let (Some(culprit), 2..) = (self.current.culprit, cases.len()) else { return Ok(()) };
        for first in [culprit, culprit.saturating_sub(1), 0] {
            if self.adopt(&cases[first..=culprit])? {
                break;
            }
        }
        // If only its position matters, the cases before it can all be the simplest.
        if let [before @ .., last] = &self.current.cases[..]
            && before.len() > 1
        {
            let mut plain = vec![self.session.samples.simplest[0].clone(); before.len()];
            plain.push(last.clone());
            self.adopt(&plain)?;
        }
        Ok(())
    }

    /// Drops each stretch of `length` cases that the failure can do without.
    fn drop_stretches(&mut self, length: usize) -> Step<(), P> {
        let (mut start, mut tried) = (0, Vec::new());
        while start < self.current.cases.len() {
            let mut rest = self.current.cases.clone();
            rest.drain(start..rest.len().min(start + length));
            // Among equal cases, it makes no difference which are dropped.
            if rest.is_empty() || rest == tried || !self.adopt(&rest)? {
                start += length;
            }
            tried = rest;
        }
        Ok(())
    }
}
