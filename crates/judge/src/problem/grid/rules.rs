//! A naive grid solver whose rules are a value, so that a mistake is an edit of that value.
//!
//! A table with an entry for each heading is in the order of [`Heading::ALL`].

use std::collections::VecDeque;

use statewalk_grid::Heading::{self, Down, Left, Right, Up};
use statewalk_grid::Program;

/// What a step off the grid does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edge {
    /// It comes back in on the far side, this many cells further in and this many to the side.
    Wraps {
        further: usize,
        sideways: usize,
    },
    EndsRun,
    Stays,
    /// It turns round, and moves this many cells back.
    Bounces(usize),
}

/// Which waiting state is searched next. It matters only if the visited key is too coarse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Order {
    Queue,
    Recursion,
    /// A stack whose states are marked as they are pushed.
    Stack,
}

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) start: State,
    pub(crate) runs_start: bool,
    /// For each arrow, where it heads.
    pub(crate) arrows: [Heading; 4],
    /// For `_` and `|`, the heading for each value in memory.
    pub(crate) branches: [[Heading; 16]; 2],
    /// For `+` and `-`, the result for each value in memory.
    pub(crate) counts: [[usize; 16]; 2],
    pub(crate) digits: [Option<usize>; 10],
    /// For each heading on arrival, whether `?` tries each way.
    pub(crate) choices: [[bool; 4]; 4],
    pub(crate) choice_turns: bool,
    /// A further change that running a symbol makes.
    pub(crate) side_effect: fn(char, State) -> State,
    pub(crate) edges: [Edge; 4],
    /// States with one key count as the same.
    pub(crate) key: fn(State) -> State,
    pub(crate) keys_after_symbol: bool,
    pub(crate) marks_start: bool,
    pub(crate) order: Order,
    /// The order in which `?` tries its ways.
    pub(crate) ways: [Heading; 4],
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) row: usize,
    pub(crate) column: usize,
    pub(crate) heading: Heading,
    pub(crate) memory: usize,
}

pub(crate) const RIGHT: Rules = Rules {
    start: State { row: 0, column: 0, heading: Right, memory: 0 },
    runs_start: true,
    arrows: Heading::ALL,
    branches: [branch(Right, Left), branch(Down, Up)],
    counts: [
        [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 0],
        [15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14],
    ],
    digits: [
        Some(0),
        Some(1),
        Some(2),
        Some(3),
        Some(4),
        Some(5),
        Some(6),
        Some(7),
        Some(8),
        Some(9),
    ],
    choices: [[true; 4]; 4],
    choice_turns: true,
    side_effect: |_, state| state,
    edges: [Edge::Wraps { further: 0, sideways: 0 }; 4],
    key: |state| state,
    keys_after_symbol: false,
    marks_start: true,
    order: Order::Queue,
    ways: Heading::ALL,
};

const fn branch(on_zero: Heading, otherwise: Heading) -> [Heading; 16] {
    let mut headings = [otherwise; 16];
    headings[0] = on_zero;
    headings
}

impl Rules {
    /// These rules after `edit`.
    pub(crate) fn with(mut self, edit: impl FnOnce(&mut Self)) -> Self {
        edit(&mut self);
        self
    }

    pub(crate) fn can_halt(&self, program: &Program) -> bool {
        let symbol = |state: State| program[(state.row, state.column)].to_char();
        let mut seen = vec![false; program.symbols().len() * 64];
        let mut mark = |state: State| {
            let key = (self.key)(if self.keys_after_symbol {
                self.run(symbol(state), state)
            } else {
                state
            });
            let cell = key.row * program.columns() + key.column;
            let slot = (cell * 4 + key.heading as usize) * 16 + key.memory;
            !std::mem::replace(&mut seen[slot], true)
        };
        let start = State { row: self.start.row % program.rows(), ..self.start };
        let start = if self.runs_start { Some(start) } else { self.advance(program, start) };
        let mut waiting = VecDeque::from_iter(start);
        if self.marks_start {
            start.map(&mut mark);
        }

        let mut first = true;
        while let Some(state) =
            if self.order == Order::Queue { waiting.pop_front() } else { waiting.pop_back() }
        {
            if !std::mem::take(&mut first) && self.order == Order::Recursion && !mark(state) {
                continue;
            }
            let after = self.run(symbol(state), state);
            let next = match symbol(state) {
                '@' => return true,
                '?' => self.ways.map(|way| {
                    let next = self.advance(program, State { heading: way, ..after })?;
                    let heading = if self.choice_turns { next.heading } else { state.heading };
                    let is_tried = self.choices[state.heading as usize][way as usize];
                    is_tried.then_some(State { heading, ..next })
                }),
                _ => [self.advance(program, after), None, None, None],
            };
            let next = next.into_iter().flatten();
            match self.order {
                Order::Recursion => waiting.extend(next.rev()),
                Order::Queue | Order::Stack => waiting.extend(next.filter(|&next| mark(next))),
            }
        }
        false
    }

    fn run(&self, symbol: char, mut state: State) -> State {
        if let Some(arrow) = Heading::from_char(symbol) {
            state.heading = self.arrows[arrow as usize];
        } else if let Some(branch) = "_|".find(symbol) {
            state.heading = self.branches[branch][state.memory];
        } else if let Some(sign) = "+-".find(symbol) {
            state.memory = self.counts[sign][state.memory];
        } else if let Some(digit) = symbol.to_digit(10) {
            state.memory = self.digits[digit as usize].unwrap_or(state.memory);
        }
        (self.side_effect)(symbol, state)
    }

    fn advance(&self, program: &Program, state: State) -> Option<State> {
        let horizontal = matches!(state.heading, Left | Right);
        let forward = matches!(state.heading, Right | Down);
        let ((mut along, length), (mut aside, width)) = match horizontal {
            true => ((state.column, program.columns()), (state.row, program.rows())),
            false => ((state.row, program.rows()), (state.column, program.columns())),
        };
        // Places are counted from the edge that the cursor heads away from.
        let flip = |place: usize| if forward { place } else { length - 1 - place };
        let mut heading = state.heading;
        along = flip(match (flip(along) + 1, self.edges[heading as usize]) {
            (next, _) if next < length => next,
            (_, Edge::Wraps { further, sideways }) => {
                aside = (aside + sideways) % width;
                further % length
            }
            (_, Edge::EndsRun) => return None,
            (_, Edge::Stays) => length - 1,
            (_, Edge::Bounces(back)) => {
                heading = heading.reversed();
                (length - 1).saturating_sub(back)
            }
        });
        let (row, column) = if horizontal { (aside, along) } else { (along, aside) };
        Some(State { row, column, heading, ..state })
    }
}
