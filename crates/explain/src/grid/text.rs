//! The answer and its reasons, in words.

use statewalk_formats::counted;
use statewalk_grid::{Analysis, Halts, Heading, NearMiss, Symbol, Witness};

use super::evidence::Evidence;
use super::{drawing, place, steps};
use crate::style::STRONG;

const MOST_NEAR_MISSES: usize = 4;

/// The answer, its reasons, and each run as a drawing and a table.
///
/// `replay` gives the command that replays a run, which is shown under it.
pub fn full(analysis: &Analysis, replay: impl Fn(&Witness) -> String) -> String {
    let mut text = verdict(analysis);
    for evidence in Evidence::of(analysis) {
        put!(text, "\n{STRONG}{}{STRONG:#}\n", evidence.title);
        put!(text, "{}\n{}", drawing::draw(analysis, &evidence), steps::folded(&evidence));
        put!(text, "Replay it:\n  {}", replay(&evidence.run));
    }
    text
}

/// The answer, its reasons, and a drawing of the one run that shows it best.
pub fn summary(analysis: &Analysis) -> String {
    let mut text = verdict(analysis);
    for evidence in Evidence::of(analysis).take(1) {
        put!(text, "\n{}", evidence.title);
        text += &drawing::draw(analysis, &evidence);
    }
    text
}

pub(super) fn headline(analysis: &Analysis) -> &'static str {
    match analysis.halts() {
        Halts::Never => "NO: it never halts",
        Halts::Sometimes => "YES: it halts sometimes",
        Halts::AlmostSurely => "YES: it halts almost surely",
        Halts::Always => "YES: it always halts",
    }
}

fn verdict(analysis: &Analysis) -> String {
    let mut text = format!("{STRONG}{}{STRONG:#}\n", headline(analysis));
    match analysis.halts() {
        Halts::Never => text += &why_never(analysis),
        Halts::Sometimes => {
            put!(text, "Some choices lead to an `@`, and others to where none can be reached.")
        }
        Halts::AlmostSurely => put!(
            text,
            "A run can go on for ever, but an `@` always stays within reach: probability 1."
        ),
        Halts::Always => put!(text, "Every run comes to an `@`."),
    }
    let program = analysis.program();
    let reached = program.cells().filter(|&cell| analysis.steps_to(cell).is_some()).count();
    let (states, cells) =
        (counted(analysis.reachable_states(), "state"), counted(program.symbols().len(), "cell"));
    put!(text, "Runs reach {states}, on {reached} of the {cells}.");
    text
}

fn why_never(analysis: &Analysis) -> String {
    if !analysis.program().symbols().contains(&Symbol::HALT) {
        return "There is no `@`.\n".to_owned();
    }
    let misses = analysis.near_misses();
    if misses.is_empty() {
        return "No `@` is reached: no way leads to one, whatever memory holds.\n".to_owned();
    }
    let mut text = "No `@` is reached.\n".to_owned();
    misses
        .iter()
        .take(MOST_NEAR_MISSES)
        .for_each(|miss| put!(text, "{}", near_miss(analysis, miss)));
    if misses.len() > MOST_NEAR_MISSES {
        put!(text, "  The same holds for {} more.", misses.len() - MOST_NEAR_MISSES);
    }
    text
}

fn near_miss(analysis: &Analysis, miss: &NearMiss) -> String {
    let way = match miss.heading() {
        Heading::Left => "left",
        Heading::Right => "right",
        Heading::Up => "up",
        Heading::Down => "down",
    };
    let seen: Vec<_> =
        analysis.memories_at(miss.branch()).map(|memory| memory.to_string()).collect();
    let (branch, halt) = (miss.branch(), place(miss.halt()));
    format!(
        "  The `{}` at {} never goes {way}, towards the `@` at {halt}:\n  memory here is only ever {}.",
        analysis.program()[branch],
        place(branch),
        seen.join(", ")
    )
}
