//! It knows every step of the shortest route, and yet answers with a longer one, or with none.

use statewalk_dslr::shortest;
use statewalk_words::message;

use super::{ASSEMBLY, repeated_value};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome, Prerequisite, Seen};
use crate::problem::dslr::{Dslr, beginning, farthest, pair};
use crate::report::kind::Kind;
use crate::run::failure::Step;

pub(super) const EXPERIMENT: Experiment<Dslr> =
    Experiment::new(run, &[Kind::NotShortest, Kind::GivesUp])
        .requiring(&[])
        .skipped(Skipped::After(&[Kind::Move, Kind::Skipped, Kind::BackwardSearch, Kind::Garbled]));

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let example = lab.lone_counterexample().filter(|it| it.outcome == Outcome::Wrong);
    let Some(example) = example else { return Ok(Conclusion::Unsure) };
    let (from, to) = example.cases[0];
    let route = shortest(from, to);
    let values: Vec<_> = from.trace(route).collect();
    let arrives = is_detour(&example);
    // A route that passes a value twice has a finding of its own.
    let goes_round = example.answer().is_some_and(|it| repeated_value((from, to), it).is_some());

    let finding = if arrives && is_depth_first(lab)? {
        Finding::new(
            Kind::NotShortest,
            message!("finding-depth-first"),
            message!("finding-depth-first-advice"),
        )
    } else if route.len() > 1 && !goes_round && lab.has_passed(Prerequisite::Answering) {
        let steps: Vec<_> = values.windows(2).map(|step| (step[0], step[1])).collect();
        if !lab.all_pass(&steps)? {
            return Ok(Conclusion::Unsure);
        }
        let is_silent = example.answer().is_none_or(|answer| answer.is_empty());
        if arrives {
            Finding::new(
                Kind::NotShortest,
                message!("finding-detour"),
                message!("finding-detour-advice"),
            )
        } else if is_silent && lab.has_passed(ASSEMBLY) && gives_up(lab, route.len())? {
            let headline = message!("finding-long-route", length = route.len());
            Finding::new(Kind::GivesUp, headline, message!("finding-long-route-advice"))
        } else {
            return Ok(Conclusion::Unsure);
        }
    } else {
        return Ok(Conclusion::Unsure);
    };

    let shorter = (from, values[values.len() - 2]);
    let control = if route.len() > 1 { Some(lab.ask_alone(&shorter)?) } else { lab.control()? };
    let passing = control.filter(|it| it.is_right()).map(|it| it.observation(&Dslr));
    Ok(Conclusion::found(finding.shown_by(example.observation(&Dslr), passing)))
}

/// Whether its answer to one pair arrives, but is not a shortest one.
fn is_detour(seen: &Seen<Dslr>) -> bool {
    let (from, to) = seen.cases[0];
    !seen.marks[0] && seen.answer().is_some_and(|answer| from.replay(answer) == to)
}

/// Whether several pairs that one plain command joins get a long way round that does arrive.
fn is_depth_first(lab: &mut Lab<'_, Dslr>) -> Step<bool, Dslr> {
    let mut detours = 0;
    for (from, to) in [2_468, 1_233, 2_341, 4_123].map(|to| pair(1_234, to)) {
        if !lab.passes(&(from, to))? {
            let seen = lab.ask_alone(&(from, to))?;
            detours += usize::from(is_detour(&seen));
        }
    }
    Ok(detours >= 2)
}

/// Whether other routes of at least `length` commands fail too.
fn gives_up(lab: &mut Lab<'_, Dslr>, length: usize) -> Step<bool, Dslr> {
    for far in farthest() {
        if lab.ask_alone(&beginning(far, length + 1))?.outcome != Outcome::Wrong {
            return Ok(false);
        }
    }
    Ok(true)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_long_way_round_and_a_cap_are_told_from_a_wrong_command() {
        dslr(&[GoesDeep]).is_told("not-shortest", "finding-depth-first-advice");
        dslr(&[Stack]).is_told("not-shortest", "finding-detour-advice");
        dslr(&[Overwrites]).is_told("not-shortest", "finding-detour-advice");
        dslr(&[DepthCap]).is_told("gives-up", "finding-long-route-advice");
        dslr(&[Unpadded]).is_not_told("not-shortest");
    }
}
