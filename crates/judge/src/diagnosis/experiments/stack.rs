//! It would overflow the contest's stack: a case passes on a large one, and crashes on that.

use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Change, Lab, Outcome, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::subject::End;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::Recursion])
        .skipped(Skipped::After(&[Kind::Recursion]))
        .also_without_failure()
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, conditions) = (lab.problem(), lab.session.conditions);
    let (stack, contest) = (conditions.contest.stack, conditions.contest.title);
    let Some(usual) = conditions.stack().filter(|&usual| usual > stack) else {
        return Ok(Conclusion::Unsure);
    };
    for cases in lab.samples().deepest.chunks(1) {
        let small = lab.ask_otherwise(cases, Change { stack: Some(stack), ..Change::default() })?;
        let overflows = match &small.response.crash {
            Some(crash) => crash.is_stack_overflow(),
            None => matches!(small.response.ending, End::Signal(_) | End::Fault(_)),
        };
        if !overflows {
            continue;
        }
        let large = lab.ask(cases)?;
        if !matches!(large.outcome, Outcome::Right | Outcome::Wrong) {
            continue;
        }

        let on_stack = |seen: &Seen<P>, bytes: u64| {
            seen.observation(problem)
                .reworded(|outcome| message!("seen-with-stack", mib = bytes >> 20, outcome))
        };
        let failing = on_stack(&small, stack);
        let passing = large.is_right().then(|| on_stack(&large, usual));
        let headline = message!("finding-contest-stack", contest, mib = stack >> 20);
        let finding = Finding::new(Kind::Recursion, headline, message!("finding-recursion-advice"));
        let line = small.response.crash.and_then(|crash| crash.line);
        return Ok(Conclusion::found(finding.at(line).warning_if(true).shown_by(failing, passing)));
    }
    Ok(Conclusion::Unsure)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn only_a_program_that_needs_a_large_stack_is_warned() {
        grid(&[Recursive]).is_told("recursion", "finding-recursion-advice");
        grid(&[TopLost]).is_not_told("recursion");
    }
}
