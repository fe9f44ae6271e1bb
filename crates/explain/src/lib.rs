#![doc = include_str!("../README.md")]

/// Appends a formatted line to a `String`.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        $text.push_str(&format!($($format)*));
        $text.push('\n');
    }};
}

mod canvas;
#[cfg(feature = "class")]
mod class;
mod columns;
pub mod dslr;
pub mod grid;
mod headline;
pub mod json;
mod page;
mod report;
mod search;
mod style;

use std::borrow::Cow;

use statewalk_words::{Locale, Message};

#[cfg(feature = "class")]
pub use class::Class;
pub use page::PageError;
pub use search::Search;

/// Explains in one human language. The default is English, as in the functions of [`dslr`] and
/// [`grid`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Explainer {
    locale: Locale,
}

impl Explainer {
    /// An explainer that speaks `locale`.
    pub fn new(locale: Locale) -> Self {
        Self { locale }
    }

    fn say(self, message: Message) -> Cow<'static, str> {
        message.text(self.locale)
    }
}
