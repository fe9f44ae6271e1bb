//! Putting what the stages found into a report.

use statewalk_formats::Output;
use statewalk_words::message;

use crate::diagnosis::agenda::Results;
use crate::diagnosis::lab::Lab;
use crate::problem::Problem;
use crate::run::failure::Failure;
use crate::shrink::Shrunk;
use crate::subject::End;
use crate::{Counterexample, Report};

impl Report {
    pub(crate) fn add_failure<P: Problem>(&mut self, lab: &Lab<'_, P>, shrunk: &Shrunk<P::Case>) {
        let Shrunk { failure, deterministic } = shrunk;
        let reason = failure.reason.clone();
        self.reason =
            Some(if *deterministic { reason } else { message!("reason-by-chance", reason) });
        self.stderr.clone_from(&failure.response.stderr);
        if let End::Fault(fault) = failure.response.ending
            && fault.is_stack_overflow()
            && self.conditions.language.is_none()
        {
            self.advice.push(message!("advice-own-stack"));
        }
        self.counterexample = Some(counterexample(lab, failure, *deterministic));
    }

    pub(crate) fn add_results(&mut self, Results { findings, ruled_out, unfinished }: Results) {
        (self.findings, self.ruled_out, self.unfinished) = (findings, ruled_out, unfinished);
    }
}

fn counterexample<P: Problem>(
    lab: &Lab<'_, P>,
    failure: &Failure<P::Case>,
    deterministic: bool,
) -> Counterexample {
    let (problem, output) = (lab.problem(), Output::decode(&failure.response.stdout));
    let culprit = failure.culprit.or((failure.cases.len() == 1).then_some(0));
    let answer = failure.culprit.and_then(|index| {
        let line = output.lines().nth(index).filter(|line| !line.is_empty())?;
        problem.read_answer(line, index + 1).ok()
    });
    Counterexample {
        input: problem.input(&failure.cases),
        expected: problem.output(&failure.cases),
        got: output.as_str().to_owned(),
        case: culprit.map(|index| problem.publish(failure.cases[index].clone(), answer)),
        deterministic,
        crashed: failure.response.crash.is_some(),
        observation: lab.read(&failure.cases, failure.response.clone()).observation(problem),
    }
}
