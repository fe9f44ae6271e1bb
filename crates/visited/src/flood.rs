//! Searches that keep no paths.
//!
//! With no parents to remember, a search needs no labels, and holds only the keys at its edge. It
//! goes a *level* at a time, which is a list of keys at one distance.

mod best_paths;
mod breadth;
mod costs;
mod moves;
mod ranks;

use alloc::vec::Vec;
use core::fmt;

use crate::misuse::{Misuse, or_panic};
use crate::space::Space;
use crate::{CostedMove, Key, KeySet, Move, SizeError, Table};
pub use best_paths::BestPaths;
use moves::{Costed, Moves, Uncosted};

/// A search that answers one question about distances, and keeps no path.
///
/// Make it with [`new`](Self::new) or [`with_costs`](Self::with_costs), and then ask for a
/// [`distance`](Self::distance), a [`table`](Self::table) of all distances, or the
/// [`best_paths`](Self::best_paths). A distance is the number of moves, or their total cost.
///
/// Each question takes time linear in the moves that it lists. With costs, it also takes a step for
/// each unit of the greatest distance. It holds the keys at the edge of the search, and for each
/// state of the shape one bit, or with costs four bytes.
///
/// # Panics
///
/// Each question panics if a start, or a key that a move leads to, is outside the shape, or if a
/// cost is not from 0 to [`MAX_COST`](crate::MAX_COST). With costs, the search also panics if
/// it gets past the distance 4,000,000,000.
#[derive(Clone)]
#[must_use = "nothing is searched until it is asked a question"]
pub struct Flood<K: Key, F> {
    shape: K::Shape,
    starts: Vec<K>,
    moves: F,
}

impl<K: Key, F> Flood<K, Uncosted<F>> {
    /// A search over the keys of `shape`, from the nearest of `starts`. `moves` lists each [`Move`]
    /// from a key.
    pub fn new<I>(shape: K::Shape, starts: impl IntoIterator<Item = K>, moves: F) -> Self
    where
        F: FnMut(K) -> I,
        I: IntoIterator<Item: Move<K>>,
    {
        Self { shape, starts: Vec::from_iter(starts), moves: Uncosted(moves) }
    }
}

impl<K: Key, F> Flood<K, Costed<F>> {
    /// As [`new`](Self::new), but `moves` lists each [`CostedMove`].
    ///
    /// ```
    /// # use statewalk_visited::Flood;
    /// // The stairs take 2 seconds a floor, and the lift takes 5 to floor 6.
    /// let moves = |floor: u8| [((floor + 1).min(9), 2), (6, 5)];
    /// assert_eq!(Flood::with_costs(10, [0], moves).distance(|floor| floor == 7)?, Some(7));
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    pub fn with_costs<I>(shape: K::Shape, starts: impl IntoIterator<Item = K>, moves: F) -> Self
    where
        F: FnMut(K) -> I,
        I: IntoIterator<Item: CostedMove<K>>,
    {
        Self { shape, starts: Vec::from_iter(starts), moves: Costed(moves) }
    }
}

impl<K: Key, F: Moves<K>> Flood<K, F> {
    /// The least distance to a key that `is_goal`, or `None` if none can be reached.
    ///
    /// ```
    /// # use statewalk_visited::Flood;
    /// let moves = |n: u32| [(n + 1) % 100, n * 2 % 100];
    /// assert_eq!(Flood::new(100, [2], moves).distance(|n| n == 10)?, Some(3));
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the number of states overflows, or the allocator refuses the memory for them.
    #[track_caller]
    pub fn distance(self, mut is_goal: impl FnMut(K) -> bool) -> Result<Option<usize>, SizeError> {
        self.search(|_, level| Ok(level.iter().any(|&key| is_goal(key))))
    }

    /// The distance to every key. One that cannot be reached has the value `unreached`.
    ///
    /// That value also chooses the type of the distances: `u8::MAX` gives a byte for each state,
    /// and `-1` or `None` will do too. For a space with few and wide levels,
    /// [`Census::table`](crate::Census::table) is faster.
    ///
    /// ```
    /// # use statewalk_visited::Flood;
    /// let table = Flood::new(10, [0], |n: u8| [(n + 4) % 10]).table(-1)?;
    /// assert_eq!([table[8], table[2], table[5]], [2, 3, -1]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the number of states overflows, or the allocator refuses the table.
    ///
    /// # Panics
    ///
    /// If a distance does not fit in a `V`, or equals `unreached`.
    #[track_caller]
    pub fn table<V>(self, unreached: V) -> Result<Table<K, V>, SizeError>
    where
        V: TryFrom<usize> + Copy + PartialEq,
    {
        let (space, mut table) = (Space::new(self.shape)?, Table::new(self.shape, unreached)?);
        self.search(|distance, level| {
            let indices = level.iter().filter_map(|&key| space.find(key));
            table.set_distance(indices, distance, unreached).map(|()| false)
        })?;
        Ok(table)
    }

    /// Gives `stop` each level in turn, and returns the distance at which it stopped.
    #[track_caller]
    fn search(mut self, stop: impl Stop<K>) -> Result<Option<usize>, SizeError> {
        let (space, starts, moves) = (Space::new(self.shape)?, &self.starts, &mut self.moves);
        Ok(or_panic(match F::HAS_COSTS {
            true => costs::search(space, &mut space.zeros()?, starts, moves, stop),
            false => breadth::search(KeySet::new(self.shape)?, starts, moves, stop),
        }))
    }
}

/// Takes a distance and a level, and says whether the search is to stop there.
trait Stop<K>: FnMut(usize, &[K]) -> Result<bool, Misuse> {}

impl<K, F: FnMut(usize, &[K]) -> Result<bool, Misuse>> Stop<K> for F {}

impl<K: Key, F> fmt::Debug for Flood<K, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Flood")
            .field("shape", &self.shape)
            .field("starts", &self.starts)
            .finish_non_exhaustive()
    }
}
