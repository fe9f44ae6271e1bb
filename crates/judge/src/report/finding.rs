//! A fact about a solution, with the runs that establish it.

use std::collections::BTreeMap;
use std::fmt;

use statewalk_grid::{Cell, Program};
use statewalk_words::Message;

use crate::report::kind::Kind;

/// How a finding bears on the verdict. It displays in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Role {
    /// This makes it fail.
    Cause,
    /// A fact about the failure that names no cause. Reports call it a clue.
    Evidence,
    /// It would fail at the contest, but is not why it failed here.
    Warning,
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Cause => "cause",
            Self::Evidence => "evidence",
            Self::Warning => "warning",
        })
    }
}

/// What was measured for a finding, to be drawn.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Detail {
    /// Where a solution's cursor goes.
    Reach {
        /// The grid, which has no `@`.
        program: Program,
        /// The cells on which the solution finds an `@` that is put there.
        reached: Vec<Cell>,
        /// The cells on which it should.
        should_reach: Vec<Cell>,
    },
    /// How often its busiest lines ran.
    LineCounts {
        /// By line, counted as [`Finding::line`] is.
        counts: BTreeMap<usize, u64>,
        /// How many states the input has.
        states: u64,
    },
}

/// What an experiment established.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub(crate) kind: Kind,
    subject: Option<String>,
    headline: Message,
    advice: Message,
    failing: Option<Observation>,
    passing: Option<Observation>,
    line: Option<usize>,
    part: Option<usize>,
    role: Role,
    detail: Option<Detail>,
    /// Whether other findings may be mere effects of this one.
    is_root: bool,
}

impl Finding {
    /// Every [kind](Self::kind) that there is.
    pub const KINDS: &[&str] = Kind::NAMES;

    pub(crate) fn new(kind: Kind, headline: Message, advice: Message) -> Self {
        Self {
            kind,
            subject: None,
            headline,
            advice,
            failing: None,
            passing: None,
            line: None,
            part: None,
            role: match kind {
                Kind::Reach
                | Kind::LineCounts
                | Kind::Compiler
                | Kind::Stuck
                | Kind::Contrast
                | Kind::NoPassingInput => Role::Evidence,
                _ => Role::Cause,
            },
            detail: None,
            is_root: false,
        }
    }

    /// Sets its [subject](Self::subject).
    pub(crate) fn about(self, subject: impl ToString) -> Self {
        Self { subject: Some(subject.to_string()), ..self }
    }

    /// Sets the line of the source that it points at.
    pub(crate) fn at(self, line: Option<usize>) -> Self {
        Self { line, ..self }
    }

    /// The same at a `line` of one `part`, with its words changed to suit.
    #[cfg(all(feature = "runner", any(unix, windows)))]
    pub(crate) fn in_part(
        self,
        part: usize,
        line: usize,
        [headline, advice]: [Message; 2],
    ) -> Self {
        Self { part: Some(part), line: Some(line), headline, advice, ..self }
    }

    pub(crate) fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    pub(crate) fn warning_if(self, is_warning: bool) -> Self {
        if is_warning { self.in_role(Role::Warning) } else { self }
    }

    pub(crate) fn with_detail(self, detail: Detail) -> Self {
        Self { detail: Some(detail), ..self }
    }

    /// Puts it before the other causes, which may be mere effects of it.
    pub(crate) fn at_the_root(self) -> Self {
        Self { is_root: true, ..self }
    }

    /// Findings are reported in this order.
    pub(crate) fn rank(&self) -> (Role, bool) {
        (self.role, !self.is_root)
    }

    pub(crate) fn shown_by(self, failing: Observation, passing: Option<Observation>) -> Self {
        Self { failing: Some(failing), passing, ..self }
    }

    /// Its kind, such as `move` or `left-over-state`. More may be added.
    pub fn kind(&self) -> &'static str {
        self.kind.name()
    }

    /// The command, symbol, exception or path that it is about, if its kind has one.
    pub fn subject(&self) -> Option<&str> {
        self.subject.as_deref()
    }

    /// Whether it would matter at the contest, but is not what failed here.
    pub fn is_warning(&self) -> bool {
        self.role == Role::Warning
    }

    /// How it bears on the verdict.
    pub fn role(&self) -> Role {
        self.role
    }

    /// What was seen.
    pub fn headline(&self) -> &Message {
        &self.headline
    }

    /// What to look at. If what was seen has several possible causes, it lists them.
    pub fn advice(&self) -> &Message {
        &self.advice
    }

    /// What was measured for it, if its kind has more than its runs.
    pub fn detail(&self) -> Option<&Detail> {
        self.detail.as_ref()
    }

    /// The run that shows it.
    pub fn failing(&self) -> Option<&Observation> {
        self.failing.as_ref()
    }

    /// A nearly identical run that passed.
    pub fn passing(&self) -> Option<&Observation> {
        self.passing.as_ref()
    }

    /// The line of the person's source, counted from 1 in its [`part`](Self::part).
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// Which of the [report's parts](crate::Report::parts) its line is in, if there are any.
    pub fn part(&self) -> Option<usize> {
        self.part
    }
}

/// An input, and what the solution did with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Observation {
    pub(crate) input: String,
    pub(crate) excerpt: String,
    pub(crate) outcome: Message,
}

impl Observation {
    /// The same, with its outcome put into a longer clause.
    pub(crate) fn reworded(self, clause: impl FnOnce(Message) -> Message) -> Self {
        Self { outcome: clause(self.outcome), ..self }
    }

    /// The input, as a whole valid file.
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The lines of it that matter: all of a file of a few cases, and otherwise one case.
    pub fn excerpt(&self) -> &str {
        &self.excerpt
    }

    /// What the solution did, as a clause: "it answers `NO`, not `YES`".
    pub fn outcome(&self) -> &Message {
        &self.outcome
    }
}
