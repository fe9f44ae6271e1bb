//! One piece of work, as this crate does it, as `pathfinding` does, and with plain arrays.

/// Starts from nothing, and returns a number that every solver of the puzzle must agree on.
pub(crate) type Solver = Box<dyn Fn() -> Option<usize>>;

pub(crate) struct Puzzle {
    pub(crate) name: &'static str,
    /// This crate's solvers, by name.
    pub(crate) ours: Vec<(&'static str, Solver)>,
    pub(crate) pathfinding: Solver,
    pub(crate) arrays: Option<Solver>,
}
