//! The search from both ends, against `pathfinding`'s from one.

use pathfinding::prelude::bfs;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::path_between;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    /// With the smallest shape the states are in bits from the start, with the largest they stay in
    /// the table, and with the one between they move from the table to bits.
    #[test]
    fn it_finds_a_shortest_path_along_one_way_moves(
        edges in (1..600usize).prop_flat_map(|keys| {
            prop::collection::vec(prop::collection::vec(0..keys, 0..5), keys)
        }),
        ends: [prop::sample::Index; 2],
        shape in prop::sample::select(vec![600, 10_000, usize::MAX]),
    ) {
        let [start, goal] = ends.map(|end| end.index(edges.len()));
        let moves = |from: usize| edges[from].iter().copied().enumerate();
        let sources = |to| Vec::from_iter((0..edges.len()).filter(|&from| edges[from].contains(&to)));
        let path = path_between(shape, start, goal, moves, sources).unwrap();

        let plain = bfs(&start, |&from| edges[from].clone(), |&key| key == goal);
        prop_assert_eq!(path.as_ref().map(Vec::len), plain.map(|keys| keys.len() - 1));
        if let Some(path) = path {
            let follow = |at: usize, &(edge, to): &(usize, usize)| (edges[at][edge] == to).then_some(to);
            prop_assert_eq!(path.iter().try_fold(start, follow), Some(goal));
        }
    }
}

#[test]
#[should_panic(expected = "`moves_back` leads from 9 to 1, but `moves` does not lead back")]
fn a_move_back_that_undoes_no_move_panics() {
    let moves = |n: u8| if n == 0 { vec![1, 2] } else { vec![] };
    let _ = path_between(10, 0, 9, moves, |n| [if n == 9 { 1 } else { 0 }]);
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "`moves` leads from 0 to 1, but `moves_back` does not lead back")]
fn one_way_moves_given_twice_panic_in_a_debug_build() {
    let onwards = |n: u8| (n + 1..10).take(2);
    let _ = path_between(10, 0, 9, onwards, onwards);
}
