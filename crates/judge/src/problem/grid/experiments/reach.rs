//! Where its cursor goes. An `@` is put on each cell of a roomy grid in turn, and its answers draw
//! the cells that it reaches. This needs no knowledge of the bug.

use statewalk_grid::{Cell, Program, State, Symbol};
use statewalk_words::{Message, message};

use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome, Prerequisite};
use crate::problem::Problem;
use crate::problem::grid::Grid;
use crate::problem::grid::runs::{cell_in_words, reached, successors, way_in_words};
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;
use crate::run::failure::Step;
use crate::{Detail, Finding, Observation};

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Reach])
    .requiring(&[Prerequisite::Repeating])
    .skipped(Skipped::AfterAnyBut(&[Kind::Symbol, Kind::Output, Kind::ExitCode]));

/// The simplest come first: no symbol, one turn, every arrow, and a choice.
const SCENES: [&str; 4] = ["", "..v", ".v/...<//.>.^", "..v//..?"];
const SIZE: Cell = (5, 5);

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    for scene in scenes() {
        let Some(found) = cells_found(lab, &scene)? else { return Ok(Conclusion::Unsure) };
        let Some((case, finding)) = drawn(lab.problem(), scene, found) else { continue };
        // The picture may come from one long file, so its first difference must hold alone too.
        let holds = lab.ask_alone(&case)?.outcome == Outcome::Wrong;
        return Ok(if holds { Conclusion::found(finding) } else { Conclusion::Unsure });
    }
    Ok(Conclusion::Passed)
}

/// The first is blank.
pub(crate) fn scenes() -> impl Iterator<Item = Program> {
    SCENES.iter().map(|rows| Sketch::of(rows).at_least(SIZE).program())
}

/// If a solution that `found` an `@` on these cells of `scene` goes astray: the case in which that
/// first shows, and the finding.
pub(crate) fn drawn(grid: &Grid, scene: Program, found: Vec<Cell>) -> Option<(Program, Finding)> {
    let due = Vec::from_iter(scene.cells().filter(|&it| with_halt(&scene, it).can_halt()));
    let (cell, headline, advice) = first_difference(&scene, &found, &due)?;
    let seen = Observation {
        input: grid.input(std::slice::from_ref(&scene)),
        excerpt: grid.case_text(&scene),
        outcome: message!("seen-reach", found = found.len(), due = due.len()),
    };
    let case = with_halt(&scene, cell);
    let detail = Detail::Reach { program: scene, reached: found, should_reach: due };
    let finding = Finding::new(Kind::Reach, headline, advice).with_detail(detail);
    Some((case, finding.shown_by(seen, None)))
}

pub(crate) fn with_halt(scene: &Program, cell: Cell) -> Program {
    let mut program = scene.clone();
    program[cell] = Symbol::HALT;
    program
}

/// The cells of `scene` on which it finds an `@`. `None` if it gives no answer for some.
fn cells_found(lab: &mut Lab<'_, Grid>, scene: &Program) -> Step<Option<Vec<Cell>>, Grid> {
    let cases = Vec::from_iter(scene.cells().map(|cell| with_halt(scene, cell)));
    let in_a_run = if lab.has_passed(Prerequisite::Sequence) { cases.len() } else { 1 };
    let mut answers = Vec::new();
    for file in cases.chunks(in_a_run) {
        let seen = lab.ask(file)?;
        let has_ended = matches!(seen.outcome, Outcome::Right | Outcome::Wrong);
        if !has_ended || !seen.is_aligned || seen.answers.contains(&None) {
            return Ok(None);
        }
        answers.extend(seen.answers.into_iter().flatten());
    }
    Ok(Some(scene.cells().zip(answers).filter(|&(_, halts)| halts).map(|it| it.0).collect()))
}

/// The first cell of a run that was not `found`, or else one that was found but is not `due`; with a
/// headline and advice on that.
fn first_difference(
    scene: &Program,
    found: &[Cell],
    due: &[Cell],
) -> Option<(Cell, Message, Message)> {
    let steps = reached(scene)
        .into_iter()
        .flat_map(|from| successors(scene, from).into_iter().map(move |to: State| (from, to)));
    let missed = steps.into_iter().find(|(_, to)| !found.contains(&to.cell()));
    let Some((from, to)) = missed else {
        let extra = *found.iter().find(|cell| !due.contains(cell))?;
        let headline = message!("finding-reach-extra", cell = cell_in_words(extra));
        return Some((extra, headline, message!("finding-reach-extra-next")));
    };

    let (symbol, cell) = (scene[from.cell()].to_char(), cell_in_words(from.cell()));
    let (way, ahead) = (way_in_words(to.heading()), scene.neighbour(from.cell(), from.heading()));
    let (headline, advice) = if symbol == '.' {
        (message!("finding-reach-stops", cell, way), message!("finding-reach-stops-next"))
    } else if found.contains(&ahead) && !due.contains(&ahead) {
        let ahead = way_in_words(from.heading());
        let headline = message!("finding-reach-late", symbol, cell, ahead, way);
        (headline, message!("finding-reach-late-next"))
    } else {
        let headline = message!("finding-reach-not-taken", symbol, cell, way);
        (headline, message!("finding-reach-not-taken-next"))
    };
    found.contains(&from.cell()).then_some((to.cell(), headline, advice))
}

#[cfg(test)]
mod tests {
    use crate::Detail;
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_turn_that_comes_late_is_drawn_one_column_too_far() {
        let report = grid(&[TurnsLate]).is_told("reach", "finding-reach-late-next");
        let Some(Detail::Reach { reached, should_reach, .. }) = report.findings()[0].detail()
        else {
            panic!("{report:?}")
        };
        assert_eq!(should_reach, &[(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (3, 2), (4, 2)]);
        assert_eq!(reached, &[(0, 0), (0, 1), (0, 2), (0, 3), (1, 3), (2, 3), (3, 3), (4, 3)]);
    }

    #[test]
    fn faults_of_the_step_and_the_search_are_drawn_and_one_of_memory_is_not() {
        grid(&[ChoiceHeadsBack]).is_told("reach", "finding-reach-stops-next");
        grid(&[RepeatEndsSearch]).is_told("reach", "finding-reach-not-taken-next");
        grid(&[NoNine]).is_not_told("reach");
    }
}
