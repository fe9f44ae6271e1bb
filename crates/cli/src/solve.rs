//! `solve`. Nothing is printed until the whole input has been read.

use std::num::NonZero;

use statewalk_formats::{dslr, grid};

use crate::args::Solve;
use crate::failure::Failure;
use crate::files::Source;
use crate::terminal;

/// Programs are solved and dropped in batches of this many bytes, which keeps memory in the cache.
const BATCH_BYTES: usize = 1 << 20;

pub(crate) fn dslr(args: &Solve) -> Result<u8, Failure> {
    limit_threads(args.threads)?;
    let source = Source::read(args.file.as_deref())?;
    let input = dslr::read(&source.bytes).map_err(|error| source.refuse(&error))?;
    source.note(input.note());
    drop(source);
    let routes = statewalk_dslr::shortest_each(input.pairs());
    terminal::print(|out| dslr::write_answers(out, &routes)).map(|()| 0)
}

pub(crate) fn grid(args: &Solve, form: Option<grid::Form>) -> Result<u8, Failure> {
    limit_threads(args.threads)?;
    let source = Source::read(args.file.as_deref())?;
    let (mut answers, mut batch, mut bytes) = (Vec::new(), Vec::new(), 0);
    let layout = grid::read_each(&source.bytes, form, |program| {
        if bytes >= BATCH_BYTES {
            answers.extend(statewalk_grid::can_halt_each(&batch));
            batch.clear();
            bytes = 0;
        }
        bytes += size_of_val(&program) + program.symbols().len();
        batch.push(program);
    });
    let layout = layout.map_err(|error| source.refuse(&error))?;
    source.note(layout.note());
    answers.extend(statewalk_grid::can_halt_each(&batch));
    terminal::print(|out| grid::write_answers(out, layout.form(), &answers)).map(|()| 0)
}

/// Without a limit, the pool starts by itself, and only if a batch is large enough to use it.
fn limit_threads(threads: Option<NonZero<usize>>) -> Result<(), Failure> {
    let Some(threads) = threads else { return Ok(()) };
    let threads = std::thread::available_parallelism().map_or(threads, |cores| cores.min(threads));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).use_current_thread();
    pool.build_global().map_err(|error| Failure::new(format!("cannot start threads: {error}")))
}
