//! A shortest path between two keys, searching from both ends.
//!
//! Two searches to half the depth find far fewer keys than one to the whole. The side with the
//! smaller level adds the next. Until they meet, every path is longer than their two depths
//! together, so the first key that both know lies on a shortest path.

mod claims;

use alloc::{vec, vec::Vec};
use core::{iter, ops::Range};

use crate::misuse::{Misuse, or_panic};
use crate::space::Space;
use crate::{Key, Move, SizeError};
use claims::{Claims, FROM_GOAL, FROM_START, NOBODY, Owner};

/// Few enough that their moves stay in the fastest cache.
const KEYS_PER_BATCH: usize = 32;

/// A shortest path from `start` to `goal`, found from both ends, or `None` if there is none.
///
/// `moves` lists each [`Move`] from a key. `moves_back` lists exactly the keys that have a move *to*
/// a key, and its labels are ignored. If every move can be undone, give `moves` twice. Each step of
/// the path is a label and the key that it leads to.
///
/// Where levels multiply, as in most puzzles, it finds about the square root of the keys that a
/// search from one end would. Its time is linear in the moves that it lists, and its memory in the
/// keys that it finds, however large the shape.
///
/// ```
/// # use statewalk_visited::path_between;
/// let moves = |n: u8| [('+', (n + 3) % 10)];
/// let path = path_between(10, 0, 2, moves, |n| [(n + 7) % 10])?;
/// assert_eq!(path, Some(vec![('+', 3), ('+', 6), ('+', 9), ('+', 2)]));
/// # Ok::<(), statewalk_visited::SizeError>(())
/// ```
///
/// # Errors
///
/// If the number of states overflows.
///
/// # Panics
///
/// If `start`, `goal`, or a key that a move leads to, is outside the shape. If the path needs a move
/// that only `moves_back` knows. In a debug build, also if `moves_back` lacks a move that was made.
#[track_caller]
pub fn path_between<K: Key, M, I, J>(
    shape: K::Shape,
    start: K,
    goal: K,
    mut moves: impl FnMut(K) -> I,
    mut moves_back: impl FnMut(K) -> J,
) -> Result<Option<Vec<(M, K)>>, SizeError>
where
    I: IntoIterator<Item: Move<K, Label = M>>,
    J: IntoIterator<Item: Move<K>>,
{
    let space = Space::new(shape)?;
    let mut claims = Claims::new(space.states);
    claims.claim(or_panic(space.index("start", start)), FROM_START);
    let is_one_key = claims.claim(or_panic(space.index("goal", goal)), FROM_GOAL) != NOBODY;

    let (mut ahead, mut behind) = (Side::new(FROM_START, start), Side::new(FROM_GOAL, goal));
    let mut meeting = is_one_key.then_some(goal);
    while meeting.is_none() && !ahead.level.is_empty() && !behind.level.is_empty() {
        meeting = or_panic(match ahead.level.len() <= behind.level.len() {
            true => ahead.add_level(space, &mut claims, &mut moves),
            false => behind.add_level(space, &mut claims, &mut moves_back),
        });
    }
    if cfg!(debug_assertions) {
        or_panic(ahead.check_moves_back(moves_back));
    }

    let Some(meeting) = meeting else { return Ok(None) };
    let mut keys = Vec::from_iter(ahead.back_from(meeting));
    keys.reverse();
    keys.extend(behind.back_from(meeting).skip(1));
    Ok(Some(or_panic(labelled(&keys, moves))))
}

/// The search from one end.
struct Side<K> {
    end: Owner,
    /// Each key that it has found, with the place of the key that it was found from.
    nodes: Vec<(K, u32)>,
    /// The places of the farthest keys.
    level: Range<usize>,
}

impl<K: Key> Side<K> {
    fn new(end: Owner, key: K) -> Self {
        Self { end, nodes: vec![(key, 0)], level: 0..1 }
    }

    /// Adds the next level, as far as the first key that the other side has found. Returns that key.
    fn add_level<I: IntoIterator<Item: Move<K>>>(
        &mut self,
        space: Space<K>,
        claims: &mut Claims,
        moves: &mut impl FnMut(K) -> I,
    ) -> Result<Option<K>, Misuse> {
        assert!(
            u32::try_from(self.level.end).is_ok(),
            "a search from one end holds 2^32 keys at most"
        );
        let (nodes, mut indices) = (&mut self.nodes, Vec::new());
        // Moving, numbering and claiming each get a loop of their own, so that the processor can
        // work on many keys at once.
        for first in self.level.clone().step_by(KEYS_PER_BATCH) {
            let known = nodes.len();
            for parent in first..self.level.end.min(first + KEYS_PER_BATCH) {
                let keys = moves(nodes[parent].0).into_iter().map(|made| made.into_parts().1);
                keys.for_each(|key| nodes.push((key, parent as u32)));
            }
            let (parents, batch) = nodes.split_at_mut(known);
            indices.resize(batch.len(), 0);
            for (index, &(key, parent)) in indices.iter_mut().zip(&*batch) {
                let leaves = || space.leaves(parents[parent as usize].0, key);
                *index = space.checked_index(key).ok_or_else(leaves)?;
            }
            // Whether a key is new cannot be predicted, so each is copied, and kept only if it is.
            let (end, mut kept) = (self.end, 0);
            for (place, &index) in indices.iter().enumerate() {
                let owner = claims.claim(index, end);
                batch[kept] = batch[place];
                if owner & !end != NOBODY {
                    nodes.truncate(known + kept + 1);
                    return Ok(Some(nodes[known + kept].0));
                }
                kept += usize::from(owner == NOBODY);
            }
            nodes.truncate(known + kept);
        }
        self.level = self.level.end..self.nodes.len();
        Ok(None)
    }

    /// The keys from `key`, which this side has found, back to its end.
    fn back_from(&self, key: K) -> impl Iterator<Item = K> {
        let last = self.nodes.iter().rposition(|&(found, _)| found == key);
        let places =
            iter::successors(last, |&place| (place > 0).then(|| self.nodes[place].1 as usize));
        places.map(|place| self.nodes[place].0)
    }

    /// Checks that `moves_back` undoes the move by which each key was found. If it did not, the two
    /// sides could miss each other, and the search would wrongly find no path.
    fn check_moves_back<J: IntoIterator<Item: Move<K>>>(
        &self,
        mut moves_back: impl FnMut(K) -> J,
    ) -> Result<(), Misuse> {
        self.nodes[1..].iter().try_for_each(|&(to, parent)| {
            let from = self.nodes[parent as usize].0;
            let step = step_to(from, moves_back(to));
            step.map(drop).ok_or_else(|| one_way("moves", "moves_back", from, to))
        })
    }
}

/// The path through `keys`. Listing their moves again is cheaper than keeping every label.
fn labelled<K: Key, M, I: IntoIterator<Item: Move<K, Label = M>>>(
    keys: &[K],
    mut moves: impl FnMut(K) -> I,
) -> Result<Vec<(M, K)>, Misuse> {
    let steps = keys.iter().zip(&keys[1..]).map(|(&from, &to)| {
        step_to(to, moves(from)).ok_or_else(|| one_way("moves_back", "moves", to, from))
    });
    steps.collect()
}

/// The first of `moves` that leads to `key`.
fn step_to<K: Key, T: Move<K>>(
    key: K,
    moves: impl IntoIterator<Item = T>,
) -> Option<(T::Label, K)> {
    moves.into_iter().map(T::into_parts).find(|(_, to)| *to == key)
}

fn one_way<K: Key>(knows: &str, lacks: &str, from: K, to: K) -> Misuse {
    Misuse::new(format_args!(
        "`{knows}` leads from {from:?} to {to:?}, but `{lacks}` does not lead back"
    ))
}
