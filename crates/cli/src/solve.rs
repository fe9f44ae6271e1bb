//! `solve`. Nothing is printed until the whole input has been read.

use std::fs::File;
use std::num::NonZero;
use std::path::Path;

use statewalk_formats::{dslr, grid};
use statewalk_words::message;

use crate::args::Solve;
use crate::failure::Failure;
use crate::files::{self, Source};
use crate::terminal;

pub(crate) fn dslr(args: &Solve) -> Result<u8, Failure> {
    limit_threads(args.threads)?;
    let source = Source::read(args.file.as_deref())?;
    let input = dslr::read(&source.bytes).map_err(|error| source.refuse(&error))?;
    source.note(input.note_message());
    drop(source);
    let routes = statewalk_dslr::shortest_each(input.pairs());
    terminal::print(|out| dslr::write_answers(out, &routes)).map(|()| 0)
}

pub(crate) fn grid(args: &Solve, form: Option<grid::Form>) -> Result<u8, Failure> {
    limit_threads(args.threads)?;
    let (answers, form) = grid_answers(args.file.as_deref(), form)?;
    terminal::print(|out| grid::write_answers(out, form, &answers)).map(|()| 0)
}

/// Whether each program of `file` can halt, and the file's form. No program is kept.
pub(crate) fn grid_answers(
    file: Option<&Path>,
    form: Option<grid::Form>,
) -> Result<(Vec<bool>, grid::Form), Failure> {
    if form.is_none_or(|form| form == grid::Form::Swea)
        && let Some(answers) = files::try_short_cut(file, clean_grid_answers)?
    {
        return Ok((answers, grid::Form::Swea));
    }
    let source = Source::read(file)?;
    let refuse = |error| source.refuse(&error);
    let text = statewalk_formats::decode(&source.bytes).map_err(refuse)?;
    let mut programs = grid::Programs::new(&text, form).map_err(refuse)?;
    let mut ending = Ok(());
    let valid = programs.by_ref().map_while(|next| next.map_err(|error| ending = Err(error)).ok());
    let answers = statewalk_grid::can_halt_each(valid);
    ending.map_err(refuse)?;
    source.note(programs.note().as_ref());
    Ok((answers, programs.form()))
}

fn clean_grid_answers(file: &File) -> Option<Vec<bool>> {
    let mut programs = grid::CleanPrograms::new(file)?;
    let answers = statewalk_grid::can_halt_each(&mut programs);
    programs.was_whole_file().then_some(answers)
}

/// Without a limit, the pool starts by itself, and only if a batch is large enough to use it.
fn limit_threads(threads: Option<NonZero<usize>>) -> Result<(), Failure> {
    let Some(threads) = threads else { return Ok(()) };
    let threads = std::thread::available_parallelism().map_or(threads, |cores| cores.min(threads));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.get()).use_current_thread();
    pool.build_global()
        .map_err(|error| Failure::new(message!("cannot-start-threads", cause = error.to_string())))
}
