//! The entry points: each picks the problem, and hands over to code that is written once.

use std::io::{self, Write};
use std::path::Path;

use statewalk_formats::{counted, grid};
use statewalk_runner::{Error, Interrupt, Solution};

use crate::dslr::Dslr;
use crate::examine::examine;
use crate::grid::Grid;
use crate::problem::Problem;
use crate::{Options, Progress, Report, Verdict};

/// A problem, with the input format and the limits of one contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Contest {
    /// Baekjoon 9019.
    Dslr,
    /// The grid problem of this contest.
    Grid(grid::Contest),
}

/// Evaluates `$body` with `$problem` bound to the contest's [`Problem`].
macro_rules! with_problem {
    ($contest:expr, $problem:ident => $body:expr) => {
        match $contest {
            Contest::Dslr => {
                let $problem = &Dslr;
                $body
            }
            Contest::Grid(contest) => {
                let $problem = &Grid(contest);
                $body
            }
        }
    };
}

impl Contest {
    /// Runs `solution` on the fixed suite and then on seeded cases, and shrinks the first failure.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or judging is interrupted.
    pub fn judge(
        self,
        solution: &Solution,
        options: Options,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        let mut report =
            with_problem!(self, problem => examine(problem, solution, options, &mut progress))?;
        if let (Verdict::MemoryLimit, Some(reason)) = (report.verdict, &mut report.reason) {
            reason.extend(solution.memory_hint(options.limits).map(|hint| format!("; {hint}")));
        }
        Ok(report)
    }

    /// Builds `source`, and [judges](Self::judge) it. One that does not compile gets that verdict.
    ///
    /// # Errors
    ///
    /// If it cannot be read or started, its tools are missing, or judging is interrupted.
    pub fn judge_source(
        self,
        source: impl AsRef<Path>,
        interrupt: &Interrupt,
        options: Options,
        progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        match Solution::build(source, interrupt) {
            Err(Error::Compile(stderr)) => {
                let reason = Some("the source does not compile".to_owned());
                Ok(Report { stderr, ..Report::new(Verdict::CompileError, 0, reason) })
            }
            built => self.judge(&built?, options, progress),
        }
    }

    /// The name and the idea of each family that [`generate`](Self::generate) knows.
    pub fn families(self) -> Vec<(&'static str, &'static str)> {
        with_problem!(self, problem => problem.families().iter().map(|f| (f.name(), f.about())).collect())
    }

    /// Writes a valid input. By default the family is the first, and there are 10 cases if the
    /// format holds that many. `out` should be buffered.
    ///
    /// # Errors
    ///
    /// If writing fails. An unknown family, or a count that no valid file has, is
    /// [`InvalidInput`](io::ErrorKind::InvalidInput), and nothing is written.
    pub fn generate(
        self,
        out: impl Write,
        family: Option<&str>,
        cases: Option<usize>,
        seed: u64,
    ) -> io::Result<()> {
        with_problem!(self, problem => generate(problem, out, family, cases, seed))
    }

    /// The fixed suite, as files.
    pub fn suite(self) -> Vec<SuiteFile> {
        with_problem!(self, problem => suite(problem))
    }
}

fn generate<P: Problem>(
    problem: &P,
    out: impl Write,
    name: Option<&str>,
    count: Option<usize>,
    seed: u64,
) -> io::Result<()> {
    let invalid = |message: String| io::Error::new(io::ErrorKind::InvalidInput, message);
    let (families, most) = (problem.families(), problem.sizes().file);
    let Some(family) = families.iter().find(|family| name.is_none_or(|name| name == family.name()))
    else {
        let names: Vec<_> = families.iter().map(|family| family.name()).collect();
        let name = statewalk_formats::quoted(name.unwrap_or_default());
        return Err(invalid(format!("there is no family {name}; there are {}", names.join(", "))));
    };
    let count = count.unwrap_or(most.min(10));
    if !(1..=most).contains(&count) {
        return Err(invalid(format!(
            "a file in this format has at least 1 case and at most {}, not {count}",
            counted(most, "case")
        )));
    }
    let mut cases = family.cases(seed);
    problem.write_input(out, (0..count).map(|_| cases.next().expect("a family has no end")))
}

fn suite<P: Problem>(problem: &P) -> Vec<SuiteFile> {
    let mut files = Vec::new();
    for (test, number) in problem.suite().iter().zip(1..) {
        let parts = test.cases().chunks(problem.sizes().file);
        let split = parts.len() > 1;
        files.extend(parts.zip(1..).map(|(cases, part)| SuiteFile {
            name: format!(
                "{number:02}-{}{}",
                test.name(),
                if split { format!("-{part:03}") } else { String::new() }
            ),
            input: problem.input(cases),
            output: problem.output(cases),
        }));
    }
    files
}

/// One input of the fixed suite, with a right output.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SuiteFile {
    name: String,
    input: String,
    output: String,
}

impl SuiteFile {
    /// A file name with no extension. The names sort in the suite's order.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// A right output.
    pub fn output(&self) -> &str {
        &self.output
    }
}
