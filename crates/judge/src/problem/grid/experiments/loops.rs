//! A program with a handful of states that never halts makes it say YES, or run on and on.

use statewalk_grid::Program;
use statewalk_words::message;

use super::{ARROWS, LOOPS};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Outcome};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::{meets, reached};
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;

pub(super) const ROUNDS_EXPERIMENT: Experiment<Grid> =
    Experiment::new(go_round, &[Kind::Loop, Kind::NoVisitedSet])
        .requiring(&[ARROWS])
        .establishing(&[LOOPS])
        .suggested_by(|program: &Program| !program.can_halt())
        .ruling_out(|| message!("ruled-out-loops"));

pub(super) const FIELD_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| try_loop(lab, FIELD, false), &[Kind::NoVisitedSet])
        .requiring(&[LOOPS])
        .suggested_by(|program| meets(program, "?"));

/// Programs that loop, each with a cell of the loop that an `@` turns into its control.
const ROUNDS: [(&str, (usize, usize)); 3] =
    [(".></../.@", (0, 2)), (".v/.v/.^/..@", (2, 1)), (".>v/.^<@", (1, 1))];

/// A field of `?` within a fence. A search that forgets states as it backs out never gets through it.
const FIELD: (&str, (usize, usize)) = (".vvvvv/>?????</>?????</>?????</>?????</.^^^^^@", (1, 1));

fn go_round(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let mut conclusion = Conclusion::Passed;
    for round in ROUNDS {
        if !matches!(conclusion, Conclusion::Found(_)) {
            conclusion = conclusion.and(try_loop(lab, round, true)?);
        }
    }
    Ok(conclusion)
}

/// `is_plain` says that it has only symbols that have passed, so that a wrong answer counts too.
fn try_loop(
    lab: &mut Lab<'_, Grid>,
    (rows, cell): (&str, (usize, usize)),
    is_plain: bool,
) -> Concluded<Grid> {
    let sketch = Sketch::of(rows).square();
    let failing = lab.ask_alone(&sketch.program())?;
    let overflows = failing.response.crash.as_ref().is_some_and(|crash| crash.is_stack_overflow());
    let finding = match failing.outcome {
        Outcome::Right => return Ok(Conclusion::Passed),
        Outcome::Stopped => endless(&failing.cases[0]),
        Outcome::Crashed if overflows && is_plain => endless(&failing.cases[0]),
        Outcome::Wrong if is_plain && failing.answer() == Some(&true) => {
            Finding::new(Kind::Loop, message!("finding-loop"), message!("finding-loop-advice"))
        }
        _ => return Ok(Conclusion::Unsure),
    };
    lab.confirm(failing, &sketch.with(cell, '@').program(), finding)
}

fn endless(program: &Program) -> Finding {
    let states = reached(program).len();
    let headline = message!("finding-endless", states);
    Finding::new(Kind::NoVisitedSet, headline, message!("finding-endless-advice"))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::{findings, grid};

    #[test]
    fn a_loop_that_is_taken_for_a_halt_or_never_left_is_told_from_a_wrong_branch() {
        grid(&[LoopIsYes]).is_told("loop", "finding-loop-advice");
        let report = grid(&[NoVisitedSet]).is_told("no-visited-set", "finding-endless-advice");
        assert_eq!(findings(&report), ["no-visited-set"]);
        grid(&[BarSwapped]).is_not_told("loop");
    }
}
