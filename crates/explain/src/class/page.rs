//! A class as one page: the table first, and each report a click away.

use maud::{Markup, html};
use statewalk_formats::printable;
use statewalk_words::message;

use super::topics::Topic;
use super::{Class, Row};
use crate::Explainer;
use crate::page::Choice;

impl Explainer {
    /// An HTML page that needs no other file, with the table and every report. It holds everyone's
    /// source. `contest` is the contest's title.
    pub fn class_page(self, contest: &str, class: &Class) -> String {
        let label = self.say(message!("class-whole")).into_owned();
        let whole = Choice { id: "class".to_owned(), label, body: self.overview(class) };
        let reports = class.rows.iter().enumerate().filter_map(|(index, row)| {
            let report = row.result.as_ref().ok()?;
            let label = message!("class-choice", name = row.label(), verdict = row.verdict());
            let back = html! { a href="#class" { (self.say(message!("class-back"))) } };
            let body = html! {
                div.beside.back { h2 { (row.label()) } (back) }
                (self.report_article(report))
                p.back { (back) }
            };
            Some(Choice { id: id(index), label: self.say(label).into_owned(), body })
        });
        let chooser = self.chooser([whole].into_iter().chain(reports));
        self.page(&self.say(message!("class-page-title", contest)), &chooser)
    }

    /// A page for each row in turn, to hand back. It holds nobody else's work or name.
    pub fn feedback_pages(self, contest: &str, class: &Class) -> impl Iterator<Item = String> {
        (0..class.rows.len()).map(move |row| self.feedback_page(contest, class, row, None))
    }

    /// The page of the row at `index`. If that is for a whole `group`, it has the group's name.
    ///
    /// # Panics
    ///
    /// If the class has no such row.
    pub fn feedback_page(
        self,
        contest: &str,
        class: &Class,
        index: usize,
        group: Option<&str>,
    ) -> String {
        let row = &class.rows[index];
        let body = html! {
            @if let Some(files) = row.handed_in() { p.aside { (self.say(files)) } }
            @match &row.result {
                Ok(report) => (self.report_article(report)),
                Err(reason) => article.report { header.panel {
                    h2.verdict.(row.tone().class) { (self.say(row.verdict())) }
                    p { (self.sentence(reason)) }
                } },
            }
        };
        let name = group.map_or_else(|| row.label(), printable);
        self.page(&self.say(message!("class-feedback-title", contest, name)), &body)
    }

    fn overview(self, class: &Class) -> Markup {
        let topics = class.topics();
        html! {
            section.class {
                h2 { @for sentence in class.summary() { (self.say(sentence)) " " } }
                table.panel {
                    thead { tr {
                        @for heading in class.headings() { th scope="col" { (self.say(heading)) } }
                    } }
                    tbody {
                        @for (index, row) in class.rows.iter().enumerate() {
                            tr {
                                th scope="row" { (link(index, row)) }
                                td.verdict.(row.tone().class) { (self.say(row.verdict())) }
                                td.speed { @if let Some(speed) = row.speed() { (self.say(speed)) } }
                                td { (self.remark_cell(row)) }
                            }
                        }
                    }
                }
                @if !topics.is_empty() {
                    h2 { (self.say(message!("class-commonest"))) }
                    div.topics { @for topic in &topics { (self.topic_panel(class, topic)) } }
                }
            }
        }
    }

    fn remark_cell(self, row: &Row) -> Markup {
        html! {
            @if let Some(remark) = row.remark() { (self.sentence(&remark)) }
            @if let Some(files) = row.handed_in() { p.aside { (self.say(files)) } }
            @for note in row.notes() { p.note { (self.sentence(note)) } }
        }
    }

    fn topic_panel(self, class: &Class, topic: &Topic<'_>) -> Markup {
        html! {
            div.panel {
                h3 { (self.sentence(&topic.title())) }
                p { (self.sentence(&topic.example(class))) }
                ul { @for &index in &topic.rows { li { (link(index, &class.rows[index])) } } }
            }
        }
    }
}

fn id(index: usize) -> String {
    format!("solution-{}", index + 1)
}

/// A row's name, which leads to its report if it has one.
fn link(index: usize, row: &Row) -> Markup {
    html! {
        @if row.result.is_ok() { a href={ "#" (id(index)) } { (row.label()) } } @else { (row.label()) }
    }
}
