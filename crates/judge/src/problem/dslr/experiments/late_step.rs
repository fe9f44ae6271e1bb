//! Of many long routes, all that it gets wrong have one kind of step late in them, and that step
//! works early in a route. So a search from the target undoes it wrongly.
//!
//! Short routes cannot show this if the search from the start goes on and makes up for it.

use statewalk_dslr::Command::{self, D, L, R, S};
use statewalk_dslr::{Pair, Register, Routes, shortest};
use statewalk_words::{Message, message};

use super::{MOVES, backward_search};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Change, Lab, Prerequisite};
use crate::problem::dslr::{Dslr, beginning, pair};
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Dslr> = Experiment::new(run, &[Kind::BackwardSearch])
    .requiring(&[MOVES, Prerequisite::Sequence, Prerequisite::Repeating])
    .skipped(Skipped::AFTER_ANY);

const PAIRS: usize = 240;
const LENGTH: usize = 8;
/// Any search from both ends takes this many steps from the start.
const EARLY_STEPS: usize = 2;
/// The greatest chance that unrelated failures would all have the step.
const COINCIDENCE: f64 = 1e-4;

/// Steps that one piece of code undoes.
struct Steps {
    command: Command,
    includes: fn(Register, Command) -> bool,
    name: fn() -> Message,
}

/// The narrower come first.
const STEPS: [Steps; 6] = [
    Steps {
        command: D,
        includes: |value, step| step == D && value.value() >= 5_000,
        name: || message!("step-large-double"),
    },
    Steps { command: D, includes: |_, step| step == D, name: || named(D) },
    Steps { command: S, includes: |_, step| step == S, name: || named(S) },
    Steps { command: L, includes: |_, step| step == L, name: || named(L) },
    Steps { command: R, includes: |_, step| step == R, name: || named(R) },
    Steps {
        command: L,
        includes: |_, step| step == L || step == R,
        name: || message!("step-rotation"),
    },
];

fn named(command: Command) -> Message {
    message!("step-command", command = command.to_char())
}

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let has_answered = lab.lone_counterexample().is_some_and(|example| example.answer().is_some());
    if !has_answered {
        return Ok(Conclusion::Unsure);
    }
    let pairs = long_pairs();
    let time = lab.session.budget.left();
    let seen = lab.ask_otherwise(&pairs, Change { time: Some(time), ..Change::default() })?;
    if !seen.is_aligned {
        return Ok(Conclusion::Unsure);
    }
    let marked = || pairs.iter().copied().zip(seen.marks.iter().copied());
    let wrong = Vec::from_iter(marked().filter(|&(_, is_right)| !is_right).map(|(pair, _)| pair));

    for Steps { command, includes, name } in STEPS {
        let places = |(from, to): Pair| {
            let steps = from.trace(shortest(from, to)).zip(shortest(from, to)).enumerate();
            Vec::from_iter(steps.filter(|&(_, (value, step))| includes(value, step)).map(|it| it.0))
        };
        let is_late = |pair: Pair| places(pair).iter().any(|&place| place >= EARLY_STEPS);
        let share = pairs.iter().filter(|&&pair| is_late(pair)).count() as f64 / PAIRS as f64;
        let only_early = marked().find(|&(pair, _)| !places(pair).is_empty() && !is_late(pair));
        if wrong.iter().all(|&pair| is_late(pair))
            && share.powi(wrong.len() as i32) < COINCIDENCE
            && let Some((control, _)) = only_early
            && let failing = lab.ask_alone(&wrong[0])?
            && failing.is_failure()
        {
            let headline =
                message!("finding-late-step", wrong = wrong.len(), count = PAIRS, step = name());
            let advice = backward_search::advice(lab, command);
            let finding = Finding::new(Kind::BackwardSearch, headline, advice).about(command);
            return lab.confirm(failing, &control, finding);
        }
    }
    Ok(Conclusion::passed_if(wrong.is_empty()))
}

/// Pairs from all over the range that have only one shortest route.
fn long_pairs() -> Vec<Pair> {
    let scattered = |index: u32, stride: u32| (index * stride % 10_000) as u16;
    let pairs = (1..).map(|index| pair(scattered(index, 3_571), scattered(index, 7_919)));
    let long = pairs.filter(|&(from, to)| shortest(from, to).len() >= LENGTH);
    let cut = long.map(|pair| beginning(pair, LENGTH));
    cut.filter(|&(from, to)| Routes::new(from, to).count() == 1).take(PAIRS).collect()
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_step_that_is_missed_only_on_long_routes_is_told_from_an_overwritten_route() {
        dslr(&[LevelByLevelHalfMissing]).is_told("backward-search:D", "finding-backward-d");
        dslr(&[Overwrites]).is_not_told("backward-search");
    }
}
