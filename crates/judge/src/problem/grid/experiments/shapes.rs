//! A run to the far corner halts in a small square, but not in a program of another shape or size.

use statewalk_words::message;

use super::{ARROWS, LARGE, TALL, WIDE};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Experiment};
use crate::diagnosis::lab::{Lab, Prerequisite, Probe};
use crate::problem::grid::Grid;
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;

pub(super) const WIDE_EXPERIMENT: Experiment<Grid> = shape(|lab| run(lab, 3, 5), &[WIDE]);
pub(super) const TALL_EXPERIMENT: Experiment<Grid> = shape(|lab| run(lab, 5, 3), &[TALL]);
pub(super) const LARGE_EXPERIMENT: Experiment<Grid> = shape(|lab| run(lab, 20, 20), &[LARGE]);

const fn shape(
    run: fn(&mut Lab<'_, Grid>) -> Concluded<Grid>,
    prerequisite: &'static [Prerequisite],
) -> Experiment<Grid> {
    Experiment::new(run, &[Kind::Shape]).requiring(&[ARROWS]).establishing(prerequisite)
}

fn run(lab: &mut Lab<'_, Grid>, rows: usize, columns: usize) -> Concluded<Grid> {
    let corner = |rows: usize, columns: usize| {
        Sketch::default().with((0, columns - 1), 'v').with((rows - 1, columns - 1), '@').program()
    };
    let advice = match rows == columns {
        true => message!("finding-size-advice"),
        false => message!("finding-shape-advice"),
    };
    let finding = Finding::new(Kind::Shape, message!("finding-shape", rows, columns), advice);
    let probe = Probe { subject: '@', case: corner(rows, columns), control: corner(3, 3) };
    lab.blame(&[probe], |_| finding.clone())
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn a_shape_and_a_size_are_told_from_a_cap_on_steps() {
        grid(&[SquareOnly]).is_told("shape", "finding-shape-advice");
        grid(&[SmallTable]).is_told("shape", "finding-size-advice");
        grid(&[StepCap]).is_not_told("shape");
    }
}
