//! A program: a rectangle of symbols, checked when it is made.

use std::hint::select_unpredictable;
use std::ops::{Index, IndexMut};
use std::{error::Error, fmt, str::FromStr};

use crate::{Cell, Heading, Symbol};

/// A rectangle of symbols, with each side from 1 to [`MAX_SIDE`](Self::MAX_SIDE).
///
/// It parses from rows that are split by line ends or `/`, and displays a row a line. Indexing it
/// with a [`Cell`] outside it panics.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Program {
    rows: usize,
    columns: usize,
    symbols: Vec<Symbol>,
}

impl Program {
    /// The most rows, and the most columns.
    pub const MAX_SIDE: usize = 4_096;

    /// The program with these rows of text.
    ///
    /// # Errors
    ///
    /// If a side is out of range, the rows differ in length, or a character is no symbol.
    pub fn from_rows(rows: impl IntoIterator<Item: AsRef<[u8]>>) -> Result<Self, ProgramError> {
        let mut rows = rows.into_iter();
        let first = rows.next().ok_or(ProgramError::Size)?;
        let columns = check_side(first.as_ref().len())?;
        let mut bytes = Vec::with_capacity(columns * (1 + rows.size_hint().0.min(Self::MAX_SIDE)));
        bytes.extend_from_slice(first.as_ref());

        let mut count = 1;
        for row in rows {
            let row = row.as_ref();
            if row.len() != columns {
                // A stray character of several bytes is the likelier cause, so it is named first.
                check_symbols(&bytes, columns, 0)?;
                check_symbols(row, usize::MAX, count)?;
                return Err(ProgramError::Ragged {
                    row: count,
                    expected: columns,
                    found: row.len(),
                });
            }
            count = check_side(count + 1)?;
            bytes.extend_from_slice(row);
        }
        check_symbols(&bytes, columns, 0)?;
        Ok(Self { rows: count, columns, symbols: bytes.into_iter().map(Symbol).collect() })
    }

    /// The program whose cells, row by row, hold what `symbol` gives for them.
    ///
    /// # Errors
    ///
    /// If a side is out of range.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        symbol: impl FnMut(Cell) -> Symbol,
    ) -> Result<Self, ProgramError> {
        let symbols = cells(check_side(rows)?, check_side(columns)?).map(symbol).collect();
        Ok(Self { rows, columns, symbols })
    }

    /// The number of rows.
    #[inline]
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns.
    #[inline]
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        cells(self.rows, self.columns)
    }

    /// Every symbol, row by row.
    #[inline]
    pub fn symbols(&self) -> &[Symbol] {
        &self.symbols
    }

    /// The cell one step from `cell`, wrapping at the edges.
    ///
    /// # Panics
    ///
    /// If `cell` is outside the program.
    #[inline]
    pub fn neighbour(&self, (row, column): Cell, heading: Heading) -> Cell {
        self.place((row, column));
        let wrap = |place: usize, offset, size: usize| {
            let next = place.wrapping_add_signed(offset);
            // Where a run meets an edge cannot be predicted.
            select_unpredictable(next == size, 0, next.min(size - 1))
        };
        let (down, right) = heading.offset();
        (wrap(row, down, self.rows), wrap(column, right, self.columns))
    }

    /// The cell's place in [`symbols`](Self::symbols).
    #[inline]
    #[track_caller]
    pub(crate) fn place(&self, (row, column): Cell) -> usize {
        let (rows, columns) = (self.rows, self.columns);
        assert!(row < rows && column < columns, "no cell ({row}, {column}) in {rows} x {columns}");
        row * columns + column
    }
}

fn cells(rows: usize, columns: usize) -> impl Iterator<Item = Cell> + Clone {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
}

fn check_side(side: usize) -> Result<usize, ProgramError> {
    if (1..=Program::MAX_SIDE).contains(&side) { Ok(side) } else { Err(ProgramError::Size) }
}

fn check_symbols(bytes: &[u8], columns: usize, first_row: usize) -> Result<(), ProgramError> {
    // A fold has no early exit, so it vectorises.
    if bytes.iter().fold(0, |invalid, &byte| invalid | u8::from(!Symbol::is_valid(byte))) == 0 {
        return Ok(());
    }
    let place = bytes.iter().take_while(|&&byte| Symbol::is_valid(byte)).count();
    let found = String::from_utf8_lossy(&bytes[place..]).chars().next().unwrap_or_default();
    Err(ProgramError::Symbol { cell: (first_row + place / columns, place % columns), found })
}

impl Index<Cell> for Program {
    type Output = Symbol;

    #[inline]
    fn index(&self, cell: Cell) -> &Symbol {
        &self.symbols[self.place(cell)]
    }
}

impl IndexMut<Cell> for Program {
    fn index_mut(&mut self, cell: Cell) -> &mut Symbol {
        let place = self.place(cell);
        &mut self.symbols[place]
    }
}

impl FromStr for Program {
    type Err = ProgramError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::from_rows(text.lines().flat_map(|line| line.split('/')))
    }
}

impl fmt::Display for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.symbols.chunks(self.columns).enumerate() {
            f.write_str(if index == 0 { "" } else { "\n" })?;
            f.write_str(&row.iter().map(|symbol| symbol.to_char()).collect::<String>())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Program {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Program({})", self.to_string().replace('\n', "/"))
    }
}

/// Why some text is no program. The fields count from 0, and the message from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProgramError {
    /// A side is 0, or over [`Program::MAX_SIDE`].
    Size,
    /// A row is not as long as the first.
    Ragged {
        /// The row.
        row: usize,
        /// The length of the first row.
        expected: usize,
        /// The length of this one.
        found: usize,
    },
    /// A character is no symbol.
    Symbol {
        /// Where it is.
        cell: Cell,
        /// The character.
        found: char,
    },
}

impl fmt::Display for ProgramError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size => write!(f, "a program has 1 to {} rows and columns", Program::MAX_SIDE),
            Self::Ragged { row, expected, found } => {
                write!(f, "row {} has length {found}, but the first has {expected}", row + 1)
            }
            Self::Symbol { cell: (row, column), found } => {
                let found = found.escape_debug();
                write!(f, "`{found}` at row {}, column {} is no symbol", row + 1, column + 1)
            }
        }
    }
}

impl Error for ProgramError {}
