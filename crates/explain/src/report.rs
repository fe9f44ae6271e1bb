//! A judge's report as text: the verdict, the causes, the evidence, the counterexample, what the
//! experiments left open, and last the warnings.

mod comparison;
mod compiler;
mod counterexample;
mod findings;
pub(crate) mod layout;
mod listing;
mod measured;
mod page;
pub(crate) mod points;
mod quotations;
pub(crate) mod verdict;

use statewalk_judge::{Report, Role, Verdict};
use statewalk_words::{Message, message};

use crate::Explainer;
use crate::style::{FAINT, STRONG};
use layout::{quotation, wrapped};

const COMPILER_LINES: usize = 24;
const STDERR_LINES: usize = 9;

impl Explainer {
    /// A judge's report. It has ANSI styles, and nothing in it that a solution wrote can act on a
    /// terminal.
    pub fn report(self, report: &Report) -> String {
        let open_questions = open_questions(report).into_iter();
        let parts = [
            self.head(report),
            self.findings(report, Role::Cause) + &self.known_mistake(report),
            self.findings(report, Role::Evidence),
            self.counterexample(report),
            self.stderr(report),
            open_questions.map(|sentence| wrapped("", &self.say(sentence))).collect(),
            self.findings(report, Role::Warning),
        ];
        Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join("\n")
    }

    fn head(self, report: &Report) -> String {
        let mut text = self.verdict_lines(report);
        for advice in report.advice() {
            text += &wrapped("- ", &self.say(advice.clone()));
        }
        if report.verdict() != Verdict::CompileError {
            put!(text, "{FAINT}{}{FAINT:#}", self.say(verdict::limits(report.conditions())));
        }
        text
    }

    fn known_mistake(self, report: &Report) -> String {
        match mistake(report) {
            Some((title, Some(cure))) => {
                format!("{STRONG}{}{STRONG:#}\n{}", self.say(title), wrapped("", &self.say(cure)))
            }
            Some((title, None)) => format!("{FAINT}{}{FAINT:#}\n", self.say(title)),
            None => String::new(),
        }
    }

    /// What the compiler or the solution wrote to standard error.
    fn stderr(self, report: &Report) -> String {
        let Some((title, most)) = stderr_title(report) else { return String::new() };
        format!("{STRONG}{}{STRONG:#}\n{}", self.say(title), quotation(report.stderr(), most))
    }
}

fn has(report: &Report, role: Role) -> bool {
    report.findings().iter().any(|finding| finding.role() == role)
}

/// The known mistake's name, and its cure unless a finding has already said what to change.
fn mistake(report: &Report) -> Option<(Message, Option<Message>)> {
    let mistake = report.mistake()?;
    let cure = (!has(report, Role::Cause)).then(|| mistake.cure_message());
    Some((message!("report-mistake", name = mistake.name()), cure))
}

/// If the report's stderr is worth showing, its title and how many of its lines fit a screen.
fn stderr_title(report: &Report) -> Option<(Message, usize)> {
    let crashed = report.counterexample().is_some_and(|example| example.crashed());
    match report.verdict() {
        _ if report.stderr().trim().is_empty() => None,
        Verdict::CompileError => Some((message!("report-compiler"), COMPILER_LINES)),
        Verdict::RuntimeError | Verdict::MemoryLimit => {
            Some((message!("report-stderr"), STDERR_LINES))
        }
        _ => crashed.then(|| (message!("report-stderr"), STDERR_LINES)),
    }
}

/// Which experiments ran out of time and, if the failure has no known cause, which passed.
fn open_questions(report: &Report) -> Vec<Message> {
    let is_unexplained = report.counterexample().is_some()
        && report.mistake().is_none()
        && !has(report, Role::Cause);
    outcomes(report.unfinished(), is_unexplained.then(|| report.ruled_out()))
}

/// `passed` is `None` if the cause is known, or nothing failed.
fn outcomes(unfinished: &[&str], passed: Option<&[Message]>) -> Vec<Message> {
    let kinds = unfinished.iter().map(|&kind| message!("class-kind", kind));
    let unfinished = listed(kinds).map(|list| message!("report-unfinished", list));
    // That no experiment found the cause is said only if they all finished.
    let first = unfinished.or_else(|| passed.map(|_| message!("report-no-cause")));
    let passed = listed(passed.into_iter().flatten().cloned());
    first.into_iter().chain(passed.map(|list| message!("report-ruled-out", list))).collect()
}

fn listed(items: impl Iterator<Item = Message>) -> Option<Message> {
    items.reduce(|first, second| message!("report-list", first, second))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn experiments_that_ran_out_of_time_are_not_said_to_have_found_nothing() {
        let passed = [message!("edge-top")];
        let ids = |unfinished, passed| {
            Vec::from_iter(outcomes(unfinished, passed).iter().map(Message::id))
        };
        assert_eq!(ids(&[], Some(&passed)), ["report-no-cause", "report-ruled-out"]);
        assert_eq!(ids(&["edge"], Some(&passed)), ["report-unfinished", "report-ruled-out"]);
        assert_eq!(ids(&[], None), [""; 0]);
        assert!(outcomes(&["edge", "loop"], None)[0].english().ends_with(": edge; loop."));
    }
}
