//! What people copy from a console: a program's answers, and perhaps the trace of its crash.

use std::path::Path;

use regex_lite::Regex;
use statewalk_judge::runner::Language;

/// What an IDE adds after a program that has ended well.
const FAREWELL: &str = r"(?i)exit code:? 0\b|return value 0\b|^press any key|^계속하려면";
/// The line that names a crash: an exception, or what a shell or an IDE says of a fault.
const HEADLINE: &str = concat!(
    r"(?:Exception|Error|error)(?::|$)|^terminate called|Segmentation fault|Bus error|Abort(?:ed)?\b",
    r"|panicked at|^panic:|(?i:exit code|return value|exited with code):? -?[1-9]",
);
/// The other lines of a trace.
const DETAIL: &str = r"^\s|^Traceback \(|^Exception in thread|^Caused by|^During handling";
/// A file that a trace names: Python's way, and every other language's.
const FILE: &str = r#"File "([^"]+)", line|([^\s"()]+\.\w+):\d+"#;
/// A line of a trace that is in the language's own library.
const LIBRARY: &str =
    r"^\s*at (?:java|jdk|sun|kotlin)\.|(?i:[/\\]lib[/\\])|/usr/|<frozen |node:|/rustc/";

/// The output of one run.
#[derive(Debug, Default, PartialEq, Eq)]
pub(crate) struct Run {
    /// What is left without the trace.
    pub(crate) answers: String,
    pub(crate) crash: Option<Crash>,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Crash {
    /// The exception's name, or else the line that tells of the crash.
    pub(crate) what: String,
    /// The person's own file, and the line in it.
    pub(crate) place: Option<(String, usize)>,
}

impl Run {
    pub(crate) fn read(text: &str) -> Self {
        let [farewell, headline, detail] = [FAREWELL, HEADLINE, DETAIL].map(regex);
        let mut lines = Vec::from_iter(text.lines().filter(|line| !farewell.is_match(line)));
        let crash = lines.iter().find(|line| headline.is_match(line.trim_end())).map(|line| {
            located(text).unwrap_or_else(|| Crash { what: line.trim().to_owned(), place: None })
        });
        if crash.is_some() {
            // A console may show the two streams in any order.
            let is_trace = |line: &str| headline.is_match(line.trim_end()) || detail.is_match(line);
            lines.retain(|line| !line.is_empty() && !is_trace(line));
        }
        Self { answers: lines.join("\n"), crash }
    }
}

/// The crash, as the runner reads it for the first file of the trace that is the person's own.
fn located(text: &str) -> Option<Crash> {
    let (file, library, text) = (regex(FILE), regex(LIBRARY), format!("{text}\n"));
    text.lines().filter(|line| !library.is_match(line)).find_map(|line| {
        let path = file.captures(line)?.iter().skip(1).flatten().next()?.as_str();
        let crash = Language::of(Path::new(path))?.crash(&text, path)?;
        let name = path.rsplit(['/', '\\']).next()?.to_owned();
        Some(Crash { what: crash.exception, place: Some((name, crash.line?)) })
    })
}

/// The runs of `count` tests that were run in turn, each after a line such as `== 5`. Without such
/// lines, each test has one line.
pub(crate) fn runs(text: &str, count: usize) -> Vec<Run> {
    let (mut texts, marker) = (vec![String::new(); count], regex(r"== (\d+)\s*$"));
    let mut current = None::<usize>;
    for line in text.lines() {
        // An answer with no line end runs into the next marker.
        let found = marker.captures(line);
        let own = &line[..line.len() - found.as_ref().map_or(0, |it| it[0].len())];
        if let Some(text) = current.and_then(|index| texts.get_mut(index)) {
            *text += &format!("{own}\n");
        }
        if let Some(found) = found {
            current = found[1].parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        }
    }
    if texts.iter().any(|text| !text.is_empty()) {
        return texts.iter().map(|text| Run::read(text)).collect();
    }
    let Run { answers, crash } = Run::read(text);
    let run = |answer: &str| Run { answers: answer.to_owned(), crash: None };
    let mut runs = Vec::from_iter(answers.splitn(count, '\n').filter(|it| !it.is_empty()).map(run));
    let crashed = runs.len().min(count - 1);
    runs.resize_with(count, Run::default);
    runs[crashed].crash = crash;
    runs
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the tests compile each pattern")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn crash(what: &str, place: Option<(&str, usize)>) -> Option<Crash> {
        let place = place.map(|(file, line)| (file.to_owned(), line));
        Some(Crash { what: what.to_owned(), place })
    }

    #[test]
    fn a_trace_gives_the_innermost_line_of_the_persons_own_file() {
        let java = "#1 YES\nException in thread \"main\" java.util.NoSuchElementException: No line found\n\
            \tat java.base/java.util.Scanner.nextLine(Scanner.java:1651)\n#2 NO\n\
            \tat swea.Solution.read(Solution.java:31)\n\tat swea.Solution.main(Solution.java:9)\n\n\
            Process finished with exit code 1";
        let run = Run::read(java);
        assert_eq!(run.answers, "#1 YES\n#2 NO");
        assert_eq!(run.crash, crash("NoSuchElementException", Some(("Solution.java", 31))));

        let python = "LL\r\nTraceback (most recent call last):\r\n  File \"C:\\내 풀이\\a.py\", line 7, in \
            <module>\r\n    seen[n]\r\nIndexError: list index out of range";
        let run = Run::read(python);
        assert_eq!((&*run.answers, run.crash), ("LL", crash("IndexError", Some(("a.py", 7)))));
    }

    #[test]
    fn a_crash_may_have_no_place_and_a_good_end_is_no_crash() {
        let fault = "Segmentation fault (core dumped)";
        assert_eq!(Run::read(&format!("LL\n{fault}\n")).crash, crash(fault, None));
        let run = Run::read(" LL\nProcess finished with exit code 0");
        assert_eq!((&*run.answers, run.crash), (" LL", None));
    }

    #[test]
    fn each_of_many_tests_keeps_its_own_output() {
        let answers =
            |text| Vec::from_iter(runs(text, 4).iter().map(|it| it.answers.trim().into()));
        let marked: Vec<String> = answers("$ awk\n== 1\nYES== 2\n== 3\r\nNO\r\n== 9\nYES");
        assert_eq!(marked, ["YES", "", "NO", ""]);
        assert_eq!(answers("YES\nNO\n"), ["YES", "NO", "", ""]);
    }
}
