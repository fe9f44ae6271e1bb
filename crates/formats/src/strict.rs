//! A reader that forgives nothing, for holding a file to the contest's exact layout.

use std::ops::{Range, RangeInclusive};

use crate::{Error, characters, numbers, quoted};

pub(crate) struct Strict<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Strict<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0 }
    }

    /// A whole file with a count: its first line, that many cases, and the end.
    pub(crate) fn counted_cases(
        mut self,
        mut case: impl FnMut(&mut Self, usize) -> Result<(), Error>,
    ) -> Result<usize, Error> {
        let count = self.number(1..=usize::MAX, &|| "the number of cases".to_owned())?;
        self.line_end(&|| "the number of cases".to_owned())?;
        (1..=count).try_for_each(|number| case(&mut self, number))?;
        self.end(count)
    }

    /// The end of a file of `cases` cases.
    pub(crate) fn end(self, cases: usize) -> Result<usize, Error> {
        if self.offset == self.bytes.len() {
            return Ok(cases);
        }
        Err(self.unexpected(&format!("the end of the file after case {cases}"), "remove the rest"))
    }

    /// A line of two numbers in `range`, which the case calls by `names`, and where they stand.
    pub(crate) fn pair(
        &mut self,
        range: RangeInclusive<usize>,
        names: [&str; 2],
        case: usize,
    ) -> Result<([usize; 2], Range<usize>), Error> {
        let name = |index: usize| move || format!("{} of case {case}", names[index]);
        let start = self.offset;
        let first = self.number(range.clone(), &name(0))?;
        self.byte(|byte| byte == b' ', &|| format!("one space after {}", name(0)()), LAYOUT)?;
        let second = self.number(range, &name(1))?;
        let span = start..self.offset;
        self.line_end(&name(1))?;
        Ok(([first, second], span))
    }

    pub(crate) fn line_end(&mut self, after: &dyn Fn() -> String) -> Result<(), Error> {
        self.byte(|byte| byte == b'\n', &|| format!("a line feed after {}", after()), LAYOUT)
    }

    pub(crate) fn byte(
        &mut self,
        fits: impl Fn(u8) -> bool,
        what: &dyn Fn() -> String,
        help: &str,
    ) -> Result<(), Error> {
        if !self.bytes.get(self.offset).is_some_and(|&byte| fits(byte)) {
            return Err(self.unexpected(&what(), help));
        }
        self.offset += 1;
        Ok(())
    }

    fn number(
        &mut self,
        range: RangeInclusive<usize>,
        what: &dyn Fn() -> String,
    ) -> Result<usize, Error> {
        let rest = &self.bytes[self.offset..];
        let length = rest.iter().take_while(|byte| byte.is_ascii_digit()).count();
        let word = str::from_utf8(&rest[..length]).unwrap_or_default();
        let value = numbers::whole(word).ok_or_else(|| self.unexpected(&what(), LAYOUT))?;
        let span = self.offset..self.offset + length;
        self.offset = span.end;
        if length > 1 && word.starts_with('0') {
            let message = format!("{} has a leading zero: {}", what(), quoted(word));
            return Err(self.error(span, message, "remove the leading zeros"));
        }
        if !range.contains(&value) {
            let limits = match range.into_inner() {
                (least, usize::MAX) => format!("at least {least}"),
                (least, most) => format!("from {least} to {most}"),
            };
            let message = format!("{} should be {limits}, but is {}", what(), quoted(word));
            return Err(self.error(span, message, "keep to the contest's limits"));
        }
        Ok(value)
    }

    fn unexpected(&self, expected: &str, help: &str) -> Error {
        let next = &self.bytes[self.offset..self.bytes.len().min(self.offset + 4)];
        let character = String::from_utf8_lossy(next).chars().next();
        let (found, help) = match character {
            None => (
                "the end of the file".to_owned(),
                "check the counts, and end the last line with a line feed",
            ),
            Some('\n') => ("a line feed".to_owned(), help),
            Some('\r') => ("a carriage return".to_owned(), "save the file with LF line ends"),
            Some(' ') => ("a space".to_owned(), help),
            Some('\u{FEFF}') => ("a byte-order mark".to_owned(), "save the file as plain ASCII"),
            Some(char::REPLACEMENT_CHARACTER) => {
                (format!("the byte 0x{:02X}", next[0]), "save the file as plain ASCII")
            }
            Some(other) => (characters::name(other), help),
        };
        let length = character.filter(|&c| !characters::ends_line(c)).map_or(0, char::len_utf8);
        self.error(
            self.offset..self.offset + length,
            format!("expected {expected}, but found {found}"),
            help,
        )
    }

    /// All before the first violation is ASCII, so `span` holds in the decoded text too.
    pub(crate) fn error(&self, span: Range<usize>, message: String, help: &str) -> Error {
        let shown = &self.bytes[..self.bytes.len().min(span.end + 256)];
        Error::new(&String::from_utf8_lossy(shown), span, message, help)
    }
}

const LAYOUT: &str =
    "the contest's files have single spaces, no blank lines, and a line feed after each line";
