//! The one line that mends a common compile error.

use statewalk_words::{Message, message};

use crate::portability::MICROSOFT_NAMES;
use crate::regex;

/// From a source's text and what the compiler said of it.
pub(crate) type Advice = fn(source: &str, said: &str) -> Option<Message>;

pub(super) const C: &[Advice] = &[is_cpp, absent_header, missing_header, microsoft_only, no_main];
pub(super) const CPP: &[Advice] = &[absent_header, missing_header, microsoft_only, no_main];
pub(super) const JAVA: &[Advice] = &[no_java_main];

/// Headers that GCC does not suggest itself, with the names that contest programs want of them.
const HEADERS: [(&str, &str); 4] = [
    ("algorithm", "reverse|sort|fill|fill_n|rotate|min_element|max_element"),
    ("queue", "queue|priority_queue"),
    ("stack", "stack"),
    ("tuple", "tuple|tie|make_tuple"),
];

fn is_cpp(source: &str, _: &str) -> Option<Message> {
    let only_cpp = r"(?m)^\s*(#\s*include\s*<([a-z_]+|bits/stdc\+\+\.h)>|using\s+namespace\s)";
    regex(only_cpp).is_match(source).then(|| message!("advice-is-cpp"))
}

fn absent_header(_: &str, said: &str) -> Option<Message> {
    let absent = r":(\d+):\d+: fatal error: '?([\w./+-]+?)(: No such file|' file not found)";
    let found = regex(absent).captures(said)?;
    Some(message!("advice-absent-header", line = &found[1], header = &found[2]))
}

fn missing_header(source: &str, said: &str) -> Option<Message> {
    // Warnings suggest headers too, and those are not why the build failed.
    let said = &said[said.find(" error: ")?..];
    let suggested =
        regex(r"(?:did you forget to|fixable by adding) .*#include <([\w./]+)>").captures(said);
    let known = HEADERS.iter().find(|(_, names)| {
        let unknown = "(was not declared|is not a member of .std|in namespace .std. does not name)";
        let to_clang = "(use of undeclared identifier|no template named|no member named)";
        regex(&format!(r"error: (\W({names})\W {unknown}|{to_clang} '({names})')")).is_match(said)
    });
    let header = suggested.as_ref().map(|found| &found[1]).or(known.map(|(header, _)| *header))?;
    let included = source.contains(&format!("<{header}>")) || source.contains("<bits/stdc++.h>");
    (!included).then(|| message!("advice-missing-header", header))
}

fn microsoft_only(_: &str, said: &str) -> Option<Message> {
    let unknown =
        format!(r"(?:error: |reference to |identifier |symbol:)\W({MICROSOFT_NAMES})_s\W");
    Some(message!("advice-microsoft-only", name = &regex(&unknown).captures(said)?[1]))
}

fn no_main(_: &str, said: &str) -> Option<Message> {
    // The linkers of Linux, MinGW and macOS, and LLD.
    let missing = r#"undefined (reference to `(main|WinMain(@16)?)'|symbol: main\b)|"_main", referenced from"#;
    regex(missing).is_match(said).then(|| message!("advice-no-main"))
}

/// `javac` compiles a source with no `main`, so the complaint is our own.
fn no_java_main(_: &str, said: &str) -> Option<Message> {
    Some(message!("advice-java-main")).filter(|advice| advice.english() == said)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The complaints are GCC 12's, GCC 14's, Clang's and LLD's.
    #[test]
    fn each_common_error_gets_its_line_and_others_get_none() {
        let advise = |advice: &[Advice], source, said| {
            advice.iter().find_map(|advice| advice(source, said)).map(|fix| fix.to_string())
        };
        let undeclared = "a.cpp:3:5: error: ‘reverse’ was not declared in this scope";
        for (advice, source, said, wanted) in [
            (C, "#include <iostream>", "a.c:1:10: fatal error: iostream: No such file", ".cpp"),
            (CPP, "", "a.cpp:2:10: fatal error: conio.h: No such file or directory", "line 2"),
            (CPP, "", undeclared, "#include <algorithm>"),
            (CPP, "", "a.cpp:3:5: error: no template named 'queue'", "#include <queue>"),
            (C, "", "wasm-ld: error: a.o: undefined symbol: scanf_s\n", "`scanf`"),
            (C, "", "error: undefined symbol: main", "`main`"),
            (CPP, "", "a: error: no\nnote: did you forget to ‘#include <cstring>’?", "<cstring>"),
            (
                CPP,
                "",
                "a: error: no\nnote: this is probably fixable by adding ‘#include <map>’",
                "<map>",
            ),
            (CPP, "", "a.cpp:3:5: error: ‘scanf_s’ was not declared in this scope", "`scanf`"),
            (C, "", "(.text+0x17): undefined reference to `main'", "`main`"),
            (C, "", "(.text.startup+0xbd): undefined reference to `WinMain'", "`main`"),
        ] {
            assert!(advise(advice, source, said).unwrap().contains(wanted), "{said}");
        }
        assert_eq!(advise(CPP, "#include <algorithm>", undeclared), None);
        assert_eq!(advise(C, "#include <stdio.h>", "a.c:1:1: error: expected ‘;’"), None);
    }
}
