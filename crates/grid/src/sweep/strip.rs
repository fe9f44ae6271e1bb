//! The vector kernel: up to 32 cells of one row, a cell in each lane.
//!
//! The 16 memory values of a cell and heading are the bits of one `u16`. Then `+` and `-` rotate
//! that mask, a digit replaces it, and `_` and `|` split off its lowest bit. Each lane has constants
//! that make one formula do the work of its symbol, so there is no branch.

use crate::{Heading, Symbol};

pub(super) const LANES: usize = 32;

/// A set of memory values for each cell.
pub(super) type Masks = [u16; LANES];

pub(super) struct Strip {
    /// For each heading, the memory values that have arrived. Cells are at 1 to 32: the spare lane
    /// at each end lets a sideways move be a plain write, one lane off.
    arrived: [[u16; LANES + 2]; 4],
    /// A mask that goes straight on is rotated by multiplying it by this: 0 stops it.
    factor: Masks,
    /// The mask that a digit leaves, or 0.
    stored: Masks,
    /// For each heading, the memory values that are turned that way. All 15 values but 0 act alike,
    /// so a byte with its sign extended says it.
    turned: [[i8; LANES]; 4],
    halts: [i8; LANES],
    last_lane: u8,
}

impl Strip {
    /// Lanes past the last symbol let nothing out.
    #[inline(always)]
    pub(super) fn new(symbols: &[Symbol]) -> Self {
        const ZERO: i8 = 1;
        let mut bytes = [0; LANES];
        bytes.iter_mut().zip(symbols).for_each(|(byte, symbol)| *byte = symbol.0);
        let mut strip = Self {
            arrived: [[0; LANES + 2]; 4],
            factor: [0; LANES],
            stored: [0; LANES],
            turned: [[0; LANES]; 4],
            halts: [0; LANES],
            last_lane: symbols.len() as u8 - 1,
        };
        for (lane, byte) in bytes.into_iter().enumerate() {
            let is = |symbol: u8| -i8::from(byte == symbol);
            let word = |symbol: u8, value: u16| is(symbol) as u16 & value;
            strip.factor[lane] = word(b'.', 1) | word(b'+', 1 << 1) | word(b'-', 1 << 15);
            strip.stored[lane] = (0..10).fold(0, |mask, n| mask | word(b'0' + n, 1 << n));
            strip.turned[Heading::Left as usize][lane] = is(b'?') | is(b'<') | (is(b'_') & !ZERO);
            strip.turned[Heading::Right as usize][lane] = is(b'?') | is(b'>') | (is(b'_') & ZERO);
            strip.turned[Heading::Up as usize][lane] = is(b'?') | is(b'^') | (is(b'|') & !ZERO);
            strip.turned[Heading::Down as usize][lane] = is(b'?') | is(b'v') | (is(b'|') & ZERO);
            strip.halts[lane] = is(b'@');
        }
        strip
    }

    #[inline(always)]
    pub(super) fn last_lane(&self) -> usize {
        self.last_lane.into()
    }

    /// What leaves each cell in each heading, or `None` if something has arrived on an `@`.
    #[inline(always)]
    pub(super) fn departures(&self) -> Option<[Masks; 4]> {
        let mut leaving = [[0; LANES]; 4];
        let mut halted = 0;
        for lane in 0..LANES {
            let [a, b, c, d] = &self.arrived;
            let any = a[lane + 1] | b[lane + 1] | c[lane + 1] | d[lane + 1];
            halted |= any & self.halts[lane] as u16;
            for (heading, leaving) in leaving.iter_mut().enumerate() {
                let (mask, factor) = (self.arrived[heading][lane + 1], self.factor[lane]);
                let carried = ((u32::from(mask) * u32::from(factor)) >> 16) as u16;
                let stored = if mask == 0 { 0 } else { self.stored[lane] };
                let turned = any & self.turned[heading][lane] as u16;
                leaving[lane] = mask.wrapping_mul(factor) | carried | stored | turned;
            }
        }
        (halted == 0).then_some(leaving)
    }

    /// Takes in masks that move one cell in `heading`, and returns whether any value is new.
    ///
    /// Masks that move up or down come from the strip of the next row, and others from this one.
    #[inline(always)]
    pub(super) fn receive(&mut self, heading: Heading, masks: &Masks) -> bool {
        let first = 1usize.wrapping_add_signed(heading.offset().1);
        let mut gained = 0;
        for (arrived, mask) in self.arrived[heading as usize][first..].iter_mut().zip(masks) {
            gained |= mask & !*arrived;
            *arrived |= mask;
        }
        gained != 0
    }

    /// Takes one mask into one cell, and returns whether any value is new.
    #[inline(always)]
    pub(super) fn enter(&mut self, lane: usize, heading: Heading, mask: u16) -> bool {
        let arrived = &mut self.arrived[heading as usize][lane + 1];
        let gained = mask & !*arrived;
        *arrived |= mask;
        gained != 0
    }
}
