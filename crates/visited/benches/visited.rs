//! Test-and-set beside other sets: 25,600 random keys into 25,600 states, then a clear.

use std::collections::HashSet;
use std::hint::black_box;

use criterion::Criterion;
use fixedbitset::FixedBitSet;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use statewalk_visited::Visited;

const STATES: usize = 25_600;

fn main() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let keys: Vec<usize> = (0..STATES).map(|_| rng.random_range(0..STATES)).collect();
    let mut criterion = Criterion::default().configure_from_args();
    let mut group = criterion.benchmark_group("test-and-set");

    let mut set = Visited::new([black_box(STATES)]).unwrap();
    group.bench_function("visited", |b| {
        b.iter(|| {
            set.clear();
            keys.iter().filter(|&&key| set.insert([key])).count()
        })
    });
    let mut set = FixedBitSet::with_capacity(black_box(STATES));
    group.bench_function("fixedbitset", |b| {
        b.iter(|| {
            set.clear();
            keys.iter().filter(|&&key| !set.put(key)).count()
        })
    });
    let mut set = vec![false; black_box(STATES)];
    group.bench_function("vec-bool", |b| {
        b.iter(|| {
            set.fill(false);
            keys.iter().filter(|&&key| !std::mem::replace(&mut set[key], true)).count()
        })
    });
    let mut set = HashSet::with_capacity(STATES);
    group.bench_function("hash-set", |b| {
        b.iter(|| {
            set.clear();
            keys.iter().filter(|&&key| set.insert(key)).count()
        })
    });
    group.finish();
    criterion.final_summary();
}
