//! A class's list of students, as a spreadsheet or a course site saves it.

mod columns;
mod gradebook;
mod table;

use std::collections::HashMap;

use encoding_rs::Encoding;
use statewalk_formats::{Expected, encoding_of, printable};
use statewalk_words::{Message, message};

use crate::Student;
use crate::label::is_hidden_name;
use crate::words::{is_hangul, key};
use columns::{Columns, is_heading};
pub use gradebook::Gradebook;
use table::{Cell, Row};

/// Canvas's row of each column's maximum.
const POINTS_POSSIBLE: &str = "pointspossible";
/// Rows that are no student.
const TOTALS: &[&str] = &[POINTS_POSSIBLE, "total", "합계", "계", "총원"];

/// A roster's students, and all that is needed to write it back.
#[derive(Debug)]
pub(crate) struct Roster {
    pub(crate) people: Vec<Person>,
    text: String,
    encoding: &'static Encoding,
    has_byte_order_mark: bool,
    delimiter: u8,
    rows: Vec<Row>,
    columns: Columns,
    /// The index of each student's row, and that of the student. A row may be repeated.
    owners: HashMap<usize, usize>,
}

/// One student, with every value that may stand for them in the name of an entry.
#[derive(Clone, Debug)]
pub(crate) struct Person {
    pub(crate) student: Student,
    /// It is empty if the roster gives none.
    pub(crate) name: String,
    pub(crate) user_names: Vec<String>,
    /// The number that Moodle or Canvas knows them by.
    pub(crate) site_number: Option<String>,
    pub(crate) group: Option<String>,
}

impl Roster {
    pub(crate) fn read(bytes: &[u8]) -> Result<Self, Message> {
        let (text, encoding, is_damaged) = encoding_of(bytes, Expected::Any).decode(bytes);
        if is_damaged || text.contains('\0') {
            return Err(message!("roster-not-text"));
        }
        let tables = [b'\t', b';', b',', b'|'].map(|it| (it, table::rows(&text, it)));
        let mut ways = Columns::WAYS.iter().flat_map(|way| tables.iter().map(move |it| (way, it)));
        let Some(((delimiter, rows), columns)) = ways.find_map(|(way, it)| Some((it, way(&it.1)?)))
        else {
            let unclosed =
                tables.iter().flat_map(|it| &it.1).flatten().find(|it| it.is_unclosed(&text));
            let line = unclosed.map(|cell| cell.line(&text));
            return Err(line
                .map_or(message!("roster-no-columns"), |line| message!("roster-unclosed", line)));
        };
        let mut roster = Self {
            people: Vec::new(),
            text: text.into_owned(),
            encoding,
            has_byte_order_mark: Encoding::for_bom(bytes).is_some(),
            delimiter: *delimiter,
            rows: rows.clone(),
            columns,
            owners: HashMap::new(),
        };
        roster.check_quotes()?;
        roster.find_people()?;
        Ok(roster)
    }

    fn check_quotes(&self) -> Result<(), Message> {
        // Two stray quotes close each other, and make one name of the rows between them.
        let holds_rows = |column: usize, cell: &Cell| {
            let written = &self.text[cell.place.clone()];
            (self.columns.names.contains(&column) || self.columns.id == Some(column))
                && written
                    .split_once('\n')
                    .is_some_and(|it| it.1.contains(char::from(self.delimiter)))
        };
        let mut cells = self.rows.iter().flat_map(|row| row.iter().enumerate());
        match cells.find(|&(column, cell)| cell.is_unclosed(&self.text) || holds_rows(column, cell))
        {
            Some((_, cell)) => Err(message!("roster-unclosed", line = cell.line(&self.text))),
            None => Ok(()),
        }
    }

    fn find_people(&mut self) -> Result<(), Message> {
        // The first row and the student of each ID.
        let mut known = HashMap::new();
        for (index, row) in self.rows.iter().enumerate().skip(self.columns.first) {
            let Some(person) = Person::of(row, &self.columns) else { continue };
            let line = |index: usize| self.rows[index][0].line(&self.text);
            let mut owner = self.people.len();
            if let Some(id) = &person.student.id {
                if id.to_lowercase().contains("e+") {
                    return Err(message!("roster-rounded", line = line(index), id = printable(id)));
                }
                let first;
                (first, owner) = *known.entry(key(id)).or_insert((index, owner));
                if self.people.get(owner).is_some_and(|it| it.name != person.name) {
                    let (line, other) = (line(index), line(first));
                    return Err(message!("roster-same-id", line, other, id = printable(id)));
                }
            }
            self.owners.insert(index, owner);
            if owner == self.people.len() {
                self.people.push(person);
            }
        }
        if self.people.is_empty() { Err(message!("roster-no-columns")) } else { Ok(()) }
    }
}

impl Person {
    /// `None` for a row that is no student's.
    fn of(row: &Row, columns: &Columns) -> Option<Self> {
        let value = |column: Option<usize>| {
            Some(row.get(column?)?.value.as_str()).filter(|it| !key(it).is_empty())
        };
        let name =
            full_name(&Vec::from_iter(columns.names.iter().filter_map(|&it| value(Some(it)))));
        let identifier = value(columns.identifier);
        let participant = identifier.and_then(participant_number);
        let id = value(columns.id).or(identifier.filter(|_| participant.is_none()));
        let is_total = |text: &str| TOTALS.contains(&&*key(text));
        let repeats_headings = is_heading(&name) && id.or(identifier).is_none_or(is_heading);
        if is_total(&name) || id.is_some_and(is_total) || repeats_headings {
            return None;
        }
        let id = id.map(plain_id);
        let site_number = participant.or(value(columns.site_number)).map(plain_id);
        let user_names = columns.user_names.iter().filter_map(|&it| value(Some(it)));
        let user_names = user_names.chain(identifier.filter(|_| participant.is_none()));
        let user_names =
            Vec::from_iter(user_names.filter_map(|it| it.split('@').next()).map(str::to_owned));
        let shown = [
            Some(&*name),
            id.as_deref(),
            identifier,
            user_names.first().map(|it| &**it),
            site_number.as_deref(),
        ];
        let shown = shown.into_iter().flatten().find(|it| !it.is_empty())?.to_owned();
        let group = value(columns.group).map(str::to_owned);
        Some(Self { student: Student::new(shown, id), name, user_names, site_number, group })
    }
}

/// The number in Moodle's `Participant 57`.
fn participant_number(identifier: &str) -> Option<&str> {
    let (word, number) = identifier.split_at(identifier.find(|it: char| it.is_ascii_digit())?);
    is_hidden_name(word).then_some(number)
}

fn full_name(parts: &[&str]) -> String {
    match parts {
        [given, family] if parts.concat().chars().all(is_hangul) => format!("{family}{given}"),
        _ => parts.join(" "),
    }
}

fn digits_of(text: &str) -> String {
    text.chars().filter(char::is_ascii_digit).collect()
}

/// A student number without what a spreadsheet adds: `'0123`, `="0123"`, `1,234`, `1234.0`, or
/// an exponent that has lost no digit.
fn plain_id(cell: &str) -> String {
    let id = cell.trim_matches(['\'', '=', '"']);
    if let Some((digits, exponent)) = id.to_lowercase().split_once("e+")
        && exponent.parse() == Ok(digits_of(digits).len().saturating_sub(1))
    {
        return digits_of(digits);
    }
    let whole = id.strip_suffix(".0").or(id.strip_suffix(".00")).unwrap_or(id);
    let is_number = whole.chars().all(|c| c.is_ascii_digit() || ",.' ".contains(c));
    if is_number { digits_of(whole) } else { id.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn labels(bytes: &[u8]) -> Vec<String> {
        Roster::read(bytes).unwrap().people.iter().map(|it| it.student.label()).collect()
    }

    #[test]
    fn either_code_page_is_read() {
        assert_eq!(labels(b"id,name\n1,\xC1n"), ["Án (1)"]);
        assert_eq!(labels(b"id,name\n1,\xC8\xAB\xB1\xE6\xB5\xBF"), ["홍길동 (1)"]);
    }

    #[test]
    fn a_row_without_a_name_is_still_a_student() {
        let text =
            b"id,name,username\n1001,,\n1002,-,\n,,bray\n1003,Student,\n,,\nid,name,username";
        assert_eq!(labels(text), ["1001", "1002", "bray", "Student (1003)"]);
        assert_eq!(labels(b"1001,\n1002,Bob"), ["1001", "Bob (1002)"]);
    }

    #[test]
    fn every_way_to_save_it_gives_the_same_students() {
        for text in [
            "name,id\n김민수,20231234\n이영희,20231235\n",
            "\u{FEFF}2학년 3반;;\r\n;;\r\n번호;학 번;성명\r\n1;20231234.0; 김민수\r\n2;'20231235;이영희\r\n;;합계",
            "First name\tSurname\tID number\r민수\t김\t20231234\r영희\t이\t20,231,235",
            "2.0231234E+07,김민수\n20231235,이영희\n20231235,이영희",
        ] {
            assert_eq!(
                labels(text.as_bytes()),
                ["김민수 (20231234)", "이영희 (20231235)"],
                "{text}"
            );
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        for (text, expected) in [
            ("name,id\nAnn,2.02E+07", "line 2"),
            ("name,id\nAnn,1234\nBob,01234", "lines 2 and 3"),
            ("id,name\r\n1,Ann\r\n2,\"Bob\r\n3,Cho", "line 3: a quote"),
            ("id,name\r1,\"Ann\r2,\"Ray, Bob\"\r3,Cho", "line 2: a quote"),
            ("id,name\n1,\"Ann\n2,Bob\"\n3,Cho", "line 2: a quote"),
            ("\"id,name\n1,Ann", "line 1: a quote"),
            ("20231234,Ann,Physics", "headings"),
            ("id,major\n20231234,Physics", "headings"),
            ("PK\u{3}\u{4}\0", "CSV"),
        ] {
            assert!(
                Roster::read(text.as_bytes()).unwrap_err().english().contains(expected),
                "{text}"
            );
        }
    }
}
