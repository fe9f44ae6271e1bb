#![doc = include_str!("../README.md")]
#![no_std]

extern crate alloc;

mod both_ends;
mod buckets;
mod census;
mod error;
mod flood;
mod key;
mod misuse;
mod moves;
mod neighbours;
mod set;
mod space;
mod table;
mod walk;

pub use both_ends::path_between;
pub use census::Census;
pub use error::{KeyError, SizeError};
pub use flood::{BestPaths, Flood};
pub use key::{Key, Permutation, Signed};
pub use moves::{CostedMove, MAX_COST, Move};
pub use neighbours::{Board, SIDES, Step, neighbours, wrapping_neighbours};
pub use set::{Iter, KeySet, Keys, Visited};
pub use table::Table;
pub use walk::{Distances, Found, Search, Walk};
