//! An error that knows the place and the way out.

use std::fmt;
use std::ops::Range;

use statewalk_words::{Locale, Message, message};

use crate::excerpt::Excerpt;
use crate::grid::Edition;
use crate::printable;

/// Why a file was refused. Its texts are in English, unless they are asked for in a [`Locale`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    fault: Message,
    place: Option<Place>,
    hints: Vec<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Place {
    excerpt: Excerpt,
    help: Message,
}

/// What a refused file may be instead. Only the caller knows how its user can ask for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Hint {
    /// Input for DSLR.
    DslrInput,
    /// Input for the grid problem.
    GridInput,
    /// A whole program in [`Form::Bare`](crate::grid::Form::Bare).
    BareProgram,
    /// A valid file of this other contest.
    ValidFor(Edition),
}

impl Error {
    /// An error about the bytes `span` of `text`, which lie within one line.
    pub(crate) fn new(text: &str, span: Range<usize>, fault: Message, help: Message) -> Self {
        let place = Some(Place { excerpt: Excerpt::new(text, span), help });
        Self(Box::new(Details { fault, place, hints: Vec::new() }))
    }

    pub(crate) fn without_place(fault: Message) -> Self {
        Self(Box::new(Details { fault, place: None, hints: Vec::new() }))
    }

    pub(crate) fn with_fault(mut self, reword: impl FnOnce(Message) -> Message) -> Self {
        self.0.fault = reword(self.0.fault);
        self
    }

    pub(crate) fn with_help(mut self, help: Message) -> Self {
        if let Some(place) = &mut self.0.place {
            place.help = help;
        }
        self
    }

    pub(crate) fn with_hint(mut self, hint: Hint) -> Self {
        self.0.hints.push(hint);
        self
    }

    /// What was expected and what was found.
    pub fn message(&self) -> &str {
        self.0.fault.english()
    }

    /// What it displays, for any language: the place, and what is wrong there.
    pub fn to_message(&self) -> Message {
        let fault = self.0.fault.clone();
        match self.line_and_column() {
            Some((line, column)) => message!("input-fault-at", line, column, fault),
            None => fault,
        }
    }

    /// What else the file may be.
    pub fn hints(&self) -> &[Hint] {
        &self.0.hints
    }

    /// The line and the column in the original text, counted in characters from 1.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        self.0.place.as_ref().map(|place| (place.excerpt.line, place.excerpt.column))
    }

    /// The whole report in `locale`, with a quoted window of the line, for a file called `name`. It has
    /// a further line of help for each of the [`hints`](Self::hints) that `advise` has words for.
    ///
    /// Nothing in it can act on a terminal. It has no final line end.
    pub fn render_in(
        &self,
        locale: Locale,
        name: &str,
        advise: impl FnMut(Hint) -> Option<Message>,
    ) -> String {
        let (file, fault) = (printable(name), self.0.fault.clone());
        let Some(Place { excerpt, help }) = &self.0.place else {
            return message!("input-fault-in", file, fault).text(locale).into_owned();
        };
        let advice = self.hints().iter().copied().filter_map(advise);
        excerpt.render(&file, &fault, std::iter::once(help.clone()).chain(advice), locale)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_message().english())
    }
}

impl std::error::Error for Error {}
