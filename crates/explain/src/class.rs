//! A whole class's results: a row for each solution, and what went wrong most often.
//!
//! The text, the page and the spreadsheet show the same [`Row`]s.

mod page;
mod sheet;
mod text;
mod topics;

use statewalk_class::Student;
use statewalk_formats::printable;
use statewalk_judge::{Finding, Report, Verdict};
use statewalk_words::{Message, message};

use crate::report::points::Point;
use crate::report::verdict::{Tone, label, seconds};

/// The results of a class, in the order in which they are shown.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Class {
    rows: Vec<Row>,
}

impl Class {
    /// Adds the report on the solution called `name`, or the reason why it could not be judged.
    pub fn add(&mut self, name: &str, result: Result<Report, Message>) {
        self.rows.push(Row { name: printable(name), student: None, result });
    }

    /// As [`add`](Self::add), for the `file` of a student's that counted. That is empty if they
    /// handed in nothing.
    pub fn add_student(&mut self, student: Student, file: &str, result: Result<Report, Message>) {
        self.rows.push(Row { name: printable(file), student: Some(student), result });
    }

    fn reports(&self) -> impl Iterator<Item = &Report> {
        self.rows.iter().filter_map(|row| row.result.as_ref().ok())
    }

    fn summary(&self) -> Vec<Message> {
        let judged = self.reports().count();
        let accepted = self.reports().filter(|it| it.verdict() == Verdict::Accepted).count();
        let absent = self.rows.iter().filter(|row| row.is_absent()).count();
        let unjudged = self.rows.len() - judged - absent;
        let slow = accepted - self.rows.iter().filter(|row| row.is_passed()).count();
        let mut sentences = Vec::new();
        sentences.extend((judged > 0).then(|| message!("class-accepted", accepted, judged)));
        sentences.extend((slow > 0).then(|| message!("class-slow", count = slow)));
        sentences.extend((absent > 0).then(|| message!("class-absent", count = absent)));
        sentences.extend((unjudged > 0).then(|| message!("class-unjudged", count = unjudged)));
        sentences
    }

    fn has_students(&self) -> bool {
        self.rows.iter().any(|row| row.student.is_some())
    }

    fn headings(&self) -> [Message; 4] {
        [
            if self.has_students() {
                message!("class-student")
            } else {
                message!("class-solution")
            },
            message!("class-verdict"),
            message!("class-speed"),
            message!("class-first-finding"),
        ]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Row {
    name: String,
    student: Option<Student>,
    result: Result<Report, Message>,
}

impl Row {
    /// What people call it.
    fn label(&self) -> String {
        self.student.as_ref().map_or_else(|| self.name.clone(), |it| printable(&it.label()))
    }

    fn is_absent(&self) -> bool {
        self.result.is_err() && self.student.as_ref().is_some_and(|it| it.passed.is_some())
    }

    fn is_passed(&self) -> bool {
        self.result.as_ref().is_ok_and(Report::is_passed)
    }

    /// Which of a student's files it is about, and what else there was.
    fn handed_in(&self) -> Option<Message> {
        let student = self.student.as_ref().filter(|_| !self.name.is_empty())?;
        let all = || student.built.iter().chain(&student.others).map(|name| printable(name));
        // The folder that they all share is the student's own, and only makes them long.
        let mut folders = self.name.rmatch_indices('/').map(|(at, _)| &self.name[..=at]);
        let shared = folders.find(|folder| all().all(|name| name.starts_with(folder)));
        // But a note may ask the teacher to find the entry.
        let shared = shared.filter(|_| student.notes.is_empty());
        let entry = format!("{}/", self.name);
        let short = |name: String| {
            name.strip_prefix(&entry).unwrap_or(&name[shared.map_or(0, str::len)..]).to_owned()
        };
        let mut files = Vec::from_iter([self.name.clone()].into_iter().chain(all()).map(short));
        if self.result.is_err() {
            return Some(message!("class-handed-in", files = files.join(", ")));
        }
        let (others, file) = (files.split_off(1 + student.built.len()), files.join(" + "));
        Some(match others.is_empty() {
            true => message!("class-counted", file),
            false => message!("class-counted-among", file, others = others.join(", ")),
        })
    }

    /// What is for the teacher's eyes alone.
    fn notes(&self) -> &[Message] {
        self.student.as_ref().map_or(&[], |student| &student.notes)
    }

    fn findings(&self) -> &[Finding] {
        self.result.as_ref().map_or(&[], Report::findings)
    }

    fn verdict(&self) -> Message {
        self.result.as_ref().map_or_else(|_| message!("class-not-judged"), label)
    }

    fn tone(&self) -> Tone {
        self.result.as_ref().map_or(Tone::DOUBTFUL, Tone::of)
    }

    /// Its time for a full-size test, beside its limit.
    fn speed(&self) -> Option<Message> {
        let report = self.result.as_ref().ok()?;
        let (full_size, limit) = (report.full_size()?, seconds(report.conditions().time()));
        let time = full_size.time().as_secs_f64();
        Some(match full_size.is_measured() {
            true => message!("class-measured", seconds = format!("{time:.2}"), limit),
            false => message!("class-estimated", seconds = time.round() as u64, limit),
        })
    }

    fn reason(&self) -> Option<&Message> {
        self.result.as_ref().map_or_else(Some, Report::reason_message)
    }

    fn first_point(&self) -> Option<Point<'_>> {
        Point::all(self.result.as_ref().ok()?).into_iter().next()
    }

    /// The first finding. If that is only a warning, the reason for a failure is shown instead.
    fn remark(&self) -> Option<Message> {
        match self.first_point() {
            Some(first) if !first.finding.is_warning() => Some(first.labelled()),
            warning => self.reason().cloned().or(warning.map(|it| it.labelled())),
        }
    }
}
