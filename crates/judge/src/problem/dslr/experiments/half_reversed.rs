//! A search from both ends joins its two halves with one of them in reverse order.

use statewalk_dslr::{Command, Pair};
use statewalk_words::message;

use super::{ASSEMBLY, length};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Seen};
use crate::problem::dslr::{Dslr, beginning, pair};
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Dslr> =
    Experiment::new(run, &[Kind::Garbled]).requiring(&[ASSEMBLY]).suggested_by(|it| length(it) > 2);

/// Starts of routes that are long enough for each half to have an order.
const STARTS: [u16; 8] = [1_234, 2_718, 3_141, 4_669, 5_772, 6_931, 7_389, 8_314];
const LENGTH: usize = 7;
/// So many wrong answers are not all mended by chance.
const ENOUGH: usize = 3;

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let pairs = STARTS.map(|start| beginning(pair(start, 9_973), LENGTH));
    lab.screen(&pairs)?;
    let mut mended = Vec::new();
    for pair in pairs {
        if lab.passes(&pair)? {
            continue;
        }
        let seen = lab.ask_alone(&pair)?;
        let Some(route) = with_one_end_turned(&seen) else { return Ok(Conclusion::Unsure) };
        mended.push((seen, route));
        if let [(first, route), ..] = &mended[..]
            && mended.len() == ENOUGH
        {
            let route = String::from_iter(route.iter().map(|command| command.to_char()));
            let headline = message!("finding-half-reversed", route);
            let advice = message!("finding-half-reversed-advice");
            let passing = lab.control()?.map(|control| control.observation(&Dslr));
            let finding = Finding::new(Kind::Garbled, headline, advice);
            return Ok(Conclusion::found(finding.shown_by(first.observation(&Dslr), passing)));
        }
    }
    Ok(Conclusion::passed_if(mended.is_empty()))
}

/// The shortest route that its answer becomes when its beginning or its end is reversed.
fn with_one_end_turned(seen: &Seen<Dslr>) -> Option<Vec<Command>> {
    let (from, to): Pair = seen.cases[0];
    let answer = seen.answer().filter(|answer| answer.len() == length(&(from, to)))?;
    let ends = (1..answer.len()).flat_map(|split| [0..split, split..answer.len()]);
    let turned = ends.map(|end| {
        let mut route = answer.to_vec();
        route[end].reverse();
        route
    });
    turned.into_iter().find(|route| from.replay(route) == to).filter(|_| !seen.marks[0])
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_reversed_half_is_told_from_a_wrong_step_back() {
        let report = dslr(&[TailReversed]).is_told("garbled", "finding-half-reversed-advice");
        assert_eq!(report.findings().len(), 1);
        dslr(&[HalfMissing]).is_not_told("garbled");
    }
}
