//! Searches with costs against a naive one and `pathfinding` on random graphs, and at their limits.

use std::panic::{AssertUnwindSafe, catch_unwind};

use pathfinding::prelude::dijkstra;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::{MAX_COST, Walk};

use crate::graphs::{Key, SHAPE, any_cost, puzzles};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_reused_walk_finds_a_cheapest_path(rounds in prop::collection::vec(puzzles(any_cost()), 1..4)) {
        let mut walk = Walk::new(SHAPE).unwrap();
        for (graph, starts, goals) in rounds {
            let (moves, is_goal) = (|key| graph.moves(key), |key| goals.contains(&key));
            let found = walk.cheapest(starts.clone(), moves, is_goal);
            let distance = found.as_ref().map(|found| found.distance);
            let least = graph.least_costs(&starts);
            prop_assert_eq!(distance, goals.iter().filter_map(|goal| least.get(goal).copied()).min());

            let successors = |&key: &Key| moves(key).into_iter().map(|(_, to, cost)| (to, cost));
            let theirs = starts.iter().filter_map(|start| dijkstra(start, successors, |&key| is_goal(key)));
            prop_assert_eq!(distance, theirs.map(|(_, cost)| cost).min());

            prop_assert_eq!(walk.is_complete(), found.is_none());
            if let Some(found) = &found {
                prop_assert!(starts.contains(&found.start) && is_goal(found.goal));
                prop_assert_eq!(graph.replay(found.start, &found.path), Some((found.goal, found.distance)));
            }
            prop_assert_eq!(found, Walk::new(SHAPE).unwrap().cheapest(starts, moves, is_goal));
        }
    }

    #[test]
    fn costs_and_paths_agree_with_the_naive_search_after_an_early_stop(
        (graph, starts, goals) in puzzles(any_cost()),
        stop in 0..6usize,
    ) {
        let (mut walk, moves) = (Walk::new(SHAPE).unwrap(), |key| graph.moves(key));
        let least = graph.least_costs(&starts);
        walk.costs(goals, moves).take(stop).for_each(drop);

        let (mut costs, mut yielded) = (walk.costs(starts.clone(), moves), Vec::new());
        while let Some((key, cost)) = costs.next() {
            let path = costs.path_to(key).unwrap();
            prop_assert!(starts.iter().any(|&start| graph.replay(start, &path) == Some((key, cost))));
            yielded.push((key, cost));
        }
        prop_assert_eq!(costs.next(), None);
        drop(costs);
        prop_assert!(yielded.is_sorted_by_key(|(_, cost)| cost));
        yielded.sort();
        prop_assert_eq!(yielded, Vec::from_iter(least.clone()));
        prop_assert!(walk.is_complete());
        // Enough look-ups that the later ones use the sorted list.
        for &(key, ..) in graph.0.iter().cycle().take(100) {
            prop_assert_eq!(walk.distance_to(key), least.get(&key).copied());
        }

        // A search without costs then counts moves again.
        let free = |key| moves(key).into_iter().map(|(edge, to, _)| (edge, to));
        for (key, distance) in Vec::from_iter(walk.distances(starts, free)) {
            prop_assert_eq!(walk.distance_to(key), Some(distance));
        }
    }
}

#[test]
fn a_cost_over_the_limit_panics_and_spoils_no_later_search() {
    let mut walk = Walk::new(3).unwrap();
    let moves = |_: u8| [('a', 1, 1), ('b', 2, MAX_COST + 1)];
    let panic = catch_unwind(AssertUnwindSafe(|| walk.costs([0], moves).count())).unwrap_err();
    let message = "the move from 0 to 2 costs 1001, but a cost is from 0 to 1000";
    assert!(panic.downcast_ref::<String>().unwrap().starts_with(message));
    assert_eq!(Vec::from_iter(walk.costs([2], |_| None::<(char, u8, u8)>)), [(2, 0)]);
}

#[test]
#[should_panic(expected = "the move from 0 to -1 leaves the shape 10")]
fn a_move_below_zero_panics() {
    Walk::new(10).unwrap().cheapest([0], |n: i32| [('-', n - 1, 1)], |_| false);
}
