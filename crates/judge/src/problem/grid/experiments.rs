//! The experiments on the grid's rules.
//!
//! Until edges have passed, no run of a probe crosses one. Until loops have passed, each halts.

mod appearance;
mod arrows;
mod branches;
mod choices;
mod edges;
mod keys;
mod lane;
mod long_runs;
mod loops;
mod lost_state;
mod memory;
pub(crate) mod reach;
mod shapes;
mod spoiling;
mod start;
mod surroundings;

use statewalk_grid::{Cell, Program};
use statewalk_words::{Message, message};

use super::Grid;
use super::sketch::Sketch;
use crate::Finding;
use crate::diagnosis::experiment::Experiment;
use crate::diagnosis::lab::{Lab, Prerequisite, Probe};
use crate::report::kind::Kind;

pub(super) const ALL: &[Experiment<Grid>] = &[
    surroundings::EXPERIMENT,
    arrows::EXPERIMENT,
    shapes::WIDE_EXPERIMENT,
    shapes::TALL_EXPERIMENT,
    shapes::LARGE_EXPERIMENT,
    loops::ROUNDS_EXPERIMENT,
    loops::FIELD_EXPERIMENT,
    branches::HORIZONTAL_EXPERIMENT,
    branches::VERTICAL_EXPERIMENT,
    memory::PLUS_EXPERIMENT,
    memory::MINUS_EXPERIMENT,
    memory::ONE_EXPERIMENT,
    memory::DIGITS_EXPERIMENT,
    choices::EXPERIMENT,
    keys::EXPERIMENT,
    edges::EXPERIMENT,
    start::EXPERIMENT,
    spoiling::EXPERIMENT,
    long_runs::EXPERIMENT,
    appearance::EXPERIMENT,
    lost_state::EXPERIMENT,
    reach::EXPERIMENT,
];

const ARROWS: Prerequisite = Prerequisite::Rule("arrows");
/// Programs with more columns than rows, with more rows than columns, and of the largest size.
const WIDE: Prerequisite = Prerequisite::Rule("wide");
const TALL: Prerequisite = Prerequisite::Rule("tall");
const LARGE: Prerequisite = Prerequisite::Rule("large");
/// It says NO for a run that goes round for ever.
const LOOPS: Prerequisite = Prerequisite::Rule("loops");
/// It tells apart states on one cell.
const KEYS: Prerequisite = Prerequisite::Rule("keys");
const EDGES: Prerequisite = Prerequisite::Rule("edges");
/// `_` or `|` has passed, so that it can show what memory holds.
const BRANCH: Prerequisite = Prerequisite::Rule("branch");
/// One way out of a `?` does not spoil the memory of another.
const OWN_MEMORY: Prerequisite = Prerequisite::Rule("own memory");

/// Whether each of `symbols` has passed.
fn have_passed(lab: &Lab<'_, Grid>, symbols: &str) -> bool {
    symbols.chars().all(|symbol| lab.has_passed(Prerequisite::Symbol(symbol)))
}

/// `sketch` as a program of a shape that the solution can take.
fn fitted(lab: &Lab<'_, Grid>, sketch: Sketch) -> Program {
    if lab.has_passed(WIDE) && lab.has_passed(TALL) {
        sketch.program()
    } else {
        sketch.square().program()
    }
}

/// A probe of `subject`, whose control has `symbol` at `cell`.
fn probe(
    lab: &Lab<'_, Grid>,
    subject: char,
    sketch: Sketch,
    (cell, symbol): (Cell, char),
) -> Probe<Program> {
    let control = fitted(lab, sketch.clone().with(cell, symbol));
    Probe { subject, case: fitted(lab, sketch), control }
}

fn symbol_finding(symbol: char) -> Finding {
    Finding::new(Kind::Symbol, message!("finding-symbol", symbol), rule(symbol)).about(symbol)
}

fn rule(symbol: char) -> Message {
    match symbol {
        '_' => message!("rule-horizontal-branch"),
        '|' => message!("rule-vertical-branch"),
        '+' => message!("rule-plus"),
        '-' => message!("rule-minus"),
        '?' => message!("rule-choice"),
        '0'..='9' => message!("rule-digit", symbol),
        _ => message!("rule-arrow", symbol),
    }
}
