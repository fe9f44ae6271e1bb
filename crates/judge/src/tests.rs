//! The judge against simulated solutions, which run in this process on a simulated clock.

mod bug;
mod builds;
mod dslr_findings;
mod dslr_solver;
mod grid_findings;
mod grid_solver;
mod mutants;
mod stamps;
mod student;
mod timing;
mod workarounds;

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use statewalk_dslr::Pair;
use statewalk_formats::grid::Edition::{Aoj, Swea};
use statewalk_grid::Program;

use crate::diagnosis::known_mistakes::Modelled;
use crate::problem::Problem;
use crate::problem::dslr::Dslr;
use crate::problem::grid::Grid;
use crate::subject::{End, Error, Request, Response, Subject};
use crate::testing::Suite;
use crate::{Examiner, Judge, Options, Report, Role, Verdict};
pub(crate) use bug::Bug;
use bug::Bug::*;
pub(crate) use student::{aoj, dslr, grid};

/// A function from an input to an output and the seconds that it takes, and whether it reads a count.
pub(crate) struct Simulated<F>(pub(crate) F, pub(crate) bool);

impl<F: Fn(&str) -> (String, f64) + Sync> Subject for Simulated<F> {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        // Only the experiment on other formats differs in this, and these solutions cannot read that.
        let has_count = !request.input.lines().next().unwrap().contains(' ');
        let (output, seconds) = match has_count == self.1 {
            true => self.0(request.input),
            false => ("crash".to_owned(), 0.01),
        };
        let time = Duration::from_secs_f64(seconds);
        let ending = match output.as_str() {
            _ if time > request.time => End::TimeLimit,
            "crash" => End::Code(1),
            _ => End::Success,
        };
        let (stdout, time) = (output.into_bytes(), time.min(request.time));
        Ok(Response { ending, stdout, time, ..Response::default() })
    }
}

pub(crate) fn one_job() -> Options {
    Options::default().with_jobs(NonZero::<usize>::MIN)
}

fn judge_with(
    judge: Judge,
    options: Options,
    solution: impl Fn(&str) -> (String, f64) + Sync,
) -> Report {
    Examiner::new(judge, options)
        .test(&Simulated(solution, judge != Judge::Grid(Aoj)), |_| {})
        .unwrap()
}

fn judge(judge: Judge, solution: impl Fn(&str) -> (String, f64) + Sync) -> Report {
    judge_with(judge, one_job(), solution)
}

/// The kind and the subject of each cause and warning, as in `move:S`.
pub(crate) fn findings(report: &Report) -> Vec<String> {
    let name = |it: &crate::Finding| {
        it.subject().map_or(it.kind().into(), |s| format!("{}:{s}", it.kind()))
    };
    report.findings().iter().filter(|it| it.role() != Role::Evidence).map(name).collect()
}

/// Every input that the judge makes must pass `validate`, but for the spaces and the 0 that experiments add.
pub(crate) fn pairs(input: &str) -> Vec<Pair> {
    statewalk_formats::dslr::validate(tidied(input).as_bytes()).unwrap();
    statewalk_formats::dslr::read(tidied(input).as_bytes()).unwrap().pairs().to_vec()
}

fn tidied(input: &str) -> String {
    let input = input.strip_suffix("\n0\n").unwrap_or(input);
    input.trim_end().lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

fn programs(grid: &Grid, input: &str) -> Vec<Program> {
    statewalk_formats::grid::validate(tidied(input).as_bytes(), grid.0).unwrap();
    statewalk_formats::grid::read(tidied(input).as_bytes(), None).unwrap().programs().to_vec()
}

fn grid_output(grid: &Grid, answers: impl Iterator<Item = bool>) -> String {
    let mut output = Vec::new();
    statewalk_formats::grid::write_answers(&mut output, grid.0.form(), &Vec::from_iter(answers))
        .unwrap();
    String::from_utf8(output).unwrap()
}

fn shrunk(report: &Report) -> &str {
    report.counterexample().unwrap().input()
}

#[test]
fn the_oracle_is_accepted() {
    let textbook =
        |&(from, to): &Pair| statewalk_oracle::dslr::shortest(from.into(), to.into()) + " \r\n";
    let report = judge(Judge::Dslr, |input| (pairs(input).iter().map(textbook).collect(), 0.01));
    assert_eq!((report.verdict(), report.reason_message()), (Verdict::Accepted, None));
    assert!(report.cases() > 11_000 && report.full_size().unwrap().is_measured());

    for grid in [Grid(Swea), Grid(Aoj)] {
        let textbook =
            |program: Program| statewalk_oracle::grid::Grid::new(&program.to_string()).can_halt();
        let report = judge(Judge::Grid(grid.0), |input| {
            (grid_output(&grid, programs(&grid, input).into_iter().map(textbook)), 0.01)
        });
        assert_eq!(report.verdict(), Verdict::Accepted);
    }
}

#[test]
fn state_left_over_keeps_the_cases_that_it_needs() {
    let repeated = |input: &str| {
        let pairs = pairs(input);
        let crashes = pairs.windows(2).any(|two| two[0] == two[1]);
        (if crashes { "crash".to_owned() } else { Dslr.output(&pairs) }, 0.01)
    };
    let report = judge(Judge::Dslr, repeated);
    assert_eq!((report.verdict(), shrunk(&report)), (Verdict::RuntimeError, "2\n1 0\n1 0\n"));

    let stamped =
        |input: &str| (Dslr.output(&pairs(input)).split_inclusive('\n').take(255).collect(), 0.01);
    let report = judge(Judge::Dslr, stamped);
    assert_eq!((pairs(shrunk(&report)).len(), report.mistake()), (256, None));
}

#[test]
fn a_bug_that_earlier_cases_hide_is_found_by_a_case_that_runs_alone() {
    let grid = Grid(Swea);
    let report = judge(Judge::Grid(Swea), |input| {
        let programs = programs(&grid, input);
        // As the first case of a file, it misses an `@` that ends a row after a `^`.
        let is_missed = |program: &Program| program.to_string().contains("^@\n");
        let answers =
            programs.iter().zip(0..).map(|(it, at)| it.can_halt() && (at > 0 || !is_missed(it)));
        (grid_output(&grid, answers), 0.01)
    });
    assert!(report.verdict() == Verdict::WrongAnswer && shrunk(&report).starts_with("1\n"));
}

#[test]
fn a_huge_line_is_cut_and_only_trailing_space_in_it_is_free() {
    let padded = |end: &'static str| {
        move |input: &str| {
            let padding = format!("{}{end}\n", " ".repeat(100_000));
            (Dslr.output(&pairs(input)).replacen('\n', &padding, 1), 0.01)
        }
    };
    assert_eq!(judge(Judge::Dslr, padded("")).verdict(), Verdict::Accepted);
    let report = judge(Judge::Dslr, padded("x"));
    assert!(
        report
            .reason_message()
            .unwrap()
            .english()
            .starts_with("line 1 of its output is over 64 KiB")
    );
    assert!(report.counterexample().unwrap().got().len() < 70_000);
}

#[test]
fn a_solution_that_fails_by_chance_is_said_to() {
    let runs = AtomicUsize::new(0);
    let report = judge(Judge::Dslr, |input| {
        (
            if runs.fetch_add(1, Relaxed) % 3 == 2 {
                "DDDDDDDDDDDDDDD".to_owned()
            } else {
                Dslr.output(&pairs(input))
            },
            0.01,
        )
    });
    assert!(!report.counterexample().unwrap().is_deterministic());
    assert!(report.reason_message().unwrap().english().contains("not deterministic"));
}
