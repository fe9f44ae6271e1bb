//! Visited tables that are stamped with the case's number in eight bits, in place of being cleared.

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use statewalk_dslr::Command;
use statewalk_grid::{Analysis, Step};

use super::*;

/// For the case with a given number: what is stored in the table, and what entries are compared with.
type Stamp = fn(i32) -> (i32, i32);

const STAMPS: [(&str, Stamp); 7] = [
    ("wraps to 0", |case| (case % 256, case % 256)),
    ("wraps to 1", |case| ((case - 1) % 255 + 1, (case - 1) % 255 + 1)),
    ("signed", |case| ((case as i8).into(), (case as i8).into())),
    ("signed, wraps to 0", |case| (case % 128, case % 128)),
    ("signed, wraps to 1", |case| ((case - 1) % 127 + 1, (case - 1) % 127 + 1)),
    ("only the table is narrow", |case| (case % 256, case)),
    ("only the table is narrow, and signed", |case| ((case as i8).into(), case)),
];

/// A search that has taken this many states is taken never to end.
const MOST_STATES: usize = 100_000;

/// Whether a search from `start` comes to a goal, if it ends.
fn search<S: Copy + Eq + Hash>(
    table: &mut HashMap<S, i32>,
    (stored, compared): (i32, i32),
    start: S,
    successors: impl Fn(S) -> Option<Vec<S>>,
) -> Option<bool> {
    let mut queue = VecDeque::from([start]);
    table.insert(start, stored);
    for _ in 0..MOST_STATES {
        let Some(state) = queue.pop_front() else { return Some(false) };
        let Some(next) = successors(state) else { return Some(true) };
        queue.extend(
            next.into_iter().filter(|&it| table.insert(it, stored).unwrap_or(0) != compared),
        );
    }
    None
}

fn many<P: Suite>(problem: &P) -> &[P::Case] {
    problem.suite().iter().find(|test| test.name() == "many").unwrap().cases()
}

fn passes_dslr(stamp: Stamp) -> bool {
    let mut table = HashMap::new();
    many(&Dslr).iter().zip(1..).all(|(&(from, to), case)| {
        let successors =
            |value| (value != to).then(|| Command::ALL.map(|it| it.apply(value)).into());
        search(&mut table, stamp(case), from, successors) == Some(true)
    })
}

fn passes_grid(stamp: Stamp) -> bool {
    let mut table = HashMap::new();
    many(&Grid(Swea)).iter().zip(1..).all(|(program, case)| {
        let successors = |state| match program.step(state) {
            Step::Next(next) => Some(vec![next]),
            Step::Choice(ways) => Some(ways.into()),
            Step::Halt => None,
        };
        let start = Analysis::new(program).unwrap().start();
        search(&mut table, stamp(case), start, successors) == Some(program.can_halt())
    })
}

#[test]
fn each_way_to_wrap_fails_the_suite_and_a_wide_stamp_does_not() {
    for (name, stamp) in STAMPS {
        assert_eq!((passes_dslr(stamp), passes_grid(stamp)), (false, false), "{name}");
    }
    assert!(passes_dslr(|case| (case, case)) && passes_grid(|case| (case, case)));
}
