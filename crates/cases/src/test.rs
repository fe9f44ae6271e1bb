//! A test: a named list of cases in a fixed suite.

/// A few more than an 8-bit stamp can count.
const DISTINCT_CASES: usize = 260;
/// After how many cases a stamp comes again: unsigned or signed, and starting again at 0, 1 or 2.
/// They descend, so that no case is repeated twice.
const STAMP_PERIODS: [usize; 5] = [256, 255, 254, 128, 127];

/// Cases that examine one part of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test<C> {
    name: &'static str,
    cases: Vec<C>,
    ordered: bool,
    alone: bool,
}

impl<C> Test<C> {
    pub(crate) fn new(name: &'static str, cases: impl IntoIterator<Item = C>) -> Self {
        Self { name, cases: cases.into_iter().collect(), ordered: false, alone: false }
    }

    pub(crate) fn alone(name: &'static str, cases: impl IntoIterator<Item = C>) -> Self {
        Self { alone: true, ..Self::new(name, cases) }
    }

    pub(crate) fn ordered(name: &'static str, twos: impl IntoIterator<Item = [C; 2]>) -> Self {
        Self { ordered: true, ..Self::new(name, twos.into_iter().flatten()) }
    }

    /// A file that exposes a visited table which is stamped with an 8-bit case number, not cleared.
    ///
    /// Each of the `distinct` cases needs a state that no other one touches. A stamp that wraps to 0
    /// takes such a state for visited. Then cases come again after each period that a stamp can
    /// have, and meet their own old marks. Last comes `looping`, which a search cannot finish once
    /// its stamp no longer fits the table, and so marks nothing.
    pub(crate) fn many(distinct: impl Iterator<Item = C>, looping: C) -> Self
    where
        C: Clone,
    {
        let mut cases = Vec::from_iter(distinct.take(DISTINCT_CASES));
        assert_eq!(cases.len(), DISTINCT_CASES, "there are too few distinct cases");
        for period in STAMP_PERIODS {
            cases.push(cases[cases.len() - period].clone());
        }
        cases.push(looping);
        Self { ordered: true, ..Self::new("many", cases) }
    }

    /// A short name in lower case.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The cases.
    pub fn cases(&self) -> &[C] {
        &self.cases
    }

    /// Whether it looks for state that one case leaves to the next. Its cases then come in twos,
    /// and must run as one file.
    pub fn is_ordered(&self) -> bool {
        self.ordered
    }

    /// Whether each case should also run in a file of its own, where no earlier case can hide a bug.
    pub fn is_for_running_alone(&self) -> bool {
        self.alone
    }
}
