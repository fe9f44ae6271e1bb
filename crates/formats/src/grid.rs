//! The grid problem's text: programs in one of three forms in, `YES` or `NO` out.

mod answers;
mod form;
mod reader;
mod rows;

use std::io::{self, Write};

use statewalk_grid::{Program, Symbol};

use crate::Error;
use crate::strict::Strict;
pub use answers::{read_answer, write_answers};
pub use form::{Contest, Form};
pub use reader::Reader;
pub(crate) use reader::resembles;

/// The programs of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    programs: Vec<Program>,
    form: Form,
    note: Option<String>,
}

impl Input {
    /// The programs, in order.
    pub fn programs(&self) -> &[Program] {
        &self.programs
    }

    /// The form of the file, which is also that of its answers.
    pub fn form(&self) -> Form {
        self.form
    }

    /// One line on the text that was skipped and the visible symbols that were changed, if any.
    pub fn note(&self) -> Option<&str> {
        self.note.as_deref()
    }
}

/// Reads programs as people save them. Without a `form`, the first data lines decide it.
///
/// # Errors
///
/// If reading would take a guess, a count or a size does not match, or a side is over 4,096.
pub fn read(bytes: &[u8], form: Option<Form>) -> Result<Input, Error> {
    let text = crate::decode(bytes)?;
    let mut reader = Reader::new(&text, form)?;
    let (programs, form) = (reader.by_ref().collect(), reader.form());
    Ok(Input { programs, form, note: reader.finish()? })
}

/// Holds a file to the contest's exact layout and limits, and returns its number of cases.
///
/// # Errors
///
/// The first violation.
pub fn validate(bytes: &[u8], contest: Contest) -> Result<usize, Error> {
    strictly(bytes, contest).map_err(|error| {
        match [Contest::Swea, Contest::Aoj]
            .into_iter()
            .find(|&other| other != contest && strictly(bytes, other).is_ok())
        {
            Some(other) => {
                error.with_help(format!("the file is valid with `--format {}`", other.form()))
            }
            None => error,
        }
    })
}

fn strictly(bytes: &[u8], contest: Contest) -> Result<usize, Error> {
    let case = |file: &mut Strict<'_>, case: usize| {
        let names = ["the number of rows", "the number of columns"];
        let ([rows, columns], _) = file.pair(contest.sides(), names, case)?;
        for row in 1..=rows {
            for column in 1..=columns {
                let what = || format!("a symbol in row {row}, column {column} of case {case}");
                file.byte(
                    |byte| Symbol::from_char(byte.into()).is_some(),
                    &what,
                    "a row has as many of `<>^v_|?.@+-` and the digits as its size says",
                )?;
            }
            file.line_end(&|| format!("column {columns} in row {row} of case {case}"))?;
        }
        Ok(())
    };
    let mut file = Strict::new(bytes);
    match contest {
        Contest::Swea => file.counted_cases(case),
        Contest::Aoj => case(&mut file, 1).and_then(|()| file.end(1)),
    }
}

/// Writes programs in the layout of `form`. `out` should be buffered.
///
/// # Errors
///
/// If writing fails, or the form holds one program and there is another number of them.
pub fn write(
    mut out: impl Write,
    form: Form,
    programs: impl ExactSizeIterator<Item: std::borrow::Borrow<Program>>,
) -> io::Result<()> {
    if form == Form::Swea {
        writeln!(out, "{}", programs.len())?;
    } else if programs.len() != 1 {
        let message = format!("the form `{form}` holds one program, not {}", programs.len());
        return Err(io::Error::new(io::ErrorKind::InvalidInput, message));
    }
    for program in programs {
        let program: &Program = std::borrow::Borrow::borrow(&program);
        if form != Form::Bare {
            writeln!(out, "{} {}", program.rows(), program.columns())?;
        }
        writeln!(out, "{program}")?;
    }
    Ok(())
}
