//! Shortest paths by `Search`, by `Walk` with typed keys, and by `pathfinding::bfs`.
//!
//! All get the same function for the moves, which allocates nothing. `pathfinding` gets each state
//! as one `u32` or two `u16`, which is what it hashes and stores best, and need not record the moves.
//! Each starts from nothing, and returns the length of its path.

use std::hint::black_box;

use pathfinding::prelude::bfs;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use statewalk_visited::{Search, Walk, key};

use crate::puzzle::{Puzzle, Solver};

pub(crate) fn all() -> [Puzzle; 5] {
    [knight(1_000), lights_out(), lock(), hanoi(12), maze(1_000)]
}

/// A puzzle whose states are the numbers below `states`.
fn numbered<I: IntoIterator<Item = (u8, u32)>>(
    name: &'static str,
    states: usize,
    goal: u32,
    moves: impl Fn(u32) -> I + Copy + 'static,
) -> Puzzle {
    let search = move || {
        let moves = |[n]: [usize; 1]| moves(n as u32).into_iter().map(|(m, n)| (m, [n as usize]));
        let mut search = Search::new([black_box(states)]).unwrap();
        Some(black_box(search.shortest_path([0], moves, |[n]| n == goal as usize))?.len())
    };
    let typed = move || {
        let mut walk = Walk::new(black_box(states)).unwrap();
        Some(black_box(walk.shortest_path(0, moves, |n| n == goal))?.len())
    };
    let pathfinding = move || {
        let moves = |&n: &u32| moves(n).into_iter().map(|(_, n)| n);
        Some(black_box(bfs(&0, moves, |&n| n == goal))?.len() - 1)
    };
    let ours: Vec<(_, Solver)> = vec![("Search", Box::new(search)), ("Walk", Box::new(typed))];
    Puzzle { name, ours, pathfinding: Box::new(pathfinding), arrays: None }
}

key!(
    struct Square {
        row: usize,
        column: usize,
    }
);

/// A way from corner to corner of a square board, by `leaps` onto the cells that are open.
fn board(
    name: &'static str,
    side: usize,
    leaps: &'static [(isize, isize)],
    is_open: impl Fn(usize, usize) -> bool + Copy + 'static,
) -> Puzzle {
    let land = move |row: usize, column: usize, &(down, right): &(isize, isize)| {
        let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        (row < side && column < side && is_open(row, column)).then_some(Square { row, column })
    };
    let moves = move |[row, column]: [usize; 2]| {
        leaps.iter().enumerate().filter_map(move |(made, leap)| {
            land(row, column, leap).map(|to| (made as u8, [to.row, to.column]))
        })
    };
    let search = move || {
        let mut search = Search::new(black_box([side; 2])).unwrap();
        Some(black_box(search.shortest_path([0, 0], moves, |at| at == [side - 1; 2]))?.len())
    };
    let typed = move || {
        let moves = |Square { row, column }| {
            let leaps = leaps.iter().enumerate();
            leaps.filter_map(move |(made, leap)| Some((made as u8, land(row, column, leap)?)))
        };
        let [start, goal] = [0, side - 1].map(|corner| Square { row: corner, column: corner });
        let mut walk = Walk::new(black_box((side, side))).unwrap();
        let path = walk.shortest_path(start, moves, |at| at == goal);
        Some(black_box(path)?.len())
    };
    let pathfinding = move || {
        let moves = |&(row, column): &(u16, u16)| {
            moves([row.into(), column.into()]).map(|(_, [row, column])| (row as u16, column as u16))
        };
        let last = side as u16 - 1;
        Some(black_box(bfs(&(0, 0), moves, |&at| at == (last, last)))?.len() - 1)
    };
    let ours: Vec<(_, Solver)> = vec![("Search", Box::new(search)), ("Walk", Box::new(typed))];
    Puzzle { name, ours, pathfinding: Box::new(pathfinding), arrays: None }
}

fn knight(side: usize) -> Puzzle {
    let leaps = &[(1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1), (-2, 1), (-1, 2)];
    board("path-knight", side, leaps, |_, _| true)
}

/// Whether each cell of a square is open. A quarter are walls.
pub(crate) fn open_cells(side: usize) -> &'static [bool] {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let open = Vec::from_iter((0..side * side).map(|_| rng.random_ratio(3, 4))).leak();
    // Neither corner is walled in.
    open[..side].fill(true);
    open[side * (side - 1)..].fill(true);
    open
}

fn maze(side: usize) -> Puzzle {
    let open = open_cells(side);
    board("path-maze", side, &[(0, 1), (1, 0), (0, -1), (-1, 0)], move |row, column| {
        open[row * side + column]
    })
}

/// Lights all of 4 x 5 lamps. A press flips a lamp and its neighbours.
fn lights_out() -> Puzzle {
    const COLUMNS: usize = 5;
    const LAMPS: usize = 4 * COLUMNS;
    let apart = |a: usize, b: usize| {
        (a / COLUMNS).abs_diff(b / COLUMNS) + (a % COLUMNS).abs_diff(b % COLUMNS)
    };
    let flips: [u32; LAMPS] = std::array::from_fn(|press| {
        (0..LAMPS).filter(|&lamp| apart(press, lamp) <= 1).map(|lamp| 1 << lamp).sum()
    });
    numbered("path-lights-out", 1 << LAMPS, (1 << LAMPS) - 1, move |lit| {
        (0..LAMPS).map(move |press| (press as u8, lit ^ flips[press]))
    })
}

/// Turns six wheels of ten digits from 000000 to 555555, one notch at a time.
fn lock() -> Puzzle {
    numbered("path-lock", 1_000_000, 555_555, |code| {
        let mut turns = [(0, 0); 12];
        for (wheel, unit) in [1, 10, 100, 1_000, 10_000, 100_000].into_iter().enumerate() {
            let digit = code / unit % 10;
            let up = if digit == 9 { code - 9 * unit } else { code + unit };
            let down = if digit == 0 { code + 9 * unit } else { code - unit };
            turns[2 * wheel] = (2 * wheel as u8, up);
            turns[2 * wheel + 1] = (2 * wheel as u8 + 1, down);
        }
        turns
    })
}

/// The Towers of Hanoi. A state has a bit for each disc on the second peg, then one for each on the
/// third, so most numbers are no state.
fn hanoi(discs: u32) -> Puzzle {
    let tower = (1 << discs) - 1;
    numbered("path-hanoi", 1 << (2 * discs), tower << discs, move |state| {
        let (second, third) = (state & tower, state >> discs);
        let tops = [tower ^ second ^ third, second, third].map(|peg| peg & peg.wrapping_neg());
        let units = [0, 1, 1 << discs];
        // Between two pegs, the smaller of the top discs moves. If both are empty, nothing changes.
        [(0, 1), (0, 2), (1, 2)].map(|(a, b): (usize, usize)| {
            let disc = (tops[a] | tops[b]) & (tops[a] | tops[b]).wrapping_neg();
            ((a + b) as u8, state ^ (disc * (units[a] + units[b])))
        })
    })
}
