//! A DSLR solver that shares nothing with the judge's models, with a switch for each bug.

use std::collections::{HashMap, HashSet, VecDeque};

use statewalk_dslr::Pair;

use super::Bug::{self, *};

/// These need the slow search from one end.
const SEARCH_BUGS: [Bug; 13] = [
    Keeps10000,
    NoRotations,
    DoublesOnlyUpwards,
    Overwrites,
    StartUnmarked,
    Stack,
    DepthCap,
    Unpadded,
    Modulo9999,
    Skips5000,
    SSticks,
    SAtOne,
    Swapped,
];

/// A search on strings of digits, as a beginner writes it, with these `bugs`.
pub(super) fn solve(bugs: &[Bug], (from, to): Pair) -> String {
    let has = |bug| bugs.contains(&bug);
    let (from, to) = (u32::from(from.value()), u32::from(to.value()));
    let misses_value = has(SmallTargetsOnly) && to > 127
        || has(FourDigitTargetsOnly) && to < 1_000
        || has(WrongFrom4321) && from == 4_321
        || has(TargetZero) && to == 0
        || has(SmallStartsOnly) && from >= 8_192;
    if misses_value {
        return String::new();
    }
    if has(GoesDeep) && from * 4 % 10_000 != to {
        return format!("DD{}", level_by_level(&[], from * 4 % 10_000, to));
    }
    if has(TailReversed) || has(LevelByLevelHalfMissing) {
        return level_by_level(bugs, from, to);
    }
    if [HalfMissing, HalvesOdd, BackSNeverWraps, BackLMissing].into_iter().any(has) {
        return from_both_ends(bugs, from, to);
    }
    if bugs.iter().all(|bug| !SEARCH_BUGS.contains(bug)) {
        return spoiled(bugs, level_by_level(&[], from, to));
    }
    if has(Overwrites) {
        return marking_late(from, to);
    }
    let mut routes = HashMap::new();
    routes.extend((!has(StartUnmarked)).then(|| (from, String::new())));
    let mut queue = VecDeque::from([from]);
    while !routes.contains_key(&to)
        && let Some(value) = if has(Stack) { queue.pop_back() } else { queue.pop_front() }
    {
        let route = routes.get(&value).cloned().unwrap_or_default();
        for (letter, next) in successors(bugs, value) {
            let is_too_deep = has(DepthCap) && route.len() == 10;
            let is_skipped = has(DoublesOnlyUpwards) && letter == 'D' && value > to
                || has(NoRotations) && "LR".contains(letter);
            if !routes.contains_key(&next) && !is_too_deep && !is_skipped {
                let before = routes.get(&value).unwrap_or(&route);
                routes.insert(next, format!("{before}{letter}"));
                queue.push_back(next);
            }
        }
    }
    spoiled(bugs, routes.remove(&to).unwrap_or_default())
}

/// `route`, as it is printed.
fn spoiled(bugs: &[Bug], route: String) -> String {
    let has = |bug| bugs.contains(&bug);
    match () {
        () if has(Backwards) => route.chars().rev().collect(),
        () if has(FirstLost) => route.chars().skip(1).collect(),
        () if has(Doubled) => route.chars().flat_map(|letter| [letter; 2]).collect(),
        () if has(AlwaysD) => "D".to_owned(),
        () if has(Dawdles) && route.len() > 2 => format!("{}LR{}", &route[..1], &route[1..]),
        () => route,
    }
}

pub(super) fn successors(bugs: &[Bug], value: u32) -> [(char, u32); 4] {
    let has = |bug| bugs.contains(&bug);
    let digits = if has(Unpadded) { value.to_string() } else { format!("{value:04}") };
    let turned = |at: usize| format!("{}{}", &digits[at..], &digits[..at]).parse().unwrap();
    let (left, right) = (turned(1), turned(digits.len() - 1));
    let double = match value * 2 {
        twice if has(Modulo9999) => twice % 9_999,
        10_000 if has(Skips5000) => value,
        10_000 if has(Keeps10000) => 10_000,
        twice => twice % 10_000,
    };
    let less = match value {
        0 if has(SSticks) => 0,
        0 => 9_999,
        1 if has(SAtOne) => 9_999,
        _ => value - 1,
    };
    let (left, right) = if has(Swapped) { (right, left) } else { (left, right) };
    [('D', double), ('S', less), ('L', left), ('R', right)]
}

/// One step forwards, and then backwards from the target until the two meet.
fn from_both_ends(bugs: &[Bug], from: u32, to: u32) -> String {
    let first_steps = successors(&[], from);
    let mut tails = HashMap::from([(to, String::new())]);
    let mut queue = VecDeque::from([to]);
    while let Some(value) = queue.pop_front() {
        let tail = tails[&value].clone();
        if let Some((letter, _)) = first_steps.iter().find(|&&(_, next)| next == value) {
            return format!("{letter}{tail}");
        }
        for (letter, source) in predecessors(bugs, value) {
            tails.entry(source).or_insert_with(|| {
                queue.push_back(source);
                format!("{letter}{tail}")
            });
        }
    }
    String::new()
}

fn predecessors(bugs: &[Bug], value: u32) -> Vec<(char, u32)> {
    let has = |bug| bugs.contains(&bug);
    let [_, _, (_, left), (_, right)] = successors(&[], value);
    let is_double = value.is_multiple_of(2);
    let lacks_half = has(HalfMissing) || has(LevelByLevelHalfMissing);
    let steps = [
        ('S', (value + 1) % 10_000, value < 9_999 || !has(BackSNeverWraps)),
        ('L', right, !has(BackLMissing)),
        ('R', left, true),
        ('D', value / 2, is_double || has(HalvesOdd)),
        ('D', value / 2 + 5_000, is_double && !lacks_half),
    ];
    steps.into_iter().filter(|step| step.2).map(|(letter, source, _)| (letter, source)).collect()
}

/// A whole level from each end in turn, until the two meet.
fn level_by_level(bugs: &[Bug], from: u32, to: u32) -> String {
    let mut routes = [from, to].map(|end| HashMap::from([(end, String::new())]));
    let mut levels = [vec![from], vec![to]];
    for side in [0, 1].into_iter().cycle().take(40) {
        for value in std::mem::take(&mut levels[side]) {
            let steps =
                if side == 0 { successors(&[], value).into() } else { predecessors(bugs, value) };
            for (letter, next) in steps {
                if routes[side].contains_key(&next) {
                    continue;
                }
                let route = match side == 0 || bugs.contains(&TailReversed) {
                    true => format!("{}{letter}", routes[side][&value]),
                    false => format!("{letter}{}", routes[side][&value]),
                };
                routes[side].insert(next, route);
                levels[side].push(next);
                if let [Some(head), Some(tail)] = routes.each_ref().map(|it| it.get(&next)) {
                    return format!("{head}{tail}");
                }
            }
        }
    }
    String::new()
}

/// A value is marked only when it leaves the queue, so a later route replaces its first.
fn marking_late(from: u32, to: u32) -> String {
    let (mut routes, mut done) = (HashMap::from([(from, String::new())]), HashSet::new());
    let mut queue = VecDeque::from([from]);
    while let Some(value) = queue.pop_front().filter(|&value| value != to) {
        if done.insert(value) {
            for (letter, next) in successors(&[], value) {
                if !done.contains(&next) {
                    routes.insert(next, format!("{}{letter}", routes[&value]));
                    queue.push_back(next);
                }
            }
        }
    }
    routes.remove(&to).unwrap_or_default()
}
