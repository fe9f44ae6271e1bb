//! The pipeline: test until something fails, shrink that, confirm it, and diagnose it.

use crate::diagnosis::lab::Lab;
use crate::diagnosis::{agenda, head_start, known_mistakes};
use crate::problem::Judgeable;
use crate::run::allowance::Allowance;
use crate::run::own_files;
use crate::run::session::Session;
use crate::shrink::shrink;
use crate::subject::{Error, Subject};
use crate::testing::Testing;
use crate::{Conditions, Options, Progress, Report, Verdict};

/// `first` has the files to try before the suite.
pub(crate) fn examine<P: Judgeable>(
    problem: &P,
    subject: &dyn Subject,
    conditions: Conditions,
    options: &Options,
    first: &[Vec<P::Case>],
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    let (samples, allowance) = (problem.samples(), Allowance::of(options.budget));
    let mut session = Session::new(problem, &samples, subject, conditions, allowance);
    session.absent = own_files::best_absent(&session)?;

    let mut testing = Testing::new(&session, options, first);
    while let Some(suspect) = testing.next_failure(progress)? {
        if suspect.verdict != Verdict::TimeLimit {
            progress(Progress::Failed(suspect.reason.clone()));
        }
        progress(Progress::Shrinking);
        let right_before = suspect.culprit.unwrap_or(0);
        let smallest = shrink(&session, suspect)?;
        let Some((shrunk, early_results)) = head_start::confirm(&session, smallest)? else {
            // It passed a short timeout, but not the limit.
            session.lengthen_timeouts();
            continue;
        };

        progress(Progress::Failed(shrunk.failure.reason.clone()));
        progress(Progress::Experimenting);
        let lab = Lab::new(&session, Some(&shrunk));
        let mut report = testing.report_of_failure(shrunk.failure.verdict, right_before);
        report.add_failure(&lab, &shrunk);
        if shrunk.deterministic && shrunk.failure.cases.len() == 1 {
            report.mistake = known_mistakes::name(&session)?;
        }
        report.add_results(early_results.map_or_else(|| agenda::run_all(lab), Ok)?);
        return Ok(report);
    }

    let mut report = testing.report();
    if testing.has_passed_any() {
        progress(Progress::Experimenting);
        let mut lab = Lab::new(&session, None);
        lab.is_slow = report.is_slow;
        report.add_results(agenda::run_all(lab)?);
    }
    Ok(report)
}
