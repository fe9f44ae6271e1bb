//! Search by small whole costs.
//!
//! Moves wait in [buckets](crate::buckets), and the first to arrive at a state finds it. So one bit
//! a state is still enough, and no table of distances is kept.

use super::distances::NextLevel;
use super::{Distances, Found, Node, Walk};
use crate::buckets::push_if;
use crate::misuse::{Misuse, or_panic};
use crate::moves::each_move;
use crate::set::locate;
use crate::{CostedMove, Key};

impl<K: Key, M> Walk<K, M> {
    /// A cheapest path from any of `starts` to a key that `is_goal`, or `None` if there is none.
    ///
    /// `moves` lists each [`CostedMove`] from a key. Of several cheapest paths, the same input always
    /// gives the same, but not always the shortest.
    ///
    /// Beyond the time and memory of a search without costs, it takes a step for each unit of the
    /// total cost, and room for the moves that have been listed but have not yet arrived.
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let moves = |floor: u8| [("stairs", (floor + 1).min(9), 2), ("lift", 6, 5)];
    /// let found = Walk::new(10)?.cheapest([0], moves, |floor| floor == 7).unwrap();
    /// assert_eq!((found.distance, found.path), (7, vec![("lift", 6), ("stairs", 7)]));
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Panics
    ///
    /// If a cost is not from 0 to [`MAX_COST`](crate::MAX_COST), or if a start, or a key that a move
    /// leads to, is outside the shape.
    #[track_caller]
    pub fn cheapest<I>(
        &mut self,
        starts: impl IntoIterator<Item = K>,
        mut moves: impl FnMut(K) -> I,
        mut is_goal: impl FnMut(K) -> bool,
    ) -> Option<Found<K, M>>
    where
        I: IntoIterator<Item: CostedMove<K, Label = M>>,
        M: Clone,
    {
        or_panic(self.restart(starts));
        while !self.level.is_empty() {
            if let Some(place) = or_panic(self.list_moves(&mut moves, &mut is_goal)) {
                self.note_progress(false);
                return Some(self.found(place));
            }
            self.take_cheapest_level();
        }
        self.note_progress(true);
        None
    }

    /// Every key that can be reached, with the least cost to it from any of `starts`, cheapest first.
    ///
    /// It is lazy. Its moves, time, memory and panics are those of [`cheapest`](Self::cheapest).
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let moves = |n: u8| [('+', (n + 1) % 4, 5), ('-', (n + 3) % 4, 2)];
    /// let costs: Vec<_> = Walk::new(4)?.costs([0], moves).collect();
    /// assert_eq!(costs, [(0, 0), (3, 2), (2, 4), (1, 5)]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    #[track_caller]
    pub fn costs<I>(
        &mut self,
        starts: impl IntoIterator<Item = K>,
        mut moves: impl FnMut(K) -> I,
    ) -> Distances<'_, K, M, impl NextLevel<K, M>>
    where
        I: IntoIterator<Item: CostedMove<K, Label = M>>,
    {
        or_panic(self.restart(starts));
        Distances::new(self, move |walk: &mut Self| {
            walk.list_moves(&mut moves, &mut |_| false)?;
            walk.take_cheapest_level();
            Ok(())
        })
    }

    /// Lists the moves from the level to states not yet found, unless it meets a goal. Then it
    /// returns the goal's place.
    fn list_moves<I>(
        &mut self,
        moves: &mut impl FnMut(K) -> I,
        is_goal: &mut impl FnMut(K) -> bool,
    ) -> Result<Option<usize>, Misuse>
    where
        I: IntoIterator<Item: CostedMove<K, Label = M>>,
    {
        let (space, words) = (self.seen.space, &*self.seen.words_mut());
        for (node, place) in self.nodes[self.level.clone()].iter().zip(self.level.start..) {
            let from = space.key(node.index as usize);
            if is_goal(from) {
                return Ok(Some(place));
            }
            each_move(space, from, moves(from), |label, _, index, cost| {
                let (word, bit) = locate(index);
                let node = Node { index: index as u32, parent: place as u32 };
                self.buckets.add_if((node, label), cost, words[word] & bit == 0);
            })?;
        }
        Ok(None)
    }

    /// Empties buckets until one has new states, and makes those the level.
    fn take_cheapest_level(&mut self) {
        let (first, words) = (self.nodes.len(), self.seen.words_mut());
        while self.nodes.len() == first {
            let Some(cost) = self.buckets.take_nearest(&mut self.arrivals) else { break };
            self.distance = self.distance.checked_add(cost).expect("the cost overflows `usize`");
            for (node, label) in self.arrivals.drain(..) {
                let (word, bit) = locate(node.index as usize);
                let is_new = words[word] & bit == 0;
                words[word] |= bit;
                push_if(&mut self.nodes, node, is_new);
                push_if(&mut self.moves, label, is_new);
            }
        }
        self.level = first..self.nodes.len();
        if self.levels.last().is_none_or(|&(_, distance)| distance < self.distance) {
            self.levels.push((first, self.distance));
        }
    }
}
