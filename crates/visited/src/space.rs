//! The keys of one shape, with the checks that every set, table and search makes on them.

use alloc::vec::Vec;
use core::fmt;

use crate::error::{Excess, Hint};
use crate::misuse::Misuse;
use crate::{Key, SizeError};

#[derive(Clone, Copy)]
pub struct Space<K: Key> {
    pub(crate) shape: K::Shape,
    pub(crate) states: usize,
}

impl<K: Key> Space<K> {
    #[inline]
    pub(crate) fn new(shape: K::Shape) -> Result<Self, SizeError> {
        Ok(Self { shape, states: K::count(shape).ok_or(SizeError(Excess::Overflow))? })
    }

    /// A zero for each state. Zeroed pages cost nothing until a search touches them.
    pub(crate) fn zeros<T: bytemuck::Zeroable>(self) -> Result<Vec<T>, SizeError> {
        bytemuck::try_zeroed_vec(self.states).map_err(|()| self.too_large())
    }

    pub(crate) fn too_large(self) -> SizeError {
        SizeError(Excess::Allocation { states: self.states })
    }

    #[inline(always)]
    pub(crate) fn key(self, index: usize) -> K {
        K::from_index(index, self.shape)
    }

    /// The index of a key that is looked up, and may well be outside the shape.
    #[inline(always)]
    pub(crate) fn find(self, key: K) -> Option<usize> {
        key.to_index(self.shape).filter(|&index| index < self.states)
    }

    /// As [`find`](Self::find), but a debug build also refuses a key whose index turns back into
    /// another. Two keys with one index would hide each other, and a search would wrongly find no path.
    #[inline(always)]
    pub(crate) fn checked_index(self, key: K) -> Option<usize> {
        self.find(key).filter(|&index| !cfg!(debug_assertions) || self.key(index) == key)
    }

    /// The index of a key that must be inside the shape. `role` is what a message calls the key.
    #[inline(always)]
    pub(crate) fn index(self, role: &str, key: K) -> Result<usize, Misuse> {
        self.checked_index(key).ok_or_else(move || self.outside(role, key))
    }

    #[inline(always)]
    pub(crate) fn index_after_move(self, from: K, to: K) -> Result<usize, Misuse> {
        self.checked_index(to).ok_or_else(move || self.leaves(from, to))
    }

    #[cold]
    fn outside(self, role: &str, key: K) -> Misuse {
        self.refusal(key, format_args!("the {role} {key:?} is outside"))
    }

    #[cold]
    pub(crate) fn leaves(self, from: K, to: K) -> Misuse {
        self.refusal(to, format_args!("the move from {from:?} to {to:?} leaves"))
    }

    fn refusal(self, key: K, subject: fmt::Arguments<'_>) -> Misuse {
        if let Some(index) = self.find(key) {
            return Misuse::new(format_args!(
                "{key:?} has the index {index}, but `from_index` turns that into {:?}",
                self.key(index)
            ));
        }
        let (shape, hint) = (self.shape, Hint(key.hint(self.shape)));
        Misuse::new(format_args!("{subject} the shape {shape:?}{hint}"))
    }
}

impl<K: Key> fmt::Debug for Space<K> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.shape.fmt(f)
    }
}
