//! The passing pair that is nearest to a failing one: by its target, its start, or its route.

use statewalk_dslr::Command::{self, S};
use statewalk_dslr::{Pair, Register, shortest};
use statewalk_words::message;

use super::{Dslr, beginning, pair};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion};
use crate::diagnosis::experiments::contrast::finding;
use crate::diagnosis::lab::{Lab, Seen};
use crate::report::kind::Kind;
use crate::run::failure::Step;

/// Values that are likely to work, from which to bisect.
const ANCHORS: [u16; 3] = [1_234, 2, 9_990];
/// Starts of other routes, to see whether length alone decides.
const OTHER_STARTS: [u16; 2] = [3_141, 6_931];

/// The pairs that one command joins, and that have a given value at one end.
type Around = fn(Register) -> Vec<Pair>;

fn into(to: Register) -> Vec<Pair> {
    let starts = [S, Command::L, Command::D].into_iter().flat_map(|it| it.predecessors(to).take(1));
    starts.filter(|&from| from != to).map(|from| (from, to)).collect()
}

fn out_of(from: Register) -> Vec<Pair> {
    let targets = [S, Command::L, Command::D].map(|command| command.apply(from));
    targets.into_iter().filter(|&to| to != from).map(|to| (from, to)).collect()
}

pub(super) fn passing(lab: &mut Lab<'_, Dslr>, failing: Seen<Dslr>) -> Concluded<Dslr> {
    let (from, to) = failing.cases[0];
    if let Some((bad, good)) = boundary_of_end(lab, into, to)? {
        let headline = message!("finding-contrast-target", bad = bad.value(), good = good.value());
        let advice = message!("finding-contrast-target-next", language = lab.language());
        return between(
            lab,
            into(bad)[0],
            into(good)[0],
            Finding::new(Kind::Contrast, headline, advice),
        );
    }
    if let Some((bad, good)) = boundary_of_end(lab, out_of, from)? {
        let headline = message!("finding-contrast-start", bad = bad.value(), good = good.value());
        return between(lab, out_of(bad)[0], out_of(good)[0], finding(headline));
    }

    let route = shortest(from, to);
    let beginnings = Vec::from_iter((1..=route.len()).map(|length| beginning((from, to), length)));
    if failing.is_failure() {
        lab.screen(&beginnings)?;
    }
    let mut length = 0;
    while length + 1 < route.len() && lab.passes(&beginnings[length])? {
        length += 1;
    }
    if let Some(&good) = length.checked_sub(1).map(|index| &beginnings[index]) {
        let bad = beginnings[length];
        let others = OTHER_STARTS.map(|start| beginning(pair(start, 9_973), length + 1));
        let by_length = message!("finding-contrast-length", length, longer = length + 1);
        let finding = match lab.first_passing(&others)? {
            None if length == 1 => {
                Finding::new(Kind::Contrast, by_length, message!("finding-contrast-one-step-next"))
            }
            None => finding(by_length),
            Some(_) => {
                let command = route.iter().nth(length).map_or('?', Command::to_char);
                let (from, good, bad) = (from.value(), good.1.value(), bad.1.value());
                finding(message!("finding-contrast-step", from, good, bad, command))
            }
        };
        return between(lab, bad, good, finding);
    }

    // Even its first command fails, though others work from that start.
    let Some(command) = route.iter().next() else { return Ok(Conclusion::Unsure) };
    // A value that the command leaves as it is has no such pair, so another stands in during the search.
    let step = |value: Register| match command.apply(value) {
        same if same == value => (from, command.apply(from)),
        next => (value, next),
    };
    let Some((bad, good)) = boundary(lab, step, from)?.filter(|&(bad, _)| step(bad).0 == bad)
    else {
        return Ok(Conclusion::Unsure);
    };
    let command = command.to_char();
    let headline =
        message!("finding-contrast-value", command, bad = bad.value(), good = good.value());
    between(lab, step(bad), step(good), finding(headline))
}

fn between(lab: &mut Lab<'_, Dslr>, bad: Pair, good: Pair, finding: Finding) -> Concluded<Dslr> {
    let failing = lab.ask_alone(&bad)?;
    if failing.is_right() { Ok(Conclusion::Unsure) } else { lab.confirm(failing, &good, finding) }
}

/// If every pair `around` the value `bad` fails: such a value, and the next one, for which one passes.
fn boundary_of_end(
    lab: &mut Lab<'_, Dslr>,
    around: Around,
    bad: Register,
) -> Step<Option<(Register, Register)>, Dslr> {
    if lab.first_passing(&around(bad))?.is_some() {
        return Ok(None);
    }
    let Some((nearest, good)) = boundary(lab, |value| around(value)[0], bad)? else {
        return Ok(None);
    };
    Ok(lab.first_passing(&around(nearest))?.is_none().then_some((nearest, good)))
}

/// Two neighbouring values, of which `case` fails for the first and passes for the second. It
/// fails for `bad`.
fn boundary(
    lab: &mut Lab<'_, Dslr>,
    case: impl Fn(Register) -> Pair,
    mut bad: Register,
) -> Step<Option<(Register, Register)>, Dslr> {
    let likely = [bad.value().wrapping_sub(1), bad.value() + 1].into_iter().chain(ANCHORS);
    let mut passing = None;
    for value in likely.filter_map(|value| Register::new(value).ok()) {
        if passing.is_none() && lab.passes(&case(value))? {
            passing = Some(value);
        }
    }
    let Some(mut good) = passing else { return Ok(None) };
    while good.value().abs_diff(bad.value()) > 1 {
        let middle =
            Register::new(good.value().midpoint(bad.value())).expect("it lies between two");
        *if lab.passes(&case(middle))? { &mut good } else { &mut bad } = middle;
    }
    Ok(Some((bad, good)))
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn the_boundary_is_found_in_the_target_the_start_or_the_length() {
        for (bug, said) in [
            (SmallTargetsOnly, "The target 127 works, and 128 does not"),
            (TargetZero, "The target 1 works, and 0 does not"),
            (SmallStartsOnly, "The start 8191 works, and 8192 does not"),
            (NeverQueued, "A route of 1 command works, but none of 2"),
        ] {
            let advice = match bug {
                SmallStartsOnly => "finding-contrast-next",
                NeverQueued => "finding-contrast-one-step-next",
                _ => "finding-contrast-target-next",
            };
            let report = dslr(&[bug]).is_told("contrast", advice);
            let headline = report.findings().last().unwrap().headline().english();
            assert!(headline.starts_with(said), "{bug:?}: {headline}");
        }
    }
}
