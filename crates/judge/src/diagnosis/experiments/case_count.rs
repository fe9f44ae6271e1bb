//! It answers another number of cases than the file has, though the answers themselves are right.

use statewalk_formats::Output;
use statewalk_words::message;

use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome, Prerequisite, Seen, Workarounds};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::{Finding, Observation};

/// SWEA's templates loop ten times, and its data for the grid has 69 cases.
const USUAL_COUNTS: [usize; 2] = [10, 69];
const LARGEST_COUNT: usize = 200;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::CaseCount]).requiring(&[]).skipped(Skipped::After(&[
        Kind::OwnFile,
        Kind::OtherFormat,
        Kind::CaseCount,
    ]))
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let problem = lab.problem();
    if !problem.has_count() {
        return Ok(Conclusion::Unsure);
    }
    let simplest = &lab.samples().simplest;
    let (one, three) = (lab.ask(&simplest[..1])?, lab.ask(simplest)?);
    let counts = [&one, &three].map(|seen| answers_given(problem, seen));
    let counted = |seen: &Seen<P>, given: usize| Observation {
        outcome: message!("seen-count", given, count = seen.cases.len()),
        ..seen.observation(problem)
    };

    let (headline, failing, passing) = match counts {
        [Some(1), Some(1)] if one.is_right() && three.outcome == Outcome::Wrong => {
            (message!("finding-first-case-only"), counted(&three, 1), Some(one))
        }
        [Some(0), Some(2)] if three.outcome == Outcome::Wrong => {
            lab.try_workarounds(Workarounds { left_out: 1, ..lab.workarounds })?;
            (message!("finding-one-case-short"), counted(&three, 2), None)
        }
        [Some(2), Some(4)] => (message!("finding-one-case-over"), counted(&three, 4), None),
        [Some(given @ 1..), Some(_)] if !lab.has_passed(Prerequisite::Answering) => {
            // Reading past the end makes some languages crash, before they show how far they meant to go.
            let guesses = if given > 1 { &[given][..] } else { &USUAL_COUNTS };
            let mut filled = None;
            for &count in guesses.iter().filter(|&&count| count <= LARGEST_COUNT) {
                let workarounds = Workarounds { fixed_count: Some(count), ..lab.workarounds };
                if let Some(control) = lab.try_workarounds(workarounds)? {
                    filled = Some((count, control));
                    break;
                }
            }
            let Some((count, control)) = filled else { return Ok(Conclusion::Unsure) };
            let failing = if given > 1 { counted(&one, given) } else { one.observation(problem) };
            (message!("finding-fixed-count", count), failing, Some(control))
        }
        _ => return Ok(Conclusion::passed_if(counts == [Some(1), Some(3)])),
    };
    let finding = Finding::new(Kind::CaseCount, headline, message!("finding-case-count-advice"));
    Ok(Conclusion::found(finding.shown_by(failing, passing.map(|seen| seen.observation(problem)))))
}

/// How many lines it printed, if each is an answer and the first is right.
fn answers_given<P: Problem>(problem: &P, seen: &Seen<P>) -> Option<usize> {
    // An empty line may be an answer too, so those at the end count.
    let output = Output::decode(&seen.response.stdout);
    let lines: Vec<_> = output.as_str().lines().map(str::trim_end).collect();
    let is_answer =
        |(line, number): (&&str, _)| !line.is_empty() && problem.read_answer(line, number).is_ok();
    let is_sound = lines.iter().zip(1..).all(is_answer) && (lines.is_empty() || seen.marks[0]);
    (is_sound && seen.outcome != Outcome::Stopped).then_some(lines.len())
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn each_wrong_number_of_answers_is_found_and_wrong_answers_are_not() {
        for bug in [FirstOnly, TenCases, OneShort, OneOver] {
            grid(&[bug]).is_told("case-count", "finding-case-count-advice");
        }
        grid(&[Sticky]).is_not_told("case-count");
    }
}
