//! It reads another layout: two cases fail in the contest's, and pass with the count added or left off.

use statewalk_formats::quoted;
use statewalk_words::message;

use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Change, Lab, Prerequisite};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::subject::End;
use crate::{Finding, Observation};

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::OtherFormat, Kind::CaseCount]).requiring(&[])
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, samples) = (lab.problem(), lab.samples());
    let is_readable = |lab: &mut Lab<'_, P>, case| {
        lab.ask_alone(case).map(|seen| answers_rightly(problem, case, &seen.response.stdout))
    };
    let [first, second, _] = &samples.simplest;
    if is_readable(lab, first)?
        && (lab.has_passed(Prerequisite::Answering) || is_readable(lab, second)?)
    {
        return Ok(Conclusion::Passed);
    }

    // The two have different answers, so no constant output passes.
    let mut passing = None;
    for case in [second, first] {
        let count = if problem.has_count() { "" } else { "1\n" };
        let (input, cases) = (count.to_owned() + &problem.case_text(case), [case.clone()]);
        let change = Change { input: Some(&input), ..Change::default() };
        let response = lab.ask_otherwise(&cases, change)?.response;
        if response.ending != End::Success || !answers_rightly(problem, case, &response.stdout) {
            return Ok(Conclusion::Unsure);
        }
        let got = quoted(String::from_utf8_lossy(&response.stdout).trim());
        let outcome = message!("seen-right", got);
        passing = Some(Observation { excerpt: input.clone(), input, outcome });
    }

    let failing = lab.ask_alone(first)?.observation(problem);
    let failing = Observation { excerpt: failing.input.clone(), ..failing };
    let finding = match samples.other_form.map(|form| form.to_string()) {
        Some(form) => {
            let advice = match problem.has_count() {
                true => message!("finding-other-format-needs-count"),
                false => message!("finding-other-format-has-no-count"),
            };
            Finding::new(Kind::OtherFormat, message!("finding-other-format", form = &*form), advice)
                .about(form)
        }
        None => Finding::new(
            Kind::CaseCount,
            message!("finding-no-count"),
            message!("finding-no-count-advice"),
        ),
    };
    Ok(Conclusion::found(finding.shown_by(failing, passing)))
}

fn answers_rightly<P: Problem>(problem: &P, case: &P::Case, output: &[u8]) -> bool {
    let answers = problem.answers_among(&String::from_utf8_lossy(output));
    answers.first().is_some_and(|answer| problem.is_right(case, answer))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::{aoj, dslr, grid};

    #[test]
    fn each_other_layout_is_told_from_a_program_that_reads_none() {
        grid(&[NoCount]).is_told("other-format:aoj", "finding-other-format-needs-count");
        aoj(&[WantsCount]).is_told("other-format:swea", "finding-other-format-has-no-count");
        dslr(&[NoCount]).is_told("case-count", "finding-no-count-advice");
        grid(&[Silent]).is_not_told("other-format");
    }
}
