#![doc = include_str!("../README.md")]

mod contest;
pub mod dslr;
mod export;
mod family;
mod format;
mod generate;
pub mod grid;
mod kattis;
mod test;

pub use contest::{Contest, ProblemKind};
pub use export::SuiteFile;
pub use family::Family;
pub use format::{DslrFormat, Format};
pub use generate::{GenerateError, Generated};
pub use kattis::PackageFile;
pub use test::Test;
