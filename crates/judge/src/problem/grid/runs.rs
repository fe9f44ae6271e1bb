//! What the runs of a program do, as the experiments need to know it.

use std::collections::HashSet;

use statewalk_grid::{Analysis, Cell, Heading, Program, State, Step};
use statewalk_visited::Walk;
use statewalk_words::{Message, message};

/// The states of a shortest halting run, from the start to the `@`.
pub(super) fn halting_run(program: &Program) -> Option<Vec<State>> {
    let analysis = Analysis::new(program).ok()?;
    let witness = analysis.shortest_run()?;
    Some(program.run(witness.choices(), witness.steps()).collect())
}

/// Every state that a run reaches, the nearest first. This is asked of thousands of cases, and a whole
/// [`Analysis`] takes several times as long.
pub(super) fn reached(program: &Program) -> Vec<State> {
    let Ok(mut walk) = Walk::new([program.rows(), program.columns()]) else { return Vec::new() };
    let found = walk.distances([State::START], |state| program.step(state));
    found.map(|(state, _)| state).collect()
}

pub(super) fn successors(program: &Program, state: State) -> Vec<State> {
    match program.step(state) {
        Step::Next(next) => vec![next],
        Step::Choice(ways) => ways.into(),
        Step::Halt => Vec::new(),
    }
}

/// Whether some run halts that never passes through `avoided`.
pub(super) fn halts_without(program: &Program, start: State, avoided: State) -> bool {
    let (mut waiting, mut seen) = (vec![start], HashSet::from([avoided]));
    while let Some(state) = waiting.pop() {
        if seen.insert(state) {
            match successors(program, state) {
                next if next.is_empty() => return true,
                next => waiting.extend(next),
            }
        }
    }
    false
}

/// Whether a run comes to one of `symbols`.
pub(super) fn meets(program: &Program, symbols: &str) -> bool {
    reached(program).iter().any(|state| symbols.contains(program[state.cell()].to_char()))
}

pub(super) fn crosses_an_edge(program: &Program) -> bool {
    let wraps = |from: State, to: State| {
        let ((row, column), (down, right)) = (from.cell(), to.heading().offset());
        (row.wrapping_add_signed(down), column.wrapping_add_signed(right)) != to.cell()
    };
    let states = reached(program);
    states.iter().any(|&from| successors(program, from).into_iter().any(|to| wraps(from, to)))
}

/// Whether some cell is reached in more than one state.
pub(super) fn returns_to_a_cell(program: &Program) -> bool {
    let mut cells = HashSet::new();
    reached(program).iter().any(|state| !cells.insert(state.cell()))
}

pub(super) fn cell_in_words((row, column): Cell) -> Message {
    message!("grid-cell", row = row + 1, column = column + 1)
}

/// Its heading and its memory.
pub(super) fn state_in_words(state: State) -> Message {
    message!("seen-state", way = way_in_words(state.heading()), memory = state.memory())
}

pub(super) fn way_in_words(heading: Heading) -> Message {
    match heading {
        Heading::Left => message!("way-left"),
        Heading::Right => message!("way-right"),
        Heading::Up => message!("way-up"),
        Heading::Down => message!("way-down"),
    }
}
