//! Its answers are right, and then it exits with another code than 0.

use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Prerequisite, Workarounds};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::subject::End;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::ExitCode]).requiring(&[])
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    if lab.has_passed(Prerequisite::Answering) {
        return Ok(Conclusion::Passed);
    }
    let [simplest, ..] = &lab.samples().simplest;
    let seen = lab.ask_alone(simplest)?;
    // With words on stderr, it may be a crash in a form that is not recognised.
    let (End::Code(code), true) = (&seen.response.ending, seen.response.stderr.is_empty()) else {
        return Ok(Conclusion::Unsure);
    };
    if lab.try_workarounds(Workarounds { has_exit_code: true, ..lab.workarounds })?.is_none() {
        return Ok(Conclusion::Unsure);
    }
    let headline = message!("finding-exit-code", code = *code);
    let finding = Finding::new(Kind::ExitCode, headline, message!("finding-exit-code-advice"));
    Ok(Conclusion::found(finding.shown_by(seen.observation(lab.problem()), None)))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_code_after_right_answers_is_told_from_one_in_place_of_them() {
        dslr(&[ExitCode]).is_told("exit-code", "finding-exit-code-advice");
        dslr(&[ExitCode, Silent]).is_not_told("exit-code");
    }
}
