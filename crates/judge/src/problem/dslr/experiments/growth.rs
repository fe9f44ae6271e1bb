//! Time or memory multiplies with each further command, far past what 10,000 values can explain.

use std::time::Duration;

use statewalk_dslr::Route;
use statewalk_words::message;

use super::length;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Change, Lab, Outcome, Seen};
use crate::problem::dslr::{Dslr, beginning, farthest};
use crate::report::kind::Kind;
use crate::run::failure::{Step, seconds};
use crate::subject::End;
use crate::{Finding, Observation};

pub(super) const EXPERIMENT: Experiment<Dslr> = Experiment::new(run, &[Kind::NoVisitedSet])
    // A wrong command may make values without end, such as fractions, though each is marked.
    .skipped(Skipped::After(&[Kind::Move]))
    .expecting_timeouts()
    .suggested_by(|pair| length(pair) > 6);

/// A search with a visited set holds 10,000 short strings at most, and even Java needs less than this.
const TOO_MUCH_MEMORY: u64 = 96 << 20;
/// A slow visited set, such as a list, can take this long too. So time counts only beside a verdict.
const TOO_MUCH_TIME: Duration = Duration::from_millis(700);
/// Two more commands cost a search with no visited set 16 times as much. This leaves room for noise.
const TIME_FACTOR: u32 = 2;
/// Costs that stand out from the noise of starting.
const NOTICEABLE_TIME: Duration = Duration::from_millis(11);
const NOTICEABLE_MEMORY: u64 = 6 << 20;

/// A run on a pair that needs `length` commands.
struct Attempt {
    length: usize,
    seen: Seen<Dslr>,
    /// What it took beyond a run on the simplest pair.
    time: Duration,
    memory: u64,
}

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let Some(Seen { response: least, .. }) = lab.control()? else { return Ok(Conclusion::Unsure) };
    let [far, _] = farthest();
    let limits = Change {
        time: Some(least.time + TOO_MUCH_TIME),
        memory: Some(lab.session.conditions.memory.min(least.memory + TOO_MUCH_MEMORY)),
        ..Change::default()
    };
    let attempt = |lab: &Lab<'_, Dslr>, length: usize| -> Step<Attempt, Dslr> {
        let seen = lab.ask_otherwise(&[beginning(far, length)], limits)?;
        let time = seen.response.time.saturating_sub(least.time);
        let memory = seen.response.memory.saturating_sub(least.memory);
        Ok(Attempt { length, seen, time, memory })
    };

    let mut costly = attempt(lab, Route::MAX_LEN)?;
    // A queue that overflows may also crash, or lose the route.
    if !is_too_costly(lab, &costly) {
        return Ok(Conclusion::passed_if(costly.seen.is_right()));
    }

    let mut cheap = Vec::new();
    for length in (4..Route::MAX_LEN).step_by(2) {
        let shorter = attempt(lab, length)?;
        if shorter.seen.outcome == Outcome::Stopped {
            costly = shorter;
            break;
        }
        cheap.push(shorter);
    }
    match &cheap[..] {
        [.., before, last] if has_grown(before, last) => {
            let (headline, advice) =
                (message!("finding-growth"), message!("finding-growth-advice"));
            let finding = Finding::new(Kind::NoVisitedSet, headline, advice);
            Ok(Conclusion::found(finding.shown_by(observation(&costly), Some(observation(last)))))
        }
        _ => Ok(Conclusion::Unsure),
    }
}

fn is_too_costly(lab: &Lab<'_, Dslr>, attempt: &Attempt) -> bool {
    let has_verdict =
        lab.shrunk.is_some_and(|it| it.failure.is_costly() && it.failure.cases.len() == 1);
    let is_swollen = attempt.memory > TOO_MUCH_MEMORY / 2;
    match attempt.seen.response.ending {
        End::MemoryLimit => true,
        End::TimeLimit => has_verdict || is_swollen,
        _ => false,
    }
}

/// A search that never ends because of a wrong move is cheap up to some length, and then stops dead.
/// Growth shows as a cost that is already well above the least, and still within the limits.
fn has_grown(before: &Attempt, last: &Attempt) -> bool {
    last.time > (before.time * TIME_FACTOR).max(NOTICEABLE_TIME) || last.memory > NOTICEABLE_MEMORY
}

fn observation(Attempt { length, seen, .. }: &Attempt) -> Observation {
    let (length, seconds, mib) = (*length, seconds(seen.response.time), seen.response.memory >> 20);
    let outcome = match seen.outcome {
        Outcome::Stopped => message!("seen-cost-over", length, seconds, mib),
        _ => message!("seen-cost", length, seconds, mib),
    };
    Observation { outcome, ..seen.observation(&Dslr) }
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn growth_is_told_from_a_search_that_stops_dead() {
        dslr(&[NoVisitedSet]).is_told("no-visited-set", "finding-growth-advice");
        dslr(&[NeverQueued]).is_not_told("no-visited-set");
    }
}
