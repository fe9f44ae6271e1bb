//! The verdict, the speed and the limits, in words.

use std::time::Duration;

use anstyle::Style;
use statewalk_formats::printable;
use statewalk_judge::{Conditions, FullSize, Report, Speed, Verdict};
use statewalk_words::{Message, message};

use crate::Explainer;
use crate::style::{ALERT, SUCCESS, WARNING};

impl Explainer {
    /// The first line, which never calls a slow solution just "accepted", and the line on speed.
    pub(super) fn verdict_lines(self, report: &Report) -> String {
        let (style, label) = (Tone::of(report).style, self.say(label(report)));
        let reason = printable(&self.say(reason(report)));
        let mut text = format!("{style}{label}{style:#}: {reason}\n");
        if let Some(pace) = pace(report) {
            put!(text, "{}", self.say(pace));
        }
        text
    }
}

/// How a verdict looks, on a terminal and on a page.
#[derive(Clone, Copy)]
pub(crate) struct Tone {
    pub(crate) style: Style,
    pub(crate) class: &'static str,
}

impl Tone {
    const PASSED: Self = Self { style: SUCCESS, class: "passed" };
    pub(crate) const DOUBTFUL: Self = Self { style: WARNING, class: "doubtful" };
    const FAILED: Self = Self { style: ALERT, class: "failed" };

    pub(crate) fn of(report: &Report) -> Self {
        let is_plain = report.findings().is_empty() && speed(report) == Speed::Within;
        match report.verdict() {
            Verdict::Accepted if is_plain && report.full_size().is_some() => Self::PASSED,
            Verdict::Accepted | Verdict::Incomplete => Self::DOUBTFUL,
            _ => Self::FAILED,
        }
    }
}

/// Why it failed, or how much it passed.
pub(crate) fn reason(report: &Report) -> Message {
    let passed = || message!("report-passed", count = report.cases());
    report.reason_message().cloned().unwrap_or_else(passed)
}

/// What is known of its speed.
pub(crate) fn pace(report: &Report) -> Option<Message> {
    match report.full_size() {
        Some(full_size) => Some(timing(full_size, report.conditions())),
        None => (report.verdict() == Verdict::Incomplete && report.is_slow())
            .then(|| message!("report-incomplete", count = report.cases())),
    }
}

fn speed(report: &Report) -> Speed {
    report.full_size().map_or(Speed::Within, |full_size| full_size.speed())
}

/// The verdict, with what should not be missed beside it.
pub(crate) fn label(report: &Report) -> Message {
    let verdict = message!("report-verdict", name = report.verdict().to_string());
    match (speed(report), report.findings().len()) {
        _ if report.verdict() != Verdict::Accepted => verdict,
        _ if report.full_size().is_none() => message!("report-untimed"),
        (Speed::Over, _) => message!("report-too-slow"),
        (Speed::Close, _) => message!("report-close"),
        (_, count @ 1..) => message!("report-warnings", verdict, count),
        _ => verdict,
    }
}

fn timing(full_size: FullSize, conditions: &Conditions) -> Message {
    let (count, time, limit) = (full_size.cases(), full_size.time(), seconds(conditions.time()));
    match full_size.is_measured() {
        true => message!(
            "report-measured",
            count,
            seconds = format!("{:.2}", time.as_secs_f64()),
            limit
        ),
        false => {
            message!("report-estimated", count, seconds = time.as_secs_f64().round() as u64, limit)
        }
    }
}

pub(super) fn limits(conditions: &Conditions) -> Message {
    let (seconds, mib) = (seconds(conditions.time()), conditions.memory() >> 20);
    let limits = match conditions.stack() {
        Some(bytes) => message!("report-limit-values", seconds, mib, stack = bytes >> 20),
        None => message!("report-limit-values-own-stack", seconds, mib),
    };
    let contest = contest(conditions);
    match (conditions.is_contests(), conditions.language_title()) {
        (true, Some(language)) => message!("report-limits-for", contest, language, limits),
        (true, None) => message!("report-limits-of", contest, limits),
        (false, _) => message!("report-limits", limits),
    }
}

pub(super) fn contest(conditions: &Conditions) -> Message {
    let contest = conditions.contest();
    message!("contest-title", name = contest.name, title = contest.title)
}

pub(crate) fn seconds(time: Duration) -> String {
    time.as_secs_f64().to_string()
}
