//! The forms in which a caller lists a move. A label is optional in all of them.

use core::fmt::Debug;

use crate::Key;
use crate::misuse::Misuse;
use crate::space::Space;

/// The most that one move may cost.
pub const MAX_COST: usize = 1_000;

/// A move without a cost: the `key` that it leads to, or `(label, key)`.
///
/// A label is whatever you want to read in a path, such as a letter. A bare key has the label `()`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move to a key of type `{K}`",
    note = "a move is `key` or `(label, key)`; one with a cost needs `Flood::with_costs`, `Walk::cheapest` or `Walk::costs`"
)]
pub trait Move<K> {
    /// What a path shows for the move.
    type Label;

    /// The label and the key.
    fn into_parts(self) -> (Self::Label, K);
}

impl<K: Key> Move<K> for K {
    type Label = ();

    #[inline(always)]
    fn into_parts(self) -> ((), K) {
        ((), self)
    }
}

impl<K: Key, M> Move<K> for (M, K) {
    type Label = M;

    #[inline(always)]
    fn into_parts(self) -> (M, K) {
        self
    }
}

/// A [`Move`] with its cost last: `(key, cost)` or `(label, key, cost)`.
///
/// A cost is an integer of any type, from 0 to [`MAX_COST`].
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a move with a cost to a key of type `{K}`",
    note = "a move with a cost is `(key, cost)` or `(label, key, cost)`, and the cost is an integer"
)]
pub trait CostedMove<K> {
    /// What a path shows for the move.
    type Label;

    /// The type of the cost.
    type Cost: TryInto<usize> + Copy + Debug;

    /// The label, the key and the cost.
    fn into_parts(self) -> (Self::Label, K, Self::Cost);
}

impl<K: Key, C: TryInto<usize> + Copy + Debug> CostedMove<K> for (K, C) {
    type Label = ();
    type Cost = C;

    #[inline(always)]
    fn into_parts(self) -> ((), K, C) {
        ((), self.0, self.1)
    }
}

impl<K: Key, M, C: TryInto<usize> + Copy + Debug> CostedMove<K> for (M, K, C) {
    type Label = M;
    type Cost = C;

    #[inline(always)]
    fn into_parts(self) -> (M, K, C) {
        self
    }
}

/// Gives `visit` the label, the key, its index and the cost of each of `moves`, which lead from `from`.
///
/// This is the innermost loop of a search. A bad move is noted and passed over, because a loop with
/// no way out can be unrolled, and the steps of a board then become constants.
#[inline(always)]
pub(crate) fn each_move<K: Key, T: CostedMove<K>>(
    space: Space<K>,
    from: K,
    moves: impl IntoIterator<Item = T>,
    mut visit: impl FnMut(T::Label, K, usize, usize),
) -> Result<(), Misuse> {
    let mut refused = None;
    moves.into_iter().for_each(
        #[inline(always)]
        |listed| {
            let (label, to, cost) = listed.into_parts();
            match (space.checked_index(to), cost.try_into()) {
                (Some(index), Ok(cost @ 0..=MAX_COST)) => visit(label, to, index, cost),
                _ => {
                    rare();
                    refused = Some((to, cost));
                }
            }
        },
    );
    refused.map_or(Ok(()), |(to, cost)| Err(refusal(space, from, to, cost)))
}

/// Tells the compiler that a branch is seldom taken.
#[cold]
#[inline]
fn rare() {}

#[cold]
fn refusal<K: Key>(space: Space<K>, from: K, to: K, cost: impl Debug) -> Misuse {
    space.index_after_move(from, to).err().unwrap_or_else(|| {
        Misuse::new(format_args!(
            "the move from {from:?} to {to:?} costs {cost:?}, but a cost is from 0 to {MAX_COST}"
        ))
    })
}
