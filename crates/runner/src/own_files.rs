//! Files that a source opens for itself, as many do to read a test while they are being written.
//!
//! This only reads string literals, so it finds too much: one in a comment, or behind a condition.
//! Only a run can tell whether the program needs a file, or is disturbed by it.

use std::ops::Range;

use crate::regex;

const MOST_FILES: usize = 12;
const LONGEST_PATH: usize = 200;
/// How many bytes before a literal are searched for a call that opens it.
const LONGEST_CALL: usize = 60;

const OPENS: &str = r"(?i)(open|file\w*|stream\w*|reader|writer|fstream\s+\w+|paths?\.\w+|read_to_string)\s*\(\s*[r@]?$";
const DATA_EXTENSIONS: [&str; 5] = ["txt", "in", "inp", "dat", "out"];
const COMMENT: &str = r"^\s*(//|#\s|#\w*[.=(]|/?\*)";

/// A path in a source, and where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnFile {
    /// The path, as the program will ask for it.
    pub path: String,
    /// The line that names it, counted from 1.
    pub line: usize,
    span: Range<usize>,
}

impl OwnFile {
    /// A file that a source names on `line`.
    pub fn new(path: impl Into<String>, line: usize) -> Self {
        Self { path: path.into(), line, span: 0..0 }
    }

    /// Whether the input is put there. It is not if the path may lead out of the run's folder.
    pub fn is_served(&self) -> bool {
        let is_plain = |part: &str| {
            let climbs = part != "." && part.chars().all(|c| c == '.' || c == ' ');
            !climbs && !part.contains(':')
        };
        self.path.split(['/', '\\']).all(is_plain)
    }
}

pub(crate) fn find(text: &str) -> Vec<OwnFile> {
    let [opens, comment] = [OPENS, COMMENT].map(regex);
    let is_opened = |before: &str| {
        let call = &before[before.ceil_char_boundary(before.len().saturating_sub(LONGEST_CALL))..];
        // Most literals follow no call at all, and this is far quicker than the pattern.
        call.trim_end_matches(['r', 'R', '@', ' ', '\t']).ends_with('(') && opens.is_match(call)
    };
    let (mut files, mut offset) = (Vec::new(), 0);
    for (line, number) in text.split_inclusive('\n').zip(1..) {
        let is_file = |span: &Range<usize>| {
            let path = &line[span.clone()];
            (2..=LONGEST_PATH).contains(&path.len())
                && !path.starts_with("/dev/")
                && (has_data_extension(path) || is_opened(&line[..span.start - 1]))
        };
        let spans = Vec::from_iter(literals(line).filter(is_file).take(MOST_FILES - files.len()));
        if !spans.is_empty() && !comment.is_match(line) {
            files.extend(spans.into_iter().map(|span| OwnFile {
                path: line[span.clone()].replace(r"\\", r"\"),
                line: number,
                span: offset + span.start..offset + span.end,
            }));
        }
        offset += line.len();
    }
    files
}

/// Where the text of each quoted literal of `line` is.
fn literals(line: &str) -> impl Iterator<Item = Range<usize>> {
    let mut rest = 0;
    std::iter::from_fn(move || {
        loop {
            let start = rest + line[rest..].find(['"', '\''])? + 1;
            rest = start;
            // A quote that is never closed is the last of its kind, so this fails at most twice.
            if let Some(length) = line[start..].find(&line[start - 1..start]) {
                rest += length + 1;
                return Some(start..start + length);
            }
        }
    })
}

fn has_data_extension(path: &str) -> bool {
    let is_data = |found: &str| DATA_EXTENSIONS.iter().any(|it| it.eq_ignore_ascii_case(found));
    path.rsplit_once('.').is_some_and(|(_, extension)| is_data(extension))
}

/// `text`, with each of its `files` that is not served replaced by one that is.
pub(crate) fn move_in(text: &str, files: &[OwnFile]) -> String {
    let mut text = text.to_owned();
    for (index, file) in files.iter().enumerate().rev().filter(|(_, file)| !file.is_served()) {
        text.replace_range(file.span.clone(), &format!("moved-in-{index}.txt"));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn paths(text: &str) -> Vec<(String, usize, bool)> {
        find(text)
            .into_iter()
            .map(|file| (file.path.clone(), file.line, file.is_served()))
            .collect()
    }

    #[test]
    fn a_path_is_found_by_its_call_or_its_extension_and_not_in_a_comment() {
        let source = r#"freopen("data/case", "r", stdin);
            // freopen("old.txt", "r", stdin);
            #sys.stdin = open('old.txt')
            String name = "res\\input.txt", answer = "YES";
            readFileSync('/dev/stdin', 'utf8')"#;
        let expected = [("data/case".to_owned(), 1, true), (r"res\input.txt".to_owned(), 4, true)];
        assert_eq!(paths(source), expected);
    }

    /// Reading the line again for each literal would take an hour.
    #[test]
    fn a_path_is_found_after_a_huge_table_on_the_same_line() {
        let source = format!("table = [{}]; open('cases')", "'DSLR', ".repeat(200_000));
        assert_eq!(paths(&source), [("cases".to_owned(), 1, true)]);
    }

    #[test]
    fn no_path_that_may_leave_the_folder_is_served_until_it_is_moved_in() {
        for path in
            ["/tmp/a.txt", "../a.txt", "a/../../b.txt", "C:/a.txt", r"..\\a.txt", r"\\a.txt"]
        {
            let source = format!("open(\"{path}\")\nopen('./kept.txt')");
            let files = find(&source);
            assert_eq!(
                Vec::from_iter(files.iter().map(OwnFile::is_served)),
                [false, true],
                "{path}"
            );
            assert_eq!(move_in(&source, &files), "open(\"moved-in-0.txt\")\nopen('./kept.txt')");
        }
    }
}
