//! A search over the keys of a shape, and the paths that it leaves.
//!
//! A general search hashes each state that a move leads to, and looks for it in a table of tens of
//! bytes an entry. Here that is a test of one bit, in a set that is small enough to stay in cache.
//!
//! Each state found is appended to one list, with the place of its parent, so the parents lead back
//! along a best path. `breadth` fills that list by the number of moves, and `costs` by their cost.

mod breadth;
mod costs;
mod directory;
mod distances;

use alloc::vec::Vec;
use core::{fmt, iter, ops::Range};

use crate::buckets::Buckets;
use crate::error::Excess;
use crate::misuse::Misuse;
use crate::set::locate;
use crate::space::Space;
use crate::{Key, KeySet, SizeError};
use directory::Directory;
pub use distances::Distances;

/// A [`Walk`] whose keys are arrays of `N` coordinates.
pub type Search<const N: usize, M = ()> = Walk<[usize; N], M>;

/// Searches that keep their paths, over keys of type `K` and by moves with labels of type `M`.
///
/// Each search takes a function `moves`, which lists each [`Move`](crate::Move) from a key, or for
/// [`cheapest`](Self::cheapest) and [`costs`](Self::costs) each [`CostedMove`](crate::CostedMove).
/// The function is called at most once for each key.
///
/// Without costs, keys are found in the order of their distance, and ties go to the earlier start
/// and then to the earlier move. So of all the shortest paths, the result is the first in the order
/// of `moves`.
///
/// # Time and memory
///
/// A search takes time linear in the moves that it lists, however large the shape. It holds one bit
/// for each state of the shape, and 8 bytes and an `M` for each key that it finds, in vectors that
/// grow by doubling. The next search reuses all of that.
#[derive(Clone)]
pub struct Walk<K: Key, M = ()> {
    /// Exactly the states in `nodes`.
    seen: KeySet<K>,
    /// The starts, then the other states in the order in which they were found.
    nodes: Vec<Node>,
    /// The move that found each node after the starts.
    moves: Vec<M>,
    /// The places in `nodes` of the latest level: states at one distance, not yet expanded.
    level: Range<usize>,
    /// The distance of that level.
    distance: usize,
    /// In a search with costs, the first place and the distance of each level.
    levels: Vec<(usize, usize)>,
    buckets: Buckets<(Node, M)>,
    /// Room for the moves of one bucket.
    arrivals: Vec<(Node, M)>,
    progress: Progress,
    directory: Directory,
}

/// How far the latest search went.
#[derive(Clone, Copy, PartialEq)]
enum Progress {
    NotBegun,
    Begun,
    /// It found every key that can be reached.
    Complete,
}

#[derive(Clone, Copy)]
struct Node {
    /// The state's number in the shape.
    index: u32,
    /// The place in `nodes` of the state that it was found from. It means nothing for a start.
    parent: u32,
}

/// A best path from one of several starts to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found<K, M = ()> {
    /// The start that the path leaves from.
    pub start: K,
    /// The goal that it reaches.
    pub goal: K,
    /// The number of moves, or in a search with costs their total cost.
    pub distance: usize,
    /// Each move and the key that it leads to. It is empty if the start is the goal.
    pub path: Vec<(M, K)>,
}

impl<K: Key, M> Walk<K, M> {
    /// A search over the keys of `shape`.
    ///
    /// # Errors
    ///
    /// If the shape has over 2<sup>32</sup> states, or the allocator refuses that many bits.
    pub fn new(shape: K::Shape) -> Result<Self, SizeError> {
        let space = Space::<K>::new(shape)?;
        if u32::try_from(space.states.saturating_sub(1)).is_err() {
            return Err(SizeError(Excess::Search { states: space.states }));
        }
        Ok(Self {
            seen: KeySet::new(shape)?,
            nodes: Vec::new(),
            moves: Vec::new(),
            level: 0..0,
            distance: 0,
            levels: Vec::new(),
            buckets: Buckets::new(),
            arrivals: Vec::new(),
            progress: Progress::NotBegun,
            directory: Directory::default(),
        })
    }

    /// The best path to `key` in the latest search, or `None` if that did not find it.
    ///
    /// So one search gives the paths to many keys. Each takes the time of
    /// [`distance_to`](Self::distance_to) and a step for each move, and it panics as that does.
    ///
    /// ```
    /// # use statewalk_visited::Walk;
    /// let mut walk = Walk::new(10)?;
    /// let moves = |n: u8| [('+', (n + 3) % 10), ('-', (n + 7) % 10)];
    /// let (farthest, _) = walk.distances([0], moves).last().unwrap();
    /// let path = walk.path_to(farthest).unwrap();
    /// assert_eq!(path, [('+', 3), ('+', 6), ('+', 9), ('+', 2), ('+', 5)]);
    /// assert_eq!(walk.distance_to(9), Some(3));
    /// # Ok::<(), statewalk_visited::SizeError>(())
    /// ```
    #[track_caller]
    pub fn path_to(&self, key: K) -> Option<Vec<(M, K)>>
    where
        M: Clone,
    {
        Some(self.path(self.look_up(key)?.0))
    }

    /// The distance or the cost to `key` in the latest search, or `None` if that did not find it.
    ///
    /// A search that stopped at a goal, or whose iterator was dropped early, has not found every key.
    /// `None` means that there is no path only if the search [`is_complete`](Self::is_complete).
    ///
    /// The first few look-ups scan the keys found. The next sorts them, in 12 more bytes each, and
    /// later ones take logarithmic time. [`Flood::table`](crate::Flood::table) takes constant time.
    ///
    /// # Panics
    ///
    /// If no search has run: none was made, or its iterator was never advanced.
    #[track_caller]
    pub fn distance_to(&self, key: K) -> Option<usize> {
        Some(self.look_up(key)?.1)
    }

    /// Whether the latest search went on until it had found every key that can be reached.
    pub fn is_complete(&self) -> bool {
        self.progress == Progress::Complete
    }

    /// Forgets the latest search, and makes `starts` the first level.
    fn restart(&mut self, starts: impl IntoIterator<Item = K>) -> Result<(), Misuse> {
        // Undoing the last search costs less than it did, which clearing a large set might not.
        // Each set bit belongs to some node, so the whole word can go.
        let words = self.seen.words_mut();
        for node in self.nodes.drain(..) {
            let (word, _) = locate(node.index as usize);
            words[word] = 0;
        }
        self.moves.clear();
        self.levels.clear();
        self.buckets.clear();
        (self.progress, self.directory) = (Progress::NotBegun, Directory::default());
        for start in starts {
            let index = self.seen.space.index("start", start)?;
            if self.seen.insert_index(index) {
                self.nodes.push(Node { index: index as u32, parent: 0 });
            }
        }
        (self.level, self.distance) = (0..self.nodes.len(), 0);
        Ok(())
    }

    /// Records that the search has run, and whether it has run out of keys.
    #[inline]
    fn note_progress(&mut self, is_complete: bool) {
        self.progress = if is_complete { Progress::Complete } else { Progress::Begun };
    }

    /// The places on the path to `place`, backwards and without the start.
    fn ancestry(&self, place: usize) -> impl Iterator<Item = usize> {
        let starts = self.starts();
        iter::successors(Some(place), |&place| Some(self.nodes[place].parent as usize))
            .take_while(move |&place| place >= starts)
    }

    fn path(&self, place: usize) -> Vec<(M, K)>
    where
        M: Clone,
    {
        let step = |place: usize| (self.moves[place - self.starts()].clone(), self.key(place));
        let mut path = Vec::from_iter(self.ancestry(place).map(step));
        path.reverse();
        path
    }

    fn distance(&self, place: usize) -> usize {
        self.cost(place).unwrap_or_else(|| self.ancestry(place).count())
    }

    /// In a search with costs, the distance of the level that holds `place`.
    fn cost(&self, place: usize) -> Option<usize> {
        let begun = self.levels.partition_point(|&(first, _)| first <= place);
        self.levels[..begun].last().map(|&(_, cost)| cost)
    }

    fn found(&self, place: usize) -> Found<K, M>
    where
        M: Clone,
    {
        let first_step = self.ancestry(place).last();
        let start = first_step.map_or(place, |step| self.nodes[step].parent as usize);
        Found {
            start: self.key(start),
            goal: self.key(place),
            distance: self.distance(place),
            path: self.path(place),
        }
    }

    #[inline]
    fn starts(&self) -> usize {
        self.nodes.len() - self.moves.len()
    }

    #[inline]
    fn key(&self, place: usize) -> K {
        self.seen.space.key(self.nodes[place].index as usize)
    }
}

impl<K: Key, M> fmt::Debug for Walk<K, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walk")
            .field("shape", &self.seen.shape())
            .field("found", &self.nodes.len())
            .finish_non_exhaustive()
    }
}
