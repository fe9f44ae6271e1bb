//! A roster written back with its marks. All else in it keeps its bytes, since a course site's
//! importer must find its own file again.

use std::ops::Range;

use encoding_rs::{UTF_16BE, UTF_16LE};

use super::table::{Cell, Row};
use super::{POINTS_POSSIBLE, Roster};
use crate::words::key;

const HEADING: &str = "passed";
const FORMULA_SIGNS: [char; 4] = ['=', '+', '-', '@'];

/// A roster with the marks in it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Gradebook {
    /// The file, in the roster's own encoding.
    pub bytes: Vec<u8>,
    /// How many grades were in the roster already, and now differ.
    pub changed_grades: usize,
}

/// A part of the roster's text, and what takes its place.
type Edit = (Range<usize>, String);

impl Roster {
    /// `marks` are those of its people, in their order.
    pub(crate) fn gradebook(&self, marks: &[Option<bool>]) -> Gradebook {
        let first = self.columns.headings.unwrap_or(self.columns.first);
        let width = self.rows[first..].iter().map(Vec::len).max().unwrap_or(0);
        let (mut edits, mut changed_grades) = (Vec::new(), 0);
        for (index, row) in self.rows.iter().enumerate().skip(first) {
            let owner = self.owners.get(&index);
            let mark = owner.and_then(|&person| *marks.get(person)?);
            if owner.is_some() {
                edits.extend(self.formulas(row).map(|cell| self.as_text(cell)));
            }
            match self.columns.grade {
                None => edits.push(self.added(row, width, &self.new_cell(index, mark))),
                Some((grade, maximum)) => {
                    let cells = mark.zip(row.get(grade).zip(row.get(maximum)));
                    let Some((passed, (grade, maximum))) = cells else { continue };
                    let (value, written) = match passed {
                        true => (&*maximum.value, &self.text[maximum.place.clone()]),
                        false => ("0", "0"),
                    };
                    let is_changed =
                        !grade.value.is_empty() && number(&grade.value) != number(value);
                    changed_grades += usize::from(is_changed);
                    edits.push((grade.place.clone(), written.to_owned()));
                }
            }
        }
        Gradebook { bytes: self.encoded(&self.edited(edits)), changed_grades }
    }

    /// What the row at `index` has in the column that is added.
    fn new_cell(&self, index: usize, mark: Option<bool>) -> String {
        let row = &self.rows[index];
        if self.columns.headings == Some(index) {
            // Canvas finds a column by its heading, so that must be new.
            let numbered = (2..).map(|number| format!("{HEADING} {number}"));
            let mut headings = [HEADING.to_owned()].into_iter().chain(numbered);
            return headings.find(|new| row.iter().all(|it| it.value != *new)).unwrap_or_default();
        }
        let mark = mark.or((key(&row[0].value) == POINTS_POSSIBLE).then_some(true));
        mark.map(|passed| u8::from(passed).to_string()).unwrap_or_default()
    }

    /// Puts `value` after `width` cells.
    fn added(&self, row: &Row, width: usize, value: &str) -> Edit {
        let end = row[row.len() - 1].place.end;
        (end..end, char::from(self.delimiter).to_string().repeat(width + 1 - row.len()) + value)
    }

    /// The cells that a spreadsheet would run. Students choose their names, so any sign counts
    /// there. Elsewhere `-` is Moodle's empty date, and `="007"` is how a sheet keeps text.
    fn formulas<'a>(&self, row: &'a Row) -> impl Iterator<Item = &'a Cell> {
        let is_formula =
            |&(column, cell): &(usize, &Cell)| match cell.value.strip_prefix(FORMULA_SIGNS) {
                _ if self.columns.grade.is_some_and(|(grade, _)| grade == column) => false,
                None | Some("") => false,
                Some(_) if self.columns.names.contains(&column) => true,
                Some(rest) => {
                    let is_literal = rest.strip_prefix('"').is_some_and(|it| !it.contains('"'));
                    cell.value.starts_with('=') && !is_literal
                }
            };
        row.iter().enumerate().filter(is_formula).map(|(_, cell)| cell)
    }

    fn as_text(&self, cell: &Cell) -> Edit {
        let start = cell.place.start + usize::from(self.text[cell.place.clone()].starts_with('"'));
        (start..start, "'".to_owned())
    }

    fn edited(&self, mut edits: Vec<Edit>) -> String {
        edits.sort_by_key(|(place, _)| place.start);
        let mut text = String::from(if self.has_byte_order_mark { "\u{FEFF}" } else { "" });
        let mut copied = 0;
        for (place, new) in edits {
            text.extend([&self.text[copied..place.start], &new]);
            copied = place.end;
        }
        text + &self.text[copied..]
    }

    fn encoded(&self, text: &str) -> Vec<u8> {
        // The library writes no UTF-16.
        match self.encoding {
            it if it == UTF_16LE => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            it if it == UTF_16BE => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            other => other.encode(text).0.into_owned(),
        }
    }
}

/// A grade with a decimal point or a decimal comma.
fn number(grade: &str) -> Option<f64> {
    grade.replace(',', ".").parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    const MARKS: [Option<bool>; 3] = [Some(true), Some(false), None];

    fn written(roster: &str) -> String {
        let book = Roster::read(roster.as_bytes()).unwrap().gradebook(&MARKS);
        String::from_utf8(book.bytes).unwrap()
    }

    #[test]
    fn moodles_worksheet_gets_its_maximum_or_zero_and_an_open_grade_is_left() {
        for (headings, word) in [
            (
                "Identifier,\"Full name\",Grade,\"Maximum grade\",\"Last modified (grade)\"",
                "Participant ",
            ),
            ("식별자,\"전체 이름\",성적,\"최고 성적\",\"최종 수정\"", "참가자"),
        ] {
            let sheet = |[ann, bob]: [&str; 2]| {
                format!(
                    "\u{FEFF}{headings}\n\"{word}1\",\"Ann  Lee\",{ann},\"12,50\",-\n\
                     \"{word}2\",Bob,{bob},\"12,50\",-\n\"{word}3\",Cho,,\"12,50\",-\n"
                )
            };
            assert_eq!(written(&sheet(["", "7"])), sheet(["\"12,50\"", "0"]));
            let book = Roster::read(sheet(["12.5", "7"]).as_bytes()).unwrap().gradebook(&MARKS);
            assert_eq!(book.changed_grades, 1);
        }
    }

    #[test]
    fn canvas_gets_a_new_column_out_of_one_point_in_every_row() {
        let roster = "Student,ID,Section,passed\r\n,,,Manual Posting\r\n  Points Possible,,,5\r\n\
            \"Lee, Ann\",7,A,4\r\nBob,8,A\r\n\r\nCho,9,A,";
        let expected = "Student,ID,Section,passed,passed 2\r\n,,,Manual Posting,\r\n  Points Possible,,,5,1\r\n\
            \"Lee, Ann\",7,A,4,1\r\nBob,8,A,,0\r\n\r\nCho,9,A,,";
        assert_eq!(written(roster), expected);
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(
            written("Week 3\nid;name;note\n007;\"=A1\";-\n=\"008\";@Bob;=1+1\n9;Cho;- late\n"),
            "Week 3\nid;name;note;passed\n007;\"'=A1\";-;1\n=\"008\";'@Bob;'=1+1;0\n9;Cho;- late;\n"
        );
    }

    #[test]
    fn it_keeps_its_encoding() {
        let utf16 = |text: &str| Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
        for (roster, expected) in [
            (utf16("\u{FEFF}id\tname\n1\t김"), utf16("\u{FEFF}id\tname\tpassed\n1\t김\t1")),
            (b"id,name\n1,Jos\xE9\n".to_vec(), b"id,name,passed\n1,Jos\xE9,1\n".to_vec()),
        ] {
            assert_eq!(Roster::read(&roster).unwrap().gradebook(&MARKS).bytes, expected);
        }
    }
}
