//! A pair that one command joins is answered wrongly, while a plainer pair is answered rightly.

use statewalk_dslr::Command::{self, D, L, R, S};
use statewalk_dslr::{Pair, Register, shortest};
use statewalk_visited::Flood;
use statewalk_words::{Message, message};

use super::{MOVES, joined_only_by, length, repeated_value, with_code};
use crate::Finding;
use crate::diagnosis::experiment::settled;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment, Skipped};
use crate::diagnosis::lab::{Lab, Outcome, Prerequisite, Probed, Seen};
use crate::problem::dslr::{Dslr, pair};
use crate::report::kind::Kind;
use crate::run::failure::{Step, Stop};

pub(super) const EXPERIMENT: Experiment<Dslr> = Experiment::new(run, &[Kind::Move, Kind::Skipped])
    .suggested_by(|pair| length(pair) == 1)
    .ruling_out(|| message!("ruled-out-moves"));

/// Each command works on a plain value, and none has been blamed for another.
pub(super) const PLAIN_EXPERIMENT: Experiment<Dslr> = Experiment::new(
    |lab| {
        let plain = Command::ALL.map(|command| probes(lab, command)[0]);
        Ok(Conclusion::passed_if(lab.all_pass(&plain)?))
    },
    &[],
)
.skipped(Skipped::After(&[Kind::Move, Kind::Skipped]))
.establishing(&[MOVES]);

/// A value with nothing special about it for any command.
const PLAIN: u16 = 1_234;

/// For each command, the values at which its arithmetic changes.
const STARTS: [(Command, &[u16]); 4] = [
    (D, &[PLAIN, 6_789, 5_000, 5_001, 4_999, 9_998, 7_012, 1]),
    (S, &[PLAIN, 0, 1, 1_000, 10, 5_000, 9_998]),
    (L, &[PLAIN, 1, 1_000, 1_023, 9_000, 9_998, 12, 123]),
    (R, &[PLAIN, 1_230, 1_000, 9_998, 1, 12, 123]),
];

fn run(lab: &mut Lab<'_, Dslr>) -> Concluded<Dslr> {
    let probes = Command::ALL.map(|command| probes(lab, command));
    lab.screen(&probes.concat())?;
    let mut plain = Vec::new();
    for pairs in &probes {
        if lab.passes(&pairs[0])? {
            plain.push(pairs[0]);
        }
    }
    // If hardly any command works, the fault is in the search.
    if plain.len() < 2 {
        return Ok(Conclusion::Unsure);
    }

    // Long ways round for several commands are one fault of the search, not one of each.
    let mut is_search_at_fault = false;
    if plain.len() + 1 < Command::ALL.len() {
        for pairs in probes.iter().filter(|pairs| !plain.contains(&pairs[0])) {
            is_search_at_fault |= goes_far_round(&plain_failure(lab, pairs)?, &plain);
        }
    }

    // The counterexample's own commands go first, in case time runs out.
    let route =
        lab.counterexample().map(|it| shortest(it.cases[it.focus()].0, it.cases[it.focus()].1));
    let mut order = Command::ALL;
    order.sort_by_key(|&command| !route.is_some_and(|route| route.iter().any(|it| it == command)));
    let mut conclusions = Command::ALL.map(|_| Conclusion::Unsure);
    for command in order {
        let pairs = &probes[command as usize];
        // A special value shows nothing about a command that fails on the plain one too.
        let own = match plain.contains(&pairs[0]) {
            true => test_command(lab, command, pairs, pairs[0]).and_then(|own| match own {
                Conclusion::Unsure => rotates_three_digits(lab, command, pairs[0]),
                own => Ok(own),
            }),
            false if is_search_at_fault => Ok(Conclusion::Unsure),
            false => plain_failure(lab, pairs)
                .and_then(|failing| test_command(lab, command, &failing.cases, plain[0])),
        };
        conclusions[command as usize] = settled::<Dslr>(own).map_err(Stop::Error)?;
    }
    let mut conclusion = conclusions.into_iter().fold(Conclusion::Passed, Conclusion::and);
    // Once it is known to skip commands, a command that is missing says nothing of its formula.
    if let Conclusion::Found(findings) = &mut conclusion
        && findings.iter().any(|it| it.kind == Kind::Skipped)
    {
        findings.retain(|it| it.kind == Kind::Skipped);
    }
    Ok(conclusion)
}

/// The run that shows a command to fail, if it does so on the first of its `pairs`, the plain one.
fn plain_failure(lab: &mut Lab<'_, Dslr>, pairs: &[Pair]) -> Step<Seen<Dslr>, Dslr> {
    let seen = lab.ask_alone(&pairs[0])?;
    // Without the command, the plain pair may be too far apart to be answered at all.
    let example = lab.lone_counterexample().filter(|it| pairs.contains(&it.cases[0]));
    Ok(example.filter(|_| seen.outcome == Outcome::Stopped).unwrap_or(seen))
}

/// Whether its answer arrives, but by a longer way than the commands of the `plain` pairs allow. A
/// sound search that lacks some commands still finds the best way with the others.
fn goes_far_round(seen: &Seen<Dslr>, plain: &[Pair]) -> bool {
    let working = Vec::from_iter(plain.iter().flat_map(|&(from, to)| shortest(from, to)));
    let (from, to) = seen.cases[0];
    seen.answer().is_some_and(|answer| {
        from.replay(answer) == to && is_joined_within((from, to), &working, answer.len() - 1)
    })
}

/// Whether at most `length` of `commands` lead from the start of a pair to its target.
fn is_joined_within((from, to): Pair, commands: &[Command], length: usize) -> bool {
    let moves = |value: Register| commands.iter().map(move |it| it.apply(value));
    let distance = Flood::new((), [from], moves).distance(|value| value == to);
    distance.expect("a bit for each value fits in memory").is_some_and(|it| it <= length)
}

/// A right answer that starts with `command` on `from`, and so proves its formula there.
fn used_for_another_target(
    lab: &mut Lab<'_, Dslr>,
    command: Command,
    from: Register,
) -> Step<Option<Seen<Dslr>>, Dslr> {
    // A wrong value must not come right again: `D` takes n + 10000 where it takes n, and `S` takes
    // 10000 where it takes 0.
    let telling: &[Command] = if command.apply(from).value() == 0 { &[] } else { &[S, L, R] };
    let onwards = telling.iter().filter_map(|&next| joined_only_by(from.value(), &[command, next]));
    lab.first_passing(&Vec::from_iter(onwards))
}

/// Blames `command` for the first of `pairs` whose failure speaks of it.
fn test_command(
    lab: &mut Lab<'_, Dslr>,
    command: Command,
    pairs: &[Pair],
    control: Pair,
) -> Concluded<Dslr> {
    let failing = match lab.first_failure(pairs)? {
        Probed::Failed(failing) => *failing,
        Probed::Passed => return Ok(Conclusion::Passed),
        Probed::Unsure => return Ok(Conclusion::Unsure),
    };
    let pair = failing.cases[0];
    if !is_evidence(command, &failing) || !others_work_there(lab, command, pair)? {
        let rest = pairs.iter().position(|&other| other == pair).unwrap_or(0) + 1;
        return Ok(Conclusion::Unsure.and(test_command(lab, command, &pairs[rest..], control)?));
    }
    let (from, to) = (pair.0.value(), pair.1.value());
    let Some(contrast) = lab.contrast(failing, &control)? else {
        return Ok(Conclusion::Unsure);
    };
    // A wrong formula cannot give a right route.
    match used_for_another_target(lab, command, pair.0) {
        Ok(Some(proof)) if lab.has_passed(Prerequisite::Repeating) => {
            let (letter, other) = (command.to_char(), proof.cases[0].1.value());
            let headline = message!("finding-skipped", command = letter, from, to, other);
            let finding = Finding::new(Kind::Skipped, headline, message!("finding-skipped-advice"));
            return lab.confirm(contrast.failing, &proof.cases[0], finding.about(command));
        }
        Err(error @ Stop::Error(_)) => return Err(error),
        // With no time left to look for such a route, the failure still stands.
        _ => {}
    }
    let headline = message!("finding-move", command = command.to_char(), from, to);
    let advice = match from {
        // No other command leaves 0 or comes to 9999, so the values themselves may be at fault.
        0 => message!("finding-move-from-zero", advice = advice(lab, command)),
        _ => advice(lab, command),
    };
    Ok(contrast.shows(&Dslr, Finding::new(Kind::Move, headline, advice).about(command)))
}

/// Whether another command leaves the start of `pair`, and another comes to its target, wherever
/// there is one. If not, it fails on that value, whatever the command.
fn others_work_there(
    lab: &mut Lab<'_, Dslr>,
    command: Command,
    (from, to): Pair,
) -> Step<bool, Dslr> {
    let others = || Command::ALL.into_iter().filter(move |&other| other != command);
    let out = Vec::from_iter(others().map(|other| (from, other.apply(from))));
    let into = Vec::from_iter(others().flat_map(|other| other.predecessors(to)).map(|it| (it, to)));
    // Only `S` joins 0 and 9999, but a table that is too small for 9999 shows as it is left.
    let onwards = Vec::from_iter((to.value() == 9_999).then(|| (to, S.apply(to))));
    for mut pairs in [into, out, onwards] {
        pairs.retain(|&other| other.0 != other.1 && other != (from, to));
        if !pairs.is_empty() && lab.first_passing(&pairs)?.is_none() {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A wrong rotation may show only as a search that takes too long. Asked for where it goes
/// instead, it answers at once.
fn rotates_three_digits(
    lab: &mut Lab<'_, Dslr>,
    command: Command,
    control: Pair,
) -> Concluded<Dslr> {
    let (from, to) = match command {
        L => (123, 231),
        R => (123, 312),
        D | S => return Ok(Conclusion::Unsure),
    };
    let failing = lab.ask_alone(&pair(from, to))?;
    if failing.answer().is_none_or(|answer| **answer != [command]) {
        return Ok(Conclusion::Unsure);
    }
    let headline = message!("finding-move-invented", command = command.to_char(), from, to);
    let finding = Finding::new(Kind::Move, headline, advice(lab, command)).about(command);
    lab.confirm(failing, &control, finding)
}

/// The fixed pairs for `command`, and then its steps on the counterexample's right route.
fn probes(lab: &Lab<'_, Dslr>, command: Command) -> Vec<Pair> {
    let mut starts = STARTS[command as usize].1.to_vec();
    if let Some(example) = lab.counterexample() {
        let (from, to) = example.cases[example.focus()];
        let route = shortest(from, to);
        let steps = from.trace(route).zip(route).filter(|&(_, step)| step == command);
        starts.extend(steps.map(|(value, _)| value.value()));
    }
    starts.into_iter().filter_map(|start| joined_only_by(start, &[command])).collect()
}

/// Whether `failing` speaks of `command`, and not of some other part of the search.
fn is_evidence(command: Command, failing: &Seen<Dslr>) -> bool {
    let (from, to) = failing.cases[0];
    let is_plain = from.value() == PLAIN;
    if failing.outcome == Outcome::Crashed {
        // Any command may be the one that crashes on this value, or on the next. So only a wrap counts.
        let wraps = command == D && from.value() >= 5_000 || command == S && from.value() == 0;
        return is_plain || wraps;
    }
    match failing.answer() {
        // It found the command, and went on searching.
        _ if failing.has_only_surplus() => false,
        // Another command's own fault can make that one seem to arrive first.
        Some(answer) if answer.len() == 1 => is_plain,
        // Here the command did its work, after a needless round back to the start.
        Some(answer) => {
            repeated_value((from, to), answer) != Some(from) || answer.last() != Some(&command)
        }
        None => true,
    }
}

fn advice(lab: &Lab<'_, Dslr>, command: Command) -> Message {
    let (advice, formula) = match command {
        D => (message!("finding-move-d"), "2 * n % 10000"),
        S => (message!("finding-move-s"), "(n + 9999) % 10000"),
        L => (message!("finding-move-l"), "n % 1000 * 10 + n / 1000"),
        R => (message!("finding-move-r"), "n % 10 * 1000 + n / 10"),
    };
    with_code(lab, advice, formula)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn each_wrong_command_is_blamed() {
        dslr(&[Modulo9999]).is_told("move:D", "finding-move-d");
        dslr(&[SAtOne]).is_told("move:S", "finding-move-s");
        dslr(&[SSticks]).is_told("move:S", "finding-move-from-zero");
        dslr(&[Unpadded]).is_told("move:L", "finding-move-l");
        dslr(&[Swapped]).is_told("move:R", "finding-move-r");
    }

    #[test]
    fn long_ways_round_blame_the_commands_only_if_the_search_is_sound() {
        dslr(&[NoRotations]).is_told("move:L", "finding-move-l");
        dslr(&[NoRotations]).is_not_told("not-shortest");
        dslr(&[Stack]).is_not_told("move");
    }

    #[test]
    fn a_formula_that_its_own_answers_prove_is_not_blamed() {
        dslr(&[DoublesOnlyUpwards]).is_told("skipped:D", "finding-skipped-advice");
        dslr(&[DoublesOnlyUpwards]).is_not_told("move");
        dslr(&[Modulo9999]).is_not_told("skipped");
        // `DS` takes 5000 to 9999 by way of 10000 too.
        dslr(&[Keeps10000]).is_told("move:D", "finding-move-d");
    }

    /// The next case's answer then moves up a line, and may be the one that is missing.
    #[test]
    fn a_command_that_gets_no_line_at_all_is_blamed() {
        dslr(&[SAtOne, NoLineIfLong]).is_told("move:S", "finding-move-s");
    }

    #[test]
    fn no_command_is_blamed_for_a_target_that_none_reaches() {
        for bug in [TargetZero, FourDigitTargetsOnly] {
            dslr(&[bug]).is_not_told("move");
        }
    }
}
