//! One line: read through the character table, classified, and able to place an error in itself.

use std::borrow::Cow;
use std::ops::Range;

use statewalk_grid::Symbol;

use crate::Error;
use crate::characters::{self, Reading};
use crate::error::line_number;

/// What splits the cells of a spreadsheet.
pub(crate) const SEPARATORS: [char; 2] = [',', ';'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Kind {
    Empty,
    Fence,
    Prose,
    Data,
}

#[derive(Clone)]
pub(crate) struct Line<'a> {
    /// The whole file, and the bytes of it that are this line.
    file: &'a str,
    span: Range<usize>,
    /// The line as the character table reads it, without its comment.
    read: Cow<'a, str>,
    has_comment: bool,
}

impl<'a> Line<'a> {
    pub(crate) fn new(file: &'a str, span: Range<usize>) -> Self {
        let original = &file[span.clone()];
        let plain =
            original.bytes().all(|byte| matches!(byte, b' '..=b'~') && !b"V/".contains(&byte));
        if plain {
            return Self { file, span, read: original.into(), has_comment: false };
        }
        let mut read: String = original.chars().flat_map(characters::read).collect();
        let comment = read.find("//");
        read.truncate(comment.unwrap_or(read.len()));
        Self { file, span, read: read.into(), has_comment: comment.is_some() }
    }

    /// What the line says, without the space around it or a spreadsheet's trailing empty cells.
    pub(crate) fn text(&self) -> &str {
        self.read.trim_end_matches([' ', ',', ';']).trim_start()
    }

    /// The separators that [`text`](Self::text) leaves off the end.
    pub(crate) fn empty_cells(&self) -> &str {
        &self.read[self.read.trim_end_matches([' ', ',', ';']).len()..]
    }

    pub(crate) fn kind(&self) -> Kind {
        let text = self.text();
        let Some(first) = text.chars().next() else { return Kind::Empty };
        // A capital is read as `v` in a row, but it may as well begin a title.
        let starts_as_data =
            Symbol::from_char(first).is_some() && !self.original().trim_start().starts_with('V');
        let mut letters = text.chars().filter(|&c| c.is_alphabetic() && c != 'v');
        if text.starts_with("```") || text.starts_with("~~~") {
            Kind::Fence
        } else if matches!(text, "D" | "S" | "L" | "R")
            || !starts_as_data && letters.nth(1).is_some()
        {
            Kind::Prose
        } else {
            Kind::Data
        }
    }

    pub(crate) fn has_comment(&self) -> bool {
        self.has_comment
    }

    /// The first visible symbol that is read as another.
    pub(crate) fn first_change(&self) -> Option<char> {
        let Cow::Owned(read) = &self.read else { return None };
        let before_comment = &self.original()[..self.original_offset(read.len())];
        before_comment.chars().find(|&c| matches!(Reading::of(c), Reading::Other(..)))
    }

    /// Takes time linear in the file, so it is for messages only.
    pub(crate) fn number(&self) -> usize {
        line_number(self.file, self.span.start)
    }

    /// An error about `part`, which is a slice of [`text`](Self::text).
    pub(crate) fn error(
        &self,
        part: &str,
        message: impl Into<String>,
        help: impl Into<String>,
    ) -> Error {
        let offset = part.as_ptr().addr() - self.read.as_ptr().addr();
        let start = self.span.start + self.original_offset(offset);
        let last = self.span.start + self.original_offset(offset + part.len().max(1) - 1);
        let end = self.file.ceil_char_boundary(last + 1).min(self.span.end);
        Error::new(self.file, start..end, message, help)
    }

    /// An error about the first character of `part` that is not `allowed`, if there is one.
    pub(crate) fn stray(
        &self,
        part: &str,
        allowed: impl Fn(char) -> bool,
        message: impl Fn(String) -> String,
        help: &str,
    ) -> Option<Error> {
        let (offset, stray) = part.char_indices().find(|&(_, character)| !allowed(character))?;
        let part = &part[offset..offset + stray.len_utf8()];
        let original = self.original_offset(part.as_ptr().addr() - self.read.as_ptr().addr());
        let name = characters::name(self.original()[original..].chars().next().unwrap_or(stray));
        Some(self.error(part, message(name), characters::likely_cause(stray).unwrap_or(help)))
    }

    fn original(&self) -> &'a str {
        &self.file[self.span.clone()]
    }

    /// Where the character starts that gave the byte `offset` of `read`.
    fn original_offset(&self, offset: usize) -> usize {
        let mut read = 0;
        let gives_it = |&(_, character): &(usize, char)| {
            read += characters::read(character).map(char::len_utf8).sum::<usize>();
            read > offset
        };
        self.original().char_indices().find(gives_it).map_or(self.span.len(), |(start, _)| start)
    }
}
