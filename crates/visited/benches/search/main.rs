//! This crate's searches beside `pathfinding` and beside arrays written by hand.
//!
//! `cargo bench -p statewalk-visited --bench search -- [PART OF A NAME]…`
//!
//! The solvers of a puzzle take turns, and each one's least CPU time counts, so a busy spell of the
//! machine does not fall on one of them. Making each search, and freeing it, are timed too.

mod arrays;
mod bidirectional;
mod censuses;
mod distances;
mod maps;
mod paths;
mod puzzle;

use std::time::{Duration, Instant};

use cpu_time::ThreadTime;
use puzzle::{Puzzle, Solver};

const LEAST_ROUNDS: usize = 3;
const LEAST_TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(3);

/// In each round, a solver runs again until this has passed, so that a quick one gets warm caches.
const LEAST_TIME_FOR_A_TURN: Duration = Duration::from_millis(100);

fn main() {
    let filters = Vec::from_iter(std::env::args().skip(1).filter(|word| !word.starts_with('-')));
    let mut puzzles = Vec::from(paths::all());
    puzzles.extend(bidirectional::all());
    puzzles.extend(distances::all(1_000));
    puzzles.push(distances::pattern_database::<6>());
    puzzles.extend(maps::all(1_000));
    puzzles.extend(censuses::all::<10>());
    puzzles.retain(|puzzle| {
        filters.is_empty() || filters.iter().any(|part| puzzle.name.contains(part))
    });

    println!(
        "{:22}{:8}{:>12}{:>24}{:>21}",
        "", "", "time", "gain over pathfinding", "time over arrays'"
    );
    puzzles.iter().for_each(report);
}

fn report(puzzle: &Puzzle) {
    let ours = puzzle.ours.iter().map(|(_, solver)| solver);
    let times =
        best_times(&Vec::from_iter(ours.chain([&puzzle.pathfinding]).chain(&puzzle.arrays)));
    let (pathfinding, arrays) = (times[puzzle.ours.len()], times.get(puzzle.ours.len() + 1));
    for ((solver, _), time) in puzzle.ours.iter().zip(&times) {
        let gain = pathfinding.div_duration_f64(*time);
        let share =
            arrays.map_or(String::new(), |arrays| format!("{:.2}", time.div_duration_f64(*arrays)));
        println!("{:22}{solver:8}{time:>12.2?}{gain:>24.1}{share:>21}", puzzle.name);
    }
}

fn best_times(solvers: &[&Solver]) -> Vec<Duration> {
    let (mut best, mut agreed) = (vec![Duration::MAX; solvers.len()], None);
    let (began, mut rounds) = (Instant::now(), 0);
    while rounds < LEAST_ROUNDS || began.elapsed() < LEAST_TIME_FOR_A_PUZZLE {
        for (solve, best) in solvers.iter().zip(&mut best) {
            let turn = Instant::now();
            while turn.elapsed() < LEAST_TIME_FOR_A_TURN {
                let run = ThreadTime::now();
                let answer = solve().expect("every puzzle has an answer");
                *best = run.elapsed().min(*best);
                assert_eq!(answer, *agreed.get_or_insert(answer), "the solvers disagree");
            }
        }
        rounds += 1;
    }
    best
}
