//! The fixed suite, as the files that a teacher takes away.

use crate::format::with_format;
use crate::{Format, ProblemKind};

impl ProblemKind {
    /// The fixed suite, as files.
    pub fn suite(self) -> Vec<SuiteFile> {
        with_format!(self, format => files(&format))
    }
}

fn files(format: &impl Format) -> Vec<SuiteFile> {
    let mut files = Vec::new();
    for (test, number) in format.suite().iter().zip(1..) {
        let parts = test.cases().chunks(format.most_cases());
        let is_split = parts.len() > 1;
        for (cases, part) in parts.zip(1..) {
            let part = if is_split { format!("-{part:03}") } else { String::new() };
            files.push(SuiteFile {
                name: format!("{number:02}-{}{part}", test.name()),
                input: format.input(cases),
                output: format.output(cases),
            });
        }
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
