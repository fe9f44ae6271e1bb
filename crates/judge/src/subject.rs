//! How the judge reaches a solution: it asks a [`Subject`] to run an input under limits.

use std::collections::BTreeMap;
use std::time::Duration;

use statewalk_words::Message;

pub use crate::fault::Fault;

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
    /// The path of one of its [own files](Subject::own_files) that must be absent.
    pub withheld: Option<&'a str>,
    /// That path, and those of its own files that it does better without.
    pub absent: &'a [String],
    /// Whether its time decides a mark, so that nothing else should run meanwhile.
    pub alone: bool,
}

/// What came of a run. Start from the default, and set what is known.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Response {
    /// How it ended.
    pub ending: Ending,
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

/// How a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It exited with 0.
    #[default]
    Success,
    /// It exited with this other code.
    Code(i32),
    /// It was ended by the signal with this description.
    Signal(String),
    /// Windows ended it.
    Fault(Fault),
    /// It passed the time limit.
    TimeLimit,
    /// It passed the memory limit.
    MemoryLimit,
    /// It passed the output limit.
    OutputLimit,
    /// Its host cannot do this run, for this reason. That is no failure of the solution's.
    SetAside(Message),
}

/// An exception or a fault.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Crash {
    /// Its name, such as `IndexError`.
    pub exception: String,
    /// What else it says, if anything.
    pub detail: String,
    /// The line of the person's source, counted from 1.
    pub line: Option<usize>,
    /// Whether calls went too deep.
    pub is_stack_overflow: bool,
}

/// A path that a source names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct OwnFile {
    /// The path.
    pub path: String,
    /// The line that names it, counted from 1.
    pub line: usize,
    /// Whether a run finds the input there.
    pub is_served: bool,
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
