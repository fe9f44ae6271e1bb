//! A straight run to an `@` fails once an arrow that it never reaches stands beside that `@`.
//!
//! This comes first, since a shortcut that looks round the `@` would fail the other probes too.

use statewalk_grid::{Cell, Heading};
use statewalk_words::message;

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Experiment};
use crate::diagnosis::lab::{Lab, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Appearance]);

/// To the right of the `@`, below it, and above it over the edge.
const NEIGHBOURS: [Cell; 3] = [(0, 3), (1, 2), (3, 2)];

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let plain = Sketch::of("..@").at_least((4, 4));
    let probe = |cell: Cell, arrow: Heading| {
        let case = plain.clone().with(cell, arrow.to_char()).program();
        Probe { subject: '@', case, control: plain.program() }
    };
    let probes = NEIGHBOURS.map(|cell| Heading::ALL.map(|arrow| probe(cell, arrow)));
    let (headline, advice) = (message!("finding-unreached"), message!("finding-appearance-advice"));
    lab.blame(probes.as_flattened(), |_| {
        Finding::new(Kind::Appearance, headline.clone(), advice.clone())
    })
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_shortcut_is_not_taken_for_a_wrong_arrow_nor_a_wrong_arrow_for_a_shortcut() {
        let report = grid(&[AnyNeighbour]).is_told("appearance", "finding-appearance-advice");
        assert_eq!(report.findings().len(), 1);
        grid(&[UpIsDown]).is_not_told("appearance");
    }
}
