//! The branches that keep a program from halting.
//!
//! Walk backwards from every `@`, along moves that some value in memory would allow. Where that walk
//! first touches a cell that runs do reach, the cell is a branch that never goes this way.

use std::collections::VecDeque;

use statewalk_visited::Visited;

use crate::{Cell, Effect, Heading, Program, State, Symbol};

/// A `_` or `|` that runs reach but only ever leave one way, while the other leads towards an `@`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NearMiss {
    branch: Cell,
    heading: Heading,
    halt: Cell,
}

impl NearMiss {
    /// Where the branch is.
    pub fn branch(&self) -> Cell {
        self.branch
    }

    /// The way that it never goes.
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// The nearest `@` that way, if later branches were to go as needed.
    pub fn halt(&self) -> Cell {
        self.halt
    }
}

/// `reachable` must hold no state on an `@`.
pub(super) fn find(program: &Program, reachable: impl Iterator<Item = State>) -> Vec<NearMiss> {
    let key = |(row, column): Cell, heading: Heading| [row, column, heading as usize];
    let mut reached = Visited::new([program.rows(), program.columns(), 4]).expect("out of memory");
    let mut walked = reached.clone();
    reached.extend(reachable.map(|state| key(state.cell(), state.heading())));

    let halts = program.cells().filter(|&cell| program[cell] == Symbol::HALT);
    let mut queue: VecDeque<_> =
        halts.flat_map(|at| Heading::ALL.map(|way| (at, way, at))).collect();
    let mut misses = Vec::new();
    while let Some((cell, heading, halt)) = queue.pop_front() {
        let before = program.neighbour(cell, heading.reversed());
        let arrivals =
            Heading::ALL.into_iter().filter(|&way| can_turn(program[before], way, heading));
        if arrivals.clone().any(|way| reached.contains(key(before, way))) {
            misses.push(NearMiss { branch: before, heading, halt });
        } else {
            let new = arrivals.filter(|&way| walked.insert(key(before, way)));
            queue.extend(new.map(|way| (before, way, halt)));
        }
    }
    misses
}

/// Whether some memory value makes `symbol` turn `arriving` into `leaving`.
fn can_turn(symbol: Symbol, arriving: Heading, leaving: Heading) -> bool {
    [0, 1].into_iter().any(|memory| match symbol.effect(arriving, memory) {
        Effect::Move(heading, _) => heading == leaving,
        Effect::Choose => true,
        Effect::Halt => false,
    })
}
