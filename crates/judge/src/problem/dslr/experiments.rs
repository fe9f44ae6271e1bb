//! The experiments on DSLR's rules.

mod assembly;
mod backward_search;
mod detour;
mod growth;
mod half_reversed;
mod late_step;
mod moves;
mod revisit;

use std::collections::HashSet;

use statewalk_dslr::{Command, Commands, Pair, Register, Routes, shortest};
use statewalk_words::{Message, message};

use super::Dslr;
use crate::diagnosis::experiment::Experiment;
use crate::diagnosis::lab::{Lab, Prerequisite};

pub(super) const ALL: &[Experiment<Dslr>] = &[
    moves::EXPERIMENT,
    moves::PLAIN_EXPERIMENT,
    assembly::EXPERIMENT,
    half_reversed::EXPERIMENT,
    growth::EXPERIMENT,
    revisit::EXPERIMENT,
    backward_search::EXPERIMENT,
    late_step::EXPERIMENT,
    detour::EXPERIMENT,
];

/// Each command works as a whole answer.
const MOVES: Prerequisite = Prerequisite::Rule("moves");
/// The commands of a route are all printed, and in order.
const ASSEMBLY: Prerequisite = Prerequisite::Rule("assembly");

/// The pair that `commands` join from `start`, if they are its only shortest route.
fn joined_only_by(start: u16, commands: &[Command]) -> Option<Pair> {
    let from = Register::new(start).ok()?;
    let routes = Routes::new(from, from.replay(commands));
    let is_only = routes.count() == 1 && routes.first().iter().eq(commands.iter().copied());
    is_only.then(|| (from, routes.target()))
}

/// The value that `commands` pass twice on their way from `from` to `to`, if they arrive at all.
fn repeated_value((from, to): Pair, commands: &Commands) -> Option<Register> {
    let mut seen = HashSet::new();
    let again = from.trace(commands).find(|&value| !seen.insert(value))?;
    (from.replay(commands) == to).then_some(again)
}

fn length(&(from, to): &Pair) -> usize {
    shortest(from, to).len()
}

/// `advice`, and then `formula` as code of the solution's language, if that is known.
///
/// In `formula`, `n / N` is a division of whole numbers, and comes last.
fn with_code(lab: &Lab<'_, Dslr>, advice: Message, formula: &str) -> Message {
    let Some(language) = lab.session.conditions.language_title() else { return advice };
    let code = match (lab.language(), formula.split_once("n / ")) {
        ("python" | "pypy", _) => formula.replace('/', "//"),
        ("node", Some((rest, divisor))) => format!("{rest}Math.floor(n / {divisor})"),
        _ => formula.to_owned(),
    };
    message!("finding-with-code", advice, language, code)
}
