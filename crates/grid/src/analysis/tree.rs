//! The first shortest run to every state, by breadth-first search.
//!
//! Each `?` is expanded in the order `<>^v`, so the nodes are sorted by steps and then by choices.
//! The first node that has a property therefore ends the first shortest run to have it.

use statewalk_visited::Visited;

use super::{EndlessRun, Witness};
use crate::{Program, State, Symbol};

struct Node {
    state: State,
    parent: u32,
    steps: u32,
}

pub(super) struct Tree<'a> {
    program: &'a Program,
    nodes: Vec<Node>,
    /// The first node that steps back to the root.
    closes_cycle: Option<usize>,
}

impl<'a> Tree<'a> {
    pub(super) fn new(program: &'a Program, root: State) -> Self {
        let mut seen = Visited::new(program.shape()).expect("out of memory");
        seen.insert(root.key());
        let mut nodes = vec![Node { state: root, parent: 0, steps: 0 }];
        let (mut parent, mut closes_cycle) = (0, None);
        while let Some(&Node { state, steps, .. }) = nodes.get(parent) {
            for next in program.step(state) {
                if seen.insert(next.key()) {
                    nodes.push(Node { state: next, parent: parent as u32, steps: steps + 1 });
                } else if next == root {
                    closes_cycle.get_or_insert(parent);
                }
            }
            parent += 1;
        }
        Self { program, nodes, closes_cycle }
    }

    /// The steps to each node and its state, in order.
    pub(super) fn states(&self) -> impl Iterator<Item = (u32, State)> {
        self.nodes.iter().map(|node| (node.steps, node.state))
    }

    /// The run from the root to `node`.
    pub(super) fn witness(&self, node: usize) -> Witness {
        self.witness_of(self.back_from(node))
    }

    /// The run to `node`, which must lie on a cycle, and around that cycle.
    pub(super) fn endless_run(&self, node: usize) -> EndlessRun {
        let state = self.nodes[node].state;
        let around = Self::new(self.program, state);
        let last = around.closes_cycle.expect("the state lies on a cycle");
        let cycle = self.witness_of([state].into_iter().chain(around.back_from(last)));
        EndlessRun { lead_in: self.witness(node), cycle }
    }

    fn back_from(&self, node: usize) -> impl Iterator<Item = State> {
        let parent = |&node: &usize| (node > 0).then(|| self.nodes[node].parent as usize);
        std::iter::successors(Some(node), parent).map(|node| self.nodes[node].state)
    }

    /// The run through these states, which are given last first.
    fn witness_of(&self, states: impl Iterator<Item = State>) -> Witness {
        let mut witness = Witness { steps: 0, choices: Vec::new() };
        states.reduce(|later, earlier| {
            witness.steps += 1;
            if self.program[earlier.cell()] == Symbol::CHOICE {
                witness.choices.push(later.heading());
            }
            earlier
        });
        witness.choices.reverse();
        witness
    }
}
