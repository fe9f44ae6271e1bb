//! The passing grid that is nearest to a failing one: with its `@` earlier on the run, or with one
//! other cell changed.

use std::collections::HashSet;

use statewalk_grid::{Cell, Program, State, Symbol};
use statewalk_words::message;

use super::Grid;
use super::runs::{cell_in_words, halting_run, reached, state_in_words};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion};
use crate::diagnosis::experiments::contrast::finding;
use crate::diagnosis::lab::{Contrast, Lab, Seen};
use crate::report::kind::Kind;

/// How many cells of a large grid are tried.
const MOST_CELLS: usize = 30;

pub(super) fn passing(lab: &mut Lab<'_, Grid>, failing: Seen<Grid>) -> Concluded<Grid> {
    match where_the_run_is_lost(lab, &failing.cases[0])? {
        Conclusion::Unsure => with_one_cell_changed(lab, failing),
        found => Ok(found),
    }
}

fn edited(program: &Program, cell: Cell, symbol: Symbol) -> Program {
    let mut edited = program.clone();
    edited[cell] = symbol;
    edited
}

/// Moves the `@` along the halting run, and bisects for the last place at which it is found.
fn where_the_run_is_lost(lab: &mut Lab<'_, Grid>, program: &Program) -> Concluded<Grid> {
    let Some(run) = halting_run(program) else { return Ok(Conclusion::Unsure) };
    let mut cells = HashSet::new();
    let first_visits =
        Vec::from_iter((0..run.len()).filter(|&step| cells.insert(run[step].cell())));
    let halting_at = |step: usize| edited(program, run[step].cell(), Symbol::HALT);

    // The last of them is the counterexample itself.
    let (mut passed, mut failed) = (0, first_visits.len() - 1);
    while passed < failed {
        let middle = passed.midpoint(failed);
        match lab.passes(&halting_at(first_visits[middle]))? {
            true => passed = middle + 1,
            false => failed = middle,
        }
    }
    let Some(last) = passed.checked_sub(1) else { return Ok(Conclusion::Unsure) };
    let (good, bad) = (first_visits[last], first_visits[failed]);
    let (from, to) = (cell_in_words(run[good].cell()), cell_in_words(run[bad].cell()));
    let headline = match bad - good {
        1 => {
            let (symbol, state) = (program[run[good].cell()].to_char(), state_in_words(run[bad]));
            message!("finding-contrast-next-step", from, to, symbol, state)
        }
        steps => message!("finding-contrast-later-step", from, to, steps),
    };
    let finding = Finding::new(Kind::Contrast, headline, message!("finding-contrast-run-next"));
    let failing = lab.ask_alone(&halting_at(bad))?;
    if failing.is_right() {
        Ok(Conclusion::Unsure)
    } else {
        lab.confirm(failing, &halting_at(good), finding)
    }
}

/// What an edit of one cell changes, from the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Effect {
    /// No run reaches the cell.
    None,
    /// Runs take the same paths.
    SamePaths,
    SameAnswer,
    OtherAnswer,
}

fn with_one_cell_changed(lab: &mut Lab<'_, Grid>, failing: Seen<Grid>) -> Concluded<Grid> {
    let program = &failing.cases[0];
    let paths = |states: Vec<State>| {
        HashSet::<_>::from_iter(states.iter().map(|it| (it.cell(), it.heading())))
    };
    let (own_paths, halts) = (paths(reached(program)), program.can_halt());
    let effect = |cell: Cell, edited: &Program| match () {
        () if own_paths.iter().all(|&(reached, _)| reached != cell) => Effect::None,
        () if edited.can_halt() != halts => Effect::OtherAnswer,
        () if paths(reached(edited)) == own_paths => Effect::SamePaths,
        () => Effect::SameAnswer,
    };

    let mut cells = Vec::from_iter(program.cells().filter(|&cell| program[cell] != Symbol::HALT));
    cells.sort_by_key(|&cell| program[cell] == Symbol::BLANK);
    let mut edits = Vec::new();
    for &cell in cells.iter().take(MOST_CELLS) {
        for symbol in
            ".><v^@".chars().filter_map(Symbol::from_char).filter(|&it| it != program[cell])
        {
            let edited = edited(program, cell, symbol);
            let effect = effect(cell, &edited);
            // A cell that no run reaches says no more with an arrow than blank.
            if effect != Effect::None || symbol == Symbol::BLANK {
                edits.push((effect, cell, edited));
            }
        }
    }
    edits.sort_by_key(|&(effect, ..)| effect);

    let programs = Vec::from_iter(edits.iter().map(|(.., edited)| edited.clone()));
    let Some(passing) = lab.first_passing(&programs)? else { return Ok(Conclusion::Unsure) };
    let edit = edits.iter().find(|(.., edited)| *edited == passing.cases[0]);
    let &(effect, cell, _) = edit.expect("one of them passed");
    let (old, new) = (program[cell].to_char(), passing.cases[0][cell].to_char());
    let edit = message!("finding-contrast-cell", old, new, cell = cell_in_words(cell));
    let finding = match effect {
        Effect::None => {
            let advice = message!("finding-contrast-unreached-next");
            Finding::new(Kind::Contrast, message!("finding-contrast-unreached", edit), advice)
        }
        Effect::SamePaths => finding(message!("finding-contrast-same-paths", edit)),
        Effect::SameAnswer | Effect::OtherAnswer => finding(edit),
    };
    Ok(Contrast { failing, passing }.shows(lab.problem(), finding))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn the_step_that_it_cannot_take_is_found() {
        let report = grid(&[SevenTurns]).is_told("contrast", "finding-contrast-run-next");
        let headline = report.findings()[0].headline().english();
        assert!(headline.contains("`7`") && headline.contains("heading up"), "{headline}");
    }

    #[test]
    fn a_wrong_yes_gets_the_cell_that_it_hangs_on() {
        let report = grid(&[YesIfNine]).is_told("contrast", "finding-contrast-next");
        assert!(report.findings()[0].headline().english().contains("in place of the `9`"));
    }
}
