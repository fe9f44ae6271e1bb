//! Search by small whole costs, with the least distance so far for each state.
//!
//! A move goes into the [buckets](crate::buckets) only if it improves on that distance. On a map,
//! that halves the moves that wait, compared with a bit for each state.

use super::ranks::{self, Rank};
use super::{Moves, Stop};
use crate::Key;
use crate::buckets::Buckets;
use crate::misuse::Misuse;
use crate::space::Space;

/// Gives `stop` each level in turn, and returns the distance at which it stopped. Free moves make
/// several levels of one distance. `ranks` must have an [`UNREACHED`](ranks::UNREACHED) for each state.
pub(super) fn search<K: Key>(
    space: Space<K>,
    ranks: &mut [Rank],
    starts: &[K],
    moves: &mut impl Moves<K>,
    mut stop: impl Stop<K>,
) -> Result<Option<usize>, Misuse> {
    let mut level = ranks::start(space, ranks, starts)?;
    let (mut buckets, mut distance) = (Buckets::new(), 0);
    loop {
        if !level.is_empty() && stop(distance, &level)? {
            return Ok(Some(distance));
        }
        expand(space, ranks, &level, ranks::of(distance)?, moves, &mut buckets)?;
        let Some(cost) = buckets.take_nearest(&mut level) else { return Ok(None) };
        distance += cost;
        ranks::drop_stale(space, ranks, &mut level, ranks::of(distance)?);
    }
}

/// Puts into `buckets` each move from `level`, which has the rank `rank`, that improves on a state.
// As in `breadth`, a function of its own keeps its arguments in registers.
#[inline(never)]
fn expand<K: Key>(
    space: Space<K>,
    ranks: &mut [Rank],
    level: &[K],
    rank: Rank,
    moves: &mut impl Moves<K>,
    buckets: &mut Buckets<K>,
) -> Result<(), Misuse> {
    // With this length known, the check of an index serves as the bounds check too.
    let ranks = &mut ranks[..space.states];
    for &from in level {
        moves.each(space, from, |to, index, cost| {
            let offer = ranks::after(rank, cost);
            if offer > ranks[index] {
                ranks[index] = offer;
                buckets.add(to, cost);
            }
        })?;
    }
    Ok(())
}
