//! One view of moves with and without costs, so that each question is written once.

use crate::misuse::Misuse;
use crate::moves::each_move;
use crate::space::Space;
use crate::{CostedMove, Key, Move};

/// The caller's function for the moves, in one of the two wrappers below.
pub trait Moves<K: Key> {
    /// If not, every move costs 1.
    const HAS_COSTS: bool;

    /// Gives `visit` the key, its index and the cost of each move from `from`.
    fn each(
        &mut self,
        space: Space<K>,
        from: K,
        visit: impl FnMut(K, usize, usize),
    ) -> Result<(), Misuse>;
}

/// A function that lists [`Move`]s.
#[derive(Clone, Debug)]
pub struct Uncosted<F>(pub(super) F);

impl<K: Key, F: FnMut(K) -> I, I: IntoIterator<Item: Move<K>>> Moves<K> for Uncosted<F> {
    const HAS_COSTS: bool = false;

    #[inline(always)]
    fn each(
        &mut self,
        space: Space<K>,
        from: K,
        mut visit: impl FnMut(K, usize, usize),
    ) -> Result<(), Misuse> {
        let moves = self.0(from).into_iter().map(|listed| (listed.into_parts().1, 1usize));
        each_move(space, from, moves, |(), to, index, cost| visit(to, index, cost))
    }
}

/// A function that lists [`CostedMove`]s.
#[derive(Clone, Debug)]
pub struct Costed<F>(pub(super) F);

impl<K: Key, F: FnMut(K) -> I, I: IntoIterator<Item: CostedMove<K>>> Moves<K> for Costed<F> {
    const HAS_COSTS: bool = true;

    #[inline(always)]
    fn each(
        &mut self,
        space: Space<K>,
        from: K,
        mut visit: impl FnMut(K, usize, usize),
    ) -> Result<(), Misuse> {
        each_move(space, from, self.0(from), |_, to, index, cost| visit(to, index, cost))
    }
}
