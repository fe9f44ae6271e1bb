//! Shortest commands for many pairs, 256 targets at a time.
//!
//! Each register has one bit for each target of a block: "can reach it within this many commands".
//! One pass over all registers adds a level, since a register reaches a target if one of its four
//! successors did. Two more bit planes record the first command that did it. A block costs the same
//! however many pairs ask about its targets, and blocks are independent.
//!
//! Reading a route out is a chain of dependent loads, so many are read in step.

use crate::backend::Backend;
use crate::{Command, Pair, Register, Route};

const WORDS: usize = 4;
const BLOCK: usize = WORDS * 64;
const READ_TOGETHER: usize = 512;

/// One bit for each target of a block.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Targets([u64; WORDS]);

/// For each target, the two bits of the first command towards it. It fills one cache line.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct FirstCommands {
    low: [u64; WORDS],
    high: [u64; WORDS],
}

/// The targets of a batch, numbered densely so that few targets make few blocks.
pub(crate) struct Blocks {
    slots: Vec<Option<u16>>,
    targets: usize,
}

impl Blocks {
    pub(crate) fn new(pairs: &[Pair]) -> Self {
        let mut slots = vec![None; Register::COUNT];
        pairs.iter().for_each(|(_, to)| slots[to.index()] = Some(0));
        let mut targets = 0;
        for slot in slots.iter_mut().flatten() {
            *slot = targets;
            targets += 1;
        }
        Self { slots, targets: targets.into() }
    }

    pub(crate) fn count(&self) -> usize {
        self.targets.div_ceil(BLOCK)
    }

    fn slot(&self, target: Register) -> usize {
        self.slots[target.index()].unwrap_or_default().into()
    }

    /// The pairs of each block, in their order.
    pub(crate) fn split(&self, pairs: &[Pair]) -> Vec<Vec<Pair>> {
        let mut blocks = vec![Vec::new(); self.count()];
        pairs.iter().for_each(|&pair| blocks[self.slot(pair.1) / BLOCK].push(pair));
        blocks
    }

    /// Puts the routes of each block back into the order of `pairs`.
    pub(crate) fn merge(&self, pairs: &[Pair], routes: Vec<Vec<Route>>) -> Vec<Route> {
        let mut routes: Vec<_> = routes.into_iter().map(Vec::into_iter).collect();
        let next = |&(_, to): &Pair| routes[self.slot(to) / BLOCK].next().unwrap_or_default();
        pairs.iter().map(next).collect()
    }
}

/// The buffers of a sweep, kept from one block to the next.
pub(crate) struct Sweep {
    backend: Backend,
    successors: Vec<[Register; 4]>,
    reached: Vec<Targets>,
    next: Vec<Targets>,
    first: Vec<FirstCommands>,
}

impl Sweep {
    pub(crate) fn new(backend: Backend) -> Self {
        Self {
            backend,
            successors: Register::all().map(|from| Command::ALL.map(|c| c.apply(from))).collect(),
            reached: vec![Targets::default(); Register::COUNT],
            next: vec![Targets::default(); Register::COUNT],
            first: vec![FirstCommands::default(); Register::COUNT],
        }
    }

    /// The routes of one of the lists from [`Blocks::split`].
    pub(crate) fn solve(&mut self, blocks: &Blocks, pairs: &[Pair]) -> Vec<Route> {
        self.reached.fill(Targets::default());
        self.first.fill(FirstCommands::default());
        for &(_, to) in pairs {
            let bit = blocks.slot(to) % BLOCK;
            self.reached[to.index()].0[bit / 64] |= 1 << (bit % 64);
        }

        self.backend.run(
            #[inline(always)]
            || {
                for _ in 0..Route::MAX_LEN {
                    add_level(&self.successors, &self.reached, &mut self.next, &mut self.first);
                    std::mem::swap(&mut self.reached, &mut self.next);
                }
            },
        );

        let mut routes = vec![Route::EMPTY; pairs.len()];
        for (pairs, routes) in pairs.chunks(READ_TOGETHER).zip(routes.chunks_mut(READ_TOGETHER)) {
            self.read(blocks, pairs, routes);
        }
        routes
    }

    /// Adds one command to every unfinished route, until there is none.
    fn read(&self, blocks: &Blocks, pairs: &[Pair], routes: &mut [Route]) {
        let walk = |(&(at, to), place): (&Pair, u16)| Walk {
            at,
            to,
            bit: (blocks.slot(to) % BLOCK) as u8,
            place,
            route: Route::EMPTY,
        };
        let mut walks: Vec<_> = pairs.iter().zip(0..).map(walk).collect();
        while !walks.is_empty() {
            // `retain` would branch on arriving, which cannot be predicted.
            let mut kept = 0;
            for index in 0..walks.len() {
                let walk = walks[index];
                routes[usize::from(walk.place)] = walk.route;
                walks[kept] = walk;
                kept += usize::from(walk.at != walk.to);
            }
            walks.truncate(kept);

            // These loads miss the cache. In a loop of their own, many are under way at once.
            for Walk { at, bit, route, .. } in &mut walks {
                let first = &self.first[at.index()];
                let plane = |words: &[u64; WORDS]| {
                    (words[usize::from(*bit / 64)] >> (*bit % 64)) as usize % 2
                };
                let command = 2 * plane(&first.high) + plane(&first.low);
                (*at, *route) =
                    (self.successors[at.index()][command], route.then(Command::ALL[command]));
            }
        }
    }
}

/// A route that is being read out.
#[derive(Clone, Copy)]
struct Walk {
    at: Register,
    to: Register,
    /// The target's bit in its block.
    bit: u8,
    /// Where the route goes among those that are read together.
    place: u16,
    route: Route,
}

#[inline(always)]
fn add_level(
    successors: &[[Register; 4]],
    reached: &[Targets],
    next: &mut [Targets],
    first: &mut [FirstCommands],
) {
    for (((successors, known), next), first) in successors.iter().zip(reached).zip(next).zip(first)
    {
        let of = |command: Command| reached[successors[command as usize].index()].0;
        let (d, s, l, r) = (of(Command::D), of(Command::S), of(Command::L), of(Command::R));
        let (known, mut commands, mut now) = (known.0, *first, Targets::default());
        for word in 0..WORDS {
            let after_d = known[word] | d[word];
            let after_s = after_d | s[word];
            let after_l = after_s | l[word];
            now.0[word] = after_l | r[word];
            // Commands are numbered D 00, S 01, L 10, R 11.
            commands.low[word] |= (s[word] & !after_d) | (r[word] & !after_l);
            commands.high[word] |= now.0[word] & !after_s;
        }
        (*first, *next) = (commands, now);
    }
}
