//! One large case takes several times as long as many small ones that together have more states.
//!
//! A search that does a fixed amount for each state takes about as long for both, in any language and
//! on any machine. A list in place of a visited table does not.

use std::time::Duration;

use statewalk_words::message;

use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Change, Lab, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::{Step, seconds};
use crate::{Finding, Observation};

/// No cost for each state explains a timeout on fewer states than this.
const FEW_STATES: f64 = 1_000.0;
/// Twice what a busy machine can do to a CPU time.
const FACTOR: u32 = 4;
/// Several ticks of the coarsest clock, which is Windows'.
const NOTICEABLE_TIME: Duration = Duration::from_millis(50);
const MOST_TIME: Duration = Duration::from_secs(4);

/// C++ gets through a list so quickly that one run says little. Below this time, both files are
/// lengthened until the large one takes about this long, and the best of several runs counts.
const CAREFUL_TIME: Duration = Duration::from_millis(150);
const MOST_COPIES: usize = 8;
const CAREFUL_RUNS: usize = 3;
/// Timed so, C++ shows about 4.5 for a visited list, and up to 2 for copying a route with each state.
const CAREFUL_FACTOR: u32 = 3;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    // With no visited set at all, it would only be said twice.
    Experiment::new(run, &[Kind::Superlinear])
        .skipped(Skipped::After(&[Kind::NoVisitedSet]))
        .also_without_failure()
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let (problem, samples) = (lab.problem(), lab.samples());
    let hangs_on_little =
        lab.counterexample().is_some_and(|it| lab.session.load(&it.cases).work < FEW_STATES);
    if !lab.is_slow || hangs_on_little || !problem.has_count() {
        return Ok(Conclusion::Unsure);
    }
    let small = timed(lab, &samples.many_small, 1, MOST_TIME / FACTOR)?;
    if !small.is_right() {
        return Ok(Conclusion::Unsure);
    }
    let mut largest = None;
    for case in samples.ever_larger.chunks(1) {
        let large = timed(lab, case, 1, MOST_TIME)?;
        // A run that does not end may be stuck, and not slow.
        if !large.is_right() {
            return Ok(Conclusion::Unsure);
        }
        if stands_out(&large, &small, FACTOR) {
            return Ok(Conclusion::found(finding(lab, &large, &small)));
        }
        largest = Some(large);
    }

    let is_unclear = |large: &Seen<P>| {
        small.response.time < large.response.time && large.response.time < CAREFUL_TIME
    };
    largest
        .filter(is_unclear)
        .map_or(Ok(Conclusion::Unsure), |large| time_carefully(lab, &large, &small))
}

fn time_carefully<P: Problem>(lab: &Lab<'_, P>, large: &Seen<P>, small: &Seen<P>) -> Concluded<P> {
    let copies = CAREFUL_TIME.div_duration_f64(large.response.time).ceil() as usize;
    let again =
        |seen: &Seen<P>| timed(lab, &seen.cases, copies.min(MOST_COPIES), MOST_TIME / FACTOR);
    let (mut larges, mut smalls) = (Vec::new(), Vec::new());
    // They take turns, so that a busy spell falls on both.
    for _ in 0..CAREFUL_RUNS {
        larges.push(again(large)?);
        smalls.push(again(small)?);
    }
    let best = |runs: Vec<Seen<P>>| {
        runs.into_iter().filter(Seen::is_right).min_by_key(|seen| seen.response.time)
    };
    Ok(match (best(larges), best(smalls)) {
        (Some(large), Some(small)) if stands_out(&large, &small, CAREFUL_FACTOR) => {
            Conclusion::found(finding(lab, &large, &small))
        }
        _ => Conclusion::Unsure,
    })
}

/// Runs a file that has `cases` that many times over.
fn timed<P: Problem>(
    lab: &Lab<'_, P>,
    cases: &[P::Case],
    copies: usize,
    limit: Duration,
) -> Step<Seen<P>, P> {
    let file = vec![cases; copies].concat();
    lab.ask_otherwise(&file, Change { time: Some(limit), ..Change::default() })
}

fn stands_out<P: Problem>(large: &Seen<P>, small: &Seen<P>, factor: u32) -> bool {
    large.response.time >= (small.response.time * factor).max(NOTICEABLE_TIME)
}

fn finding<P: Problem>(lab: &Lab<'_, P>, large: &Seen<P>, small: &Seen<P>) -> Finding {
    let [large_time, small_time] = [large, small].map(|seen| seconds(seen.response.time));
    let outcome = match large.cases.len() {
        1 => message!("seen-time", seconds = large_time),
        count => message!("seen-time-of-copies", count, seconds = large_time),
    };
    let failing = Observation { outcome, ..large.observation(lab.problem()) };
    let outcome = message!("seen-time-of-many", count = small.cases.len(), seconds = small_time);
    let passing = Observation { outcome, ..small.observation(lab.problem()) };

    let (headline, advice) =
        (message!("finding-superlinear"), message!("finding-superlinear-advice"));
    let is_cause = lab.shrunk.is_some();
    Finding::new(Kind::Superlinear, headline, advice)
        .warning_if(!is_cause)
        .shown_by(failing, Some(passing))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_visited_list_is_told_from_a_search_that_is_only_slow() {
        dslr(&[VisitedList]).is_told("superlinear", "finding-superlinear-advice");
        dslr(&[Slow]).is_not_told("superlinear");
    }
}
