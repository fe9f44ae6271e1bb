//! The grid problem's text: programs in one of three forms in, `YES` or `NO` out.

mod answers;
mod blocks;
mod form;
pub(crate) mod parser;
mod programs;
mod rows;

use std::io::{self, Write};

use statewalk_grid::{Program, Symbol};
use statewalk_words::{Message, message};

use crate::strict::Strict;
use crate::{Error, Hint};
pub use answers::{read_answer, write_answers};
pub use blocks::CleanPrograms;
pub use form::{Edition, Form};
pub use programs::Programs;

/// The programs of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    programs: Vec<Program>,
    form: Form,
    note: Option<Message>,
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
        self.note.as_ref().map(Message::english)
    }

    /// The [`note`](Self::note), for any language.
    pub fn note_message(&self) -> Option<&Message> {
        self.note.as_ref()
    }
}

/// Reads programs as people save them. Without a `form`, the first data lines decide it.
///
/// # Errors
///
/// If reading would take a guess, a count or a size does not match, or a side is over 4,096.
pub fn read(bytes: &[u8], form: Option<Form>) -> Result<Input, Error> {
    let text = crate::decode(bytes)?;
    let mut stream = Programs::new(&text, form)?;
    let programs = stream.by_ref().collect::<Result<_, _>>()?;
    Ok(Input { programs, form: stream.form(), note: stream.note() })
}

/// Holds a file to the contest's exact layout and limits, and returns its number of cases.
///
/// # Errors
///
/// The first violation.
pub fn validate(bytes: &[u8], contest: Edition) -> Result<usize, Error> {
    strictly(bytes, contest).map_err(|error| {
        match [Edition::Swea, Edition::Aoj]
            .into_iter()
            .find(|&other| other != contest && strictly(bytes, other).is_ok())
        {
            Some(other) => {
                let help = message!("strict-other-contest-help", form = other.form().to_string());
                error.with_help(help).with_hint(Hint::ValidFor(other))
            }
            None => error,
        }
    })
}

fn strictly(bytes: &[u8], contest: Edition) -> Result<usize, Error> {
    let case = |file: &mut Strict<'_>, case: usize| {
        let (rows, columns) = (|| message!("item-rows", case), || message!("item-columns", case));
        let ([rows, columns], _) = file.pair(contest.sides(), &rows, &columns)?;
        for row in 1..=rows {
            for column in 1..=columns {
                let item = || message!("item-symbol", row, column, case);
                let is_symbol = |byte: u8| Symbol::from_char(byte.into()).is_some();
                file.byte(is_symbol, &item, || message!("strict-row-help"))?;
            }
            file.line_end(&|| message!("item-last-column", column = columns, row, case))?;
        }
        Ok(())
    };
    let mut file = Strict::new(bytes);
    match contest {
        Edition::Swea => file.counted_cases(case),
        Edition::Aoj => case(&mut file, 1).and_then(|()| file.end(1)),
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
        let fault = message!("form-holds-one", form = form.to_string(), count = programs.len());
        return Err(io::Error::new(io::ErrorKind::InvalidInput, Error::without_place(fault)));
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
