//! Distances, tables and all best paths, against naive searches on random graphs.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::{Census, Flood, MAX_COST, SIDES, Table, neighbours};

use crate::graphs::{Graph, Key, SHAPE, any_cost, puzzles};

fn reached(table: &Table<Key, Option<usize>>) -> BTreeMap<Key, usize> {
    table.iter().filter_map(|(key, &distance)| Some((key, distance?))).collect()
}

/// The least cost to a goal, and every path that has it, by trying all paths that cost no more.
fn all_best_paths(graph: &Graph, starts: &[Key], goals: &[Key]) -> Option<(usize, Vec<Vec<Key>>)> {
    let least = graph.least_costs(starts);
    let best = *goals.iter().filter_map(|goal| least.get(goal)).min()?;
    let mut open =
        Vec::from_iter(BTreeSet::from_iter(starts).into_iter().map(|&key| (vec![key], 0)));
    let mut paths = Vec::new();
    while let Some((path, cost)) = open.pop() {
        let end = path[path.len() - 1];
        for (_, to, more) in graph.moves(end) {
            if cost + more <= best && !path.contains(&to) {
                open.push(([&path[..], &[to]].concat(), cost + more));
            }
        }
        paths.extend(goals.contains(&end).then_some(path));
    }
    Some((best, paths))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn costs_agree_with_bellman_and_ford((graph, starts, goals) in puzzles(any_cost())) {
        let flood = Flood::with_costs(SHAPE, starts.clone(), |key| graph.moves(key));
        let least = graph.least_costs(&starts);
        let nearest = goals.iter().filter_map(|goal| least.get(goal).copied()).min();
        prop_assert_eq!(flood.clone().distance(|key| goals.contains(&key)), Ok(nearest));
        prop_assert_eq!(reached(&flood.table(None).unwrap()), least);
    }

    #[test]
    fn distances_agree_with_bellman_and_ford((graph, starts, goals) in puzzles(Just(1))) {
        let moves = |key| graph.targets(key);
        let (flood, least) = (Flood::new(SHAPE, starts.clone(), moves), graph.least_costs(&starts));
        let nearest = goals.iter().filter_map(|goal| least.get(goal).copied()).min();
        prop_assert_eq!(flood.clone().distance(|key| goals.contains(&key)), Ok(nearest));
        prop_assert_eq!(&reached(&flood.table(None).unwrap()), &least);
        prop_assert_eq!(reached(&Census::new(SHAPE, starts, moves).unwrap().table(None).unwrap()), least);
    }

    #[test]
    fn the_best_paths_are_those_found_by_trying_all(
        (graph, starts, goals) in prop_oneof![puzzles(Just(1)), puzzles(1..4usize)],
    ) {
        let expected = all_best_paths(&graph, &starts, &goals).map(|(distance, paths)| {
            let keys = Vec::from_iter(BTreeSet::from_iter(paths.concat()));
            (distance, Some(paths.len() as u64), keys)
        });
        let (least, is_goal) = (graph.least_costs(&starts), |key| goals.contains(&key));
        let sorted = |mut keys: Vec<Key>| {
            assert!(keys.is_sorted_by_key(|key| least[key]));
            keys.sort();
            keys
        };

        let best = Flood::with_costs(SHAPE, starts.clone(), |key| graph.moves(key)).best_paths(is_goal);
        let found = best.unwrap().map(|best| (best.distance(), best.count(), sorted(best.keys())));
        prop_assert_eq!(&found, &expected);

        if graph.0.iter().all(|&(.., cost)| cost == 1) {
            let best = Flood::new(SHAPE, starts, |key| graph.targets(key)).best_paths(is_goal);
            let found = best.unwrap().map(|best| (best.distance(), best.count(), sorted(best.keys())));
            prop_assert_eq!(found, expected);
        }
    }
}

#[test]
fn paths_across_a_board_are_binomial_until_there_are_too_many_to_count() {
    let count = |side: usize| {
        let flood = Flood::new([side; 2], [[0, 0]], |at| neighbours(at, [side; 2], SIDES));
        flood.best_paths(|at| at == [side - 1; 2]).unwrap().unwrap().count()
    };
    let binomial = |n: u128| (1..=n).fold(1, |ways, k| ways * (n + k) / k);
    for side in [1, 2, 34, 35, 50] {
        assert_eq!(count(side), u64::try_from(binomial(side as u128 - 1)).ok(), "{side}");
    }
    assert!(count(34).is_some() && count(35).is_none());
}

#[test]
fn a_cost_may_be_any_integer() {
    fn cost<C: TryInto<usize> + Copy + std::fmt::Debug>(each: C) -> Option<usize> {
        Flood::with_costs(4, [0], |n: u8| [(n + 1, each)]).distance(|n| n == 3).unwrap()
    }
    assert_eq!([cost(7u8), cost(7u16), cost(7u32), cost(7u64), cost(7i32)], [Some(21); 5]);
}

#[test]
#[should_panic(expected = "a table of `u8` cannot hold the distance 255 apart from its value")]
fn a_distance_that_would_read_as_unreached_panics() {
    let _ = Flood::new(256, [0], |n: u8| n.checked_add(1)).table(u8::MAX);
}

#[test]
#[should_panic(expected = "a table of `i8` cannot hold the distance 128")]
fn a_distance_that_does_not_fit_panics() {
    let _ = Census::new(256, [0], |n: u8| n.checked_add(1)).unwrap().table(-1i8);
}

#[test]
#[should_panic(expected = "`table` needs a census that has not been iterated")]
fn a_census_that_has_forgotten_levels_gives_no_table() {
    let mut census = Census::new(256, [0], |n: u8| n.checked_add(1)).unwrap();
    census.next();
    let _ = census.table(-1);
}

#[test]
#[should_panic(expected = "a move from 0 costs 0, but `best_paths` takes no free move")]
fn paths_with_free_moves_are_not_counted() {
    let _ = Flood::with_costs(2, [0], |n: u8| [(1 - n, 0)]).best_paths(|n| n == 1);
}

#[test]
#[should_panic(expected = "goes as far as 4000000000, but this one has reached 4000001000")]
fn a_distance_too_great_to_store_panics() {
    let _ = Flood::with_costs(5_000_000, [0], |n: u32| [(n + 1, MAX_COST)]).distance(|_| false);
}

#[test]
fn a_shape_that_cannot_exist_is_an_error() {
    for shape in [[usize::MAX, 2], [usize::MAX, 1]] {
        let flood = Flood::new(shape, [[0, 0]], |at| [at]);
        assert!(flood.clone().distance(|_| true).is_err());
        assert!(flood.clone().table(0u8).is_err() && flood.best_paths(|_| true).is_err());
        assert!(Flood::with_costs(shape, [[0, 0]], |at| [(at, 1)]).distance(|_| true).is_err());
    }
}
