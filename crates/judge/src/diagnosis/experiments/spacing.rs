//! Cases pass as they are, and fail once their lines end in spaces, as some in the contest's data do.

use statewalk_words::message;

use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Change, Lab, Prerequisite};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::{Finding, Observation};

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::Spacing])
        .requiring(&[Prerequisite::Repeating])
        .also_without_failure()
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, contest) = (lab.problem(), lab.session.conditions.contest);
    if !contest.trailing_spaces {
        return Ok(Conclusion::Unsure);
    }
    let [first, _, third] = &lab.samples().simplest;
    let mut cases = vec![third.clone()];
    cases.extend(problem.has_count().then(|| first.clone()));
    let clean = lab.ask(&cases)?;
    if !clean.is_right() {
        return Ok(Conclusion::Unsure);
    }

    // The real data has them only after a row, never after a count or a size.
    let passing = clean.observation(problem);
    let is_row = |line: &str| !line.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ');
    let spaced = |line: &str| format!("{line}{}\n", if is_row(line) { "    " } else { "" });
    let input = passing.input.lines().map(spaced).collect::<String>() + lab.workarounds.suffix;
    let seen = lab.ask_otherwise(&cases, Change { input: Some(&input), ..Change::default() })?;
    if !seen.is_failure() {
        return Ok(Conclusion::passed_if(seen.is_right()));
    }
    let failing = seen.observation(problem);
    let outcome = message!("seen-with-spaces", outcome = failing.outcome);
    let headline = message!("finding-spacing", contest = contest.title);
    let finding = Finding::new(Kind::Spacing, headline, message!("finding-spacing-advice"));
    let failing = Observation { input, outcome, ..failing };
    Ok(Conclusion::found(finding.warning_if(true).shown_by(failing, Some(passing))))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn only_a_program_that_trips_on_spaces_is_warned() {
        grid(&[NoSpaces]).is_told("spacing", "finding-spacing-advice");
        grid(&[TopLost]).is_not_told("spacing");
    }
}
