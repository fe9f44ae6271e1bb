//! The entry point: it picks the problem, and hands over to code that is written once.

use std::{error, fmt, slice};

use statewalk_cases::Contest;
use statewalk_dslr::Pair;
use statewalk_grid::Program;
use statewalk_words::{Message, message};

use crate::examine::examine;
use crate::problem::Problem;
use crate::problem::dslr::Dslr;
use crate::problem::grid::Grid;
use crate::subject::{Error, Subject};
use crate::{Conditions, Judge, Options, Progress, Report};

/// The most cases in a file of the person's own: ten times DSLR's full-size test.
const MOST_OWN_CASES: usize = 100_000;

/// A judge with its options, ready to test any number of solutions.
#[derive(Clone, Debug)]
pub struct Examiner {
    pub(crate) contest: Contest,
    pub(crate) options: Options,
    task: Task,
}

/// The contest's problem, with the files to try before its suite.
#[derive(Clone, Debug)]
enum Task {
    Dslr(Vec<Vec<Pair>>),
    Grid(Grid, Vec<Vec<Program>>),
}

impl Examiner {
    /// An examiner for `judge`'s contest.
    pub fn new(judge: Judge, options: Options) -> Self {
        let contest = *judge.contest();
        let task = match contest.problem {
            statewalk_cases::ProblemKind::Dslr => Task::Dslr(Vec::new()),
            statewalk_cases::ProblemKind::Grid(format) => Task::Grid(Grid(format), Vec::new()),
        };
        Self { contest, options, task }
    }

    /// Has the cases of `file` tried before the suite. It is read as people save files, and given
    /// to solutions in the contest's layout. Returns the reader's note.
    ///
    /// # Errors
    ///
    /// If it cannot be read, has over 100,000 cases, or has one that the contest rules out.
    pub fn try_first(&mut self, file: &[u8]) -> Result<Option<Message>, InputError> {
        match &mut self.task {
            Task::Dslr(first) => admit(&Dslr, file, first),
            Task::Grid(grid, first) => admit(grid, file, first),
        }
    }

    /// Runs `subject` on the fixed suite and then on seeded cases, shrinks the first failure, and
    /// looks for its cause.
    ///
    /// # Errors
    ///
    /// The subject's own.
    pub fn test(
        &self,
        subject: &dyn Subject,
        mut progress: impl FnMut(Progress),
    ) -> Result<Report, Error> {
        let Self { contest, options, .. } = self;
        let conditions = Conditions::new(*contest, options, contest.time, contest.memory);
        self.examine(subject, conditions, &mut progress)
    }

    pub(crate) fn examine(
        &self,
        subject: &dyn Subject,
        conditions: Conditions,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Report, Error> {
        let Self { task, options, .. } = self;
        match task {
            Task::Dslr(first) => examine(&Dslr, subject, conditions, options, first, progress),
            Task::Grid(grid, first) => examine(grid, subject, conditions, options, first, progress),
        }
    }
}

/// Adds the cases of `file` to `first`, and returns the reader's note.
fn admit<P: Problem>(
    problem: &P,
    file: &[u8],
    first: &mut Vec<Vec<P::Case>>,
) -> Result<Option<Message>, InputError> {
    let (cases, note) = problem.read(file).map_err(InputError::Unreadable)?;
    if cases.len() > MOST_OWN_CASES {
        return Err(InputError::TooMany(cases.len()));
    }
    // A solution may rely on the contest's bounds, so a case outside them would blame it falsely.
    let is_ruled_out = |case| problem.validate(&problem.input(slice::from_ref(case))).is_err();
    if let Some(index) = cases.iter().position(is_ruled_out) {
        return Err(InputError::RuledOut(index + 1));
    }
    first.push(cases);
    Ok(note)
}

/// Why a person's own input cannot be tried.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum InputError {
    /// It is no input for this problem.
    Unreadable(statewalk_formats::Error),
    /// The case with this number is outside the contest's bounds.
    RuledOut(usize),
    /// It has this many cases, which is over the limit.
    TooMany(usize),
}

impl InputError {
    /// What to tell a person.
    pub fn to_message(&self) -> Message {
        match self {
            Self::Unreadable(error) => error.to_message(),
            Self::RuledOut(case) => message!("input-ruled-out", case = *case),
            Self::TooMany(count) => {
                message!("input-too-many", count = *count, most = MOST_OWN_CASES)
            }
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_message().fmt(f)
    }
}

impl error::Error for InputError {}
