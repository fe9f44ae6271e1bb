//! DSLR, as the judge sees it.

mod experiments;
mod mistakes;
mod nearest;
pub(crate) mod rules;

use std::sync::LazyLock;

use statewalk_cases::{DslrFormat, Format, Test};
use statewalk_dslr::{Commands, Pair, Register, shortest};
use statewalk_formats::{AnswerError, Error, dslr as format, quoted};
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

pub(crate) struct Dslr;

/// What is wrong with `given`, where the shortest route has `length` commands.
pub(crate) fn fault((from, to): Pair, length: usize, given: &Commands) -> Option<Message> {
    let (end, shown) = (from.replay(given).value(), || quoted(&given.to_string()));
    let (from, to) = (from.value(), to.value());
    if end != to {
        return Some(message!("fault-ends-elsewhere", from, given = shown(), end, to));
    }
    let extra = given.len() - length;
    (extra > 0).then(|| message!("fault-too-long", from, to, given = shown(), extra))
}

fn pair(from: u16, to: u16) -> Pair {
    let register = |value| Register::new(value).expect("the experiments' values have four digits");
    (register(from), register(to))
}

/// Two pairs that need 14 commands, as many as any does. The second ends at the very last value that
/// a search finds, so it fills a queue to the brim.
fn farthest() -> [Pair; 2] {
    [pair(3_333, 9_973), pair(2_065, 7_473)]
}

/// The pair that the first `length` commands of a pair's route join.
fn beginning((from, to): Pair, length: usize) -> Pair {
    (from, from.replay(shortest(from, to).iter().take(length)))
}

impl Problem for Dslr {
    type Case = Pair;
    type Answer = Commands;

    fn format(&self) -> impl Format<Case = Pair> {
        DslrFormat
    }

    fn read(&self, file: &[u8]) -> Result<(Vec<Pair>, Option<Message>), Error> {
        let input = format::read(file)?;
        Ok((input.pairs().to_vec(), input.note_message().cloned()))
    }

    fn validate(&self, input: &str) -> Result<usize, Error> {
        format::validate(input.as_bytes())
    }

    fn mark(&self, pairs: &[Pair], output: &[u8]) -> Marking {
        Marking::dslr(pairs, output)
    }

    fn read_answer(&self, line: &str, _: usize) -> Result<Commands, AnswerError> {
        format::read_answer(line)
    }

    /// A line of commands in any case or punctuation, or else its last word if that is commands.
    fn answers_among(&self, output: &str) -> Vec<Commands> {
        let read = |text: &str| text.parse().ok().filter(|_| !text.is_empty());
        let answer = |line: &str| {
            let letters: String = line.chars().filter(|c| c.is_alphabetic()).collect();
            let last_word = line.trim_end().rsplit([' ', ':', '=']).next()?;
            read(&letters.to_uppercase()).or_else(|| read(last_word))
        };
        output.lines().filter_map(answer).collect()
    }

    fn answer_text(&self, answer: &Commands) -> String {
        answer.to_string()
    }

    fn is_right(&self, &(from, to): &Pair, answer: &Commands) -> bool {
        from.replay(answer) == to && answer.len() == shortest(from, to).len()
    }

    /// Each level of the search is about two and a half times the last, until it has seen everything.
    fn work(&self, &(from, to): &Pair) -> f64 {
        (4.0 * 2.5_f64.powi(shortest(from, to).len() as i32)).min(10_000.0)
    }

    fn samples(&self) -> Samples<Pair> {
        let (short, other) = (pair(1_234, 6_823), pair(2_468, 7_364));
        let one_command = &self.suite()[0];
        let starts = (1_000..).step_by(29).take(300);
        Samples {
            simplest: [pair(1_234, 2_468), pair(5_678, 5_677), pair(3_141, 1_413)],
            sequels: vec![[short, short], [short, other], [other, pair(1_234, 2_468)]],
            chancy: Vec::new(),
            deepest: Vec::new(),
            ever_larger: [10, 14].map(|length| beginning(farthest()[1], length)).into(),
            many_small: Vec::from_iter(starts.map(|from| beginning(pair(from, 9_973), 4))),
            extremes: [one_command.cases(), &[short], &farthest()].concat(),
            other_form: None,
        }
    }

    fn publish(&self, pair: Pair, answer: Option<Commands>) -> Case {
        Case::Dslr(pair, answer)
    }
}

impl Suite for Dslr {
    fn suite(&self) -> &'static [Test<Pair>] {
        static SUITE: LazyLock<Vec<Test<Pair>>> = LazyLock::new(|| DslrFormat.suite());
        &SUITE
    }

    fn largest_file(&self) -> usize {
        10_000
    }

    fn random_cases(&self) -> usize {
        600
    }
}

impl Shrinkable for Dslr {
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
}

impl Modelled for Dslr {
    type Rules = Rules;
    const RIGHT: Rules = rules::RIGHT;

    fn models(&self) -> Vec<Model<Rules>> {
        mistakes::known()
    }

    fn predict(&self, rules: &Rules, &pair: &Pair) -> Option<Commands> {
        rules.solve(pair)
    }

    fn allows(&self, rules: &Rules, &pair: &Pair, answer: &Commands) -> bool {
        rules.arrives(pair, answer)
            && rules.solve(pair).is_some_and(|best| best.len() == answer.len())
    }
}

impl Diagnosable for Dslr {
    const EXPERIMENTS: &[Experiment<Self>] = experiments::ALL;

    fn states(&self, _: &Pair) -> u64 {
        Register::all().count() as u64
    }

    fn advice_on_fewer_states(&self) -> Message {
        message!("advice-both-ends")
    }

    fn nearest_passing(lab: &mut Lab<'_, Self>, failing: Seen<Self>) -> Concluded<Self> {
        nearest::passing(lab, failing)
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
