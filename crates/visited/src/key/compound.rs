//! Keys made of other keys.
//!
//! A tuple or an array is numbered like a number whose digits are its parts, the last one lowest.

use core::array;

use crate::Key;

/// `None` comes first, and the shape is that of `K`.
impl<K: Key> Key for Option<K> {
    type Shape = K::Shape;

    #[inline]
    fn count(shape: K::Shape) -> Option<usize> {
        K::count(shape)?.checked_add(1)
    }

    #[inline(always)]
    fn to_index(self, shape: K::Shape) -> Option<usize> {
        self.map_or(Some(0), |key| key.to_index(shape)?.checked_add(1))
    }

    #[inline]
    fn from_index(index: usize, shape: K::Shape) -> Self {
        index.checked_sub(1).map(|index| K::from_index(index, shape))
    }

    fn hint(self, shape: K::Shape) -> Option<&'static str> {
        self?.hint(shape)
    }
}

impl<K: Key, const N: usize> Key for [K; N] {
    type Shape = [K::Shape; N];

    #[inline]
    fn count(shape: Self::Shape) -> Option<usize> {
        shape.into_iter().try_fold(1, |count: usize, part| count.checked_mul(K::count(part)?))
    }

    #[inline(always)]
    fn to_index(self, shape: Self::Shape) -> Option<usize> {
        (0..N).try_fold(0, |index, part| append_digit(index, self[part], shape[part]))
    }

    #[inline]
    fn from_index(mut index: usize, shape: Self::Shape) -> Self {
        let mut digits = [0; N];
        for part in (1..N).rev() {
            digits[part] = remove_digit::<K>(&mut index, shape[part]);
        }
        // What is left is the first digit, which spares a division.
        array::from_fn(|part| {
            K::from_index(if part == 0 { index } else { digits[part] }, shape[part])
        })
    }

    fn hint(self, shape: Self::Shape) -> Option<&'static str> {
        (0..N).find_map(|part| self[part].hint(shape[part]))
    }
}

/// Takes the parts after the first, and then their places from last to first.
macro_rules! tuple_key {
    ($($part:ident $place:tt)*; $($last_part:ident $last_place:tt)*) => {
        impl<A: Key, $($part: Key),*> Key for (A, $($part),*) {
            type Shape = (A::Shape, $($part::Shape),*);

            #[inline]
            fn count(shape: Self::Shape) -> Option<usize> {
                let count = A::count(shape.0)?;
                $(let count = count.checked_mul($part::count(shape.$place)?)?;)*
                Some(count)
            }

            #[inline(always)]
            fn to_index(self, shape: Self::Shape) -> Option<usize> {
                let index = self.0.to_index(shape.0)?;
                $(let index = append_digit(index, self.$place, shape.$place)?;)*
                Some(index)
            }

            #[inline]
            fn from_index(mut index: usize, shape: Self::Shape) -> Self {
                let mut digits = [0; 8];
                $(digits[$last_place] = remove_digit::<$last_part>(&mut index, shape.$last_place);)*
                (A::from_index(index, shape.0), $($part::from_index(digits[$place], shape.$place)),*)
            }

            fn hint(self, shape: Self::Shape) -> Option<&'static str> {
                self.0.hint(shape.0)$(.or(self.$place.hint(shape.$place)))*
            }
        }
    };
}

tuple_key!(B 1; B 1);
tuple_key!(B 1 C 2; C 2 B 1);
tuple_key!(B 1 C 2 D 3; D 3 C 2 B 1);
tuple_key!(B 1 C 2 D 3 E 4; E 4 D 3 C 2 B 1);
tuple_key!(B 1 C 2 D 3 E 4 F 5; F 5 E 4 D 3 C 2 B 1);
tuple_key!(B 1 C 2 D 3 E 4 F 5 G 6; G 6 F 5 E 4 D 3 C 2 B 1);
tuple_key!(B 1 C 2 D 3 E 4 F 5 G 6 H 7; H 7 G 6 F 5 E 4 D 3 C 2 B 1);

#[inline]
fn append_digit<K: Key>(index: usize, part: K, shape: K::Shape) -> Option<usize> {
    let base = K::count(shape)?;
    // A digit that is too large would carry, and pass for another key.
    Some(index * base + part.to_index(shape).filter(|&digit| digit < base)?)
}

#[inline]
fn remove_digit<K: Key>(index: &mut usize, shape: K::Shape) -> usize {
    let base = K::count(shape).expect("the number of states overflows `usize`");
    let digit = *index % base;
    *index /= base;
    digit
}
