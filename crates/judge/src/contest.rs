//! Which problem to judge, at which contest.

use statewalk_cases::{Contest, ProblemKind};
use statewalk_formats::grid;

/// The judge of one problem, with the input format and the limits of one contest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Judge {
    /// Baekjoon 9019.
    Dslr,
    /// The grid problem of this contest.
    Grid(grid::Edition),
    /// Any of [`Contest::ALL`].
    Of(&'static Contest),
}

impl Judge {
    /// Its contest.
    pub fn contest(self) -> &'static Contest {
        let problem = match self {
            Self::Dslr => ProblemKind::Dslr,
            Self::Grid(format) => ProblemKind::Grid(format),
            Self::Of(contest) => return contest,
        };
        let first = Contest::ALL.iter().find(|contest| contest.problem == problem);
        first.expect("each format comes from a contest")
    }
}
