//! The grid problem, as the judge sees it.

mod mistakes;
pub(crate) mod rules;
mod variations;

use std::io::{self, Write};

use statewalk_cases::{Family, Test};
use statewalk_formats::AnswerError;
use statewalk_formats::grid::{self as format, Contest, Form};
use statewalk_grid::{Analysis, Program, can_halt_each};

use crate::problem::{Answers, Problem, Sizes};
use crate::{Case, Mistake};
use rules::Rules;

/// A grid of this many cells is small enough to trace by hand.
const SMALL: usize = 20;

pub(crate) struct Grid(pub(crate) Contest);

impl Grid {
    fn min_side(&self) -> usize {
        *self.0.sides().start()
    }
}

impl Answers for Form {
    type Case = Program;
    type Answer = bool;

    fn solve(&self, programs: &[Program]) -> Vec<bool> {
        can_halt_each(programs)
    }

    fn read_answer(&self, line: &str, case: usize) -> Result<bool, AnswerError> {
        format::read_answer(line, *self, case)
    }

    fn fault(&self, _: &Program, &right: &bool, &given: &bool) -> Option<String> {
        let fault = if right {
            "it says NO, but the grid can halt"
        } else {
            "it says YES, but the grid never halts"
        };
        (given != right).then(|| fault.to_owned())
    }
}

impl Answers for Grid {
    type Case = Program;
    type Answer = bool;

    fn solve(&self, programs: &[Program]) -> Vec<bool> {
        self.0.form().solve(programs)
    }

    fn read_answer(&self, line: &str, case: usize) -> Result<bool, AnswerError> {
        self.0.form().read_answer(line, case)
    }

    fn fault(&self, program: &Program, right: &bool, given: &bool) -> Option<String> {
        self.0.form().fault(program, right, given)
    }
}

impl Problem for Grid {
    type Rules = Rules;
    const RIGHT: Rules = rules::RIGHT;

    fn sizes(&self) -> Sizes {
        match self.0.form() {
            Form::Swea => Sizes { batch: 500, random: 1_500, full: ("wide", 69), file: 600_000 },
            _ => Sizes { batch: 1, random: 200, full: ("wide", 1), file: 1 },
        }
    }

    fn suite(&self) -> Vec<Test<Program>> {
        let mut suite = statewalk_cases::grid::suite(self.min_side());
        // With one case a run, nothing can be left over.
        suite.retain(|test| !test.is_ordered() || self.sizes().batch > 1);
        suite
    }

    fn families(&self) -> Vec<Family<Program>> {
        statewalk_cases::grid::families(self.min_side())
    }

    fn write_input(
        &self,
        out: impl Write,
        programs: impl ExactSizeIterator<Item = Program>,
    ) -> io::Result<()> {
        format::write(out, self.0.form(), programs)
    }

    fn write_output(&self, out: impl Write, programs: &[Program]) -> io::Result<()> {
        format::write_answers(out, self.0.form(), &self.solve(programs))
    }

    /// Making the visited table costs something for each cell too.
    fn work(&self, program: &Program) -> f64 {
        let states = Analysis::new(program).map_or(0, |analysis| analysis.reachable_states());
        (states + 4 * program.symbols().len()) as f64
    }

    fn size(&self, program: &Program) -> [usize; 3] {
        variations::size(program)
    }

    fn variations(&self, program: &Program) -> Vec<Program> {
        variations::of(program, self.min_side())
    }

    /// Cutting a large grid down often stalls, since every row holds a piece of the route.
    fn replacements(&self, program: &Program) -> Vec<Program> {
        if program.symbols().len() <= SMALL {
            return Vec::new();
        }
        let fixed = self.suite_cases().into_iter().filter(|case| case.symbols().len() <= SMALL);
        fixed.chain(self.family("small").cases(0).take(3_000)).collect()
    }

    fn mistakes(&self) -> Vec<(Mistake, Vec<Rules>)> {
        mistakes::known()
    }

    fn predict(&self, rules: &Rules, program: &Program) -> Option<bool> {
        Some(rules.can_halt(program))
    }

    fn allows(&self, rules: &Rules, program: &Program, &answer: &bool) -> bool {
        rules.can_halt(program) == answer
    }

    fn publish(&self, program: Program, _: Option<bool>) -> Case {
        Case::Grid(program)
    }
}
