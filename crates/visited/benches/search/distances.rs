//! Questions that need no path, by `Flood`, by `pathfinding` and by arrays.
//!
//! `Flood` gets its moves as the README writes them. `pathfinding` gets the same moves, with
//! narrower keys where that helps it.

use std::hint::black_box;

use pathfinding::prelude::{bfs, dijkstra_all};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use statewalk_visited::{Census, Flood, SIDES, Signed, neighbours};

use crate::arrays;
use crate::paths::open_cells;
use crate::puzzle::Puzzle;

pub(crate) fn all(side: usize) -> [Puzzle; 4] {
    [knight(side as i32 / 2), maze(side), blizzards(), hide_and_seek(100_000)]
}

fn puzzle(
    name: &'static str,
    flood: impl Fn() -> Option<usize> + 'static,
    pathfinding: impl Fn() -> Option<usize> + 'static,
    arrays: impl Fn() -> Option<usize> + 'static,
) -> Puzzle {
    let ours = vec![("Flood", Box::new(flood) as _)];
    Puzzle { name, ours, pathfinding: Box::new(pathfinding), arrays: Some(Box::new(arrays)) }
}

/// From corner to corner of a board whose coordinates are `-edge` to `edge`.
fn knight(edge: i32) -> Puzzle {
    const LEAPS: [[isize; 2]; 8] =
        [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];
    let flood = move || {
        let board = [(-edge, edge); 2];
        let flood = Flood::new(board, [[Signed(-edge); 2]], |at| neighbours(at, board, &LEAPS));
        flood.distance(|at| at == [Signed(edge); 2]).unwrap()
    };
    let pathfinding = move || {
        let edge = edge as i16;
        let moves = |&(x, y): &(i16, i16)| {
            let all = LEAPS.into_iter().map(move |[a, b]| (x + a as i16, y + b as i16));
            all.filter(move |(x, y)| x.abs() <= edge && y.abs() <= edge)
        };
        Some(bfs(&(-edge, -edge), moves, |&at| at == (edge, edge))?.len() - 1)
    };
    let last = 2 * edge as u32;
    let arrays = move || arrays::board(last as usize + 1, LEAPS, |_| true, [(0, 0), (last, last)]);
    puzzle("distance-knight", flood, pathfinding, arrays)
}

fn maze(side: usize) -> Puzzle {
    let open = open_cells(side);
    let moves = move |at| {
        neighbours(at, [side; 2], SIDES)
            .filter(move |&(_, [row, column])| open[row * side + column])
    };
    let flood =
        move || Flood::new([side; 2], [[0, 0]], moves).distance(|at| at == [side - 1; 2]).unwrap();
    let pathfinding = move || {
        let moves = |at: &[u16; 2]| moves(at.map(usize::from)).map(|(_, to)| to.map(|n| n as u16));
        Some(bfs(&[0, 0], moves, |&at| at == [side as u16 - 1; 2])?.len() - 1)
    };
    let last = side as u32 - 1;
    let arrays = move || {
        arrays::board(
            side,
            SIDES.map(|(_, step)| step),
            |index| open[index],
            [(0, 0), (last, last)],
        )
    };
    puzzle("distance-maze", flood, pathfinding, arrays)
}

/// Advent of Code 2022, day 24: cross a valley whose blizzards move each minute and wrap round.
fn blizzards() -> Puzzle {
    const STEPS: [[isize; 2]; 5] = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];
    let shape @ [period, rows, columns] = black_box([600, 25, 120]);
    let open = open_in_a_valley(shape);
    let moves = move |(minute, at): (usize, [usize; 2])| {
        let minute = if minute + 1 == period { 0 } else { minute + 1 };
        let is_open =
            move |[row, column]: &[usize; 2]| open[(minute * rows + row) * columns + column];
        neighbours(at, [rows, columns], STEPS).filter(is_open).map(move |to| (minute, to))
    };
    let goal = [rows - 1, columns - 1];
    let flood = move || {
        let flood = Flood::new((period, [rows, columns]), [(0, [0, 0])], moves);
        flood.distance(|(_, at)| at == goal).unwrap()
    };
    let pathfinding = move || {
        let moves = |&(minute, at): &(u16, [u8; 2])| {
            let wide = moves((minute.into(), at.map(usize::from)));
            wide.map(|(minute, to)| (minute as u16, to.map(|n| n as u8)))
        };
        Some(bfs(&(0, [0, 0]), moves, |(_, at)| at.map(usize::from) == goal)?.len() - 1)
    };
    puzzle("distance-blizzards", flood, pathfinding, move || arrays::blizzards(open, shape))
}

/// Whether each cell is free of blizzards, by minute, row and column. Four cells in five start with one.
fn open_in_a_valley([period, rows, columns]: [usize; 3]) -> &'static [bool] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let open = vec![true; period * rows * columns].leak();
    for cell in 0..rows * columns {
        let Some((_, [down, right])) = SIDES.get(rng.random_range(0..5)) else { continue };
        for minute in 0..period {
            let blown = |from: usize, speed: isize, size: usize| {
                (from as isize + speed * minute as isize).rem_euclid(size as isize) as usize
            };
            let (row, column) =
                (blown(cell / columns, *down, rows), blown(cell % columns, *right, columns));
            open[(minute * rows + row) * columns + column] = false;
        }
    }
    // The start is sheltered.
    open.iter_mut().step_by(rows * columns).for_each(|start| *start = true);
    open
}

/// Baekjoon 12851: how many shortest ways lead from 5 to a number, by -1, +1 and doubling.
fn hide_and_seek(last: i32) -> Puzzle {
    // Among the farthest, so nearly every number is reached.
    let goal = 87_211;
    let moves =
        move |n: i32| [n - 1, n + 1, 2 * n].into_iter().filter(move |to| (0..=last).contains(to));
    let flood = move || {
        let paths = Flood::new(last as usize + 1, [5], moves).best_paths(|n| n == goal).unwrap()?;
        Some(paths.count()? as usize)
    };
    let pathfinding = move || {
        let moves = |&n: &i32| moves(n).map(|to| (to, 1u32));
        Some(pathfinding::prelude::astar_bag(&5, moves, |_| 0, |&n| n == goal)?.0.count())
    };
    let arrays = move || arrays::count_ways(last as usize + 1, goal as usize);
    puzzle("count-paths", flood, pathfinding, arrays)
}

/// The distance of every placing of the gap and `N - 1` tiles of the 15-puzzle. With 6 pieces there
/// are 5,765,760. Each solver returns the sum of some of the distances.
pub(crate) fn pattern_database<const N: usize>() -> Puzzle {
    let solved: [u8; N] = std::array::from_fn(|piece| piece as u8);
    let samples = move || (1..=16 - N as u8).map(move |shift| solved.map(|cell| cell + shift));
    let flood = move || {
        let table = Flood::new([16; N], [solved], slides).table(u8::MAX).unwrap();
        Some(samples().map(|cells| usize::from(table[cells])).sum())
    };
    let census = move || {
        let table = Census::new([16; N], [solved], slides).unwrap().table(u8::MAX).unwrap();
        Some(samples().map(|cells| usize::from(table[cells])).sum())
    };
    let pathfinding = move || {
        let table = dijkstra_all(&solved, |&cells| slides(cells).map(|to| (to, 1u8)));
        Some(samples().map(|cells| usize::from(table[&cells].1)).sum())
    };
    let arrays = move || {
        let table = arrays::pattern_database(solved, slides);
        let index =
            |cells: [u8; N]| cells.iter().fold(0, |index, &cell| 16 * index + usize::from(cell));
        Some(samples().map(|cells| usize::from(table[index(cells)])).sum())
    };
    let mut puzzle = puzzle("table", flood, pathfinding, arrays);
    puzzle.ours.push(("Census", Box::new(census)));
    puzzle
}

/// `cells` says where each piece is. The gap, which is first, swaps with whatever is beside it.
#[inline]
fn slides<const N: usize>(cells: [u8; N]) -> impl Iterator<Item = [u8; N]> {
    let gap = cells[0];
    neighbours([gap / 4, gap % 4].map(usize::from), [4, 4], SIDES).map(move |(_, [row, column])| {
        let to = (4 * row + column) as u8;
        let mut slid = cells.map(|cell| if cell == to { gap } else { cell });
        slid[0] = to;
        slid
    })
}
