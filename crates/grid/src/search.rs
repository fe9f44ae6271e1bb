//! Whether a program can halt, one state at a time.
//!
//! The search follows one run until it meets a state that it has seen, and keeps the other ways out
//! of each `?` on a stack. That suits the usual program, which has a few dozen states, and one long
//! path.
//!
//! Stretches of `.` are skipped without being recorded. A stretch can only be entered from the cell
//! before it, and that step is recorded, so the search stays linear in the states.

use statewalk_visited::Visited;

use crate::{Heading, Program, State, Step, Symbol};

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

        while let Some(mut state) = pending.pop() {
            loop {
                match program.step(skip_blanks(program, state)) {
                    Step::Halt => return Progress::Done(true),
                    Step::Next(next) if seen.insert(next.key()) => state = next,
                    Step::Next(_) => break,
                    Step::Choice(states) => {
                        pending.extend(states.into_iter().filter(|next| seen.insert(next.key())));
                        break;
                    }
                }
            }
            if pending.len() > wide {
                return Progress::Wide(pending);
            }
        }
        Progress::Done(false)
    }
}

/// Moves straight on to the first cell that is not blank, or else to the last before the edge.
#[inline(always)]
fn skip_blanks(program: &Program, state: State) -> State {
    let (symbols, (row, column)) = (program.symbols(), state.cell());
    let mut place = program.place((row, column));
    if symbols[place] != Symbol::BLANK {
        return state;
    }
    let room = match state.heading() {
        Heading::Left => column,
        Heading::Right => program.columns() - 1 - column,
        Heading::Up => row,
        Heading::Down => program.rows() - 1 - row,
    };
    let (down, right) = state.heading().offset();
    let stride = down * program.columns() as isize + right;
    let mut skipped = 0;
    while skipped < room as isize && symbols[place] == Symbol::BLANK {
        place = place.wrapping_add_signed(stride);
        skipped += 1;
    }
    let cell =
        (row.wrapping_add_signed(down * skipped), column.wrapping_add_signed(right * skipped));
    State::new(cell, state.heading(), state.memory())
}
