//! The person's source on a page, with each finding under the line that it blames.

use maud::{Markup, html};
use statewalk_formats::printable;
use statewalk_judge::Report;
use statewalk_words::message;

use super::compiler::error_line;
use super::layout::clipped;
use super::measured::count_of;
use super::page::{finding_place, line_place, link};
use super::points::Point;
use crate::Explainer;

/// A source may hold a table of every answer. After this many lines, only the blamed ones are shown.
const MOST_LINES: usize = 1_000;
const LINE_CHARACTERS: usize = 300;

impl Explainer {
    pub(super) fn listing(self, report: &Report) -> Markup {
        let Some((name, source)) = report.source() else { return html! {} };
        html! {
            section.source {
                @if report.parts().is_empty() { (self.part_listing(report, None, &printable(name), source)) }
                @for (index, part) in report.parts().iter().enumerate() {
                    @if !part.text.is_empty() {
                        (self.part_listing(report, Some(index), &self.say(part.title()), &part.text))
                    }
                }
            }
        }
    }

    fn part_listing(
        self,
        report: &Report,
        part: Option<usize>,
        title: &str,
        source: &str,
    ) -> Markup {
        let mut points = Point::all(report);
        points.retain(|point| point.finding.part() == part);
        let blaming = |line: usize| points.iter().filter(move |it| it.finding.line() == Some(line));
        let error = error_line(report).filter(|&(at, _)| at == part).map(|(_, line)| line);
        let is_blamed = |line: usize| blaming(line).next().is_some() || error == Some(line);
        let (shown, left_out): (Vec<_>, Vec<_>) =
            (1..).zip(source.lines()).partition(|&(line, _)| line <= MOST_LINES || is_blamed(line));
        html! {
            h2 { (title) }
            ol.listing {
                @for (line, code) in shown {
                    @let place = is_blamed(line).then(|| line_place(part, line));
                    li.blamed[place.is_some()] value=(line) data-place=[place] {
                        span {
                            (clipped(code, LINE_CHARACTERS))
                            @for count in points.iter().filter_map(|it| count_of(it.finding, line)) {
                                mark.count data-count=(self.say(message!("report-counts-mark", count))) {}
                            }
                        }
                        @for point in blaming(line) {
                            @let words = html! { (point.lead()) (self.sentence(&point.labelled())) };
                            p { (link(&finding_place(point), &words)) }
                        }
                        @if error == Some(line) {
                            p { (link("stderr", &self.sentence(&message!("report-first-error")))) }
                        }
                    }
                }
            }
            @if !left_out.is_empty() {
                p.aside { (self.say(message!("report-lines-left-out", count = left_out.len()))) }
            }
        }
    }
}
