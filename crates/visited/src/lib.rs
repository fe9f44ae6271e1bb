#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod error;
mod iter;
mod set;

pub use error::{KeyError, SizeError};
pub use iter::Iter;
pub use set::Visited;
