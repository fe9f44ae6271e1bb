//! Simpler programs that may fail in the same way: fewer rows and columns, then plainer cells.

use std::ops::Range;

use statewalk_grid::{Cell, Program, Symbol};

/// The symbols, from the plainest.
const PLAINEST: &str = ".@><v^0123456789+-_|?";
/// With at most this many cells, every row is cut together with every column.
const FEW_CELLS: usize = 100;
/// With at most this many cells that are not blank, each is tried with plainer symbols.
const FEW_SYMBOLS: usize = 40;

/// Cells, then cells that are not blank, then how far from plain the symbols are.
pub(super) fn size(program: &Program) -> [usize; 3] {
    let ranks = || program.symbols().iter().filter_map(|symbol| PLAINEST.find(symbol.to_char()));
    [program.symbols().len(), ranks().filter(|&rank| rank > 0).count(), ranks().sum()]
}

pub(super) fn of(program: &Program, min_side: usize) -> Vec<Program> {
    [smaller(program, min_side), plainer(program)].concat()
}

fn smaller(program: &Program, min_side: usize) -> Vec<Program> {
    let (rows, columns) = (program.rows(), program.columns());
    let cut = |down: Range<usize>, across: Range<usize>| {
        let past =
            |place, gap: &Range<usize>| if place < gap.start { place } else { place + gap.len() };
        let kept = |(row, column)| program[(past(row, &down), past(column, &across))];
        Program::from_fn(rows - down.len(), columns - across.len(), kept).ok()
    };
    let mut smaller: Vec<_> =
        stretches(rows, min_side).filter_map(|down| cut(down, 0..0)).collect();
    smaller.extend(stretches(columns, min_side).filter_map(|across| cut(0..0, across)));
    // A route that runs diagonally survives only the loss of a row and a column together.
    if rows.min(columns) > min_side {
        let near_diagonal = program
            .cells()
            .filter(|&(row, column)| rows * columns <= FEW_CELLS || row.abs_diff(column) <= 1);
        smaller.extend(
            near_diagonal.filter_map(|(row, column)| cut(row..row + 1, column..column + 1)),
        );
    }
    smaller.sort_by_key(|program| program.symbols().len());
    smaller
}

fn plainer(program: &Program) -> Vec<Program> {
    let with = |cells: &[Cell], symbol| {
        let mut changed = program.clone();
        cells.iter().for_each(|&cell| changed[cell] = symbol);
        changed
    };
    let marked: Vec<_> = program.cells().filter(|&cell| program[cell] != Symbol::BLANK).collect();
    let blanked = halvings(marked.len())
        .flat_map(|length| marked.chunks(length))
        .map(|cells| with(cells, Symbol::BLANK));
    let mut plainer: Vec<_> = blanked.collect();
    if marked.len() <= FEW_SYMBOLS {
        let plain = || "><v^01".chars().filter_map(Symbol::from_char);
        plainer.extend(
            marked.iter().flat_map(|&cell| plain().map(move |symbol| with(&[cell], symbol))),
        );
    }
    plainer
}

/// `length`, and then about half as much each time, down to 1.
fn halvings(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length).filter(|&length| length > 0), |&length| {
        (length > 1).then(|| length.div_ceil(2))
    })
}

/// The stretches that a side can lose.
fn stretches(side: usize, min_side: usize) -> impl Iterator<Item = Range<usize>> {
    halvings(side - min_side)
        .flat_map(move |length| (0..=side - length).map(move |start| start..start + length))
}
