//! Other people's text, made safe to show.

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
