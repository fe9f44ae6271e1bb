#![doc = include_str!("../README.md")]

pub mod dslr;
mod family;
pub mod grid;
mod test;

pub use family::Family;
pub use test::Test;
