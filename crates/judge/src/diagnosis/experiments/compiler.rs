//! The compiler's warnings that can explain a failure. Right programs have such warnings too, so they
//! are only evidence, and only where no experiment has found a cause that explains more.

use statewalk_formats::printable;
use statewalk_words::{Message, message};

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::Lab;
use crate::problem::Problem;
use crate::report::kind::Kind;
use crate::subject::{Slip, Warning};

const MOST_WARNINGS: usize = 2;
/// These say where a program goes wrong, but not why.
const SYMPTOMS: &[Kind] =
    &[Kind::Crash, Kind::Move, Kind::Symbol, Kind::Edge, Kind::Shape, Kind::Random, Kind::StateKey];

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::Compiler]).requiring(&[]).skipped(Skipped::AfterAnyBut(SYMPTOMS))
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let warnings = lab.checked_build()?.unwrap_or(lab.session.subject).warnings();
    let finding = |Warning { slip, line, said }| {
        let headline = message!("finding-compiler", line, said = printable(&said));
        Finding::new(Kind::Compiler, headline, advice(slip)).at(Some(line))
    };
    let findings = Vec::from_iter(warnings.into_iter().take(MOST_WARNINGS).map(finding));
    Ok(if findings.is_empty() { Conclusion::Unsure } else { Conclusion::Found(findings) })
}

fn advice(slip: Slip) -> Message {
    match slip {
        Slip::MissingReturn => message!("finding-missing-return-next"),
        Slip::OverwrittenObject => message!("finding-overwritten-next"),
        Slip::Uninitialised => message!("finding-uninitialised-next"),
        Slip::FallThrough => message!("finding-fall-through-next"),
        Slip::Shadowing => message!("finding-shadowing-next"),
    }
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_warning_is_passed_on_only_if_nothing_else_explains_the_failure() {
        let report = grid(&[Shadows, YesIfNine]).is_told("compiler", "finding-shadowing-next");
        assert_eq!(report.findings()[0].line(), Some(24));
        grid(&[Shadows, LoopIsYes]).is_not_told("compiler");
        grid(&[Shadows]).is_not_told("compiler");
    }
}
