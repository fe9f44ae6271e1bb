//! A judge's report, as text.

use std::time::Duration;

use anstyle::{AnsiColor, Style};
use statewalk_dslr::Routes;
use statewalk_explain::{dslr, grid};
use statewalk_formats::{counted, printable};
use statewalk_grid::Analysis;
use statewalk_judge::{Case, FullSize, Report, Verdict};

const BOLD: Style = Style::new().bold();
/// The most lines of a block, and characters of a line, that are shown.
const SHOWN: (usize, usize) = (45, 200);
const STDERR_LINES: usize = 12;

pub(crate) fn text(report: &Report, time_limit: Duration) -> String {
    let colour =
        if report.verdict() == Verdict::Accepted { AnsiColor::Green } else { AnsiColor::Red };
    let (style, cases) = (colour.on_default().bold(), counted(report.cases(), "case"));
    let reason = report.reason().map_or(format!("{cases} answered correctly"), printable);
    let mut parts = vec![format!("{style}{}{style:#}: {reason}\n", report.verdict())];
    parts[0].extend(report.full_size().map(|full| speed(full, time_limit)));

    let example = report.counterexample();
    if let Some(example) = example {
        parts.push(block("Input", example.input().lines()));
        parts.push(block("A right answer", example.expected().lines()));
        parts.push(block("Your answer", example.got().lines()));
    }
    let stderr = report.stderr().lines();
    match report.verdict() {
        Verdict::CompileError => parts.push(block("The compiler says", stderr)),
        Verdict::RuntimeError | Verdict::MemoryLimit if stderr.clone().next().is_some() => {
            parts.push(block("Its stderr", ends(stderr.collect()).into_iter()));
        }
        Verdict::Incomplete => {
            parts.push(format!("The first {cases} passed. Allow more time with `--budget`.\n"))
        }
        _ => {}
    }
    parts.extend(example.and_then(|example| explanation(example.case()?)));
    parts.extend(
        report
            .mistake()
            .map(|it| format!("{BOLD}Known mistake: {}{BOLD:#}\n{}\n", it.name(), it.cure())),
    );
    parts.join("\n")
}

fn speed(full: FullSize, time_limit: Duration) -> String {
    let (cases, seconds) = (counted(full.cases(), "case"), full.time().as_secs_f64());
    let time = match full.is_measured() {
        true => format!("took {seconds:.2} s (measured)"),
        false => format!("would take about {seconds:.0} s (estimated)"),
    };
    let remark = if full.time() > time_limit { ", which is over the time limit" } else { "" };
    format!("A full-size test of {cases} {time}{remark}.\n")
}

fn explanation(case: &Case) -> Option<String> {
    Some(match case {
        Case::Dslr((from, to), answer) => {
            let routes = Routes::new(*from, *to);
            let attempt =
                answer.as_ref().map(|answer| format!("\n{}", dslr::attempt(&routes, answer)));
            dslr::route(&routes) + &attempt.unwrap_or_default()
        }
        Case::Grid(program) => grid::summary(&Analysis::new(program).ok()?),
        _ => return None,
    })
}

/// The tail of a crash's message. The first line stays too, because Java names the exception there.
fn ends(mut lines: Vec<&str>) -> Vec<&str> {
    if lines.len() > STDERR_LINES + 2 {
        lines.splice(1..lines.len() - STDERR_LINES, ["..."]);
    }
    lines
}

/// Someone's text under a title: indented, bounded, and unable to act on the terminal.
fn block<'a>(title: &str, mut lines: impl Iterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for line in lines.by_ref().take(SHOWN.0) {
        let (line, more) =
            line.char_indices().nth(SHOWN.1).map_or((line, ""), |(end, _)| (&line[..end], "…"));
        text += &format!("    {}{more}\n", printable(&line.replace('\t', "    ")));
    }
    match lines.count() {
        0 if text.is_empty() => text += "    (nothing)\n",
        0 => {}
        more => {
            text += &format!("    ... and {}; `--json` has them all\n", counted(more, "more line"))
        }
    }
    format!("{BOLD}{title}:{BOLD:#}\n{text}")
}
