//! Telling a program that confinement refused it something, since it may well be right otherwise.

use std::time::Duration;

use statewalk_formats::printable;
use statewalk_runner::{Error, Limits, Solution, refusal};
use statewalk_words::{Message, message};

use crate::report::kind::Kind;
use crate::{Finding, Report, Role};

/// A program that leaves its work to another process starts that within this time.
const TIME_TO_START_ANOTHER: Duration = Duration::from_secs(1);

/// Adds a finding if the compiler was refused a file.
pub(super) fn explain_build(report: &mut Report) {
    if let Some(headline) = quoted_refusal(report) {
        add(report, headline, Role::Cause);
    }
}

/// Adds a finding if the failing run was refused something.
pub(super) fn explain_run(report: &mut Report, solution: &Solution) -> Result<(), Error> {
    let Some(example) = &report.counterexample else { return Ok(()) };
    if let Some(headline) = quoted_refusal(report) {
        // It may also have told of a refusal, and then gone on.
        let crash =
            solution.source().and_then(|it| it.language().crash(&report.stderr, &it.name()));
        let died_of_it =
            crash.is_some_and(|it| refusal(&it.detail).or(refusal(&it.exception)).is_some());
        add(report, headline, if died_of_it { Role::Cause } else { Role::Evidence });
    } else if report.cases == 0 && example.got.trim().is_empty() {
        // A program that answers is not in need of what it starts, such as `system("pause")`.
        let limits = Limits::default().with_memory(report.conditions.memory);
        let limits = limits.with_time(TIME_TO_START_ANOTHER);
        if solution.is_kept_from_starting(example.input.as_bytes(), limits)? {
            add(report, message!("finding-confined-start"), Role::Evidence);
        }
    }
    Ok(())
}

fn quoted_refusal(report: &Report) -> Option<Message> {
    let said = refusal(&report.stderr).filter(|_| report.conditions.is_confined)?;
    Some(message!("finding-confined", said = printable(said)))
}

fn add(report: &mut Report, headline: Message, role: Role) {
    let advice = message!("finding-confined-next", flag = "--unconfined");
    report.findings.insert(0, Finding::new(Kind::Confined, headline, advice).in_role(role));
}
