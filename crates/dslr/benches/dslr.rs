//! Each engine beside the textbook search and `pathfinding`, on the same pairs and one thread.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use statewalk_dslr::{Command, Engine, Pair, Register};

fn pathfinding(&(from, to): &Pair) -> Option<Vec<Register>> {
    let successors = |&register: &Register| Command::ALL.map(|command| command.apply(register));
    pathfinding::prelude::bfs(&from, successors, |&register| register == to)
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let mut criterion =
        Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    criterion = criterion.measurement_time(Duration::from_secs(1)).configure_from_args();
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut register = || Register::new(rng.random_range(0..10_000)).unwrap();

    for count in [1, 100, 10_000, 1_000_000] {
        let pairs: Vec<Pair> = (0..count).map(|_| (register(), register())).collect();
        let mut group = criterion.benchmark_group(format!("dslr-{count}"));
        group.sampling_mode(SamplingMode::Flat);
        for (name, engine) in
            [("auto", Engine::Auto), ("search", Engine::Search), ("sweep", Engine::Sweep)]
        {
            group.bench_function(name, |b| b.iter(|| engine.shortest_each(&pairs)));
        }
        // The peers would take minutes for each sample of a million.
        if count <= 10_000 {
            let textbook = |&(a, b): &Pair| statewalk_oracle::dslr::shortest(a.into(), b.into());
            group.bench_function("textbook", |b| {
                b.iter(|| Vec::from_iter(pairs.iter().map(textbook)))
            });
            group.bench_function("pathfinding", |b| {
                b.iter(|| Vec::from_iter(pairs.iter().map(pathfinding)))
            });
        }
    }
    criterion.final_summary();
}
