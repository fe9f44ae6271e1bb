//! How the judge reaches a solution: it asks a [`Subject`] to run an input under limits.

use std::collections::BTreeMap;
use std::time::Duration;

use statewalk_words::Message;

pub use statewalk_runner::{Crash, End, LineCounts, OwnFile, Slip, Warning};

/// Why a subject could not be run at all. It ends the judging, with no verdict.
pub type Error = Box<dyn std::error::Error + Send + Sync>;

/// A solution. Only [`run`](Self::run) is needed; the rest lets experiments find more.
pub trait Subject: Sync {
    /// Runs it once, from a fresh start.
    ///
    /// # Errors
    ///
    /// If that is not possible. A crash or a broken limit is a [`Response`].
    fn run(&self, request: &Request<'_>) -> Result<Response, Error>;

    /// The files that its source seems to open.
    fn own_files(&self) -> Vec<OwnFile> {
        Vec::new()
    }

    /// The text of its source's first file, which lines are counted in.
    fn text(&self) -> Option<&str> {
        None
    }

    /// What its compiler warned of, the likeliest bug first.
    fn warnings(&self) -> Vec<Warning> {
        Vec::new()
    }

    /// Runs it, and tells how often it executes each line from its start.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    fn line_counts(&self, _request: &Request<'_>) -> Result<LineCounts, Error> {
        Ok(LineCounts::default())
    }

    /// Another build of it, if there is such a one.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    fn rebuild(&self, _how: Rebuild) -> Result<Option<Box<dyn Subject>>, Error> {
        Ok(None)
    }

    /// Runs it on an input that it does not finish, and tells how often it executes each line of
    /// its source once a sound search would be over. It is empty if that is not known.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    fn busy_lines(&self, _request: &Request<'_>) -> Result<BTreeMap<usize, u64>, Error> {
        Ok(BTreeMap::new())
    }

    /// Hears of an `input` that it has failed on, long before the report, and of each smaller one.
    /// A run that was only stopped early may still pass, and then testing goes on.
    fn note_failure(&self, _input: &str, _reason: &Message) {}
}

/// An input, and the limits of its run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Request<'a> {
    /// The whole input.
    pub input: &'a str,
    /// CPU time.
    pub time: Duration,
    /// Bytes of memory.
    pub memory: u64,
    /// Bytes of output.
    pub output: usize,
    /// Bytes of stack.
    pub stack: u64,
    /// The paths of those of its [own files](Subject::own_files) that must be absent.
    pub absent: &'a [String],
    /// Whether its time decides a mark, so that nothing else should run meanwhile.
    pub alone: bool,
}

/// What came of a run. Start from the default, and set what is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// How it ended.
    pub ending: End,
    /// What it printed.
    pub stdout: Vec<u8>,
    /// Its standard error.
    pub stderr: String,
    /// The exception or fault that it reported, whatever the ending.
    pub crash: Option<Crash>,
    /// CPU time. A busy machine adds less to it than to the wall clock's.
    pub time: Duration,
    /// Time spent asleep or waiting. It counts against the budget alone.
    pub idle_time: Duration,
    /// Its peak of memory in bytes, or 0.
    pub memory: u64,
    /// The file of its own that `stdout` was taken from.
    pub output_file: Option<String>,
}

/// Another way to build a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Rebuild {
    /// So that a bad access to memory is a [`Crash`] with a line.
    Checked,
    /// So that each of its own files is served. They keep their order, but may get other paths.
    FilesServed,
}
