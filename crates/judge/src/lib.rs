#![doc = include_str!("../README.md")]

mod check;
mod conditions;
mod contest;
mod diagnosis;
mod examine;
mod examiner;
mod options;
mod problem;
mod report;
mod run;
mod shrink;
mod source;
pub mod subject;
mod take_home;
mod testing;
#[cfg(test)]
mod tests;

pub use check::{Check, Marking, check_dslr};
pub use conditions::Conditions;
pub use contest::Judge;
pub use examiner::{Examiner, InputError};
pub use options::{DEFAULT_BUDGET, Options, Progress};
pub use report::finding::{Detail, Finding, Observation, Role};
pub use report::mistake::Mistake;
pub use report::{Case, Counterexample, Part, Report, Verdict};
/// Languages, and the types that `Judge::test` takes and gives.
pub use statewalk_runner as runner;
pub use take_home::{Marked, Misprint, Spot, TakeHome};
pub use testing::speed::{FullSize, Speed};
