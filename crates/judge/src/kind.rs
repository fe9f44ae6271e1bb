//! The kinds of finding.

macro_rules! kinds {
    ($($kind:ident = $name:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(dead_code, reason = "only a real process can be `Confined` or `NotPortable`")]
        pub(crate) enum Kind {
            $($kind,)*
        }

        impl Kind {
            #[cfg(test)]
            const ALL: &[Self] = &[$(Self::$kind,)*];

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
    Stuck = "stuck",
    Contrast = "contrast",
    NoPassingInput = "no-passing-input",
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_manual_lists_every_kind_in_order() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/findings.md");
        let page = std::fs::read_to_string(path).unwrap();
        let table = page.lines().skip_while(|line| !line.starts_with("| Kind |")).skip(2);
        let listed = Vec::from_iter(table.map_while(|row| row.split('`').nth(1)));
        assert_eq!(listed, Vec::from_iter(Kind::ALL.iter().map(|kind| kind.name())));
    }
}
