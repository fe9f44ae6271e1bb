//! Why a solution could not be built or run.

use std::{fmt, io, path::PathBuf};

use statewalk_words::{Message, message};

use crate::Language;

/// A solution could not be built or started. Only [`Compile`](Self::Compile) is the solution's fault.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The file's extension is not that of a known language.
    UnknownLanguage(PathBuf),
    /// The source file cannot be read.
    Source(PathBuf, io::Error),
    /// The file is named as a notebook, but is none.
    Notebook(PathBuf),
    /// This compiler or interpreter is not installed, or does not work.
    MissingTool(String),
    /// This compiler fails even on a correct program, and this is what it said.
    BrokenTool(String, String),
    /// This tool works, but not in confinement, and this is what it said there.
    Unconfinable(String, String),
    /// Python is not installed: the program of this name only points to the Microsoft Store.
    StorePlaceholder(String),
    /// Windows cannot load a library that this program needs.
    MissingLibrary(String),
    /// The source does not compile. This is what the compiler said.
    Compile(String),
    /// This program cannot be started.
    Start(String, io::Error),
    /// The `Interrupt` was raised.
    Interrupted,
    /// Nothing can be made in the system's temporary folder, which is this one.
    TemporaryFolder(PathBuf, io::Error),
    /// A scratch file, a pipe or the measuring of a process failed.
    Io(io::Error),
}

impl Error {
    /// What to tell a person. Paths and a tool's words are in it as they are.
    pub fn to_message(&self) -> Message {
        let shown = |path: &PathBuf| path.display().to_string();
        match self {
            Self::UnknownLanguage(path) => {
                let usual =
                    Language::all().filter_map(|language| language.row().extensions.first());
                let extensions = Vec::from_iter(usual.map(|it| format!(".{it}"))).join(" ");
                message!("runner-unknown-language", path = shown(path), extensions)
            }
            Self::Source(path, error) => {
                message!("runner-unreadable", path = shown(path), error)
            }
            Self::Notebook(path) => message!("runner-notebook", path = shown(path)),
            Self::MissingTool(tool) => {
                let missing = message!("runner-missing-tool", tool = tool.as_str());
                match Language::all().find(|it| it.row().tools.contains(&tool.as_str())) {
                    Some(language) => {
                        message!("runner-get-tool", missing, source = language.row().download)
                    }
                    None => missing,
                }
            }
            Self::TemporaryFolder(path, error) => {
                let variable = if cfg!(windows) { "TMP" } else { "TMPDIR" };
                message!("runner-temporary-folder", path = shown(path), error, variable)
            }
            Self::BrokenTool(tool, said) => {
                message!("runner-broken-tool", tool = tool.as_str(), said = said.trim_end())
            }
            Self::Unconfinable(tool, said) => {
                message!("runner-unconfinable", tool = tool.as_str(), said = said.trim_end())
            }
            Self::StorePlaceholder(tool) => {
                message!("runner-store-placeholder", tool = tool.as_str())
            }
            Self::MissingLibrary(program) => {
                message!("runner-missing-library", program = program.as_str())
            }
            Self::Compile(said) => message!("runner-compile", said = said.as_str()),
            Self::Start(program, error) => {
                message!("runner-start", program = program.as_str(), error)
            }
            Self::Interrupted => message!("runner-interrupted"),
            Self::Io(error) => message!("runner-io", error),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}
