//! Which problem a program seems to be for. A student may hand in a whole term's folder.
//!
//! This only decides which programs are judged first, and which failure is reported.

use std::ops::BitOr;

use statewalk_cases::ProblemKind;

use crate::words::words;

const DSLR_NAMES: [&str; 2] = ["dslr", "9019"];
const GRID_NAMES: [&str; 5] = ["grid", "befunge", "1824", "2262", "혁진이의"];

/// What programs are called, whoever wrote them.
const COMMON_NAMES: [&str; 3] = ["main", "solution", "test"];

/// Whether the word `text` may name a program and not its author, as a problem's number does.
pub(crate) fn names_a_program(text: &str) -> bool {
    [&DSLR_NAMES[..], &GRID_NAMES, &COMMON_NAMES].iter().any(|names| names.contains(&text))
}

/// The constants in a source that any solution to one of the problems needs.
#[derive(Clone, Copy, Default)]
pub(crate) struct Constants {
    modulus: bool,
    commands: bool,
    stop_symbol: bool,
    answer: bool,
}

impl Constants {
    pub(crate) fn of(text: &str) -> Self {
        let is_quoted =
            |it: char| text.contains(&format!("'{it}'")) || text.contains(&format!("\"{it}\""));
        Self {
            modulus: text.contains("9999") || text.contains("10000"),
            commands: text.contains("DSLR") || "DSLR".chars().all(is_quoted),
            stop_symbol: is_quoted('@'),
            answer: text.contains("YES"),
        }
    }
}

impl BitOr for Constants {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self {
            modulus: self.modulus || other.modulus,
            commands: self.commands || other.commands,
            stop_symbol: self.stop_symbol || other.stop_symbol,
            answer: self.answer || other.answer,
        }
    }
}

/// The likeliest is the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Relevance {
    ThisProblem,
    Unknown,
    OtherProblem,
}

impl Relevance {
    /// Going by a program's code.
    pub(crate) fn of_code(found: Constants, problem: ProblemKind) -> Self {
        Self::of(found.modulus && found.commands, found.stop_symbol && found.answer, problem)
    }

    /// Going by the last part of `path` that names a problem.
    pub(crate) fn of_name(path: &str, problem: ProblemKind) -> Self {
        let of_part = |part: &str| {
            let has = |names: &[&str]| words(part).iter().any(|word| names.contains(&&*word.text));
            Self::of(has(&DSLR_NAMES), has(&GRID_NAMES), problem)
        };
        path.rsplit('/').map(of_part).find(|&it| it != Self::Unknown).unwrap_or(Self::Unknown)
    }

    fn of(is_dslr: bool, is_grid: bool, problem: ProblemKind) -> Self {
        match if problem == ProblemKind::Dslr { (is_dslr, is_grid) } else { (is_grid, is_dslr) } {
            (true, _) => Self::ThisProblem,
            (_, true) => Self::OtherProblem,
            _ => Self::Unknown,
        }
    }
}
