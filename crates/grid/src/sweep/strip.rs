//! The vector kernel: up to 32 cells of one row, a cell in each lane.
//!
//! The 16 memory values of a cell and heading are the bits of one lane. Then `+` and `-` rotate that
//! mask, a digit replaces it, and `_` and `|` split off its lowest bit. Every lane works out every
//! rule and keeps the result of its own, so there is no branch on a symbol.

use super::vector::{Lanes, Vector};
use crate::{Heading, Symbol};

pub(super) struct Strip {
    /// For each heading, the memory values that have arrived.
    arrived: [Lanes; 4],
    /// Lanes past the last cell hold 0, which lets nothing out.
    symbols: Lanes,
    /// The mask that a digit leaves, or 0.
    stored: Lanes,
}

impl Strip {
    #[inline(always)]
    pub(super) fn new(vector: impl Vector, cells: &[Symbol]) -> Self {
        let mut symbols = Lanes::default();
        symbols.0.iter_mut().zip(cells).for_each(|(lane, symbol)| *lane = symbol.0.into());
        let mut stored = vector.splat(0);
        for digit in 0..10 {
            stored = stored
                | vector.load(&symbols).equals(u16::from(b'0') + digit) & vector.splat(1 << digit);
        }
        Self { arrived: Default::default(), symbols, stored: stored.store() }
    }

    /// Moves states sideways until none is new, and returns what leaves each cell in each heading.
    /// `None` means that something has arrived on an `@`.
    #[inline(always)]
    pub(super) fn relax<V: Vector>(&mut self, vector: V) -> Option<[V; 4]> {
        let rules = Rules::new(vector.load(&self.symbols), vector.load(&self.stored));
        let [left, right, up, down] = &mut self.arrived;
        let (mut from_right, mut from_left) = (vector.load(left), vector.load(right));
        let (from_below, from_above) = (vector.load(up), vector.load(down));
        loop {
            let any = from_right | from_left | from_below | from_above;
            let leftward = rules.leaving(Heading::Left, from_right, any);
            let rightward = rules.leaving(Heading::Right, from_left, any);
            let (more_left, more_right) = (leftward.slide_left(), rightward.slide_right());
            if (more_left & !from_right | more_right & !from_left).is_zero() {
                (*left, *right) = (from_right.store(), from_left.store());
                let upward = rules.leaving(Heading::Up, from_below, any);
                let downward = rules.leaving(Heading::Down, from_above, any);
                return (any & rules.halts)
                    .is_zero()
                    .then_some([leftward, rightward, upward, downward]);
            }
            (from_right, from_left) = (from_right | more_left, from_left | more_right);
        }
    }

    /// Takes a mask into every cell, and returns whether any value is new.
    #[inline(always)]
    pub(super) fn receive(&mut self, heading: Heading, masks: impl Vector) -> bool {
        let before = masks.load(&self.arrived[heading as usize]);
        self.arrived[heading as usize] = (before | masks).store();
        !(masks & !before).is_zero()
    }

    /// Takes a mask into one cell, and returns whether any value is new.
    #[inline(always)]
    pub(super) fn enter(&mut self, lane: usize, heading: Heading, mask: u16) -> bool {
        let arrived = &mut self.arrived[heading as usize].0[lane];
        let gained = mask & !*arrived;
        *arrived |= mask;
        gained != 0
    }
}

/// For each rule, the lanes and memory values that it applies to.
struct Rules<V> {
    keeps: V,
    adds: V,
    subtracts: V,
    stored: V,
    turns: [V; 4],
    halts: V,
}

impl<V: Vector> Rules<V> {
    #[inline(always)]
    fn new(symbols: V, stored: V) -> Self {
        // A closure would not be inlined for certain, and would then lose the SIMD level.
        macro_rules! is {
            ($symbol:literal) => {
                symbols.equals($symbol as u16)
            };
        }
        let zero = symbols.splat(1);
        Self {
            keeps: is!('.'),
            adds: is!('+'),
            subtracts: is!('-'),
            stored,
            turns: [
                is!('?') | is!('<') | is!('_') & !zero,
                is!('?') | is!('>') | is!('_') & zero,
                is!('?') | is!('^') | is!('|') & !zero,
                is!('?') | is!('v') | is!('|') & zero,
            ],
            halts: is!('@'),
        }
    }

    /// What leaves in `heading`, given what arrived in that heading and what arrived in any.
    #[inline(always)]
    fn leaving(&self, heading: Heading, straight: V, any: V) -> V {
        straight & self.keeps
            | straight.rotate(1) & self.adds
            | straight.rotate(15) & self.subtracts
            | !straight.equals(0) & self.stored
            | any & self.turns[heading as usize]
    }
}
