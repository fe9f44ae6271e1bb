//! From bytes to text.
//!
//! A byte-order mark decides. Without one the file is UTF-8 or, failing that, CP949, in which Korean
//! Windows saves. Clean UTF-8 is borrowed, not copied.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, EUC_KR, Encoding, UTF_8};

use crate::Error;

const SAVE_AS_UTF_8: &str = "save the file as UTF-8";

/// The text of a file in UTF-8, CP949, or UTF-16 with a byte-order mark.
///
/// # Errors
///
/// If it is in none of those, or is not text.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let marked = Encoding::for_bom(bytes);
    let (encoding, body) = marked.map_or((UTF_8, bytes), |(found, mark)| (found, &bytes[mark..]));
    let text =
        strictly(encoding, body).or_else(|| marked.is_none().then(|| strictly(EUC_KR, body))?);
    match text {
        Some(text) if memchr::memchr(0, text.as_bytes()).is_none() => Ok(text),
        None if marked.is_some() || !body.contains(&0) => Err(malformed(encoding, body)),
        _ => Err(Error::without_place(not_text(bytes))),
    }
}

fn strictly<'a>(encoding: &'static Encoding, bytes: &'a [u8]) -> Option<Cow<'a, str>> {
    encoding.decode_without_bom_handling_and_without_replacement(bytes)
}

/// Why a file has NUL characters.
fn not_text(bytes: &[u8]) -> String {
    let ascii_pair = |pair: &[u8]| matches!(pair, [0, 9..=13 | 32..=126] | [9..=13 | 32..=126, 0]);
    let start = &bytes[..bytes.len().min(256)];
    if bytes.starts_with(b"\xFF\xFE\0\0") || bytes.starts_with(b"\0\0\xFE\xFF") {
        format!("this is UTF-32, which is not read; {SAVE_AS_UTF_8}")
    } else if start.chunks(2).filter(|pair| ascii_pair(pair)).count() * 3 > start.len() {
        format!("this looks like UTF-16 without a byte-order mark; {SAVE_AS_UTF_8}")
    } else {
        "this is a binary file, not text: it holds NUL bytes".to_owned()
    }
}

/// Places the error at the first byte that `encoding` cannot read.
fn malformed(encoding: &'static Encoding, bytes: &[u8]) -> Error {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.unwrap_or_default());
    let place = match decoder.decode_to_string_without_replacement(bytes, &mut text, true) {
        (DecoderResult::Malformed(bad, after), read) => read - usize::from(bad + after),
        _ => 0,
    };
    let (start, byte) = (text.len(), bytes.get(place).copied().unwrap_or_default());
    let message = format!("the byte 0x{byte:02X} is not valid {}", encoding.name());
    if text.contains(|c: char| c.is_control() && !c.is_whitespace()) {
        return Error::without_place(format!("this is a binary file, not text: {message}"));
    }
    text.push(char::REPLACEMENT_CHARACTER);
    let help = match byte {
        0xA0 => format!("in Latin-1 it is a no-break space; {SAVE_AS_UTF_8}"),
        _ => format!("the encodings read are UTF-8, UTF-16 and CP949; {SAVE_AS_UTF_8}"),
    };
    Error::new(&text, start..text.len(), message, help)
}
