//! A grid in the terminal. Brackets carry the marks, so it is legible without colour.

use std::ops::Range;

use anstyle::Style;
use statewalk_grid::Analysis;

use super::evidence::{Evidence, Part};
use crate::style::{FAINT, RUN, WARNING};

/// The most rows and columns that are drawn. It fits a terminal of 80 columns.
const WINDOW: usize = 24;

pub(super) fn draw(analysis: &Analysis, evidence: &Evidence<'_>) -> String {
    let (program, marks) = (analysis.program(), evidence.marks());
    let rows = window(program.rows(), marks.end.0);
    let columns = window(program.columns(), marks.end.1);
    let once = if evidence.cycle_from.is_some() { "lead-in" } else { "the run" };
    let kinds = [
        (RUN, '[', ']', once),
        (WARNING, '{', '}', "cycle"),
        (FAINT, '(', ')', "reached by no run"),
    ];
    let mut used = [false; 3];

    // Three digits fill a column, so past 99 only every other number is written.
    let number = |column: usize| match column + 1 {
        number if number < 100 || number.is_multiple_of(2) => format!("{number:2} "),
        _ => "  ".to_owned(),
    };
    let numbers: String = columns.clone().map(number).collect();
    let mut text = format!("{FAINT}      {}{FAINT:#}\n", numbers.trim_end());
    for row in rows.clone() {
        let mut line = format!("{FAINT}{:5}{FAINT:#} ", row + 1);
        for cell in columns.clone().map(|column| (row, column)) {
            let kind = match marks.visit(cell) {
                Some(Part::Once) => Some(0),
                Some(Part::Cycle) => Some(1),
                None => analysis.steps_to(cell).is_none().then_some(2),
            };
            let (style, open, close, _) =
                kind.map_or((Style::new(), ' ', ' ', ""), |kind| kinds[kind]);
            kind.inspect(|&kind| used[kind] = true);
            line += &format!("{style}{open}{}{close}{style:#}", program[cell]);
        }
        put!(text, "{}", line.trim_end());
    }

    let legend = kinds.iter().zip(used).filter(|&(_, used)| used);
    let legend = legend.map(|((style, open, close, meaning), _)| {
        format!("{style}{open} {close}{style:#} {meaning}")
    });
    put!(text, "      {}", legend.collect::<Vec<_>>().join("   "));
    if rows.len() * columns.len() < program.symbols().len() {
        put!(text, "      This is the part where the run ends; `--svg` draws the whole grid.");
    }
    text
}

/// At most [`WINDOW`] places out of `size`, around `centre`.
fn window(size: usize, centre: usize) -> Range<usize> {
    let start = centre.saturating_sub(WINDOW / 2).min(size.saturating_sub(WINDOW));
    start..size.min(start + WINDOW)
}
