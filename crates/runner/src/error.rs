//! Why a solution could not be built or run.

use std::{fmt, io, path::PathBuf};

/// A solution could not be built or started. Only [`Compile`](Self::Compile) is the solution's fault.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The file's extension is not that of a known language.
    UnknownLanguage(PathBuf),
    /// The source file cannot be read.
    Source(PathBuf, io::Error),
    /// This compiler or interpreter is not installed, or does not work.
    MissingTool(String),
    /// The source does not compile. This is what the compiler said.
    Compile(String),
    /// This program cannot be started.
    Start(String, io::Error),
    /// The [`Interrupt`](crate::Interrupt) was raised.
    Interrupted,
    /// A scratch file, a pipe or the measuring of memory failed.
    Io(io::Error),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::UnknownLanguage(path) => {
                write!(f, "{} is not a .c, .cpp, .py, .java, .rs or .js file", path.display())
            }
            Self::Source(path, error) => write!(f, "cannot read {}: {error}", path.display()),
            Self::MissingTool(tool) => {
                write!(f, "`{tool}` is needed, but is not installed or does not work")
            }
            Self::Compile(message) => write!(f, "the source does not compile:\n{message}"),
            Self::Start(program, error) => write!(f, "cannot start `{program}`: {error}"),
            Self::Interrupted => f.write_str("interrupted"),
            Self::Io(error) => write!(f, "cannot set up a run: {error}"),
        }
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
