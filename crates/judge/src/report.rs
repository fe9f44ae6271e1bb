//! What judging found, as plain values.

use std::{fmt, time::Duration};

use statewalk_dslr::{Commands, Pair};
use statewalk_grid::Program;

/// The result of judging. It displays in lower case with hyphens, as in `wrong-answer`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It passed the whole fixed suite, and every random case that there was time for.
    Accepted,
    /// An answer is wrong, missing or not in the answer format.
    WrongAnswer,
    /// It exited with a code other than 0, or by a signal.
    RuntimeError,
    /// One case alone passed the time limit, or a run hung on what an earlier case left.
    TimeLimit,
    /// It passed the memory limit.
    MemoryLimit,
    /// It passed the output limit.
    OutputLimit,
    /// The source does not compile.
    CompileError,
    /// Nothing failed, but the budget ended before the fixed suite did.
    Incomplete,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "accepted",
            Self::WrongAnswer => "wrong-answer",
            Self::RuntimeError => "runtime-error",
            Self::TimeLimit => "time-limit",
            Self::MemoryLimit => "memory-limit",
            Self::OutputLimit => "output-limit",
            Self::CompileError => "compile-error",
            Self::Incomplete => "incomplete",
        })
    }
}

/// All that judging found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) verdict: Verdict,
    pub(crate) cases: usize,
    pub(crate) reason: Option<String>,
    pub(crate) stderr: String,
    pub(crate) counterexample: Option<Counterexample>,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) full_size: Option<FullSize>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, cases: usize, reason: Option<String>) -> Self {
        Self {
            verdict,
            cases,
            reason,
            stderr: String::new(),
            counterexample: None,
            mistake: None,
            full_size: None,
        }
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many cases it answered correctly before the verdict.
    pub fn cases(&self) -> usize {
        self.cases
    }

    /// One sentence on why it was not accepted.
    pub fn reason(&self) -> Option<&str> {
        self.reason.as_deref()
    }

    /// What the compiler, or the solution on the counterexample, wrote to standard error.
    pub fn stderr(&self) -> &str {
        &self.stderr
    }

    /// The smallest input found that breaks it.
    pub fn counterexample(&self) -> Option<&Counterexample> {
        self.counterexample.as_ref()
    }

    /// The known mistake that explains every answer that it gave.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }

    /// Its time for a full-size test, if it was accepted with budget to spare.
    pub fn full_size(&self) -> Option<FullSize> {
        self.full_size
    }
}

/// An input on which a solution was seen to fail.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counterexample {
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) got: String,
    pub(crate) case: Option<Case>,
    pub(crate) deterministic: bool,
}

impl Counterexample {
    /// The input, as a whole valid file.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// A right output.
    pub fn expected(&self) -> &str {
        &self.expected
    }

    /// The solution's output. If that passed the output limit, only its start.
    pub fn got(&self) -> &str {
        &self.got
    }

    /// The case of the input that it fails on, if that is known.
    pub fn case(&self) -> Option<&Case> {
        self.case.as_ref()
    }

    /// Whether it failed on every repeat of the same input.
    pub fn is_deterministic(&self) -> bool {
        self.deterministic
    }
}

/// One case of either problem.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Case {
    /// A pair, with the solution's answer if that was a command string.
    Dslr(Pair, Option<Commands>),
    /// A program.
    Grid(Program),
}

/// A mistake that people are known to make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    pub(crate) name: &'static str,
    pub(crate) cure: &'static str,
}

impl Mistake {
    /// Its name, such as `unpadded-rotation`.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// What goes wrong, and how to mend it.
    pub fn cure(&self) -> &'static str {
        self.cure
    }
}

/// The time that a solution takes for a test as large as the contest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FullSize {
    pub(crate) cases: usize,
    pub(crate) time: Duration,
    pub(crate) measured: bool,
}

impl FullSize {
    /// How many cases that is.
    pub fn cases(&self) -> usize {
        self.cases
    }

    /// The time.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether the whole test was run. If not, the time is estimated from a part of it.
    pub fn is_measured(&self) -> bool {
        self.measured
    }
}
