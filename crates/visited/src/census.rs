//! Breadth-first search that keeps no queue and no paths, only three bit sets.
//!
//! One set is the latest level, one is all levels so far, and one gathers the next. A move sets its
//! bit in the last without looking, so there is no branch to mispredict. The states that were seen
//! before are then dropped a word at a time.

use alloc::vec::Vec;
use core::{fmt, iter, iter::FusedIterator, mem, panic::Location};

use crate::misuse::{Misuse, or_panic};
use crate::set::locate;
use crate::{Key, KeySet, Move, SizeError, Table};

/// Few enough that their moves stay in the fastest cache, and that a `u8` numbers them.
const KEYS_PER_BATCH: usize = 64;

/// How many keys are 0, 1, 2… moves from the nearest start, in three bits for each state of the shape.
///
/// It is an iterator over those numbers, none of which is 0. A level is searched for only when it is
/// asked for.
///
/// ```
/// # use statewalk_visited::Census;
/// let flips = |bits: u8| [1, 2, 4, 8].map(|bit| bits ^ bit);
/// let mut census = Census::new(16, [0], flips)?;
/// assert_eq!(Vec::from_iter(&mut census), [1, 4, 6, 4, 1]);
/// assert_eq!(Vec::from_iter(census.level()), [0b1111]);
/// # Ok::<(), statewalk_visited::SizeError>(())
/// ```
///
/// Besides its moves, each level costs a pass over the sets. That suits a puzzle with a few dozen
/// wide levels. For thousands of narrow ones, [`Walk::levels`](crate::Walk::levels) is faster.
///
/// # Panics
///
/// If a start, or a key that a move leads to, is outside the shape.
#[derive(Clone)]
#[must_use = "nothing is counted until it is iterated"]
pub struct Census<K: Key, F> {
    moves: F,
    /// The level that was counted last.
    level: KeySet<K>,
    /// That level and all before it.
    seen: KeySet<K>,
    /// Where the moves from `level` lead, or at first the starts.
    reached: KeySet<K>,
    is_finished: bool,
    made_at: &'static Location<'static>,
}

impl<K: Key, F> Census<K, F> {
    /// A census of the keys that can be reached from `starts`. `moves` lists each [`Move`] from a
    /// key, and the shape may have more than 2<sup>32</sup> states.
    ///
    /// # Errors
    ///
    /// If the number of states overflows, or the allocator refuses three bits for each.
    #[track_caller]
    pub fn new<I>(
        shape: K::Shape,
        starts: impl IntoIterator<Item = K>,
        moves: F,
    ) -> Result<Self, SizeError>
    where
        F: FnMut(K) -> I,
        I: IntoIterator<Item: Move<K>>,
    {
        let set = || KeySet::new(shape);
        let (level, seen, mut reached) = (set()?, set()?, set()?);
        for start in starts {
            reached.insert_index(or_panic(reached.space.index("start", start)));
        }
        Ok(Self { moves, level, seen, reached, is_finished: false, made_at: Location::caller() })
    }

    /// The keys of the level that was counted last, in the order of their indices. At the end, they
    /// are the farthest.
    pub fn level(&self) -> impl Iterator<Item = K> {
        self.level.iter()
    }

    /// As [`Flood::table`](crate::Flood::table), in the time and memory of a census and the table.
    ///
    /// ```
    /// # use statewalk_visited::Census;
    /// let flips = |bits: u8| [1, 2, 4, 8].map(|bit| bits ^ bit);
    /// let table = Census::new(32, [0], flips)?.table(u8::MAX)?;
    /// assert_eq!([table[0b1011], table[0b10000]], [3, u8::MAX]);
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the allocator refuses the table.
    ///
    /// # Panics
    ///
    /// If a distance does not fit in a `V`, or equals `unreached`. If the census has been iterated,
    /// since it has then forgotten its first levels.
    #[track_caller]
    pub fn table<V, I>(mut self, unreached: V) -> Result<Table<K, V>, SizeError>
    where
        V: TryFrom<usize> + Copy + PartialEq,
        F: FnMut(K) -> I,
        I: IntoIterator<Item: Move<K>>,
    {
        assert!(self.seen.is_empty(), "`table` needs a census that has not been iterated");
        let (mut table, mut distance) = (Table::new(self.seen.shape(), unreached)?, 0);
        while self.next().is_some() {
            let mut level = self.level.iter();
            or_panic(table.set_distance(iter::from_fn(|| level.next_index()), distance, unreached));
            distance += 1;
        }
        Ok(table)
    }

    /// Marks in `reached` where the moves from the level lead.
    fn expand<I>(&mut self) -> Result<(), Misuse>
    where
        F: FnMut(K) -> I,
        I: IntoIterator<Item: Move<K>>,
    {
        let (space, reached) = (self.reached.space, self.reached.words_mut());
        let mut level = self.level.iter();
        let (mut batch, mut moves) = (Vec::new(), Vec::new());
        // Making keys, moving and numbering each get a loop of their own, so that the processor can
        // work on many keys at once. For permutations, that is up to twice as fast as one loop.
        loop {
            batch.clear();
            batch.extend(level.by_ref().take(KEYS_PER_BATCH));
            if batch.is_empty() {
                return Ok(());
            }
            for (place, &from) in batch.iter().enumerate() {
                let keys = (self.moves)(from).into_iter().map(|listed| listed.into_parts().1);
                keys.for_each(|to| moves.push((place as u8, to)));
            }
            for (place, to) in moves.drain(..) {
                let (word, bit) = locate(space.index_after_move(batch[usize::from(place)], to)?);
                reached[word] |= bit;
            }
        }
    }
}

impl<K: Key, F, I> Iterator for Census<K, F>
where
    F: FnMut(K) -> I,
    I: IntoIterator<Item: Move<K>>,
{
    type Item = usize;

    #[track_caller]
    fn next(&mut self) -> Option<usize> {
        if self.is_finished {
            return None;
        }
        or_panic(self.expand().map_err(|fault| fault.in_search_at(self.made_at)));

        // What `reached` still held of an earlier level has been seen, so it goes too.
        let mut count = 0;
        for (reached, seen) in self.reached.words_mut().iter_mut().zip(self.seen.words_mut()) {
            *reached &= !*seen;
            *seen |= *reached;
            count += reached.count_ones() as usize;
        }
        self.is_finished = count == 0;
        (count > 0).then(|| {
            mem::swap(&mut self.level, &mut self.reached);
            count
        })
    }
}

impl<K: Key, F> FusedIterator for Census<K, F> where Self: Iterator {}

impl<K: Key, F> fmt::Debug for Census<K, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Census").field("shape", &self.seen.shape()).finish_non_exhaustive()
    }
}
