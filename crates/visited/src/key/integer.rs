//! Whole numbers as keys: from 0 up, or between two bounds.

use crate::Key;

// With one `impl` for all integers, the compiler knows that a shape is a `usize` even where the keys
// are bare literals. With one each, it would take the shape for an `i32` and refuse it.
#[diagnostic::do_not_recommend]
impl<T: sealed::Integer> Key for T {
    type Shape = usize;

    #[inline]
    fn count(size: usize) -> Option<usize> {
        Some(size)
    }

    #[inline]
    fn to_index(self, size: usize) -> Option<usize> {
        self.try_into().ok().filter(|&index| index < size)
    }

    #[inline]
    fn from_index(index: usize, _: usize) -> Self {
        T::truncate(index)
    }

    fn hint(self, _: usize) -> Option<&'static str> {
        (self < T::truncate(0))
            .then_some("an integer key starts at 0, and `Signed` goes below that")
    }
}

mod sealed {
    /// The built-in integers, and `bool`.
    pub trait Integer: Copy + PartialOrd + core::fmt::Debug + TryInto<usize> {
        fn truncate(index: usize) -> Self;
    }

    macro_rules! integers {
        ($($integer:ty)*) => {$(
            impl Integer for $integer {
                #[inline]
                fn truncate(index: usize) -> Self {
                    index as Self
                }
            }
        )*};
    }

    integers!(u8 u16 u32 u64 u128 usize i8 i16 i32 i64 i128 isize);

    impl Integer for bool {
        #[inline]
        fn truncate(index: usize) -> Self {
            index != 0
        }
    }
}

/// A number that may be negative. As a [`Key`], its shape is `(least, greatest)`, both included.
///
/// ```
/// # use statewalk_visited::{Flood, Signed, neighbours};
/// // A knight on a board whose coordinates are -500 to 500.
/// let leaps = &[[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
/// let board = [(-500, 500); 2];
/// let flood = Flood::new(board, [[Signed(0); 2]], |at| neighbours(at, board, leaps));
/// assert_eq!(flood.distance(|at| at == [Signed(-2); 2])?, Some(4));
/// # Ok::<(), statewalk_visited::SizeError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Signed(pub i32);

impl Key for Signed {
    type Shape = (i32, i32);

    #[inline]
    fn count((least, greatest): (i32, i32)) -> Option<usize> {
        (i64::from(greatest) - i64::from(least) + 1).max(0).try_into().ok()
    }

    #[inline]
    fn to_index(self, shape: (i32, i32)) -> Option<usize> {
        // A number below the least wraps to a huge one, so one comparison guards both bounds.
        (self.0.wrapping_sub(shape.0) as u32).to_index(Self::count(shape)?)
    }

    #[inline]
    fn from_index(index: usize, (least, _): (i32, i32)) -> Self {
        Self(least.wrapping_add(index as i32))
    }
}
