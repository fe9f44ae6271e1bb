//! Its answers are right, once they are picked out of what it prints.

use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome, Seen, Workarounds};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::Step;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    // One that cannot get at its input has no answer, though it may print `No such file`.
    Experiment::new(run, &[Kind::Output])
        .requiring(&[])
        .skipped(Skipped::After(&[Kind::OwnFile, Kind::OtherFormat, Kind::CaseCount]))
        .ruling_out(|| message!("ruled-out-layout"))
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, control) = (lab.problem(), lab.control()?);
    let Some(failing) = badly_laid_out(lab)? else {
        let is_malformed = |seen: Seen<P>| {
            seen.outcome == Outcome::Wrong
                && problem.mark(&seen.cases, &seen.response.stdout).is_malformed()
        };
        return Ok(Conclusion::passed_if(
            control.is_some() && !lab.counterexample().is_some_and(is_malformed),
        ));
    };
    let marking = problem.mark(&failing.cases, &failing.response.stdout);
    let Some(fault) = marking.fault().cloned() else { return Ok(Conclusion::Unsure) };
    let advice = message!("finding-output-advice", fault);
    lab.workarounds.is_loose = true;
    let finding = Finding::new(Kind::Output, message!("finding-output"), advice);
    let passing = control.map(|control| control.observation(problem));
    Ok(Conclusion::found(finding.shown_by(failing.observation(problem), passing)))
}

/// A run that is wrong as it is printed, and right as it is meant.
fn badly_laid_out<P: Problem>(lab: &mut Lab<'_, P>) -> Step<Option<Seen<P>>, P> {
    let (problem, simplest) = (lab.problem(), &lab.samples().simplest);
    let mut runs = vec![lab.ask(&simplest[..1])?];
    if runs[0].outcome != Outcome::Stopped {
        runs.push(lab.ask(if problem.has_count() { simplest } else { &simplest[1..2] })?);
    }
    runs.extend(lab.counterexample());

    let squeezed = |text: &str| String::from_iter(text.split_whitespace());
    let strict = lab.workarounds;
    lab.workarounds = Workarounds { is_loose: true, ..strict };
    let is_meant_well = |seen: &Seen<P>| {
        let printed = String::from_utf8_lossy(&seen.response.stdout);
        // Lines that are all answers may as well be several guesses.
        let is_all_answers = seen.answer().is_some()
            && printed
                .lines()
                .zip(1..)
                .all(|(line, n)| !line.is_empty() && problem.read_answer(line, n).is_ok());
        squeezed(&printed) == squeezed(&problem.output(&seen.cases))
            || !is_all_answers && lab.read(&seen.cases, seen.response.clone()).is_right()
    };
    let found = runs.into_iter().find(|seen| seen.outcome == Outcome::Wrong && is_meant_well(seen));
    lab.workarounds = strict;
    Ok(found)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn right_answers_in_another_layout_are_told_from_wrong_ones() {
        for bug in [LowerCase, Booleans] {
            grid(&[bug]).is_told("output", "finding-output-advice");
        }
        grid(&[NoWrap]).is_not_told("output");
    }
}
