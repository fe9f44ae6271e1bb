//! The rows of one program, under a size or bare.

use statewalk_grid::{Program, Symbol};
use statewalk_words::{Message, message};

use crate::line::Line;
use crate::lines::Lines;
use crate::{Error, numbers, quoted};

const MAX_SIDE: usize = Program::MAX_SIDE;

/// Takes a size and its rows if they are already in the contest's layout, and otherwise nothing.
pub(super) fn clean(lines: &mut Lines<'_>) -> Option<Program> {
    let (program, length) = clean_case(lines.rest())?;
    lines.advance(length);
    Some(program)
}

/// The program whose size and rows `bytes` starts with, if they are clean, and how many bytes they take.
pub(super) fn clean_case(bytes: &[u8]) -> Option<(Program, usize)> {
    let ([rows, columns], start) = numbers::clean_pair(bytes)?;
    let (program, length) = clean_rows(&bytes[start..], rows.into(), columns.into())?;
    Some((program, start + length))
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
    let missing = |found| message!("rows-are-missing", case, rows, found);
    let size_is_on = || message!("size-is-on", size = quoted(size.text()), line = size.number());

    let mut cells = String::new();
    for found in 0..rows {
        let Some(line) = lines.next_in(case)? else {
            return Err(size.error(missing(found), message!("rows-are-missing-help")));
        };
        let text = line.text();
        check_symbols(&line, case)?;
        let spaced = text.contains(' ');
        let length = text.bytes().filter(|&byte| byte != b' ').count();
        if length == columns && (!spaced || text.split(' ').all(|cell| cell.len() <= 1)) {
            cells.extend(text.split(' '));
        } else if numbers::two_numbers(&line).is_some() {
            let help = message!("row-is-a-size-help", size_is_on = size_is_on());
            return Err(line.error(missing(found), help));
        } else if spaced && text.split(' ').any(|cell| cell.len() > 1) {
            return Err(space_in_row(&line, case, message!("space-in-row-help")));
        } else {
            // One row of that length may just be short. A second shows that the size is swapped.
            let alike = |next: Line<'_>| next.text().len() == text.len();
            let swapped =
                length == rows && (columns == 1 || lines.next_past_prose().is_some_and(alike));
            let help = match (found, swapped) {
                (0, true) => {
                    message!("size-is-swapped-help", size_is_on = size_is_on(), rows, columns)
                }
                _ => message!("row-length-help", size_is_on = size_is_on()),
            };
            return Err(line.error(message!("row-length", case, columns, found = length), help));
        }
    }
    Ok(build(&cells, columns))
}

/// Reads the rest of the file as rows. Only code fences may stand around them.
pub(super) fn bare<'a>(first: &Line<'a>, lines: &mut Lines<'a>) -> Result<Program, Error> {
    let (case, columns) = (1, first.text().len());
    let mut cells = String::new();
    let mut next = Some(first.clone());
    while let Some(line) = next {
        let text = line.text();
        check_symbols(&line, case)?;
        if text.contains(' ') {
            return Err(space_in_row(&line, case, message!("space-in-bare-row-help")));
        }
        if text.len() != columns {
            let fault = message!("row-length", case, columns, found = text.len());
            return Err(line.error(fault, message!("bare-row-length-help", line = first.number())));
        }
        if columns > MAX_SIDE || cells.len() == MAX_SIDE * columns {
            return Err(over_the_limit(&line, case));
        }
        cells.push_str(text);
        next = lines.next_in(case)?;
    }
    match lines.first_prose() {
        Some(prose) => {
            Err(prose.error(message!("text-beside-rows"), message!("text-beside-rows-help")))
        }
        None => Ok(build(&cells, columns)),
    }
}

fn read_size(line: &Line<'_>, case: usize) -> Result<(usize, usize), Error> {
    let text = line.text();
    let Some(words) = numbers::two_words(line) else {
        let help = match case {
            1 => message!("size-is-missing-help"),
            _ => message!("more-rows-help", case = case - 1),
        };
        return Err(line.error(message!("size-is-missing", case, found = quoted(text)), help));
    };
    let fault = |found| message!("size-has-no-side", case, most = MAX_SIDE, found);
    let [rows, columns] = words.map(|word| match numbers::whole(&text[word.clone()]) {
        Some(side @ 1..=MAX_SIDE) => Ok(side),
        Some(1..) => Err(over_the_limit(line, case)),
        _ => Err(numbers::not_whole(line, word, fault, || message!("size-has-no-side-help"))),
    });
    Ok((rows?, columns?))
}

fn check_symbols(line: &Line<'_>, case: usize) -> Result<(), Error> {
    let allowed = |character| character == ' ' || Symbol::from_char(character).is_some();
    let fault = |found| message!("no-symbol", case, found);
    let stray = line.stray(0..line.text().len(), allowed, fault, || message!("no-symbol-help"));
    stray.map_or(Ok(()), Err)
}

fn build(cells: &str, columns: usize) -> Program {
    Program::from_rows(cells.as_bytes().chunks(columns))
        .expect("the sides, the length of each row and its symbols were checked")
}

fn space_in_row(line: &Line<'_>, case: usize, help: Message) -> Error {
    let space = line.text().find(' ').unwrap_or_default();
    let fault = message!("no-symbol", case, found = message!("found-space"));
    line.error_at(space..space + 1, fault, help)
}

fn over_the_limit(line: &Line<'_>, case: usize) -> Error {
    line.error(message!("size-over-limit", case, most = MAX_SIDE), message!("size-over-limit-help"))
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
