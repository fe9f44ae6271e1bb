//! One way out of a `?` halts only if memory is still 0. It passes, until the other ways store a 1.

use statewalk_grid::Cell;
use statewalk_grid::Heading::{Down, Right};
use statewalk_words::message;

use super::choices::{ARRIVALS, crossroads, ways};
use super::{OWN_MEMORY, fitted};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Experiment};
use crate::diagnosis::lab::Prerequisite::Symbol;
use crate::diagnosis::lab::{Lab, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::sketch::{along, trap};
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::Branches])
    .requiring(&[Symbol('?'), Symbol('_'), Symbol('|'), Symbol('1')])
    .establishing(&[OWN_MEMORY]);

const CENTRE: Cell = (3, 3);

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let mut probes = Vec::new();
    for arrival in ARRIVALS {
        for halt in ways(arrival) {
            let (branch, on_zero) = if halt.offset().0 == 0 { ('|', Down) } else { ('_', Right) };
            let gauge = along(CENTRE, halt, 2);
            let [case, control] = ['1', '.'].map(|spoiler| {
                let arm = |way| {
                    if way == halt {
                        format!(".{branch}")
                    } else {
                        format!("{spoiler}{}", trap(way))
                    }
                };
                let sketch = crossroads(CENTRE, arrival, arm).with(along(gauge, on_zero, 1), '@');
                fitted(lab, sketch.with(along(gauge, on_zero.reversed(), 1), on_zero.to_char()))
            });
            probes.push(Probe { subject: '?', case, control });
        }
    }
    let (headline, advice) = (message!("finding-spoiling"), message!("finding-spoiling-advice"));
    lab.blame(&probes, |_| Finding::new(Kind::Branches, headline.clone(), advice.clone()))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn shared_memory_is_told_from_a_key_that_lacks_it() {
        grid(&[SharedMemory]).is_told("branches", "finding-spoiling-advice");
        grid(&[NoMemory]).is_not_told("branches");
    }
}
