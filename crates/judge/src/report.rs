//! What judging found, as plain values.

mod filling;
pub(crate) mod finding;
pub(crate) mod kind;
pub(crate) mod mistake;

use std::fmt;

use statewalk_dslr::{Commands, Pair};
use statewalk_grid::Program;
use statewalk_words::{Message, message};

use crate::{Conditions, Finding, FullSize, Mistake, Observation, Speed};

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
    /// Nothing failed, but it was too slow to finish the fixed suite, or its host could not do every run.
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
    pub(crate) conditions: Conditions,
    pub(crate) reason: Option<Message>,
    pub(crate) stderr: String,
    pub(crate) counterexample: Option<Counterexample>,
    pub(crate) mistake: Option<Mistake>,
    pub(crate) findings: Vec<Finding>,
    pub(crate) ruled_out: Vec<Message>,
    pub(crate) unfinished: Vec<&'static str>,
    pub(crate) full_size: Option<FullSize>,
    pub(crate) is_slow: bool,
    pub(crate) advice: Vec<Message>,
    pub(crate) faster_language: Option<&'static str>,
    /// Its name and its text.
    pub(crate) source: Option<(String, String)>,
    pub(crate) parts: Vec<Part>,
}

impl Report {
    pub(crate) fn new(verdict: Verdict, cases: usize, conditions: Conditions) -> Self {
        Self {
            verdict,
            cases,
            conditions,
            reason: None,
            stderr: String::new(),
            counterexample: None,
            mistake: None,
            findings: Vec::new(),
            ruled_out: Vec::new(),
            unfinished: Vec::new(),
            full_size: None,
            is_slow: false,
            advice: Vec::new(),
            faster_language: None,
            source: None,
            parts: Vec::new(),
        }
    }

    /// Whether its answers are right, but may come too slowly.
    pub fn is_slow(&self) -> bool {
        self.is_slow
    }

    /// The limits that it was judged under.
    pub fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    /// What experiments established, the most basic first. An accepted solution may have warnings.
    pub fn findings(&self) -> &[Finding] {
        &self.findings
    }

    /// The parts of a failing solution that experiments found nothing wrong with.
    pub fn ruled_out(&self) -> &[Message] {
        &self.ruled_out
    }

    /// The kinds of finding whose experiments ran out of time. They neither passed nor failed.
    pub fn unfinished(&self) -> &[&'static str] {
        &self.unfinished
    }

    /// What to try next, if it does not compile, is slow, or needs too much memory.
    pub fn advice(&self) -> &[Message] {
        &self.advice
    }

    /// If it is slow, the name of a language that would run the same source faster.
    pub fn faster_language(&self) -> Option<&'static str> {
        self.faster_language
    }

    /// The file name and the text of its source, if it has one.
    pub fn source(&self) -> Option<(&str, &str)> {
        self.source.as_ref().map(|(name, text)| (name.as_str(), text.as_str()))
    }

    /// The files and code cells of its source. It is empty unless that is a notebook or several files.
    pub fn parts(&self) -> &[Part] {
        &self.parts
    }

    /// Whether it is accepted, and the whole full-size test was run, and was right and in time.
    pub fn is_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
            && self.full_size.is_some_and(|it| it.is_measured() && it.speed() != Speed::Over)
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// How many cases it answered correctly before the verdict.
    pub fn cases(&self) -> usize {
        self.cases
    }

    /// Why it was not accepted.
    pub fn reason_message(&self) -> Option<&Message> {
        self.reason.as_ref()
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

    /// Its time for a full-size test, if it was accepted with budget to spare, or was far too slow.
    pub fn full_size(&self) -> Option<FullSize> {
        self.full_size
    }
}

/// One file of a program, or one code cell of a notebook.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Part {
    /// The file's name.
    pub file: String,
    /// Which code cell it is, from 1.
    pub cell: Option<usize>,
    /// Its text.
    pub text: String,
}

impl Part {
    /// What to call it.
    pub fn title(&self) -> Message {
        let file = statewalk_formats::printable(&self.file);
        match self.cell {
            Some(cell) => message!("part-cell", file, cell),
            None => message!("part-file", file),
        }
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
    pub(crate) crashed: bool,
    pub(crate) observation: Observation,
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

    /// Whether it reported an exception or a fault, even with exit code 0.
    pub fn crashed(&self) -> bool {
        self.crashed
    }

    /// The input and what came of it, in brief.
    pub fn observation(&self) -> &Observation {
        &self.observation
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
