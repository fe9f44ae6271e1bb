//! It misses an `@`, until the cells round that are changed in a way that changes no run.
//!
//! Many programs try to answer by a look round the `@`, and forget that runs wrap at the edges.

use statewalk_grid::{Analysis, Cell, Heading, Program, Symbol};
use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Prerequisite};
use crate::problem::Problem;
use crate::problem::grid::Grid;
use crate::problem::grid::runs::halting_run;
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Appearance])
    .requiring(&[Prerequisite::Repeating])
    .skipped(Skipped::AFTER_ANY);

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let example = lab.lone_counterexample().filter(|it| it.answer() == Some(&false));
    let Some(example) = example else { return Ok(Conclusion::Unsure) };
    let (problem, program) = (lab.problem(), &example.cases[0]);
    let Some([before, halt]) =
        halting_run(program).as_deref().and_then(<[_]>::last_chunk::<2>).copied()
    else {
        return Ok(Conclusion::Unsure);
    };
    // One that misreads these cells, or goes astray, would miss an `@` one step earlier too.
    let mut earlier = program.clone();
    earlier[before.cell()] = Symbol::HALT;
    if !lab.passes(&earlier)? {
        return Ok(Conclusion::Unsure);
    }

    let edits = [
        (without_unreached_neighbours(program, halt.cell()), message!("finding-unreached")),
        (with_room_to_halt(program, halt.cell()), message!("finding-room")),
    ];
    for (edited, headline) in edits {
        let fits =
            |it: &Program| problem.validate(&problem.input(std::slice::from_ref(it))).is_ok();
        if let Some(edited) = edited.filter(fits)
            && let passing = lab.ask_alone(&edited)?
            && passing.is_right()
        {
            let finding =
                Finding::new(Kind::Appearance, headline, message!("finding-appearance-advice"));
            let (failing, passing) = (example.observation(problem), passing.observation(problem));
            return Ok(Conclusion::found(finding.shown_by(failing, Some(passing))));
        }
    }
    Ok(Conclusion::Unsure)
}

/// `program`, with the neighbours of `halt` that no run reaches blanked.
fn without_unreached_neighbours(program: &Program, halt: Cell) -> Option<Program> {
    let (analysis, mut edited) = (Analysis::new(program).ok()?, program.clone());
    let neighbours = Heading::ALL.map(|way| program.neighbour(halt, way));
    for cell in neighbours.into_iter().filter(|&cell| analysis.steps_to(cell).is_none()) {
        edited[cell] = Symbol::BLANK;
    }
    Some(edited)
}

/// `program`, with a blank row under `halt` and a blank column to the right. Runs only cross them.
fn with_room_to_halt(program: &Program, halt: Cell) -> Option<Program> {
    let former = |index: usize, halt: usize| match index {
        _ if index <= halt => Some(index),
        _ if index == halt + 1 => None,
        _ => Some(index - 1),
    };
    let symbol = |(row, column)| match former(row, halt.0).zip(former(column, halt.1)) {
        Some(cell) => program[cell],
        None => Symbol::BLANK,
    };
    Program::from_fn(program.rows() + 1, program.columns() + 1, symbol).ok()
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_look_round_the_halt_is_told_from_a_row_that_is_misread() {
        grid(&[Neighbours]).is_told("appearance", "finding-appearance-advice");
        let student = grid(&[DigitRowsMisread]).trying_first("2 2\n.@\n77\n");
        student.is_not_told("appearance");
        student.is_told("contrast", "finding-contrast-unreached-next");
    }
}
