//! A lane: a row of symbols that work on memory, and then a branch that shows whether it is 0.
//!
//! ```text
//! .9+v        .v..v
//! .@_><       ....^
//!             .>9+|
//!             ....@
//! ```

use statewalk_grid::Heading::{self, Down, Right};
use statewalk_grid::{Cell, Program};

use super::{LOOPS, fitted};
use crate::diagnosis::lab::{Lab, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::sketch::{Sketch, along, trap};

#[derive(Clone, Copy)]
pub(super) struct Lane<'a> {
    pub(super) text: &'a str,
    /// `_` or `|`.
    pub(super) branch: char,
}

impl Lane<'_> {
    /// The way that the branch should go.
    fn way(self) -> Heading {
        let run = |memory: u32, symbol: char| match symbol {
            '+' => (memory + 1) % 16,
            '-' => (memory + 15) % 16,
            _ => symbol.to_digit(10).unwrap_or(memory),
        };
        let on_zero = if self.branch == '_' { Right } else { Down };
        if self.text.chars().fold(0, run) == 0 { on_zero } else { on_zero.reversed() }
    }

    /// The lane with an `@` on the way `halt` and a trap on the other, and the cell of its branch.
    fn sketch(self, halt: Heading) -> (Sketch, Cell) {
        let Self { text, branch } = self;
        let (sketch, cell) = match branch {
            '_' => (Sketch::of(&format!(".{text:.>1}v")), (1, text.len().max(1) + 1)),
            _ => (Sketch::of(&format!(".v//.>{text}")), (2, text.len() + 2)),
        };
        let other = halt.reversed();
        let sketch = sketch.with(cell, branch).with(along(cell, halt, 1), '@');
        (sketch.line(along(cell, other, 1), other, &trap(other)), cell)
    }

    /// The program that halts only if the branch goes its way.
    pub(super) fn program(self, lab: &Lab<'_, Grid>) -> Program {
        fitted(lab, self.sketch(self.way()).0)
    }

    /// Probes of `subject` whose control has an arrow for the branch: one that must halt and, once
    /// loops have passed, one that must not.
    pub(super) fn probes(self, lab: &Lab<'_, Grid>, subject: char) -> Vec<Probe<Program>> {
        let halts = [Some(self.way()), lab.has_passed(LOOPS).then(|| self.way().reversed())];
        let probe = |halt| {
            let (sketch, cell) = self.sketch(halt);
            super::probe(lab, subject, sketch, (cell, self.way().to_char()))
        };
        halts.into_iter().flatten().map(probe).collect()
    }
}
