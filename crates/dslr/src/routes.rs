//! Every shortest route of one pair.
//!
//! One backward search gives each register its distance to the target. A command is on a shortest
//! route exactly when it lowers that distance, so the rest is reading the table.

use std::{borrow::Borrow, fmt};

use crate::{Command, Register, Route};

/// All shortest routes from one register to another, as a layered graph.
#[derive(Clone, PartialEq, Eq)]
pub struct Routes {
    from: Register,
    to: Register,
    distances: Vec<u8>,
}

impl Routes {
    /// Searches all 10,000 registers once. For the first route alone, [`shortest`](crate::shortest)
    /// is much faster.
    pub fn new(from: Register, to: Register) -> Self {
        let mut distances = vec![u8::MAX; Register::COUNT];
        distances[to.index()] = 0;
        let mut queue = std::collections::VecDeque::from([to]);
        while let Some(register) = queue.pop_front() {
            for source in crate::command::sources(register) {
                if distances[source.index()] == u8::MAX {
                    distances[source.index()] = distances[register.index()] + 1;
                    queue.push_back(source);
                }
            }
        }
        Self { from, to, distances }
    }

    /// Where the routes start.
    pub fn start(&self) -> Register {
        self.from
    }

    /// Where the routes end.
    pub fn target(&self) -> Register {
        self.to
    }

    /// The first route in the order D < S < L < R.
    pub fn first(&self) -> Route {
        crate::shortest(self.from, self.to)
    }

    /// How many different command strings are shortest. It is at least 1.
    pub fn count(&self) -> usize {
        self.iter().count()
    }

    /// The routes in the order D < S < L < R.
    pub fn iter(&self) -> impl Iterator<Item = Route> {
        let mut stack = vec![(self.from, Route::EMPTY)];
        std::iter::from_fn(move || {
            loop {
                let (register, route) = stack.pop()?;
                if register == self.to {
                    return Some(route);
                }
                stack.extend(self.moves(register).rev().map(|(c, next)| (next, route.then(c))));
            }
        })
    }

    /// How many commands it takes from `register` to the target.
    pub fn distance(&self, register: Register) -> usize {
        self.distances[register.index()].into()
    }

    /// The commands that bring `register` nearer to the target, each with its result, in order.
    pub fn moves(
        &self,
        register: Register,
    ) -> impl DoubleEndedIterator<Item = (Command, Register)> {
        let moves = Command::ALL.into_iter().map(move |command| (command, command.apply(register)));
        moves.filter(move |&(_, next)| self.distance(next) < self.distance(register))
    }

    /// The registers that the routes hold after 0, 1, 2… commands. The first route's come first.
    pub fn layers(&self) -> Vec<Vec<Register>> {
        let next_layer = |layer: &Vec<Register>| {
            let mut next = Vec::new();
            for (_, register) in layer.iter().flat_map(|&register| self.moves(register)) {
                if !next.contains(&register) {
                    next.push(register);
                }
            }
            (!next.is_empty()).then_some(next)
        };
        std::iter::successors(Some(vec![self.from]), next_layer).collect()
    }

    /// The index, from 0, of the first of `commands` that is on no shortest route.
    ///
    /// `None` means that they are a shortest route, or the beginning of one.
    pub fn strays_at(&self, commands: impl IntoIterator<Item: Borrow<Command>>) -> Option<usize> {
        let length = self.distance(self.from);
        let mut after = self.from.trace(commands).enumerate().skip(1);
        after.position(|(done, register)| done + self.distance(register) != length)
    }
}

impl fmt::Debug for Routes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.iter()).finish()
    }
}
