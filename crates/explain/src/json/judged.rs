//! A judge's report, as JSON.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::Serialize;
use statewalk_grid::Cell;
use statewalk_judge::{Detail, Report, Speed};
use statewalk_words::Locale;

use super::line;
use crate::Explainer;

/// A judge's report, with its sentences in `locale`.
pub fn report(report: &Report, locale: Locale) -> String {
    line(&Judged::new(report, locale))
}

#[derive(Serialize)]
pub(super) struct Judged<'a> {
    verdict: String,
    cases: usize,
    input: Option<&'a str>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    reason: Option<Cow<'static, str>>,
    mistake: Option<&'a str>,
    stderr: Option<&'a str>,
    deterministic: Option<bool>,
    full_size: Option<FullSize>,
    language: Option<&'static str>,
    limits: Limits,
    confined: bool,
    findings: Vec<Finding<'a>>,
    advice: Vec<Cow<'static, str>>,
    unfinished: &'a [&'static str],
}

#[derive(Serialize)]
struct FullSize {
    cases: usize,
    seconds: f64,
    measured: bool,
    speed: &'static str,
}

#[derive(Serialize)]
struct Limits {
    seconds: f64,
    mib: u64,
}

#[derive(Serialize)]
struct Finding<'a> {
    kind: &'static str,
    role: String,
    subject: Option<&'a str>,
    text: String,
    input: Option<&'a str>,
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cell: Option<usize>,
    passing_input: Option<&'a str>,
    #[serde(flatten)]
    detail: Option<Measured<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Measured<'a> {
    Reach { reached: Vec<[usize; 2]>, should_reach: Vec<[usize; 2]> },
    LineCounts { counts: &'a BTreeMap<usize, u64>, states: u64 },
}

impl<'a> Measured<'a> {
    fn new(detail: &'a Detail) -> Option<Self> {
        let from_one = |cells: &[Cell]| cells.iter().map(|it| [it.0 + 1, it.1 + 1]).collect();
        match detail {
            Detail::Reach { reached, should_reach, .. } => Some(Self::Reach {
                reached: from_one(reached),
                should_reach: from_one(should_reach),
            }),
            Detail::LineCounts { counts, states } => {
                Some(Self::LineCounts { counts, states: *states })
            }
            _ => None,
        }
    }
}

impl<'a> Judged<'a> {
    pub(super) fn new(report: &'a Report, locale: Locale) -> Self {
        let (example, conditions) = (report.counterexample(), report.conditions());
        Self {
            verdict: report.verdict().to_string(),
            cases: report.cases(),
            input: example.map(|example| example.input()),
            expected: example.map(|example| example.expected()),
            got: example.map(|example| example.got()),
            reason: report.reason_message().map(|reason| reason.text(locale)),
            mistake: report.mistake().map(|mistake| mistake.name()),
            stderr: Some(report.stderr()).filter(|stderr| !stderr.is_empty()),
            deterministic: example.map(|example| example.is_deterministic()),
            full_size: report.full_size().map(|full| FullSize {
                cases: full.cases(),
                seconds: full.time().as_millis() as f64 / 1_000.0,
                measured: full.is_measured(),
                speed: match full.speed() {
                    Speed::Within => "within",
                    Speed::Close => "close",
                    Speed::Over => "over",
                },
            }),
            language: conditions.language(),
            limits: Limits {
                seconds: conditions.time().as_secs_f64(),
                mib: conditions.memory() >> 20,
            },
            confined: conditions.is_confined(),
            findings: report.findings().iter().map(|it| Finding::new(it, report, locale)).collect(),
            advice: report.advice().iter().map(|advice| advice.text(locale)).collect(),
            unfinished: report.unfinished(),
        }
    }
}

impl<'a> Finding<'a> {
    fn new(finding: &'a statewalk_judge::Finding, report: &'a Report, locale: Locale) -> Self {
        let part = finding.part().and_then(|index| report.parts().get(index));
        Self {
            kind: finding.kind(),
            role: finding.role().to_string(),
            subject: finding.subject(),
            text: Explainer::new(locale).finding(finding),
            input: finding.failing().map(|run| run.input()),
            line: finding.line(),
            file: part.map(|part| part.file.as_str()),
            cell: part.and_then(|part| part.cell),
            passing_input: finding.passing().map(|run| run.input()),
            detail: finding.detail().and_then(Measured::new),
        }
    }
}
