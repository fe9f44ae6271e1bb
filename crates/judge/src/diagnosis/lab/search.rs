//! Finding which of many small cases fail, in few runs.
//!
//! Cases are screened many to a run, once the solution is known to keep them apart. But only a run
//! of one case alone is evidence.

use super::{Lab, Outcome, Prerequisite, Seen};
use crate::Finding;
use crate::diagnosis::experiment::settled;
use crate::diagnosis::experiment::{Concluded, Conclusion};
use crate::problem::Problem;
use crate::run::failure::{Step, Stop};

/// A search gives up after this many runs into a limit, each of which is slow and shows nothing.
const MOST_STOPS: usize = 2;
const REPEATS_AGAINST_CHANCE: usize = 2;

/// A case that needs one thing of the solution, and a nearly identical one that does not.
#[derive(Clone)]
pub(crate) struct Probe<C> {
    pub(crate) subject: char,
    pub(crate) case: C,
    pub(crate) control: C,
}

/// What came of trying some cases, each alone.
pub(crate) enum Probed<P: Problem> {
    /// This is the first that is wrong or crashes.
    Failed(Box<Seen<P>>),
    Passed,
    /// None failed, but some ran into a limit.
    Unsure,
}

/// A run that failed, beside its control that passed.
pub(crate) struct Contrast<P: Problem> {
    pub(crate) failing: Seen<P>,
    pub(crate) passing: Seen<P>,
}

impl<P: Problem> Contrast<P> {
    /// `finding`, with these two runs as its evidence.
    pub(crate) fn shows(&self, problem: &P, finding: Finding) -> Conclusion {
        let [failing, passing] = [&self.failing, &self.passing].map(|it| it.observation(problem));
        Conclusion::found(finding.shown_by(failing, Some(passing)))
    }
}

/// How much screening has told.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Screening {
    /// Each case that is not cleared got a wrong answer.
    Complete,
    /// A crash, or a missing or extra line, hides which cases are wrong.
    Jumbled,
    /// It ran into a limit, or cannot take several cases in a run.
    Unknown,
}

impl<P: Problem> Lab<'_, P> {
    /// For each subject of `probes`, makes the `finding` if one of them fails and its control passes.
    pub(crate) fn blame(
        &mut self,
        probes: &[Probe<P::Case>],
        finding: impl Fn(char) -> Finding,
    ) -> Concluded<P> {
        self.screen(&Vec::from_iter(probes.iter().map(|probe| probe.case.clone())))?;
        let mut conclusion = Conclusion::passed_if(!probes.is_empty());
        for own in probes.chunk_by(|a, b| a.subject == b.subject) {
            // What was found for one subject stands, even if the next runs out of time.
            let next = settled::<P>(self.blame_one(own, finding(own[0].subject)));
            conclusion = conclusion.and(next.map_err(Stop::Error)?);
        }
        Ok(conclusion)
    }

    fn blame_one(&mut self, probes: &[Probe<P::Case>], finding: Finding) -> Concluded<P> {
        let cases = Vec::from_iter(probes.iter().map(|probe| probe.case.clone()));
        match self.first_failure(&cases)? {
            Probed::Failed(failing) => {
                let probe = probes.iter().find(|probe| probe.case == failing.cases[0]);
                self.confirm(*failing, &probe.expect("one of them failed").control, finding)
            }
            Probed::Passed => Ok(Conclusion::Passed),
            Probed::Unsure => Ok(Conclusion::Unsure),
        }
    }

    /// Makes the `finding` that `failing` shows, if `control` passes.
    pub(crate) fn confirm(
        &mut self,
        failing: Seen<P>,
        control: &P::Case,
        finding: Finding,
    ) -> Concluded<P> {
        let contrast = self.contrast(failing, control)?;
        Ok(contrast.map_or(Conclusion::Unsure, |it| it.shows(self.problem(), finding)))
    }

    /// `failing` beside `control`, if that passes.
    pub(crate) fn contrast(
        &mut self,
        failing: Seen<P>,
        control: &P::Case,
    ) -> Step<Option<Contrast<P>>, P> {
        let passing = self.ask_alone(control)?;
        let mut holds = passing.is_right();
        if holds && !self.has_passed(Prerequisite::Repeating) {
            // Chance must not pass for a rule.
            for _ in 0..REPEATS_AGAINST_CHANCE {
                holds &= !self.ask_again(&failing.cases)?.is_right()
                    && self.ask_again(&passing.cases)?.is_right();
            }
        }
        Ok(holds.then_some(Contrast { failing, passing }))
    }

    /// Whether it answers `case` correctly, alone or in a run that screened it.
    pub(crate) fn passes(&mut self, case: &P::Case) -> Step<bool, P> {
        Ok(self.cleared.contains(case) || self.ask_alone(case)?.is_right())
    }

    pub(crate) fn all_pass(&mut self, cases: &[P::Case]) -> Step<bool, P> {
        Ok(matches!(self.first_failure(cases)?, Probed::Passed))
    }

    /// Whether it answers each of `cases` correctly.
    pub(crate) fn marks(&mut self, cases: &[P::Case]) -> Step<Vec<bool>, P> {
        if self.screen(cases)? == Screening::Complete {
            return Ok(cases.iter().map(|case| self.cleared.contains(case)).collect());
        }
        cases.iter().map(|case| self.passes(case)).collect()
    }

    /// The first of `cases` that it answers correctly on its own.
    pub(crate) fn first_passing(&mut self, cases: &[P::Case]) -> Step<Option<Seen<P>>, P> {
        let is_complete = cases.len() > 2 && self.screen(cases)? == Screening::Complete;
        for case in cases {
            if (!is_complete || self.cleared.contains(case))
                && let seen = self.ask_alone(case)?
                && seen.is_right()
            {
                return Ok(Some(seen));
            }
        }
        Ok(None)
    }

    pub(crate) fn first_failure(&mut self, cases: &[P::Case]) -> Step<Probed<P>, P> {
        let screening = self.screen(cases)?;
        let open = self.not_cleared(cases);
        if open.len() > 1 && screening == Screening::Jumbled {
            let (front, back) = open.split_at(open.len() / 2);
            return Ok(match self.first_failure(front)? {
                Probed::Passed => self.first_failure(back)?,
                other => other,
            });
        }
        let mut stops = 0;
        for case in &open {
            let seen = self.ask_alone(case)?;
            if seen.is_failure() {
                return Ok(Probed::Failed(Box::new(seen)));
            }
            stops += usize::from(seen.outcome == Outcome::Stopped);
            if stops == MOST_STOPS {
                break;
            }
        }
        Ok(if stops == 0 { Probed::Passed } else { Probed::Unsure })
    }

    /// Runs `cases` together, and clears those that are answered correctly.
    pub(crate) fn screen(&mut self, cases: &[P::Case]) -> Step<Screening, P> {
        if !self.has_passed(Prerequisite::Sequence) || !self.problem().has_count() {
            return Ok(Screening::Unknown);
        }
        let mut screening = Screening::Complete;
        for batch in
            self.not_cleared(cases).chunks(self.workarounds.fixed_count.unwrap_or(usize::MAX))
        {
            let seen = self.ask(batch)?;
            if seen.outcome == Outcome::Stopped {
                return Ok(Screening::Unknown);
            }
            if seen.is_aligned {
                let right = batch.iter().zip(seen.marks).filter(|&(_, is_right)| is_right);
                self.cleared.extend(right.map(|(case, _)| case.clone()));
            } else {
                screening = Screening::Jumbled;
            }
        }
        Ok(screening)
    }

    fn not_cleared(&self, cases: &[P::Case]) -> Vec<P::Case> {
        cases.iter().filter(|case| !self.cleared.contains(case)).cloned().collect()
    }
}
