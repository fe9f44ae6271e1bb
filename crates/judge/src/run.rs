//! Running a solution: what a run may cost, how long it is waited for, and what is remembered of it.
//!
//! Each stage of judging has a [`Budget`](budget::Budget) of the solution's own time, from the table
//! in [`allowance`]. A [`Session`](session::Session) pays for its runs from one of them.

pub(crate) mod allowance;
pub(crate) mod budget;
pub(crate) mod failure;
mod long_lines;
pub(crate) mod own_files;
mod pace;
pub(crate) mod session;
mod timeout;
