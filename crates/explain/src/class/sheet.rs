//! A class as a spreadsheet.

use statewalk_formats::printable;
use statewalk_judge::Finding;

use super::{Class, Row};
use crate::Explainer;

const HEADERS: [&str; 10] = [
    "file",
    "language",
    "verdict",
    "cases",
    "seconds",
    "measured",
    "limit_seconds",
    "findings",
    "first_finding",
    "reason",
];
/// They follow the others, if the rows are students.
const STUDENT_HEADERS: [&str; 6] = ["student", "id", "passed", "others", "notes", "built"];
/// Without it, Excel reads a file in the system's old code page.
const BYTE_ORDER_MARK: &str = "\u{FEFF}";
/// East Asian versions of Excel take the full-width forms too.
const FORMULA_SIGNS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

impl Class {
    /// Whether `file` starts as [`Explainer::class_csv`] starts one.
    pub fn is_csv(file: &[u8]) -> bool {
        file.starts_with(format!("{BYTE_ORDER_MARK}{}", HEADERS.join(",")).as_bytes())
    }
}

impl Explainer {
    /// A row for each solution, as CSV with a byte-order mark. The headers are always in English. A
    /// cell that would be taken for a formula starts with `'`.
    pub fn class_csv(self, class: &Class) -> String {
        const IN_MEMORY: &str = "rows of one length are written to memory";
        let mut writer = csv::WriterBuilder::new()
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from(BYTE_ORDER_MARK));
        let more = if class.has_students() { STUDENT_HEADERS.len() } else { 0 };
        writer.write_record(HEADERS.iter().chain(&STUDENT_HEADERS[..more])).expect(IN_MEMORY);
        for row in &class.rows {
            let cells =
                self.record(row).into_iter().chain(self.student_record(row).into_iter().take(more));
            writer.write_record(cells.map(inert)).expect(IN_MEMORY);
        }
        String::from_utf8(writer.into_inner().expect(IN_MEMORY)).expect("every cell is text")
    }

    fn student_record(self, row: &Row) -> [String; STUDENT_HEADERS.len()] {
        let student = row.student.clone().unwrap_or_default();
        let notes = Vec::from_iter(student.notes.iter().map(|note| self.cell(Some(note))));
        [
            printable(&student.name),
            printable(&student.id.unwrap_or_default()),
            student.passed.map(|passed| u8::from(passed).to_string()).unwrap_or_default(),
            printable(&student.others.join(", ")),
            notes.join("; "),
            printable(&student.built.join(", ")),
        ]
    }

    fn record(self, row: &Row) -> [String; HEADERS.len()] {
        let report = row.result.as_ref().ok();
        let full_size = report.and_then(|report| report.full_size());
        let kind = |finding: &Finding| match finding.subject() {
            Some(subject) => {
                format!("{}:{}", finding.kind(), printable(subject))
            }
            None => finding.kind().to_owned(),
        };
        [
            Some(row.name.clone()),
            report.and_then(|report| report.conditions().language()).map(str::to_owned),
            report.map(|report| report.verdict().to_string()),
            report.map(|report| report.cases().to_string()),
            full_size.map(|full_size| format!("{:.2}", full_size.time().as_secs_f64())),
            full_size.map(|full_size| full_size.is_measured().to_string()),
            report.map(|report| report.conditions().time().as_secs_f64().to_string()),
            Some(Vec::from_iter(row.findings().iter().map(kind)).join(", ")),
            Some(self.cell(row.first_point().map(|it| it.labelled()).as_ref())),
            Some(self.cell(row.reason())),
        ]
        .map(Option::unwrap_or_default)
    }
}

/// `cell`, kept from being read as a formula. It is printable, so it cannot start with a tab.
fn inert(cell: String) -> String {
    match cell.trim_start().starts_with(FORMULA_SIGNS) {
        true => format!("'{cell}"),
        false => cell,
    }
}
