//! Which end of the search found each state.
//!
//! A search from both ends may find only thousands of many millions of states. They would be spread
//! over every page of a bit set, and bringing those pages in would take several times as long as the
//! search. So their indices start in a small table, and move to bits once those take less room.

use alloc::{vec, vec::Vec};
use core::mem;

/// No end, or one of the two below. A state that both ends have claimed has both of their bits.
pub(super) type Owner = u8;
pub(super) const NOBODY: Owner = 0;
pub(super) const FROM_START: Owner = 1;
pub(super) const FROM_GOAL: Owner = 2;

const OWNERS_PER_BYTE: usize = 4;
const FIRST_SLOTS: usize = 256;

/// Growing by this factor, not by 2, spares two thirds of the copying.
const GROWTH: usize = 4;

/// The golden ratio's fraction of 2^64. Multiplying by it spreads near indices far apart.
const SPREAD: u64 = 0x9E37_79B9_7F4A_7C15;

pub(super) enum Claims {
    /// A table with open addressing. Its size is a power of two, and at least half is free.
    Sparse { states: usize, owners: Vec<Owner>, indices: Vec<usize>, taken: usize },
    /// Two bits for each state of the shape.
    Dense(Vec<u8>),
}

impl Claims {
    pub(super) fn new(states: usize) -> Self {
        Self::with_slots(states, FIRST_SLOTS)
    }

    fn with_slots(states: usize, slots: usize) -> Self {
        let dense_bytes = states.div_ceil(OWNERS_PER_BYTE);
        if dense_bytes <= slots * size_of::<usize>() {
            return Self::Dense(vec![NOBODY; dense_bytes]);
        }
        Self::Sparse { states, owners: vec![NOBODY; slots], indices: vec![0; slots], taken: 0 }
    }

    /// Claims the state with this index for `end`, and returns who had it before. After the two ends
    /// have claimed one state, the search is over, and that state's owner is no longer defined.
    #[inline(always)]
    pub(super) fn claim(&mut self, index: usize, end: Owner) -> Owner {
        match self {
            Self::Dense(bytes) => {
                let (byte, shift) =
                    (&mut bytes[index / OWNERS_PER_BYTE], index % OWNERS_PER_BYTE * 2);
                mem::replace(byte, *byte | end << shift) >> shift & (FROM_START | FROM_GOAL)
            }
            Self::Sparse { owners, indices, taken, .. } => {
                let slots = owners.len();
                let mut slot =
                    ((index as u64).wrapping_mul(SPREAD) >> (64 - slots.ilog2())) as usize;
                while owners[slot] != NOBODY {
                    if indices[slot] == index {
                        return owners[slot];
                    }
                    slot = (slot + 1) & (slots - 1);
                }
                (owners[slot], indices[slot]) = (end, index);
                *taken += 1;
                if *taken > slots / 2 {
                    self.grow();
                }
                NOBODY
            }
        }
    }

    #[inline(never)]
    fn grow(&mut self) {
        let Self::Sparse { states, owners, indices, .. } = self else { return };
        let mut grown = Self::with_slots(*states, GROWTH * owners.len());
        for (&owner, &index) in owners.iter().zip(&*indices).filter(|(owner, _)| **owner != NOBODY)
        {
            grown.claim(index, owner);
        }
        *self = grown;
    }
}
