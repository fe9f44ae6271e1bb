//! A run that one arrow turns towards an `@` does not halt, though it does get as far as the arrow.

use super::{ARROWS, fitted, probe, symbol_finding};
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::Lab;
use crate::problem::grid::Grid;
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Symbol])
    .skipped(Skipped::After(&[Kind::Appearance]))
    .establishing(&[ARROWS]);

/// Each arrow, its program, and its cell. The last arrow in each keeps a cursor that goes the
/// opposite way from wrapping round to the `@`.
const TURNS: [(char, &str, (usize, usize)); 4] = [
    ('v', ".v/.@/.>", (0, 1)),
    ('>', ".v/.>@v", (1, 1)),
    ('<', "..v/v@<", (1, 2)),
    ('^', ".v/..@/.>^/..>", (2, 2)),
];

/// A run that only a `^` turns, over the top edge.
const UPWARDS: &str = ".^./.>./.@.";

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let probes = TURNS.map(|(arrow, rows, cell)| probe(lab, arrow, Sketch::of(rows), (cell, '@')));
    // Every other probe starts with a `v`. If `^` fails without one too, the step that they share does.
    let upwards = fitted(lab, Sketch::of(UPWARDS));
    if !lab.passes(&probes[0].case)? && !lab.passes(&upwards)? {
        return Ok(Conclusion::Unsure);
    }
    lab.blame(&probes, symbol_finding)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn an_arrow_is_not_blamed_for_the_edge_that_it_points_at() {
        grid(&[UpIsDown]).is_told("symbol:^", "rule-arrow");
        grid(&[TopLost]).is_not_told("symbol");
    }

    #[test]
    fn an_arrow_is_not_blamed_if_its_sibling_fails_too() {
        grid(&[TurnsLate]).is_not_told("symbol");
    }
}
