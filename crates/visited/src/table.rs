//! A value for each key of a shape, in one flat vector.

use alloc::vec::Vec;
use core::fmt;
use core::ops::{Index, IndexMut};

use crate::misuse::{Misuse, or_panic};
use crate::space::Space;
use crate::{Key, SizeError};

/// A value for each key of a shape. It is indexed by key, in constant time.
///
/// [`Flood::table`](crate::Flood::table) makes one of distances.
///
/// ```
/// # use statewalk_visited::{Signed, Table};
/// let mut visits = Table::new([(-5, 5); 2], 0)?;
/// visits[[Signed(-3), Signed(2)]] += 1;
/// assert_eq!(visits.get([Signed(-3), Signed(2)]), Some(&1));
/// assert_eq!(visits.get([Signed(-6), Signed(2)]), None);
/// # Ok::<(), statewalk_visited::SizeError>(())
/// ```
///
/// # Panics
///
/// Like a slice, it panics if it is indexed with a key outside its shape.
#[derive(Clone)]
pub struct Table<K: Key, V> {
    space: Space<K>,
    values: Vec<V>,
}

impl<K: Key, V> Table<K, V> {
    /// A table in which every key of `shape` has `value`. It holds one `V` for each state.
    ///
    /// # Errors
    ///
    /// If the number of states overflows, or the allocator refuses that many values.
    pub fn new(shape: K::Shape, value: V) -> Result<Self, SizeError>
    where
        V: Clone,
    {
        let (space, mut values) = (Space::new(shape)?, Vec::new());
        values.try_reserve_exact(space.states).map_err(|_| space.too_large())?;
        values.resize(space.states, value);
        Ok(Self { space, values })
    }

    /// The shape of its keys.
    pub fn shape(&self) -> K::Shape {
        self.space.shape
    }

    /// The value of `key`, or `None` if that is outside the shape.
    #[inline]
    pub fn get(&self, key: K) -> Option<&V> {
        self.space.find(key).map(|index| &self.values[index])
    }

    /// As [`get`](Self::get), for changing the value.
    #[inline]
    pub fn get_mut(&mut self, key: K) -> Option<&mut V> {
        self.space.find(key).map(|index| &mut self.values[index])
    }

    /// Every key of the shape with its value, in the order of their indices.
    ///
    /// It calls [`Key::from_index`] on every index, and skips one that no key has.
    pub fn iter(&self) -> impl Iterator<Item = (K, &V)> {
        self.values.iter().enumerate().filter_map(|(index, value)| {
            let key = self.space.key(index);
            (self.space.find(key) == Some(index)).then_some((key, value))
        })
    }

    /// Gives the states with these indices a distance. It must differ from `unreached`, the value
    /// that the table was made with.
    #[inline]
    pub(crate) fn set_distance(
        &mut self,
        indices: impl Iterator<Item = usize>,
        distance: usize,
        unreached: V,
    ) -> Result<(), Misuse>
    where
        V: TryFrom<usize> + Copy + PartialEq,
    {
        let Some(value) = V::try_from(distance).ok().filter(|&value| value != unreached) else {
            return Err(Misuse::new(format_args!(
                "a table of `{}` cannot hold the distance {distance} apart from its value for \
                 unreached keys",
                core::any::type_name::<V>()
            )));
        };
        indices.for_each(|index| self.values[index] = value);
        Ok(())
    }
}

impl<K: Key, V> Index<K> for Table<K, V> {
    type Output = V;

    #[inline]
    #[track_caller]
    fn index(&self, key: K) -> &V {
        &self.values[or_panic(self.space.index("key", key))]
    }
}

impl<K: Key, V> IndexMut<K> for Table<K, V> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, key: K) -> &mut V {
        &mut self.values[or_panic(self.space.index("key", key))]
    }
}

impl<K: Key, V: fmt::Debug> fmt::Debug for Table<K, V> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}
