#![doc = include_str!("../README.md")]

mod characters;
mod decode;
pub mod dslr;
mod error;
mod excerpt;
pub mod grid;
mod line;
mod lines;
mod load;
mod numbers;
mod other_problem;
mod output;
mod strict;
mod wording;

pub use decode::{Expected, decode, encoding_of};
pub use error::{Error, Hint};
pub use load::{load, load_file};
pub use output::{AnswerError, Output};
pub use wording::{printable, quoted};
