//! A case is wrong at one position, and right one place earlier, after either of two kinds of filler.

use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Prerequisite};
use crate::problem::Problem;
use crate::report::kind::Kind;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::CaseNumber]).requiring(&[Prerequisite::Repeating])
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let problem = lab.problem();
    // The second place is wrong whenever state is left over, so it shows nothing here.
    let Some(example) = lab.counterexample().filter(|it| it.is_failure() && it.focus() >= 2) else {
        return Ok(Conclusion::Unsure);
    };
    let (index, case) = (example.focus(), &example.cases[example.focus()]);
    let [first, second, _] = &lab.samples().simplest;

    let mut evidence = None;
    for filler in [second, first] {
        let at = |index| [vec![filler.clone(); index], vec![case.clone()]].concat();
        let (there, earlier) = (lab.ask(&at(index))?, lab.ask(&at(index - 1))?);
        if !there.is_failure() || there.marks[index] || !earlier.marks[index - 1] {
            return Ok(Conclusion::Unsure);
        }
        evidence = Some((
            there.observation_of(problem, index),
            earlier.observation_of(problem, index - 1),
        ));
    }
    let headline = message!("finding-case-number", case = index + 1);
    let finding = Finding::new(
        Kind::CaseNumber,
        headline,
        message!("finding-case-number-advice", case = index + 1),
    );
    let shown = evidence.map(|(there, earlier)| finding.shown_by(there, Some(earlier)));
    Ok(shown.map_or(Conclusion::Unsure, Conclusion::found))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_position_is_told_from_state_that_is_left_over() {
        let report = grid(&[Case40]).is_told("case-number", "finding-case-number-advice");
        assert!(report.findings()[0].headline().english().contains("40"));
        grid(&[Sticky]).is_not_told("case-number");
    }
}
