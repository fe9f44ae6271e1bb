//! The search against a naive one and `pathfinding` on random graphs, and at its limits.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::{Census, Search};

type Key = [usize; 3];
/// A move is its place among the edges from its key.
type Path = Vec<(usize, Key)>;

/// The sizes differ, and the states take more than one word.
const SHAPE: Key = [3, 5, 7];

#[derive(Clone, Debug)]
struct Graph(Vec<(Key, Key)>);

impl Graph {
    fn moves(&self, from: Key) -> Path {
        self.0.iter().filter(|edge| edge.0 == from).map(|edge| edge.1).enumerate().collect()
    }

    /// Each reachable key with its best path, best first: by length, then start, then moves.
    ///
    /// It has no queue and no order of search, but improves paths until none can be improved.
    fn best_paths(&self, starts: &[Key]) -> Vec<(Key, Path)> {
        let mut best = BTreeMap::new();
        let mut offers = Vec::from_iter((0..).zip(starts).map(|(n, &key)| (key, (0, n, vec![]))));
        while let Some((key, offer)) = offers.pop() {
            if best.get(&key).is_none_or(|known| offer < *known) {
                let (length, start, path): &(usize, usize, Path) = &offer;
                let longer = |step| (length + 1, *start, [&path[..], &[step]].concat());
                offers.extend(self.moves(key).into_iter().map(|step| (step.1, longer(step))));
                best.insert(key, offer);
            }
        }
        let mut ranked = Vec::from_iter(best.into_iter().map(|(key, rank)| (rank, key)));
        ranked.sort();
        ranked.into_iter().map(|((.., path), key)| (key, path)).collect()
    }
}

/// A graph on some of the keys, with starts and goals among them. Loops and repeats are allowed.
fn puzzles() -> impl Strategy<Value = (Graph, Vec<Key>, Vec<Key>)> {
    prop::collection::vec(SHAPE.map(|size| 0..size), 1..30).prop_flat_map(|keys| {
        let (edges, key) = (0..4 * keys.len(), prop::sample::select(keys));
        let graph = prop::collection::vec((key.clone(), key.clone()), edges).prop_map(Graph);
        (graph, prop::collection::vec(key.clone(), 1..4), prop::collection::vec(key, 0..3))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_reused_search_finds_the_first_shortest_path(rounds in prop::collection::vec(puzzles(), 1..5)) {
        let mut search = Search::new(SHAPE).unwrap();
        for (graph, starts, goals) in rounds {
            let path = search.shortest_path(starts[0], |key| graph.moves(key), |key| goals.contains(&key));
            let best = graph.best_paths(&starts[..1]).into_iter().find(|(key, _)| goals.contains(key));
            prop_assert_eq!(&path, &best.map(|(_, path)| path));

            let successors = |&key: &Key| graph.moves(key).into_iter().map(|(_, next)| next);
            let theirs = pathfinding::prelude::bfs(&starts[0], successors, |key| goals.contains(key));
            let keys = |path: Path| [starts[0]].into_iter().chain(path.into_iter().map(|(_, key)| key)).collect();
            prop_assert_eq!(path.map(keys), theirs);
        }
    }

    #[test]
    fn distances_levels_and_paths_agree_with_the_naive_search_after_an_early_stop(
        (graph, starts, goals) in puzzles(),
        stop in 0..10usize,
    ) {
        let (mut search, moves) = (Search::new(SHAPE).unwrap(), |key| graph.moves(key));
        let best = graph.best_paths(&starts);

        search.distances(goals.clone(), moves).take(stop).for_each(drop);
        let distances = Vec::from_iter(search.distances(starts.clone(), moves));
        prop_assert_eq!(distances, Vec::from_iter(best.iter().map(|(key, path)| (*key, path.len()))));

        search.levels(goals, moves).take(stop).for_each(drop);
        let levels = best.chunk_by(|a, b| a.1.len() == b.1.len());
        let levels = levels.map(|level| Vec::from_iter(level.iter().map(|(key, _)| *key)));
        prop_assert_eq!(Vec::from_iter(search.levels(starts, moves)), Vec::from_iter(levels));

        let best = BTreeMap::from_iter(best);
        prop_assert!(search.is_complete());
        // Enough look-ups that the later ones use the sorted list.
        for &(key, _) in graph.0.iter().cycle().take(100) {
            prop_assert_eq!(search.path_to(key), best.get(&key).cloned());
            prop_assert_eq!(search.distance_to(key), best.get(&key).map(Vec::len));
        }
    }

    #[test]
    fn the_nearest_goal_and_its_start_agree_with_the_naive_search((graph, starts, goals) in puzzles()) {
        let (mut search, moves) = (Search::new(SHAPE).unwrap(), |key| graph.moves(key));
        let found = search.nearest(starts.clone(), moves, |key| goals.contains(&key));
        let best = graph.best_paths(&starts).into_iter().find(|(key, _)| goals.contains(key));
        prop_assert_eq!(&found.clone().map(|found| (found.goal, found.path)), &best);
        if let Some(found) = found {
            prop_assert_eq!(found.distance, found.path.len());
            let best = best.unwrap();
            let start = starts.iter().find(|&&start| graph.best_paths(&[start]).contains(&best));
            prop_assert_eq!(Some(&found.start), start);
        }
    }

    #[test]
    fn a_path_is_known_as_soon_as_its_key_is_yielded((graph, starts, _) in puzzles()) {
        let mut search = Search::new(SHAPE).unwrap();
        let best = graph.best_paths(&starts);
        let mut distances = search.distances(starts, |key| graph.moves(key));
        for yielded in 0..=best.len() {
            for (place, (key, path)) in best.iter().enumerate() {
                prop_assert_eq!(distances.path_to(*key), (place < yielded).then(|| path.clone()));
            }
            distances.next();
        }
    }

    #[test]
    fn a_census_has_the_levels_of_the_naive_search((graph, starts, _) in puzzles()) {
        let best = graph.best_paths(&starts);
        let mut census = Census::new(SHAPE, starts, |key| graph.moves(key)).unwrap();
        let mut keys = Vec::new();
        for level in best.chunk_by(|a, b| a.1.len() == b.1.len()) {
            keys = level.iter().map(|(key, _)| *key).collect();
            keys.sort();
            prop_assert_eq!(census.next(), Some(keys.len()));
            prop_assert_eq!(&Vec::from_iter(census.level()), &keys);
        }
        prop_assert_eq!([census.next(), census.next()], [None, None]);
        prop_assert_eq!(Vec::from_iter(census.level()), keys);
    }

    #[test]
    fn a_key_outside_the_shape_panics_if_it_is_reached_and_spoils_no_later_search(
        (graph, starts, goals) in puzzles(),
        dimension in 0..3usize,
    ) {
        let mut search = Search::new(SHAPE).unwrap();
        let mut outside = [0; 3];
        outside[dimension] = SHAPE[dimension];
        let leaky = |key| graph.moves(key).into_iter().chain(goals.contains(&key).then_some((9, outside)));
        let best = graph.best_paths(&starts);

        let outcome = catch_unwind(AssertUnwindSafe(|| search.distances(starts.clone(), leaky).count()));
        prop_assert_eq!(outcome.is_err(), best.iter().any(|(key, _)| goals.contains(key)));
        prop_assert_eq!((search.path_to(outside), search.is_complete()), (None, outcome.is_ok()));
        prop_assert_eq!(search.distances(starts, |key| graph.moves(key)).count(), best.len());
    }
}

fn onwards([n]: [usize; 1]) -> Option<((), [usize; 1])> {
    (n < 9).then_some(((), [n + 1]))
}

#[test]
fn a_start_that_is_a_goal_has_an_empty_path_and_an_unreachable_goal_has_none() {
    let mut search = Search::new([10]).unwrap();
    assert_eq!(search.shortest_path([5], onwards, |[n]| n == 5), Some(vec![]));
    assert!(!search.is_complete());
    assert_eq!(search.shortest_path([5], onwards, |[n]| n == 4), None);
    assert!(search.is_complete());
}

#[test]
fn a_search_goes_no_further_than_it_is_asked_and_expands_each_key_once() {
    let (mut search, calls) = (Search::new([10]).unwrap(), Cell::new(0));
    let counted = |key| {
        calls.set(calls.get() + 1);
        onwards(key)
    };
    assert_eq!((search.levels([[0]], counted).nth(3), calls.take()), (Some(vec![[3]]), 3));
    assert_eq!((search.distances([[0]], counted).nth(3), calls.take()), (Some(([3], 3)), 3));
    assert!(!search.is_complete());
    assert_eq!((search.distances([[0], [0]], counted).count(), calls.take()), (10, 10));
    let path = search.shortest_path([0], counted, |[n]| n == 3).unwrap();
    assert_eq!((path.len(), calls.take()), (3, 3));
    assert_eq!(search.path_to([4]), None);
}

#[test]
fn a_finished_iterator_stays_finished() {
    let mut search = Search::new([10]).unwrap();
    let mut levels = search.levels([[9]], onwards);
    assert_eq!([levels.next(), levels.next(), levels.next()], [Some(vec![[9]]), None, None]);
    drop(levels);
    let mut distances = search.distances([[9]], onwards);
    assert_eq!(
        [distances.next(), distances.next(), distances.next()],
        [Some(([9], 0)), None, None]
    );
}

#[test]
#[should_panic(expected = "the start [10] is outside the shape [10]")]
fn a_start_outside_the_shape_panics_even_if_it_is_a_goal() {
    Search::new([10]).unwrap().shortest_path([10], onwards, |_| true);
}

#[test]
#[should_panic(expected = "the move from [0, 0] to [0, 3] leaves the shape [3, 3]")]
fn a_move_that_would_alias_another_key_panics() {
    Search::new([3, 3]).unwrap().shortest_path([0, 0], |_| [((), [0, 3])], |key| key == [1, 0]);
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_shape_has_up_to_2_to_the_32_states() {
    let last = [65_535, 65_535];
    let mut search = Search::new([65_536, 65_536]).unwrap();
    let path = search.shortest_path([0, 0], |_| [((), last)], |key| key == last);
    assert_eq!(path, Some(vec![((), last)]));

    let error = |shape| Search::<2>::new(shape).unwrap_err().to_string();
    assert_eq!(
        error([641, 6_700_417]),
        "the shape has 4294967297 states, but the limit for a search is 2^32"
    );
    assert_eq!(error([usize::MAX, 2]), "the number of states overflows `usize`");
}

#[test]
fn moves_may_be_any_collection_with_or_without_labels() {
    let mut search = Search::<1>::new([3]).unwrap();
    assert_eq!(search.shortest_path([0], |_| [[1]], |[n]| n == 1), Some(vec![((), [1])]));
    assert_eq!(search.distances([Default::default()], |_| Some(((), [2]))).count(), 2);
    assert_eq!(search.levels([], |key| vec![key]).count(), 0);
}

#[test]
fn threads_can_share_a_finished_search() {
    let mut search = Search::new([10]).unwrap();
    search.distances([[0]], onwards).for_each(drop);
    let ask = || (0..100).for_each(|n| assert_eq!(search.distance_to([n % 10]), Some(n % 10)));
    std::thread::scope(|threads| drop([threads.spawn(ask), threads.spawn(ask)]));
}
