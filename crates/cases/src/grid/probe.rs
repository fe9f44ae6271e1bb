//! Programs that put one symbol to the test, for one heading and one value in memory.
//!
//! A lane sets memory and leads into the symbol. Each way out then ends in a trap, in an `@`, or in
//! a gauge that counts memory down and branches on the result:
//!
//! ```text
//!       v
//!       ^   v        X is met heading right with memory 3,
//! ><_1++X---|        and must go on right with memory 3.
//!       v   @
//!       ^
//! ```
//!
//! Only a branch can both send the cursor into the lane and tell that it has come back. So the lane
//! starts with one, and then a digit that flips it for the way back.

use std::collections::HashMap;

use statewalk_grid::{Effect, Heading, Program, Symbol};

use super::draw;

/// What lies along one way out of the symbol.
#[derive(Clone, Copy)]
enum Exit {
    Trap,
    Halt,
    HaltIfMemoryIs(u8),
    HaltUnlessMemoryIs(u8),
}

/// For each way that `symbol` should go, a program that halts only if it goes there correctly.
pub(super) fn must_halt(symbol: Symbol, heading: Heading, memory: u8) -> Vec<Program> {
    let probe = |way, after| {
        build(symbol, heading, memory, |exit| match exit == way {
            true => Exit::HaltIfMemoryIs(after),
            false => Exit::Trap,
        })
    };
    match symbol.effect(heading, memory) {
        Effect::Move(way, after) => vec![probe(way, after)],
        Effect::Choose => Heading::ALL.map(|way| probe(way, memory)).into(),
        Effect::Halt => vec![build(symbol, heading, memory, |_| Exit::Trap)],
    }
}

/// A program that halts only if `symbol` does something that it should not.
pub(super) fn must_not_halt(symbol: Symbol, heading: Heading, memory: u8) -> Program {
    build(symbol, heading, memory, |exit| match symbol.effect(heading, memory) {
        Effect::Move(way, after) if way == exit => Exit::HaltUnlessMemoryIs(after),
        // Two gauges across the lane would make the program too large.
        Effect::Choose if exit == heading => Exit::HaltUnlessMemoryIs(memory),
        Effect::Choose => Exit::Trap,
        _ => Exit::Halt,
    })
}

type Point = (isize, isize);

fn along((row, column): Point, heading: Heading, steps: usize) -> Point {
    let (down, right) = heading.offset();
    (row + down * steps as isize, column + right * steps as isize)
}

/// The fewest `+` or `-` that take memory from one value to another.
fn count(from: u8, to: u8) -> String {
    match usize::from(to.wrapping_sub(from) % 16) {
        up @ ..=8 => "+".repeat(up),
        up => "-".repeat(16 - up),
    }
}

fn is_horizontal(heading: Heading) -> bool {
    heading.offset().0 == 0
}

fn build(symbol: Symbol, heading: Heading, memory: u8, exit: impl Fn(Heading) -> Exit) -> Program {
    let mut cells = HashMap::from([((0, 0), symbol.to_char())]);
    let mut write = |from: Point, way: Heading, text: &str| {
        cells.extend(text.chars().enumerate().map(|(index, c)| (along(from, way, index + 1), c)));
        along(from, way, text.len())
    };

    let back = heading.reversed();
    let enters_on_zero = matches!(heading, Heading::Right | Heading::Down);
    let flip = u8::from(enters_on_zero);
    let gate = if is_horizontal(heading) { '_' } else { '|' };
    let entry = write((0, 0), back, &format!("{}{flip}{gate}", count(flip, memory)));

    for way in Heading::ALL {
        let from = if way == back { entry } else { (0, 0) };
        match (exit(way), way == back) {
            (Exit::Trap, _) | (Exit::HaltUnlessMemoryIs(_), true) => {
                write(from, way, &format!("{way}{}", way.reversed()));
            }
            // The way back runs through the digit, so no gauge could read memory there.
            (Exit::Halt, _) | (Exit::HaltIfMemoryIs(_), true) => drop(write(from, way, "@")),
            (gauge @ (Exit::HaltIfMemoryIs(value) | Exit::HaltUnlessMemoryIs(value)), false) => {
                let (branch, zero) =
                    if is_horizontal(way) { ('|', Heading::Down) } else { ('_', Heading::Right) };
                // A blank keeps the branch's two ends clear of the other ways out.
                let end = write(from, way, &format!("{:.<1}{branch}", count(value, 0)));
                let halt =
                    if matches!(gauge, Exit::HaltIfMemoryIs(_)) { zero } else { zero.reversed() };
                write(end, halt, "@");
                write(end, halt.reversed(), &halt.to_string());
            }
        }
    }

    // The top row and two columns on the left are a margin, along which the start leads to the lane.
    let top = cells.keys().map(|point| point.0).min().unwrap_or_default() - 1;
    let left = cells.keys().map(|point| point.1).min().unwrap_or_default() - 2;
    cells.insert((top, left), if enters_on_zero { '0' } else { '1' });
    if is_horizontal(heading) {
        cells.insert((top, entry.1), 'v');
    } else {
        cells.extend([((top, left + 1), 'v'), ((entry.0, left + 1), '>')]);
    }
    let side = |of: fn(&Point) -> isize, least| {
        (cells.keys().map(of).max().unwrap_or_default() - least + 1) as usize
    };
    draw((side(|point| point.0, top), side(|point| point.1, left)), |(row, column)| {
        cells.get(&(top + row as isize, left + column as isize)).copied().unwrap_or('.')
    })
}

#[cfg(test)]
mod tests {
    use statewalk_oracle::grid::Grid;

    use super::*;

    #[test]
    fn each_probe_arrives_as_planned_and_has_the_planned_answer() {
        for symbol in Symbol::all() {
            for (heading, memory) in
                [0, 3, 15].into_iter().flat_map(|m| Heading::ALL.map(|h| (h, m)))
            {
                for program in must_halt(symbol, heading, memory) {
                    let oracle = Grid::new(&program.to_string());
                    assert!(oracle.can_halt(), "{symbol} {heading} {memory}\n{program}");
                    assert!(oracle.reachable().iter().any(|&((row, column, way, held), _)| {
                        (program[(row, column)], way, held)
                            == (symbol, heading as usize, memory.into())
                    }));
                }
                let program = must_not_halt(symbol, heading, memory);
                let halts = Grid::new(&program.to_string()).can_halt();
                assert_eq!(halts, symbol == Symbol::HALT, "{symbol} {heading} {memory}\n{program}");
            }
        }
    }
}
