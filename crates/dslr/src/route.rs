//! A shortest command string, packed so that a million answers take four megabytes.
//!
//! No pair needs more than 14 commands. They are held two bits each, first command highest, under
//! a leading 1 that marks the length. Comparing the numbers then compares the routes.

use std::{fmt, iter::FusedIterator};

use crate::Command;

/// A shortest command string. Routes are ordered by length, then by D < S < L < R.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Route(u32);

impl Route {
    /// The length of the longest route between any two registers.
    pub const MAX_LEN: usize = 14;

    pub(crate) const EMPTY: Self = Self(1);

    #[inline]
    pub(crate) const fn then(self, command: Command) -> Self {
        Self(self.0 * 4 + command as u32)
    }

    /// The number of commands.
    #[inline]
    pub const fn len(self) -> usize {
        self.0.ilog2() as usize / 2
    }

    /// Whether this is the route from a register to itself.
    pub const fn is_empty(self) -> bool {
        self.len() == 0
    }

    /// The commands in order.
    #[inline]
    pub fn iter(self) -> RouteIter {
        RouteIter { route: self, left: self.len() }
    }

    /// Appends the letters as ASCII. For many routes, this is several times faster than displaying.
    #[inline]
    pub fn append_to(self, text: &mut Vec<u8>) {
        static FOURS: [[u8; 4]; 256] = {
            let (mut fours, mut letter) = ([[0; 4]; 256], 0);
            while letter < 1_024 {
                let (byte, place) = (letter / 4, letter % 4);
                fours[byte][place] = Command::ALL[(byte >> (6 - 2 * place)) % 4].to_char() as u8;
                letter += 1;
            }
            fours
        };
        // A fixed length, cut back afterwards, spares a branch that cannot be predicted.
        let bytes = self.0.unbounded_shl(self.0.leading_zeros() + 1).to_be_bytes();
        let end = text.len() + self.len();
        text.extend_from_slice(bytes.map(|byte| FOURS[usize::from(byte)]).as_flattened());
        text.truncate(end);
    }
}

impl Default for Route {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::Commands::from(*self).fmt(f)
    }
}

impl fmt::Debug for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Route({self})")
    }
}

impl IntoIterator for Route {
    type Item = Command;
    type IntoIter = RouteIter;

    #[inline]
    fn into_iter(self) -> RouteIter {
        self.iter()
    }
}

/// The commands of a [`Route`].
#[derive(Clone, Debug)]
pub struct RouteIter {
    route: Route,
    left: usize,
}

impl Iterator for RouteIter {
    type Item = Command;

    #[inline]
    fn next(&mut self) -> Option<Command> {
        self.left = self.left.checked_sub(1)?;
        Some(Command::ALL[(self.route.0 >> (2 * self.left)) as usize % 4])
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.left, Some(self.left))
    }
}

impl ExactSizeIterator for RouteIter {}
impl FusedIterator for RouteIter {}
