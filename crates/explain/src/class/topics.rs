//! What went wrong most often in a class.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use statewalk_judge::{Finding, Report, Role};
use statewalk_words::{Argument, Message, message};

use super::Class;
use crate::report::layout::clipped;
use crate::report::verdict::{label, pace, reason};

const MOST_SUBJECTS: usize = 4;
const SUBJECT_CHARACTERS: usize = 30;

/// One kind of finding, or one verdict that has no known cause, over the whole class.
pub(super) struct Topic<'a> {
    kind: Message,
    is_warning: bool,
    /// What was said of the first of the rows.
    headline: Message,
    /// The indexes of the rows that have it, once or more.
    pub(super) rows: BTreeSet<usize>,
    subjects: BTreeSet<&'a str>,
    /// Whether its subjects are words of ours, and not symbols or the student's own text.
    has_worded_subjects: bool,
}

impl Class {
    /// What failed the most rows first, and warnings last. Evidence names no mistake to teach.
    pub(super) fn topics(&self) -> Vec<Topic<'_>> {
        let mut by_kind = BTreeMap::new();
        for (index, row) in self.rows.iter().enumerate() {
            let Ok(report) = &row.result else { continue };
            let findings = report.findings().iter().filter(|it| it.role() != Role::Evidence);
            let has_cause = findings.clone().any(|finding| finding.role() == Role::Cause);
            let unexplained =
                (!report.is_passed() && !has_cause).then(|| Topic::of_verdict(report));
            for found in findings.map(Topic::of_finding).chain(unexplained) {
                let subjects = found.subjects.clone();
                let topic =
                    by_kind.entry((found.is_warning, found.kind.to_string())).or_insert(found);
                topic.rows.insert(index);
                topic.subjects.extend(subjects);
            }
        }
        let mut topics = Vec::from_iter(by_kind.into_values());
        topics.sort_by_key(|topic| (topic.is_warning, Reverse(topic.rows.len())));
        topics
    }
}

impl<'a> Topic<'a> {
    fn of_finding(finding: &'a Finding) -> Self {
        Self {
            kind: message!("class-kind", kind = finding.kind()),
            is_warning: finding.is_warning(),
            headline: finding.headline().clone(),
            rows: BTreeSet::new(),
            subjects: finding.subject().into_iter().collect(),
            has_worded_subjects: finding.kind() == "state-key",
        }
    }

    fn of_verdict(report: &Report) -> Self {
        Self {
            kind: label(report),
            is_warning: false,
            headline: pace(report).unwrap_or_else(|| reason(report)),
            rows: BTreeSet::new(),
            subjects: BTreeSet::new(),
            has_worded_subjects: false,
        }
    }

    pub(super) fn title(&self) -> Message {
        let (kind, count) = (self.kind.clone(), self.rows.len());
        let shown = |subject: &&str| match self.has_worded_subjects {
            true => message!("class-subject", subject = *subject).into(),
            false => Argument::Text(format!("`{}`", clipped(subject, SUBJECT_CHARACTERS))),
        };
        let mut subjects = Vec::from_iter(self.subjects.iter().take(MOST_SUBJECTS).map(shown));
        subjects.extend((self.subjects.len() > MOST_SUBJECTS).then(|| "…".into()));
        // Each stays an argument of its own, so that a page can tell our backticks from theirs.
        let list = |first, rest| message!("class-list", first, rest).into();
        let headline = match subjects.into_iter().reduce(list) {
            None => message!("class-topic", kind, count),
            Some(subjects) => message!("class-topic-about", kind, subjects, count),
        };
        if self.is_warning { message!("report-warning", headline) } else { headline }
    }

    /// One solution's headline, with its name, since other findings of the kind may differ.
    pub(super) fn example(&self, class: &Class) -> Message {
        let name = self.rows.first().map_or_else(String::new, |&first| class.rows[first].label());
        message!("class-example", name, headline = self.headline.clone())
    }
}
