//! A test that a person runs for themselves, and what its output shows with no other run.

use statewalk_cases::{Contest, Test};
use statewalk_dslr::Pair;
use statewalk_formats::Output;
use statewalk_grid::Program;
use statewalk_words::{Argument, Message};

use crate::diagnosis::known_mistakes::suspects;
use crate::problem::dslr::Dslr;
use crate::problem::grid::Grid;
use crate::problem::grid::experiments::reach;
use crate::problem::{Judgeable, Problem};
use crate::{Case, Finding, Judge, Mistake};

/// So many cases are taken from each test of the suite. The whole must be easy to paste.
const CASES_FROM_A_TEST: usize = 8;
/// The same for each answer, where half of a file's cases are to have it.
const CASES_WITH_AN_ANSWER: usize = 3;
/// With fewer wrong answers than this, a model may fit them by chance.
const LEAST_WRONG_FOR_A_MISTAKE: usize = 3;

/// A sample of a contest's suite, as one or more files, with the simplest cases first.
#[derive(Clone, Debug)]
pub struct TakeHome(Files);

#[derive(Clone, Debug)]
enum Files {
    Dslr(Vec<Pair>),
    Grid(Grid, Vec<Vec<Program>>),
}

/// What the outputs of some [`TakeHome`] files show.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Marked {
    /// How many cases those files have.
    pub cases: usize,
    /// How many have a right answer.
    pub right: usize,
    /// How many have a wrong one. An answer that is missing or cannot be read is neither.
    pub wrong: usize,
    /// The first thing printed that is not right.
    pub fault: Option<Misprint>,
    /// The first case before which an output ends.
    pub unanswered: Option<Spot>,
    /// The only known mistake that would give every one of these answers.
    pub mistake: Option<Mistake>,
    /// Where the solution's cursor goes, if that is not where it should.
    pub reach: Option<Finding>,
}

/// A line of output that is not right.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Misprint {
    /// What is wrong with it.
    pub what: Message,
    /// Whether it is not in the answer format.
    pub is_malformed: bool,
    /// Its case, unless it follows the last.
    pub spot: Option<Spot>,
}

/// One case of a [`TakeHome`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Spot {
    /// The index of its file.
    pub file: usize,
    /// Its number in that file, from 1.
    pub number: usize,
    /// A valid input that has only this case.
    pub input: String,
    /// The case, with the answer that it got.
    pub case: Case,
}

impl TakeHome {
    /// The test for `judge`'s contest.
    pub fn new(judge: Judge) -> Self {
        let contest = judge.contest();
        Self(match contest.problem {
            statewalk_cases::ProblemKind::Dslr => Files::Dslr(sample(&Dslr)),
            statewalk_cases::ProblemKind::Grid(format) => {
                Files::Grid(Grid(format), grid_files(contest, &Grid(format)))
            }
        })
    }

    /// The text of each file.
    pub fn inputs(&self) -> Vec<String> {
        match &self.0 {
            Files::Dslr(pairs) => vec![Dslr.input(pairs)],
            Files::Grid(grid, files) => files.iter().map(|file| grid.input(file)).collect(),
        }
    }

    /// Marks `outputs`, each with the index of its file in [`inputs`](Self::inputs). It is `None`
    /// if there is no such file.
    pub fn mark(&self, outputs: &[(usize, &str)]) -> Option<Marked> {
        match &self.0 {
            Files::Dslr(pairs) => mark(&Dslr, std::slice::from_ref(pairs), outputs).map(|it| it.0),
            Files::Grid(grid, files) => {
                let (marked, history) = mark(grid, files, outputs)?;
                Some(Marked { reach: draw_reach(grid, &history), ..marked })
            }
        }
    }
}

fn sample<P: Judgeable>(problem: &P) -> Vec<P::Case> {
    completed(problem, spread(problem, CASES_FROM_A_TEST, |_| true))
}

/// `sample` with the simplest first, and with a case for each known mistake that it would miss.
fn completed<P: Judgeable>(problem: &P, mut sample: Vec<P::Case>) -> Vec<P::Case> {
    sample.sort_by_cached_key(|case| problem.size(case));
    // A model is slow on the largest cases, so those are not counted on.
    let largest = sample.split_off(sample.len() * 2 / 3);
    for rules in problem.models().iter().flat_map(|model| &model.ways) {
        let exposes = |case: &&P::Case| {
            problem.predict(rules, case).is_none_or(|answer| !problem.is_right(case, &answer))
        };
        if !sample.iter().any(|case| exposes(&case)) {
            sample.extend(problem.suite().iter().flat_map(Test::cases).find(exposes).cloned());
        }
    }
    let unused = Vec::from_iter(largest.into_iter().filter(|case| !sample.contains(case)));
    sample.extend(unused);
    sample.sort_by_cached_key(|case| problem.size(case));
    sample
}

/// At most `count` cases of each test of the suite, evenly spread over those that are wanted.
fn spread<P: Judgeable>(
    problem: &P,
    count: usize,
    is_wanted: impl Fn(&P::Case) -> bool,
) -> Vec<P::Case> {
    let mut sample = Vec::new();
    for test in problem.suite() {
        let cases = Vec::from_iter(test.cases().iter().filter(|case| is_wanted(case)));
        for &case in cases.iter().step_by(cases.len().div_ceil(count).max(1)) {
            if !sample.contains(case) {
                sample.push(case.clone());
            }
        }
    }
    sample
}

/// A file for each case, if a file holds only one. Otherwise two files of the same cases, which
/// have opposite answers at each position of the contest's own, since a solution may hard-code one.
/// The cases that draw where a cursor goes come last.
fn grid_files(contest: &Contest, grid: &Grid) -> Vec<Vec<Program>> {
    if !grid.has_count() {
        return sample(grid).into_iter().chain(reach_cases()).map(|case| vec![case]).collect();
    }
    let both = [true, false]
        .map(|halts| spread(grid, CASES_WITH_AN_ANSWER, |case| case.can_halt() == halts));
    let (yes, no): (Vec<_>, Vec<_>) =
        completed(grid, both.concat()).into_iter().partition(Program::can_halt);
    let positions: usize = contest.full_size.iter().map(|(count, _)| count).sum();
    let pairs = yes.len().max(no.len()).max(positions.div_ceil(2));
    let alternate = |first: &[Program], second: &[Program]| {
        let both = first.iter().cycle().zip(second.iter().cycle()).take(pairs);
        both.flat_map(|(first, second)| [first.clone(), second.clone()])
            .chain(reach_cases())
            .collect()
    };
    vec![alternate(&yes, &no), alternate(&no, &yes)]
}

fn reach_cases() -> impl Iterator<Item = Program> {
    let cases =
        |scene: Program| Vec::from_iter(scene.cells().map(|it| reach::with_halt(&scene, it)));
    reach::scenes().flat_map(cases)
}

/// The first scene in which the answers show the cursor going astray.
fn draw_reach(grid: &Grid, history: &History<Grid>) -> Option<Finding> {
    for (index, scene) in reach::scenes().enumerate() {
        let mut found = Vec::new();
        for cell in scene.cells() {
            let case = reach::with_halt(&scene, cell);
            let halts = history.iter().rfind(|(asked, _)| *asked == case)?.1?;
            found.extend(halts.then_some(cell));
        }
        if let Some((_, finding)) = reach::drawn(grid, scene, found) {
            // In one long file, what earlier cases leave behind spoils even the blank scene, and
            // then a picture would show no fault of the cursor's.
            return (index > 0 || !grid.has_count()).then_some(finding);
        }
    }
    None
}

/// Each case that an output came to, with its answer if that could be read.
type History<P> = Vec<(<P as Problem>::Case, Option<<P as Problem>::Answer>)>;

fn mark<P: Judgeable>(
    problem: &P,
    files: &[Vec<P::Case>],
    outputs: &[(usize, &str)],
) -> Option<(Marked, History<P>)> {
    let (mut marked, mut history) = (Marked::default(), Vec::new());
    for &(file, output) in outputs {
        let (cases, text) = (files.get(file)?, Output::decode(output.as_bytes()));
        let read = |(line, number): (&str, usize)| {
            problem.read_answer(line, number).ok().filter(|_| !line.is_empty())
        };
        let answers = Vec::from_iter(text.lines().zip(1..).map(read));
        let spot = |index: usize| {
            let (case, answer) = (cases.get(index)?, answers.get(index).cloned().flatten());
            let input = problem.input(std::slice::from_ref(case));
            Some(Spot {
                file,
                number: index + 1,
                input,
                case: problem.publish(case.clone(), answer),
            })
        };

        let answered = &cases[..answers.len().min(cases.len())];
        let marking = problem.mark(answered, output.as_bytes());
        let misprint = marking.fault().map(|fault| Misprint {
            what: match fault.argument("fault") {
                Some(Argument::Message(without_number)) => without_number.clone(),
                _ => fault.clone(),
            },
            is_malformed: marking.is_malformed(),
            spot: spot(marking.right_before),
        });
        marked.fault = marked.fault.or(misprint);
        marked.unanswered = marked.unanswered.or(spot(answered.len()));
        marked.cases += cases.len();
        history.extend(answered.iter().cloned().zip(answers));
    }

    for (case, answer) in &history {
        match answer {
            Some(answer) if problem.is_right(case, answer) => marked.right += 1,
            Some(_) => marked.wrong += 1,
            None => {}
        }
    }
    if marked.right + marked.wrong == marked.cases
        && marked.wrong >= LEAST_WRONG_FOR_A_MISTAKE
        && let [only] = &suspects(problem, &problem.models(), &history)[..]
    {
        marked.mistake = Some(only.mistake);
    }
    Some((marked, history))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnosis::known_mistakes::Modelled;
    use crate::tests::pairs;

    #[test]
    fn a_right_output_has_no_fault_and_one_slip_is_no_known_mistake() {
        let test = TakeHome::new(Judge::Dslr);
        let cases = pairs(&test.inputs()[0]);
        let right = Dslr.output(&cases);
        let marked = test.mark(&[(0, &right)]).unwrap();
        assert!(marked.fault.is_none() && marked.unanswered.is_none() && marked.mistake.is_none());

        let mut lines = Vec::from_iter(right.lines());
        lines[5] = "LRLRLRLRLRLRLRLRLRLR";
        let marked = test.mark(&[(0, &lines.join("\n"))]).unwrap();
        let spot = marked.fault.unwrap().spot.unwrap();
        assert_eq!(spot.case, Case::Dslr(cases[5], lines[5].parse().ok()));
        assert_eq!((marked.wrong, marked.mistake), (1, None));
    }

    #[test]
    fn each_of_sweas_69_positions_gets_both_answers() {
        let answers = |input: &String| {
            let read = statewalk_formats::grid::read(input.as_bytes(), None).unwrap();
            let halts =
                |it: &Program| statewalk_oracle::grid::Grid::new(&it.to_string()).can_halt();
            Vec::from_iter(read.programs().iter().map(halts))
        };
        let files =
            Vec::from_iter(TakeHome::new(Judge::Of(&Contest::SWEA)).inputs().iter().map(answers));
        assert!((0..69).all(|position| files[0][position] != files[1][position]));
    }

    #[test]
    fn sweas_first_file_alone_exposes_every_known_mistake() {
        let grid = Grid(statewalk_formats::grid::Edition::Swea);
        let cases = &grid_files(&Contest::SWEA, &grid)[0];
        for model in grid.models() {
            for rules in &model.ways {
                let errs = |case: &Program| grid.predict(rules, case) != Some(case.can_halt());
                assert!(cases.iter().any(errs), "{}", model.mistake.name);
            }
        }
    }

    #[test]
    fn one_output_draws_a_cursor_that_goes_astray_but_not_cases_that_spoil_each_other() {
        let test = TakeHome::new(Judge::Of(&Contest::SWEA));
        let read = statewalk_formats::grid::read(test.inputs()[0].as_bytes(), None).unwrap();
        let reach = |halts: &dyn Fn(&Program, usize) -> bool| {
            let line = |(case, number)| {
                format!("#{number} {}\n", if halts(case, number) { "YES" } else { "NO" })
            };
            let output = String::from_iter(read.programs().iter().zip(1..).map(line));
            test.mark(&[(0, &output)]).unwrap().reach
        };
        let ignores_v = |case: &Program, _| {
            statewalk_oracle::grid::Grid::new(&case.to_string().replace('v', ".")).can_halt()
        };
        assert_eq!(reach(&ignores_v).unwrap().headline().id(), "finding-reach-late");
        assert_eq!(reach(&|case, _| case.can_halt()), None);
        assert_eq!(reach(&|case, number| number == 1 && case.can_halt()), None);
    }

    #[test]
    fn every_file_is_valid_at_its_contest() {
        for contest in Contest::ALL {
            for input in TakeHome::new(Judge::Of(contest)).inputs() {
                match contest.problem {
                    statewalk_cases::ProblemKind::Dslr => Dslr.validate(&input),
                    statewalk_cases::ProblemKind::Grid(format) => Grid(format).validate(&input),
                }
                .unwrap();
            }
        }
    }
}
