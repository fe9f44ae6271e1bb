//! A case is right alone, and wrong after others that are answered correctly.

use statewalk_words::message;

use super::crash;
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Contrast, Lab, Prerequisite, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::Step;

/// These faults make later cases wrong without anything being left over.
const RIVALS: &[Kind] = &[Kind::CaseCount, Kind::CaseNumber];

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::LeftOverState])
        .skipped(Skipped::After(RIVALS))
        .ruling_out(|| message!("ruled-out-left-over"))
}

/// Whether cases can be screened many to a run. A wrong count does not prevent that, once it is
/// made up for, so this is asked even where the experiment above is skipped.
pub(super) const fn sequence<P: Problem>() -> Experiment<P> {
    let run = |lab: &mut Lab<'_, P>| {
        let two = &lab.samples().sequels[0];
        Ok(Conclusion::passed_if(lab.problem().has_count() && lab.ask(two)?.is_right()))
    };
    Experiment::new(run, &[])
        .skipped(Skipped::After(&[Kind::LeftOverState]))
        .establishing(&[Prerequisite::Sequence])
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, sequels) = (lab.problem(), &lab.samples().sequels);
    if !problem.has_count() {
        return Ok(Conclusion::Unsure);
    }
    // The samples leave nothing to chance, but the counterexample may.
    let example = lab.counterexample().filter(|example| example.cases.len() > 1);
    let is_suggested = example.is_some();
    let mut contrast = match example {
        Some(example) if lab.has_passed(Prerequisite::Repeating) => spoiled(lab, example)?,
        _ => None,
    };
    let all_pass = contrast.is_none() && lab.ask(sequels.as_flattened())?.is_right();
    for two in sequels {
        if contrast.is_none()
            && !all_pass
            && let seen = lab.ask(two)?
            && seen.is_failure()
        {
            contrast = spoiled(lab, seen)?;
        }
    }
    let Some(contrast) = contrast else {
        return Ok(Conclusion::passed_if(all_pass && !is_suggested));
    };
    // What lies beyond an array changes with the cases before, though nothing needs resetting.
    if crash::is_undefined(lab, &contrast.failing.cases)? {
        return Ok(Conclusion::Unsure);
    }
    let headline = message!("finding-left-over", count = contrast.failing.cases.len() - 1);
    let advice = message!("finding-left-over-advice");
    Ok(contrast.shows(problem, Finding::new(Kind::LeftOverState, headline, advice)))
}

/// `failing` beside its last case alone, if that passes, and so do the cases before it together.
fn spoiled<P: Problem>(lab: &mut Lab<'_, P>, failing: Seen<P>) -> Step<Option<Contrast<P>>, P> {
    let Some((last, before)) = failing.cases.split_last() else { return Ok(None) };
    // Answers that cannot be picked out of a jumbled output are not known to be wrong.
    let is_unread = lab.workarounds.is_loose && !failing.is_aligned;
    if failing.is_right() || is_unread || !lab.ask(before)?.is_right() {
        return Ok(None);
    }
    let last = last.clone();
    lab.contrast(failing, &last)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn state_that_is_left_over_is_found_even_beside_chance_but_chance_alone_is_not() {
        grid(&[Sticky]).is_told("left-over-state", "finding-left-over-advice");
        grid(&[StaleMemory, Dice]).is_told("left-over-state", "finding-left-over-advice");
        grid(&[Dice]).is_not_told("left-over-state");
    }
}
