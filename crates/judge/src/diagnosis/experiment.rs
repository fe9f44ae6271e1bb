//! The contract of an experiment: what it may conclude, and the data that says when it runs.
//!
//! A finding must be true, so every experiment keeps these rules:
//!
//! - A cause or a warning rests on a run that fails and, wherever there can be one, a nearly identical run that passes.
//! - Its cases need only [prerequisites](Prerequisite) that have passed already.
//! - Running into a limit is no evidence about a rule.
//! - Its headline says only what was seen. Its advice names one cause only if its runs exclude the
//!   others, and otherwise lists them.

use statewalk_words::Message;

use crate::diagnosis::lab::{Lab, Prerequisite, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::{Step, Stop};
use crate::subject::Error;
use crate::{Finding, Role};

/// What an experiment established.
pub(crate) enum Conclusion {
    Found(Vec<Finding>),
    /// The solution does this part right. Nothing else establishes a prerequisite.
    Passed,
    /// It met something that it could neither pass nor blame, or had nothing to try.
    Unsure,
    OutOfTime,
}

impl Conclusion {
    pub(crate) fn found(finding: Finding) -> Self {
        Self::Found(vec![finding])
    }

    pub(crate) fn passed_if(has_passed: bool) -> Self {
        if has_passed { Self::Passed } else { Self::Unsure }
    }

    /// The conclusion of two parts of an experiment. It has passed only if both have.
    pub(crate) fn and(self, other: Self) -> Self {
        match (self, other) {
            (Self::Found(first), Self::Found(second)) => Self::Found([first, second].concat()),
            (found @ Self::Found(_), _) | (_, found @ Self::Found(_)) => found,
            (Self::OutOfTime, _) | (_, Self::OutOfTime) => Self::OutOfTime,
            (Self::Passed, Self::Passed) => Self::Passed,
            _ => Self::Unsure,
        }
    }
}

/// A run that finds no time left stops an experiment with `?`, which counts as `OutOfTime`.
pub(crate) type Concluded<P> = Step<Conclusion, P>;

/// The conclusion of an experiment that may have been stopped.
pub(crate) fn settled<P: Problem>(step: Step<Conclusion, P>) -> Result<Conclusion, Error> {
    match step {
        Ok(conclusion) => Ok(conclusion),
        Err(Stop::Error(error)) => Err(error),
        Err(Stop::OutOfTime) => Ok(Conclusion::OutOfTime),
        Err(Stop::Failed(_) | Stop::SetAside(_)) => Ok(Conclusion::Unsure),
    }
}

/// The causes that leave an experiment nothing to say.
#[derive(Clone, Copy)]
pub(crate) enum Skipped {
    After(&'static [Kind]),
    AfterAnyBut(&'static [Kind]),
}

impl Skipped {
    pub(crate) const AFTER_ANY: Self = Self::AfterAnyBut(&[]);

    pub(crate) fn covers(self, kind: Kind) -> bool {
        match self {
            Self::After(kinds) => kinds.contains(&kind),
            Self::AfterAnyBut(kinds) => !kinds.contains(&kind),
        }
    }
}

pub(crate) struct Experiment<P: Problem> {
    pub(crate) run: fn(&mut Lab<'_, P>) -> Concluded<P>,
    /// All that it may find.
    pub(crate) finds: &'static [Kind],
    /// It is skipped unless all of these have passed.
    pub(crate) requires: &'static [Prerequisite],
    pub(crate) skipped: Skipped,
    /// What later experiments may lean on if it passes.
    pub(crate) establishes: &'static [Prerequisite],
    /// What the report lists as tested and right, if it passes.
    pub(crate) rules_out: Option<fn() -> Message>,
    /// Whether a case depends on the rule under test. If the counterexample does, the experiment runs
    /// early, and rules nothing out: the fault may lie there in a form that its own cases miss.
    pub(crate) is_suggested_by: fn(&P::Case) -> bool,
    /// Whether it also runs when nothing has failed. A problem's own experiments never do.
    pub(crate) can_warn: bool,
    /// Whether it looks for runs that end at a limit. Others' timeouts must not use up its time.
    pub(crate) expects_timeouts: bool,
}

impl<P: Problem> Experiment<P> {
    pub(crate) const fn new(
        run: fn(&mut Lab<'_, P>) -> Concluded<P>,
        finds: &'static [Kind],
    ) -> Self {
        Self {
            run,
            finds,
            requires: &[Prerequisite::Answering],
            skipped: Skipped::After(&[]),
            establishes: &[],
            rules_out: None,
            is_suggested_by: |_| false,
            can_warn: false,
            expects_timeouts: false,
        }
    }

    /// Replaces the usual prerequisite, which is that the solution answers a simple case.
    pub(crate) const fn requiring(self, requires: &'static [Prerequisite]) -> Self {
        Self { requires, ..self }
    }

    pub(crate) const fn skipped(self, skipped: Skipped) -> Self {
        Self { skipped, ..self }
    }

    pub(crate) const fn establishing(self, establishes: &'static [Prerequisite]) -> Self {
        Self { establishes, ..self }
    }

    pub(crate) const fn ruling_out(self, what: fn() -> Message) -> Self {
        Self { rules_out: Some(what), ..self }
    }

    pub(crate) const fn suggested_by(self, is_suggested_by: fn(&P::Case) -> bool) -> Self {
        Self { is_suggested_by, ..self }
    }

    pub(crate) const fn also_without_failure(self) -> Self {
        Self { can_warn: true, ..self }
    }

    pub(crate) const fn expecting_timeouts(self) -> Self {
        Self { expects_timeouts: true, ..self }
    }

    pub(crate) fn is_skipped(&self, findings: &[Finding]) -> bool {
        findings.iter().any(|found| found.role() == Role::Cause && self.skipped.covers(found.kind))
    }

    pub(crate) fn is_suggested(&self, counterexample: &Seen<P>) -> bool {
        (self.is_suggested_by)(&counterexample.cases[counterexample.focus()])
    }

    /// Whether `earlier` must have had its turn before this one can.
    pub(crate) fn waits_for(&self, earlier: &Self) -> bool {
        earlier.establishes.iter().any(|prerequisite| self.requires.contains(prerequisite))
            || earlier.finds.iter().any(|&kind| self.skipped.covers(kind))
    }
}
