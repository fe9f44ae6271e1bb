//! Each engine beside the textbook search and `pathfinding`, on the same programs and one thread.

use std::time::Duration;

use criterion::{Criterion, SamplingMode};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Rng};
use statewalk_grid::{Cell, Engine, Program, State, Symbol};
use statewalk_oracle::grid::Grid;

fn draw(side: usize, mut cell: impl FnMut(Cell) -> u8) -> Program {
    Program::from_fn(side, side, |at| Symbol::from_char(cell(at).into()).unwrap()).unwrap()
}

/// Random symbols. If they lack `@`, the whole reachable space is searched.
fn random(rng: &mut Rng, side: usize, symbols: &[u8]) -> Program {
    draw(side, |_| symbols[rng.random_range(0..symbols.len())])
}

/// One path that winds through every row, once for each value in memory.
fn snake(side: usize) -> Program {
    draw(side, |(row, column)| match (row % 2, column) {
        (0, 1) if row == 0 => b'+',
        (0, 0) => b'>',
        (1, _) if column == side - 1 => b'<',
        (1, 0) => b'v',
        _ if column == side - 1 => b'v',
        _ => b'.',
    })
}

fn pathfinding(program: &Program) -> bool {
    let halts = |state: &State| program[state.cell()] == Symbol::HALT;
    pathfinding::prelude::bfs(&State::START, |&state| program.step(state), halts).is_some()
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let mut criterion =
        Criterion::default().sample_size(10).warm_up_time(Duration::from_millis(300));
    criterion = criterion.measurement_time(Duration::from_secs(1)).configure_from_args();
    let mut rng = Rng::seed_from_u64(1);
    let mut many =
        |count, side, symbols| Vec::from_iter((0..count).map(|_| random(&mut rng, side, symbols)));

    for (name, programs) in [
        ("uniform-20", many(5_000, 20, b"<>^v_|?.@0123456789+-")),
        ("mixed-20", many(100, 20, b"??????++--...<>^v_|07")),
        ("dense-20", many(100, 20, b"???+-.")),
        ("snake-20", vec![snake(20); 100]),
        ("dense-256", many(1, 256, b"???+-.")),
        ("snake-256", vec![snake(256)]),
    ] {
        let mut group = criterion.benchmark_group(format!("grid-{name}"));
        group.sampling_mode(SamplingMode::Flat);
        for (name, engine) in
            [("auto", Engine::Auto), ("search", Engine::Search), ("sweep", Engine::Sweep)]
        {
            group.bench_function(name, |b| b.iter(|| engine.can_halt_each(&programs)));
        }
        let grids: Vec<_> =
            programs.iter().map(|program| Grid::new(&program.to_string())).collect();
        group.bench_function("textbook", |b| {
            b.iter(|| Vec::from_iter(grids.iter().map(Grid::can_halt)))
        });
        group.bench_function("pathfinding", |b| {
            b.iter(|| Vec::from_iter(programs.iter().map(pathfinding)))
        });
    }
    criterion.final_summary();
}
