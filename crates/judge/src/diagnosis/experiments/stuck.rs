//! Where a run that does not end spends its time. This needs no knowledge of the bug.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::time::Duration;

use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::Stop;
use crate::subject::Request;

/// A watched run stops itself long before this.
const WATCHED_TIME: Duration = Duration::from_secs(3);
/// A queue that grows for ever must not end the run before it has been watched.
const WATCHED_MEMORY_FACTOR: u64 = 4;
/// Lines that are at most this far apart are shown as one stretch.
const LARGEST_GAP: usize = 4;

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    let known = &[Kind::NoVisitedSet, Kind::Superlinear, Kind::WaitsForInput, Kind::OwnFile];
    Experiment::new(run, &[Kind::Stuck]).requiring(&[]).skipped(Skipped::After(known))
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let Some(example) = lab.counterexample().filter(|it| it.outcome == Outcome::Stopped) else {
        return Ok(Conclusion::Unsure);
    };
    let input = lab.problem().input(&example.cases);
    let request = watched_request(lab, &input);
    let counts = lab.session.subject.busy_lines(&request).map_err(Stop::Error)?;
    let Some(&most) = counts.values().max() else { return Ok(Conclusion::Unsure) };

    // The lines of one loop run about equally often, and then the first is the one to show.
    let busiest = counts.iter().find(|&(_, &count)| count >= most - most / 10);
    let headline = message!("finding-stuck", count = counts.len(), lines = stretches(&counts));
    let finding = Finding::new(Kind::Stuck, headline, message!("finding-stuck-next"));
    let finding = finding.at(busiest.map(|(&line, _)| line));
    Ok(Conclusion::found(finding.shown_by(example.observation(lab.problem()), None)))
}

pub(super) fn watched_request<'a, P: Problem>(lab: &'a Lab<'_, P>, input: &'a str) -> Request<'a> {
    let usual = lab.session.request(input, WATCHED_TIME);
    Request { memory: usual.memory.saturating_mul(WATCHED_MEMORY_FACTOR), ..usual }
}

fn stretches(counts: &BTreeMap<usize, u64>) -> Vec<RangeInclusive<usize>> {
    let lines = Vec::from_iter(counts.keys().copied());
    lines.chunk_by(|a, b| b - a <= LARGEST_GAP).map(|near| near[0]..=near[near.len() - 1]).collect()
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_hang_gets_its_lines_and_a_wrong_answer_gets_none() {
        let report = dslr(&[NeverQueued]).is_told("stuck", "finding-stuck-next");
        assert_eq!(report.findings()[0].line(), Some(15));
        assert!(report.findings()[0].headline().english().contains("3, 15-17"));
        dslr(&[Backwards]).is_not_told("stuck");
    }
}
