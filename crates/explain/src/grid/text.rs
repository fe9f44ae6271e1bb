//! The answer and its reasons, in words.

use statewalk_grid::{Analysis, Halts, Symbol, Witness};
use statewalk_words::{Message, message};

use super::evidence::Evidence;
use super::fence::Fence;
use super::laps::Laps;
use super::{drawing, place, way};
use crate::Explainer;
use crate::style::STRONG;

impl Explainer {
    /// The answer, its reasons, what fences an `@` off, and each run as a drawing and a table.
    ///
    /// `replay` gives the command that replays a run, which is shown under it.
    pub fn grid_full(self, analysis: &Analysis, replay: impl Fn(&Witness) -> String) -> String {
        let fence = Fence::of(analysis);
        let mut text = self.answer_and_reasons(analysis, fence.as_ref());
        if let Some(fence) = &fence {
            text += &format!("\n{}", drawing::fence(self, analysis, fence));
        }
        for evidence in Evidence::of(analysis) {
            put!(text, "\n{STRONG}{}{STRONG:#}", self.say(evidence.title.clone()));
            if !evidence.is_incidental {
                put!(text, "\n{}", drawing::run(self, analysis, &evidence));
                if let Some(laps) = Laps::of(&evidence) {
                    put!(text, "{}", self.lap_table(&laps));
                }
                put!(text, "{}", self.folded(&evidence));
            }
            put!(text, "{}\n  {}", self.say(message!("grid-replay")), replay(&evidence.run));
        }
        text
    }

    /// The answer, its reasons, and the one drawing that shows them best.
    pub fn grid_summary(self, analysis: &Analysis) -> String {
        let fence = Fence::of(analysis);
        let mut text = self.answer_and_reasons(analysis, fence.as_ref());
        if let Some(fence) = &fence {
            text += &format!("\n{}", drawing::fence(self, analysis, fence));
        } else if let Some(evidence) = Evidence::of(analysis).next() {
            put!(text, "\n{}", self.say(evidence.title.clone()));
            text += &drawing::run(self, analysis, &evidence);
        }
        text
    }

    /// The run that shows the answer, drawn on the grid and as a table: for YES the shortest halting
    /// run, and for NO an endless one.
    pub(crate) fn grid_run(self, analysis: &Analysis) -> String {
        let Some(evidence) = Evidence::of(analysis).next() else { return String::new() };
        let title = self.say(evidence.title.clone());
        let drawing = drawing::run(self, analysis, &evidence);
        let table = if evidence.is_incidental { String::new() } else { self.folded(&evidence) };
        format!("\n{STRONG}{title}{STRONG:#}\n{drawing}{table}")
    }

    /// The answer and the gist of its reason, with no styles and no line end.
    pub fn grid_line(self, analysis: &Analysis) -> String {
        self.say(answered(analysis, gist(analysis))).into_owned()
    }

    /// Whether the drawings in text show only a part of the grid. [`grid_svg`](Self::grid_svg)
    /// always shows all of it.
    pub fn grid_is_cropped(self, analysis: &Analysis) -> bool {
        drawing::is_cropped(analysis.program())
    }

    fn answer_and_reasons(self, analysis: &Analysis, fence: Option<&Fence>) -> String {
        let mut text = format!("{STRONG}{}{STRONG:#}\n", self.say(headline(analysis)));
        put!(text, "{}", self.say(reason(analysis)));
        for reason in fence.iter().flat_map(|fence| fence.reasons(analysis)) {
            self.say(reason).lines().for_each(|line| put!(text, "  {line}"));
        }
        put!(text, "{}", self.say(reach(analysis)));
        text
    }
}

/// When it halts and why, in one line, to stand beside a YES or a NO.
pub fn gist(analysis: &Analysis) -> Message {
    let (answer, program) = (halting(analysis), analysis.program());
    match (analysis.shortest_run(), analysis.near_misses().first()) {
        (Some(run), _) => message!("line-halts", answer, steps = run.steps()),
        (None, Some(miss)) => message!(
            "line-missed",
            answer,
            symbol = program[miss.branch()].to_char(),
            branch = place(miss.branch()),
            way = way(miss.heading())
        ),
        _ if program.symbols().contains(&Symbol::HALT) => message!("line-cut-off", answer),
        _ => message!("line-absent", answer),
    }
}

pub(super) fn headline(analysis: &Analysis) -> Message {
    answered(analysis, halting(analysis))
}

fn answered(analysis: &Analysis, why: Message) -> Message {
    let answer = if analysis.halts() == Halts::Never { "NO" } else { "YES" };
    message!("halts-answer", answer, why)
}

fn halting(analysis: &Analysis) -> Message {
    match analysis.halts() {
        Halts::Never => message!("halts-never"),
        Halts::Sometimes => message!("halts-sometimes"),
        Halts::AlmostSurely => message!("halts-almost-surely"),
        Halts::Always => message!("halts-always"),
    }
}

pub(super) fn reason(analysis: &Analysis) -> Message {
    match analysis.halts() {
        Halts::Never if !analysis.program().symbols().contains(&Symbol::HALT) => {
            message!("why-never-absent")
        }
        Halts::Never if analysis.near_misses().is_empty() => message!("why-never-cut-off"),
        Halts::Never => message!("why-never-missed"),
        Halts::Sometimes => message!("why-sometimes"),
        Halts::AlmostSurely => message!("why-almost-surely"),
        Halts::Always => message!("why-always"),
    }
}

pub(super) fn reach(analysis: &Analysis) -> Message {
    let program = analysis.program();
    let reached = program.cells().filter(|&cell| analysis.steps_to(cell).is_some()).count();
    let (states, cells) = (analysis.reachable_states(), program.symbols().len());
    message!("grid-reach", states, reached, cells)
}
