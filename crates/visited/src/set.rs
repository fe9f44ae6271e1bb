//! The set: keys numbered in row-major order, one bit each.
//!
//! The bits always fill whole words, and those past the last state are 0. So counting, clearing
//! and iterating can work a word at a time.

use core::fmt;

use bitvec::vec::BitVec;

use crate::{Iter, KeyError, SizeError};

const WORD: usize = usize::BITS as usize;

/// A set of keys with `N` coordinates, each below the size of its dimension.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Visited<const N: usize> {
    shape: [usize; N],
    bits: BitVec,
}

impl<const N: usize> Visited<N> {
    /// An empty set whose dimensions have the given sizes. It takes one bit for each state.
    ///
    /// # Errors
    ///
    /// If the product of the sizes overflows, or the allocator refuses that many bits.
    pub fn new(shape: [usize; N]) -> Result<Self, SizeError> {
        let states = states(shape)?;
        // Zeroed pages cost nothing until a search touches them.
        bytemuck::try_zeroed_vec(states.div_ceil(WORD))
            .ok()
            .and_then(|words| BitVec::try_from_vec(words).ok())
            .map(|bits| Self { shape, bits })
            .ok_or(SizeError { states: Some(states) })
    }

    /// Empties the set and gives it a new shape. It allocates only to outgrow every earlier shape.
    ///
    /// # Errors
    ///
    /// As for [`new`](Self::new). The set is then unchanged.
    pub fn reset(&mut self, shape: [usize; N]) -> Result<(), SizeError> {
        let words = states(shape)?.div_ceil(WORD);
        if words <= self.bits.capacity() / WORD {
            self.shape = shape;
            self.bits.resize(words * WORD, false);
            self.clear();
        } else {
            *self = Self::new(shape)?;
        }
        Ok(())
    }

    /// Empties the set, in time proportional to its shape.
    pub fn clear(&mut self) {
        self.bits.as_raw_mut_slice().fill(0);
    }

    /// The size of each dimension.
    pub fn shape(&self) -> [usize; N] {
        self.shape
    }

    /// Adds `key`, and returns whether it is new. Takes constant time.
    ///
    /// # Panics
    ///
    /// If `key` is outside the shape.
    #[inline]
    #[track_caller]
    pub fn insert(&mut self, key: [usize; N]) -> bool {
        match self.try_insert(key) {
            Ok(new) => new,
            Err(error) => panic!("{error}"),
        }
    }

    /// Adds `key`, and returns whether it is new. Takes constant time.
    ///
    /// # Errors
    ///
    /// If `key` is outside the shape.
    #[inline]
    pub fn try_insert(&mut self, key: [usize; N]) -> Result<bool, KeyError> {
        let index = self.index(key)?;
        // On the word itself, this is faster than `BitSlice::replace`.
        let (word, bit) = (&mut self.bits.as_raw_mut_slice()[index / WORD], 1 << (index % WORD));
        let new = *word & bit == 0;
        *word |= bit;
        Ok(new)
    }

    /// Whether `key` is in the set. A key outside the shape never is.
    #[inline]
    pub fn contains(&self, key: [usize; N]) -> bool {
        self.index(key).is_ok_and(|index| self.bits[index])
    }

    /// How many keys are in the set, in time proportional to its shape.
    pub fn count(&self) -> usize {
        self.bits.as_raw_slice().iter().map(|word| word.count_ones() as usize).sum()
    }

    /// The keys in ascending order, with the last coordinate changing fastest.
    pub fn iter(&self) -> Iter<'_, N> {
        Iter::new(self.shape, self.bits.as_raw_slice())
    }

    #[inline]
    fn index(&self, key: [usize; N]) -> Result<usize, KeyError> {
        let mut flat: usize = 0;
        for (dimension, (index, size)) in key.into_iter().zip(self.shape).enumerate() {
            if index >= size {
                return Err(KeyError { dimension, index, size });
            }
            flat = flat * size + index;
        }
        Ok(flat)
    }
}

fn states<const N: usize>(shape: [usize; N]) -> Result<usize, SizeError> {
    shape.into_iter().try_fold(1, usize::checked_mul).ok_or(SizeError { states: None })
}

impl<const N: usize> fmt::Debug for Visited<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl<const N: usize> Extend<[usize; N]> for Visited<N> {
    /// Panics on a key outside the shape, as [`Visited::insert`] does.
    fn extend<I: IntoIterator<Item = [usize; N]>>(&mut self, keys: I) {
        for key in keys {
            self.insert(key);
        }
    }
}

impl<'a, const N: usize> IntoIterator for &'a Visited<N> {
    type Item = [usize; N];
    type IntoIter = Iter<'a, N>;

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
