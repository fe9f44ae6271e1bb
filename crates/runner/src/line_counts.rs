//! How often a run executed each line.

use std::collections::BTreeMap;

/// How often a run executed each line of its source.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LineCounts {
    /// By line, counted from 1. It is empty if nothing is known.
    pub counts: BTreeMap<usize, u64>,
    /// Whether the run was stopped, so that the true counts are higher.
    pub is_cut_short: bool,
}
