//! The grid problem, as the judge sees it.

pub(crate) mod experiments;
mod mistakes;
mod nearest;
pub(crate) mod rules;
mod runs;
mod samples;
mod sketch;
mod variations;

use std::collections::HashMap;
use std::sync::{LazyLock, Mutex, PoisonError};

use statewalk_cases::{Format, Test};
use statewalk_formats::grid::{self as format, Edition, Form};
use statewalk_formats::{AnswerError, Error};
use statewalk_grid::{Program, can_halt_each};
use statewalk_words::{Message, message};

use crate::diagnosis::Diagnosable;
use crate::diagnosis::experiment::{Concluded, Experiment};
use crate::diagnosis::known_mistakes::{Model, Modelled};
use crate::diagnosis::lab::{Lab, Seen};
use crate::problem::{Problem, Samples};
use crate::shrink::Shrinkable;
use crate::testing::Suite;
use crate::{Case, Marking};
use rules::Rules;

/// A grid of this many cells is small enough to trace by hand.
const SMALL: usize = 20;
const RANDOM_REPLACEMENTS: usize = 3_000;

#[derive(Clone, Debug)]
pub(crate) struct Grid(pub(crate) Edition);

/// What is wrong with the answer `given`.
pub(crate) fn fault(right: bool, given: bool) -> Option<Message> {
    match (right, given) {
        (true, false) => Some(message!("fault-can-halt")),
        (false, true) => Some(message!("fault-never-halts")),
        _ => None,
    }
}

impl Problem for Grid {
    type Case = Program;
    type Answer = bool;

    fn format(&self) -> impl Format<Case = Program> {
        self.0
    }

    fn read(&self, file: &[u8]) -> Result<(Vec<Program>, Option<Message>), Error> {
        let input = format::read(file, None)?;
        Ok((input.programs().to_vec(), input.note_message().cloned()))
    }

    fn validate(&self, input: &str) -> Result<usize, Error> {
        format::validate(input.as_bytes(), self.0)
    }

    fn mark(&self, programs: &[Program], output: &[u8]) -> Marking {
        Marking::grid(&can_halt_each(programs), self.0.form(), output)
    }

    fn read_answer(&self, line: &str, case: usize) -> Result<bool, AnswerError> {
        format::read_answer(line, self.0.form(), case)
    }

    fn answers_among(&self, output: &str) -> Vec<bool> {
        let written_as = |[yes, no]: [&str; 2]| {
            let words = output.split(|c: char| !c.is_alphabetic());
            let is_answer = |word: &&str| [yes, no].iter().any(|it| word.eq_ignore_ascii_case(it));
            Vec::from_iter(words.filter(is_answer).map(|word| word.eq_ignore_ascii_case(yes)))
        };
        let mut readings = [["yes", "no"], ["true", "false"]].into_iter().map(written_as);
        readings.find(|answers| !answers.is_empty()).unwrap_or_default()
    }

    fn answer_text(&self, &halts: &bool) -> String {
        if halts { "YES" } else { "NO" }.to_owned()
    }

    fn is_right(&self, program: &Program, &answer: &bool) -> bool {
        program.can_halt() == answer
    }

    /// Making the visited table costs something for each cell too.
    fn work(&self, program: &Program) -> f64 {
        (runs::reached(program).len() + 4 * program.symbols().len()) as f64
    }

    fn samples(&self) -> Samples<Program> {
        samples::samples(if self.has_count() { Form::Aoj } else { Form::Swea })
    }

    fn publish(&self, program: Program, _: Option<bool>) -> Case {
        Case::Grid(program)
    }
}

impl Suite for Grid {
    fn suite(&self) -> &'static [Test<Program>] {
        type Suites = HashMap<Edition, &'static [Test<Program>]>;
        static SUITES: LazyLock<Mutex<Suites>> = LazyLock::new(Mutex::default);
        let mut suites = SUITES.lock().unwrap_or_else(PoisonError::into_inner);
        suites.entry(self.0).or_insert_with(|| self.0.suite().leak())
    }

    fn largest_file(&self) -> usize {
        self.0.most_cases().min(1_000)
    }

    /// Where each needs a run of its own, there are fewer.
    fn random_cases(&self) -> usize {
        if self.has_count() { 1_500 } else { 100 }
    }
}

impl Shrinkable for Grid {
    fn size(&self, program: &Program) -> [usize; 3] {
        variations::size(program)
    }

    fn variations(&self, program: &Program) -> Vec<Program> {
        variations::of(program, *self.0.sides().start())
    }

    /// Cutting a large grid down often stalls, since every row holds a piece of the route.
    fn replacements(&self, program: &Program) -> Vec<Program> {
        if program.symbols().len() <= SMALL {
            return Vec::new();
        }
        let fixed = self.suite_cases().into_iter().filter(|case| case.symbols().len() <= SMALL);
        let random = self.0.family("small").into_iter().flat_map(|family| family.cases(0));
        fixed.chain(random.take(RANDOM_REPLACEMENTS)).collect()
    }
}

impl Modelled for Grid {
    type Rules = Rules;
    const RIGHT: Rules = rules::RIGHT;

    fn models(&self) -> Vec<Model<Rules>> {
        mistakes::known()
    }

    fn predict(&self, rules: &Rules, program: &Program) -> Option<bool> {
        Some(rules.can_halt(program))
    }

    fn allows(&self, rules: &Rules, program: &Program, &answer: &bool) -> bool {
        rules.can_halt(program) == answer
    }
}

impl Diagnosable for Grid {
    const EXPERIMENTS: &[Experiment<Self>] = experiments::ALL;

    fn states(&self, program: &Program) -> u64 {
        runs::reached(program).len() as u64
    }

    fn advice_on_fewer_states(&self) -> Message {
        message!("advice-visited-table")
    }

    fn nearest_passing(lab: &mut Lab<'_, Self>, failing: Seen<Self>) -> Concluded<Self> {
        nearest::passing(lab, failing)
    }
}
