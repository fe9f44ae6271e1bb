//! Whether a program can halt, thousands of states at a time.
//!
//! Each row is cut into [`Strip`]s of 32 cells. Relaxing a strip moves all of its 2,048 states one
//! step, in a few dozen vector instructions. A strip that gains a state goes to the back of a queue,
//! and the sweep ends when the queue is empty. Every relaxation is paid for by a new state, so the
//! worst case, one long path, is still linear.

mod strip;

use crate::backend::Backend;
use crate::{Heading, Program, State};
use strip::{LANES, Strip};

/// The buffers of a sweep, kept from one program to the next.
pub(crate) struct Sweep {
    backend: Backend,
    strips: Vec<Strip>,
    /// For each strip, the one next to it in each heading.
    neighbours: Vec<[u32; 4]>,
    queued: Vec<bool>,
    ring: Vec<u32>,
}

impl Sweep {
    pub(crate) fn new(backend: Backend) -> Self {
        Self { backend, strips: vec![], neighbours: vec![], queued: vec![], ring: vec![] }
    }

    /// Whether a run from any of `starts` can halt.
    pub(crate) fn can_halt(&mut self, program: &Program, starts: &[State]) -> bool {
        self.backend.run(
            #[inline(always)]
            || {
                let across = self.load(program);
                let mut queue = Queue::new(&mut self.ring, &mut self.queued, self.strips.len());
                for state in starts {
                    let (row, column) = state.cell();
                    let index = row * across + column / LANES;
                    self.strips[index].enter(column % LANES, state.heading(), 1 << state.memory());
                    queue.push_if(true, index);
                }
                relax_all(&mut self.strips, &self.neighbours, queue)
            },
        )
    }

    /// Cuts the program into strips, and returns how many make a row.
    #[inline(always)]
    fn load(&mut self, program: &Program) -> usize {
        let (rows, across) = (program.rows(), program.columns().div_ceil(LANES));
        self.strips.clear();
        self.strips.reserve_exact(rows * across);
        self.neighbours.clear();
        for (row, symbols) in program.symbols().chunks(program.columns()).enumerate() {
            for (part, symbols) in symbols.chunks(LANES).enumerate() {
                let (first, last) = (part * LANES, part * LANES + symbols.len() - 1);
                self.strips.push(Strip::new(symbols));
                self.neighbours.push(Heading::ALL.map(|heading| {
                    let edge = if heading == Heading::Right { last } else { first };
                    let (row, column) = program.neighbour((row, edge), heading);
                    (row * across + column / LANES) as u32
                }));
            }
        }
        across
    }
}

#[inline(always)]
fn relax_all(strips: &mut [Strip], neighbours: &[[u32; 4]], mut queue: Queue<'_>) -> bool {
    while let Some(index) = queue.pop() {
        let Some([left, right, up, down]) = strips[index].departures() else { return true };
        let [before, after, above, below] = neighbours[index].map(|index| index as usize);
        let (first, last) = (left[0], right[strips[index].last_lane()]);

        queue.push_if(strips[below].receive(Heading::Down, &down), below);
        queue.push_if(strips[above].receive(Heading::Up, &up), above);
        let gained_left = strips[index].receive(Heading::Left, &left);
        let gained_right = strips[index].receive(Heading::Right, &right);
        queue.push_if(gained_left || gained_right, index);

        let lane = strips[before].last_lane();
        queue.push_if(strips[before].enter(lane, Heading::Left, first), before);
        queue.push_if(strips[after].enter(0, Heading::Right, last), after);
    }
    false
}

/// The strips to relax, each at most once, in the order in which they gained states.
struct Queue<'a> {
    ring: &'a mut [u32],
    queued: &'a mut [bool],
    head: usize,
    tail: usize,
}

impl<'a> Queue<'a> {
    #[inline(always)]
    fn new(ring: &'a mut Vec<u32>, queued: &'a mut Vec<bool>, strips: usize) -> Self {
        // One slot is always free, for the write that `push_if` makes either way.
        ring.resize((strips + 1).next_power_of_two(), 0);
        queued.clear();
        queued.resize(strips, false);
        Self { ring, queued, head: 0, tail: 0 }
    }

    /// Has no branch, because whether a strip gained a state cannot be predicted.
    #[inline(always)]
    fn push_if(&mut self, gained: bool, index: usize) {
        self.ring[self.tail & (self.ring.len() - 1)] = index as u32;
        self.tail += usize::from(gained & !self.queued[index]);
        self.queued[index] |= gained;
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        if self.head == self.tail {
            return None;
        }
        let index = self.ring[self.head & (self.ring.len() - 1)] as usize;
        self.head += 1;
        self.queued[index] = false;
        Some(index)
    }
}
