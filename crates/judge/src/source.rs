//! A real program as a [`Subject`](crate::subject::Subject), with its language's allowances.

mod hosted;
mod language;
#[cfg(all(feature = "runner", any(unix, windows)))]
mod parts;
#[cfg(all(feature = "runner", any(unix, windows)))]
mod process;
#[cfg(all(feature = "runner", any(unix, windows)))]
mod refusal;
