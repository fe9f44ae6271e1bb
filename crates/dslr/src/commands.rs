//! Command strings of any length, as people write them.

use std::{error::Error, fmt, iter::Copied, ops::Deref, slice, str::FromStr, vec};

use crate::{Command, Route};

/// Any string of commands, such as `DDSL`. It parses from capital letters and displays as them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Commands(Vec<Command>);

impl Deref for Commands {
    type Target = [Command];

    fn deref(&self) -> &[Command] {
        &self.0
    }
}

impl fmt::Display for Commands {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.into_iter().map(Command::to_char).collect::<String>())
    }
}

impl FromStr for Commands {
    type Err = CommandsError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let read = |(index, found)| Command::from_char(found).ok_or(CommandsError { index, found });
        text.chars().enumerate().map(read).collect()
    }
}

impl From<Route> for Commands {
    fn from(route: Route) -> Self {
        route.into_iter().collect()
    }
}

impl From<Vec<Command>> for Commands {
    fn from(commands: Vec<Command>) -> Self {
        Self(commands)
    }
}

impl Extend<Command> for Commands {
    fn extend<I: IntoIterator<Item = Command>>(&mut self, commands: I) {
        self.0.extend(commands);
    }
}

impl FromIterator<Command> for Commands {
    fn from_iter<I: IntoIterator<Item = Command>>(commands: I) -> Self {
        Self(commands.into_iter().collect())
    }
}

impl IntoIterator for Commands {
    type Item = Command;
    type IntoIter = vec::IntoIter<Command>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<'a> IntoIterator for &'a Commands {
    type Item = Command;
    type IntoIter = Copied<slice::Iter<'a, Command>>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter().copied()
    }
}

/// A text holds something other than `D`, `S`, `L` and `R`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CommandsError {
    index: usize,
    found: char,
}

impl CommandsError {
    /// How many characters come before the wrong one.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The wrong character.
    pub fn found(&self) -> char {
        self.found
    }
}

impl fmt::Display for CommandsError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (found, place) = (self.found.escape_debug(), self.index + 1);
        write!(f, "`{found}` at position {place} is no command: those are D, S, L and R")
    }
}

impl Error for CommandsError {}
