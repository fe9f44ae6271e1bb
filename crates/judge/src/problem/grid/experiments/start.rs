//! A symbol works on the second cell, but not on the first.

use statewalk_words::message;

use super::{ARROWS, EDGES, fitted, have_passed};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> =
    Experiment::new(run, &[Kind::Symbol]).requiring(&[ARROWS]);

/// A symbol, a program that starts with it, and the other symbols that this needs. No run that
/// misses the symbol comes back to it.
const STARTS: [(char, &str, &str); 6] = [
    ('v', "v></@/>", ""),
    ('@', "@><", ""),
    ('?', "?></@/>/>", "?"),
    ('|', "|></@/>", "|"),
    ('1', "1.v/.@_><", "1_"),
    ('+', "+.v/.@_><", "+_"),
];

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let probe = |(symbol, rows, _): (char, &str, _)| {
        let shifted = format!(".{}", rows.replace('/', "/."));
        let [case, control] = [rows, &shifted].map(|rows| fitted(lab, Sketch::of(rows)));
        Probe { subject: symbol, case, control }
    };
    // Two of the ways out of a `?` on the first cell cross an edge.
    let ready = STARTS.into_iter().filter(|&(symbol, _, needs)| {
        have_passed(lab, needs) && (symbol != '?' || lab.has_passed(EDGES))
    });
    let probes: Vec<_> = ready.map(probe).collect();
    lab.screen(&Vec::from_iter(probes.iter().map(|probe| probe.case.clone())))?;

    let finding = |symbol: char| {
        let (headline, advice) =
            (message!("finding-start", symbol), message!("finding-start-advice"));
        Finding::new(Kind::Symbol, headline, advice).about(symbol)
    };
    // They share one cause, so the first speaks for all.
    let mut conclusion = Conclusion::Passed;
    for probe in probes.chunks(1) {
        if !matches!(conclusion, Conclusion::Found(_)) {
            conclusion = conclusion.and(lab.blame(probe, finding)?);
        }
    }
    Ok(conclusion)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn the_first_cell_is_not_blamed_for_a_symbol_that_fails_everywhere() {
        grid(&[StartSkipped]).is_told("symbol:v", "finding-start-advice");
        assert_eq!(grid(&[BarSwapped]).is_not_told("symbol:v").findings().len(), 1);
    }
}
