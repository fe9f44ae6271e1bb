//! The contests. To add one, add a value to [`Contest::ALL`].

use std::time::Duration;

use statewalk_formats::grid;

/// A problem, in one format of input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ProblemKind {
    /// A count, and then pairs.
    Dslr,
    /// Programs, in this form and within its sides.
    Grid(grid::Edition),
}

/// The conditions under which a contest judges a problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Contest {
    /// Its name for scripts, such as `swea`.
    pub name: &'static str,
    /// Its name for people, such as `SWEA 1824`.
    pub title: &'static str,
    /// The problem and its format.
    pub problem: ProblemKind,
    /// CPU time, before a language's allowance.
    pub time: Duration,
    /// Whether a slow language gets seconds on top of its factor.
    pub extra_seconds: bool,
    /// Bytes of memory, before a language's allowance.
    pub memory: u64,
    /// Bytes of stack.
    pub stack: u64,
    /// The names that are defined for a solution.
    pub defines: &'static [&'static str],
    /// Whether lines of its real data end in spaces.
    pub trailing_spaces: bool,
    /// A test as large as its own: so many cases of each of these families.
    pub full_size: &'static [(usize, &'static str)],
}

impl Contest {
    /// Baekjoon 9019. It states no bound on the number of pairs.
    pub const BAEKJOON: Self = Self {
        name: "baekjoon",
        title: "Baekjoon 9019",
        problem: ProblemKind::Dslr,
        time: Duration::from_secs(6),
        extra_seconds: true,
        memory: 256 << 20,
        stack: 512 << 20,
        defines: &["ONLINE_JUDGE", "BOJ"],
        trailing_spaces: false,
        full_size: &[(10_000, "uniform")],
    };

    /// SW Expert Academy 1824. Its 69 cases reach 62,421 states, nearly all in three of them.
    pub const SWEA: Self = Self {
        name: "swea",
        title: "SWEA 1824",
        problem: ProblemKind::Grid(grid::Edition::Swea),
        time: Duration::from_secs(6),
        extra_seconds: false,
        memory: 256 << 20,
        stack: 1 << 20,
        defines: &["ONLINE_JUDGE"],
        trailing_spaces: true,
        full_size: &[(33, "small"), (32, "uniform"), (2, "long"), (2, "wide")],
    };

    /// Aizu Online Judge 2262.
    pub const AOJ: Self = Self {
        name: "aoj",
        title: "AOJ 2262",
        problem: ProblemKind::Grid(grid::Edition::Aoj),
        defines: &["ONLINE_JUDGE"],
        full_size: &[(1, "wide")],
        ..Self::BAEKJOON
    };

    /// Every contest. The first of each format is its default.
    pub const ALL: &[Self] = &[Self::BAEKJOON, Self::SWEA, Self::AOJ];
}
