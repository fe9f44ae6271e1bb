//! A program's output, as lines. It gets no repairs.

use std::{borrow::Cow, fmt};

use statewalk_words::Message;

use crate::characters::ends_line;

/// What a solution printed. Only its encoding, line ends and trailing white space are free.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output<'a>(Cow<'a, str>);

impl<'a> Output<'a> {
    /// Decodes UTF-8, or UTF-16 with a byte-order mark. Other bytes become U+FFFD.
    pub fn decode(bytes: &'a [u8]) -> Self {
        Self(encoding_rs::UTF_8.decode(bytes).0)
    }

    /// The text as it was printed.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Each line without its trailing white space, up to the last that is not empty.
    pub fn lines(&self) -> impl Iterator<Item = &str> + Clone {
        // Printing CRLF through a stream in text mode gives CR CR LF.
        let lines = self.0.trim_end().lines().map(|line| line.trim_end_matches('\r'));
        lines.flat_map(split_at_rare_line_ends).map(str::trim_end)
    }
}

fn split_at_rare_line_ends(line: &str) -> impl Iterator<Item = &str> + Clone {
    // With no early exit this is vectorised, which matters for a line of megabytes.
    let is_plain = line.bytes().fold(true, |is_plain, byte| is_plain & matches!(byte, b' '..=b'~'));
    line.splitn(if is_plain { 1 } else { usize::MAX }, ends_line)
}

/// A line of output is not an answer. The message names what it is instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AnswerError(pub(crate) Message);

impl AnswerError {
    /// What it displays, for any language.
    pub fn to_message(&self) -> Message {
        self.0.clone()
    }
}

impl fmt::Display for AnswerError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.english())
    }
}

impl std::error::Error for AnswerError {}
