//! An answer arrives, but passes through one value twice: that value was not marked as seen.

use statewalk_dslr::Register;
use statewalk_words::message;

use super::repeated_value;
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Seen};
use crate::problem::dslr::{Dslr, pair};
use crate::report::kind::Kind;
use crate::run::failure::Step;

pub(super) const EXPERIMENT: Experiment<Dslr> = Experiment::new(run, &[Kind::Revisit]);

/// An answer of more steps than this is not checked step by step.
const MOST_STEPS: usize = 200;

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    // 0 doubles to itself, and 1111 rotates to itself, so an unmarked start is met again at once.
    let mut pairs = vec![pair(0, 9_999), pair(0, 9_998), pair(1_111, 1_110), pair(1_111, 4_444)];
    pairs.extend(lab.counterexample().map(|example| example.cases[example.focus()]));
    lab.screen(&pairs)?;
    for pair in pairs {
        if lab.passes(&pair)? {
            continue;
        }
        let failing = lab.ask_alone(&pair)?;
        let repeated: Option<Register> = failing.answer().and_then(|it| repeated_value(pair, it));
        // A wrong command may have taken it somewhere else, so that it never saw the value twice.
        if let Some(value) = repeated
            && (value == pair.0 || knows_each_step(lab, pair.0, &failing)?)
        {
            let advice = match value == pair.0 {
                true => message!("finding-revisit-start"),
                false => message!("finding-revisit-advice"),
            };
            let finding = Finding::new(
                Kind::Revisit,
                message!("finding-revisit", value = value.value()),
                advice,
            );
            let passing = lab.control()?.map(|control| control.observation(&Dslr));
            return Ok(Conclusion::found(finding.shown_by(failing.observation(&Dslr), passing)));
        }
    }
    Ok(Conclusion::Unsure)
}

fn knows_each_step(lab: &mut Lab<'_, Dslr>, from: Register, seen: &Seen<Dslr>) -> Step<bool, Dslr> {
    let values: Vec<_> = from.trace(seen.answer().into_iter().flatten()).collect();
    let steps = values.windows(2).map(|step| (step[0], step[1])).filter(|(from, to)| from != to);
    let steps = Vec::from_iter(steps.take(MOST_STEPS + 1));
    Ok(steps.len() <= MOST_STEPS && lab.all_pass(&steps)?)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_value_that_is_passed_twice_is_told_from_a_mere_detour() {
        dslr(&[StartUnmarked]).is_told("revisit", "finding-revisit-start");
        dslr(&[Dawdles]).is_told("revisit", "finding-revisit-advice");
        dslr(&[Stack]).is_not_told("revisit");
    }
}
