//! The grid mistakes that can be modelled, each in the ways that programs make it.

use std::array;

use super::rules::{Edge, Order, RIGHT, Rules, State};
use crate::Mistake;

pub(super) fn known() -> Vec<(Mistake, Vec<Rules>)> {
    let mistake = |name, cure, ways: &[Rules]| (Mistake { name, cure }, ways.to_vec());
    let counting = |plus: fn(usize) -> usize, minus: fn(usize) -> usize| {
        let counts = [array::from_fn(plus), array::from_fn(minus)];
        let one = |sign: usize| RIGHT.with(|rules| rules.counts[sign] = counts[sign]);
        [Rules { counts, ..RIGHT }, one(0), one(1)]
    };
    let choosing = |tries: fn(usize, usize) -> bool| Rules {
        choices: array::from_fn(|heading| array::from_fn(|way| tries(heading, way))),
        ..RIGHT
    };
    let swapped = |branches: &[usize]| {
        RIGHT.with(|rules| {
            branches.iter().for_each(|&b| rules.branches[b] = rules.branches[b].map(|way| way ^ 1))
        })
    };
    vec![
        mistake(
            "state-without-memory",
            "A cell can be visited again with another value in memory, so memory belongs in the visited key.",
            &in_every_order(|state| State { memory: 0, ..state }),
        ),
        mistake(
            "state-without-heading",
            "A cell can be crossed again in another direction, so the heading belongs in the visited key.",
            &in_every_order(|state| State { heading: 0, ..state }),
        ),
        mistake(
            "state-is-cell-only",
            "The visited key must be the row, the column, the heading and memory, not the cell alone.",
            &in_every_order(|state| State { heading: 0, memory: 0, ..state }),
        ),
        mistake(
            "choice-keeps-heading",
            "`?` turns the cursor: each of the four neighbours must be entered with its own new heading.",
            &[Rules { choice_turns: false, ..RIGHT }],
        ),
        mistake(
            "choice-never-straight",
            "`?` can go all four ways, including straight on.",
            &[choosing(|heading, way| way != heading)],
        ),
        mistake(
            "choice-never-back",
            "`?` can go all four ways, including back the way it came.",
            &[choosing(|heading, way| way != heading ^ 1)],
        ),
        mistake(
            "no-wrap",
            "The cursor wraps: off one edge it comes back in on the opposite one, with the same heading.",
            &[Edge::EndsRun, Edge::Stays, Edge::Bounces(0), Edge::Bounces(1)]
                .map(|edge| Rules { edges: [edge; 4], ..RIGHT }),
        ),
        mistake(
            "memory-modulo-ten",
            "Memory runs from 0 to 15: `+` takes 9 to 10 and 15 to 0, and `-` takes 0 to 15.",
            &counting(|n| (n + 1) % 10, |n| if n == 0 { 9 } else { n - 1 }),
        ),
        mistake(
            "memory-modulo-fifteen",
            "Memory has 16 values, so it wraps modulo 16, not 15.",
            &counting(|n| (n + 1) % 15, |n| if n == 0 { 14 } else { n - 1 }),
        ),
        mistake(
            "memory-never-wraps",
            "Memory wraps: `+` takes 15 to 0, and `-` takes 0 to 15.",
            &counting(|n| (n + 1).min(15), |n| n.saturating_sub(1)),
        ),
        mistake(
            "branch-swapped",
            "With memory 0, `_` heads right and `|` heads down; otherwise they head left and up.",
            &[swapped(&[0, 1]), swapped(&[0]), swapped(&[1])],
        ),
        mistake(
            "start-cell-skipped",
            "The symbol on the first cell runs too, before the first move.",
            &[Rules { runs_start: false, ..RIGHT }],
        ),
    ]
}

/// With too coarse a key, the answer depends on which of two states gets there first.
fn in_every_order(key: fn(State) -> State) -> Vec<Rules> {
    let lists = (0..256).map(|n| [n / 64, n / 16 % 4, n / 4 % 4, n % 4]);
    let mut all = Vec::new();
    for ways in lists.filter(|ways| (0..4).all(|way| ways.contains(&way))) {
        for order in [Order::Queue, Order::Recursion, Order::Stack] {
            for (keys_after_symbol, marks_start) in
                [(false, true), (true, true), (false, false), (true, false)]
            {
                all.push(Rules { key, ways, order, keys_after_symbol, marks_start, ..RIGHT });
            }
        }
    }
    all
}
