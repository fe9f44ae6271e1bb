//! Everything that a program can do, read off its graph of states.
//!
//! A finite chain halts with probability 1 exactly when every reachable state can reach an `@`, and
//! has an endless run exactly when it has a cycle. So no probability is computed and nothing is
//! simulated: a breadth-first tree and the strongly connected components say it all.

mod components;
mod near_miss;
mod tree;
mod witness;

use std::{error::Error, fmt};

use crate::{Cell, Program, State, Symbol};
use components::Components;
pub use near_miss::NearMiss;
use tree::Tree;
pub use witness::{EndlessRun, Witness};

/// How surely a program halts. It displays as `never`, `sometimes`, `almost-surely` or `always`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Halts {
    /// No run halts.
    Never,
    /// It halts with a probability strictly between 0 and 1.
    Sometimes,
    /// It halts with probability 1, though an endless run exists.
    AlmostSurely,
    /// Every run halts.
    Always,
}

impl fmt::Display for Halts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Never => "never",
            Self::Sometimes => "sometimes",
            Self::AlmostSurely => "almost-surely",
            Self::Always => "always",
        })
    }
}

/// The class of a program, with the evidence for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    program: Program,
    halts: Halts,
    reachable_states: usize,
    /// For each cell, the steps to its first visit and the mask of memory values that arrive.
    visits: Vec<Option<(u32, u16)>>,
    shortest_run: Option<Witness>,
    endless_run: Option<EndlessRun>,
    near_misses: Vec<NearMiss>,
}

impl Analysis {
    /// The longest side that can be analysed.
    pub const MAX_SIDE: usize = 256;

    /// Analyses `program`, in time linear in its states and at most 40 bytes for each.
    ///
    /// # Errors
    ///
    /// If a side is over [`MAX_SIDE`](Self::MAX_SIDE).
    pub fn new(program: &Program) -> Result<Self, AnalysisError> {
        Self::check_size(program)?;
        let components = Components::new(program);
        let tree = Tree::new(program, State::START);

        let mut visits = vec![None; program.symbols().len()];
        for (steps, state) in tree.states() {
            let (_, memories) = visits[program.place(state.cell())].get_or_insert((steps, 0));
            *memories |= 1 << state.memory();
        }

        let states = || tree.states().map(|(_, state)| state);
        let halt = states().position(|state| program[state.cell()] == Symbol::HALT);
        // A state that cannot halt leads to a cycle of such states, since the graph is finite.
        let trap = states().position(|s| components.on_cycle(s) && !components.can_halt(s));
        let cycle = trap.or_else(|| states().position(|state| components.on_cycle(state)));
        Ok(Self {
            halts: match (halt, trap, cycle) {
                (None, ..) => Halts::Never,
                (_, Some(_), _) => Halts::Sometimes,
                (_, _, Some(_)) => Halts::AlmostSurely,
                _ => Halts::Always,
            },
            reachable_states: states().count(),
            visits,
            shortest_run: halt.map(|node| tree.witness(node)),
            endless_run: cycle.map(|node| tree.endless_run(node)),
            near_misses: if halt.is_none() { near_miss::find(program, states()) } else { vec![] },
            program: program.clone(),
        })
    }

    /// Whether [`new`](Self::new) takes `program`, without the work.
    ///
    /// # Errors
    ///
    /// The one that `new` would give.
    pub fn check_size(program: &Program) -> Result<(), AnalysisError> {
        let (rows, columns) = (program.rows(), program.columns());
        if rows.max(columns) > Self::MAX_SIDE {
            Err(AnalysisError { rows, columns })
        } else {
            Ok(())
        }
    }

    /// The program that was analysed.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// How surely it halts.
    pub fn halts(&self) -> Halts {
        self.halts
    }

    /// How many states any run can reach, counting the first and those on an `@`.
    pub fn reachable_states(&self) -> usize {
        self.reachable_states
    }

    /// The first of the shortest halting runs, in the order `<>^v`. `None` if it never halts.
    pub fn shortest_run(&self) -> Option<&Witness> {
        self.shortest_run.as_ref()
    }

    /// The first shortest way to a state on a cycle, then the first shortest cycle through it.
    ///
    /// If it halts only sometimes, no `@` can be reached from that state. `None` if it always halts.
    pub fn endless_run(&self) -> Option<&EndlessRun> {
        self.endless_run.as_ref()
    }

    /// If it never halts, the branches whose other way leads towards an `@`, nearest first.
    pub fn near_misses(&self) -> &[NearMiss] {
        &self.near_misses
    }

    /// The fewest steps in which a run comes to `cell`, or `None` if none does.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the program.
    pub fn steps_to(&self, cell: Cell) -> Option<u64> {
        self.visits[self.program.place(cell)].map(|(steps, _)| steps.into())
    }

    /// The values that memory can hold on arrival at `cell`, in ascending order.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the program.
    pub fn memories_at(&self, cell: Cell) -> impl Iterator<Item = u8> + use<> {
        let (_, memories) = self.visits[self.program.place(cell)].unwrap_or_default();
        (0..16).filter(move |memory| memories >> memory & 1 == 1)
    }
}

/// A program is too large to analyse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct AnalysisError {
    rows: usize,
    columns: usize,
}

impl fmt::Display for AnalysisError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { rows, columns }, limit) = (self, Analysis::MAX_SIDE);
        write!(
            f,
            "the program is {rows} x {columns}, but the limit for an analysis is {limit} a side"
        )
    }
}

impl Error for AnalysisError {}
