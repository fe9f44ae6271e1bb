//! The line of a source that a compiler's first error names.

use statewalk_judge::{Report, Verdict};

use crate::Explainer;

/// A file's name, and which of its code cells is meant if it is a notebook.
type Named<'a> = (&'a str, Option<usize>);

impl Explainer {
    /// The line that a compile error names, in a program of one part.
    pub fn compile_error_line(report: &Report) -> Option<usize> {
        error_line(report).map(|(_, line)| line)
    }
}

/// The index in [`Report::parts`], if there are any, and the line there.
/// `None` unless it is a compile error, and the compiler names a line that the source has.
pub(super) fn error_line(report: &Report) -> Option<(Option<usize>, usize)> {
    let (name, source) = report.source().filter(|_| report.verdict() == Verdict::CompileError)?;
    let (names, texts): (Vec<_>, Vec<_>) = match report.parts() {
        [] => (vec![(name, None)], vec![source]),
        parts => parts.iter().map(|it| ((it.file.as_str(), it.cell), it.text.as_str())).unzip(),
    };
    let (index, line) = first_error(report.stderr(), &names)?;
    let part = (!report.parts().is_empty()).then_some(index);
    (1..=texts[index].lines().count()).contains(&line).then_some((part, line))
}

/// The index in `names` and the line.
fn first_error(said: &str, names: &[Named<'_>]) -> Option<(usize, usize)> {
    let lines_before = [""].into_iter().chain(said.lines());
    said.lines().zip(lines_before).find_map(|(line, before)| {
        let line = line.trim_start();
        let (index, (number, after)) =
            (0..).zip(names).find_map(|(index, &name)| Some((index, place(line, name)?)))?;
        // Rust gives the kind of remark on the line before its place, and the others after it.
        let remark = if line.starts_with("-->") { before } else { after };
        let kind = remark.split([' ', ':']).next()?.to_lowercase();
        let is_aside = ["warning", "note", "help"].iter().any(|aside| kind.ends_with(aside));
        (!is_aside).then_some((index, number))
    })
}

/// The number in `name:3:5:`, `name(3,5):` or `File "name", line 3` at the start, and what follows.
/// The judge writes a notebook's place as `File "name", cell 2, line 3`.
fn place<'a>(line: &'a str, (name, cell): Named<'_>) -> Option<(usize, &'a str)> {
    let leads = ["", "--> ", "./", ".\\", "File \""];
    let rest = leads.iter().find_map(|lead| line.strip_prefix(lead)?.strip_prefix(name))?;
    let rest = match cell {
        Some(cell) => rest.strip_prefix(&format!("\", cell {cell}, line "))?,
        None => [":", "(", "\", line "].iter().find_map(|gap| rest.strip_prefix(gap))?,
    };
    let number = rest.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()?;
    Some((number, rest.trim_start_matches(|it: char| it.is_ascii_digit() || ":,) ".contains(it))))
}

#[cfg(test)]
mod tests {
    use super::first_error;

    #[test]
    fn the_first_error_is_found_past_warnings_and_other_files() {
        for (name, said) in [
            (
                "a.c",
                "a.c: In function 'f':\na.c:2:1: warning: x\na.c:1:1: note: y\na.c:7:5: error: z",
            ),
            ("a.cc", "In file included from a.cc:1:\nb.h:3:1: warning: x\na.cc:7:1: error: 'note'"),
            ("A.java", "A.java:7: error: ';' expected\nA.java:9: error: x"),
            ("a.py", "a.py:2: SyntaxWarning: x\n  File \"a.py\", line 7\nSyntaxError: y"),
            ("a.rs", "warning: x\n --> a.rs:1:5\n\nerror[E0425]: y\n --> a.rs:7:5"),
            ("a.cs", "a.cs(2,9): warning CS0168: x\na.cs(7,1): error CS1002: y"),
            ("a.go", "# command-line-arguments\n./a.go:7:2: undefined: x"),
        ] {
            assert_eq!(first_error(said, &[(name, None)]), Some((0, 7)), "{said}");
        }
        let unlinked = "a.c:(.text+0x5): undefined reference to `f'";
        assert_eq!(first_error(unlinked, &[("a.c", None)]), None);
    }

    #[test]
    fn the_first_error_is_put_in_the_file_or_cell_that_it_names() {
        let said = "In file included from a.cc:1:\nb.h:3:1: error: x\na.cc:7:1: error: y";
        assert_eq!(first_error(said, &[("a.cc", None), ("b.h", None)]), Some((1, 3)));

        let cells = [("a.ipynb", Some(1)), ("a.ipynb", Some(12))];
        assert_eq!(first_error("  File \"a.ipynb\", cell 12, line 4", &cells), Some((1, 4)));
        // This line is counted through all the cells.
        assert_eq!(first_error("a.ipynb:2:1: error: x", &cells), None);
    }
}
