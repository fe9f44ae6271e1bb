//! A priority queue for small whole costs, with buckets in place of a heap (Dial's algorithm).
//!
//! A move waits in the bucket of the distance at which it arrives, and buckets are emptied in order.
//! A free move goes into the bucket that was just emptied, which is then emptied again.

use alloc::collections::VecDeque;
use alloc::vec::Vec;
use core::mem;

/// The moves that have not yet arrived.
#[derive(Clone)]
pub(crate) struct Buckets<T> {
    /// Those that `add_if` has taken since a bucket was last emptied, with their costs. A cost is
    /// often a cache miss, and choosing its bucket at once would wait for that.
    listed: Vec<(T, u16)>,
    /// Those that arrive 0, 1, 2… after the bucket that was last emptied.
    by_cost: VecDeque<Vec<T>>,
}

impl<T> Buckets<T> {
    pub(crate) fn new() -> Self {
        Self { listed: Vec::new(), by_cost: VecDeque::new() }
    }

    pub(crate) fn clear(&mut self) {
        self.listed.clear();
        self.by_cost.iter_mut().for_each(Vec::clear);
    }

    /// Adds a move that arrives `cost` after the bucket that was last emptied.
    #[inline(always)]
    pub(crate) fn add(&mut self, item: T, cost: usize) {
        bucket(&mut self.by_cost, cost).push(item);
    }

    /// [`add`](Self::add) if the move `is_wanted`, with no branch.
    #[inline(always)]
    pub(crate) fn add_if(&mut self, item: T, cost: usize, is_wanted: bool) {
        push_if(&mut self.listed, (item, cost as u16), is_wanted);
    }

    /// Replaces `arrivals` with the moves that arrive next. Returns how much later that is, or
    /// `None` if no move is waiting.
    #[inline]
    pub(crate) fn take_nearest(&mut self, arrivals: &mut Vec<T>) -> Option<usize> {
        for (item, cost) in self.listed.drain(..) {
            bucket(&mut self.by_cost, cost.into()).push(item);
        }
        arrivals.clear();
        let cost = self.by_cost.iter().position(|bucket| !bucket.is_empty())?;
        self.by_cost.rotate_left(cost);
        mem::swap(arrivals, &mut self.by_cost[0]);
        Some(cost)
    }
}

#[inline(always)]
fn bucket<T>(by_cost: &mut VecDeque<Vec<T>>, cost: usize) -> &mut Vec<T> {
    if cost >= by_cost.len() {
        lengthen(by_cost, cost + 1);
    }
    &mut by_cost[cost]
}

#[cold]
fn lengthen<T>(by_cost: &mut VecDeque<Vec<T>>, length: usize) {
    by_cost.resize_with(length, Vec::new);
}

/// Whether a state is new cannot be predicted, so taking an item back is cheaper than a branch.
#[inline(always)]
pub(crate) fn push_if<T>(items: &mut Vec<T>, item: T, is_wanted: bool) {
    let length = items.len() + usize::from(is_wanted);
    items.push(item);
    items.truncate(length);
}
