//! Something to say, as a value.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::ops::RangeInclusive;
use std::sync::OnceLock;
use std::{fmt, io};

use fluent_bundle::FluentArgs;

use crate::Locale;

/// An id, and the data that its words are about. It displays in English.
#[derive(Clone)]
pub struct Message {
    id: &'static str,
    arguments: Vec<(&'static str, Argument)>,
    english: OnceLock<Box<str>>,
}

/// One piece of a message's data.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Argument {
    /// A count, which the words may agree with.
    Number(u64),
    /// Text that is the same in every language. It is shown as it is, so make it printable first.
    Text(String),
    /// Stretches of a source's lines, which are shown as in `3, 15-17`.
    Lines(Vec<RangeInclusive<usize>>),
    /// A phrase, which is put into the same language.
    Message(Message),
}

impl Message {
    #[doc(hidden)]
    pub const fn new(id: &'static str) -> Self {
        Self { id, arguments: Vec::new(), english: OnceLock::new() }
    }

    #[doc(hidden)]
    #[must_use]
    pub fn with(mut self, name: &'static str, value: impl Into<Argument>) -> Self {
        self.arguments.push((name, value.into()));
        Self { english: OnceLock::new(), ..self }
    }

    /// What kind of thing it says.
    pub fn id(&self) -> &'static str {
        self.id
    }

    /// The piece of its data that is called `name`.
    pub fn argument(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|(known, _)| *known == name).map(|(_, value)| value)
    }

    /// Its words in `locale`. A message of one line with no data is borrowed from the file.
    pub fn text(&self, locale: Locale) -> Cow<'static, str> {
        let mut arguments = FluentArgs::new();
        for (name, value) in &self.arguments {
            match value {
                Argument::Number(number) if u32::try_from(*number).is_ok() => {
                    arguments.set(*name, *number);
                }
                // Fluent's numbers are floats, which would round the largest.
                Argument::Number(number) => arguments.set(*name, number.to_string()),
                Argument::Text(text) => arguments.set(*name, text.as_str()),
                Argument::Lines(stretches) => arguments.set(*name, listed(stretches)),
                Argument::Message(message) => arguments.set(*name, message.text(locale)),
            }
        }
        locale.words(self.id, &arguments)
    }

    /// The same message, with `change` made to every [text](Argument::Text) in it and its phrases.
    /// The two backticks around a quotation are ours, so `change` gets only what is between them.
    #[doc(hidden)]
    #[must_use]
    pub fn map_texts(&self, change: fn(&str) -> String) -> Self {
        let changed = |text: &str| match text.strip_prefix('`').and_then(|it| it.strip_suffix('`'))
        {
            Some(quotation) => format!("`{}`", change(quotation)),
            None => change(text),
        };
        self.arguments.iter().fold(Self::new(self.id), |message, (name, value)| match value {
            Argument::Number(number) => message.with(name, *number),
            Argument::Text(text) => message.with(name, changed(text)),
            Argument::Lines(stretches) => message.with(name, stretches.clone()),
            Argument::Message(phrase) => message.with(name, phrase.map_texts(change)),
        })
    }

    /// Its words in English, kept for as long as it lives.
    pub fn english(&self) -> &str {
        self.english.get_or_init(|| self.text(Locale::ENGLISH).into())
    }
}

fn listed(stretches: &[RangeInclusive<usize>]) -> String {
    let shown = |lines: &RangeInclusive<usize>| match (lines.start(), lines.end()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    Vec::from_iter(stretches.iter().map(shown)).join(", ")
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.english())
    }
}

impl fmt::Debug for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.id)?;
        f.debug_map().entries(self.arguments.iter().map(|(name, value)| (name, value))).finish()
    }
}

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        (self.id, &self.arguments) == (other.id, &other.arguments)
    }
}

impl Eq for Message {}

impl Hash for Message {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.id, &self.arguments).hash(state);
    }
}

macro_rules! arguments {
    ($($type:ty => |$value:ident| $argument:expr;)*) => {$(
        impl From<$type> for Argument {
            fn from($value: $type) -> Self {
                $argument
            }
        }
    )*};
}

arguments! {
    u8 => |number| Self::Number(number.into());
    u16 => |number| Self::Number(number.into());
    u32 => |number| Self::Number(number.into());
    u64 => |number| Self::Number(number);
    usize => |number| Self::Number(number as u64);
    i32 => |number| u64::try_from(number).map_or_else(|_| number.to_string().into(), Self::Number);
    char => |character| Self::Text(character.into());
    &str => |text| Self::Text(text.to_owned());
    String => |text| Self::Text(text);
    Vec<RangeInclusive<usize>> => |stretches| Self::Lines(stretches);
    Message => |message| Self::Message(message);
}

/// The system's errors come in English, so another language may have its own words for a kind.
impl From<&io::Error> for Argument {
    fn from(error: &io::Error) -> Self {
        let kind = format!("{:?}", error.kind());
        crate::message!("system-error", kind, said = error.to_string()).into()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Argument, message};

    #[test]
    fn words_agree_with_a_count_and_the_count_stays_exact() {
        let cases = |count: u64| message!("cases", count).to_string();
        assert_eq!([0, 1, 2].map(cases), ["0 cases", "1 case", "2 cases"]);
        assert_eq!(cases(u64::MAX), "18446744073709551615 cases");
    }

    #[test]
    fn a_message_keeps_its_data_and_equals_its_like_whether_or_not_it_was_shown() {
        let (shown, fresh) = (message!("cases", count = 2), message!("cases", count = 2));
        assert_eq!(shown.english(), "2 cases");
        assert_eq!(shown, fresh);
        assert_ne!(shown, message!("cases", count = 3));
        assert_eq!(shown.argument("count"), Some(&Argument::Number(2)));
    }
}
