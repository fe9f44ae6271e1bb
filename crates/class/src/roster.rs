//! A class's list of names and student numbers, as a spreadsheet saves it.

use std::collections::{HashMap, HashSet};

use statewalk_formats::{decode, printable};
use statewalk_words::{Message, message};
use unicode_normalization::UnicodeNormalization;

use crate::label::is_korean_name;
use statewalk_judge::Student;

// Headings, as `key` gives them. Of two columns that would do, the earlier here is taken.
#[rustfmt::skip]
const IDS: &[&str] = &[
    "학번", "학생번호", "studentid", "studentnumber", "studentno", "idnumber", "sisuserid", "id",
    "아이디", "number", "번호",
];
const NAMES: &[&str] =
    &["이름", "성명", "학생명", "name", "fullname", "studentname", "student", "학생"];
const GIVEN_NAMES: &[&str] = &["firstname", "givenname", "이름"];
const FAMILY_NAMES: &[&str] = &["lastname", "surname", "familyname", "성"];
/// Rows that are no student: Canvas has the first, and people add the others.
const TOTALS: &[&str] = &["pointspossible", "total", "합계", "계", "총원"];

type Rows = Vec<(u64, Vec<String>)>;

struct Columns {
    /// The name, or the given name and the family name.
    names: Vec<usize>,
    id: Option<usize>,
    /// The index of the first row of students.
    first: usize,
}

pub(crate) fn read(bytes: &[u8]) -> Result<Vec<Student>, Message> {
    let text = decode(bytes).map_err(|_| message!("roster-not-text"))?;
    // Excel for Mac ends lines with CR, which the reader would not count.
    let text = String::from_iter(text.replace("\r\n", "\n").replace('\r', "\n").nfkc());
    let tables = [b'\t', b';', b',', b'|'].map(|delimiter| rows(&text, delimiter));
    let ways: [fn(&Rows) -> Option<Columns>; 3] =
        [|rows| by_headings(rows).filter(|it| it.id.is_some()), by_content, by_headings];
    let found = ways.iter().find_map(|way| tables.iter().find_map(|rows| Some((rows, way(rows)?))));
    let (rows, columns) = found.ok_or_else(|| message!("roster-no-columns"))?;

    let (mut students, mut owners, mut seen) = (Vec::new(), HashMap::new(), HashSet::new());
    for (line, cells) in &rows[columns.first..] {
        let cell = |column: usize| cells.get(column).map_or("", String::as_str);
        let name = full_name(&Vec::from_iter(columns.names.iter().map(|&it| cell(it))));
        let id = columns.id.map(cell).filter(|id| !id.is_empty()).map(plain_id);
        let is_no_student = |cell: &String| [TOTALS, IDS, NAMES].concat().contains(&&*key(cell));
        let name = if name.is_empty() { id.clone().unwrap_or_default() } else { name };
        if key(&name).is_empty() || is_no_student(&name) || id.as_ref().is_some_and(is_no_student) {
            continue;
        }
        if let Some(id) = &id {
            let (line, shown) = (*line, printable(id));
            if id.to_lowercase().contains("e+") {
                return Err(message!("roster-rounded", line, id = shown));
            } else if !seen.insert((name.clone(), id_key(id))) {
                continue;
            } else if let Some(other) = owners.insert(id_key(id), line) {
                return Err(message!("roster-same-id", line, other, id = shown));
            }
        }
        students.push(Student::new(name, id));
    }
    if students.is_empty() { Err(message!("roster-no-columns")) } else { Ok(students) }
}

/// The letters and digits of `text`, in lower case.
pub(crate) fn key(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// A spreadsheet drops a number's leading zeros.
pub(crate) fn id_key(id: &str) -> String {
    key(id).trim_start_matches('0').to_owned()
}

/// The rows that are not empty or a comment, each with its line.
fn rows(text: &str, delimiter: u8) -> Rows {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    let row = |record: csv::StringRecord| {
        let cells = record.iter().map(|cell| Vec::from_iter(cell.split_whitespace()).join(" "));
        let cells = cells.map(|cell| cell.trim_matches('"').to_owned());
        (record.position().map_or(0, csv::Position::line), Vec::from_iter(cells))
    };
    let rows = builder.from_reader(text.as_bytes()).into_records().flatten().map(row);
    rows.filter(|(_, cells)| !cells.concat().is_empty() && !cells[0].starts_with("# ")).collect()
}

fn by_headings(rows: &Rows) -> Option<Columns> {
    let columns = |(index, (_, cells)): (usize, &(u64, Vec<String>))| {
        // A heading may have a remark after it, as in `Name (Korean)`.
        let keys = Vec::from_iter(cells.iter().map(|it| key(it.split('(').next().unwrap_or(it))));
        let find =
            |known: &[&str]| known.iter().find_map(|it| keys.iter().position(|key| key == it));
        let names = match (find(GIVEN_NAMES), find(FAMILY_NAMES)) {
            (Some(given), Some(family)) => vec![given, family],
            _ => vec![find(NAMES)?],
        };
        Some(Columns { names, id: find(IDS), first: index + 1 })
    };
    // A title above the headings may look like one of them.
    rows.iter().enumerate().filter_map(columns).min_by_key(|it| it.id.is_none())
}

/// Without known headings, it takes just one column of student numbers and one of words.
fn by_content(rows: &Rows) -> Option<Columns> {
    let is_id =
        |cell: &str| cell.chars().filter(char::is_ascii_digit).count() >= 4 && !cell.contains(' ');
    let is_name = |cell: &str| !key(cell).is_empty() && !cell.contains(|c: char| c.is_numeric());
    let first = rows.iter().position(|(_, cells)| cells.iter().any(|cell| is_id(cell)))?;
    // Where the ID's heading is known and the other is not, that column may be a department.
    if rows[..first].iter().flat_map(|(_, cells)| cells).any(|cell| IDS.contains(&&*key(cell))) {
        return None;
    }
    let only = |fits: &dyn Fn(&str) -> bool| {
        let all_fit =
            |&at: &usize| rows[first..].iter().all(|(_, it)| it.get(at).is_some_and(|it| fits(it)));
        let columns = Vec::from_iter((0..rows[first].1.len()).filter(all_fit));
        (columns.len() == 1).then(|| columns[0])
    };
    Some(Columns { names: vec![only(&is_name)?], id: Some(only(&is_id)?), first })
}

fn full_name(parts: &[&str]) -> String {
    match parts {
        [given, family] if is_korean_name(&format!("{family}{given}")) => {
            format!("{family}{given}")
        }
        _ => parts.join(" ").trim().to_owned(),
    }
}

/// A student number without what a spreadsheet adds: `'0123`, `="0123"`, `1,234`, `1234.0`, or
/// an exponent that has lost no digit.
fn plain_id(cell: &str) -> String {
    let id = cell.trim_matches(['\'', '=', '"']);
    if let Some((digits, exponent)) = id.to_lowercase().split_once("e+")
        && exponent.parse() == Ok(key(digits).len().saturating_sub(1))
    {
        return key(digits);
    }
    let whole = id.strip_suffix(".0").or(id.strip_suffix(".00")).unwrap_or(id);
    let is_number = whole.chars().all(|c| c.is_ascii_digit() || ",.' ".contains(c));
    if is_number { key(whole) } else { id.to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_save_it_gives_the_same_students() {
        for text in [
            "name,id\n김민수,20231234\n이영희,20231235\n",
            "\u{FEFF}2학년 3반;;\r\n;;\r\n번호;학 번;성명\r\n1;20231234.0; 김민수\r\n2;'20231235;이영희\r\n;;합계",
            "First name\tSurname\tID number\r민수\t김\t20231234\r영희\t이\t20,231,235",
            "2.0231234E+07,김민수\n20231235,이영희\n20231235,이영희",
        ] {
            let students = read(text.as_bytes()).unwrap();
            let labels = Vec::from_iter(students.iter().map(Student::label));
            assert_eq!(labels, ["김민수 (20231234)", "이영희 (20231235)"], "{text}");
        }
    }

    #[test]
    fn what_is_ambiguous_is_refused_with_its_line() {
        for (text, expected) in [
            ("name,id\nAnn,2.02E+07", "line 2"),
            ("name,id\nAnn,1234\nBob,01234", "lines 2 and 3"),
            ("20231234,Ann,Physics", "headings"),
            ("id,major\n20231234,Physics", "headings"),
            ("PK\u{3}\u{4}\0", "CSV"),
        ] {
            assert!(read(text.as_bytes()).unwrap_err().english().contains(expected), "{text}");
        }
    }
}
