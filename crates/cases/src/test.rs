//! A test: a named list of cases in a fixed suite.

/// Cases that examine one part of the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test<C> {
    name: &'static str,
    cases: Vec<C>,
    ordered: bool,
}

impl<C> Test<C> {
    pub(crate) fn new(name: &'static str, cases: impl IntoIterator<Item = C>) -> Self {
        Self { name, cases: cases.into_iter().collect(), ordered: false }
    }

    pub(crate) fn ordered(name: &'static str, twos: impl IntoIterator<Item = [C; 2]>) -> Self {
        Self { ordered: true, ..Self::new(name, twos.into_iter().flatten()) }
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
    /// which must stay together and in order.
    pub fn is_ordered(&self) -> bool {
        self.ordered
    }
}
