//! A name as a row of words, so that `Lee, Ann`, `lee_ann` and `LeeAnn` can be compared.

use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A run of digits, or of letters in one script. A capital after a small letter starts a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Word {
    /// In lower case, and without accents.
    pub(crate) text: String,
    /// Where it stands in the whole text.
    pub(crate) place: Range<usize>,
    /// Whether it follows the word before with nothing between, as `3` does in `hw3`.
    pub(crate) is_glued: bool,
}

impl Word {
    pub(crate) fn is_number(&self) -> bool {
        is_number(&self.text)
    }
}

pub(crate) fn words(text: &str) -> Vec<Word> {
    let (mut words, mut last) = (Vec::<Word>::new(), None::<char>);
    for (at, letter) in text.char_indices() {
        let end = at + letter.len_utf8();
        if !letter.is_alphanumeric() && !is_combining_mark(letter) {
            last = None;
            continue;
        }
        // Korean needs no space beside another script.
        let before = last.filter(|&it| is_hangul(it) == is_hangul(letter));
        let goes_on = before.is_some_and(|before| {
            before.is_numeric() == letter.is_numeric()
                && !(before.is_lowercase() && letter.is_uppercase())
        });
        match words.last_mut() {
            Some(word) if goes_on => word.place.end = end,
            _ => {
                words.push(Word { text: String::new(), place: at..end, is_glued: before.is_some() })
            }
        }
        last = Some(letter);
    }
    for word in &mut words {
        let bare = text[word.place.clone()].nfkd().filter(|&it| !is_combining_mark(it));
        word.text = bare.flat_map(char::to_lowercase).nfc().collect();
    }
    words
}

/// What two spellings of one name or number have in common.
pub(crate) fn key(text: &str) -> String {
    key_of(&words(text))
}

pub(crate) fn key_of(words: &[Word]) -> String {
    // `2023-12345` may be one number, but a date or a time is not.
    let joints = words.windows(2).filter(|pair| pair.iter().all(Word::is_number)).count();
    let texts = Vec::from_iter(words.iter().map(|word| word.text.as_str()));
    let key = texts.join(if joints > 1 { "-" } else { "" });
    // A spreadsheet drops a number's leading zeros.
    match key.trim_start_matches('0') {
        digits if is_number(digits) => digits.to_owned(),
        _ => key,
    }
}

pub(crate) fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(crate) fn is_hangul(letter: char) -> bool {
    matches!(letter, '가'..='힣' | '\u{1100}'..='\u{11FF}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_end_at_separators_capitals_digits_and_another_script() {
        let found = Vec::from_iter(words("hw3_JoséLee김민수２０").into_iter().map(|it| it.text));
        assert_eq!(found, ["hw", "3", "jose", "lee", "김민수", "20"]);
    }

    #[test]
    fn a_number_may_have_one_hyphen_and_a_date_is_no_number() {
        assert_eq!(["02023-12345", "2025-03-04"].map(key), ["202312345", "2025-03-04"]);
    }
}
