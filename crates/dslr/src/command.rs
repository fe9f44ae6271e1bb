//! The rules: what each command does, forwards and backwards.

use std::fmt;

use crate::Register;

/// One of the four commands. Their order, D < S < L < R, breaks ties between shortest strings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Command {
    /// Doubles, modulo 10000.
    D,
    /// Subtracts 1, and takes 0 to 9999.
    S,
    /// Rotates the four digits left.
    L,
    /// Rotates the four digits right.
    R,
}

impl Command {
    /// The commands in order.
    pub const ALL: [Self; 4] = [Self::D, Self::S, Self::L, Self::R];

    /// The command with this capital letter.
    pub fn from_char(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|command| command.to_char() == letter)
    }

    /// The command's capital letter.
    #[inline]
    pub const fn to_char(self) -> char {
        b"DSLR"[self as usize] as char
    }

    /// The register after this command.
    #[inline]
    #[must_use]
    pub const fn apply(self, register: Register) -> Register {
        let n = register.0;
        Register(match self {
            Self::D => 2 * if n < 5_000 { n } else { n - 5_000 },
            Self::S if n == 0 => 9_999,
            Self::S => n - 1,
            Self::L => n % 1_000 * 10 + n / 1_000,
            Self::R => n % 10 * 1_000 + n / 10,
        })
    }

    /// The registers that this command takes to `register`, in ascending order.
    ///
    /// `D` has two for an even value and none for an odd one. Every other command has one.
    pub fn predecessors(self, register: Register) -> impl Iterator<Item = Register> + Clone {
        let [low_half, high_half, s, l, r] = sources(register);
        match self {
            Self::D if register.0.is_multiple_of(2) => [Some(low_half), Some(high_half)],
            Self::D => [None, None],
            Self::S => [Some(s), None],
            Self::L => [Some(l), None],
            Self::R => [Some(r), None],
        }
        .into_iter()
        .flatten()
    }
}

/// The predecessors by `D`, `D`, `S`, `L` and `R`.
///
/// An odd value stands in for the two that it lacks. A search has seen it already, so it can take
/// all five without a branch.
#[inline]
pub(crate) fn sources(register: Register) -> [Register; 5] {
    let n = register.0;
    // Doubling is two-to-one on even values: both n/2 and n/2 + 5000 lead here.
    let half = |value| Register(std::hint::select_unpredictable(n.is_multiple_of(2), value, n));
    [
        half(n / 2),
        half(n / 2 + 5_000),
        Register(if n == 9_999 { 0 } else { n + 1 }),
        Command::R.apply(register),
        Command::L.apply(register),
    ]
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}
