//! A program on a page: its fence, its runs and its search, all on one board.

mod data;

use maud::{Markup, html};
use statewalk_grid::{Analysis, Heading, Program};
use statewalk_words::{Message, message};

use super::evidence::Evidence;
use super::fence::Fence;
use super::laps::Laps;
use super::text::{headline, reach, reason};
use super::way;
use crate::page::Choice;
use crate::page::parts::Player;
use crate::{Explainer, PageError};
use data::{ARROWS, Data, view_of};

/// On a grid with sides this long, a fence is small enough to need a close-up.
const CLOSE_UP_FROM: usize = 10;

impl Explainer {
    /// An HTML page that plays each of `cases`, given with its number, and needs no other file.
    ///
    /// `name` is that of the input, for the title. It may be empty.
    ///
    /// # Errors
    ///
    /// If a grid is over 64 a side, or the page would be over 10 MB.
    pub fn grid_page(
        self,
        name: &str,
        cases: impl IntoIterator<Item = (usize, Analysis)>,
    ) -> Result<String, PageError> {
        let (mut choices, mut bytes) = (Vec::new(), 0);
        for (case, analysis) in cases {
            let body = self.grid_player(&analysis, self.answer(&analysis));
            let body = body.map_err(|error| error.in_case(case))?;
            bytes += body.0.len();
            PageError::check_bytes(bytes)?;
            let label = message!("page-case", case, line = self.grid_line(&analysis));
            let label = self.say(label).replace('`', "");
            choices.push(Choice { id: format!("case-{case}"), label, body });
        }
        let title = self.say(message!("page-grid-title", file = name));
        let page = self.page(title.trim(), &self.chooser(choices));
        PageError::check_bytes(page.len()).map(|()| page)
    }

    /// A page that plays the program of a test. It is headed as the right answer, so that it is not
    /// taken for what a solution printed.
    ///
    /// # Errors
    ///
    /// If the grid is over 64 a side.
    pub fn grid_test_page(self, analysis: &Analysis) -> Result<String, PageError> {
        let title = self.say(message!("page-grid-title", file = ""));
        Ok(self.page(title.trim(), &self.test_player(analysis)?))
    }

    fn answer(self, analysis: &Analysis) -> Markup {
        html! { h2.good[analysis.shortest_run().is_some()] { (self.say(headline(analysis))) } }
    }

    /// The program of a test that someone failed. Its answer must not look like their verdict.
    pub(crate) fn test_player(self, analysis: &Analysis) -> Result<Markup, PageError> {
        let answer = message!("report-right-answer-is", answer = headline(analysis));
        self.grid_player(analysis, html! { h2.plain { (self.say(answer)) } })
    }

    /// One program under its `answer`, to stand anywhere in a [`page`](Self::page).
    fn grid_player(self, analysis: &Analysis, answer: Markup) -> Result<Markup, PageError> {
        let program = analysis.program();
        PageError::check_sides(program)?;
        let fence = Fence::of(analysis);
        let runs: Vec<_> = Evidence::of(analysis).collect();
        let mut views = Vec::from_iter(fence.as_ref().map(|_| ("fence", message!("view-fence"))));
        views.extend(runs.iter().map(view_of));
        views.push(("search", message!("view-search")));

        let heading = html! {
            (answer)
            p { (self.sentence(&reason(analysis))) " " (self.say(reach(analysis))) }
        };
        let panels = html! {
            @if let Some(fence) = &fence {
                div.panel data-for="fence" {
                    h3 { (self.say(message!("fence-title"))) }
                    div.reasons {
                        @if program.rows().min(program.columns()) >= CLOSE_UP_FROM {
                            svg.board.close-up aria-hidden="true" {}
                        }
                        ul {
                            @for why in fence.reasons(analysis) { li { (self.sentence(&why)) } }
                        }
                    }
                    @for rule in branch_rules(program) { p.note.rule { (self.sentence(&rule)) } }
                }
            }
            (self.run_panel(&runs))
            (self.search_panel())
            (self.picked_panel())
        };
        let data = Data::new(self, analysis, fence.as_ref(), &runs);
        Ok(self.player(Player { kind: "grid", data, heading, views, scene: self.board(), panels }))
    }

    fn board(self) -> Markup {
        html! {
            div.scroller {
                svg.board data-part="board" tabindex="0" role="application"
                    aria-label=(self.say(message!("board-label"))) {}
            }
            (self.legend("fence", [
                ("pocket", message!("board-pocket")),
                ("wall", message!("board-wall")),
                ("guard", message!("board-guard")),
                ("unreached", message!("legend-unreached")),
            ]))
            (self.legend("halting endless", [
                ("cursor", message!("board-cursor")),
                ("passed", message!("board-passed")),
                ("ahead", message!("board-ahead")),
                ("unreached", message!("legend-unreached")),
            ]))
            (self.legend("endless", [("cycle", message!("board-cycle"))]))
            (self.legend("search", [
                ("new", message!("board-new")),
                ("seen", message!("board-seen")),
                ("unseen", message!("board-unseen")),
            ]))
        }
    }

    fn run_panel(self, runs: &[Evidence<'_>]) -> Markup {
        html! {
            div.panel data-for="halting endless" {
                @for run in runs { h3 data-for=(view_of(run).0) { (self.say(run.title.clone())) } }
                (self.readout([
                    ("step", message!("column-step")),
                    ("cell", message!("column-cell")),
                    ("symbol", message!("column-symbol")),
                    ("heading", message!("column-heading")),
                    ("memory", message!("column-memory")),
                ]))
                p.note data-part="step-note" role="status" {}
                (self.chart("memory-chart", message!("chart-memory"), &["line"]))
                @for run in runs {
                    @if let Some(laps) = Laps::of(run) {
                        div.laps data-for=(view_of(run).0) { (self.lap_buttons(&laps)) }
                    }
                }
            }
        }
    }

    fn lap_buttons(self, laps: &Laps) -> Markup {
        html! {
            p { (self.sentence(&laps.title())) " " (self.say(message!("lap-buttons"))) }
            div {
                @for (index, lap) in laps.laps.iter().enumerate() {
                    @let (memory, way) = (lap.memory, way(lap.leaves));
                    @let label = self.say(message!("lap-button", lap = index + 1, memory, way));
                    button.turning[laps.is_turning(lap)] data-step=(lap.step) title=(label)
                        aria-label=(label) { (memory) small { (ARROWS[lap.leaves as usize]) } }
                }
            }
        }
    }

    /// The script fills the table's rows, with a cell for each value of memory.
    fn picked_panel(self) -> Markup {
        html! {
            div.panel.picked {
                div.beside {
                    h3 { (self.say(message!("picked-title"))) }
                    div role="status" {
                        (self.readout([
                            ("picked-cell", message!("column-cell")),
                            ("picked-states", message!("picked-states")),
                        ]))
                    }
                }
                table data-part="arrivals" {
                    thead { tr {
                        th scope="col" { (self.say(message!("column-memory"))) }
                        @for memory in 0..data::MEMORIES { th scope="col" { (memory) } }
                    } }
                    tbody {
                        @for heading in Heading::ALL {
                            tr { th scope="row" {
                                (ARROWS[heading as usize]) " " (self.say(way(heading)))
                            } }
                        }
                    }
                }
                (self.legend("fence", [("is-reached", message!("picked-reached"))]))
                (self.legend("halting endless", [
                    ("is-now", message!("picked-now")),
                    ("is-reached", message!("picked-reached")),
                ]))
                (self.legend("search", [
                    ("is-now", message!("picked-new")),
                    ("is-reached", message!("picked-seen")),
                    ("is-later", message!("picked-later")),
                ]))
            }
        }
    }
}

/// What `_` and `|` do, as far as `program` has them.
fn branch_rules(program: &Program) -> impl Iterator<Item = Message> {
    let rules = [('_', message!("fence-rule-across")), ('|', message!("fence-rule-upright"))];
    let has = |branch| program.symbols().iter().any(|symbol| symbol.to_char() == branch);
    rules.into_iter().filter_map(move |(branch, rule)| has(branch).then_some(rule))
}
