//! `test-fixtures`: the real binary on files, compared byte for byte.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::generated::diff;
use crate::workspace::{binary, files_under};

pub(crate) fn run(folder: &Path) -> Result<()> {
    let binary = binary("dev")?;
    let (mut passed, mut failed) = (0, 0);
    for problem in ["dslr", "grid"] {
        for input in files_under(&folder.join(problem))? {
            if input.extension().is_none_or(|extension| extension != "in") {
                continue;
            }
            let name = statewalk_formats::printable(&input.strip_prefix(folder)?.to_string_lossy());
            match test(&binary, problem, &input) {
                Ok(result) => {
                    passed += 1;
                    println!("ok    {name}: {result}");
                }
                Err(error) => {
                    failed += 1;
                    println!("FAIL  {name}: {error:#}");
                }
            }
        }
    }
    println!("fixtures: {passed} passed, {failed} failed");
    ensure!(
        passed + failed > 0,
        "there is no NAME.in under dslr/ or grid/ in {}",
        folder.display()
    );
    ensure!(failed == 0, "not every fixture passed");
    Ok(())
}

fn test(binary: &Path, problem: &str, input: &Path) -> Result<String> {
    let output = Command::new(binary).args([problem, "solve", "--"]).arg(input).output()?;
    if input.parent().is_some_and(|folder| folder.ends_with("refused")) {
        ensure!(
            output.status.code() == Some(2),
            "it should be refused, but ended with {}",
            output.status
        );
        ensure!(output.stdout.is_empty(), "it was refused, but stdout is not empty");
        return Ok("refused".to_owned());
    }
    let expected = fs::read(input.with_extension("out")).context("cannot read its .out file")?;
    ensure!(
        output.status.success(),
        "{}\n{}",
        output.status,
        String::from_utf8_lossy(&output.stderr)
    );
    ensure!(
        output.stdout == expected,
        "- expected, + printed\n{}",
        diff(&expected, &output.stdout)
    );
    let answers = expected.iter().filter(|&&byte| byte == b'\n').count();
    Ok(format!("{answers} of {answers}"))
}
