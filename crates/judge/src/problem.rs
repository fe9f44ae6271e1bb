//! What the judge needs to know of a problem. The rest of the crate is written against this, once.

use std::io::{self, Write};

use statewalk_cases::{Family, Test};
use statewalk_formats::AnswerError;

use crate::Mistake;

/// How a problem's answers are written and checked.
pub(crate) trait Answers {
    type Case: Clone + PartialEq;
    type Answer: Clone;

    fn solve(&self, cases: &[Self::Case]) -> Vec<Self::Answer>;
    /// `case` counts from 1.
    fn read_answer(&self, line: &str, case: usize) -> Result<Self::Answer, AnswerError>;
    /// What is wrong with `given`, as the end of a sentence.
    fn fault(
        &self,
        case: &Self::Case,
        right: &Self::Answer,
        given: &Self::Answer,
    ) -> Option<String>;
}

pub(crate) trait Problem: Answers {
    /// What drives the naive solver that models mistakes.
    type Rules: Copy;
    const RIGHT: Self::Rules;

    fn sizes(&self) -> Sizes;
    fn suite(&self) -> Vec<Test<Self::Case>>;
    fn families(&self) -> Vec<Family<Self::Case>>;
    fn write_input(
        &self,
        out: impl Write,
        cases: impl ExactSizeIterator<Item = Self::Case>,
    ) -> io::Result<()>;
    fn write_output(&self, out: impl Write, cases: &[Self::Case]) -> io::Result<()>;
    /// About how many states a textbook search of `case` visits.
    fn work(&self, case: &Self::Case) -> f64;

    /// An order in which the simpler case is the lesser.
    fn size(&self, case: &Self::Case) -> [usize; 3];
    /// Variations of `case`, the boldest first. Those that are no simpler are ignored.
    fn variations(&self, case: &Self::Case) -> Vec<Self::Case>;
    /// Small cases that have nothing to do with `case`, if it is large enough to be worth replacing.
    fn replacements(&self, case: &Self::Case) -> Vec<Self::Case>;

    /// Each known mistake, with the ways in which programs make it.
    fn mistakes(&self) -> Vec<(Mistake, Vec<Self::Rules>)>;
    /// What a program with `rules` answers, if it finds an answer.
    fn predict(&self, rules: &Self::Rules, case: &Self::Case) -> Option<Self::Answer>;
    /// Whether a program with `rules` could give `answer`.
    fn allows(&self, rules: &Self::Rules, case: &Self::Case, answer: &Self::Answer) -> bool;

    fn publish(&self, case: Self::Case, answer: Option<Self::Answer>) -> crate::Case;

    /// Every case of the suite, in order.
    fn suite_cases(&self) -> Vec<Self::Case> {
        self.suite().iter().flat_map(Test::cases).cloned().collect()
    }

    fn family(&self, name: &str) -> Family<Self::Case> {
        let family = self.families().into_iter().find(|family| family.name() == name);
        family.expect("family names are promised to users, so they stay")
    }

    fn input(&self, cases: &[Self::Case]) -> String {
        text(|out| self.write_input(out, cases.iter().cloned()))
    }

    fn output(&self, cases: &[Self::Case]) -> String {
        text(|out| self.write_output(out, cases))
    }
}

/// How many cases go where.
#[derive(Clone, Copy)]
pub(crate) struct Sizes {
    /// The most in one run, outside the full-size test.
    pub(crate) batch: usize,
    /// How many random ones follow the suite.
    pub(crate) random: usize,
    /// The family and the size of a full-size test.
    pub(crate) full: (&'static str, usize),
    /// The most in one file that is sure to be within the limit on input.
    pub(crate) file: usize,
}

fn text(write: impl FnOnce(&mut Vec<u8>) -> io::Result<()>) -> String {
    let mut bytes = Vec::new();
    write(&mut bytes).expect("a batch fits its form, and writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}
