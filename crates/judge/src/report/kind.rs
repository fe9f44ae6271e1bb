//! The kinds of finding.

macro_rules! kinds {
    ($($kind:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(dead_code, reason = "only a real process can be `Confined` or `NotPortable`")]
        pub(crate) enum Kind {
            $($kind,)*
        }

        impl Kind {
            pub(super) const NAMES: &[&str] = &[$($name,)*];

            /// Its name for scripts.
            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$kind => $name,)*
                }
            }
        }
    };
}

kinds! {
    Confined = "confined",
    OwnFile = "own-file",
    ExitCode = "exit-code",
    WaitsForInput = "waits-for-input",
    OtherFormat = "other-format",
    CaseCount = "case-count",
    Output = "output",
    Random = "random",
    CaseNumber = "case-number",
    LeftOverState = "left-over-state",
    Move = "move",
    Skipped = "skipped",
    Backwards = "backwards",
    LostCommand = "lost-command",
    Garbled = "garbled",
    Revisit = "revisit",
    BackwardSearch = "backward-search",
    NotShortest = "not-shortest",
    Symbol = "symbol",
    Shape = "shape",
    Loop = "loop",
    StateKey = "state-key",
    Edge = "edge",
    Branches = "branches",
    GivesUp = "gives-up",
    Appearance = "appearance",
    NoVisitedSet = "no-visited-set",
    Superlinear = "superlinear",
    Crash = "crash",
    Recursion = "recursion",
    Spacing = "spacing",
    NotPortable = "not-portable",
    Reach = "reach",
    LineCounts = "line-counts",
    Compiler = "compiler",
    Stuck = "stuck",
    Contrast = "contrast",
    NoPassingInput = "no-passing-input",
}
