//! A test that a person runs for themselves, and what its output shows with no other run.

use statewalk_cases::{Contest, Format};
use statewalk_formats::Output;

use crate::diagnosis::known_mistakes::suspects;
use crate::problem::Judgeable;
use crate::problem::dslr::Dslr;
use crate::problem::grid::Grid;
use crate::{Case, Judge, Marking, Mistake};

/// So many cases are taken from each test of the suite. The whole must be easy to paste.
const CASES_FROM_A_TEST: usize = 8;
/// With fewer wrong answers than this, a model may fit them by chance.
const LEAST_WRONG_FOR_A_MISTAKE: usize = 3;

/// A sample of a contest's suite, with the simplest case first. It is one file, unless a file of
/// that contest holds only one case.
#[derive(Clone, Copy, Debug)]
pub struct TakeHome(&'static Contest);

/// What one output of a [`TakeHome`] file shows.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Marked {
    /// How many cases the file has.
    pub cases: usize,
    /// The first fault, and the count of wrong cases.
    pub marking: Marking,
    /// The first case that has no right answer.
    pub case: Option<Case>,
    /// The only known mistake that would give every one of these answers.
    pub mistake: Option<Mistake>,
}

impl TakeHome {
    /// The test for `judge`'s contest.
    pub fn new(judge: Judge) -> Self {
        Self(judge.contest())
    }

    /// The text of each file.
    pub fn inputs(self) -> Vec<String> {
        match self.0.problem {
            statewalk_cases::Problem::Dslr => inputs(&Dslr),
            statewalk_cases::Problem::Grid(format) => inputs(&Grid(format)),
        }
    }

    /// Marks an `output` for the file at `index` of [`inputs`](Self::inputs), if there is one.
    pub fn mark(self, index: usize, output: &[u8]) -> Option<Marked> {
        match self.0.problem {
            statewalk_cases::Problem::Dslr => mark(&Dslr, index, output),
            statewalk_cases::Problem::Grid(format) => mark(&Grid(format), index, output),
        }
    }
}

fn files<P: Judgeable>(problem: &P) -> Vec<Vec<P::Case>> {
    let mut sample = Vec::new();
    for cases in problem.suite().iter().map(|test| test.cases()) {
        for case in cases.iter().step_by(cases.len().div_ceil(CASES_FROM_A_TEST)) {
            if !sample.contains(case) {
                sample.push(case.clone());
            }
        }
    }
    sample.sort_by_cached_key(|case| problem.size(case));
    sample.chunks(problem.format().most_cases()).map(<[_]>::to_vec).collect()
}

fn inputs<P: Judgeable>(problem: &P) -> Vec<String> {
    files(problem).iter().map(|cases| problem.input(cases)).collect()
}

fn mark<P: Judgeable>(problem: &P, index: usize, output: &[u8]) -> Option<Marked> {
    let cases = files(problem).into_iter().nth(index)?;
    let marking = problem.mark(&cases, output);
    let output = Output::decode(output);
    let read = |(line, number): (&str, usize)| {
        problem.read_answer(line, number).ok().filter(|_| !line.is_empty())
    };
    let answers = Vec::from_iter(output.lines().zip(1..).map(read));

    let first = marking.right_before;
    let answer = answers.get(first).cloned().flatten();
    let case = cases.get(first).map(|case| problem.publish(case.clone(), answer));

    let is_whole = answers.len() == cases.len() && answers.iter().all(Option::is_some);
    let mut mistake = None;
    if is_whole && marking.wrong_cases() >= LEAST_WRONG_FOR_A_MISTAKE {
        let history = Vec::from_iter(cases.iter().cloned().zip(answers));
        if let [only] = &suspects(problem, &problem.models(), &history)[..] {
            mistake = Some(only.mistake);
        }
    }
    Some(Marked { cases: cases.len(), marking, case, mistake })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problem::Problem;
    use crate::tests::pairs;

    #[test]
    fn a_right_output_has_no_case_and_one_slip_is_no_known_mistake() {
        let test = TakeHome::new(Judge::Dslr);
        let cases = pairs(&test.inputs()[0]);
        let right = Dslr.output(&cases);
        let marked = test.mark(0, right.as_bytes()).unwrap();
        assert_eq!((marked.marking.fault(), marked.case, marked.mistake), (None, None, None));

        let mut lines = Vec::from_iter(right.lines());
        lines[5] = "LRLRLRLRLRLRLRLRLRLR";
        let marked = test.mark(0, lines.join("\n").as_bytes()).unwrap();
        assert_eq!(marked.case, Some(Case::Dslr(cases[5], lines[5].parse().ok())));
        assert_eq!((marked.marking.wrong_cases(), marked.mistake), (1, None));
    }

    #[test]
    fn every_file_is_valid_at_its_contest() {
        for contest in Contest::ALL {
            for input in TakeHome::new(Judge::Of(contest)).inputs() {
                match contest.problem {
                    statewalk_cases::Problem::Dslr => Dslr.validate(&input),
                    statewalk_cases::Problem::Grid(format) => Grid(format).validate(&input),
                }
                .unwrap();
            }
        }
    }
}
