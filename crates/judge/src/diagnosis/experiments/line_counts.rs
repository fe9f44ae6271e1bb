//! How often its lines run on one input, beside the number of states that the input has.
//!
//! This needs no knowledge of the bug, and counts are the same on a busy machine. A tip on speed is
//! given only where they support it.

use std::collections::BTreeMap;

use statewalk_words::{Message, message};

use super::stuck::watched_request;
use crate::diagnosis::Diagnosable;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Outcome};
use crate::report::kind::Kind;
use crate::run::failure::Stop;
use crate::subject::LineCounts;
use crate::{Detail, Finding, Observation};

/// Calls that take a state out of a queue or a stack.
const TAKING: [&str; 8] = [
    ".pop(",
    ".popleft(",
    ".pop_front(",
    ".pop_back(",
    ".poll(",
    "heappop(",
    "dequeue(",
    "deQueue(",
];
/// Only this many takings for each hundred states show that some come again.
const TAKINGS_IN_PERCENT: u64 = 120;
/// A line that takes fewer than one in this many of the states is not the search's own.
const SEARCH_PART: u64 = 4;
/// Four moves, each with a loop over four digits, stay well under this many runs of one line.
const RUNS_FOR_A_STATE: u64 = 50;
/// A line is shown if it has run at least one part in this many of the busiest's count.
const BUSY_PART: u64 = 20;
/// A line with less of the samples than this cannot be why a program is several times too slow.
const HOT_PERCENT: u64 = 50;
/// A sampled program needs an input that keeps it going for a second or so.
const COPIES_TO_SAMPLE: usize = 60;

pub(super) const fn experiment<P: Diagnosable>() -> Experiment<P> {
    Experiment::new(run, &[Kind::LineCounts]).also_without_failure()
}

fn run<P: Diagnosable>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let stopped = lab.lone_counterexample().filter(|it| it.outcome == Outcome::Stopped);
    let case = match (&stopped, lab.samples().ever_larger.last()) {
        (Some(example), _) => &example.cases[0],
        (None, Some(largest)) if lab.is_slow && lab.shrunk.is_none() => largest,
        _ => return Ok(Conclusion::Unsure),
    };
    let (problem, subject) = (lab.problem(), lab.session.subject);
    let (input, states) = (problem.input(std::slice::from_ref(case)), problem.states(case));
    let LineCounts { mut counts, is_cut_short } =
        subject.line_counts(&watched_request(lab, &input)).map_err(Stop::Error)?;
    let Some((line, count)) = busiest(&counts) else {
        return if stopped.is_some() { Ok(Conclusion::Unsure) } else { sampled(lab, case) };
    };

    let taking = taking_line(subject.text().unwrap_or_default(), &counts, states);
    let its_count = match is_cut_short {
        true => message!("finding-line-counts-over", line, count, states),
        false => message!("finding-line-counts", line, count, states),
    };
    let none_stands_out = message!("finding-line-counts-even", count, states);
    let (headline, advice) = match taking {
        Some((line, count)) if count * 100 > TAKINGS_IN_PERCENT * states => {
            (its_count, message!("finding-queued-again-next", line, count))
        }
        // A run that never ends has such counts for other reasons, and `stuck` tells of it.
        _ if stopped.is_some() => return Ok(Conclusion::Unsure),
        _ if count > RUNS_FOR_A_STATE * states => {
            (its_count, message!("finding-slow-step-next", line, times = count / states))
        }
        _ if is_cut_short => {
            let headline = message!("finding-line-counts-few", count, states);
            (headline, message!("finding-hidden-work-next"))
        }
        Some(_) => (none_stands_out, problem.advice_on_fewer_states()),
        None => (none_stands_out, advice_to_count(problem, case)),
    };
    counts.retain(|_, &mut its| its * BUSY_PART >= count);
    let finding = finding(problem, case, headline, advice, line);
    Ok(Conclusion::found(finding.with_detail(Detail::LineCounts { counts, states })))
}

/// The line of `source` that takes states from the queue, and its count. Digits may be popped from a
/// list too, and more often, so of the lines that run for a good part of the states it is the rarest.
fn taking_line(source: &str, counts: &BTreeMap<usize, u64>, states: u64) -> Option<(usize, u64)> {
    let takes = |code: &str| TAKING.iter().any(|call| code.contains(call));
    // A line with a loop on it may be counted more than once for each pass.
    let loops =
        |code: &str| ["while", "for"].iter().any(|word| code.trim_start().starts_with(word));
    let lines = source.lines().zip(1..).filter(|&(code, _)| takes(code) && !loops(code));
    let counted = lines.filter_map(|(_, line)| Some((line, *counts.get(&line)?)));
    counted.filter(|&(_, count)| count * SEARCH_PART >= states).min_by_key(|&(_, count)| count)
}

/// Where lines cannot be counted, samples still show which takes the most time.
fn sampled<P: Diagnosable>(lab: &Lab<'_, P>, case: &P::Case) -> Concluded<P> {
    let problem = lab.problem();
    let copies = if problem.has_count() { COPIES_TO_SAMPLE } else { 1 };
    let input = problem.input(&vec![case.clone(); copies]);
    let samples = lab.session.subject.busy_lines(&watched_request(lab, &input));
    let samples = samples.map_err(Stop::Error)?;
    let Some((line, count)) = busiest(&samples) else { return Ok(Conclusion::Unsure) };
    let percent = count * 100 / samples.values().sum::<u64>();
    let headline = message!("finding-line-samples", line, percent);
    let advice = match percent >= HOT_PERCENT {
        true => message!("finding-busiest-next"),
        false => advice_to_count(problem, case),
    };
    Ok(Conclusion::found(finding(problem, case, headline, advice, line)))
}

/// Where we could not count the states that it takes, its author can.
fn advice_to_count<P: Diagnosable>(problem: &P, case: &P::Case) -> Message {
    let (states, advice) = (problem.states(case), problem.advice_on_fewer_states());
    message!("finding-count-takings-next", states, advice)
}

/// The first of the lines with the highest count, and that count.
fn busiest(counts: &BTreeMap<usize, u64>) -> Option<(usize, u64)> {
    let highest = counts.iter().rev().max_by_key(|&(_, count)| count);
    highest.map(|(&line, &count)| (line, count)).filter(|&(_, count)| count > 0)
}

fn finding<P: Diagnosable>(
    problem: &P,
    case: &P::Case,
    headline: Message,
    advice: Message,
    line: usize,
) -> Finding {
    let (input, excerpt) = (problem.input(std::slice::from_ref(case)), problem.case_text(case));
    let watched = Observation { input, excerpt, outcome: message!("seen-watched") };
    Finding::new(Kind::LineCounts, headline, advice).at(Some(line)).shown_by(watched, None)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn digits_that_are_popped_are_not_taken_for_the_queue() {
        let source = "n = queue.popleft()\nlast = digits.pop()\nanswer += route.pop()";
        let counts = [(1, 9_000), (2, 18_000), (3, 14)].into();
        assert_eq!(super::taking_line(source, &counts, 10_000), Some((1, 9_000)));
    }

    #[test]
    fn each_tip_on_speed_needs_the_counts_that_support_it() {
        dslr(&[NoVisitedSet]).is_told("line-counts", "finding-queued-again-next");
        dslr(&[VisitedList]).is_told("line-counts", "finding-slow-step-next");
        let report = dslr(&[Slow]).is_told("line-counts", "advice-both-ends");
        assert_eq!((report.findings()[0].line(), report.advice()), (Some(3), &[][..]));
        dslr(&[NeverQueued]).is_not_told("line-counts");
    }
}
