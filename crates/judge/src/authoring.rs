//! Inputs for people who write tests: a family's cases, and the fixed suite as files.

use std::io::{self, Write};
use std::{error::Error, fmt};

use crate::Judge;
use crate::judge::with_problem;
use crate::problem::Problem;

impl Judge {
    /// The name and the idea of each family of cases. The first is the default.
    pub fn families(self) -> Vec<(&'static str, &'static str)> {
        with_problem!(self, problem => problem.families().iter().map(|f| (f.name(), f.about())).collect())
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
            let name = statewalk_formats::quoted(name);
            GenerateError(format!("there is no family {name}; there are {}", names.join(", ")))
        })?;
        let most = with_problem!(self, problem => problem.sizes().file);
        match cases.unwrap_or(most.min(10)) {
            cases if (1..=most).contains(&cases) => {
                Ok(Generated { judge: self, family, cases, seed })
            }
            cases if most == 1 => {
                Err(GenerateError(format!("this format holds one case, not {cases}")))
            }
            cases => {
                Err(GenerateError(format!("a valid file has from 1 to {most} cases, not {cases}")))
            }
        }
    }

    /// The fixed suite, as files.
    pub fn suite(self) -> Vec<SuiteFile> {
        with_problem!(self, problem => suite(problem))
    }
}

/// An input whose cases are made as it is written, so that a large one needs little memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Generated {
    judge: Judge,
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
        with_problem!(self.judge, problem => {
            let mut cases = problem.families()[self.family].cases(self.seed);
            problem.write_input(out, (0..self.cases).map(|_| cases.next().expect("a family has no end")))
        })
    }
}

/// Why an input cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GenerateError(String);

impl fmt::Display for GenerateError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl Error for GenerateError {}

fn suite<P: Problem>(problem: &P) -> Vec<SuiteFile> {
    let mut files = Vec::new();
    for (test, number) in problem.suite().iter().zip(1..) {
        let parts = test.cases().chunks(problem.sizes().file);
        let split = parts.len() > 1;
        files.extend(parts.zip(1..).map(|(cases, part)| SuiteFile {
            name: format!(
                "{number:02}-{}{}",
                test.name(),
                if split { format!("-{part:03}") } else { String::new() }
            ),
            input: problem.input(cases),
            output: problem.output(cases),
        }));
    }
    files
}

/// One input of the fixed suite, with a right output.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SuiteFile {
    name: String,
    input: String,
    output: String,
}

impl SuiteFile {
    /// A file name with no extension. The names sort in the suite's order.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The input.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// A right output.
    pub fn output(&self) -> &str {
        &self.output
    }
}
