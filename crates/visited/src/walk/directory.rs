//! Looking up a key among those that a search found.
//!
//! A search lists its keys in the order in which it finds them, so a look-up would scan the list.
//! That is fastest for a few look-ups. For more, a copy of the list is sorted, once.

use alloc::{boxed::Box, vec::Vec};
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use once_cell::race::OnceBox;

use super::{Progress, Walk};
use crate::Key;

/// Sorting takes about as long as this many scans.
const SCANS_BEFORE_SORTING: u8 = 32;

/// It changes behind a shared reference, in ways that leave a `Walk` free to be shared by threads.
#[derive(Default)]
pub(super) struct Directory {
    scans: AtomicU8,
    /// Sorted by index.
    entries: OnceBox<Vec<Entry>>,
}

struct Entry {
    index: u32,
    /// Its place among the walk's nodes.
    place: u32,
    /// How many moves its path has.
    moves: u32,
}

impl Clone for Directory {
    /// The clone sorts its own list, if it needs one.
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl<K: Key, M> Walk<K, M> {
    /// The place and the distance of `key`, if the latest search found it.
    #[track_caller]
    pub(super) fn look_up(&self, key: K) -> Option<(usize, usize)> {
        assert!(
            self.progress != Progress::NotBegun,
            "no search has run, so nothing is known of {key:?}; \
             `distances`, `levels` and `costs` search only as they are iterated"
        );
        let index = self.seen.space.find(key).filter(|&index| self.seen.contains_index(index))?;
        let Directory { scans, entries } = &self.directory;
        if scans.load(Relaxed) < SCANS_BEFORE_SORTING {
            scans.fetch_add(1, Relaxed);
            let place = self.nodes.iter().position(|node| node.index as usize == index)?;
            return Some((place, self.distance(place)));
        }
        let entries = entries.get_or_init(|| Box::new(self.sorted_entries()));
        let found = entries.binary_search_by_key(&index, |entry| entry.index as usize).ok()?;
        let Entry { place, moves, .. } = entries[found];
        Some((place as usize, self.cost(place as usize).unwrap_or(moves as usize)))
    }

    fn sorted_entries(&self) -> Vec<Entry> {
        let mut entries = Vec::<Entry>::with_capacity(self.nodes.len());
        for (place, node) in self.nodes.iter().enumerate() {
            let is_start = place < self.starts();
            let moves = if is_start { 0 } else { entries[node.parent as usize].moves + 1 };
            entries.push(Entry { index: node.index, place: place as u32, moves });
        }
        entries.sort_unstable_by_key(|entry| entry.index);
        entries
    }
}
