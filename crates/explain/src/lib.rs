#![doc = include_str!("../README.md")]

/// Appends a formatted line to a `String`.
macro_rules! put {
    ($text:expr, $($format:tt)*) => {{
        $text.push_str(&format!($($format)*));
        $text.push('\n');
    }};
}

mod canvas;
pub mod dslr;
pub mod grid;
mod style;
