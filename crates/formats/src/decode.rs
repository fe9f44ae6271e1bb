//! From bytes to text, for inputs, sources, rosters and the names in a zip.
//!
//! A byte-order mark decides, and then valid UTF-8, which is borrowed and not copied. Anything else
//! is in one of Windows' old code pages, and `chardetng` tells which.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use statewalk_words::message;

use crate::Error;

/// The detector is slow, and learns nothing from a large file's lines of ASCII.
const MOST_LINES_EXAMINED: usize = 1_000;

/// The human language to expect in a file.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    /// For a title or a comment. So few words cannot tell their own code page.
    Korean,
    /// For a list of people's names.
    Any,
}

/// The encoding of a file.
#[doc(hidden)]
pub fn encoding_of(bytes: &[u8], expected: Expected) -> &'static Encoding {
    if let Some((encoding, _)) = Encoding::for_bom(bytes) {
        return encoding;
    } else if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let lines = bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii());
    for line in lines.take(MOST_LINES_EXAMINED) {
        detector.feed(line, false);
    }
    detector.guess((expected == Expected::Korean).then_some(b"kr"), Utf8Detection::Deny)
}

/// The text of a file in UTF-8, CP949, or UTF-16 with a byte-order mark.
///
/// # Errors
///
/// If it is in none of those, or holds a NUL character.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, encoding, is_damaged) = encoding_of(bytes, Expected::Korean).decode(bytes);
    // A single-byte code page reads any bytes at all, such as those of damaged UTF-8.
    match is_damaged || encoding.is_single_byte() || memchr::memchr(0, text.as_bytes()).is_some() {
        true => Err(Error::without_place(message!("input-is-not-text"))),
        false => Ok(text),
    }
}
