//! Registers, commands, times and the like as arguments, with refusals in the user's language.

use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use statewalk_cases::{Contest, ProblemKind};
use statewalk_dslr::{Commands, CommandsError, Register};
use statewalk_formats::quoted;
use statewalk_grid::Heading;
use statewalk_judge::runner::Language;
use statewalk_words::{Message, message};

use crate::terminal;

pub(crate) fn register(text: &str) -> Result<Register, String> {
    text.parse().map_err(|_| worded(message!("value-is-no-register")))
}

pub(crate) fn commands(text: &str) -> Result<Commands, String> {
    text.parse().map_err(|error: CommandsError| {
        let (found, position) = (quoted(&error.found().to_string()), error.index() + 1);
        worded(message!("value-has-no-command", found, position))
    })
}

pub(crate) fn arrows(text: &str) -> Result<Vec<Heading>, String> {
    let read = |(arrow, position): (char, usize)| {
        Heading::from_char(arrow).ok_or_else(|| {
            worded(message!("value-has-no-arrow", found = quoted(&arrow.to_string()), position))
        })
    };
    text.chars().zip(1..).map(read).collect()
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=1e6).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| worded(message!("value-is-no-time")))
}

pub(crate) fn language() -> impl TypedValueParser<Value = Language> {
    PossibleValuesParser::new(Language::all().map(Language::name))
        .map(|name| Language::named(&name).expect("it is one of their names"))
}

/// The names of one problem's contests. The first is its default.
pub(crate) fn contest_names(is_dslr: bool) -> Vec<&'static str> {
    let contests = Contest::ALL.iter().filter(|it| (it.problem == ProblemKind::Dslr) == is_dslr);
    contests.map(|contest| contest.name).collect()
}

pub(crate) fn contest(is_dslr: bool) -> impl TypedValueParser<Value = &'static Contest> {
    PossibleValuesParser::new(contest_names(is_dslr)).map(|name| {
        Contest::ALL.iter().find(|contest| contest.name == name).expect("it is one of their names")
    })
}

/// `clap` takes a refusal as text.
pub(crate) fn worded(refusal: Message) -> String {
    refusal.text(terminal::locale()).into_owned()
}
