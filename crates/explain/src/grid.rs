//! Explanations of grid programs. Rows and columns are shown counting from 1.

mod drawing;
mod evidence;
mod picture;
mod steps;
mod text;

pub use picture::svg;
pub use steps::{TRACE_HEADER, outcome, trace_line};
pub use text::{full, summary};

/// A cell, in words.
fn place((row, column): statewalk_grid::Cell) -> String {
    format!("row {}, column {}", row + 1, column + 1)
}
