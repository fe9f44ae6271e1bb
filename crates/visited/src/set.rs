//! The set: one bit for each state of a shape.
//!
//! The bits always fill whole words, and those past the last state are 0. So counting, clearing
//! and iterating work a word at a time. Raw words are used only where they measure clearly
//! faster than `bitvec`'s own operation.

mod keys;

use core::fmt;
use core::hash::{Hash, Hasher};

use bitvec::vec::BitVec;

use crate::error::Hint;
use crate::misuse::or_panic;
use crate::space::Space;
use crate::{Key, KeyError, SizeError};
pub use keys::{Iter, Keys};

const WORD: usize = usize::BITS as usize;

/// A [`KeySet`] whose keys are arrays of `N` coordinates.
pub type Visited<const N: usize> = KeySet<[usize; N]>;

/// A set of keys, in one bit for each state of their shape.
#[derive(Clone)]
pub struct KeySet<K: Key> {
    pub(crate) space: Space<K>,
    bits: BitVec,
}

impl<K: Key> KeySet<K> {
    /// An empty set for the keys of `shape`.
    ///
    /// # Errors
    ///
    /// If the number of states overflows, or the allocator refuses that many bits.
    #[inline]
    pub fn new(shape: K::Shape) -> Result<Self, SizeError> {
        let space = Space::new(shape)?;
        // Zeroed pages cost nothing until a search touches them.
        bytemuck::try_zeroed_vec(space.states.div_ceil(WORD))
            .ok()
            .and_then(|words| BitVec::try_from_vec(words).ok())
            .map(|bits| Self { space, bits })
            .ok_or(space.too_large())
    }

    /// Empties the set and gives it a new shape. It allocates only to outgrow every earlier shape.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). The set is then unchanged.
    pub fn reset(&mut self, shape: K::Shape) -> Result<(), SizeError> {
        let space = Space::new(shape)?;
        let words = space.states.div_ceil(WORD);
        if words <= self.bits.capacity() / WORD {
            self.space = space;
            self.bits.resize(words * WORD, false);
            self.clear();
        } else {
            *self = Self::new(shape)?;
        }
        Ok(())
    }

    /// Empties the set, in time proportional to its shape.
    pub fn clear(&mut self) {
        self.bits.fill(false);
    }

    /// The shape of its keys.
    pub fn shape(&self) -> K::Shape {
        self.space.shape
    }

    /// Adds `key`, and returns whether it is new. Takes constant time.
    ///
    /// # Panics
    ///
    /// If `key` is outside the shape.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, key: K) -> bool {
        self.insert_index(or_panic(self.space.index("key", key)))
    }

    /// Adds `key`, and returns whether it is new. Takes constant time.
    ///
    /// # Errors
    ///
    /// If `key` is outside the shape.
    #[inline]
    #[track_caller]
    pub fn try_insert(&mut self, key: K) -> Result<bool, KeyError> {
        match self.space.find(key) {
            Some(_) => Ok(self.insert(key)),
            None => Err(KeyError(Hint(key.hint(self.shape())))),
        }
    }

    /// Removes `key`, and returns whether it was in the set. A key outside the shape never is.
    /// Takes constant time.
    #[inline]
    pub fn remove(&mut self, key: K) -> bool {
        let Some((word, bit)) = self.space.find(key).map(locate) else { return false };
        // As in `insert_index`, `BitSlice::replace` is slower.
        let word = &mut self.words_mut()[word];
        let was_there = *word & bit != 0;
        *word &= !bit;
        was_there
    }

    /// Whether `key` is in the set. A key outside the shape never is. Takes constant time.
    #[inline]
    pub fn contains(&self, key: K) -> bool {
        self.space.find(key).is_some_and(|index| self.contains_index(index))
    }

    /// How many keys are in the set, in time proportional to its shape.
    pub fn count(&self) -> usize {
        self.bits.count_ones()
    }

    /// Whether the set has no key, in time proportional to its shape at worst.
    pub fn is_empty(&self) -> bool {
        self.bits.not_any()
    }

    /// The keys in the order of their indices, in time proportional to the shape. In a tuple or an
    /// array, the last part changes fastest.
    pub fn iter(&self) -> Keys<'_, K> {
        Keys::new(self.space, self.bits.as_raw_slice())
    }

    #[inline]
    pub(crate) fn contains_index(&self, index: usize) -> bool {
        self.bits[index]
    }

    #[inline]
    pub(crate) fn insert_index(&mut self, index: usize) -> bool {
        let (word, bit) = locate(index);
        // `BitSlice::replace` takes a fifth longer than this.
        let word = &mut self.words_mut()[word];
        let new = *word & bit == 0;
        *word |= bit;
        new
    }

    #[inline]
    pub(crate) fn words_mut(&mut self) -> &mut [usize] {
        self.bits.as_raw_mut_slice()
    }
}

/// The place of the word that holds the state with this number, and the mask of its bit.
#[inline]
pub(crate) fn locate(index: usize) -> (usize, usize) {
    (index / WORD, 1 << (index % WORD))
}

impl<K: Key<Shape: PartialEq>> PartialEq for KeySet<K> {
    fn eq(&self, other: &Self) -> bool {
        self.shape() == other.shape() && self.bits == other.bits
    }
}

impl<K: Key<Shape: Eq>> Eq for KeySet<K> {}

impl<K: Key<Shape: Hash>> Hash for KeySet<K> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.shape(), &self.bits).hash(state);
    }
}

impl<K: Key> fmt::Debug for KeySet<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl<K: Key> Extend<K> for KeySet<K> {
    /// Panics on a key outside the shape, as [`KeySet::insert`] does.
    #[track_caller]
    fn extend<I: IntoIterator<Item = K>>(&mut self, keys: I) {
        for key in keys {
            self.insert(key);
        }
    }
}

impl<'a, K: Key> IntoIterator for &'a KeySet<K> {
    type Item = K;
    type IntoIter = Keys<'a, K>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reset_keeps_the_allocation_up_to_the_largest_shape_so_far() {
        let mut set = Visited::new([64, 64]).unwrap();
        let address = set.bits.as_raw_slice().as_ptr();
        for shape in [[3, 5], [64, 64], [1, 4096]] {
            set.reset(shape).unwrap();
            assert_eq!(set.bits.as_raw_slice().as_ptr(), address);
        }
    }
}
