//! `explain`.

use statewalk_dslr::Routes;
use statewalk_explain::{dslr, grid};
use statewalk_grid::Analysis;

use crate::args::{ExplainGrid, ExplainRoute};
use crate::failure::Failure;
use crate::programs::Selection;
use crate::{files, json, terminal};

pub(crate) fn dslr(args: &ExplainRoute) -> Result<u8, Failure> {
    let routes = Routes::new(args.from, args.to);
    if let Some(path) = &args.svg {
        files::write(path, &dslr::svg(&routes))?;
    }
    if args.json {
        return terminal::print(|out| json::write(out, &json::Route::new(&routes, args)))
            .map(|()| 0);
    }
    let mut parts = vec![dslr::route(&routes)];
    parts.extend(args.all.then(|| dslr::all(&routes)));
    parts.extend(args.attempt.as_ref().map(|commands| dslr::attempt(&routes, commands)));
    terminal::print_styled([parts.join("\n")]).map(|()| 0)
}

pub(crate) fn grid(args: &ExplainGrid) -> Result<u8, Failure> {
    let selection = Selection::read(&args.programs)?;
    // Every refusal comes before the first line of output.
    if let Some((case, program)) =
        selection.cases().find(|(_, p)| p.rows().max(p.columns()) > Analysis::MAX_SIDE)
    {
        let (rows, columns, limit) = (program.rows(), program.columns(), Analysis::MAX_SIDE);
        let size = format!(
            "case {case} is {rows} x {columns}, but the limit for `explain` is {limit} a side"
        );
        return Err(Failure::new(format!("{size}; `solve` and `run` take larger grids")));
    }
    let mut analyses = selection
        .cases()
        .filter_map(|(case, program)| Some((case, Analysis::new(program).ok()?)))
        .peekable();
    if let Some(path) = &args.svg {
        selection.only("`--svg`")?;
        analyses.peek().map_or(Ok(()), |(_, analysis)| files::write(path, &grid::svg(analysis)))?;
    }
    if args.json {
        terminal::print(|out| {
            analyses.try_for_each(|(case, analysis)| {
                json::write(out, &json::Grid::new(case, &analysis))
            })
        })?;
    } else {
        terminal::print_styled(analyses.enumerate().map(|(index, (case, analysis))| {
            let text = grid::full(&analysis, |run| selection.replay(case, analysis.program(), run));
            format!("{}Case {case}. {text}", if index == 0 { "" } else { "\n" })
        }))?;
    }
    Ok(0)
}
