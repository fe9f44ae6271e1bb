//! The nearest input that passes. This needs no knowledge of the bug, so it closes every report that
//! has no cause, or only the place of a crash.

use statewalk_words::{Message, message};

use crate::Finding;
use crate::diagnosis::Diagnosable;
use crate::diagnosis::experiment::settled;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Contrast, Lab, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::{Step, Stop};

pub(super) const fn experiment<P: Diagnosable>() -> Experiment<P> {
    Experiment::new(run, &[Kind::Contrast, Kind::NoPassingInput])
        .requiring(&[])
        .skipped(Skipped::AfterAnyBut(&[Kind::Crash]))
}

/// A contrast whose `headline` says how its two inputs differ.
pub(crate) fn finding(headline: Message) -> Finding {
    Finding::new(Kind::Contrast, headline, message!("finding-contrast-next"))
}

fn run<P: Diagnosable>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, Some(example)) = (lab.problem(), lab.counterexample()) else {
        return Ok(Conclusion::Unsure);
    };
    let near = match lab.lone_counterexample() {
        Some(lone) => P::nearest_passing(lab, lone),
        None => with_a_case_less(lab, &example),
    };
    let near = settled::<P>(near).map_err(Stop::Error)?;
    if let Conclusion::Found(_) = near {
        return Ok(near);
    }

    if let Some(passing) = any_passing(lab)? {
        let contrast = Contrast { failing: example, passing };
        return Ok(contrast.shows(problem, finding(message!("finding-contrast-far"))));
    }
    let (headline, advice) =
        (message!("finding-nothing-passes"), message!("finding-nothing-passes-next"));
    let finding = Finding::new(Kind::NoPassingInput, headline, advice);
    let simplest = lab.ask(&lab.samples().simplest[..1])?;
    Ok(Conclusion::found(finding.shown_by(simplest.observation(problem), None)))
}

fn with_a_case_less<P: Problem>(lab: &mut Lab<'_, P>, example: &Seen<P>) -> Concluded<P> {
    let (cases, problem) = (&example.cases, lab.problem());
    for fewer in [&cases[1..], &cases[..cases.len() - 1]] {
        let passing = lab.ask(fewer)?;
        if passing.is_right() {
            let finding = finding(message!("finding-contrast-cases", count = cases.len()));
            let (failing, passing) = (example.observation(problem), passing.observation(problem));
            return Ok(Conclusion::found(finding.shown_by(failing, Some(passing))));
        }
    }
    Ok(Conclusion::Unsure)
}

/// Any case that passes alone: in an experiment, or before, while it was being tested.
fn any_passing<P: Problem>(lab: &mut Lab<'_, P>) -> Step<Option<Seen<P>>, P> {
    if let Some(seen) = lab.any_passing_run() {
        return Ok(Some(seen));
    }
    let right = lab.session.history().into_iter().find(|(case, answer)| {
        answer.as_ref().is_some_and(|answer| lab.problem().is_right(case, answer))
    });
    lab.first_passing(&Vec::from_iter(right.map(|(case, _)| case)))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn it_is_said_when_nothing_passes_and_only_then() {
        for bug in [Silent, NeverEnds] {
            dslr(&[bug]).is_told("no-passing-input", "finding-nothing-passes-next");
        }
        dslr(&[SmallTargetsOnly]).is_not_told("no-passing-input");
    }

    #[test]
    fn a_cause_needs_no_contrast_but_a_crash_gets_one() {
        dslr(&[Backwards]).is_not_told("contrast");
        dslr(&[Throws]).is_told("contrast", "finding-contrast-target-next");
    }
}
