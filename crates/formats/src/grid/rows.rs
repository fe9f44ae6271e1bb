//! The rows of one program, under a size or bare.

use statewalk_grid::{Program, Symbol};

use crate::line::Line;
use crate::lines::Lines;
use crate::{Error, counted, numbers, quoted};

const MAX_SIDE: usize = Program::MAX_SIDE;

/// Takes a size and its rows if they are already in the contest's layout, and otherwise nothing.
pub(super) fn clean(lines: &mut Lines<'_>) -> Option<Program> {
    let ([rows, columns], start) = numbers::clean_pair(lines.rest())?;
    let (program, length) = clean_rows(&lines.rest()[start..], rows.into(), columns.into())?;
    lines.advance(start + length);
    Some(program)
}

/// The program that `bytes` starts with, if its rows are clean, and how many bytes it takes.
fn clean_rows(bytes: &[u8], rows: usize, columns: usize) -> Option<(Program, usize)> {
    let end = numbers::clean_line_end(bytes.get(columns..)?)?;
    let block = bytes.get(..rows * (columns + end))?;
    let lines = block.chunks_exact(columns + end);
    if !lines.clone().all(|line| numbers::clean_line_end(&line[columns..]) == Some(end)) {
        return None;
    }
    Some((Program::from_rows(lines.map(|line| &line[..columns])).ok()?, block.len()))
}

/// Reads the line `size` and the rows under it.
pub(super) fn sized(size: &Line<'_>, lines: &mut Lines<'_>, case: usize) -> Result<Program, Error> {
    let (rows, columns) = read_size(size, case)?;
    if let Some((program, length)) = clean_rows(lines.rest(), rows, columns) {
        lines.advance(length);
        return Ok(program);
    }
    let size_is_on = || format!("the size {} is on line {}", quoted(size.text()), size.number());
    let missing =
        |found| format!("case {case} should have {}, but has {found}", counted(rows, "row"));

    let mut cells = String::new();
    for found in 0..rows {
        let Some(line) = lines.next_in(case)? else {
            return Err(size.error(
                size.text(),
                missing(found),
                "add the missing rows, or mend the size",
            ));
        };
        let text = line.text();
        check_symbols(&line, case)?;
        let spaced = text.contains(' ');
        let length = text.bytes().filter(|&byte| byte != b' ').count();
        if length == columns && (!spaced || text.split(' ').all(|cell| cell.len() <= 1)) {
            cells.extend(text.split(' '));
        } else if numbers::two_numbers(&line).is_some() {
            let help = format!("this line looks like the next size; {}", size_is_on());
            return Err(line.error(text, missing(found), help));
        } else if spaced && text.split(' ').any(|cell| cell.len() > 1) {
            return Err(space_in_row(&line, case, "split all cells by spaces or none"));
        } else {
            // One row of that length may just be short. A second shows that the size is swapped.
            let alike = |next: Line<'_>| next.text().len() == text.len();
            let swapped =
                length == rows && (columns == 1 || lines.next_past_prose().is_some_and(alike));
            let help = match (found, swapped) {
                (0, true) => {
                    format!("{}; rows come first, so it may be `{columns} {rows}`", size_is_on())
                }
                _ => format!("{}; an empty cell is written `.`", size_is_on()),
            };
            return Err(wrong_length(&line, case, columns, length, help));
        }
    }
    build(size, &cells, columns)
}

/// Reads the rest of the file as rows. Only code fences may stand around them.
pub(super) fn bare<'a>(first: &Line<'a>, lines: &mut Lines<'a>) -> Result<Program, Error> {
    let columns = first.text().len();
    let mut cells = String::new();
    let mut next = Some(first.clone());
    while let Some(line) = next {
        let text = line.text();
        check_symbols(&line, 1)?;
        if text.contains(' ') {
            return Err(space_in_row(&line, 1, "a size and each row need a line of their own"));
        }
        if text.len() != columns {
            let help = format!(
                "with no size, line {} sets the length; an empty cell is written `.`",
                first.number()
            );
            return Err(wrong_length(&line, 1, columns, text.len(), help));
        }
        if columns > MAX_SIDE || cells.len() == MAX_SIDE * columns {
            return Err(over_the_limit(&line, 1));
        }
        cells.push_str(text);
        next = lines.next_in(1)?;
    }
    if let Some(prose) = lines.first_prose() {
        let message = "this is text, but next to a grid with no size it could be a mistyped row";
        let help = "remove it, start it with `//`, or put a size such as `2 6` above the rows";
        return Err(prose.error(prose.text(), message, help));
    }
    build(first, &cells, columns)
}

fn read_size(line: &Line<'_>, case: usize) -> Result<(usize, usize), Error> {
    let text = line.text();
    let Some(words) = numbers::two_words(line) else {
        let message =
            format!("case {case} should start with a size such as `2 6`, not {}", quoted(text));
        let help = match case {
            1 => "a size and each row need a line of their own".to_owned(),
            _ => format!("case {} may have more rows than its size says", case - 1),
        };
        return Err(line.error(text, message, help));
    };
    let [rows, columns] = words.map(|word| {
        let message =
            |found| format!("case {case} should have sides from 1 to {MAX_SIDE}, not {found}");
        match numbers::whole(&text[word.clone()]) {
            Some(side @ 1..=MAX_SIDE) => Ok(side),
            Some(1..) => Err(over_the_limit(line, case)),
            _ => Err(numbers::not_whole(
                line,
                &text[word],
                message,
                "a size is the rows, then the columns",
            )),
        }
    });
    Ok((rows?, columns?))
}

fn check_symbols(line: &Line<'_>, case: usize) -> Result<(), Error> {
    let allowed = |character| character == ' ' || Symbol::from_char(character).is_some();
    let message = |found| format!("case {case} should have a symbol here, not {found}");
    let help = "the symbols are `<>^v_|?.@+-` and the digits";
    line.stray(line.text(), allowed, message, help).map_or(Ok(()), Err)
}

fn build(line: &Line<'_>, cells: &str, columns: usize) -> Result<Program, Error> {
    Program::from_rows(cells.as_bytes().chunks(columns))
        .map_err(|error| line.error(line.text(), error.to_string(), "check the rows from here on"))
}

fn space_in_row(line: &Line<'_>, case: usize, help: &str) -> Error {
    let space = line.text().matches(' ').next().unwrap_or(line.text());
    let message = format!("case {case} should have a symbol here, not a space");
    line.error(space, message, format!("an empty cell is written `.`; {help}"))
}

fn wrong_length(line: &Line<'_>, case: usize, columns: usize, found: usize, help: String) -> Error {
    let message =
        format!("case {case} should have {}, but this row has {found}", counted(columns, "column"));
    line.error(line.text(), message, help)
}

fn over_the_limit(line: &Line<'_>, case: usize) -> Error {
    let message =
        format!("case {case} is over the limit of {MAX_SIDE} rows and {MAX_SIDE} columns");
    line.error(line.text(), message, "check the size; the contests' grids have sides of at most 20")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clean_case_is_taken_whole_and_any_other_is_left() {
        for text in ["2 3\n..v\n@.<\nrest", "2 3\r\n..v\r\n@.<\r\nrest"] {
            let mut lines = Lines::new(text);
            assert_eq!((clean(&mut lines), lines.rest()), ("..v/@.<".parse().ok(), &b"rest"[..]));
        }
        for text in ["2 3\n..V\n@.<\nrest", "2 3\n..v\n@.<.\nrest", "2 3\r\n..v\r\n@.<\nrest"] {
            let mut lines = Lines::new(text);
            assert_eq!((clean(&mut lines), lines.rest()), (None, text.as_bytes()));
        }
    }
}
