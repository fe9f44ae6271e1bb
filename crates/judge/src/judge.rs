//! The entry points: each picks the problem, and hands over to code that is written once.

use std::path::Path;

use statewalk_formats::grid;
use statewalk_runner::{Error, Interrupt, Solution};

use crate::examine::examine;
use crate::{Options, Progress, Report, Verdict};

/// The judge of one problem, with the input format and the limits of one contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// Baekjoon 9019.
    Dslr,
    /// The grid problem of this contest.
    Grid(grid::Contest),
}

/// Evaluates `$body` with `$problem` bound to the judge's `Problem`.
macro_rules! with_problem {
    ($judge:expr, $problem:ident => $body:expr) => {
        match $judge {
            Judge::Dslr => {
                let $problem = &crate::dslr::Dslr;
                $body
            }
            Judge::Grid(contest) => {
                let $problem = &crate::grid::Grid(contest);
                $body
            }
        }
    };
}

pub(crate) use with_problem;

impl Judge {
    /// Runs `solution` on the fixed suite and then on seeded cases, and shrinks the first failure.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or judging is interrupted.
    pub fn test(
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

    /// Builds `source`, and [tests](Self::test) it. One that does not compile gets that verdict.
    ///
    /// # Errors
    ///
    /// If it cannot be read or started, its tools are missing, or judging is interrupted.
    pub fn test_source(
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
            built => self.test(&built?, options, progress),
        }
    }
}
