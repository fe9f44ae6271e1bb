//! What makes files of one problem's cases, so that the rest can be written once for both problems.

use std::io::{self, Write};

use statewalk_dslr::{Pair, shortest_each};
use statewalk_formats::grid::Form;
use statewalk_formats::{dslr, grid};
use statewalk_grid::{Program, can_halt_each};

use crate::{Contest, Family, Test};

/// So many of the longest cases, of 10 and of 426 bytes, fit in the 256 MiB that an input may have.
const MOST_PAIRS: usize = 25_000_000;
const MOST_PROGRAMS: usize = 600_000;

/// A problem's cases, in one format of input.
pub trait Format {
    /// A pair, or a program.
    type Case: Clone;

    /// The most cases in a file that is sure to be valid, and within the limit on input.
    fn most_cases(&self) -> usize;

    /// Every family. The first is the default.
    fn families(&self) -> Vec<Family<Self::Case>>;

    /// The fixed suite, with the simplest test first.
    fn suite(&self) -> Vec<Test<Self::Case>>;

    /// Writes `cases` as an input.
    ///
    /// # Errors
    ///
    /// If writing fails, or the format does not hold that many.
    fn write_input(
        &self,
        out: impl Write,
        cases: impl ExactSizeIterator<Item = Self::Case>,
    ) -> io::Result<()>;

    /// A right output for `cases`.
    fn output(&self, cases: &[Self::Case]) -> String;

    /// `cases` as an input.
    ///
    /// # Panics
    ///
    /// If the format does not hold that many.
    fn input(&self, cases: &[Self::Case]) -> String {
        text(|out| self.write_input(out, cases.iter().cloned()))
    }

    /// The family called `name`.
    fn family(&self, name: &str) -> Option<Family<Self::Case>> {
        self.families().into_iter().find(|family| family.name() == name)
    }

    /// The cases of `contest`'s full-size test.
    fn full_size(&self, contest: &Contest, seed: u64) -> Vec<Self::Case> {
        let part = |&(count, name)| Some(self.family(name)?.cases(seed).take(count));
        contest.full_size.iter().filter_map(part).flatten().collect()
    }
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("the format holds the cases, and writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// DSLR's one [`Format`]. The grid's are the values of [`grid::Edition`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct DslrFormat;

impl Format for DslrFormat {
    type Case = Pair;

    fn most_cases(&self) -> usize {
        MOST_PAIRS
    }

    fn families(&self) -> Vec<Family<Pair>> {
        crate::dslr::families()
    }

    fn suite(&self) -> Vec<Test<Pair>> {
        crate::dslr::suite()
    }

    fn write_input(
        &self,
        out: impl Write,
        pairs: impl ExactSizeIterator<Item = Pair>,
    ) -> io::Result<()> {
        dslr::write(out, pairs)
    }

    fn output(&self, pairs: &[Pair]) -> String {
        text(|out| dslr::write_answers(out, &shortest_each(pairs)))
    }
}

impl Format for grid::Edition {
    type Case = Program;

    fn most_cases(&self) -> usize {
        if self.form() == Form::Swea { MOST_PROGRAMS } else { 1 }
    }

    fn families(&self) -> Vec<Family<Program>> {
        crate::grid::families(*self.sides().start())
    }

    fn suite(&self) -> Vec<Test<Program>> {
        let mut suite = crate::grid::suite(*self.sides().start());
        // With one case a run, nothing can be left over.
        suite.retain(|test| !test.is_ordered() || self.most_cases() > 1);
        suite
    }

    fn write_input(
        &self,
        out: impl Write,
        programs: impl ExactSizeIterator<Item = Program>,
    ) -> io::Result<()> {
        grid::write(out, self.form(), programs)
    }

    fn output(&self, programs: &[Program]) -> String {
        text(|out| grid::write_answers(out, self.form(), &can_halt_each(programs)))
    }
}

/// Evaluates `$body` with `$format` bound to the [`Format`] of `$problem`.
macro_rules! with_format {
    ($problem:expr, $format:ident => $body:expr) => {
        match $problem {
            $crate::ProblemKind::Dslr => {
                let $format = $crate::DslrFormat;
                $body
            }
            $crate::ProblemKind::Grid($format) => $body,
        }
    };
}

pub(crate) use with_format;
