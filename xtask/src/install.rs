//! `test-install`: the command as it arrives from the checkout, from git and from `.crate` files.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace::{self, cargo, read, root};

pub(crate) fn run() -> Result<()> {
    let outside = tempfile::tempdir()?;
    let outside = outside.path();
    // In a used target folder, cargo would verify against stale copies of the sibling crates.
    let packaging = outside.join("packaging");
    let package = [
        "package",
        "--workspace",
        "--exclude=xtask",
        "--exclude=statewalk-oracle",
        "--allow-dirty",
    ];
    workspace::run(cargo().args(package).arg("--target-dir").arg(&packaging))?;

    let mut from_crates = Vec::new();
    for entry in fs::read_dir(packaging.join("package"))? {
        let archive = entry?.path();
        if archive.extension().is_some_and(|extension| extension == "crate") {
            workspace::run(Command::new("tar").arg("-xzf").arg(&archive).current_dir(outside))?;
            let stem = archive.file_stem().unwrap_or_default().to_string_lossy();
            let (name, _) = stem.rsplit_once('-').context("a crate's file name has no version")?;
            from_crates.push(match name {
                "statewalk" => format!("--path={stem}"),
                _ => format!("--config=patch.crates-io.{name}.path={:?}", outside.join(&*stem)),
            });
        }
    }
    install(outside, "crates", &from_crates)?;
    install(
        outside,
        "git",
        &["--locked".into(), format!("--git=file://{}", root().display()), "statewalk".into()],
    )?;
    install(
        outside,
        "path",
        &["--locked".into(), format!("--path={}", root().join("crates/cli").display())],
    )
}

/// Installs with `arguments`, and solves a case of each problem.
fn install(outside: &Path, way: &str, arguments: &[String]) -> Result<()> {
    let prefix = outside.join(way);
    let mut cargo = cargo();
    cargo
        .current_dir(outside)
        .args(["install", "--quiet", "--target-dir=build", "--root"])
        .arg(&prefix);
    workspace::run(cargo.args(arguments))?;
    for (problem, input, answer) in
        [("dslr", "1\n1234 3412\n", "LL\n"), ("grid", "1\n2 2\n<@\n..\n", "#1 YES\n")]
    {
        fs::write(outside.join("input"), input)?;
        let mut solve = Command::new(prefix.join("bin/statewalk"));
        let output = read(solve.args([problem, "solve", "input"]).current_dir(outside))?;
        ensure!(output == answer, "installed from {way}, `{problem} solve` prints {output:?}");
    }
    println!("ok    installed from {way}");
    Ok(())
}
