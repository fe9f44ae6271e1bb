//! Answering an input while it is typed.

use serde::Serialize;
use statewalk_dslr::{Command, Commands, Routes};
use statewalk_explain::Explainer;
use statewalk_formats::{Error, Hint, quoted};
use statewalk_grid::{Analysis, Program};
use statewalk_words::{Locale, Message, message};

/// Only so many cases of a pasted file are answered, so that typing stays quick.
const MOST_CASES: usize = 100;
/// A larger grid gets no reason, and the player would refuse it.
const LARGEST_SIDE: usize = 64;

/// A sentence here is a list of [pieces](Explainer::pieces).
#[derive(Debug, Default, Serialize)]
pub(crate) struct Played {
    answers: Vec<Answer>,
    notes: Vec<Vec<String>>,
    error: Option<String>,
}

#[derive(Debug, Serialize)]
struct Answer {
    /// What a solution would print.
    answer: String,
    reason: Vec<String>,
}

impl Played {
    fn refused(locale: Locale, error: &Error) -> Self {
        let advise = |hint| match hint {
            Hint::DslrInput => Some(message!("site-is-dslr")),
            Hint::GridInput => Some(message!("site-is-grid")),
            _ => None,
        };
        let name = message!("site-input").text(locale);
        Self { error: Some(error.render_in(locale, &name, advise)), ..Self::default() }
    }

    fn note(&mut self, locale: Locale, note: Option<Message>) {
        self.notes.extend(note.map(|note| Explainer::new(locale).pieces(&note)));
    }

    fn answer(&mut self, locale: Locale, answer: String, reason: &Message) {
        self.answers.push(Answer { answer, reason: Explainer::new(locale).pieces(reason) });
    }
}

fn cut_note(count: usize) -> Option<Message> {
    (count > MOST_CASES).then(|| message!("site-cases-cut", count, most = MOST_CASES))
}

pub(crate) fn dslr(locale: Locale, text: &str, attempt: &str) -> Played {
    let mut played = Played::default();
    let input = match statewalk_formats::dslr::read(text.as_bytes()) {
        Ok(input) => input,
        Err(_) if is_half_typed(text) => {
            played.note(locale, Some(message!("site-half-a-pair")));
            return played;
        }
        Err(error) => return Played::refused(locale, &error),
    };
    played.note(locale, input.note_message().cloned());
    played.note(locale, cut_note(input.pairs().len()));
    played.error = read_attempt(attempt).err().map(|fault| fault.text(locale).into_owned());
    for &(from, to) in input.pairs().iter().take(MOST_CASES) {
        let routes = Routes::new(from, to);
        let (length, count) = (routes.first().len(), routes.count());
        let (answer, reason) = match length {
            0 => (message!("site-no-commands").text(locale).into(), message!("site-already-there")),
            _ => (routes.first().to_string(), message!("site-dslr-reason", length, count)),
        };
        played.answer(locale, answer, &reason);
    }
    played
}

/// Whether one more number is all that `text` lacks, or nothing has been typed yet.
fn is_half_typed(text: &str) -> bool {
    let completed = format!("{} 0", text.trim_end());
    text.trim().is_empty() || statewalk_formats::dslr::read(completed.as_bytes()).is_ok()
}

/// Commands as people type them: in either case, and with spaces or commas between them.
fn read_attempt(attempt: &str) -> Result<Commands, Message> {
    let letters =
        attempt.chars().zip(1_usize..).filter(|&(it, _)| !it.is_whitespace() && it != ',');
    let read = |(letter, position): (char, usize)| {
        Command::from_char(letter.to_ascii_uppercase()).ok_or_else(|| {
            message!("value-has-no-command", found = quoted(&letter.to_string()), position)
        })
    };
    letters.map(read).collect()
}

pub(crate) fn dslr_page(locale: Locale, text: &str, index: usize, attempt: &str) -> Option<String> {
    let &(from, to) = statewalk_formats::dslr::read(text.as_bytes()).ok()?.pairs().get(index)?;
    let attempt = read_attempt(attempt).ok().filter(|it| !it.is_empty());
    Some(Explainer::new(locale).dslr_page(&Routes::new(from, to), attempt.as_ref()))
}

pub(crate) fn grid(locale: Locale, text: &str) -> Played {
    let input = match statewalk_formats::grid::read(text.as_bytes(), None) {
        Ok(input) => input,
        Err(error) => return Played::refused(locale, &error),
    };
    let mut played = Played::default();
    played.note(locale, input.note_message().cloned());
    played.note(locale, cut_note(input.programs().len()));
    for program in input.programs().iter().take(MOST_CASES) {
        let reason = match analyse(program) {
            Some(analysis) => statewalk_explain::grid::gist(&analysis),
            None => message!("site-grid-too-large", most = LARGEST_SIDE),
        };
        played.answer(locale, if program.can_halt() { "YES" } else { "NO" }.to_owned(), &reason);
    }
    played
}

pub(crate) fn grid_page(locale: Locale, text: &str, index: usize, is_test: bool) -> Option<String> {
    let input = statewalk_formats::grid::read(text.as_bytes(), None).ok()?;
    let (explainer, analysis) = (Explainer::new(locale), analyse(input.programs().get(index)?)?);
    match is_test {
        true => explainer.grid_test_page(&analysis).ok(),
        false => explainer.grid_page("", [(index + 1, analysis)]).ok(),
    }
}

fn analyse(program: &Program) -> Option<Analysis> {
    let is_small = program.rows().max(program.columns()) <= LARGEST_SIDE;
    is_small.then(|| Analysis::new(program).ok()).flatten()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pair_gets_baekjoons_sample_answer_even_beside_a_bad_attempt() {
        let played = dslr(Locale::ENGLISH, "1234 3412", "l, x");
        assert_eq!(played.answers[0].answer, "LL");
        assert!(played.error.unwrap().contains("position 4"));
        assert_eq!(read_attempt(" L l,r").unwrap().to_string(), "LLR");
    }

    #[test]
    fn half_a_pair_is_no_error_and_an_empty_answer_has_words() {
        for text in ["", "1234", "1234 ", "1234,", "2\n1 2\n3\n"] {
            let played = dslr(Locale::ENGLISH, text, "");
            assert_eq!((played.error, played.notes.len()), (None, 1), "{text}");
        }
        assert!(dslr(Locale::ENGLISH, "12345 1", "").error.is_some());
        assert_eq!(dslr(Locale::ENGLISH, "7 7", "").answers[0].answer, "(nothing)");
    }

    #[test]
    fn a_grid_too_large_for_the_player_is_still_answered() {
        let text = format!("{0}@\n{0}.", ".".repeat(99));
        assert_eq!(grid(Locale::ENGLISH, &text).answers[0].answer, "YES");
        assert_eq!(grid_page(Locale::ENGLISH, &text, 0, false), None);
    }

    #[test]
    fn a_long_file_says_that_it_is_cut() {
        let played = dslr(Locale::ENGLISH, &"1 2\n".repeat(101), "");
        assert_eq!(played.answers.len(), 100);
        assert!(played.notes[0][0].contains("101"));
    }
}
