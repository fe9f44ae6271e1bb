//! Shortest paths from both ends, by `path_between` and by `pathfinding::bfs_bidirectional`.
//!
//! Both get the same states and the same function for the moves.

use std::array;
use std::hash::Hash;
use std::hint::black_box;

use pathfinding::prelude::bfs_bidirectional;
use statewalk_visited::{Key, Permutation, path_between};

use crate::censuses::slides;
use crate::puzzle::Puzzle;

pub(crate) fn all() -> [Puzzle; 2] {
    // One of the two hardest positions, 31 moves from the end.
    let tiles = [[8, 6, 7, 2, 5, 4, 3, 0, 1], [1, 2, 3, 4, 5, 6, 7, 8, 0]].map(Permutation);

    let solved = (Permutation::identity(), [0; 7]);
    // No shorter list of turns undoes these nine.
    let scramble = [6, 5, 7, 0, 7, 0, 4, 6, 2];
    let scrambled = scramble.into_iter().fold(solved, |cube, way| turn(cube, &TURNS[way]));
    [
        between("both-ends-8-puzzle", 9, tiles, |tiles| slides(tiles, 3)),
        between("both-ends-cube", (7, [3; 7]), [scrambled, solved], turns),
    ]
}

/// Every one of `moves` can be undone by another.
fn between<K: Key + Eq + Hash + 'static, M, I: Iterator<Item = (M, K)>>(
    name: &'static str,
    shape: K::Shape,
    [start, goal]: [K; 2],
    moves: impl Fn(K) -> I + Copy + 'static,
) -> Puzzle {
    let ours = move || {
        Some(black_box(path_between(black_box(shape), start, goal, moves, moves)).unwrap()?.len())
    };
    let pathfinding = move || {
        let moves = |&key: &K| moves(key).map(|(_, next)| next);
        Some(black_box(bfs_bidirectional(&start, &goal, moves, moves))?.len() - 1)
    };
    let ours = vec![("ours", Box::new(ours) as _)];
    Puzzle { name, ours, pathfinding: Box::new(pathfinding), arrays: None }
}

/// A 2 x 2 x 2 cube with one corner held still: the corner at each other place, and its twist.
type Cube = (Permutation<7>, [u8; 7]);

/// Where the corner at each place comes from, and how it is twisted on the way.
type Turn = ([usize; 7], [u8; 7]);

/// Quarter turns of the top, the right and the front.
pub(crate) const FACES: [Turn; 3] = [
    ([3, 0, 1, 2, 4, 5, 6], [0, 0, 0, 0, 0, 0, 0]),
    ([4, 1, 2, 0, 6, 5, 3], [2, 0, 0, 1, 1, 0, 2]),
    ([1, 5, 2, 3, 0, 4, 6], [1, 2, 0, 0, 2, 1, 0]),
];

/// One, two and three quarter turns of each face.
static TURNS: std::sync::LazyLock<[Turn; 9]> = std::sync::LazyLock::new(|| {
    array::from_fn(|way| {
        let solved = (Permutation::identity(), [0; 7]);
        let (corners, twists) = (0..=way % 3).fold(solved, |cube, _| turn(cube, &FACES[way / 3]));
        (corners.0.map(usize::from), twists)
    })
});

#[inline]
fn turn((corners, twists): Cube, (from, added): &Turn) -> Cube {
    let corners = Permutation(array::from_fn(|place| corners.0[from[place]]));
    (corners, array::from_fn(|place| (twists[from[place]] + added[place]) % 3))
}

fn turns(cube: Cube) -> impl Iterator<Item = (u8, Cube)> {
    (0..).zip(&*TURNS).map(move |(way, how)| (way, turn(cube, how)))
}
