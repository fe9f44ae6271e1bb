#![doc = include_str!("../README.md")]

mod capture;
mod error;
mod interrupt;
mod language;
mod limits;
mod memory;
mod platform;
mod run;
mod solution;
mod supervise;

pub use error::Error;
pub use interrupt::Interrupt;
pub use limits::Limits;
pub use run::{End, Run};
pub use solution::Solution;
