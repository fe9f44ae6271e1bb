//! Results as JSON, for scripts. Each function gives one object on one line, with no line end.
//!
//! Scripts depend on these fields: more may be added, but none changes.

#[cfg(feature = "class")]
mod graded;
mod judged;

use serde::Serialize;
use statewalk_dslr::{Commands, Register, Routes};
use statewalk_grid::{Analysis, Outcome, Program, State, Witness};

use crate::Search;
#[cfg(feature = "class")]
pub use graded::graded;
pub use judged::report;

fn line(value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("every key is a string");
    // JSON allows DEL and the C1 controls unescaped, but a terminal would act on them.
    let mut line = String::with_capacity(json.len());
    for character in json.chars() {
        match character.is_control() {
            true => line += &format!("\\u{:04x}", u32::from(character)),
            false => line.push(character),
        }
    }
    line
}

#[derive(Serialize)]
struct Route {
    from: u16,
    to: u16,
    commands: String,
    values: Vec<u16>,
    shortest_count: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    all: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tried: Option<Tried>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<Vec<usize>>,
}

#[derive(Serialize)]
struct Tried {
    ends_at: u16,
    strays_at: Option<usize>,
}

/// The first shortest route. `attempt` adds the field `tried`, `with_all` adds `all`, and
/// `with_search` adds `levels`.
pub fn route(
    routes: &Routes,
    attempt: Option<&Commands>,
    with_all: bool,
    with_search: bool,
) -> String {
    line(&Route {
        from: routes.start().value(),
        to: routes.target().value(),
        commands: routes.first().to_string(),
        values: routes.start().trace(routes.first()).map(Register::value).collect(),
        shortest_count: routes.count(),
        all: with_all.then(|| routes.iter().map(|route| route.to_string()).collect()),
        tried: attempt.map(|commands| Tried {
            ends_at: routes.start().replay(commands).value(),
            strays_at: routes.strays_at(commands).map(|index| index + 1),
        }),
        levels: with_search.then(|| Search::dslr(routes).levels().collect()),
    })
}

#[derive(Serialize)]
struct Grid {
    case: usize,
    halts: String,
    reachable_states: usize,
    shortest_run: Option<Replay>,
    endless_run: Option<EndlessRun>,
    #[serde(skip_serializing_if = "Option::is_none")]
    levels: Option<Vec<usize>>,
}

#[derive(Serialize)]
struct Replay {
    steps: u64,
    choices: String,
}

#[derive(Serialize)]
struct EndlessRun {
    #[serde(flatten)]
    lead_in: Replay,
    cycle_steps: u64,
    cycle_choices: String,
}

/// Whether the program numbered `case` halts, and its runs. `with_search` adds the field `levels`.
pub fn grid(case: usize, analysis: &Analysis, with_search: bool) -> String {
    let run = |run: &Witness| Replay { steps: run.steps(), choices: run.arrows() };
    line(&Grid {
        case,
        halts: analysis.halts().to_string(),
        reachable_states: analysis.reachable_states(),
        shortest_run: analysis.shortest_run().map(run),
        endless_run: analysis.endless_run().map(|endless| {
            let Replay { steps, choices } = run(endless.cycle());
            EndlessRun {
                lead_in: run(endless.lead_in()),
                cycle_steps: steps,
                cycle_choices: choices,
            }
        }),
        levels: with_search.then(|| Search::grid(analysis).levels().collect()),
    })
}

#[derive(Serialize)]
struct Cursor {
    row: usize,
    column: usize,
    heading: char,
    memory: u8,
}

impl From<State> for Cursor {
    fn from(state: State) -> Self {
        let (row, column) = state.cell();
        Self {
            row: row + 1,
            column: column + 1,
            heading: state.heading().to_char(),
            memory: state.memory(),
        }
    }
}

#[derive(Serialize)]
struct Step {
    step: u64,
    #[serde(flatten)]
    cursor: Cursor,
    symbol: char,
}

/// One state of a run, after `step` steps.
pub fn step(program: &Program, step: u64, state: State) -> String {
    line(&Step { step, cursor: state.into(), symbol: program[state.cell()].to_char() })
}

#[derive(Serialize)]
struct Ended {
    end: String,
    steps: u64,
    #[serde(flatten)]
    cursor: Cursor,
}

/// How a run ended.
pub fn outcome(outcome: &Outcome) -> String {
    let (end, steps) = (outcome.end().to_string(), outcome.steps());
    line(&Ended { end, steps, cursor: outcome.state().into() })
}
