//! The grid mistakes that can be modelled, each in the ways that programs make it.

use std::array;

use statewalk_grid::Heading;
use statewalk_words::message;

use super::rules::{Edge, Order, RIGHT, Rules, State};
use crate::diagnosis::known_mistakes::Model;

pub(super) fn known() -> Vec<Model<Rules>> {
    let counting = |plus: fn(usize) -> usize, minus: fn(usize) -> usize| {
        let counts = [array::from_fn(plus), array::from_fn(minus)];
        let one = |sign: usize| RIGHT.with(|rules| rules.counts[sign] = counts[sign]);
        [Rules { counts, ..RIGHT }, one(0), one(1)]
    };
    let choosing = |tries: fn(Heading, Heading) -> bool| Rules {
        choices: Heading::ALL.map(|heading| Heading::ALL.map(|way| tries(heading, way))),
        ..RIGHT
    };
    let swapped = |branches: &[usize]| {
        RIGHT.with(|rules| {
            branches
                .iter()
                .for_each(|&b| rules.branches[b] = rules.branches[b].map(Heading::reversed))
        })
    };
    vec![
        Model::new(
            "state-without-memory",
            || message!("cure-state-without-memory"),
            &in_every_order(|state| State { memory: 0, ..state }),
        ),
        Model::new(
            "state-without-heading",
            || message!("cure-state-without-heading"),
            &in_every_order(|state| State { heading: Heading::Left, ..state }),
        ),
        Model::new(
            "state-is-cell-only",
            || message!("cure-state-is-cell-only"),
            &in_every_order(|state| State { heading: Heading::Left, memory: 0, ..state }),
        ),
        Model::new(
            "choice-keeps-heading",
            || message!("cure-choice-keeps-heading"),
            &[Rules { choice_turns: false, ..RIGHT }],
        ),
        Model::new(
            "choice-never-straight",
            || message!("cure-choice-never-straight"),
            &[choosing(|heading, way| way != heading)],
        ),
        Model::new(
            "choice-never-back",
            || message!("cure-choice-never-back"),
            &[choosing(|heading, way| way != heading.reversed())],
        ),
        Model::new(
            "no-wrap",
            || message!("cure-no-wrap"),
            &[Edge::EndsRun, Edge::Stays, Edge::Bounces(0), Edge::Bounces(1)]
                .map(|edge| Rules { edges: [edge; 4], ..RIGHT }),
        ),
        Model::new(
            "memory-modulo-ten",
            || message!("cure-memory-modulo-ten"),
            &counting(|n| (n + 1) % 10, |n| if n == 0 { 9 } else { n - 1 }),
        ),
        Model::new(
            "memory-modulo-fifteen",
            || message!("cure-memory-modulo-fifteen"),
            &counting(|n| (n + 1) % 15, |n| if n == 0 { 14 } else { n - 1 }),
        ),
        Model::new(
            "memory-never-wraps",
            || message!("cure-memory-never-wraps"),
            &counting(|n| (n + 1).min(15), |n| n.saturating_sub(1)),
        ),
        Model::new(
            "branch-swapped",
            || message!("cure-branch-swapped"),
            &[swapped(&[0, 1]), swapped(&[0]), swapped(&[1])],
        ),
        Model::new(
            "start-cell-skipped",
            || message!("cure-start-cell-skipped"),
            &[Rules { runs_start: false, ..RIGHT }],
        ),
    ]
}

/// With too coarse a key, the answer depends on which of two states gets there first.
fn in_every_order(key: fn(State) -> State) -> Vec<Rules> {
    let lists = (0..256).map(|n| [n / 64, n / 16, n / 4, n].map(|at| Heading::ALL[at % 4]));
    let mut all = Vec::new();
    for ways in lists.filter(|ways| Heading::ALL.iter().all(|way| ways.contains(way))) {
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
