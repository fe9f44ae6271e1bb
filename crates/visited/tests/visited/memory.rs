//! What a search allocates. `-- --nocapture` shows the peaks.

use allocation_counter::measure;
use statewalk_visited::{Census, Search};

use crate::puzzle::{Puzzle, Solver};
use crate::{bidirectional, censuses, distances, maps, paths};

/// The answer of `solve`, and the most that it had allocated.
fn run(solve: &Solver) -> (Option<usize>, u64) {
    let mut answer = None;
    let peak = measure(|| answer = solve()).bytes_max;
    (answer, peak)
}

/// Checks that every solver agrees with `pathfinding`, and ours in under `1 / gain` of its memory.
/// Returns the peak of our last solver, and that of the arrays.
fn compare(puzzle: Puzzle, gain: u64) -> (u64, Option<u64>) {
    let (theirs, their_peak) = run(&puzzle.pathfinding);
    let arrays_peak = puzzle.arrays.as_ref().map(run).map(|(answer, peak)| {
        assert_eq!(answer, theirs, "{}", puzzle.name);
        peak
    });
    let mut last_peak = 0;
    for (name, solve) in puzzle.ours {
        let (ours, our_peak) = run(&solve);
        println!(
            "{}, {name}: {our_peak} bytes; pathfinding {their_peak}; arrays {arrays_peak:?}",
            puzzle.name
        );
        assert!(ours.is_some() && ours == theirs, "{}: {ours:?}, {theirs:?}", puzzle.name);
        assert!(our_peak * gain < their_peak, "{}", puzzle.name);
        last_peak = our_peak;
    }
    (last_peak, arrays_peak)
}

#[test]
fn searches_from_both_ends_agree_with_pathfinding_in_less_memory() {
    for puzzle in bidirectional::all() {
        compare(puzzle, 1);
    }
}

fn check_distances(side: usize) {
    let [knight, maze, blizzards, count] = distances::all(side);
    for puzzle in [knight, maze, blizzards] {
        let (ours, arrays) = compare(puzzle, 1);
        assert!(Some(ours) < arrays);
    }
    compare(count, 1);
}

#[test]
fn a_distance_alone_takes_less_memory_than_arrays() {
    check_distances(300);
    compare(distances::pattern_database::<4>(), 1);
}

#[test]
#[ignore = "`pathfinding` takes long over the benchmarks' full sizes"]
fn full_distances_take_less_memory_than_arrays_and_the_table_under_25_mb() {
    check_distances(1_000);
    let (census, _) = compare(distances::pattern_database::<6>(), 1);
    assert!(census < 25_000_000);
}

#[test]
fn each_benchmark_finds_as_short_a_path_as_pathfinding_in_less_memory() {
    paths::all().into_iter().for_each(|puzzle| _ = compare(puzzle, 1));
}

#[test]
fn small_maps_and_censuses_agree_with_pathfinding_in_less_memory() {
    maps::all(200).into_iter().for_each(|puzzle| _ = compare(puzzle, 1));
    censuses::all::<8>().into_iter().for_each(|puzzle| _ = compare(puzzle, 20));
}

#[test]
#[ignore = "`pathfinding` takes long over the benchmarks' full sizes"]
fn full_maps_and_censuses_agree_with_pathfinding_in_less_memory() {
    maps::all(1_000).into_iter().for_each(|puzzle| _ = compare(puzzle, 1));
    let [sliding, pancakes] = censuses::all::<10>();
    compare(sliding, 20);
    compare(pancakes, 40);
}

#[test]
fn a_census_takes_three_bits_a_state_and_a_small_buffer() {
    const STATES: usize = 1 << 16;
    let moves = |n: usize| [('0', 2 * n % STATES), ('1', (2 * n + 1) % STATES)];
    let count = || assert_eq!(Census::new(STATES, [0], moves).unwrap().sum::<usize>(), STATES);
    assert!(measure(count).bytes_max as usize <= 3 * STATES / 8 + 4_096);
}

#[test]
fn a_second_search_allocates_nothing() {
    let moves = |[n]: [usize; 1]| [('+', [(n + 1) % 1_000]), ('*', [n * 2 % 1_000])];
    let mut search = Search::new([1_000]).unwrap();
    let mut allocations = |start| {
        measure(|| assert_eq!(search.distances([[start]], moves).count(), 1_000)).count_total
    };
    assert!(allocations(0) > 0);
    assert_eq!(allocations(7), 0);
}
