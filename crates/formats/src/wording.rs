//! Other people's text, made safe to show in a message.

use unicode_normalization::char::canonical_combining_class;
use unicode_width::UnicodeWidthChar;

/// More marks than this on one letter are no spelling, and would spill over other lines.
const MOST_MARKS: usize = 4;

/// `text` with every character that could act on a terminal, or hide in it, written as an escape.
///
/// Accents and Hangul that are written in parts, as in file names on macOS, stay as they are.
///
/// ```
/// assert_eq!(statewalk_formats::printable("a\u{1b}[2J\t입력"), r"a\u{1b}[2J\t입력");
/// ```
pub fn printable(text: &str) -> String {
    let mut shown = String::new();
    let mut room_for_marks = 0;
    for character in text.chars() {
        // Direction marks and the like have no width.
        if character.width().unwrap_or(0) > 0 && !crate::characters::ends_line(character) {
            shown.push(character);
            room_for_marks = if character.is_alphabetic() { MOST_MARKS } else { 0 };
        } else if room_for_marks > 0 && is_part_of_a_letter(character) {
            shown.push(character);
            room_for_marks -= 1;
        } else {
            shown.extend(character.escape_default());
            room_for_marks = 0;
        }
    }
    shown
}

/// Whether a character with no width of its own is an accent, a vowel or a final consonant.
fn is_part_of_a_letter(character: char) -> bool {
    let is_hangul_filler = matches!(character, '\u{1160}' | '\u{3164}' | '\u{FFA0}');
    canonical_combining_class(character) != 0 || character.is_alphabetic() && !is_hangul_filler
}

/// The first 40 characters of `text`, [`printable`] and in backticks, for use in a sentence.
pub fn quoted(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("`{}…`", printable(&text[..end])),
        None => format!("`{}`", printable(text)),
    }
}

#[cfg(test)]
mod tests {
    use unicode_normalization::UnicodeNormalization;

    use super::printable;

    #[test]
    fn decomposed_letters_stay_readable() {
        let name: String = "입력 값 résumé Việt がぎ.txt".nfd().collect();
        assert!(name.contains('\u{11B8}') && name.contains('\u{301}'));
        assert_eq!(printable(&name), name);
    }

    #[test]
    fn what_hides_or_acts_is_escaped_even_after_a_letter() {
        for hidden in
            "\u{202E}\u{200F}\u{2066}\u{61C}\u{200D}\u{34F}\u{FE0F}\u{1160}\u{3164}\u{9B}\u{2028}"
                .chars()
        {
            assert_eq!(printable(&format!("a{hidden}")), format!("a{}", hidden.escape_unicode()));
        }
    }

    #[test]
    fn a_mark_needs_a_letter_with_room_for_it() {
        assert_eq!(printable("\u{301}1\u{301}\t\u{1161}"), r"\u{301}1\u{301}\t\u{1161}");
        let heap = format!("e{}", "\u{301}".repeat(6));
        assert_eq!(printable(&heap), format!(r"e{}\u{{301}}\u{{301}}", "\u{301}".repeat(4)));
    }
}
