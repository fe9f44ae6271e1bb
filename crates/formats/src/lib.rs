#![doc = include_str!("../README.md")]

mod characters;
mod decode;
pub mod dslr;
mod error;
pub mod grid;
mod line;
mod lines;
mod load;
mod numbers;
mod output;
mod strict;
mod wording;

pub use decode::decode;
pub use error::Error;
pub use load::load;
pub use output::{AnswerError, Output};
pub use wording::{counted, printable, quoted};
