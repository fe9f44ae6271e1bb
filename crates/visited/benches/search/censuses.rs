//! Counting the states of a whole space, by `Census` and by `pathfinding::bfs_reach`.
//!
//! Both get the same states and the same function for the moves.

use std::hint::black_box;

use pathfinding::prelude::bfs_reach;
use statewalk_visited::{Census, Permutation, SIDES, neighbours};

use crate::puzzle::Puzzle;

/// A sliding puzzle of two rows, and a stack of pancakes, each of `N` pieces.
pub(crate) fn all<const N: usize>() -> [Puzzle; 2] {
    [whole("census-sliding", |tiles| slides::<N>(tiles, 2)), whole("census-pancakes", flips::<N>)]
}

fn whole<const N: usize, M, I: IntoIterator<Item = (M, Permutation<N>)>>(
    name: &'static str,
    moves: impl Fn(Permutation<N>) -> I + Copy + 'static,
) -> Puzzle {
    let solved = Permutation::identity();
    let ours = move || Some(Census::new(black_box(N), [solved], moves).unwrap().sum());
    let pathfinding = move || {
        Some(bfs_reach(solved, |&pieces| moves(pieces).into_iter().map(|(_, next)| next)).count())
    };
    Puzzle {
        name,
        ours: vec![("Census", Box::new(ours))],
        pathfinding: Box::new(pathfinding),
        arrays: None,
    }
}

fn flips<const N: usize>(stack: Permutation<N>) -> impl Iterator<Item = (usize, Permutation<N>)> {
    (2..N + 1).map(move |count| {
        let mut flipped = stack;
        flipped.0[..count].reverse();
        (count, flipped)
    })
}

/// Swaps the gap, which is piece 0, with a tile beside it.
pub(crate) fn slides<const N: usize>(
    tiles: Permutation<N>,
    rows: usize,
) -> impl Iterator<Item = (char, Permutation<N>)> {
    let (gap, columns) = (tiles.0.iter().position(|&tile| tile == 0).unwrap(), N / rows);
    neighbours([gap / columns, gap % columns], [rows, columns], SIDES).map(
        move |(side, [row, column])| {
            let mut slid = tiles;
            slid.0.swap(gap, row * columns + column);
            (side, slid)
        },
    )
}
