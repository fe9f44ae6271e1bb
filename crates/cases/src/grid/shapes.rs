//! Programs at the extremes: the longest runs, the widest searches and the unlikeliest halts.

use rand::RngExt;
use statewalk_grid::{Heading, Program, Symbol};

use super::{draw, random, symbol};
use crate::family::{Rng, pick};

/// Sixteen laps of a loop that crosses nearly every cell twice: 11,000 steps at side 20.
///
/// Each `<` on the diagonal sends the cursor round its row to the `^` beside it, and that sends it
/// round its column to the next `<`. Only the last row is crossed once, so `sign` there counts laps.
pub(super) fn staircase(side: usize, sign: char, halts: bool) -> Program {
    let (last, gate) = (side - 1, side - 2);
    draw((side, side), |(row, column)| match (row, column) {
        _ if (row, column) == (last, 1) => sign,
        _ if (row, column) == (if halts { gate } else { last }, last) => '@',
        _ if (row, column) == (gate, gate) => '_',
        _ if (row, column) == (gate, 0) => '^',
        _ if row < gate && column == row => '<',
        _ if row < gate && column == row + 1 => '^',
        _ => '.',
    })
}

/// A field of `?`, `+` and `-`, with an `@` behind four arrows, one of which may be a gate.
pub(super) fn wide(rng: &mut Rng) -> Program {
    let mut program = random(rng, (20, 20), "??????+-.");
    let halt = (rng.random_range(2..19), rng.random_range(2..19));
    program[(0, 0)] = Symbol::CHOICE;
    program[halt] = Symbol::HALT;
    for heading in Heading::ALL {
        let wall = program.neighbour(halt, heading);
        program[wall] = heading.into();
    }
    if rng.random_ratio(1, 3) {
        // From the left and from above, a branch lets only memory 0 in.
        let (heading, gate) = pick(rng, &[(Heading::Left, '_'), (Heading::Up, '|')]);
        let wall = program.neighbour(halt, heading);
        program[wall] = symbol(gate);
    }
    program
}

/// A row of `?` where all but one way out falls back to the start, so chance never gets through.
pub(super) fn ladder(columns: usize) -> Program {
    draw((2, columns), |(row, column)| match (row, column) {
        (0, 0) => '>',
        (0, _) if column == columns - 1 => '@',
        (0, _) => '?',
        (_, 0) => '^',
        _ => '<',
    })
}

/// A short loop that adds `step` on each lap, from `first`, and leaves when memory is 0.
pub(super) fn counter(first: char, step: &str, branch: char) -> Program {
    let blanks = ".".repeat(step.len());
    let rows = match branch {
        '_' => format!("{first}>{step}v./.^{blanks}_@"),
        _ => format!("{first}v{blanks}<./.>{step}|./..{blanks}@."),
    };
    rows.parse().expect("the rows are alike in length")
}
