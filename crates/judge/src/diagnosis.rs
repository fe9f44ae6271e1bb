//! Finding out why a solution fails, and what else would fail at the contest.
//!
//! [`known_mistakes`] compares its answers with models of whole programs. The [`agenda`] then runs
//! the [`experiments`] in a [`lab`], each to the contract of an [`experiment`].

pub(crate) mod agenda;
pub(crate) mod experiment;
pub(crate) mod experiments;
pub(crate) mod head_start;
pub(crate) mod known_mistakes;
pub(crate) mod lab;

use experiment::{Concluded, Experiment};
use lab::{Lab, Seen};

use statewalk_words::Message;

use crate::problem::Problem;

/// A problem's own experiments.
pub(crate) trait Diagnosable: Problem {
    /// The experiments on its rules, the most basic first.
    const EXPERIMENTS: &[Experiment<Self>];

    /// How many states a search of `case` can have at most.
    fn states(&self, case: &Self::Case) -> u64;
    /// What is left to try for a slow solution that takes each state once, with little work.
    fn advice_on_fewer_states(&self) -> Message;

    /// Finds the passing case that is nearest to the one case of `failing`, and says how they differ.
    fn nearest_passing(lab: &mut Lab<'_, Self>, failing: Seen<Self>) -> Concluded<Self>;
}
