#![doc = include_str!("../README.md")]

mod locale;
mod message;

pub use locale::Locale;
pub use message::{Argument, Message};

/// The judge's advice, as it is written. A test of the judge gives each piece to some solution.
#[doc(hidden)]
pub const ENGLISH_ADVICE: &str = include_str!("../locales/en/advice.ftl");

/// A [`Message`], from its id and its named arguments: `message!("cases", count = 3)`.
///
/// A bare name stands for `name = name`.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message::new($id)
            $(.with(stringify!($name), $crate::message!(@value $name $(= $value)?)))*
    };
    (@value $name:ident) => { $name };
    (@value $name:ident = $value:expr) => { $value };
}
