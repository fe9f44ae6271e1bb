//! The tolerant reader of programs. The first data lines decide the form, once.

use statewalk_grid::Program;

use super::{Form, Layout, rows};
use crate::Error;
use crate::line::Line;
use crate::lines::Lines;
use crate::numbers::{self, Count};

const LAYOUT: &str =
    "write the number of cases, then for each a size such as `2 6` and its rows, each on a line";

pub(super) fn read(
    text: &str,
    form: Option<Form>,
    each: &mut dyn FnMut(Program),
) -> Result<Layout, Error> {
    let mut lines = Lines::new(text);
    let first = lines.first(LAYOUT)?;
    let chosen = form.map_or_else(|| detect(&first, lines.clone()), Ok)?;
    match chosen {
        Form::Swea => swea(&first, &mut lines, each)?,
        Form::Aoj => each(aoj(&first, &mut lines)?),
        Form::Bare => {
            let program = rows::bare(&first, &mut lines)?;
            if form.is_none() && program.symbols().iter().all(|s| s.to_char().is_ascii_digit()) {
                return Err(cut_off(
                    &first,
                    "the input is only digits, with no size such as `2 6`",
                ));
            }
            each(program);
        }
    }
    Ok(Layout { form: chosen, note: lines.note() })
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

fn swea(
    first: &Line<'_>,
    lines: &mut Lines<'_>,
    each: &mut dyn FnMut(Program),
) -> Result<(), Error> {
    let count = Count::read(first, LAYOUT)?;
    if count.word() != first.text() {
        let message = "the number of cases should be alone on its line";
        return Err(first.error(first.text(), message, LAYOUT));
    }
    for case in 1..=count.cases {
        if let Some(program) = rows::clean(lines) {
            each(program);
            continue;
        }
        let size = if case == 1 { lines.next_past_prose() } else { lines.next_in(case)? };
        each(rows::sized(&size.ok_or_else(|| count.too_high(case - 1))?, lines, case)?);
    }
    match lines.next_past_prose() {
        None => Ok(()),
        Some(extra) if count.cases > 0 && !extra.text().contains(' ') => {
            Err(extra_row(&extra, count.cases))
        }
        Some(extra) => Err(count.too_low(&extra, extra.text())),
    }
}

fn aoj(size: &Line<'_>, lines: &mut Lines<'_>) -> Result<Program, Error> {
    let program = rows::sized(size, lines, 1)?;
    match lines.next_past_prose() {
        None => Ok(program),
        Some(extra) if !extra.text().contains(' ') => Err(extra_row(&extra, 1)),
        Some(extra) => Err(extra.error(
            extra.text(),
            "an input with no count holds one case, but more data follows case 1",
            "for several cases, put their number on a line at the top",
        )),
    }
}

fn extra_row(line: &Line<'_>, case: usize) -> Error {
    let message = format!("the input should end after case {case}, but more data follows");
    line.error(line.text(), message, format!("check the count, and the size of case {case}"))
}

/// Whether a file that is no DSLR input is likely to be this problem's.
pub(crate) fn resembles(text: &str) -> bool {
    let mut telling = false;
    let mut look = |program: Program| {
        // A mistyped number is a row of digits, signs and points too.
        telling |=
            program.symbols().iter().any(|s| !matches!(s.to_char(), '0'..='9' | '-' | '+' | '.'));
    };
    let whole = read(text, None, &mut look).is_ok_and(|layout| layout.form == Form::Swea);
    telling || whole
}
