//! A valid input from one family.

use std::io::{self, Write};
use std::{error::Error, fmt};

use statewalk_formats::quoted;
use statewalk_words::{Message, message};

use crate::format::with_format;
use crate::{Format, ProblemKind};

const USUAL_CASES: usize = 10;

impl ProblemKind {
    /// The name and the idea of each family of cases. The first is the default.
    pub fn families(self) -> Vec<(&'static str, Message)> {
        with_format!(self, format => {
            format.families().iter().map(|family| (family.name(), (family.idea)())).collect()
        })
    }

    /// A valid input, to be written. By default it has 10 cases, if the format holds that many.
    ///
    /// # Errors
    ///
    /// If there is no such family, or no valid file has that many cases.
    pub fn generate(
        self,
        family: Option<&str>,
        cases: Option<usize>,
        seed: u64,
    ) -> Result<Generated, GenerateError> {
        let names: Vec<_> = self.families().into_iter().map(|(name, _)| name).collect();
        let name = family.unwrap_or(names[0]);
        let family = names.iter().position(|&known| known == name).ok_or_else(|| {
            let names = names.join(", ");
            GenerateError(message!("generate-no-family", name = quoted(name), names))
        })?;
        let most = with_format!(self, format => format.most_cases());
        match cases.unwrap_or(most.min(USUAL_CASES)) {
            cases if (1..=most).contains(&cases) => {
                Ok(Generated { problem: self, family, cases, seed })
            }
            cases => Err(GenerateError(message!("generate-count", most, cases))),
        }
    }
}

/// An input whose cases are made as it is written, so that a large one needs little memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    problem: ProblemKind,
    family: usize,
    cases: usize,
    seed: u64,
}

impl Generated {
    /// Writes the input. `out` should be buffered.
    ///
    /// # Errors
    ///
    /// If writing fails.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        with_format!(self.problem, format => {
            let mut cases = format.families()[self.family].cases(self.seed);
            let next = |_| cases.next().expect("a family has no end");
            format.write_input(out, (0..self.cases).map(next))
        })
    }
}

/// Why an input cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateError(Message);

impl GenerateError {
    /// What to tell a person.
    pub fn to_message(&self) -> Message {
        self.0.clone()
    }
}

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Error for GenerateError {}
