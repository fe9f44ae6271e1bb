//! The tolerant reader of programs. The first data lines decide the form, once.

use std::fmt;

use statewalk_grid::{Program, Symbol};

use super::{Form, rows};
use crate::Error;
use crate::line::Line;
use crate::lines::Lines;
use crate::numbers::{self, Count};

const LAYOUT: &str =
    "write the number of cases, then for each a size such as `2 6` and its rows, each on a line";

/// The programs of a [decoded](crate::decode) file, one at a time, for files too large to hold.
///
/// Iteration stops early at an error, so only [`finish`](Self::finish) tells whether the programs
/// were the whole file.
#[must_use = "call `finish` to learn whether the file was valid"]
pub struct Reader<'a> {
    text: &'a str,
    lines: Lines<'a>,
    form: Form,
    cases: Cases<'a>,
}

enum Cases<'a> {
    Single(Option<Program>),
    Counted { count: Count<'a>, read: usize },
    Failed(Error),
}

impl<'a> Reader<'a> {
    /// Starts to read. Without a `form`, the first data lines decide it.
    ///
    /// # Errors
    ///
    /// If the file starts wrongly, or is of a form with one case and that is wrong.
    pub fn new(text: &'a str, form: Option<Form>) -> Result<Self, Error> {
        Self::start(text, form).map_err(|error| blame(text, error))
    }

    /// The form of the file, which is also that of its answers.
    pub fn form(&self) -> Form {
        self.form
    }

    /// Reads to the end, and returns the file's [note](super::Input::note).
    ///
    /// # Errors
    ///
    /// As for [`read`](super::read).
    pub fn finish(mut self) -> Result<Option<String>, Error> {
        self.end().map_err(|error| blame(self.text, error))?;
        Ok(self.lines.note())
    }

    fn start(text: &'a str, given: Option<Form>) -> Result<Self, Error> {
        let mut lines = Lines::new(text);
        let first = lines.first(LAYOUT)?;
        let form = given.map_or_else(|| detect(&first, lines.clone()), Ok)?;
        let cases = match form {
            Form::Swea => {
                let count = Count::read(&first, LAYOUT)?;
                if count.word() != first.text() {
                    let message = "the number of cases should be alone on its line";
                    return Err(first.error(first.text(), message, LAYOUT));
                }
                Cases::Counted { count, read: 0 }
            }
            Form::Aoj => Cases::Single(Some(rows::sized(&first, &mut lines, 1)?)),
            Form::Bare => {
                let program = rows::bare(&first, &mut lines)?;
                if given.is_none() && program.symbols().iter().all(|s| s.to_char().is_ascii_digit())
                {
                    return Err(cut_off(
                        &first,
                        "the input is only digits, with no size such as `2 6`",
                    ));
                }
                Cases::Single(Some(program))
            }
        };
        Ok(Self { text, lines, form, cases })
    }

    fn end(&mut self) -> Result<(), Error> {
        self.for_each(drop);
        let (extra, last) = match (&self.cases, self.lines.next_past_prose()) {
            (Cases::Failed(error), _) => return Err(error.clone()),
            (_, None) => return Ok(()),
            (Cases::Counted { count, .. }, Some(extra)) => {
                if count.cases == 0 || numbers::two_numbers(&extra).is_some() {
                    return Err(count.too_low(&extra, extra.text()));
                }
                (extra, count.cases)
            }
            (Cases::Single(_), Some(extra)) => (extra, 1),
        };
        let help = match numbers::two_numbers(&extra) {
            Some(_) => "with no count there is one case; for several, put their number at the top"
                .to_owned(),
            None => format!("case {last} may have more rows than its size says"),
        };
        Err(extra.error(
            extra.text(),
            format!("the input should end after case {last}, but more data follows"),
            help,
        ))
    }
}

impl Iterator for Reader<'_> {
    type Item = Program;

    fn next(&mut self) -> Option<Program> {
        match &mut self.cases {
            Cases::Single(program) => program.take(),
            Cases::Counted { count, read } if *read < count.cases => {
                *read += 1;
                let program = counted_case(&mut self.lines, count, *read);
                program.map_err(|error| self.cases = Cases::Failed(error)).ok()
            }
            Cases::Counted { .. } | Cases::Failed(_) => None,
        }
    }
}

impl fmt::Debug for Reader<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("form", &self.form).finish_non_exhaustive()
    }
}

fn counted_case(lines: &mut Lines<'_>, count: &Count<'_>, case: usize) -> Result<Program, Error> {
    if let Some(program) = rows::clean(lines) {
        return Ok(program);
    }
    let size = if case == 1 { lines.next_past_prose() } else { lines.next_in(case)? };
    rows::sized(&size.ok_or_else(|| count.too_high(case - 1))?, lines, case)
}

fn detect(first: &Line<'_>, mut rest: Lines<'_>) -> Result<Form, Error> {
    if numbers::two_numbers(first).is_some() {
        return Ok(Form::Aoj);
    }
    if !numbers::is_number(first.text()) {
        return Ok(Form::Bare);
    }
    match rest.next_past_prose() {
        // A size holds a space and a bare row does not, so a mistyped size is refused as a size.
        Some(next) if next.text().contains([' ', ',', ';']) => Ok(Form::Swea),
        Some(_) => Ok(Form::Bare),
        None if numbers::whole(first.text()) == Some(0) => Ok(Form::Swea),
        None => Err(cut_off(first, "the input is a lone number: a count with no case 1 after it")),
    }
}

fn cut_off(first: &Line<'_>, message: &str) -> Error {
    let help = "the file may be cut off; if this is a whole program, pass `--format bare`";
    first.error(first.text(), message, help)
}

fn blame(text: &str, error: Error) -> Error {
    if crate::dslr::resembles(text) { error.for_other_problem("dslr") } else { error }
}

/// Whether a file that is no DSLR input is likely to be this problem's.
pub(crate) fn resembles(text: &str) -> bool {
    let Ok(mut reader) = Reader::start(text, None) else { return false };
    // A mistyped number is a row of digits, signs and points too.
    let numeric = |symbol: &Symbol| matches!(symbol.to_char(), '0'..='9' | '-' | '+' | '.');
    reader.any(|program| !program.symbols().iter().all(numeric))
        || reader.form == Form::Swea && reader.end().is_ok()
}
