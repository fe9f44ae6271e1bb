//! Whether a program can halt, one state at a time.
//!
//! The search follows one run until it meets a state that it has seen, and keeps the ways out
//! of each `?` on a stack. That suits the usual program, which has a few dozen states, and one long
//! path.
//!
//! Of a stretch of `.`, only the first state is recorded. A stretch can be entered nowhere else, so
//! the search stays linear in the states.

use statewalk_visited::Visited;

use crate::{Cell, Effect, Heading, Program, State, Symbol};

/// The buffers of a search, kept from one program to the next.
pub(crate) struct Search {
    seen: Visited<4>,
    pending: Vec<State>,
}

/// How far a search got.
pub(crate) enum Progress<'a> {
    Done(bool),
    /// Too many states are pending. The program can halt if, and only if, one of these can.
    Wide(&'a [State]),
}

impl Search {
    pub(crate) fn new() -> Self {
        Self { seen: Visited::new([0; 4]).expect("it allocates nothing"), pending: Vec::new() }
    }

    /// Searches until it knows the answer, or more than `wide` states are pending.
    pub(crate) fn run(&mut self, program: &Program, wide: usize) -> Progress<'_> {
        let Self { seen, pending } = self;
        seen.reset(program.shape()).expect("out of memory");
        pending.clear();
        pending.push(State::START);

        while let Some(state) = pending.pop() {
            let (mut cell, mut heading, mut memory) =
                (state.cell(), state.heading(), state.memory());
            while seen.insert([cell.0, cell.1, heading as usize, memory.into()]) {
                if program[cell] == Symbol::BLANK {
                    cell = skip_blanks(program, cell, heading);
                }
                match program[cell].effect(heading, memory) {
                    Effect::Halt => return Progress::Done(true),
                    Effect::Move(way, value) => (heading, memory) = (way, value),
                    Effect::Choose => {
                        pending.extend_from_slice(
                            &Heading::ALL
                                .map(|way| State::new(program.neighbour(cell, way), way, memory)),
                        );
                        if pending.len() > wide {
                            return Progress::Wide(pending);
                        }
                        break;
                    }
                }
                cell = program.neighbour(cell, heading);
            }
        }
        Progress::Done(false)
    }
}

/// Moves straight on to the first cell that is not blank, or else to the last before the edge.
#[inline(always)]
fn skip_blanks(program: &Program, (row, column): Cell, heading: Heading) -> Cell {
    let room =
        [column, program.columns() - 1 - column, row, program.rows() - 1 - row][heading as usize];
    let (down, right) = heading.offset();
    let stride = down * program.columns() as isize + right;
    let (mut place, mut skipped) = (program.place((row, column)), 0);
    while skipped < room as isize && program.symbols()[place] == Symbol::BLANK {
        place = place.wrapping_add_signed(stride);
        skipped += 1;
    }
    (row.wrapping_add_signed(down * skipped), column.wrapping_add_signed(right * skipped))
}
