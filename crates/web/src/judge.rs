//! Judging a Python program. Its progress and its report come in every language, so that the
//! visitor can switch at any time.

use std::num::NonZero;

use serde_json::{Value, json};
use statewalk_cases::Contest;
use statewalk_explain::Explainer;
use statewalk_judge::runner::{Language, Source};
use statewalk_judge::subject::Error;
use statewalk_judge::{Examiner, Finding, Judge, Options, Progress, Report, Speed, Verdict};
use statewalk_words::{Locale, message};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::play::{case_page, input_page};
use crate::python::Python;
use crate::words::prose;

#[wasm_bindgen(js_namespace = statewalkHost)]
extern "C" {
    /// `stage` is the id of a text of the page. `total` is 0 if the stage has no count.
    fn progress(stage: &str, done: usize, total: usize);
    /// The number that the browser's times are divided by.
    fn slowdown() -> f64;
}

pub(crate) fn run(contest: &'static Contest, name: &str, text: &str) -> Result<Value, Error> {
    let language = Language::named("python").expect("the runner knows Python");
    let python = Python::new(Source::from_bytes(name, text.as_bytes(), Some(language))?);
    let examiner =
        Examiner::new(Judge::Of(contest), Options::default().with_jobs(NonZero::<usize>::MIN));
    let report = match python.syntax_error()? {
        Some(said) => examiner.compile_error(&python.source, said),
        None => examiner.test_hosted(&python.source, &python, tell)?,
    };
    let views = Locale::all().map(|locale| (locale.name(), view(locale, &report, &python.source)));
    Ok(json!({
        "verdict": report.verdict().to_string(),
        "views": Value::from_iter(views),
        "trace": report.counterexample().and_then(|example| python.trace(example.input())),
    }))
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

fn view(locale: Locale, report: &Report, source: &Source) -> Value {
    let finding = |it: &Finding| {
        let text = prose(locale, it.headline());
        json!({ "kind": it.kind(), "role": it.role().to_string(), "line": it.line(), "text": text })
    };
    let speed = report.full_size().map(|it| it.speed());
    let is_timed =
        speed.is_some() || matches!(report.verdict(), Verdict::TimeLimit | Verdict::Incomplete);
    let factor = format!("{:.1}", slowdown());
    let crash = source.language().crash(report.stderr(), &source.name());
    let right_page = report.counterexample().and_then(|example| match example.case() {
        Some(case) => case_page(locale, case),
        None => input_page(locale, report.conditions().contest().problem, example.input()),
    });
    json!({
        "label": Explainer::new(locale).verdict(report),
        "reason": report.reason_message().map(|reason| prose(locale, reason)),
        "isPlain": report.findings().is_empty() && speed == Some(Speed::Within),
        "findings": Value::from_iter(report.findings().iter().map(finding)),
        "crashLine": crash.and_then(|crash| crash.line),
        "speed": is_timed.then(|| message!("site-speed", factor).text(locale)),
        "page": Explainer::new(locale).report_page(report),
        "rightPage": right_page,
    })
}
