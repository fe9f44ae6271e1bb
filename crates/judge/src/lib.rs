#![doc = include_str!("../README.md")]

mod authoring;
mod check;
mod diagnose;
mod dslr;
mod examine;
mod grid;
mod judge;
mod options;
mod pace;
mod problem;
mod report;
mod session;
mod shrink;
#[cfg(test)]
mod tests;

pub use authoring::{GenerateError, Generated, SuiteFile};
pub use check::{Check, check_dslr, check_grid};
pub use judge::Judge;
pub use options::{Options, Progress};
pub use report::{Case, Counterexample, FullSize, Mistake, Report, Verdict};
