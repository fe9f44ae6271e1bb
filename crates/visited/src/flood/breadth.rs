//! Breadth-first search that holds one bit for each state, and two levels of keys.

use alloc::vec::Vec;
use core::mem;

use super::{Moves, Stop};
use crate::misuse::Misuse;
use crate::set::locate;
use crate::space::Space;
use crate::{Key, KeySet};

/// Gives `stop` each level in turn. Returns the distance at which it stopped. `seen` must be empty.
pub(super) fn search<K: Key>(
    mut seen: KeySet<K>,
    starts: &[K],
    moves: &mut impl Moves<K>,
    mut stop: impl Stop<K>,
) -> Result<Option<usize>, Misuse> {
    let (mut level, mut next, mut distance) = (Vec::new(), Vec::new(), 0);
    for &start in starts {
        if seen.insert_index(seen.space.index("start", start)?) {
            level.push(start);
        }
    }
    while !level.is_empty() {
        if stop(distance, &level)? {
            return Ok(Some(distance));
        }
        expand(seen.space, seen.words_mut(), &level, moves, &mut next)?;
        mem::swap(&mut level, &mut next);
        next.clear();
        distance += 1;
    }
    Ok(None)
}

/// Appends to `next` what is new among the moves from `level`.
// As a function of its own, the compiler knows that its arguments do not overlap, and keeps them in
// registers.
#[inline(never)]
fn expand<K: Key>(
    space: Space<K>,
    seen: &mut [usize],
    level: &[K],
    moves: &mut impl Moves<K>,
    next: &mut Vec<K>,
) -> Result<(), Misuse> {
    for &from in level {
        moves.each(space, from, |to, index, _| {
            let (word, bit) = locate(index);
            if seen[word] & bit == 0 {
                seen[word] |= bit;
                next.push(to);
            }
        })?;
    }
    Ok(())
}
