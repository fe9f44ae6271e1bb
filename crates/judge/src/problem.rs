//! The two problems, and what any run needs to know of one.
//!
//! Each stage asks for more in a trait of its own: [`Suite`], [`Shrinkable`], [`Modelled`] and
//! [`Diagnosable`]. The rest of the crate is written against those, once.

pub(crate) mod dslr;
pub(crate) mod grid;

use std::hash::Hash;

use statewalk_cases::Format;
use statewalk_formats::AnswerError;
use statewalk_words::Message;

use crate::Marking;
use crate::diagnosis::Diagnosable;
use crate::diagnosis::known_mistakes::Modelled;
use crate::shrink::Shrinkable;
use crate::testing::Suite;

/// A problem that every stage can work on.
pub(crate) trait Judgeable: Suite + Shrinkable + Modelled + Diagnosable {}

impl<P: Suite + Shrinkable + Modelled + Diagnosable> Judgeable for P {}

/// Its cases and answers, as values and as text.
pub(crate) trait Problem: Sync + Sized + 'static {
    type Case: Clone + Eq + Hash + Send + Sync;
    type Answer: Clone + Send;

    fn format(&self) -> impl Format<Case = Self::Case>;
    /// The cases of a person's file, and the reader's note.
    fn read(
        &self,
        file: &[u8],
    ) -> Result<(Vec<Self::Case>, Option<Message>), statewalk_formats::Error>;
    fn validate(&self, input: &str) -> Result<usize, statewalk_formats::Error>;
    fn mark(&self, cases: &[Self::Case], output: &[u8]) -> Marking;
    /// `case` counts from 1.
    fn read_answer(&self, line: &str, case: usize) -> Result<Self::Answer, AnswerError>;
    /// What could be meant as answers, in an output that is not in the answer format.
    fn answers_among(&self, output: &str) -> Vec<Self::Answer>;
    /// `answer`, for people.
    fn answer_text(&self, answer: &Self::Answer) -> String;
    fn is_right(&self, case: &Self::Case, answer: &Self::Answer) -> bool;
    fn publish(&self, case: Self::Case, answer: Option<Self::Answer>) -> crate::Case;

    /// About how many states a textbook search of `case` visits.
    fn work(&self, case: &Self::Case) -> f64;
    fn samples(&self) -> Samples<Self::Case>;

    fn input(&self, cases: &[Self::Case]) -> String {
        self.format().input(cases)
    }

    fn output(&self, cases: &[Self::Case]) -> String {
        self.format().output(cases)
    }

    /// Whether a file has a count, and then that many cases.
    fn has_count(&self) -> bool {
        self.format().most_cases() > 1
    }

    /// The lines of `case`, with no count.
    fn case_text(&self, case: &Self::Case) -> String {
        let input = self.input(std::slice::from_ref(case));
        input.split_inclusive('\n').skip(usize::from(self.has_count())).collect()
    }
}

/// Cases for the experiments that both problems share.
pub(crate) struct Samples<C> {
    /// Cases that nearly any attempt gets right. The first two have different answers.
    pub(crate) simplest: [C; 3],
    /// Twos in which what the first case leaves behind would spoil the second.
    pub(crate) sequels: Vec<[C; 2]>,
    /// Cases that a search by chance gets right ever more rarely.
    pub(crate) chancy: Vec<C>,
    /// Cases that take a recursive search deep.
    pub(crate) deepest: Vec<C>,
    /// Cases with ever more states to search.
    pub(crate) ever_larger: Vec<C>,
    /// Small cases that together have more states than the last of those.
    pub(crate) many_small: Vec<C>,
    /// Quick cases that reach the ends of every table.
    pub(crate) extremes: Vec<C>,
    /// The problem's other form of input, if it has one.
    pub(crate) other_form: Option<statewalk_formats::grid::Form>,
}
