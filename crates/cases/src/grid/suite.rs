//! The fixed suite: each rule on its own, then the extremes, then one case after another.

use statewalk_grid::{Heading, Program, Symbol};

use super::{deep, draw, either, line, needle, probe, shapes, sharpen, small, symbol, tripwire};
use crate::Test;
use crate::family::stream;

/// The tests, with the simplest first.
pub fn suite(min_side: usize) -> Vec<Test<Program>> {
    let mut tests = vec![
        Test::new("start", start()),
        Test::new("small", stream(1, small).take(60)),
        Test::new("edges", edges()),
        Test::new("symbols", symbols()),
        Test::new("memory", memory()),
        Test::new("sizes", sizes()),
        Test::new("deep", stream(2, |rng| [needle(rng), tripwire(rng)]).take(15).flatten()),
        Test::new("long", long()),
        Test::new("wide", stream(3, shapes::wide).take(6).chain([shapes::ladder(20)])),
        Test::ordered("repeats", repeats()),
        Test::many(far_apart(), parse(">v./^<./..@")),
        Test::ordered("positions-yes", positions(true)),
        Test::ordered("positions-no", positions(false)),
        Test::alone("walled", walled()),
    ];
    if min_side < 2 {
        let single = "@.?+".chars().map(|only| draw((1, 1), |_| only));
        tests.insert(0, Test::new("lines", single.chain(stream(5, line).take(20))));
    }
    tests
}

/// Each kind of symbol on the first cell, where a search may forget to run it.
fn start() -> impl Iterator<Item = Program> {
    let alone = "<>^v_|?."
        .chars()
        .map(|first| draw((3, 3), |cell| if cell == (0, 0) { first } else { '.' }));
    let branched = "+-09.".chars().map(|first| parse(&format!("{first}|./.../.>.")));
    let again = ["v<./.^./>^.", ".<./...", "_1</...", "?v./.<."].map(parse);
    alone.chain(branched).chain(again).flat_map(sharpen::both).chain([parse("@./..")])
}

/// A wrap over each edge, on to a turn that only the right landing cell has.
fn edges() -> impl Iterator<Item = Program> {
    // Each list is the cells that are not blank. A negative place counts from the far edge.
    const WRAPS: [&[(isize, isize, char)]; 4] = [
        &[(0, 0, 'v'), (1, 0, '<'), (1, -1, 'v'), (2, -1, '<'), (2, -2, '>')],
        &[(0, 1, 'v'), (1, 1, '>'), (1, 0, 'v'), (2, 0, '>'), (2, 1, '<')],
        &[(0, 1, '^'), (-1, 1, '>'), (-1, 2, '^'), (-2, 2, 'v')],
        &[(0, 0, 'v'), (1, 0, '>'), (1, 1, 'v'), (0, 1, '>'), (0, 2, 'v'), (1, 2, '^')],
    ];
    let wrap = |(rows, columns): (usize, usize), marks: &[(isize, isize, char)]| {
        let mut program = draw((rows, columns), |_| '.');
        for &(row, column, mark) in marks {
            let cell = (
                row.rem_euclid(rows as isize) as usize,
                column.rem_euclid(columns as isize) as usize,
            );
            program[cell] = symbol(mark);
        }
        program
    };
    let turned = [(4, 5), (5, 4), (20, 20)]
        .into_iter()
        .flat_map(move |size| WRAPS.map(|marks| wrap(size, marks)));
    // `?` and the branches may have their own copy of the wrapping code.
    let steered =
        ["?<./^../...", "v../?<./^..", "v../>v./.?<", ">>?/..^/...", "1v./v<./_..", "1|./.../.>."];
    turned.chain(steered.map(parse)).flat_map(sharpen::both)
}

/// An `@` with one way in: over each edge, from each side, and as the start. Solutions that
/// look round the `@` first, to skip the search, overlook one of these.
fn walled() -> impl Iterator<Item = Program> {
    let over_edges = ["<..@/..../....", "^../.../.../@..", "..v./..../@.>./....", "v.@./..../>.v."];
    let from_sides = ["v.../_@../....", ".|./.@./...", "...v/.@?</....", "v../.@./.../>^."];
    let ways_in = over_edges.into_iter().chain(from_sides).chain(["@../.../..."]);
    ways_in.map(|rows| sharpen::wall_in(&parse(rows)))
}

/// Every symbol in every heading, with memory 0, 15 and between.
fn symbols() -> Vec<Program> {
    let mut programs = Vec::new();
    for symbol in Symbol::all() {
        for heading in Heading::ALL {
            programs
                .extend([0, 3, 15].into_iter().flat_map(|m| probe::must_halt(symbol, heading, m)));
            if !matches!(symbol.to_char(), '1'..='9' | '@') {
                programs
                    .extend([0, 15].map(|memory| probe::must_not_halt(symbol, heading, memory)));
            }
        }
    }
    programs
}

/// Both branches on every value, and loops that come back to a cell with each value in turn.
fn memory() -> impl Iterator<Item = Program> {
    let branches = (0..=16).flat_map(|value| {
        let (count, blanks) = ("+".repeat(value), ".".repeat(value));
        [format!(".{count}v./{blanks}>_@"), format!(".{count}|/.{blanks}@/.{blanks}./.{blanks}v")]
    });
    let steps = [('0', "+"), ('0', "-"), ('9', "-"), ('1', "++"), ('2', "--"), ('4', "+++")];
    let counters = steps
        .into_iter()
        .flat_map(|(first, step)| ['_', '|'].map(|b| shapes::counter(first, step, b)));
    // Counting in twos comes to 0 only from an even digit.
    let parities = ('0'..='9').map(|digit| shapes::counter(digit, "++", '_'));
    branches.map(|rows| parse(&rows)).chain(counters).chain(parities)
}

/// The extreme sizes, with an `@` in the far corner and with deep random programs.
fn sizes() -> impl Iterator<Item = Program> {
    [(2, 2), (2, 20), (20, 2), (19, 20), (20, 19), (20, 20)].into_iter().flat_map(|size| {
        let random = stream(6, move |rng| deep(rng, size)).take(1);
        random.flat_map(sharpen::both).chain([corner(size)])
    })
}

fn corner((rows, columns): (usize, usize)) -> Program {
    draw((rows, columns), |cell| match cell {
        _ if cell == (rows - 1, columns - 1) => '@',
        _ if cell == (0, columns - 1) => 'v',
        _ => '.',
    })
}

/// Runs that each turn on a cell of their own, or with a memory of their own, just before the `@`.
fn far_apart() -> impl Iterator<Item = Program> {
    let turning = |digit: char, (row, column): (usize, usize)| {
        draw((16, 16), |cell| match cell {
            (0, 0) => digit,
            _ if cell == (0, column) => 'v',
            _ if cell == (row, column) => '>',
            _ if cell == (row, column + 2) => '@',
            _ => '.',
        })
    };
    let turns = (1..16).flat_map(|row| [(row, 1), (row, 5)]);
    turns.flat_map(move |turn| ('0'..='9').map(move |digit| turning(digit, turn)))
}

/// One answer at every position of the contest's file, where a solution may have hard-coded the other.
fn positions(halts: bool) -> impl Iterator<Item = [Program; 2]> {
    let program = parse(if halts { ".v/.@" } else { "></.@" });
    std::iter::repeat_n([program.clone(), program], 35)
}

fn long() -> [Program; 4] {
    [(8, '+', true), (20, '+', true), (20, '-', true), (20, '-', false)]
        .map(|(side, sign, halts)| shapes::staircase(side, sign, halts))
}

/// A search, then one that a left-over table, queue, grid, memory or answer would spoil.
fn repeats() -> impl Iterator<Item = [Program; 2]> {
    let planned = [
        [".@/..", ".@/.."],
        [".@/..", "../.@"],
        ["?@/@@", "../@@"],
        ["5@/..", "_@</..."],
        ["v./@.", ".@/.."],
        ["..@/.../@@@", "../.."],
        ["???/?.?/??@", ">v./^<./@@@"],
    ];
    let large_then_small = stream(7, |rng| [either(rng, (20, 20)), small(rng)]).take(6);
    let same_size = stream(8, |rng| [either(rng, (20, 20)), either(rng, (20, 20))]).take(4);
    let far = shapes::staircase(20, '+', true);
    planned
        .map(|two| two.map(parse))
        .into_iter()
        .chain(large_then_small)
        .chain(same_size)
        .chain([[far.clone(), far]])
}

fn parse(rows: &str) -> Program {
    rows.parse().expect("the suite's programs are well formed")
}
