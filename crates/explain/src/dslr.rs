//! Explanations of DSLR routes.

mod picture;
mod text;

pub use picture::svg;
pub use text::{all, attempt, route};
