//! The moves from a cell of a board, in any number of dimensions.

use core::array;

use crate::{Key, Signed};

/// The steps to the four sides of `[row, column]`, named `U`, `D`, `L` and `R`. Row 0 is the top.
pub const SIDES: [(char, [isize; 2]); 4] =
    [('U', [-1, 0]), ('D', [1, 0]), ('L', [0, -1]), ('R', [0, 1])];

/// The moves from `cell` that end on a board of this shape, in the order of `steps`.
///
/// A cell is an array or a tuple, as its [`Board`] is. A [`Step`] is what it adds to each
/// coordinate, with or without a label. [`SIDES`] has the usual four, and a list of your own gives
/// diagonals, a knight's leaps or a third dimension. A list of more than a few is faster by
/// reference, since an array is copied for each cell.
///
/// ```
/// # use statewalk_visited::{SIDES, neighbours};
/// assert_eq!(Vec::from_iter(neighbours([0, 2], [3, 3], SIDES)), [('D', [1, 2]), ('L', [0, 1])]);
/// assert_eq!(Vec::from_iter(neighbours((0, 2), (3, 3), [[1, 1], [1, -1]])), [(1, 1)]);
///
/// let lift = [("up", [1, 0, 0]), ("down", [-1, 0, 0])];
/// assert_eq!(Vec::from_iter(neighbours([0, 4, 4], [2, 5, 5], lift)), [("up", [1, 4, 4])]);
/// ```
#[inline]
pub fn neighbours<B: Board<N>, S: Step<N>, const N: usize>(
    cell: B::Cell,
    shape: B,
    steps: impl IntoIterator<Item = S>,
) -> impl Iterator<Item = S::Move<B::Cell>> {
    let (at, sizes) = (shape.coordinates(cell), shape.sizes());
    steps.into_iter().filter_map(move |step| {
        // A step below 0 wraps to a huge number, so one comparison guards both edges.
        let next = array::from_fn(|axis| at[axis].wrapping_add_signed(step.offsets()[axis]));
        (0..N).all(|axis| next[axis] < sizes[axis]).then(|| step.arrive(shape.cell(next)))
    })
}

/// As [`neighbours`], but a step over an edge comes back in at the opposite one.
///
/// ```
/// # use statewalk_visited::{SIDES, wrapping_neighbours};
/// let moves = Vec::from_iter(wrapping_neighbours([0, 2], [3, 3], SIDES));
/// assert_eq!(moves, [('U', [2, 2]), ('D', [1, 2]), ('L', [0, 1]), ('R', [0, 0])]);
/// ```
///
/// # Panics
///
/// If the board has no cells.
#[inline]
#[track_caller]
pub fn wrapping_neighbours<B: Board<N>, S: Step<N>, const N: usize>(
    cell: B::Cell,
    shape: B,
    steps: impl IntoIterator<Item = S>,
) -> impl Iterator<Item = S::Move<B::Cell>> {
    let (at, sizes) = (shape.coordinates(cell), shape.sizes());
    assert!(sizes.iter().all(|&size| size > 0), "a board with no cells cannot wrap");
    steps.into_iter().map(move |step| {
        let next = array::from_fn(|axis| wrap(at[axis], step.offsets()[axis], sizes[axis]));
        step.arrive(shape.cell(next))
    })
}

#[inline]
fn wrap(at: usize, step: isize, size: usize) -> usize {
    // Only a step over an edge pays for the division.
    let inside = at.checked_add_signed(step).filter(|&next| next < size);
    inside.unwrap_or_else(|| (at as i128 + step as i128).rem_euclid(size as i128) as usize)
}

/// The shape of a board with `N` axes.
///
/// | Shape | Its cells |
/// |---|---|
/// | `[usize; N]` | `[usize; N]` |
/// | A tuple of two or three `usize` | A tuple of as many |
/// | `[(least, greatest); N]` | `[Signed; N]` |
#[diagnostic::on_unimplemented(
    note = "a board's shape is an array or a tuple of `usize`, or an array of `(least, greatest)`"
)]
pub trait Board<const N: usize>: Copy {
    /// A place on the board.
    type Cell;

    /// The number of cells along each axis.
    fn sizes(self) -> [usize; N];

    /// Where `cell` is along each axis, counted from 0.
    fn coordinates(self, cell: Self::Cell) -> [usize; N];

    /// The cell with these coordinates.
    fn cell(self, coordinates: [usize; N]) -> Self::Cell;
}

/// Implements `Board` for a type that is its own cell, and converts to an array and back.
macro_rules! board_from_zero {
    ($shape:ty, $axes:tt $(, $generic:ident)?) => {
        impl$(<const $generic: usize>)? Board<$axes> for $shape {
            type Cell = Self;

            #[inline]
            fn sizes(self) -> [usize; $axes] {
                self.into()
            }

            #[inline]
            fn coordinates(self, cell: Self) -> [usize; $axes] {
                cell.into()
            }

            #[inline]
            fn cell(self, coordinates: [usize; $axes]) -> Self {
                coordinates.into()
            }
        }
    };
}

board_from_zero!([usize; N], N, N);
board_from_zero!((usize, usize), 2);
board_from_zero!((usize, usize, usize), 3);

impl<const N: usize> Board<N> for [(i32, i32); N] {
    type Cell = [Signed; N];

    #[inline]
    fn sizes(self) -> [usize; N] {
        array::from_fn(|axis| Signed::count(self[axis]).unwrap_or(usize::MAX))
    }

    #[inline]
    fn coordinates(self, cell: [Signed; N]) -> [usize; N] {
        array::from_fn(|axis| (i64::from(cell[axis].0) - i64::from(self[axis].0)) as usize)
    }

    #[inline]
    fn cell(self, coordinates: [usize; N]) -> [Signed; N] {
        array::from_fn(|axis| Signed::from_index(coordinates[axis], self[axis]))
    }
}

/// A step on a board with `N` axes: `offsets`, `(label, offsets)`, or a reference to either.
#[diagnostic::on_unimplemented(
    note = "a step is an array of `isize`, one for each axis, or `(label, array)`"
)]
pub trait Step<const N: usize> {
    /// The [move](crate::Move) that it makes to a cell: `cell`, or `(label, cell)`.
    type Move<C>;

    /// What it adds to each coordinate.
    fn offsets(&self) -> [isize; N];

    /// The move that arrives at `cell`.
    fn arrive<C>(self, cell: C) -> Self::Move<C>;
}

impl<const N: usize> Step<N> for [isize; N] {
    type Move<C> = C;

    #[inline]
    fn offsets(&self) -> [isize; N] {
        *self
    }

    #[inline]
    fn arrive<C>(self, cell: C) -> C {
        cell
    }
}

impl<M, const N: usize> Step<N> for (M, [isize; N]) {
    type Move<C> = (M, C);

    #[inline]
    fn offsets(&self) -> [isize; N] {
        self.1
    }

    #[inline]
    fn arrive<C>(self, cell: C) -> (M, C) {
        (self.0, cell)
    }
}

impl<S: Step<N> + Copy, const N: usize> Step<N> for &S {
    type Move<C> = S::Move<C>;

    #[inline]
    fn offsets(&self) -> [isize; N] {
        S::offsets(self)
    }

    #[inline]
    fn arrive<C>(self, cell: C) -> S::Move<C> {
        S::arrive(*self, cell)
    }
}
