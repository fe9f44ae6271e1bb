//! The judge against simulated solutions, which run in this process on a simulated clock.

mod mutants;
mod timing;

use std::time::Duration;

use statewalk_dslr::Pair;
use statewalk_formats::grid::Contest::{Aoj, Swea};
use statewalk_grid::Program;
use statewalk_runner::{End, Error, Limits};

use crate::dslr::Dslr;
use crate::examine::examine;
use crate::grid::Grid;
use crate::problem::Problem;
use crate::session::{Observed, Subject};
use crate::{Options, Report, Verdict};

/// A function from an input to an output and the seconds that it takes.
impl<F: Fn(&str) -> (String, f64)> Subject for F {
    fn elapsed(&self, _: std::time::Instant, running: Duration) -> Duration {
        running
    }

    fn observe(&self, input: &str, limits: Limits) -> Result<Observed, Error> {
        let (output, seconds) = self(input);
        let time = Duration::from_secs_f64(seconds);
        let end = match output.as_str() {
            _ if time > limits.time() => End::TimeLimit,
            "crash" => End::Crash(Default::default()),
            _ => End::Success,
        };
        Ok(Observed {
            end,
            stdout: output.into_bytes(),
            stderr: String::new(),
            time: time.min(limits.time()),
        })
    }
}

fn judge<P: Problem>(problem: &P, solution: impl Fn(&str) -> (String, f64)) -> Report {
    examine(problem, &solution, Options::default(), &mut |_| {}).unwrap()
}

/// Every input that the judge makes must pass `validate`.
fn pairs(input: &str) -> Vec<Pair> {
    statewalk_formats::dslr::validate(input.as_bytes()).unwrap();
    statewalk_formats::dslr::read(input.as_bytes()).unwrap().pairs().to_vec()
}

fn programs(grid: &Grid, input: &str) -> Vec<Program> {
    statewalk_formats::grid::validate(input.as_bytes(), grid.0).unwrap();
    statewalk_formats::grid::read(input.as_bytes(), None).unwrap().programs().to_vec()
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
    let report = judge(&Dslr, |input| (pairs(input).iter().map(textbook).collect(), 0.01));
    assert_eq!((report.verdict(), report.reason()), (Verdict::Accepted, None));
    assert!(report.cases() > 12_000 && report.full_size().unwrap().is_measured());

    for grid in [Grid(Swea), Grid(Aoj)] {
        let textbook =
            |program: Program| statewalk_oracle::grid::Grid::new(&program.to_string()).can_halt();
        let report = judge(&grid, |input| {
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
    let report = judge(&Dslr, repeated);
    assert_eq!((report.verdict(), shrunk(&report)), (Verdict::RuntimeError, "2\n1 0\n1 0\n"));

    let stamped =
        |input: &str| (Dslr.output(&pairs(input)).split_inclusive('\n').take(255).collect(), 0.01);
    let report = judge(&Dslr, stamped);
    assert_eq!((pairs(shrunk(&report)).len(), report.mistake()), (256, None));
}

#[test]
fn a_solution_that_fails_by_chance_is_said_to() {
    let runs = std::cell::Cell::new(0);
    let report = judge(&Dslr, |input| {
        runs.set(runs.get() + 1);
        (
            if runs.get() % 3 == 0 {
                "DDDDDDDDDDDDDDD".to_owned()
            } else {
                Dslr.output(&pairs(input))
            },
            0.01,
        )
    });
    assert!(!report.counterexample().unwrap().is_deterministic());
    assert!(report.reason().unwrap().contains("not deterministic"));
}
