#![doc = include_str!("../README.md")]

mod backend;
mod command;
mod commands;
mod engine;
mod register;
mod route;
mod routes;
mod search;
mod sweep;

pub use command::Command;
pub use commands::{Commands, CommandsError};
pub use engine::{Engine, shortest, shortest_each};
pub use register::{Register, RegisterError};
pub use route::{Route, RouteIter};
pub use routes::Routes;

/// A question: the register to start from, and the one to reach.
pub type Pair = (Register, Register);
