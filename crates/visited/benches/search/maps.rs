//! The cheapest way from corner to corner of a map, by `Flood`, `Walk` and `pathfinding::dijkstra`.
//!
//! All get the same function for the moves. `pathfinding` gets each cell as two `u16` and each cost
//! as a `u32`, and need not record the moves.

use std::hint::black_box;
use std::ops::RangeInclusive;

use pathfinding::prelude::dijkstra;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use statewalk_visited::{Flood, SIDES, Walk, neighbours};

use crate::arrays;
use crate::puzzle::{Puzzle, Solver};

pub(crate) fn all(side: usize) -> [Puzzle; 2] {
    [map("costs-1-to-9", side, 1..=9), map("costs-0-and-1", side, 0..=1)]
}

/// Each cell has a random cost to enter it.
fn map(name: &'static str, side: usize, costs: RangeInclusive<u8>) -> Puzzle {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let risks = &*Vec::from_iter((0..side * side).map(|_| rng.random_range(costs.clone()))).leak();
    let moves = move |cell| {
        neighbours(cell, [side; 2], SIDES).map(move |(way, [row, column])| {
            (way, [row, column], usize::from(risks[row * side + column]))
        })
    };
    let flood = move || {
        let flood = Flood::with_costs(black_box([side; 2]), [[0, 0]], moves);
        flood.distance(|at| at == [side - 1; 2]).unwrap()
    };
    let walk = move || {
        let mut walk = Walk::new(black_box([side; 2])).unwrap();
        Some(black_box(walk.cheapest([[0, 0]], moves, |at| at == [side - 1; 2]))?.distance)
    };
    let pathfinding = move || {
        let moves = |&(row, column): &(u16, u16)| {
            moves([row.into(), column.into()])
                .map(|(_, [row, column], cost)| ((row as u16, column as u16), cost as u32))
        };
        let last = side as u16 - 1;
        Some(black_box(dijkstra(&(0, 0), moves, |&at| at == (last, last)))?.1 as usize)
    };
    let arrays = move || arrays::cheapest(risks, side);
    let ours: Vec<(_, Solver)> = vec![("Flood", Box::new(flood)), ("Walk", Box::new(walk))];
    Puzzle { name, ours, pathfinding: Box::new(pathfinding), arrays: Some(Box::new(arrays)) }
}
