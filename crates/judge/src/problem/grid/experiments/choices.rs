//! One way out of a `?` leads to an `@` and the others into traps. It fails, and with an arrow in
//! place of the `?` it passes.

use statewalk_grid::Cell;
use statewalk_grid::Heading::{self, Down, Right};
use statewalk_words::message;

use super::{ARROWS, LOOPS, have_passed, probe, symbol_finding};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Prerequisite};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::meets;
use crate::problem::grid::sketch::{Sketch, along, trap};
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Symbol])
    .requiring(&[ARROWS, LOOPS, Prerequisite::Repeating])
    .establishing(&[Prerequisite::Symbol('?')])
    .suggested_by(|program| meets(program, "?"))
    .ruling_out(|| message!("ruled-out-symbol", symbol = '?'));

/// The headings in which a run can be led to a crossroads.
pub(super) const ARRIVALS: [Heading; 2] = [Down, Right];

/// A `?` at `centre`, a run that meets it heading `arrival`, and `arm` on each way but the one back.
pub(super) fn crossroads(
    centre: Cell,
    arrival: Heading,
    arm: impl Fn(Heading) -> String,
) -> Sketch {
    let mut sketch = match arrival {
        Down => Sketch::default().with((0, centre.1), 'v'),
        _ => Sketch::default().with((0, 1), 'v').with((centre.0, 1), '>'),
    };
    for way in ways(arrival) {
        sketch = sketch.line(along(centre, way, 1), way, &arm(way));
    }
    sketch.with(centre, '?')
}

pub(super) fn ways(arrival: Heading) -> impl Iterator<Item = Heading> {
    Heading::ALL.into_iter().filter(move |&way| way != arrival.reversed())
}

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    const CENTRE: Cell = (2, 2);
    let mut probes = Vec::new();
    for arrival in ARRIVALS {
        for halt in ways(arrival) {
            // The blank shows whether the cursor was turned, or only moved.
            let arm = |way| if way == halt { ".@".to_owned() } else { trap(way) };
            probes.push(probe(
                lab,
                '?',
                crossroads(CENTRE, arrival, arm),
                (CENTRE, halt.to_char()),
            ));
        }
        let fenced = crossroads(CENTRE, arrival, trap).with((4, 4), '@');
        probes.push(probe(lab, '?', fenced, (CENTRE, arrival.to_char())));
    }
    // Only a branch can lead a run in, and tell when it comes back. It also shows that memory lasts.
    if have_passed(lab, "_1") {
        let back = Sketch::of("..v.v/....^/.@_1?></....v/....^");
        probes.push(probe(lab, '?', back, ((2, 4), '<')));
    }
    match lab.blame(&probes, symbol_finding)? {
        Conclusion::Passed => one_after_another(lab),
        other => Ok(other),
    }
}

/// Only a second `?` leads to the `@`, and nothing turns the cursor between the two.
fn one_after_another(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let sketch = Sketch::of("..v.v/....^/><?.?></..v.@/..^");
    let (headline, advice) =
        (message!("finding-second-choice"), message!("finding-way-missed-advice"));
    let finding = Finding::new(Kind::Symbol, headline, advice).about('?');
    lab.blame(&[probe(lab, '?', sketch, ((2, 2), '>'))], |_| finding.clone())
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_way_that_is_missed_is_told_from_memory_that_is_spoiled() {
        grid(&[NeverStraight]).is_told("symbol:?", "rule-choice");
        grid(&[NoSecondChoice]).is_told("symbol:?", "finding-way-missed-advice");
        grid(&[SharedMemory]).is_not_told("symbol");
    }
}
