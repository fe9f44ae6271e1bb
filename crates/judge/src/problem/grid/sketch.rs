//! Drawing the small programs that experiments use.

use statewalk_grid::{Cell, Heading, Program, Symbol};

/// A program that grows as it is drawn on. Cells that are not drawn are blank.
#[derive(Clone, Default)]
pub(super) struct Sketch {
    marks: Vec<(Cell, char)>,
    size: Cell,
}

impl Sketch {
    /// From rows that are split by `/`. They may differ in length.
    pub(super) fn of(rows: &str) -> Self {
        let draw = |sketch: Self, (row, text)| sketch.line((row, 0), Heading::Right, text);
        rows.split('/').enumerate().fold(Self::default(), draw)
    }

    pub(super) fn with(mut self, (row, column): Cell, symbol: char) -> Self {
        self.marks.push(((row, column), symbol));
        self.at_least((row + 1, column + 1))
    }

    /// Writes `text` from `start` on.
    pub(super) fn line(self, start: Cell, heading: Heading, text: &str) -> Self {
        let draw =
            |sketch: Self, (steps, symbol)| sketch.with(along(start, heading, steps), symbol);
        text.chars().enumerate().fold(self, draw)
    }

    pub(super) fn at_least(self, (rows, columns): Cell) -> Self {
        Self { size: (self.size.0.max(rows), self.size.1.max(columns)), ..self }
    }

    /// Padded to a square, which hides any confusion of rows with columns.
    pub(super) fn square(self) -> Self {
        let side = self.size.0.max(self.size.1);
        self.at_least((side, side))
    }

    pub(super) fn program(&self) -> Program {
        let (rows, columns) = (self.size.0.max(2), self.size.1.max(2));
        let mut program = Program::from_fn(rows, columns, |_| Symbol::BLANK).expect("it is small");
        for &(cell, symbol) in &self.marks {
            program[cell] = Symbol::from_char(symbol).expect("only symbols are drawn");
        }
        program
    }
}

/// The cell that is `steps` from `start`. It must not be past the top or the left edge.
pub(super) fn along((row, column): Cell, heading: Heading, steps: usize) -> Cell {
    let ((down, right), steps) = (heading.offset(), steps.cast_signed());
    (row.strict_add_signed(down * steps), column.strict_add_signed(right * steps))
}

/// Two arrows that hold a cursor for ever, as it meets them along `heading`.
pub(super) fn trap(heading: Heading) -> String {
    format!("{heading}{}", heading.reversed())
}

/// A run that winds through `rows` rows of `columns` cells, and crosses no edge. `rows` is even.
///
/// With a `digit` it counts down from that, a lap at a time, and 0 makes sixteen laps.
pub(super) fn winding(rows: usize, columns: usize, digit: Option<char>) -> Sketch {
    let (left, right, last) = (3, columns - 2, rows - 1);
    let mut sketch = Sketch::default();
    for row in 0..rows {
        let (entry, exit) = if row % 2 == 0 { (left, right) } else { (right, left) };
        let arrow = if row % 2 == 0 { '>' } else { '<' };
        sketch = sketch.with((row, entry), arrow).with((row, exit), 'v');
    }
    let sketch = sketch.with((last, left), '.').with((last, right + 1), '@');
    match digit {
        Some(digit) => (sketch.line((0, 1), Heading::Right, &format!("{digit}>-")))
            .with((last, right), '_')
            .with((last, 2), '^'),
        None => sketch.with((last, right), '>'),
    }
}
