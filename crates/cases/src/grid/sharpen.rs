//! Turning any program without an `@` into two that are hard to get right by luck.
//!
//! A YES or NO is one bit, and most mistakes leave it as it is. A *needle* has one `@`, on the cell
//! that is reached last, so a search that loses a state on the way says NO. A *tripwire* has `@` on
//! every cell that is never reached, so a search that strays anywhere says YES.

use statewalk_grid::{Analysis, Cell, Program, Symbol};

fn analyse(program: &Program) -> Analysis {
    Analysis::new(program).expect("the sides are at most 20")
}

/// The steps to the cell that is reached last, and that cell.
pub(super) fn deepest(program: &Program) -> (u64, Cell) {
    let analysis = analyse(program);
    program
        .cells()
        .filter_map(|cell| Some((analysis.steps_to(cell)?, cell)))
        .max()
        .unwrap_or_default()
}

pub(super) fn needle(program: &Program) -> Program {
    let mut needle = program.clone();
    needle[deepest(program).1] = Symbol::HALT;
    needle
}

pub(super) fn tripwire(program: &Program) -> Program {
    let (analysis, mut tripwire) = (analyse(program), program.clone());
    for cell in program.cells().filter(|&cell| analysis.steps_to(cell).is_none()) {
        tripwire[cell] = Symbol::HALT;
    }
    tripwire
}

/// Puts an arrow on each cell beside an `@` that is never reached, to lead past the `@`.
pub(super) fn wall_in(program: &Program) -> Program {
    let (analysis, mut walled) = (analyse(program), program.clone());
    for halt in program.cells().filter(|&cell| program[cell] == Symbol::HALT) {
        for cell in program.cells().filter(|&cell| analysis.steps_to(cell).is_none()) {
            match (cell.0.abs_diff(halt.0), cell.1.abs_diff(halt.1)) {
                (0, 1) => walled[cell] = super::symbol('^'),
                (1, 0) => walled[cell] = super::symbol('<'),
                _ => {}
            }
        }
    }
    walled
}

pub(super) fn both(program: Program) -> [Program; 2] {
    [needle(&program), tripwire(&program)]
}
