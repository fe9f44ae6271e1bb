//! Lines of a notebook, or of a program of several files.
//!
//! Experiments count lines through the whole program, and know nothing of its parts. At the end,
//! each line is put as its author would count it.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};
use statewalk_runner::Source;
use statewalk_words::{Argument, Message, message};

use crate::{Detail, Finding, Part, Report};

/// `report`, with the `source` that it is about.
pub(super) fn with_source(mut report: Report, source: &Source) -> Report {
    let parts = parts(source);
    report.findings = report.findings.into_iter().map(|it| placed(it, &parts)).collect();
    if parts.first().is_some_and(|part| part.cell.is_some()) {
        report.stderr = by_cell(&report.stderr, &parts);
    }
    Report { source: Some((source.name(), source.as_saved().to_owned())), parts, ..report }
}

/// The `counts` of the part with the busiest line, since a finding names just one part.
pub(super) fn in_busiest_part(
    mut counts: BTreeMap<usize, u64>,
    source: Option<&Source>,
) -> BTreeMap<usize, u64> {
    let parts = source.map(parts).unwrap_or_default();
    let part_of = |line| place(line, &parts).map(|(part, _)| part);
    let busiest =
        counts.iter().max_by_key(|&(_, count)| count).and_then(|(&line, _)| part_of(line));
    counts.retain(|&line, _| part_of(line) == busiest);
    counts
}

fn parts(source: &Source) -> Vec<Part> {
    source.parts().into_iter().map(|(file, cell, text)| Part { file, cell, text }).collect()
}

/// The index of the part that holds `line` of the whole, and the line's number there.
fn place(mut line: usize, parts: &[Part]) -> Option<(usize, usize)> {
    for (index, part) in parts.iter().enumerate() {
        match line.checked_sub(part.text.lines().count()) {
            Some(rest @ 1..) => line = rest,
            _ => return Some((index, line)),
        }
    }
    None
}

fn placed(finding: Finding, parts: &[Part]) -> Finding {
    let Some((part, line)) = finding.line().and_then(|line| place(line, parts)) else {
        return finding;
    };
    let in_part = |whole: usize| place(whole, parts).map_or(line, |(_, line)| line);
    let reworded = |words: &Message| {
        let words = match (words.argument("line"), words.argument("lines")) {
            (Some(Argument::Number(_)), _) => words.clone().with("line", line),
            (_, Some(Argument::Lines(stretches))) => {
                let moved = stretches.iter().map(|it| in_part(*it.start())..=in_part(*it.end()));
                words.clone().with("lines", Vec::from_iter(moved))
            }
            _ => return words.clone(),
        };
        message!("part-says", part = parts[part].title(), words)
    };
    let words = [finding.headline(), finding.advice()].map(reworded);
    let finding = match finding.detail().cloned() {
        Some(Detail::LineCounts { counts, states }) => {
            let counts = counts.into_iter().map(|(line, count)| (in_part(line), count)).collect();
            finding.with_detail(Detail::LineCounts { counts, states })
        }
        _ => finding,
    };
    finding.in_part(part, line, words)
}

/// Python's traceback of a notebook, with its lines counted by cell.
fn by_cell(stderr: &str, parts: &[Part]) -> String {
    let file = regex_lite::escape(&parts[0].file);
    // A syntax error may name a second line, as in `(detected at line 9)`.
    let mention = regex(&format!(
        r#"(File "{file}", |detected at |' (?:statement )?on |definition on )line (\d+)"#
    ));
    let reworded = |found: &Captures<'_>| match local(&found[2], parts) {
        Some((Part { cell: Some(cell), .. }, line)) => {
            format!("{}cell {cell}, line {line}", &found[1])
        }
        _ => found[0].to_owned(),
    };
    mention.replace_all(stderr, reworded).into_owned()
}

fn local<'a>(digits: &str, parts: &'a [Part]) -> Option<(&'a Part, usize)> {
    place(digits.parse().ok()?, parts).map(|(part, line)| (&parts[part], line))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the test compiles each pattern")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::kind::Kind;

    #[test]
    fn a_notebooks_lines_are_counted_by_cell() {
        let cells = ["a\\nb", "", "c\\nd\\ne"]
            .map(|it| format!(r#"{{"cell_type":"code","source":"{it}"}}"#));
        let notebook = format!(r#"{{"cells":[{}]}}"#, cells.join(","));
        let parts = parts(&Source::from_bytes("a.ipynb", notebook.as_bytes(), None).unwrap());

        let headline = message!("finding-stuck", count = 2, lines = vec![4..=5]);
        let stuck = Finding::new(Kind::Stuck, headline, message!("finding-stuck-next")).at(Some(4));
        let stuck = placed(stuck, &parts);
        assert_eq!((stuck.part(), stuck.line()), (Some(2), Some(2)));
        let words = stuck.headline().english();
        assert!(words.contains("code cell 3") && words.contains("lines 2-3"), "{words}");
        assert_eq!(
            by_cell(r#"File "a.ipynb", line 2,"#, &parts),
            r#"File "a.ipynb", cell 1, line 2,"#
        );
    }
}
