//! One row of a class, as JSON.

use std::borrow::Cow;

use serde::Serialize;
use statewalk_class::Student;
use statewalk_judge::Report;
use statewalk_words::{Locale, Message};

use super::judged::Judged;
use super::line;

/// One row of a class: the [`report`](super::report) on `file`, or the reason why it has none. The `file` of a
/// `student` who handed in nothing is empty.
pub fn graded(
    file: &str,
    student: Option<&Student>,
    result: &Result<Report, Message>,
    locale: Locale,
) -> String {
    line(&Graded {
        file: Some(file).filter(|file| !file.is_empty()),
        owner: student.map(|student| Owner {
            student: &student.name,
            id: student.id.as_deref(),
            passed: student.passed,
            built: &student.built,
            others: &student.others,
            notes: student.notes.iter().map(|note| note.text(locale)).collect(),
        }),
        outcome: match result {
            Ok(report) => Outcome::Judged(Box::new(Judged::new(report, locale))),
            Err(why) => Outcome::Unjudged { verdict: (), reason: why.text(locale), findings: [] },
        },
    })
}

#[derive(Serialize)]
struct Graded<'a> {
    file: Option<&'a str>,
    #[serde(flatten)]
    owner: Option<Owner<'a>>,
    #[serde(flatten)]
    outcome: Outcome<'a>,
}

#[derive(Serialize)]
struct Owner<'a> {
    student: &'a str,
    id: Option<&'a str>,
    passed: Option<bool>,
    built: &'a [String],
    others: &'a [String],
    notes: Vec<Cow<'static, str>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome<'a> {
    Judged(Box<Judged<'a>>),
    /// Its verdict is `null`, and its findings are an empty list.
    Unjudged {
        verdict: (),
        reason: Cow<'static, str>,
        findings: [(); 0],
    },
}
