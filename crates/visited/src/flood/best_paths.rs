//! All best paths at once: how many there are, and which keys they pass through.
//!
//! One pass counts them. A key's count is the sum of the counts of the keys that lead to it at its
//! least distance, and those are nearer, so they are complete by then.
//!
//! The keys on the paths come from a second pass, farthest first: a key is on a best path if a move
//! leads from it, with nothing wasted, to a key that is.

use alloc::vec::Vec;
use core::{fmt, ops::Range};

use super::ranks::{self, Rank};
use super::{Flood, Moves};
use crate::buckets::Buckets;
use crate::misuse::{Misuse, or_panic};
use crate::space::Space;
use crate::{Key, SizeError};

/// The best paths from any start to any goal. [`Flood::best_paths`] makes it.
#[derive(Clone)]
pub struct BestPaths<K: Key, F> {
    space: Space<K>,
    moves: F,
    /// For each state, its least distance so far.
    ranks: Vec<Rank>,
    /// For each state, how many paths have that distance. `u64::MAX` stands for that many or more.
    counts: Vec<u64>,
    /// The keys whose distance is final, nearest first. In the end, those nearer than the goals.
    settled: Vec<K>,
    /// The goals at the least distance.
    goals: Vec<K>,
    distance: usize,
}

impl<K: Key, F: Moves<K>> Flood<K, F> {
    /// All the paths of least distance to a key that `is_goal`, or `None` if there is no path.
    ///
    /// It holds 12 bytes for each state of the shape, and each key that is no farther than the goals.
    ///
    /// ```
    /// # use statewalk_visited::{Flood, SIDES, neighbours};
    /// let flood = Flood::new([9, 9], [[0, 0]], |at| neighbours(at, [9, 9], SIDES));
    /// let paths = flood.best_paths(|at| at == [1, 2])?.unwrap();
    /// assert_eq!((paths.distance(), paths.count()), (3, Some(3)));
    /// assert_eq!(paths.keys(), [[0, 0], [1, 0], [0, 1], [1, 1], [0, 2], [1, 2]]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the number of states overflows, or the allocator refuses 12 bytes for each.
    ///
    /// # Panics
    ///
    /// If a move is free, since a loop of free moves would make the paths endless in number.
    #[track_caller]
    pub fn best_paths(
        self,
        is_goal: impl FnMut(K) -> bool,
    ) -> Result<Option<BestPaths<K, F>>, SizeError> {
        let space = Space::new(self.shape)?;
        let mut paths = BestPaths {
            space,
            moves: self.moves,
            ranks: space.zeros()?,
            counts: space.zeros()?,
            settled: Vec::new(),
            goals: Vec::new(),
            distance: 0,
        };
        or_panic(paths.search(&self.starts, is_goal));
        Ok((!paths.goals.is_empty()).then_some(paths))
    }
}

impl<K: Key, F: Moves<K>> BestPaths<K, F> {
    /// The distance that each of the paths has.
    pub fn distance(&self) -> usize {
        self.distance
    }

    /// How many paths there are, or `None` if there are `u64::MAX` or more.
    ///
    /// Two moves between the same keys make two paths. It takes time linear in the goals reached.
    pub fn count(&self) -> Option<u64> {
        let indices = self.goals.iter().filter_map(|&goal| self.space.find(goal));
        let count = indices.map(|index| self.counts[index]).fold(0, u64::saturating_add);
        (count < u64::MAX).then_some(count)
    }

    /// Each key that lies on any of the paths, nearest first, with their starts and goals.
    ///
    /// It lists the moves again, so it takes about as long as the search did.
    ///
    /// # Panics
    ///
    /// As the search does, which is only if the moves have changed since.
    #[track_caller]
    pub fn keys(mut self) -> Vec<K> {
        or_panic(self.keys_backwards()).into_iter().rev().collect()
    }

    /// Fills in the tables as far as the nearest goals. It leaves `goals` empty if there are none.
    fn search(&mut self, starts: &[K], mut is_goal: impl FnMut(K) -> bool) -> Result<(), Misuse> {
        let space = self.space;
        self.settled = ranks::start(space, &mut self.ranks, starts)?;
        for &start in &self.settled {
            self.counts[space.index("start", start)?] = 1;
        }
        let (mut buckets, mut arrivals) = (Buckets::new(), Vec::new());
        let mut level = 0..self.settled.len();
        loop {
            self.goals.extend(self.settled[level.clone()].iter().filter(|&&key| is_goal(key)));
            if !self.goals.is_empty() {
                self.settled.truncate(level.start);
                return Ok(());
            }
            self.expand(level.clone(), &mut buckets)?;
            if let Some(cost) = buckets.take_nearest(&mut arrivals) {
                self.distance += cost;
                ranks::drop_stale(space, &self.ranks, &mut arrivals, ranks::of(self.distance)?);
                self.settled.append(&mut arrivals);
            } else if self.settled.len() > level.end {
                self.distance += 1;
            } else {
                return Ok(());
            }
            level = level.end..self.settled.len();
        }
    }

    /// Passes on the counts of the keys at these places in `settled`. A key that is reached for the
    /// first time is settled at once if moves have no costs, and otherwise waits in `buckets`.
    #[inline(never)]
    fn expand(&mut self, level: Range<usize>, buckets: &mut Buckets<K>) -> Result<(), Misuse> {
        let (space, rank) = (self.space, ranks::of(self.distance)?);
        // With these lengths known, the check of an index serves as the bounds check too.
        let (ranks, counts) = (&mut self.ranks[..space.states], &mut self.counts[..space.states]);
        for place in level {
            let from = self.settled[place];
            let (count, mut has_free_move) = (counts[space.index("key", from)?], false);
            self.moves.each(space, from, |to, index, cost| {
                has_free_move |= cost == 0;
                let offer = ranks::after(rank, cost);
                if offer > ranks[index] {
                    (ranks[index], counts[index]) = (offer, count);
                    match F::HAS_COSTS {
                        true => buckets.add(to, cost),
                        false => self.settled.push(to),
                    }
                } else if offer == ranks[index] {
                    counts[index] = counts[index].saturating_add(count);
                }
            })?;
            if has_free_move {
                return Err(Misuse::new(format_args!(
                    "a move from {from:?} costs 0, but `best_paths` takes no free move"
                )));
            }
        }
        Ok(())
    }

    /// The keys on the paths, farthest first.
    fn keys_backwards(&mut self) -> Result<Vec<K>, Misuse> {
        /// Marks in `counts` a key that is on a path. Every key that was reached has a count above it.
        const ON_A_PATH: u64 = 0;

        let Self { space, moves, ranks, counts, .. } = self;
        let mut keys = Vec::new();
        for &goal in self.goals.iter().rev() {
            counts[space.index("key", goal)?] = ON_A_PATH;
            keys.push(goal);
        }
        for &from in self.settled.iter().rev() {
            let (place, mut leads_on) = (space.index("key", from)?, false);
            moves.each(*space, from, |_, index, cost| {
                let wastes_nothing = ranks[index] == ranks::after(ranks[place], cost);
                leads_on |= wastes_nothing && counts[index] == ON_A_PATH;
            })?;
            if leads_on {
                counts[place] = ON_A_PATH;
                keys.push(from);
            }
        }
        Ok(keys)
    }
}

impl<K: Key, F> fmt::Debug for BestPaths<K, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BestPaths")
            .field("distance", &self.distance)
            .field("goals", &self.goals)
            .finish_non_exhaustive()
    }
}
