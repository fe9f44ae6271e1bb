//! A judge's report as a page: the verdict, the findings and the counterexample beside the source,
//! what to do next, a player, and last the warnings.

use maud::{Markup, html};
use statewalk_dslr::Routes;
use statewalk_formats::printable;
use statewalk_grid::Analysis;
use statewalk_judge::{Case, Report, Role, Verdict};
use statewalk_words::{Message, message};

use super::comparison::{changed_lines, runs};
use super::compiler::error_line;
use super::counterexample::is_answered;
use super::measured::reach_pictures;
use super::points::Point;
use super::verdict::{Tone, contest, label, limits, pace, reason};
use super::{mistake, open_questions, stderr_title};
use crate::Explainer;

impl Explainer {
    /// A judge's report as an HTML page that needs no other file. It holds the solution's source.
    pub fn report_page(self, report: &Report) -> String {
        self.report_page_with_steps(report, &[])
    }

    /// A [`report_page`](Self::report_page) that also says what to do next. Each of `steps` is a
    /// sentence, with the command that it introduces if there is one.
    pub fn report_page_with_steps(
        self,
        report: &Report,
        steps: &[(Message, Option<String>)],
    ) -> String {
        let contest = contest(report.conditions());
        let title = match report.source() {
            Some((name, _)) => {
                self.say(message!("report-page-title", contest, file = printable(name)))
            }
            None => self.say(contest),
        };
        self.page(&title, &self.article(report, &self.next_steps(steps)))
    }

    /// One report, to stand anywhere in a [`page`](Self::page).
    #[cfg(feature = "class")]
    pub(crate) fn report_article(self, report: &Report) -> Markup {
        self.article(report, &html! {})
    }

    fn article(self, report: &Report, next_steps: &Markup) -> Markup {
        let (warnings, player) = (self.warnings(report), self.case_player(report));
        let to_player = html! {
            @if player.is_some() { p { (link("player", &self.sentence(&message!("report-play")))) } }
        };
        html! {
            article.report {
                (self.verdict_panel(report))
                div.columns {
                    section.causes {
                        (self.causes(report, &to_player))
                        @if player.is_none() { (warnings) }
                        (next_steps)
                    }
                    (self.listing(report))
                }
                @if let Some(player) = player {
                    div.right-run data-place="player" { (player) }
                    section.causes { (warnings) }
                }
            }
        }
    }

    fn next_steps(self, steps: &[(Message, Option<String>)]) -> Markup {
        html! {
            @if !steps.is_empty() { h2 { (self.say(message!("report-next"))) } }
            @for (sentence, command) in steps {
                @match command {
                    Some(command) => div.next-step { (self.to_copy(sentence, command)) },
                    None => p.next-step { (self.sentence(sentence)) },
                }
            }
        }
    }

    fn verdict_panel(self, report: &Report) -> Markup {
        html! {
            header.panel {
                h2.verdict.(Tone::of(report).class) { (self.say(label(report))) }
                p { (self.sentence(&reason(report))) }
                @if let Some(pace) = pace(report) { p { (self.say(pace)) } }
                @for advice in report.advice() { p.note { (self.sentence(advice)) } }
                @if report.verdict() != Verdict::CompileError {
                    p.aside { (self.say(limits(report.conditions()))) }
                }
            }
        }
    }

    /// All that bears on the verdict, in the order of the text.
    fn causes(self, report: &Report, to_player: &Markup) -> Markup {
        let [causes, evidence] =
            [Role::Cause, Role::Evidence].map(|it| Point::with_role(report, it));
        html! {
            @if !causes.is_empty() || !evidence.is_empty() || report.mistake().is_some() {
                h2 { (self.say(message!("report-findings"))) }
            }
            @for point in &causes { (self.finding_panel(report, point, to_player)) }
            @match mistake(report) {
                Some((title, Some(cure))) => {
                    div.panel { h3 { (self.say(title)) } p { (self.sentence(&cure)) } }
                }
                Some((title, None)) => p.aside { (self.say(title)) },
                None => {}
            }
            @for point in &evidence { (self.finding_panel(report, point, to_player)) }
            @if let Some(example) = report.counterexample() {
                (self.example_section(example)) (to_player)
            }
            @if let Some((title, _)) = stderr_title(report) {
                h2 data-place="stderr" { (self.say(title)) }
                (self.quoted(report.stderr(), &[]))
            }
            @if let Some((part, line)) = error_line(report) {
                p { (link(&line_place(part, line), &self.sentence(&message!("report-to-line", line)))) }
            }
            @for sentence in open_questions(report) { p.note { (self.sentence(&sentence)) } }
        }
    }

    fn warnings(self, report: &Report) -> Markup {
        html! {
            @for point in Point::with_role(report, Role::Warning) {
                (self.finding_panel(report, &point, &html! {}))
            }
        }
    }

    fn finding_panel(self, report: &Report, point: &Point<'_>, to_player: &Markup) -> Markup {
        let runs = runs(point.finding);
        let changed = changed_lines(&runs);
        let blamed = point.finding.line().zip(self.blamed_line(report, point.finding));
        html! {
            div.panel.finding data-role=(point.finding.role()) data-place=(finding_place(point)) {
                h3 { (point.lead()) (self.sentence(&point.labelled())) }
                @if let Some(pictures) = reach_pictures(point.finding) {
                    div.quotations.pictures {
                        @for (caption, picture) in pictures {
                            figure { figcaption { (self.say(caption)) } (self.quoted(&picture, &[])) }
                        }
                    }
                    p { (self.sentence(&message!("report-reach-key"))) }
                } @else {
                    div.quotations { @for run in runs { (self.observation(run, &changed)) } }
                }
                @if let Some((line, (place, code))) = blamed {
                    p { (link(&line_place(point.finding.part(), line), &html! { (place) })) ": " code { (code) } }
                }
                p.note { (self.sentence(point.finding.advice())) }
                (to_player)
            }
        }
    }

    fn case_player(self, report: &Report) -> Option<Markup> {
        let (caption, player) = match report.counterexample()?.case()? {
            Case::Dslr((from, to), answer) => {
                let attempt = answer.as_ref().filter(|_| is_answered(report));
                (
                    message!("report-player-dslr"),
                    self.dslr_player(&Routes::new(*from, *to), attempt),
                )
            }
            // A contest's grid is never too large for a page, so neither of these fails.
            Case::Grid(program) => (
                message!("report-player-grid"),
                self.test_player(&Analysis::new(program).ok()?).ok()?,
            ),
            _ => return None,
        };
        Some(html! { p.note { (self.say(caption)) } (player) })
    }
}

/// Leads to the element of the same report whose `data-place` is `place`. It is a button because a
/// page may hold many reports, and the address is the chooser's.
pub(super) fn link(place: &str, words: &Markup) -> Markup {
    html! { button.link data-leads-to=(place) { (words) } }
}

pub(super) fn line_place(part: Option<usize>, line: usize) -> String {
    part.map_or_else(|| format!("line-{line}"), |part| format!("line-{line}-of-{part}"))
}

pub(super) fn finding_place(point: &Point<'_>) -> String {
    format!("finding-{}", point.number)
}
