//! A compiler's warnings that can explain a wrong answer.

use crate::{Source, regex};

/// Something that a compiler warned of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// What kind of slip it is.
    pub slip: Slip,
    /// The line of the source's first file, counted from 1.
    pub line: usize,
    /// The compiler's own words.
    pub said: String,
}

/// What a warning is about. Those that are most surely a bug come first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Slip {
    /// A function can end without returning its value.
    MissingReturn,
    /// `memset` or the like overwrites an object, such as a string.
    OverwrittenObject,
    /// A variable is read before it is set.
    Uninitialised,
    /// A `case` runs on into the next.
    FallThrough,
    /// A variable hides another of its name.
    Shadowing,
}

/// The tag that GCC, Clang or `javac` gives each.
const TAGS: [(&str, Slip); 7] = [
    ("[-Wreturn-type]", Slip::MissingReturn),
    ("-memaccess]", Slip::OverwrittenObject),
    ("[-Wuninitialized]", Slip::Uninitialised),
    ("[-Wsometimes-uninitialized]", Slip::Uninitialised),
    ("[-Wimplicit-fallthrough", Slip::FallThrough),
    ("[fallthrough]", Slip::FallThrough),
    ("[-Wshadow]", Slip::Shadowing),
];

/// The warnings in what a compiler `said` of `source`, the likeliest bug first.
pub(crate) fn read(said: &str, source: &Source) -> Vec<Warning> {
    let name = regex_lite::escape(&source.name());
    let pattern = regex(&format!(r"(?m)^{name}:(\d+):(?:(\d+):)? warning: (.*)"));
    let warning = |found: regex_lite::Captures<'_>| {
        let (line, words) = (found[1].parse::<usize>().ok()?, &found[3]);
        let slip = TAGS.iter().find(|(tag, _)| words.contains(tag))?.1;
        let code = source.text().lines().nth(line.checked_sub(1)?)?;
        let column = found.get(2).and_then(|column| column.as_str().parse().ok());
        let before = column.and_then(|column| code.get(..column)).unwrap_or(code);
        let said = regex(r"\s*\[[^\]]*\]\s*").replace_all(words, "").into_owned();
        (slip != Slip::Shadowing || !is_parameter(before)).then_some(Warning { slip, line, said })
    };
    let mut warnings = Vec::from_iter(pattern.captures_iter(said).filter_map(warning));
    warnings.sort_by_key(|warning| warning.slip);
    warnings
}

/// Whether a declaration after the text `before` is a parameter. People name those alike on purpose.
fn is_parameter(before: &str) -> bool {
    let is_in_brackets = before.matches('(').count() > before.matches(')').count();
    is_in_brackets && !regex(r"\bfor\s*\(").is_match(before)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_warnings_that_can_change_a_result_are_kept_the_surest_first() {
        let text = "int r, c;\nint f(int r) {\nchar c = 0;\nfor (int r = 0;;) break;\n}\n";
        let said = "a.cpp:2:11: warning: declaration of 'r' shadows a global declaration [-Wshadow]
a.cpp:3:6: warning: declaration of 'c' shadows a global declaration [-Wshadow]
a.cpp:3:6: warning: unused variable 'c' [-Wunused-variable]
a.cpp:4:10: warning: declaration of 'r' shadows a parameter [-Wshadow]
b.h:1:1: warning: 'x' is used uninitialized [-Wuninitialized]
a.cpp:5:1: warning: no return statement in function returning non-void [-Wreturn-type]";
        let warnings = read(said, &Source::from_bytes("a.cpp", text.as_bytes(), None).unwrap());
        let seen = Vec::from_iter(warnings.iter().map(|it| (it.slip, it.line)));
        assert_eq!(seen, [(Slip::MissingReturn, 5), (Slip::Shadowing, 3), (Slip::Shadowing, 4)]);
        assert_eq!(warnings[1].said, "declaration of 'c' shadows a global declaration");
    }
}
