//! The cells of a CSV text, each with its place, so that one can be changed and the rest left alone.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Debug)]
pub(crate) struct Cell {
    /// Without quotes, and with plain letters and single spaces.
    pub(crate) value: String,
    /// Where it is written, with its quotes.
    pub(crate) place: Range<usize>,
}

/// A row that is not empty or a comment. It has at least one cell.
pub(crate) type Row = Vec<Cell>;

pub(super) fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let (mut rows, mut row) = (Vec::new(), Row::new());
    let (mut value, mut written) = (vec![0; text.len() + 1], 0);
    let (mut start, mut read) = (0, 0);
    loop {
        let (result, taken, given) =
            reader.read_field(&text.as_bytes()[read..], &mut value[written..]);
        (read, written) = (read + taken, written + given);
        match result {
            ReadFieldResult::Field { record_end } => {
                // The reader takes the line ends before a cell, and the separator after it.
                let end = read - usize::from(taken > 0);
                let place = end - text[start..end].trim_start_matches(['\r', '\n']).len()..end;
                row.push(Cell { value: plain(&String::from_utf8_lossy(&value[..written])), place });
                (start, written) = (read, 0);
                if record_end {
                    rows.push(std::mem::take(&mut row));
                }
            }
            ReadFieldResult::End => break,
            ReadFieldResult::InputEmpty | ReadFieldResult::OutputFull => {}
        }
    }
    rows.retain(|row| row.iter().any(|it| !it.value.is_empty()) && !row[0].value.starts_with("# "));
    rows
}

fn plain(value: &str) -> String {
    let value = String::from_iter(value.nfkc());
    Vec::from_iter(value.split_whitespace()).join(" ").trim_matches('"').to_owned()
}

impl Cell {
    /// Whether it opens a quote that nothing closes, and so has taken in what follows it.
    pub(super) fn is_unclosed(&self, text: &str) -> bool {
        let Some(inside) = text[self.place.clone()].strip_prefix('"') else { return false };
        match inside.replace("\"\"", "").split_once('"') {
            None => true,
            // What closed it was the opening quote of a later row.
            Some((quoted, rest)) => quoted.contains(['\r', '\n']) && !rest.trim().is_empty(),
        }
    }

    /// The line on which it starts. Excel for Mac ends lines with CR.
    pub(super) fn line(&self, text: &str) -> usize {
        let before = &text[..self.place.start];
        before.matches(['\r', '\n']).count() - before.matches("\r\n").count() + 1
    }
}
