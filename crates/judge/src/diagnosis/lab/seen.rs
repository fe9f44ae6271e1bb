//! One run of an experiment, read case by case.

use statewalk_formats::{Output, quoted};
use statewalk_words::{Message, message};

use super::Workarounds;
use crate::Observation;
use crate::problem::Problem;
use crate::run::failure::seconds;
use crate::subject::{End, Response};

/// A file of at most this many cases is shown whole.
const SHOWN_WHOLE: usize = 3;
/// Of an output, at most this many lines are put into a sentence.
const MOST_JOINED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Right,
    Wrong,
    Crashed,
    /// It ran into a limit, which is no evidence about any rule.
    Stopped,
}

pub(crate) struct Seen<P: Problem> {
    pub(crate) cases: Vec<P::Case>,
    /// The cases of the file, which may have been filled up.
    file: Vec<P::Case>,
    pub(crate) response: Response,
    /// The answer to each case, where there is one.
    pub(crate) answers: Vec<Option<P::Answer>>,
    /// Whether each is right.
    pub(crate) marks: Vec<bool>,
    pub(crate) outcome: Outcome,
    /// Whether it gave as many answers as were due. If not, a mark may be for another case's answer.
    pub(crate) is_aligned: bool,
    is_loose: bool,
}

impl<P: Problem> Seen<P> {
    pub(super) fn new(
        problem: &P,
        cases: &[P::Case],
        file: Vec<P::Case>,
        response: Response,
        workarounds: Workarounds,
    ) -> Self {
        let (output, due) = (Output::decode(&response.stdout), file.len() - workarounds.left_out);
        let mut answers: Vec<_> = match workarounds.is_loose {
            true => loose_answers(problem, output.as_str(), due),
            false => (output.lines().zip(1..).take(due + 1))
                .map(|(line, number)| problem.read_answer(line, number).ok())
                .collect(),
        };
        let (has_extra, is_aligned) = (answers.len() > due, answers.len() == due);
        answers.resize(cases.len(), None);
        let mark = |(case, answer): (_, &Option<_>)| {
            answer.as_ref().is_some_and(|answer| problem.is_right(case, answer))
        };
        let marks: Vec<_> = cases.iter().zip(&answers).map(mark).collect();

        let is_right = !has_extra && !marks.contains(&false);
        let outcome = match response.ending {
            End::TimeLimit | End::MemoryLimit | End::OutputLimit => Outcome::Stopped,
            End::SetAside(_) => Outcome::Stopped,
            End::Success if is_right => Outcome::Right,
            _ if response.crash.is_some() => Outcome::Crashed,
            End::Success => Outcome::Wrong,
            End::Code(_) if workarounds.has_exit_code && is_right => Outcome::Right,
            End::Code(_) if workarounds.has_exit_code => Outcome::Wrong,
            End::Code(_) | End::Signal(_) | End::Fault(_) => Outcome::Crashed,
        };
        Self {
            cases: cases.to_vec(),
            file,
            response,
            answers,
            marks,
            outcome,
            is_aligned,
            is_loose: workarounds.is_loose,
        }
    }

    pub(crate) fn is_right(&self) -> bool {
        self.outcome == Outcome::Right
    }

    /// Whether it is wrong or crashed.
    pub(crate) fn is_failure(&self) -> bool {
        matches!(self.outcome, Outcome::Wrong | Outcome::Crashed)
    }

    /// Whether every answer is right, and its only fault is that more follows.
    pub(crate) fn has_only_surplus(&self) -> bool {
        self.outcome == Outcome::Wrong && !self.marks.contains(&false)
    }

    /// The answer to its first case.
    pub(crate) fn answer(&self) -> Option<&P::Answer> {
        self.answers.first()?.as_ref()
    }

    /// The index of the first case with no right answer, or else of the last.
    pub(crate) fn focus(&self) -> usize {
        let has_answers = self.outcome == Outcome::Wrong || self.answer().is_some();
        let first_wrong = self.marks.iter().position(|right| !right).filter(|_| has_answers);
        first_wrong.unwrap_or(self.cases.len() - 1)
    }

    pub(crate) fn observation(&self, problem: &P) -> Observation {
        self.observation_of(problem, self.focus())
    }

    /// Of a long file, it shows the case at `index`.
    pub(crate) fn observation_of(&self, problem: &P, index: usize) -> Observation {
        let (output, right) = (Output::decode(&self.response.stdout), problem.output(&self.file));
        let (input, count) = (problem.input(&self.file), self.file.len());
        // Where its answers are picked out of other text, that text is not what it answers.
        let picked = self.answers.iter().map(|it| it.as_ref().map(|it| problem.answer_text(it)));
        let picked = picked.collect::<Option<Vec<_>>>().filter(|_| self.is_loose);
        let lines = match &picked {
            Some(answers) => Vec::from_iter(answers.iter().map(String::as_str)),
            None => Vec::from_iter(output.lines().take(index.max(MOST_JOINED) + 1)),
        };
        let outcome = if count > SHOWN_WHOLE {
            let (got, right) = (lines.get(index).copied(), right.lines().nth(index));
            let is_right =
                self.marks[index] && matches!(self.outcome, Outcome::Right | Outcome::Wrong);
            let outcome = self.outcome(is_right, got.unwrap_or(""), right.unwrap_or(""));
            message!("seen-as-case", case = index + 1, count, outcome)
        } else {
            self.outcome(self.is_right(), &joined(lines.into_iter()), &joined(right.lines()))
        };
        // Its answers may have been picked out of an output that the contest would refuse.
        let outcome = match self.is_right()
            && self.is_loose
            && problem.mark(&self.file, &self.response.stdout).is_malformed()
        {
            true => message!("seen-but-for-layout", outcome),
            false => outcome,
        };
        let excerpt = match count {
            2..=SHOWN_WHOLE => input.clone(),
            _ => problem.case_text(&self.cases[index]),
        };
        Observation { input, excerpt, outcome }
    }

    fn outcome(&self, is_right: bool, got: &str, right: &str) -> Message {
        let Response { ending, crash, time, idle_time, .. } = &self.response;
        match (ending, crash) {
            _ if is_right => message!("seen-right", got = quoted(got)),
            (End::TimeLimit, _) => message!("seen-slow", seconds = seconds(*time + *idle_time)),
            (End::MemoryLimit, _) => message!("seen-out-of-memory"),
            (End::OutputLimit, _) => message!("seen-flood"),
            (_, Some(crash)) => message!("seen-exception", exception = quoted(&crash.exception)),
            (End::Signal(_) | End::Fault(_), _) => message!("seen-crash"),
            (End::Code(code), _) if self.outcome == Outcome::Crashed => {
                message!("seen-code", code = *code)
            }
            _ if got.is_empty() => message!("seen-nothing", right = quoted(right)),
            _ => message!("seen-wrong", got = quoted(got), right = quoted(right)),
        }
    }
}

/// Of too many candidates for one case the last counts, since debug prints come first.
fn loose_answers<P: Problem>(problem: &P, output: &str, due: usize) -> Vec<Option<P::Answer>> {
    match problem.answers_among(output) {
        answers if answers.len() == due => answers.into_iter().map(Some).collect(),
        mut answers if due == 1 => vec![answers.pop()],
        _ => Vec::new(),
    }
}

/// The first few of `lines`, on one line.
fn joined<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(lines.take(MOST_JOINED)).join(" / ")
}
