//! The first shortest run to every state, by breadth-first search.
//!
//! Each `?` is expanded in the order `<>^v`, so states are found by steps and then by choices. The
//! first state that has a property therefore ends the first shortest run to have it.

use statewalk_visited::Walk;

use super::{EndlessRun, Witness};
use crate::{Program, State, Symbol};

pub(super) struct Tree<'a> {
    program: &'a Program,
    root: State,
    walk: Walk<State>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(program: &'a Program, root: State) -> Self {
        let walk = Walk::new([program.rows(), program.columns()]).expect("out of memory");
        Self { program, root, walk }
    }

    /// Finds each state and the steps to it, in order.
    pub(super) fn grow(&mut self) -> impl Iterator<Item = (State, u32)> {
        let found = self.walk.distances([self.root], |state| moves(self.program, state));
        found.map(|(state, steps)| (state, steps as u32))
    }

    /// The run from the root to `state`, which must have been found.
    pub(super) fn witness(&self, state: State) -> Witness {
        let path = self.walk.path_to(state).expect("the state was found");
        self.witness_of(self.root, path)
    }

    /// The run to `state`, which must lie on a cycle, and around that cycle.
    pub(super) fn endless_run(mut self, state: State) -> EndlessRun {
        let lead_in = self.witness(state);
        let moves = |from| moves(self.program, from);
        let closes_cycle = |from| moves(from).any(|next| next == state);
        let path = self.walk.shortest_path(state, moves, closes_cycle);
        let mut cycle = path.expect("the state lies on a cycle");
        cycle.push(((), state));
        EndlessRun { lead_in, cycle: self.witness_of(state, cycle) }
    }

    fn witness_of(&self, mut state: State, path: Vec<((), State)>) -> Witness {
        let mut witness = Witness { steps: path.len() as u64, choices: Vec::new() };
        for (_, next) in path {
            if self.program[state.cell()] == Symbol::CHOICE {
                witness.choices.push(next.heading());
            }
            state = next;
        }
        witness
    }
}

#[inline(always)]
fn moves(program: &Program, state: State) -> impl Iterator<Item = State> {
    program.step(state).into_iter()
}
