//! `explain`.

use std::path::Path;

use statewalk_dslr::Routes;
use statewalk_explain::{Explainer, Search, json};
use statewalk_grid::Analysis;
use statewalk_words::message;

use crate::args::{ExplainGrid, ExplainRoute};
use crate::failure::{Failure, shown};
use crate::files::is_descriptor;
use crate::programs::Selection;
use crate::target::{Flag, Target};
use crate::{replay, terminal};

pub(crate) fn dslr(args: &ExplainRoute) -> Result<u8, Failure> {
    let explainer = Explainer::new(terminal::locale());
    let flags = [(Flag::SVG, args.svg.as_deref()), (Flag::HTML, args.html.as_deref())];
    let [svg, html] = Target::check_all(flags, &[])?;
    let routes = Routes::new(args.from, args.to);
    if let Some(svg) = svg {
        svg.write(explainer.dslr_svg(&routes))?;
    }
    if let Some(html) = html {
        html.write(explainer.dslr_page(&routes, args.attempt.as_ref()))?;
    }
    if args.json {
        let line = json::route(&routes, args.attempt.as_ref(), args.all, args.search);
        return terminal::print_lines([line]).map(|()| 0);
    }
    let mut parts = vec![explainer.dslr_route(&routes)];
    parts.extend(args.all.then(|| explainer.dslr_all(&routes)));
    parts.extend(args.attempt.as_ref().map(|commands| explainer.dslr_attempt(&routes, commands)));
    parts.extend(args.search.then(|| explainer.search(&Search::dslr(&routes))));
    terminal::print_styled([parts.join("\n")]).map(|()| 0)
}

pub(crate) fn grid(args: &ExplainGrid) -> Result<u8, Failure> {
    let explainer = Explainer::new(terminal::locale());
    let input = args.programs.file.as_deref();
    let flags = [(Flag::SVG, args.svg.as_deref()), (Flag::HTML, args.html.as_deref())];
    let [svg, html] = Target::check_all(flags, input.as_slice())?;
    let selection = Selection::read(&args.programs)?;
    // Every refusal comes before the first file or line of output.
    check_sizes(&selection)?;
    if svg.is_some() {
        selection.only("--svg")?;
    }
    if let Some(html) = html {
        html.write(page(explainer, args, &selection)?)?;
    }
    let mut analyses = analyses(&selection).peekable();
    if let (Some(svg), Some((_, analysis))) = (svg, analyses.peek()) {
        svg.write(explainer.grid_svg(analysis))?;
    }

    if args.json {
        terminal::print_lines(analyses.map(|(case, it)| json::grid(case, &it, args.search)))?;
    } else if selection.cases().count() > 1 {
        print_lines(explainer, args, analyses)?;
    } else if let Some((case, analysis)) = analyses.next() {
        print_in_full(explainer, args, case, &analysis)?;
    }
    Ok(0)
}

fn check_sizes(selection: &Selection<'_>) -> Result<(), Failure> {
    selection.cases().try_for_each(|(case, program)| {
        let (rows, columns, most) = (program.rows(), program.columns(), Analysis::MAX_SIDE);
        let refuse = |_| Failure::new(message!("explain-too-large", case, rows, columns, most));
        Analysis::check_size(program).map_err(refuse)
    })
}

fn analyses(selection: &Selection<'_>) -> impl Iterator<Item = (usize, Analysis)> {
    let analyse = |program| Analysis::new(program).expect("its size was checked");
    selection.cases().map(move |(case, program)| (case, analyse(program)))
}

fn page(
    explainer: Explainer,
    args: &ExplainGrid,
    selection: &Selection<'_>,
) -> Result<String, Failure> {
    let count = selection.cases().count();
    if count == 0 {
        return Err(Failure::new(message!("needs-a-case", what = "--html")));
    }
    // A page is for passing on, so it does not tell which folder the input was in.
    let file = args.programs.file.as_deref().filter(|path| path.is_file() && !is_descriptor(path));
    let name = file.and_then(Path::file_name).map(|name| shown(name.as_ref()));
    explainer.grid_page(&name.unwrap_or_default(), analyses(selection)).map_err(|error| {
        let cause = error.to_message();
        Failure::new(match count {
            1 => cause,
            _ => message!("explain-page-refused", cause, flag = "--case N"),
        })
    })
}

fn print_lines(
    explainer: Explainer,
    args: &ExplainGrid,
    analyses: impl Iterator<Item = (usize, Analysis)>,
) -> Result<(), Failure> {
    terminal::print_styled(analyses.map(|(case, analysis)| {
        let line = message!("explain-line", case, line = explainer.grid_line(&analysis));
        let line = line.text(terminal::locale());
        match args.search {
            true => format!("{line}\n{}\n", explainer.search(&Search::grid(&analysis))),
            false => format!("{line}\n"),
        }
    }))?;
    terminal::note(message!("explain-details", flag = "--case N"));
    Ok(())
}

fn print_in_full(
    explainer: Explainer,
    args: &ExplainGrid,
    case: usize,
    analysis: &Analysis,
) -> Result<(), Failure> {
    let replay = |run: &_| replay::command(&args.programs, case, analysis.program(), run);
    let mut parts = vec![explainer.grid_full(analysis, replay)];
    parts.extend(args.search.then(|| explainer.search(&Search::grid(analysis))));
    let text = message!("explain-case", case, explanation = parts.join("\n"));
    terminal::print_styled([text.text(terminal::locale()).into_owned()])?;
    if explainer.grid_is_cropped(analysis) && args.svg.is_none() {
        terminal::note(message!("explain-cropped", flag = "--svg"));
    }
    Ok(())
}
