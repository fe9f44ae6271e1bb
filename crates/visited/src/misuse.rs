//! A caller's mistake, such as a move that leaves the shape, on its way to becoming a panic.
//!
//! `#[track_caller]` does not reach into closures, so a panic inside a search would name a line of
//! this crate. A search returns the mistake instead, and the public function panics.

use alloc::boxed::Box;
use alloc::string::ToString;
use core::{fmt, panic::Location};

/// The message of the panic.
#[derive(Debug)]
pub struct Misuse(Box<str>);

impl Misuse {
    #[cold]
    pub(crate) fn new(message: fmt::Arguments<'_>) -> Self {
        Self(message.to_string().into())
    }

    /// Adds where a lazy search was made. Its `next` is often called by `count` or `collect`, and
    /// the panic then names a line of the standard library.
    #[cold]
    pub(crate) fn in_search_at(self, made_at: &Location<'_>) -> Self {
        Self::new(format_args!("{} (in the search at {made_at})", self.0))
    }
}

/// Panics at the caller's line if `result` is a mistake.
#[inline]
#[track_caller]
pub(crate) fn or_panic<T>(result: Result<T, Misuse>) -> T {
    match result {
        Ok(value) => value,
        Err(Misuse(message)) => panic!("{message}"),
    }
}
