//! `test-crates`: each library as someone gets it who depends on it alone.

use anyhow::{Result, ensure};

use crate::workspace::{self, cargo, read};

const LIBRARIES: [&str; 8] =
    ["visited", "dslr", "grid", "formats", "cases", "explain", "runner", "judge"];

/// Each example, with a line that it must print.
const EXAMPLES: [(&str, &str, &str); 3] = [
    // The classic answer for jugs of 3, 5 and 8 litres.
    ("visited", "jugs", "7 pours"),
    // From a plain breadth-first search.
    ("dslr", "farthest", "0000 -> 0002  SDDLDDDLDSRDDR"),
    // 21 symbols in 4 cells.
    ("grid", "census", "194481 programs"),
];

pub(crate) fn run() -> Result<()> {
    for library in LIBRARIES {
        let package = format!("--package=statewalk-{library}");
        workspace::run(cargo().args(["test", "--quiet", &package]))?;
        // Only these have features.
        if ["dslr", "grid"].contains(&library) {
            workspace::run(cargo().args(["test", "--quiet", &package, "--no-default-features"]))?;
        }
    }
    for (library, example, line) in EXAMPLES {
        let output = read(cargo().args([
            "run",
            "--quiet",
            &format!("--package=statewalk-{library}"),
            "--example",
            example,
        ]))?;
        ensure!(
            output.contains(line),
            "the example {example} should print `{line}`, but prints\n{output}"
        );
    }
    Ok(())
}
