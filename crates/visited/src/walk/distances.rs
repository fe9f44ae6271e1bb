//! The keys of a search as they are found, with or without costs.

use alloc::vec::Vec;
use core::{fmt, iter::FusedIterator, panic::Location};

use super::Walk;
use crate::Key;
use crate::misuse::{Misuse, or_panic};

/// Replaces a walk's level with the next, which is empty at the end.
pub trait NextLevel<K: Key, M>: FnMut(&mut Walk<K, M>) -> Result<(), Misuse> {}

impl<K: Key, M, F: FnMut(&mut Walk<K, M>) -> Result<(), Misuse>> NextLevel<K, M> for F {}

/// Each key with its distance, nearest first. [`Walk::distances`] and [`Walk::costs`] make it.
#[must_use = "nothing is searched until it is iterated"]
pub struct Distances<'a, K: Key, M, F> {
    walk: &'a mut Walk<K, M>,
    next_level: F,
    /// How many of the walk's nodes have been yielded.
    yielded: usize,
    made_at: &'static Location<'static>,
}

impl<'a, K: Key, M, F> Distances<'a, K, M, F> {
    #[track_caller]
    pub(super) fn new(walk: &'a mut Walk<K, M>, next_level: F) -> Self {
        Self { walk, next_level, yielded: 0, made_at: Location::caller() }
    }

    /// The best path to a key that has been yielded, or `None` for any other.
    ///
    /// For the latest key it takes time linear in the path, and for an earlier one also in the keys
    /// since. A `for` loop would hold the iterator, so use `while let`:
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let mut walk = Walk::new(10)?;
    /// let mut distances = walk.distances([0], |n: u8| [('+', (n + 3) % 10)]);
    /// while let Some((n, distance)) = distances.next() {
    ///     assert_eq!(distances.path_to(n).unwrap().len(), distance);
    /// }
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    pub fn path_to(&self, key: K) -> Option<Vec<(M, K)>>
    where
        M: Clone,
    {
        let index = self.walk.seen.space.find(key)?;
        let yielded = &self.walk.nodes[..self.yielded];
        Some(self.walk.path(yielded.iter().rposition(|node| node.index as usize == index)?))
    }
}

impl<K: Key, M, F: NextLevel<K, M>> Iterator for Distances<'_, K, M, F> {
    type Item = (K, usize);

    #[inline]
    #[track_caller]
    fn next(&mut self) -> Option<(K, usize)> {
        if self.yielded == self.walk.level.end {
            or_panic(
                (self.next_level)(self.walk).map_err(|fault| fault.in_search_at(self.made_at)),
            );
        }
        self.walk.note_progress(self.walk.level.is_empty());
        if self.walk.level.is_empty() {
            return None;
        }
        self.yielded += 1;
        Some((self.walk.key(self.yielded - 1), self.walk.distance))
    }
}

impl<K: Key, M, F: NextLevel<K, M>> FusedIterator for Distances<'_, K, M, F> {}

impl<K: Key, M, F> fmt::Debug for Distances<'_, K, M, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Distances").field("yielded", &self.yielded).finish_non_exhaustive()
    }
}
