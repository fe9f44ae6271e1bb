//! The four ways that the cursor can head.

use std::fmt;

/// A direction. The order, `<>^v`, breaks ties between equally short runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// `<`
    Left,
    /// `>`
    Right,
    /// `^`
    Up,
    /// `v`
    Down,
}

impl Heading {
    /// The headings in order.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Up, Self::Down];

    /// The heading of one of `<>^v`.
    pub fn from_char(arrow: char) -> Option<Self> {
        Self::ALL.into_iter().find(|heading| heading.to_char() == arrow)
    }

    /// One of `<>^v`.
    pub const fn to_char(self) -> char {
        b"<>^v"[self as usize] as char
    }

    /// The opposite heading.
    #[must_use]
    pub const fn reversed(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// What one step adds to the row and to the column.
    #[inline]
    pub const fn offset(self) -> (isize, isize) {
        [(0, -1), (0, 1), (-1, 0), (1, 0)][self as usize]
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}
