#![doc = include_str!("../README.md")]
#![cfg_attr(
    not(all(feature = "process", any(unix, windows))),
    allow(dead_code, reason = "nothing is built or run there")
)]

mod crash;
mod end;
mod error;
mod language;
mod limits;
mod line_counts;
mod own_files;
mod portability;
mod source;
mod warning;
mod windows_fault;

pub use crash::Crash;
pub use end::End;
pub use error::Error;
pub use language::Language;
pub use limits::Limits;
pub use line_counts::LineCounts;
pub use own_files::OwnFile;
pub use portability::Unportable;
pub use source::Source;
pub use warning::{Slip, Warning};
pub use windows_fault::WindowsFault;

#[cfg(all(feature = "process", any(unix, windows)))]
mod process;
#[cfg(all(feature = "process", any(unix, windows)))]
pub use process::{Execution, Interrupt, Solution, can_confine, prepare_confinement, refusal};

/// Compiles one of this crate's own patterns.
fn regex(pattern: &str) -> regex_lite::Regex {
    regex_lite::Regex::new(pattern).expect("a test compiles each pattern")
}
