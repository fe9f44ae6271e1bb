//! Explanations of grid programs, in English. An [`Explainer`] gives them in any language.
//!
//! Rows and columns are shown counting from 1.

mod drawing;
mod evidence;
mod fence;
mod folding;
mod laps;
mod picture;
mod player;
mod steps;
mod text;

use statewalk_grid::{Analysis, Cell, Heading};
use statewalk_words::{Message, message};

use crate::Explainer;
pub use steps::TraceTable;
pub use text::gist;

/// The answer, its reasons, and a drawing of the one run that shows it best.
pub fn summary(analysis: &Analysis) -> String {
    Explainer::default().grid_summary(analysis)
}

fn place((row, column): Cell) -> Message {
    message!("grid-cell", row = row + 1, column = column + 1)
}

fn way(heading: Heading) -> Message {
    match heading {
        Heading::Left => message!("way-left"),
        Heading::Right => message!("way-right"),
        Heading::Up => message!("way-up"),
        Heading::Down => message!("way-down"),
    }
}

/// The edge that a cursor crosses when it leaves the grid with this heading.
pub(crate) fn edge(heading: Heading) -> Message {
    match heading {
        Heading::Left => message!("edge-left"),
        Heading::Right => message!("edge-right"),
        Heading::Up => message!("edge-top"),
        Heading::Down => message!("edge-bottom"),
    }
}
