#![doc = include_str!("../README.md")]

mod check;
mod conditions;
mod diagnose;
mod dslr;
mod examine;
mod examiner;
mod experiment;
mod experiments;
mod failure;
mod finding;
mod grid;
mod head_start;
mod hosted;
mod judge;
mod kind;
mod lab;
mod language;
mod long_lines;
mod mistake;
mod options;
mod own_files;
mod pace;
mod parallel;
mod plan;
mod problem;
#[cfg(all(feature = "runner", any(unix, windows)))]
mod process;
mod report;
mod session;
mod set_aside;
mod shrink;
mod speed;
mod student;
pub mod subject;
mod take_home;
#[cfg(test)]
mod tests;

pub use check::{Check, Marking, check_dslr, check_grid};
pub use conditions::Conditions;
pub use examiner::{Examiner, InputError};
pub use finding::{Finding, Observation, Role};
pub use judge::Judge;
pub use mistake::Mistake;
pub use options::{Options, Progress};
pub use report::{Case, Counterexample, Part, Report, Verdict};
pub use speed::{FullSize, Speed};
/// Languages, and the types that `Judge::test` takes and gives.
pub use statewalk_runner as runner;
pub use student::Student;
pub use take_home::{Marked, TakeHome};
