//! The files that a solution is tested on. They depend on the seed alone, never on its speed.

use statewalk_cases::Format;

use super::Suite;
use crate::run::session::Session;

/// The states in one file: about a second of Python, beside which starting Java is cheap.
pub(crate) const WORK_IN_A_FILE: f64 = 600_000.0;
const CASES_IN_A_FILE: usize = 500;
/// These run one at a time. They are quick, show the solution's pace, and fail most wrong solutions.
pub(crate) const OPENING_FILES: usize = 3;

/// What earlier cases leave behind can hide a bug as well as cause one, so this many of the suite's
/// cases, and of the seeded ones, also run alone. Each costs a start-up, which is dear in Java.
const SUITE_CASES_ALONE: usize = 8;
const SEEDED_CASES_ALONE: usize = 3;

/// The files of `first`, and then the fixed suite.
pub(crate) fn fixed_files<P: Suite>(
    session: &Session<'_, P>,
    first: &[Vec<P::Case>],
) -> Vec<Vec<P::Case>> {
    let own = first.iter().flat_map(|file| file.chunks(session.problem.largest_file()));
    let mut files: Vec<_> = own.map(<[_]>::to_vec).collect();

    // Neighbouring tests share files, which matters to a solution that is slow to start.
    let (ordered, free): (Vec<_>, Vec<_>) =
        session.problem.suite().iter().partition(|t| t.is_ordered());
    let (simplest, rest) = free.split_first().expect("a suite has tests");
    let rest: Vec<_> = rest.iter().flat_map(|test| test.cases()).cloned().collect();
    if session.problem.has_count() {
        // One case alone shows the start-up time. The hardest alone fails a search that never ends
        // at once, where a whole file would have to be taken apart first.
        files.push(simplest.cases()[..1].to_vec());
        files.push(simplest.cases().to_vec());
        let hardest = rest.iter().max_by(|a, b| session.work(a).total_cmp(&session.work(b)));
        files.extend(hardest.map(|case| vec![case.clone()]));
    } else {
        files.extend(pack(session, simplest.cases()));
    }
    files.extend(pack(session, &rest));
    files.extend(ordered.iter().map(|test| test.cases().to_vec()));
    files
}

/// The files that follow the fixed suite: cases that run alone, and then the seeded ones.
pub(crate) fn further_files<P: Suite>(session: &Session<'_, P>, seed: u64) -> Vec<Vec<P::Case>> {
    let seeded = session.problem.format().families()[0].cases(seed);
    let seeded = Vec::from_iter(seeded.take(session.problem.random_cases()));
    let mut files =
        Vec::from_iter(suite_cases_alone(session.problem).into_iter().map(|it| vec![it]));
    let (alone, together) = seeded.split_at(SEEDED_CASES_ALONE);
    files.extend(alone.chunks(1).map(<[_]>::to_vec));
    files.extend(pack(session, together));
    files
}

/// How many cases the [`further_files`] hold.
pub(crate) fn further_cases<P: Suite>(problem: &P) -> usize {
    suite_cases_alone(problem).len() + problem.random_cases()
}

/// The cases that are made for running alone, and a spread of the others, test by test in turn.
fn suite_cases_alone<P: Suite>(problem: &P) -> Vec<P::Case> {
    if !problem.has_count() {
        // Each has run alone already.
        return Vec::new();
    }
    let free = problem.suite().iter().filter(|test| !test.is_ordered());
    let (meant, others): (Vec<_>, Vec<_>) = free.partition(|test| test.is_for_running_alone());
    // The simplest test's first case has run alone already.
    let spread = others[1..]
        .iter()
        .cycle()
        .zip(1..=SUITE_CASES_ALONE)
        .map(|(test, turn)| &test.cases()[test.cases().len() * turn / (SUITE_CASES_ALONE + 1)]);
    meant.iter().flat_map(|test| test.cases()).chain(spread).cloned().collect()
}

fn pack<P: Suite>(session: &Session<'_, P>, mut cases: &[P::Case]) -> Vec<Vec<P::Case>> {
    let mut files = Vec::new();
    while !cases.is_empty() {
        let most = CASES_IN_A_FILE.min(session.problem.format().most_cases());
        let (file, rest) = cases.split_at(fitting(session, cases, WORK_IN_A_FILE).min(most));
        files.push(file.to_vec());
        cases = rest;
    }
    files
}

/// How many cases from the front of `cases` come to at most `work`. It is at least 1.
pub(crate) fn fitting<P: Suite>(session: &Session<'_, P>, cases: &[P::Case], work: f64) -> usize {
    let sums = cases.iter().scan(0.0, |sum, case| {
        *sum += session.work(case);
        Some(*sum)
    });
    sums.take_while(|&sum| sum <= work).count().max(1)
}
