//! Iteration over the keys in a set.
//!
//! It peels bits off whole words, which is ten times as fast as `BitSlice::iter_ones`.

use core::iter::{Enumerate, FusedIterator};
use core::{fmt, slice};

use super::WORD;
use crate::Key;
use crate::space::Space;

/// The [`Keys`] of a [`Visited`](crate::Visited).
pub type Iter<'a, const N: usize> = Keys<'a, [usize; N]>;

/// The keys in a [`KeySet`](crate::KeySet), in the order of their indices.
#[derive(Clone)]
pub struct Keys<'a, K: Key> {
    space: Space<K>,
    words: Enumerate<slice::Iter<'a, usize>>,
    /// The place and the remaining bits of the current word.
    current: (usize, usize),
}

impl<'a, K: Key> Keys<'a, K> {
    pub(super) fn new(space: Space<K>, words: &'a [usize]) -> Self {
        Self { space, words: words.iter().enumerate(), current: (0, 0) }
    }

    #[inline]
    pub(crate) fn next_index(&mut self) -> Option<usize> {
        while self.current.1 == 0 {
            self.current = self.words.next().map(|(place, &bits)| (place, bits))?;
        }
        let (place, bits) = self.current;
        self.current.1 &= bits - 1;
        Some(place * WORD + bits.trailing_zeros() as usize)
    }
}

impl<K: Key> Iterator for Keys<'_, K> {
    type Item = K;

    #[inline]
    fn next(&mut self) -> Option<K> {
        self.next_index().map(|index| self.space.key(index))
    }
}

impl<K: Key> FusedIterator for Keys<'_, K> {}

impl<K: Key> fmt::Debug for Keys<'_, K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}
