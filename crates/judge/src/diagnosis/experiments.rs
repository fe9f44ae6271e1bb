//! The experiments that suit both problems. Each problem has its own too, on its rules.
//!
//! To add one, write a file like those here, to the [contract](super::experiment), and list it.

mod case_count;
mod case_number;
mod compiler;
pub(crate) mod contrast;
mod crash;
mod exit_code;
mod left_over;
mod line_counts;
mod other_format;
mod output;
mod own_file;
mod random;
mod spacing;
mod stack;
mod stuck;
mod superlinear;
mod waiting;

use super::Diagnosable;
use super::experiment::Experiment;

/// These run before the problem's own, and look at input, output and what lies between cases.
pub(super) fn opening<P: Diagnosable>() -> Vec<Experiment<P>> {
    vec![
        own_file::experiment(),
        exit_code::experiment(),
        waiting::experiment(),
        other_format::experiment(),
        case_count::experiment(),
        output::experiment(),
        random::experiment(),
        case_number::experiment(),
        left_over::experiment(),
        left_over::sequence(),
    ]
}

/// These run after the problem's own. They add a line of the source, a warning or a clue.
pub(super) fn closing<P: Diagnosable>() -> Vec<Experiment<P>> {
    vec![
        superlinear::experiment(),
        crash::experiment(),
        stack::experiment(),
        spacing::experiment(),
        compiler::experiment(),
        line_counts::experiment(),
        stuck::experiment(),
        contrast::experiment(),
    ]
}
