//! What can go wrong with a shape or a key.

use core::{error::Error, fmt};

/// A shape has more states than can be numbered or allocated.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError(pub(crate) Excess);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Excess {
    Overflow,
    Allocation { states: usize },
    Search { states: usize },
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Excess::Overflow => f.write_str("the number of states overflows `usize`"),
            Excess::Allocation { states } => write!(f, "cannot allocate a set of {states} states"),
            Excess::Search { states } => {
                write!(f, "the shape has {states} states, but the limit for a search is 2^32")
            }
        }
    }
}

impl Error for SizeError {}

/// A key lies outside the shape of the set.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyError(pub(crate) Hint);

impl fmt::Display for KeyError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the key is outside the shape{}", self.0)
    }
}

impl Error for KeyError {}

/// A [`Key::hint`](crate::Key::hint). It displays as the end of a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Hint(pub(crate) Option<&'static str>);

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.map_or(Ok(()), |hint| write!(f, ": {hint}"))
    }
}
