//! Distances in the form in which a search stores them.
//!
//! A *rank* counts down from `u32::MAX` as the distance counts up. So a higher rank is better, 0 is
//! worse than any, and a new table is zeroed memory, which costs nothing until it is touched.

use alloc::vec::Vec;

use crate::Key;
use crate::misuse::Misuse;
use crate::space::Space;

pub(super) type Rank = u32;

pub(super) const UNREACHED: Rank = 0;

/// It leaves room for the costliest move from there.
const MAX_DISTANCE: usize = 4_000_000_000;

pub(super) fn of(distance: usize) -> Result<Rank, Misuse> {
    if distance > MAX_DISTANCE {
        return Err(Misuse::new(format_args!(
            "a `Flood` goes as far as {MAX_DISTANCE}, but this one has reached {distance}"
        )));
    }
    Ok(Rank::MAX - distance as Rank)
}

/// The rank at which a move from a key of rank `rank` arrives.
#[inline(always)]
pub(super) fn after(rank: Rank, cost: usize) -> Rank {
    rank - cost as Rank
}

/// Gives the distance 0 to each of `starts`, and returns them without repeats.
pub(super) fn start<K: Key>(
    space: Space<K>,
    ranks: &mut [Rank],
    starts: &[K],
) -> Result<Vec<K>, Misuse> {
    let mut level = Vec::new();
    for &start in starts {
        let rank = &mut ranks[space.index("start", start)?];
        if *rank == UNREACHED {
            *rank = of(0)?;
            level.push(start);
        }
    }
    Ok(level)
}

/// Drops from keys that arrive with `rank` those that have since been reached more cheaply.
#[inline]
pub(super) fn drop_stale<K: Key>(space: Space<K>, ranks: &[Rank], keys: &mut Vec<K>, rank: Rank) {
    keys.retain(|&key| space.find(key).is_some_and(|index| ranks[index] == rank));
}
