//! The state that its search loses, and the other state on that cell which it takes it for.
//!
//! The counterexample can halt, and it says NO. A *rival* is another reachable state on the cell of a
//! state of the halting run. If a state is lost to a rival, a grid fails just when it needs that state
//! and reaches that rival. Every edit of one cell is tried, and the two states that foretell the most
//! answers are named. This needs no knowledge of how the visited table is wrong.

use std::cmp::Reverse;
use std::collections::HashSet;

use statewalk_grid::{Program, State, Symbol};
use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Prerequisite, Probed};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::{
    cell_in_words, halting_run, halts_without, reached, returns_to_a_cell, state_in_words,
    successors,
};
use crate::report::kind::Kind;
use crate::run::failure::Step;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::StateKey])
    .requiring(&[Prerequisite::Repeating])
    .skipped(Skipped::AFTER_ANY);

/// Past these, there are too many edits and states to compare.
const MOST_CELLS: usize = 64;
const MOST_STATES: usize = 400;
const MOST_ROUNDS: usize = 10;
const EDITS: &str = ".><v^?_|+-0129@";
/// How much more of the edits without the rival must pass than of those with it.
const LEAST_GAIN: f64 = 0.5;

struct Edit {
    program: Program,
    reached: HashSet<State>,
    /// The steps of the halting run that it cannot halt without.
    needs: Vec<usize>,
    /// The step from which it leaves that run as it is.
    intact_from: usize,
    passes: bool,
}

impl Edit {
    fn has_both(&self, step: usize, rival: State) -> bool {
        self.needs.contains(&step) && self.reached.contains(&rival)
    }
}

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let example = lab.lone_counterexample().filter(|it| it.answer() == Some(&false));
    let Some(example) = example else { return Ok(Conclusion::Unsure) };
    let program = &example.cases[0];
    if program.symbols().len() > MOST_CELLS
        || reached(program).len() > MOST_STATES
        || !returns_to_a_cell(program)
    {
        return Ok(Conclusion::Unsure);
    }
    let program = with_fewest_states(lab, program.clone())?;
    let (failing, states) = (lab.ask_alone(&program)?, reached(&program));
    let Some(run) = halting_run(&program).filter(|_| failing.answer() == Some(&false)) else {
        return Ok(Conclusion::Unsure);
    };

    let rivals = |step: usize| {
        let lost = run[step];
        states.iter().copied().filter(move |&other| other != lost && other.cell() == lost.cell())
    };
    let contested =
        Vec::from_iter((0..run.len() - 1).filter(|&step| rivals(step).next().is_some()));
    if contested.is_empty() {
        return Ok(Conclusion::Unsure);
    }
    let mut edits = edits(&program, &run, &contested);
    let marks = lab.marks(&Vec::from_iter(edits.iter().map(|edit| edit.program.clone())))?;
    edits.iter_mut().zip(marks).for_each(|(edit, passes)| edit.passes = passes);

    let suspects = contested.iter().flat_map(|&step| rivals(step).map(move |rival| (step, rival)));
    // Unless being rid of some rival helps, a step of the run may simply be wrong.
    if suspects.clone().all(|(step, rival)| proof(&edits, step, rival).is_none()) {
        return Ok(Conclusion::Unsure);
    }
    // Of equals, the first is taken, since its successors only follow it. A faulty key keeps some
    // part of a state, so a rival that shares a part is the likelier.
    let best = suspects.min_by_key(|&(step, rival)| {
        let wrongly_foretold =
            edits.iter().filter(|edit| edit.passes == edit.has_both(step, rival));
        let shares_a_part =
            run[step].heading() == rival.heading() || run[step].memory() == rival.memory();
        (wrongly_foretold.count(), step, !shares_a_part)
    });
    let Some((step, rival)) = best else { return Ok(Conclusion::Unsure) };
    // A rival that the halting run itself needs cannot be edited away.
    let apart = edits.iter().filter(|edit| edit.passes && !edit.has_both(step, rival));
    match proof(&edits, step, rival).or(apart.max_by_key(|edit| edit.reached.len())) {
        Some(edit) => lab.confirm(failing, &edit.program, finding(run[step], rival)),
        None => Ok(Conclusion::Unsure),
    }
}

/// A small grid can reach many states. This edits it for as long as it fails with fewer, so that
/// few rivals are left to choose from.
fn with_fewest_states(lab: &mut Lab<'_, Grid>, mut program: Program) -> Step<Program, Grid> {
    for _ in 0..MOST_ROUNDS {
        let states = reached(&program).len();
        let mut fewer = halting_edits(&program);
        fewer.retain(|edited| reached(edited).len() < states);
        fewer.sort_by_cached_key(|edited| reached(edited).len());
        match lab.first_failure(&fewer)? {
            Probed::Failed(seen) => program = seen.cases[0].clone(),
            Probed::Passed | Probed::Unsure => break,
        }
    }
    Ok(program)
}

/// Every edit of one cell after which some run still halts.
fn halting_edits(program: &Program) -> Vec<Program> {
    let mut edits = Vec::new();
    for cell in program.cells() {
        for symbol in EDITS.chars().filter_map(Symbol::from_char).filter(|&it| it != program[cell])
        {
            let mut edited = program.clone();
            edited[cell] = symbol;
            edits.extend(edited.can_halt().then_some(edited));
        }
    }
    edits
}

/// The mildest edit that keeps the run from `step` on, and passes with `rival` gone. There is none
/// unless being rid of the rival is what makes such edits pass.
fn proof(edits: &[Edit], step: usize, rival: State) -> Option<&Edit> {
    let keeping =
        edits.iter().filter(|edit| edit.needs.contains(&step) && edit.intact_from <= step);
    let (with, without): (Vec<_>, Vec<_>) = keeping.partition(|edit| edit.reached.contains(&rival));
    let passed = |group: &[&Edit]| group.iter().filter(|edit| edit.passes).count() as f64;
    // The counterexample itself is one more that has the rival, and fails.
    let gain = passed(&without) / without.len() as f64 - passed(&with) / (with.len() + 1) as f64;
    let passing = without.into_iter().filter(|edit| edit.passes && gain >= LEAST_GAIN);
    passing.max_by_key(|edit| (Reverse(edit.intact_from), edit.reached.len()))
}

/// The edits of one cell that can still halt, with which of the `contested` steps of `run` they need.
fn edits(program: &Program, run: &[State], contested: &[usize]) -> Vec<Edit> {
    let edit = |program: Program| {
        let reached = HashSet::from_iter(reached(&program));
        let is_broken = |step: &[State]| !successors(&program, step[0]).contains(&step[1]);
        let intact_from = run.windows(2).rposition(is_broken).map_or(0, |step| step + 1);
        let is_needed = |&step: &usize| {
            reached.contains(&run[step]) && !halts_without(&program, run[0], run[step])
        };
        let needs = Vec::from_iter(contested.iter().copied().filter(is_needed));
        Edit { program, reached, needs, intact_from, passes: false }
    };
    halting_edits(program).into_iter().map(edit).collect()
}

fn finding(lost: State, rival: State) -> Finding {
    let (cell, state, other) =
        (cell_in_words(lost.cell()), state_in_words(lost), state_in_words(rival));
    let headline = message!("finding-lost-state", cell, state, other);
    let finding = Finding::new(Kind::StateKey, headline, message!("finding-lost-state-advice"));
    match (lost.heading() == rival.heading(), lost.memory() == rival.memory()) {
        (true, _) => finding.about("memory"),
        (_, true) => finding.about("heading"),
        _ => finding,
    }
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_table_that_is_wrong_in_any_way_is_found_but_a_wrong_step_is_not() {
        for bug in [TwoTables, MarksArrivalAtChoice] {
            grid(&[bug]).is_told("state-key", "finding-lost-state-advice");
        }
        grid(&[SevenTurns]).is_not_told("state-key");
    }
}
