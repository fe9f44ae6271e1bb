//! A command works alone and early in a route, but not as the last: a search from the target undoes
//! it wrongly.

use statewalk_dslr::Command::{self, D, L, R, S};
use statewalk_dslr::{Pair, Register};
use statewalk_words::{Message, message};

use super::{MOVES, joined_only_by, length, with_code};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome};
use crate::problem::dslr::{Dslr, pair};
use crate::report::kind::Kind;
use crate::run::failure::Step;

pub(super) const EXPERIMENT: Experiment<Dslr> = Experiment::new(run, &[Kind::BackwardSearch])
    .requiring(&[MOVES])
    .skipped(Skipped::After(&[Kind::Backwards, Kind::LostCommand, Kind::Garbled]))
    .suggested_by(|pair| length(pair) > 1);

/// Ways into the value that the last command starts from. Some searches take several steps forwards
/// before their first step back.
const LEAD_INS: [&[Command]; 6] = [&[S], &[L], &[R], &[S, S], &[S, L], &[S, S, R]];

/// A command, and values that undoing it must give. Each row needs another branch of that code.
/// One value lies far from its result and one near it, for searches that follow their nose.
const UNDOINGS: [(Command, &[u16]); 8] = [
    (D, &[1_357, 2_613]),
    (D, &[6_357, 9_813]),
    (S, &[1_357, 2_613]),
    (S, &[0]),
    (L, &[1_357, 2_213]),
    (L, &[1_057, 357]),
    (R, &[1_357, 2_312]),
    (R, &[1_350, 357]),
];

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let rows = UNDOINGS.map(|(command, values)| ending_in(command, values));
    lab.screen(&Vec::from_iter(rows.iter().flatten().map(|&(pair, _)| pair).chain(odd_halves())))?;

    let (mut suspects, mut sound) = (Vec::<(Command, _, Conclusion)>::new(), 0);
    for ((command, _), row) in UNDOINGS.into_iter().zip(&rows) {
        if suspects.iter().all(|&(known, ..)| known != command) {
            match undone_wrongly(lab, command, row)? {
                Some(finding) => suspects.push((command, row, finding)),
                None => sound += 1,
            }
        }
    }
    // If nearly every ending fails, the fault is in how the route is put together.
    if sound < 2 || suspects.len() > 2 {
        return Ok(Conclusion::Unsure);
    }
    let mut blamed = Vec::new();
    for (command, row, finding) in suspects {
        if !is_patchy(lab, row)? {
            blamed.push((command, finding));
        }
    }
    if blamed.iter().all(|&(command, _)| command != D) {
        blamed.extend(halves_odd_values(lab)?.map(|finding| (D, finding)));
    }
    Ok(blamed.into_iter().map(|(_, found)| found).fold(Conclusion::Unsure, Conclusion::and))
}

/// Pairs whose only shortest route ends in `command` from one of `values`, each with that value.
fn ending_in(command: Command, values: &[u16]) -> Vec<(Pair, Register)> {
    let mut pairs = Vec::new();
    for lead_in in LEAD_INS {
        for value in values.iter().filter_map(|&value| Register::new(value).ok()) {
            let route = [lead_in, &[command]].concat();
            let pair =
                start_of(lead_in, value).and_then(|start| joined_only_by(start.value(), &route));
            pairs.extend(pair.map(|pair| (pair, value)));
        }
    }
    pairs
}

fn start_of(commands: &[Command], end: Register) -> Option<Register> {
    commands.iter().rev().try_fold(end, |value, command| command.predecessors(value).next())
}

/// The finding, if pairs of `row` fail though both of their parts pass: two, and one for each value.
fn undone_wrongly(
    lab: &mut Lab<'_, Dslr>,
    command: Command,
    row: &[(Pair, Register)],
) -> Step<Option<Conclusion>, Dslr> {
    let (mut first, mut failed) = (None, Vec::new());
    for &((from, to), middle) in row {
        if lab.passes(&(from, to))? {
            continue;
        }
        let failing = lab.ask_alone(&(from, to))?;
        if failing.outcome != Outcome::Wrong
            || failing.has_only_surplus()
            || !lab.passes(&(from, middle))?
        {
            continue;
        }
        let Some(contrast) = lab.contrast(failing, &(middle, to))? else { continue };
        failed.push(middle);
        first.get_or_insert_with(|| {
            let (from, to) = (middle.value(), to.value());
            let headline = message!("finding-backward", command = command.to_char(), from, to);
            let finding = Finding::new(Kind::BackwardSearch, headline, advice(lab, command));
            contrast.shows(&Dslr, finding.about(command))
        });
        if failed.len() >= 2 && row.iter().all(|(_, value)| failed.contains(value)) {
            return Ok(first);
        }
    }
    Ok(None)
}

/// Whether a step that fails at the end of one route works at the end of another, no shorter. Then it
/// is undone rightly, and the failure has another cause, such as a route that is overwritten.
fn is_patchy(lab: &mut Lab<'_, Dslr>, row: &[(Pair, Register)]) -> Step<bool, Dslr> {
    let mut failed = Vec::new();
    for &(pair, value) in row {
        if !lab.passes(&pair)? {
            failed.push((pair, value));
        } else if failed.iter().any(|&(other, at)| at == value && length(&other) <= length(&pair)) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Pairs with an odd target, whose start is one `L` from half of that.
fn odd_halves() -> [Pair; 2] {
    [pair(7_135, 2_715), pair(3_261, 5_227)]
}

/// The finding, if it believes that doubling gives an odd value.
fn halves_odd_values(lab: &mut Lab<'_, Dslr>) -> Step<Option<Conclusion>, Dslr> {
    let mut contrast = None;
    for (from, to) in odd_halves() {
        if lab.passes(&(from, to))? {
            return Ok(None);
        }
        let failing = lab.ask_alone(&(from, to))?;
        if failing.answer().is_none_or(|answer| **answer != [L, D]) {
            return Ok(None);
        }
        contrast = lab.contrast(failing, &(from, S.apply(to)))?;
    }
    let finding =
        Finding::new(Kind::BackwardSearch, message!("finding-backward-odd"), advice(lab, D));
    Ok(contrast.map(|contrast| contrast.shows(&Dslr, finding.about(D))))
}

pub(super) fn advice(lab: &Lab<'_, Dslr>, command: Command) -> Message {
    match command {
        D => with_code(lab, message!("finding-backward-d"), "5000 + n / 2"),
        S => message!("finding-backward-s"),
        L | R => message!("finding-backward-rotation"),
    }
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn each_wrong_step_back_is_found_but_not_in_a_search_from_one_end() {
        for bug in [HalfMissing, HalvesOdd] {
            dslr(&[bug]).is_told("backward-search:D", "finding-backward-d");
        }
        dslr(&[BackSNeverWraps]).is_told("backward-search:S", "finding-backward-s");
        dslr(&[BackLMissing]).is_told("backward-search:L", "finding-backward-rotation");
        dslr(&[DepthCap]).is_not_told("backward-search");
    }
}
