//! Five puzzles, each solved with this crate and with `pathfinding`, as a user would write them.
//!
//! The two answers must agree. The pairs also show whether this crate still takes no more lines.

use std::collections::HashSet;

use pathfinding::matrix::Matrix;
use pathfinding::prelude::{astar_bag, bfs, bfs_bidirectional, dijkstra, dijkstra_all};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use statewalk_visited::{Flood, Permutation, SIDES, Signed, key, neighbours, path_between};

/// Up, right, down and left.
const CLOCKWISE: [[isize; 2]; 4] = [[-1, 0], [0, 1], [1, 0], [0, -1]];
const SIDE: usize = 15;

fn random_map(seed: u64) -> [[u8; SIDE]; SIDE] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    [[(); SIDE]; SIDE].map(|row| row.map(|()| rng.random_range(1..=9)))
}

#[test]
fn the_8_puzzle_from_both_ends() {
    fn ours(start: [u8; 9], goal: [u8; 9]) -> Option<usize> {
        let moves = |Permutation(tiles): Permutation<9>| {
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
            neighbours([gap / 3, gap % 3], [3, 3], SIDES).map(move |(_, [row, column])| {
                let mut slid = tiles;
                slid.swap(gap, 3 * row + column);
                Permutation(slid)
            })
        };
        Some(path_between(9, Permutation(start), Permutation(goal), moves, moves).unwrap()?.len())
    }
    fn theirs(start: [u8; 9], goal: [u8; 9]) -> Option<usize> {
        let moves = |&tiles: &[u8; 9]| {
            let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
            Matrix::new(3, 3, ()).neighbours((gap / 3, gap % 3), false).map(move |(row, column)| {
                let mut slid = tiles;
                slid.swap(gap, 3 * row + column);
                slid
            })
        };
        Some(bfs_bidirectional(&start, &goal, moves, moves)?.len() - 1)
    }
    let (start, goal) = ([6, 4, 7, 8, 5, 0, 3, 2, 1], [1, 2, 3, 4, 5, 6, 7, 8, 0]);
    assert_eq!([ours(start, goal), theirs(start, goal)], [Some(31); 2]);
}

#[test]
fn a_knights_distance_on_signed_coordinates() {
    const LEAPS: &[[isize; 2]] =
        &[[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
    fn ours(goal: [i32; 2]) -> Option<usize> {
        let board = [(-500, 500); 2];
        let flood = Flood::new(board, [[Signed(0); 2]], |at| neighbours(at, board, LEAPS));
        flood.distance(|at| at == goal.map(Signed)).unwrap()
    }
    fn theirs(goal: [i32; 2]) -> Option<usize> {
        let leaps =
            |[x, y]: [i32; 2]| LEAPS.iter().map(move |&[a, b]| [x + a as i32, y + b as i32]);
        let moves = |&at: &_| leaps(at).filter(|to| to.iter().all(|n| n.abs() <= 500));
        Some(bfs(&[0, 0], moves, |&at| at == goal)?.len() - 1)
    }
    for goal in [[0, 0], [-2, 2], [40, -77]] {
        assert_eq!(ours(goal), theirs(goal));
    }
}

#[test]
fn a_pattern_database() {
    /// `cells` says where the gap and three tiles of the 15-puzzle are.
    fn slides(cells: [usize; 4]) -> impl Iterator<Item = [usize; 4]> {
        let gap = cells[0];
        let beside = (0..16usize)
            .filter(move |to| (to / 4).abs_diff(gap / 4) + (to % 4).abs_diff(gap % 4) == 1);
        beside.map(move |to| {
            cells.map(|at| {
                if at == to {
                    gap
                } else if at == gap {
                    to
                } else {
                    at
                }
            })
        })
    }
    fn ours(asked: &[[usize; 4]]) -> Vec<u8> {
        let table = Flood::new([16; 4], [[0, 1, 2, 3]], slides).table(u8::MAX).unwrap();
        asked.iter().map(|&cells| table[cells]).collect()
    }
    fn theirs(asked: &[[usize; 4]]) -> Vec<u8> {
        let table = dijkstra_all(&[0, 1, 2, 3], |&cells| slides(cells).map(|to| (to, 1)));
        asked.iter().map(|cells| table.get(cells).map_or(0, |&(_, moves)| moves)).collect()
    }
    let asked = [[0, 1, 2, 3], [15, 14, 13, 12], [5, 3, 2, 1], [9, 0, 15, 6]];
    assert_eq!(ours(&asked), theirs(&asked));
}

/// Advent of Code 2024, day 16: a step costs 1 and a turn 1,000. How many cells are on a best path?
#[test]
fn the_cells_on_all_best_paths() {
    type Reindeer = ([usize; 2], usize);
    fn moves(map: &[[u8; SIDE]], (cell, way): Reindeer) -> impl Iterator<Item = (Reindeer, usize)> {
        let ahead = neighbours(cell, [SIDE; 2], [CLOCKWISE[way]]).filter(|&[r, c]| map[r][c] > 2);
        let turns = [1, 3].map(|turn| ((cell, (way + turn) % 4), 1_000));
        ahead.map(move |cell| ((cell, way), 1)).chain(turns)
    }
    fn ours(map: &[[u8; SIDE]]) -> Option<(usize, HashSet<[usize; 2]>)> {
        let flood = Flood::with_costs(([SIDE; 2], 4), [([0, 0], 1)], |at| moves(map, at));
        let best = flood.best_paths(|(cell, _)| cell == [SIDE - 1; 2]).unwrap()?;
        Some((best.distance(), best.keys().into_iter().map(|(cell, _)| cell).collect()))
    }
    fn theirs(map: &[[u8; SIDE]]) -> Option<(usize, HashSet<[usize; 2]>)> {
        let is_goal = |&(cell, _): &Reindeer| cell == [SIDE - 1; 2];
        let (paths, cost) = astar_bag(&([0, 0], 1), |&at| moves(map, at), |_| 0, is_goal)?;
        Some((cost, paths.flatten().map(|(cell, _)| cell).collect()))
    }
    let answers = Vec::from_iter((0..8).map(random_map).map(|map| (ours(&map), theirs(&map))));
    assert!(answers.iter().any(|(ours, _)| ours.is_some()));
    answers.into_iter().for_each(|(ours, theirs)| assert_eq!(ours, theirs));
}

/// Advent of Code 2023, day 17: a crucible never turns back, and goes straight for three cells at most.
#[test]
#[rustfmt::skip] // So that both sides define each type on one line.
fn a_struct_of_a_cell_a_direction_and_a_run() {
    fn ours(map: &[[u8; SIDE]]) -> Option<usize> {
        key!(enum Way { Up, Right, Down, Left });
        key!(struct Crucible { cell: [usize; 2], way: Way, run: u8 });
        let moves = |from: Crucible| {
            let steps = Way::ALL.into_iter().zip(CLOCKWISE);
            neighbours(from.cell, [SIDE; 2], steps).filter_map(move |(way, cell @ [r, c])| {
                let run = if way == from.way { from.run + 1 } else { 1 };
                let is_allowed = run <= 3 && way as u8 ^ 2 != from.way as u8;
                is_allowed.then_some((Crucible { cell, way, run }, map[r][c]))
            })
        };
        let start = Crucible { cell: [0, 0], way: Way::Right, run: 0 };
        Flood::with_costs(([SIDE; 2], (), 4), [start], moves).distance(|at| at.cell == [SIDE - 1; 2]).unwrap()
    }
    fn theirs(map: &[[u8; SIDE]]) -> Option<usize> {
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        enum Way { Up, Right, Down, Left }
        #[derive(Clone, Copy, PartialEq, Eq, Hash)]
        struct Crucible { cell: (usize, usize), way: Way, run: u8 }
        let moves = |&from: &Crucible| {
            let steps = [Way::Up, Way::Right, Way::Down, Way::Left].into_iter().zip(CLOCKWISE);
            steps.filter_map(move |(way, step)| {
                let cell @ (r, c) = pathfinding::utils::move_in_direction(from.cell, step.into(), (SIDE, SIDE))?;
                let run = if way == from.way { from.run + 1 } else { 1 };
                let is_allowed = run <= 3 && way as u8 ^ 2 != from.way as u8;
                is_allowed.then_some((Crucible { cell, way, run }, usize::from(map[r][c])))
            })
        };
        let start = Crucible { cell: (0, 0), way: Way::Right, run: 0 };
        Some(dijkstra(&start, moves, |at| at.cell == (SIDE - 1, SIDE - 1))?.1)
    }
    for map in (0..4).map(random_map) {
        assert_eq!(ours(&map), theirs(&map));
    }
}
