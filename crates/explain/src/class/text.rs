//! A class as a table for a terminal.

use statewalk_formats::printable;
use statewalk_words::{Message, message};
use unicode_width::UnicodeWidthStr;

use super::{Class, Row};
use crate::Explainer;
use crate::columns::Column;
use crate::report::layout::wrapped;
use crate::style::STRONG;

/// How many of the commonest findings are listed: enough to plan a lesson.
const MOST_TOPICS: usize = 5;

impl Explainer {
    /// A row for each solution, and then the commonest findings. It has ANSI styles, and nothing in
    /// it that a student wrote can act on a terminal.
    pub fn class(self, class: &Class) -> String {
        let summary = Vec::from_iter(class.summary().into_iter().map(|it| self.say(it))).join(" ");
        let mut text = format!("{}\n{}", self.class_table(class), wrapped("", &summary));

        let topics = class.topics();
        if !topics.is_empty() {
            put!(text, "\n{STRONG}{}{STRONG:#}", self.say(message!("class-commonest")));
        }
        for topic in topics.iter().take(MOST_TOPICS) {
            text += &wrapped("- ", &self.say(topic.title()));
            text += &wrapped("  ", &printable(&self.say(topic.example(class))));
        }
        text
    }

    fn class_table(self, class: &Class) -> String {
        let headings = class.headings().map(|heading| self.say(heading).into_owned());
        let cells = |row: &Row| {
            let (verdict, speed) =
                (self.cell(Some(&row.verdict())), self.cell(row.speed().as_ref()));
            [row.label(), verdict, speed, self.cell(row.remark().as_ref())]
        };
        let rows = Vec::from_iter(class.rows.iter().map(cells));
        let [names, verdicts, speeds] = [0, 1, 2].map(|at| {
            Column::new(&headings[at], rows.iter().map(|row| row[at].width()).max().unwrap_or(0))
        });
        let line = |[name, verdict, speed, remark]: &[String; 4], style: anstyle::Style| {
            let (name, verdict, speed) =
                (names.left(name), verdicts.left(verdict), speeds.right(speed));
            format!("{name}  {style}{verdict}{style:#}  {speed}  {remark}").trim_end().to_owned()
        };

        let mut text = format!("{STRONG}{}{STRONG:#}\n", line(&headings, anstyle::Style::new()));
        for (row, cells) in class.rows.iter().zip(&rows) {
            put!(text, "{}", line(cells, row.tone().style));
            let has_others =
                row.student.as_ref().is_some_and(|it| it.built.len() + it.others.len() > 0);
            let files = row
                .handed_in()
                .filter(|_| has_others || row.result.is_err() || !row.notes().is_empty());
            for aside in files.iter().chain(row.notes()) {
                text += &wrapped("  ", &self.cell(Some(aside)));
            }
        }
        text
    }

    /// The first line of `message`: a broken compiler's words may follow it.
    pub(super) fn cell(self, message: Option<&Message>) -> String {
        let text = message.map(|message| message.text(self.locale)).unwrap_or_default();
        printable(text.lines().next().unwrap_or_default())
    }
}
