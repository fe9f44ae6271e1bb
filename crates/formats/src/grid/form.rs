//! The ways in which programs are written down, and the contests that two of them come from.

use std::{fmt, ops::RangeInclusive};

/// The layout of a file of programs. It displays as `swea`, `aoj` or `bare`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Form {
    /// A count, then each case as its size and its rows. Answered `#1 YES`.
    Swea,
    /// One case, as its size and its rows. Answered `YES`.
    Aoj,
    /// One case, as its rows alone. Answered `YES`.
    Bare,
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Swea => "swea",
            Self::Aoj => "aoj",
            Self::Bare => "bare",
        })
    }
}

/// The problem as one contest sets it: a form, with limits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Edition {
    /// SW Expert Academy 1824.
    #[default]
    Swea,
    /// Aizu Online Judge 2262.
    Aoj,
}

impl Edition {
    /// The numbers of rows, and of columns, that it allows.
    pub fn sides(self) -> RangeInclusive<usize> {
        match self {
            Self::Swea => 2..=20,
            Self::Aoj => 1..=20,
        }
    }

    /// The form of its files.
    pub fn form(self) -> Form {
        match self {
            Self::Swea => Form::Swea,
            Self::Aoj => Form::Aoj,
        }
    }
}
