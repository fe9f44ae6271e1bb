//! DSLR, as the judge sees it.

mod mistakes;
pub(crate) mod rules;

use std::io::{self, Write};

use statewalk_cases::{Family, Test};
use statewalk_dslr::{Commands, Pair, Register, shortest, shortest_each};
use statewalk_formats::{AnswerError, counted, dslr as format, quoted};

use crate::problem::{Answers, Problem, Sizes};
use crate::{Case, Mistake};
use rules::Rules;

pub(crate) struct Dslr;

impl Answers for Dslr {
    type Case = Pair;
    type Answer = Commands;

    fn solve(&self, pairs: &[Pair]) -> Vec<Commands> {
        shortest_each(pairs).into_iter().map(Commands::from).collect()
    }

    fn read_answer(&self, line: &str, _: usize) -> Result<Commands, AnswerError> {
        format::read_answer(line)
    }

    fn fault(&self, &(from, to): &Pair, right: &Commands, given: &Commands) -> Option<String> {
        let (end, shown) = (from.replay(given), || quoted(&given.to_string()));
        if end != to {
            return Some(format!("from {from}, {} ends at {end}, not at {to}", shown()));
        }
        let extra = given.len() - right.len();
        (extra > 0).then(|| {
            format!("from {from} to {to}, {} is {} too long", shown(), counted(extra, "command"))
        })
    }
}

impl Problem for Dslr {
    type Rules = Rules;
    const RIGHT: Rules = rules::RIGHT;

    fn sizes(&self) -> Sizes {
        Sizes { batch: 1_000, random: 1_500, full: ("uniform", 10_000), file: 25_000_000 }
    }

    fn suite(&self) -> Vec<Test<Pair>> {
        statewalk_cases::dslr::suite()
    }

    fn families(&self) -> Vec<Family<Pair>> {
        statewalk_cases::dslr::families()
    }

    fn write_input(
        &self,
        out: impl Write,
        pairs: impl ExactSizeIterator<Item = Pair>,
    ) -> io::Result<()> {
        format::write(out, pairs)
    }

    fn write_output(&self, out: impl Write, pairs: &[Pair]) -> io::Result<()> {
        format::write_answers(out, &shortest_each(pairs))
    }

    /// Each level of the search is about two and a half times the last, until it has seen everything.
    fn work(&self, &(from, to): &Pair) -> f64 {
        (4.0 * 2.5_f64.powi(shortest(from, to).len() as i32)).min(10_000.0)
    }

    fn size(&self, &(from, to): &Pair) -> [usize; 3] {
        [shortest(from, to).len(), usize::from(from) + usize::from(to), from.into()]
    }

    /// Stretches of the route, then the same route from a simpler start, then one simpler number.
    fn variations(&self, &(from, to): &Pair) -> Vec<Pair> {
        let route = shortest(from, to);
        let values: Vec<_> = from.trace(route).collect();
        let stretches = (2..values.len())
            .flat_map(|length| values.windows(length))
            .map(|way| (way[0], way[way.len() - 1]));
        let moved = simpler(from).flat_map(|start| [(start, start.replay(route)), (start, to)]);
        stretches
            .chain(moved)
            .chain(simpler(to).map(|end| (from, end)))
            .filter(|(from, to)| from != to)
            .collect()
    }

    fn replacements(&self, _: &Pair) -> Vec<Pair> {
        Vec::new()
    }

    fn mistakes(&self) -> Vec<(Mistake, Vec<Rules>)> {
        mistakes::known()
    }

    fn predict(&self, rules: &Rules, &pair: &Pair) -> Option<Commands> {
        rules.solve(pair)
    }

    fn allows(&self, rules: &Rules, &pair: &Pair, answer: &Commands) -> bool {
        rules.arrives(pair, answer)
            && rules.solve(pair).is_some_and(|best| best.len() == answer.len())
    }

    fn publish(&self, pair: Pair, answer: Option<Commands>) -> Case {
        Case::Dslr(pair, answer)
    }
}

/// The smallest values, then `register` with one digit lowered.
fn simpler(register: Register) -> impl Iterator<Item = Register> {
    let value = register.value();
    let lowered = [1_000, 100, 10, 1].into_iter().flat_map(move |place| {
        let digit = value / place % 10;
        (0..digit).map(move |lower| value - (digit - lower) * place)
    });
    [0, 1, 2, value / 10].into_iter().chain(lowered).filter_map(|value| Register::new(value).ok())
}
