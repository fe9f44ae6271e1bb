//! Why a command could not do its job.

use std::{fmt, path::Path};

use statewalk_formats::printable;

/// A message for stderr, in which other people's text is already made printable.
pub(crate) struct Failure(String);

impl Failure {
    pub(crate) fn new(message: impl fmt::Display) -> Self {
        let message = message.to_string();
        Self(message.lines().map(printable).collect::<Vec<_>>().join("\n"))
    }

    /// A failure to `act` on the file at `path`.
    pub(crate) fn file(act: &str, path: &Path, error: impl fmt::Display) -> Self {
        Self::new(format!("cannot {act} {}: {error}", printable(&path.to_string_lossy())))
    }
}

impl From<clap::Error> for Failure {
    fn from(usage: clap::Error) -> Self {
        let text = usage.to_string();
        match text.strip_prefix("error: ") {
            Some(message) => Self::new(message),
            None => Self::new(format!("a command is missing\n\n{text}")),
        }
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
