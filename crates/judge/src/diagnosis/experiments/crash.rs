//! It crashes, and says where. C, C++ and C# say so only in a checked build, which also catches a bad
//! access to memory that happened to do no harm.

use std::time::Duration;

use statewalk_formats::{printable, quoted};
use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Change, Lab, Outcome, Prerequisite, Seen};
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::run::failure::{Step, Stop};
use crate::subject::{Crash, End, Subject};

const MOST_CRASHES: usize = 2;
/// How many of the runs that failed are repeated in the checked build.
const MOST_RECHECKED: usize = 4;
/// A checked build is several times as slow, and as large.
const CHECKED_TIME: Duration = Duration::from_millis(700);
const CHECKED_MEMORY_FACTOR: u64 = 4;
const DETAIL_CHARACTERS: usize = 90;
/// How the checks of both GCC and clang tell of a missing `return`.
const NO_RETURN: &str = "without returning a value";

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    // If it cannot even find or read its input, that is why it crashes.
    Experiment::new(run, &[Kind::Crash, Kind::Recursion])
        .requiring(&[])
        .skipped(Skipped::After(&[Kind::OwnFile, Kind::OtherFormat, Kind::WaitsForInput]))
        .also_without_failure()
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let mut failed = lab.failed_runs();
    failed.sort_by_key(|seen| seen.cases.len());
    let checked = lab.checked_build()?;
    let caught = checked.map(|checked| catch(lab, checked, &failed)).transpose()?.flatten();
    let is_checked = caught.as_ref().is_some_and(|caught| !reports_itself(caught, &failed));
    if checked.is_some() {
        // Where there is a checked build, only its lines are exact.
        for crash in failed.iter_mut().filter_map(|seen| seen.response.crash.as_mut()) {
            crash.line = None;
        }
    }
    let crashed = caught.map_or(failed, |caught| vec![caught]);

    let (mut findings, mut lines) = (Vec::new(), Vec::new());
    for seen in crashed {
        let crash = match (&seen.response.crash, &seen.response.ending) {
            (Some(crash), _) => crash.clone(),
            (None, End::Signal(signal)) => Crash::named(signal.clone()),
            (None, End::Fault(fault)) => Crash::named(fault.description()),
            _ => continue,
        };
        // A stack overflows on whichever line happens to be running.
        let place = if crash.is_stack_overflow() { None } else { Some(crash.line) };
        // A further crash is worth telling only with an input that is small enough to follow.
        let is_telling = lines.is_empty() || seen.cases.len() == 1;
        if is_telling && lines.len() < MOST_CRASHES && !lines.contains(&place) {
            lines.push(place);
            findings.push(finding(lab, &crash, &seen, is_checked)?);
        }
    }
    Ok(if findings.is_empty() { Conclusion::Passed } else { Conclusion::Found(findings) })
}

/// Whether the plain build told of the crash that was `caught`. Then the checks only added its line.
///
/// C++ names an uncaught exception or a failed `assert` on stderr, and neither is undefined.
fn reports_itself<P: Problem>(caught: &Seen<P>, failed: &[Seen<P>]) -> bool {
    let is_named_in = |stderr: &str| {
        caught.response.crash.as_ref().is_some_and(|it| stderr.contains(&it.exception))
    };
    failed.iter().any(|seen| seen.response.crash.is_some() || is_named_in(&seen.response.stderr))
}

fn finding<P: Problem>(
    lab: &mut Lab<'_, P>,
    crash: &Crash,
    seen: &Seen<P>,
    is_checked: bool,
) -> Step<Finding, P> {
    let exception = quoted(&crash.exception);
    let finding = if crash.is_stack_overflow() {
        let headline = message!("finding-recursion", exception);
        Finding::new(Kind::Recursion, headline, message!("finding-recursion-advice"))
    } else if let Some(line) = crash.line.filter(|_| crash.exception.contains(NO_RETURN)) {
        let (headline, advice) =
            (message!("finding-no-return", line), message!("finding-no-return-advice"));
        // An optimiser makes anything of such a function, so other findings may be its doing.
        Finding::new(Kind::Crash, headline, advice).about(&crash.exception).at_the_root()
    } else {
        let headline = match (crash.line, is_checked) {
            // The program has no `assert` that fails, so this one is the standard library's.
            (Some(line), true) if crash.exception == "Assertion" => {
                message!("finding-bad-index", line)
            }
            (Some(line), true) => message!("finding-bad-access", line, exception),
            (Some(line), false) => message!("finding-crash-at", line, exception),
            (None, _) => message!("finding-crash", exception),
        };
        let detail = printable(&String::from_iter(crash.detail.chars().take(DETAIL_CHARACTERS)));
        let advice = match (is_checked, detail.is_empty()) {
            (true, true) => message!("finding-bad-access-advice"),
            (true, false) => message!("finding-bad-access-detail", detail),
            (false, true) => message!("finding-crash-advice"),
            (false, false) => message!("finding-crash-detail", detail),
        };
        let advice = match crash.index() {
            Some(..0) => message!("finding-negative-index", advice),
            Some(_) => message!("finding-large-index", advice),
            None => advice,
        };
        Finding::new(Kind::Crash, headline, advice).about(&crash.exception)
    };

    let mut failing = seen.observation(lab.problem());
    let mut passing = None;
    if is_checked {
        failing = failing.reworded(|outcome| message!("seen-checked", outcome));
    } else {
        match lab.control() {
            Err(error @ Stop::Error(_)) => return Err(error),
            // With no time left for a control, the crash still stands.
            control => passing = control.ok().flatten().map(|it| it.observation(lab.problem())),
        }
    }
    Ok(finding.at(crash.line).warning_if(lab.shrunk.is_none()).shown_by(failing, passing))
}

/// A run that crashes at a line in the `checked` build: of those that `failed`, or of the extremes.
fn catch<P: Problem>(
    lab: &Lab<'_, P>,
    checked: &dyn Subject,
    failed: &[Seen<P>],
) -> Step<Option<Seen<P>>, P> {
    let (problem, mut files) = (lab.problem(), Vec::new());
    let (stopped, finished): (Vec<_>, Vec<_>) =
        failed.iter().partition(|seen| seen.outcome == Outcome::Stopped);
    files.extend(finished.iter().take(MOST_RECHECKED).map(|seen| seen.cases.clone()));
    // Behind a fault in reading, the extremes would only show that fault again.
    if lab.has_passed(Prerequisite::Answering) {
        let most =
            lab.workarounds.fixed_count.unwrap_or(if problem.has_count() { usize::MAX } else { 1 });
        files.extend(lab.samples().extremes.chunks(most).map(<[_]>::to_vec));
    }
    // An optimiser can make an endless loop of something undefined. Last, as it may well not end.
    files.extend(stopped.first().map(|seen| seen.cases.clone()));
    for cases in files {
        match first_crash(lab, checked, &cases) {
            Ok(None) => {}
            Err(Stop::OutOfTime) => break,
            caught => return caught,
        }
    }
    Ok(None)
}

/// Whether the checked build shows one of `cases` to do something undefined even alone. After that,
/// anything may happen. The last few are tried.
pub(super) fn is_undefined<P: Problem>(lab: &Lab<'_, P>, cases: &[P::Case]) -> Step<bool, P> {
    let Some(checked) = lab.checked_build()? else { return Ok(false) };
    for case in cases.chunks(1).rev().take(MOST_RECHECKED) {
        if first_crash(lab, checked, case)?.is_some() {
            return Ok(true);
        }
    }
    Ok(false)
}

/// The crash of `cases`, narrowed down by halving.
fn first_crash<P: Problem>(
    lab: &Lab<'_, P>,
    checked: &dyn Subject,
    cases: &[P::Case],
) -> Step<Option<Seen<P>>, P> {
    let change = Change {
        subject: Some(checked),
        time: Some(CHECKED_TIME),
        memory: Some(lab.session.conditions.memory.saturating_mul(CHECKED_MEMORY_FACTOR)),
        ..Change::default()
    };
    let seen = lab.ask_otherwise(cases, change)?;
    if seen.response.crash.as_ref().is_none_or(|crash| crash.line.is_none()) {
        return Ok(None);
    }
    let (front, back) = cases.split_at(cases.len() / 2);
    for half in [front, back].into_iter().filter(|_| cases.len() > 1) {
        match first_crash(lab, checked, half) {
            Ok(None) => {}
            Err(Stop::OutOfTime) => break,
            narrower => return narrower,
        }
    }
    Ok(Some(seen))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn a_crash_is_placed_and_a_wrong_answer_is_no_crash() {
        let report = dslr(&[Throws]).is_told("crash:KeyError", "finding-crash-advice");
        assert_eq!(report.findings()[0].line(), Some(7));
        dslr(&[Overruns]).is_told("crash:overflow", "finding-bad-access-advice");
        dslr(&[NoReturn]).is_told("crash:without returning a value", "finding-no-return-advice");
        dslr(&[Backwards]).is_not_told("crash");
    }
}
