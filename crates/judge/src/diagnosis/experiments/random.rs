//! The same case gets different answers: from run to run, or with no pattern within one file.
//!
//! An unseeded `rand()` repeats itself on every run, so only the second test catches it. State that
//! one case leaves to the next shows there too, but as answers that settle down or go round.

use statewalk_words::message;

use super::crash;
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Outcome, Prerequisite};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::Step;

const RERUNS: usize = 10;
const COPIES: usize = 48;
const LONGEST_PERIOD: usize = 16;
/// Fewer changes between right and wrong than this could be a case number that is hard-coded.
const FEWEST_CHANGES: usize = 5;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::Random]).establishing(&[Prerequisite::Repeating])
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, Some(example)) = (lab.problem(), lab.counterexample()) else {
        return Ok(Conclusion::Unsure);
    };
    let found = |failing, passing| {
        let finding = Finding::new(
            Kind::Random,
            message!("finding-random"),
            message!("finding-random-advice"),
        );
        Ok(Conclusion::found(finding.shown_by(failing, Some(passing))))
    };

    let has_varied = example.is_failure() && lab.shrunk.is_some_and(|shrunk| !shrunk.deterministic);
    if has_varied {
        // What lies beyond an array changes from run to run, though nothing is drawn at random.
        if crash::is_undefined(lab, &example.cases)? {
            return Ok(Conclusion::Unsure);
        }
        for _ in 0..RERUNS {
            let again = lab.ask_again(&example.cases)?;
            if again.is_right() {
                return found(
                    example.observation(problem),
                    again.observation_of(problem, example.focus()),
                );
            }
        }
    }
    if problem.has_count() && lab.workarounds.fixed_count.is_none() {
        let mut suspects = borderline(lab)?;
        // A case that fails only after others may inherit their queue, which looks like chance too.
        if example.is_failure() && example.cases.len() == 1 {
            suspects.push(example.cases[0].clone());
        }
        for case in suspects {
            let copies = lab.ask(&vec![case; COPIES])?;
            if copies.outcome == Outcome::Wrong
                && is_erratic(&copies.marks)
                && let Some(right) = copies.marks.iter().position(|&right| right)
            {
                if crash::is_undefined(lab, &copies.cases[..1])? {
                    return Ok(Conclusion::Unsure);
                }
                return found(copies.observation(problem), copies.observation_of(problem, right));
            }
        }
    }
    Ok(Conclusion::passed_if(!has_varied))
}

/// The chancy cases around the first that it gets wrong, where its odds should be about even.
fn borderline<P: Problem>(lab: &mut Lab<'_, P>) -> Step<Vec<P::Case>, P> {
    let chancy = &lab.samples().chancy;
    if chancy.is_empty() {
        return Ok(Vec::new());
    }
    let seen = lab.ask(chancy)?;
    let mut cases = chancy[..1].to_vec();
    if seen.outcome == Outcome::Wrong {
        cases.extend_from_slice(&chancy[seen.focus().saturating_sub(1)..=seen.focus()]);
    }
    cases.dedup();
    Ok(cases)
}

fn is_erratic(marks: &[bool]) -> bool {
    let changes = marks.windows(2).filter(|two| two[0] != two[1]).count();
    let settled = &marks[LONGEST_PERIOD..];
    let repeats = |period| settled.iter().zip(&settled[period..]).all(|(a, b)| a == b);
    changes >= FEWEST_CHANGES && !(1..=LONGEST_PERIOD).any(repeats)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn chance_is_told_from_a_way_that_is_always_missed() {
        grid(&[Dice]).is_told("random", "finding-random-advice");
        grid(&[NeverBack]).is_not_told("random");
    }
}
