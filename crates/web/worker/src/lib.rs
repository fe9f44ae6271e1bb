//! Judging a program that the worker's script runs. All that it tells comes in every human language,
//! so that the visitor can switch at any time.

mod program;

use std::num::NonZero;

use serde_json::{Value, json};
use statewalk_cases::Contest;
use statewalk_explain::Explainer;
use statewalk_judge::runner::{Language, Source};
use statewalk_judge::subject::Error;
use statewalk_judge::{
    Case, Detail, Examiner, Finding, Judge, Options, Progress, Report, Speed, Verdict,
};
use statewalk_words::{Locale, message};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::program::Program;

#[wasm_bindgen(js_namespace = statewalkHost)]
extern "C" {
    /// `stage` is the id of a text of the page. `total` is 0 if the stage has no count.
    fn progress(stage: &str, done: usize, total: usize);
    /// The number that the browser's times are divided by.
    fn slowdown() -> f64;
}

/// Judges the program `text`, and gives a `Judged` of script/types.d.ts as JSON.
///
/// # Errors
///
/// If there is no such contest or language, or the host's answers cannot be read.
#[wasm_bindgen]
pub fn judge(contest: &str, language: &str, name: &str, text: &str) -> Result<String, JsError> {
    let judged = judged(contest, language, name, text);
    Ok(judged.map_err(|error| JsError::new(&error.to_string()))?.to_string())
}

fn judged(contest: &str, language: &str, name: &str, text: &str) -> Result<Value, Error> {
    let contest = Contest::ALL.iter().find(|it| it.name == contest).ok_or("no such contest")?;
    let language = Language::named(language).ok_or("no such language")?;
    let program =
        Program::new(Source::from_bytes(name, text.as_bytes(), Some(language))?, contest.defines);
    let examiner =
        Examiner::new(Judge::Of(contest), Options::default().with_jobs(NonZero::<usize>::MIN));
    let report = match program.compile_error()? {
        Some(said) => examiner.compile_error(&program.source, said),
        None => examiner.test_hosted(&program.source, &program, tell)?,
    };
    let example = report.counterexample();
    Ok(json!({
        "verdict": report.verdict().to_string(),
        "views": in_each_language(|locale| view(locale, &report, &program)),
        "trace": example.and_then(|example| program.trace(example.input())),
        "case": example.and_then(|example| example.case()).and_then(playable),
    }))
}

fn in_each_language(value: impl Fn(Locale) -> Value) -> Value {
    Value::from_iter(Locale::all().map(|locale| (locale.name(), value(locale))))
}

fn tell(now: Progress) {
    let (stage, done, total) = match now {
        Progress::Testing { passed, total, .. } => (message!("progress-testing"), passed, total),
        Progress::Shrinking => (message!("progress-shrinking"), 0, 0),
        Progress::Timing => (message!("progress-timing"), 0, 0),
        _ => (message!("progress-experimenting"), 0, 0),
    };
    progress(stage.id(), done, total);
}

/// What the page needs to play `case`.
fn playable(case: &Case) -> Option<Value> {
    let (input, attempt) = match case {
        Case::Dslr((from, to), answer) => (format!("{from} {to}"), answer.as_ref()),
        Case::Grid(grid) => (format!("{} {}\n{grid}", grid.rows(), grid.columns()), None),
        _ => return None,
    };
    Some(json!({ "input": input, "attempt": attempt.map(ToString::to_string).unwrap_or_default() }))
}

fn busy_lines(finding: &Finding) -> Vec<usize> {
    match finding.detail() {
        Some(Detail::LineCounts { counts, .. }) => counts.keys().copied().collect(),
        _ => Vec::new(),
    }
}

fn view(locale: Locale, report: &Report, program: &Program) -> Value {
    let (explainer, source) = (Explainer::new(locale), &program.source);
    let finding = |it: &Finding| {
        let text = explainer.pieces(it.headline());
        let role = it.role().to_string();
        json!({ "kind": it.kind(), "role": role, "line": it.line(), "text": text, "busy": busy_lines(it) })
    };
    let speed = report.full_size().map(|it| it.speed());
    let is_timed = speed.is_some() || report.is_slow() || report.verdict() == Verdict::TimeLimit;
    let factor = format!("{:.1}", slowdown());
    let speed_note = match source.language().has_checked_build() {
        true => message!("site-speed-compiled", factor),
        false => message!("site-speed", factor),
    };
    let line = match report.verdict() {
        Verdict::Incomplete => program.line_set_aside(),
        Verdict::CompileError => Explainer::compile_error_line(report),
        _ => source.language().crash(report.stderr(), &source.name()).and_then(|it| it.line),
    };
    json!({
        "label": explainer.verdict(report),
        "reason": report.reason_message().map(|reason| explainer.pieces(reason)),
        "isPlain": report.findings().is_empty() && speed == Some(Speed::Within),
        "findings": Value::from_iter(report.findings().iter().map(finding)),
        "line": line,
        "speed": is_timed.then(|| speed_note.text(locale)),
        "page": explainer.report_page(report),
    })
}
