//! Putting values into messages: other people's text made safe to show, and counts.

use unicode_width::UnicodeWidthChar;

/// `text` with every character that could act on a terminal, or hide in it, written as an escape.
///
/// ```
/// assert_eq!(statewalk_formats::printable("a\u{1b}[2J\t입력"), r"a\u{1b}[2J\t입력");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    for character in text.chars() {
        // Direction marks and the like have no width.
        if character.width().unwrap_or(0) == 0 || crate::characters::ends_line(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The first 40 characters of `text`, [`printable`] and in backticks, for use in a sentence.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

/// A number with a regular noun.
///
/// ```
/// use statewalk_formats::counted;
/// assert_eq!([counted(1, "row"), counted(3, "row")], ["1 row", "3 rows"]);
/// ```
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}
