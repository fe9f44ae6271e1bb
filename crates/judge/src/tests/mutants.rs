//! The fixed suite against edits of the rules.

use statewalk_grid::Heading::{self, Down, Left, Right, Up};

use super::*;
use crate::problem::dslr::rules::{self as dslr, Rule};
use crate::problem::grid::rules::{self as grid, Edge, Order, State};

type Mutants<R> = Vec<(String, R)>;

macro_rules! edits {
    ($right:expr; $($field:ident: $value:expr),* $(,)?) => {
        vec![$({
            let mut rules = $right;
            rules.$field = $value;
            (stringify!($field: $value).to_owned(), rules)
        }),*]
    };
}

fn dslr_mutants() -> Mutants<dslr::Rules> {
    const D: Rule = dslr::RIGHT.d;
    const S: Rule = dslr::RIGHT.s;
    const L: Rule = dslr::RIGHT.l;
    const R: Rule = dslr::RIGHT.r;
    edits![dslr::RIGHT;
        d: |_| None, s: |_| None, l: |_| None, r: |_| None,
        d: |n| Some(2 * n % 1_000), d: |n| Some(2 * n % 10_001), d: |n| Some((2 * n).min(9_999)),
        d: |n| D(n).filter(|_| n < 5_000), d: |n| Some(if n >= 5_000 { 0 } else { 2 * n }),
        d: |n| D(n).filter(|_| n != 4_999), d: |n| D(n).filter(|_| n != 5_001), d: |n| D(n).filter(|_| n != 9_998),
        d: |n| D(n).filter(|_| n != 1), d: |n| Some(if n >= 4_999 { (2 * n - 10_000).abs() } else { 2 * n }),
        s: |n| Some((n + 1) % 10_000), s: |n| Some((n + 9_998) % 9_999), s: |n| Some(if n == 0 { 10_000 } else { n - 1 }),
        s: |n| Some(if n == 0 { 999 } else { n - 1 }), s: |n| Some((n - 1).abs()), s: |n| S(n).filter(|_| n != 1),
         s: |n| S(n).filter(|_| n != 1_000), s: |n| S(n).filter(|_| n % 10 != 0),
        l: |n| Some(n % 1_000 * 10), l: |n| L(n).filter(|_| n >= 1_000), l: |n| L(n).filter(|_| n != 1_000),
        l: |n| L(n).filter(|_| n >= 10), l: |n| L(n).filter(|_| n != 999), l: |n| L(L(n)?), l: |n| L(n).filter(|_| n % 1_000 != 0),
        r: |n| Some(n / 10), r: |n| R(n).filter(|_| n % 10 != 0), r: |n| R(n).filter(|_| n >= 10), r: |n| Some(n % 10 * 100 + n / 10),
        r: |n| R(n).filter(|_| n != 9_000), r: |n| R(n).filter(|_| n / 10 % 10 != 0),
        key: |n| n % 9_999, key: |n| n % 8_192, key: |n| n % 1_000, key: |n| n.max(1), key: |n| n.min(9_998),
        longest: 10, longest: 12, longest: 13,
    ]
}

fn grid_mutants() -> Mutants<grid::Rules> {
    let right = grid::RIGHT;
    let mut mutants = edits![right;
        start: State { heading: Left, ..right.start }, start: State { heading: Up, ..right.start },
        start: State { heading: Down, ..right.start }, start: State { memory: 1, ..right.start },
        start: State { row: 1, ..right.start },
        key: |s| State { heading: s.heading.min(s.heading.reversed()), ..s }, key: |s| State { heading: Heading::ALL[s.heading as usize % 2], ..s },
        key: |s| State { heading: s.heading.min(Up), ..s }, key: |s| State { memory: s.memory.min(1), ..s },
        key: |s| State { memory: s.memory % 8, ..s }, key: |s| State { memory: s.memory % 10, ..s },
        key: |s| State { memory: s.memory % 15, ..s }, key: |s| State { memory: s.memory.min(14), ..s },
        key: |s| State { row: 0, ..s }, key: |s| State { row: s.row % 16, ..s }, key: |s| State { column: s.column % 16, ..s },
        key: |s| State { column: s.column.min(18), ..s }, key: |s| State { row: s.row.min(18), ..s },
        side_effect: |c, s| if c == '?' { State { memory: 0, ..s } } else { s },
        side_effect: |c, s| if c == '_' { State { memory: 0, ..s } } else { s },
        side_effect: |c, s| if c == '|' { State { memory: 0, ..s } } else { s },
        side_effect: |c, s| if c == '.' { State { memory: s.memory % 10, ..s } } else { s },
        side_effect: |c, s| if c == '7' && s.heading == Up { State { heading: Right, ..s } } else { s },
        side_effect: |c, s| if c == '^' && s.memory == 15 { State { memory: 0, ..s } } else { s },
    ];
    let mut add =
        |name: String, edit: &dyn Fn(&mut grid::Rules)| mutants.push((name, right.with(edit)));
    for (a, b) in (0..4).flat_map(|a| (0..4).map(move |b| (a, b))) {
        add(format!("choice {a} {b}"), &|rules| rules.choices[a][b] = false);
        if a != b {
            add(format!("arrow {a} {b}"), &|rules| rules.arrows[a] = Heading::ALL[b]);
        }
    }
    for (kind, memory) in (0..2).flat_map(|kind| (0..16).map(move |memory| (kind, memory))) {
        add(format!("branch {kind} {memory}"), &|rules| {
            rules.branches[kind][memory] = rules.branches[kind][memory].reversed()
        });
        add(format!("count {kind} {memory}"), &|rules| rules.counts[kind][memory] = memory);
    }
    for digit in 0..10 {
        add(format!("digit {digit} ignored"), &|rules| rules.digits[digit] = None);
        add(format!("digit {digit} high"), &|rules| rules.digits[digit] = Some(digit + 1));
    }
    for heading in 0..4 {
        for edge in [
            Edge::EndsRun,
            Edge::Stays,
            Edge::Bounces(1),
            Edge::Wraps { further: 1, sideways: 0 },
            Edge::Wraps { further: 0, sideways: 1 },
        ] {
            add(format!("edge {heading} {edge:?}"), &|rules| rules.edges[heading] = edge);
        }
    }
    mutants
}

fn with_known<P: Modelled>(problem: &P, mut mutants: Mutants<P::Rules>) -> Mutants<P::Rules> {
    for crate::diagnosis::known_mistakes::Model { mistake, ways } in problem.models() {
        mutants.extend(
            ways.into_iter()
                .enumerate()
                .map(|(way, rules)| (format!("{} {way}", mistake.name()), rules)),
        );
    }
    mutants
}

/// The mutants that answer the whole fixed suite correctly.
fn survivors<P: Modelled>(problem: &P, mutants: Mutants<P::Rules>) -> Vec<String> {
    let cases = problem.suite_cases();
    let passes = |rules: &P::Rules| {
        cases
            .iter()
            .all(|case| problem.predict(rules, case).is_some_and(|it| problem.is_right(case, &it)))
    };
    mutants.into_iter().filter(|(_, rules)| passes(rules)).map(|(name, _)| name).collect()
}

#[test]
fn the_fixed_suite_rejects_every_mutant() {
    assert_eq!(survivors(&Dslr, with_known(&Dslr, dslr_mutants())), [""; 0]);
    for grid in [Grid(Swea), Grid(Aoj)] {
        assert_eq!(survivors(&grid, with_known(&grid, grid_mutants())), [""; 0]);
    }
}

#[test]
fn equivalent_mutants_pass_the_fixed_suite() {
    let equivalent = edits![dslr::RIGHT;
        // No answer is longer.
        longest: 14,
        // 0 doubles to itself, and 9999 rotates to itself.
        d: |n| (dslr::RIGHT.d)(n).filter(|_| n != 0),
        l: |n| (dslr::RIGHT.l)(n).filter(|_| n != 9_999),
        // D takes 9999 to 9998 too.
        s: |n| (dslr::RIGHT.s)(n).filter(|_| n != 9_999),
    ];
    assert_eq!(survivors(&Dslr, equivalent).len(), 4);

    let equivalent = edits![grid::RIGHT;
        // With a whole key, the order of a search does not change what it reaches.
        order: Order::Recursion, order: Order::Stack, ways: [Down, Right, Left, Up],
        // The start is then searched twice, at most.
        marks_start: false,
        // States that are alike after the symbol have the same successors.
        keys_after_symbol: true,
    ];
    assert_eq!(survivors(&Grid(Swea), equivalent).len(), 5);
}

fn judge_dslr(rules: dslr::Rules) -> Report {
    let line = |&pair: &Pair| format!("{}\n", rules.solve(pair).unwrap_or_default());
    judge(Judge::Dslr, |input| (pairs(input).iter().map(line).collect(), 0.01))
}

/// Each run takes as long as starting Java does, which leaves shrinking about 120 of them.
fn judge_grid(rules: grid::Rules) -> Report {
    let grid = Grid(Swea);
    judge(Judge::Grid(Swea), |input| {
        (grid_output(&grid, programs(&grid, input).iter().map(|p| rules.can_halt(p))), 0.15)
    })
}

fn cells(report: &Report) -> Vec<usize> {
    programs(&Grid(Swea), shrunk(report)).iter().map(|program| program.symbols().len()).collect()
}

#[test]
fn an_unknown_mistake_is_shrunk_but_not_named() {
    for (name, rules) in dslr_mutants().into_iter().step_by(6) {
        let report = judge_dslr(rules);
        assert_eq!((report.mistake(), pairs(shrunk(&report)).len()), (None, 1), "{name}");
    }
    for (name, rules) in grid_mutants().into_iter().step_by(11) {
        let report = judge_grid(rules);
        assert_eq!(report.mistake(), None, "{name}");
        assert!(matches!(cells(&report)[..], [..=20]), "{name}\n{}", shrunk(&report));
    }
}
