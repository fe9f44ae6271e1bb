//! A run that crosses one edge to an `@` fails, while the same run halts on the cell before the edge.
//!
//! Programs often repeat their wrapping code for each symbol, so each that has passed is put last.

use statewalk_grid::Heading::{self, Down, Left, Right, Up};
use statewalk_grid::{Cell, Program};
use statewalk_words::{Message, message};

use super::{ARROWS, EDGES, LARGE, TALL, WIDE};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Experiment};
use crate::diagnosis::lab::{Lab, Prerequisite, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::crosses_an_edge;
use crate::problem::grid::sketch::{Sketch, along};
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Edge])
    .requiring(&[ARROWS])
    .establishing(&[EDGES])
    .suggested_by(crosses_an_edge)
    .ruling_out(|| message!("ruled-out-edges"));

const SQUARE: Cell = (5, 5);

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let shapes = [(WIDE, (5, 7)), (TALL, (7, 5)), (LARGE, (20, 20))];
    let sizes =
        shapes.into_iter().filter(|&(shape, _)| lab.has_passed(shape)).map(|(_, size)| size);
    let mut probes = Vec::new();
    for heading in Heading::ALL {
        let plain = [SQUARE].into_iter().chain(sizes.clone());
        probes.extend(plain.map(|size| crossing(heading, size, '.')));
        probes.push(crossing(heading, SQUARE, heading.to_char()));
        let branch = if matches!(heading, Left | Right) { '_' } else { '|' };
        let lasts = [branch, '?', '+', '-', '5'].into_iter();
        let known = lasts.filter(|&it| {
            lab.has_passed(Prerequisite::Symbol(it)) && lab.has_passed(Prerequisite::Symbol('1'))
        });
        probes.extend(known.map(|last| crossing(heading, SQUARE, last)));
    }

    lab.blame(&probes, |arrow| {
        Finding::new(Kind::Edge, headline(arrow), message!("finding-edge-advice")).about(arrow)
    })
}

/// A run that leaves a program of `size` heading `heading`, from a cell that holds `last`.
fn crossing(heading: Heading, size: Cell, last: char) -> Probe<Program> {
    let (bottom, right) = (size.0 - 1, size.1 - 1);
    let (turn, edge, landing) = match heading {
        Left => ((2, 2), (2, 0), (2, right)),
        Right => ((2, 2), (2, right), (2, 0)),
        Up => ((2, 3), (0, 3), (bottom, 3)),
        Down => ((2, 3), (bottom, 3), (0, 3)),
    };
    // A branch heads left or up only on something other than 0.
    let memory = if matches!((last, heading), ('_', Left) | ('|', Up)) { '1' } else { '.' };
    let mut sketch = Sketch::of(&format!(".{memory}v//..>")).at_least(size);
    sketch = sketch.with(turn, heading.to_char()).with(edge, last);
    if last == '?' {
        // The ways along the edge lead straight back. One of them may be the run's own first turn.
        let sideways =
            Heading::ALL.into_iter().filter(|way| ![heading, heading.reversed()].contains(way));
        for way in sideways.filter(|&way| along(edge, way, 1) != (0, 2)) {
            sketch = sketch.with(along(edge, way, 1), way.reversed().to_char());
        }
    }
    let (case, control) = (sketch.clone().with(landing, '@'), sketch.with(edge, '@'));
    Probe { subject: heading.to_char(), case: case.program(), control: control.program() }
}

fn headline(arrow: char) -> Message {
    match arrow {
        '<' => message!("finding-edge-left"),
        '>' => message!("finding-edge-right"),
        '^' => message!("finding-edge-top"),
        _ => message!("finding-edge-bottom"),
    }
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn only_the_edge_that_fails_is_blamed() {
        let report = grid(&[TopLost]).is_told("edge:^", "finding-edge-advice");
        assert_eq!(report.findings().len(), 1);
        grid(&[UpIsDown]).is_not_told("edge");
    }

    /// Its start-up would use up any fixed allowance.
    #[test]
    fn a_program_that_is_slow_to_start_is_examined_to_the_end() {
        let report = grid(&[TopLost, SlowStart]).is_told("edge:^", "finding-edge-advice");
        assert_eq!(report.unfinished(), [""; 0]);
    }
}
