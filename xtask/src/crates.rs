//! `test-crates`: each library as someone gets it who depends on it alone.

use anyhow::{Result, ensure};

use crate::workspace::{self, cargo, read};

const LIBRARIES: [&str; 10] =
    ["words", "visited", "dslr", "grid", "formats", "cases", "explain", "runner", "judge", "class"];

const FEWER_FEATURES: [&[&str]; 2] = [
    // Without `parallel`.
    &["--package=statewalk-dslr", "--package=statewalk-grid", "--package=statewalk-formats"],
    // Without `simd` too.
    &["--package=statewalk-dslr", "--package=statewalk-grid", "--no-default-features"],
];

/// Each example and its arguments, with a line that it must print.
const EXAMPLES: [(&str, &str, &str); 5] = [
    // The classic answer for jugs of 3, 5 and 8 litres.
    ("visited", "jugs", "7 pours"),
    // The published worst case of the 8-puzzle.
    ("visited", "slide -- 3 3 8 6 7 2 5 4 3 0 1", "31\n"),
    // These two are from a plain breadth-first search.
    ("visited", "six_digits", "123456 -> 654321  SRDSRSRRSDRDDR\n"),
    ("dslr", "farthest", "0000 -> 0002  SDDLDDDLDSRDDR"),
    // 21 symbols in 4 cells.
    ("grid", "classify", "194481 programs"),
];

pub(crate) fn run() -> Result<()> {
    // `cargo test --workspace` has run every test with all features on. What it cannot show is
    // that a library asks for each feature that it needs, and works without its own.
    for library in LIBRARIES {
        let package = format!("--package=statewalk-{library}");
        workspace::run(cargo().args(["check", "--quiet", "--all-targets", &package]))?;
    }
    for flags in FEWER_FEATURES {
        workspace::run(cargo().args(["test", "--quiet"]).args(flags))?;
    }
    // The README's example judges a solution, so it shows that the judge works with no processes.
    let bare_judge = ["--package=statewalk-judge", "--no-default-features"];
    workspace::run(cargo().args(["test", "--quiet", "--doc"]).args(bare_judge))?;
    let tree = read(cargo().args(["tree", "--edges=normal", "--format={p} {f}"]).args(bare_judge))?;
    ensure!(
        tree.lines().all(|line| !(line.contains("statewalk-runner") && line.ends_with("process"))),
        "without its feature, the judge still has the runner's process code"
    );

    for (library, example, line) in EXAMPLES {
        let package = format!("--package=statewalk-{library}");
        let output =
            read(cargo().args(["run", "--quiet", &package, "--example"]).args(example.split(' ')))?;
        ensure!(
            output.contains(line),
            "the example {example} should print `{line}`, but prints\n{output}"
        );
    }
    Ok(())
}
