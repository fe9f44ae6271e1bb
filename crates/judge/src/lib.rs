#![doc = include_str!("../README.md")]

mod check;
mod contest;
mod diagnose;
mod dslr;
mod examine;
mod grid;
mod options;
mod pace;
mod problem;
mod report;
mod session;
mod shrink;
#[cfg(test)]
mod tests;

pub use check::{Check, check_dslr, check_grid};
pub use contest::{Contest, SuiteFile};
pub use options::{Options, Progress};
pub use report::{Case, Counterexample, FullSize, Mistake, Report, Verdict};
