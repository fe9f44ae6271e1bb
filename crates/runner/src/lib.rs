#![doc = include_str!("../README.md")]
#![cfg_attr(not(any(unix, windows)), allow(dead_code, reason = "nothing is built or run there"))]

mod crash;
mod error;
mod language;
mod limits;
mod own_files;
mod portability;
mod source;

pub use crash::Crash;
pub use error::Error;
pub use language::Language;
pub use limits::Limits;
pub use own_files::OwnFile;
pub use portability::Unportable;
pub use source::Source;

#[cfg(any(unix, windows))]
mod process;
#[cfg(any(unix, windows))]
pub use process::{End, Execution, Interrupt, Solution, can_confine, prepare_confinement, refusal};

/// Compiles one of this crate's own patterns.
fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("a test compiles each pattern")
}
