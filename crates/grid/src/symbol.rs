//! The rules: what each symbol does.

use std::fmt;

use crate::Heading;

/// How many values memory can hold.
pub(crate) const MEMORIES: usize = 16;

/// One of the 21 symbols of the language.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub(crate) u8);

/// What running a symbol does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    /// The cursor leaves with this heading and this memory.
    Move(Heading, u8),
    /// The cursor leaves any of the four ways, with its memory unchanged.
    Choose,
    /// The program halts.
    Halt,
}

impl Symbol {
    /// `.`, which does nothing.
    pub const BLANK: Self = Self(b'.');
    /// `?`, which heads any way.
    pub const CHOICE: Self = Self(b'?');
    /// `@`, which halts.
    pub const HALT: Self = Self(b'@');

    /// Every symbol, in ASCII order.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ('!'..='~').filter_map(Self::from_char)
    }

    /// The symbol written as `character`.
    #[inline]
    pub const fn from_char(character: char) -> Option<Self> {
        if character.is_ascii() && Self::is_valid(character as u8) {
            Some(Self(character as u8))
        } else {
            None
        }
    }

    /// The character that it is written as.
    #[inline]
    pub const fn to_char(self) -> char {
        self.0 as char
    }

    /// What it does to a cursor that arrives with `heading` and `memory`, taken modulo 16.
    #[inline(always)]
    pub fn effect(self, heading: Heading, memory: u8) -> Effect {
        // Looking the rule up spares a search one unpredictable jump on every step.
        static EFFECTS: [[[Effect; MEMORIES]; 4]; 128] = {
            let mut effects = [[[Effect::Halt; MEMORIES]; 4]; 128];
            let mut entry = 0;
            while entry < 128 * 64 {
                let (symbol, heading, memory) = (entry / 64, entry / 16 % 4, entry % 16);
                effects[symbol][heading][memory] =
                    Symbol(symbol as u8).rule(Heading::ALL[heading], memory as u8);
                entry += 1;
            }
            effects
        };
        EFFECTS[usize::from(self.0) % 128][heading as usize][usize::from(memory) % MEMORIES]
    }

    const fn rule(self, heading: Heading, memory: u8) -> Effect {
        match self.0 {
            b'<' => Effect::Move(Heading::Left, memory),
            b'>' => Effect::Move(Heading::Right, memory),
            b'^' => Effect::Move(Heading::Up, memory),
            b'v' => Effect::Move(Heading::Down, memory),
            b'_' => Effect::Move(if memory == 0 { Heading::Right } else { Heading::Left }, memory),
            b'|' => Effect::Move(if memory == 0 { Heading::Down } else { Heading::Up }, memory),
            b'+' => Effect::Move(heading, (memory + 1) % 16),
            b'-' => Effect::Move(heading, (memory + 15) % 16),
            digit @ b'0'..=b'9' => Effect::Move(heading, digit - b'0'),
            b'?' => Effect::Choose,
            b'@' => Effect::Halt,
            _ => Effect::Move(heading, memory),
        }
    }

    /// Written with no branch, so that checking a whole program vectorises.
    #[inline]
    pub(crate) const fn is_valid(byte: u8) -> bool {
        const fn within(byte: u8, first: u8, last: u8) -> bool {
            byte.wrapping_sub(first) <= last - first
        }
        within(byte, b'0', b'9')
            | within(byte, b'-', b'.')
            | within(byte, b'>', b'@')
            | within(byte, b'^', b'_')
            | (byte == b'+')
            | (byte == b'<')
            | (byte == b'v')
            | (byte == b'|')
    }
}

impl From<Heading> for Symbol {
    /// The arrow that heads that way.
    fn from(heading: Heading) -> Self {
        Self(heading.to_char() as u8)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_char().fmt(f)
    }
}
