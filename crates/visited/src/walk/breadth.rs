//! Breadth-first search. The end of the list of nodes is its queue, and a level is a stretch of it.

use alloc::vec::Vec;
use core::{iter, mem, ops::Range, panic::Location};

use super::distances::NextLevel;
use super::{Distances, Found, Node, Walk};
use crate::misuse::{Misuse, or_panic};
use crate::set::locate;
use crate::{Key, Move};

impl<K: Key, M> Walk<K, M> {
    /// The first shortest path from `start` to a key that `is_goal`, or `None` if there is none.
    ///
    /// Each step is a label and the key that it leads to. The start is not listed, so the length is
    /// the distance, and the path is empty if the start is a goal.
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let moves = |n: u32| [("add 1", (n + 1) % 100), ("double", n * 2 % 100)];
    /// let path = Walk::new(100)?.shortest_path(2, moves, |n| n == 10);
    /// assert_eq!(path, Some(vec![("double", 4), ("add 1", 5), ("double", 10)]));
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If `start`, or a key that a move leads to, is outside the shape.
    #[track_caller]
    pub fn shortest_path<I>(
        &mut self,
        start: K,
        moves: impl FnMut(K) -> I,
        is_goal: impl FnMut(K) -> bool,
    ) -> Option<Vec<(M, K)>>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
        M: Clone,
    {
        or_panic(self.nearest_place([start], moves, is_goal)).map(|place| self.path(place))
    }

    /// The first shortest path from any of `starts` to a key that `is_goal`, with both of its ends.
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let clockwise = |hour: u8| [('+', (hour + 1) % 12)];
    /// let found = Walk::new(12)?.nearest([1, 10], clockwise, |hour| hour % 6 == 0).unwrap();
    /// assert_eq!((found.start, found.goal, found.distance), (10, 0, 2));
    /// assert_eq!(found.path, [('+', 11), ('+', 0)]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a start, or a key that a move leads to, is outside the shape.
    #[track_caller]
    pub fn nearest<I>(
        &mut self,
        starts: impl IntoIterator<Item = K>,
        moves: impl FnMut(K) -> I,
        is_goal: impl FnMut(K) -> bool,
    ) -> Option<Found<K, M>>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
        M: Clone,
    {
        or_panic(self.nearest_place(starts, moves, is_goal)).map(|place| self.found(place))
    }

    /// Every key that can be reached, with the fewest moves to it from any of `starts`, nearest first.
    ///
    /// It is lazy: a level is searched for only when its first key is asked for.
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let clockwise = |hour: u8| [('+', (hour + 1) % 4)];
    /// let distances: Vec<_> = Walk::new(4)?.distances([2], clockwise).collect();
    /// assert_eq!(distances, [(2, 0), (3, 1), (0, 2), (1, 3)]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a start, or a key that a move leads to, is outside the shape.
    #[track_caller]
    pub fn distances<I>(
        &mut self,
        starts: impl IntoIterator<Item = K>,
        mut moves: impl FnMut(K) -> I,
    ) -> Distances<'_, K, M, impl NextLevel<K, M>>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
    {
        or_panic(self.restart(starts));
        Distances::new(self, move |walk: &mut Self| walk.next_level(&mut moves))
    }

    /// The keys that are 0, 1, 2… moves from the nearest of `starts`. No level is empty.
    ///
    /// It is lazy: a level is searched for only when it is asked for. Each is a new vector, so
    /// [`distances`](Self::distances) is faster if the levels are many and small.
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let flips = |bits: u8| (0..4).map(move |bit| (bit, bits ^ 1 << bit));
    /// let sizes: Vec<_> = Walk::new(16)?.levels([0], flips).map(|keys| keys.len()).collect();
    /// assert_eq!(sizes, [1, 4, 6, 4, 1]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a start, or a key that a move leads to, is outside the shape.
    #[track_caller]
    pub fn levels<I>(
        &mut self,
        starts: impl IntoIterator<Item = K>,
        mut moves: impl FnMut(K) -> I,
    ) -> impl Iterator<Item = Vec<K>>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
    {
        or_panic(self.restart(starts));
        let (mut is_first, made_at) = (true, Location::caller());
        iter::from_fn(move || {
            if !mem::take(&mut is_first) {
                or_panic(self.next_level(&mut moves).map_err(|fault| fault.in_search_at(made_at)));
            }
            self.note_progress(self.level.is_empty());
            let keys = self.level.clone().map(|place| self.key(place));
            (!self.level.is_empty()).then(|| keys.collect())
        })
    }

    fn nearest_place<I>(
        &mut self,
        starts: impl IntoIterator<Item = K>,
        mut moves: impl FnMut(K) -> I,
        mut is_goal: impl FnMut(K) -> bool,
    ) -> Result<Option<usize>, Misuse>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
    {
        self.restart(starts)?;
        let goal = match self.level.clone().find(|&start| is_goal(self.key(start))) {
            None => self.expand(0..usize::MAX, &mut moves, is_goal)?,
            start => start,
        };
        self.note_progress(goal.is_none());
        Ok(goal)
    }

    fn next_level<I>(&mut self, moves: &mut impl FnMut(K) -> I) -> Result<(), Misuse>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
    {
        self.expand(self.level.clone(), moves, |_| false)?;
        self.level = self.level.end..self.nodes.len();
        self.distance += 1;
        Ok(())
    }

    /// Appends what is new among the moves from the nodes at `places`, as far as there are nodes.
    /// It stops at a goal, and returns its place.
    #[inline]
    fn expand<I>(
        &mut self,
        places: Range<usize>,
        moves: &mut impl FnMut(K) -> I,
        mut is_goal: impl FnMut(K) -> bool,
    ) -> Result<Option<usize>, Misuse>
    where
        I: IntoIterator<Item: Move<K, Label = M>>,
    {
        // Borrowed once, because `BitVec` works out where its words are on every call.
        let (space, words) = (self.seen.space, self.seen.words_mut());
        for place in places {
            let Some(node) = self.nodes.get(place) else { break };
            let from = space.key(node.index as usize);
            for listed in moves(from) {
                let (label, key) = listed.into_parts();
                let index = space.index_after_move(from, key)?;
                // Unlike `KeySet::insert`, this writes only if the state is new. Neighbours share
                // words, so a needless write would hold up the next test.
                let (word, bit) = locate(index);
                if words[word] & bit == 0 {
                    words[word] |= bit;
                    self.nodes.push(Node { index: index as u32, parent: place as u32 });
                    self.moves.push(label);
                    if is_goal(key) {
                        return Ok(Some(self.nodes.len() - 1));
                    }
                }
            }
        }
        Ok(None)
    }
}
