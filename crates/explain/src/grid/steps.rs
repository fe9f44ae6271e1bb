//! Runs as tables of states: whole for a trace, and folded for an explanation.

use statewalk_formats::counted;
use statewalk_grid::{End, Outcome, Program, State, Symbol};

use super::evidence::Evidence;
use super::place;
use crate::style::FAINT;

/// The names of the columns of [`trace_line`].
pub const TRACE_HEADER: &str = "    step  cell       symbol  heading  memory";

/// How many rows are kept at each end of a folded table.
const KEPT: usize = 5;

/// One state of a run, after `step` steps, with no styles and no line end.
pub fn trace_line(program: &Program, step: u64, state: State) -> String {
    let (row, column) = state.cell();
    let (cell, symbol) = (format!("{},{}", row + 1, column + 1), program[state.cell()]);
    format!("{step:8}  {cell:9}  {symbol:6}  {:7}  {}", state.heading(), state.memory())
}

/// One sentence on how a run ended, with no styles and no line end.
pub fn outcome(outcome: &Outcome) -> String {
    let (state, steps) = (outcome.state(), counted(outcome.steps(), "step"));
    let how = match outcome.end() {
        End::Halted => format!("Halted after {steps}"),
        End::MaxSteps => format!("Not halted after the limit of {steps}"),
        End::NoChoice => format!("Not halted: the choices ran out on a `?` after {steps}"),
    };
    format!(
        "{how}, at {}, heading {}, with memory {}.",
        place(state.cell()),
        state.heading(),
        state.memory()
    )
}

/// The states at which something happens, with the middle of a long run left out.
pub(super) fn folded(evidence: &Evidence<'_>) -> String {
    let (program, last) = (evidence.program, evidence.run.steps());
    let landmark = |step| step == 0 || step == last || Some(step) == evidence.cycle_from;
    let rows = evidence
        .states()
        .filter(|&(step, state)| landmark(step) || program[state.cell()] != Symbol::BLANK);
    let count = rows.clone().count();

    let mut text = format!("{FAINT}{TRACE_HEADER}{FAINT:#}\n");
    let (mut shown_step, mut next_index) = (0, 0);
    for (index, (step, state)) in rows.enumerate() {
        if !(count <= 3 * KEPT || index < KEPT || index + KEPT >= count || landmark(step)) {
            continue;
        }
        if index > next_index {
            put!(
                text,
                "{FAINT}     ...  {} folded{FAINT:#}",
                counted(step - shown_step - 1, "step")
            );
        }
        let remark = match evidence.cycle_from {
            Some(from) if step == from => "  <- the cycle starts".to_owned(),
            Some(from) if step == last => format!("  <- as at step {from}"),
            _ => String::new(),
        };
        put!(text, "{}{remark}", trace_line(program, step, state));
        (shown_step, next_index) = (step, index + 1);
    }
    text
}
