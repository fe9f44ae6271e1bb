//! `test-install`: the packages outside the checkout, and the command as it arrives from `.crate`
//! files, from git and from the checkout.

use std::env;
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use flate2::read::GzDecoder;

use crate::workspace::{self, cargo, read, root};

const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The packages as one workspace. Its profile is the checkout's, whose builds of other people's
/// crates then serve again.
const WORKSPACE: &str = "
[workspace]
members = ['crates/*']
resolver = '3'

[profile.dev]
opt-level = 1
debug = 'line-tables-only'

[patch.crates-io]
";

pub(crate) fn run() -> Result<()> {
    let outside = tempfile::tempdir()?;
    let outside = outside.path();
    let packages = unpack_packages(outside)?;
    let patches = packages.iter().map(|name| format!("{name}.path = 'crates/{name}-{VERSION}'\n"));
    fs::write(outside.join("Cargo.toml"), WORKSPACE.to_owned() + &String::from_iter(patches))?;
    fs::copy(root().join("Cargo.lock"), outside.join("Cargo.lock"))?;

    let target = root().join(env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()));
    let cargo_outside = |arguments: &[&str]| {
        let mut cargo = cargo();
        cargo.current_dir(outside).args(arguments).arg("--quiet").arg("--target-dir").arg(&target);
        // Only the packaging is under test.
        for name in &packages {
            cargo.arg(format!("--config=profile.dev.package.{name}.opt-level=0"));
        }
        cargo
    };

    workspace::run(&mut cargo_outside(&["check", "--all-targets"]))?;
    println!("ok    the tests, benchmarks and examples of {} packages compile", packages.len());

    let path = format!("--path=crates/statewalk-{VERSION}");
    install(&mut cargo_outside(&["install", "--debug", &path]), outside, "crates")?;
    let git = format!("--git=file://{}", root().display());
    let from_git = ["install", "--debug", "--locked", &git, "statewalk"];
    install(&mut cargo_outside(&from_git), outside, "git")?;
    // The README's command. It finds the checkout's release build, if there is one.
    install(cargo().args(["install", "--quiet", "--locked", "--path=crates/cli"]), outside, "path")
}

/// Unpacks each published crate's package into `outside/crates`, and returns their names.
fn unpack_packages(outside: &Path) -> Result<Vec<String>> {
    let packaging = outside.join("packaging");
    // The caller builds them all, which is what verifying would do.
    let package = [
        "package",
        "--workspace",
        "--exclude=xtask",
        "--exclude=statewalk-web",
        "--exclude=statewalk-web-worker",
        "--allow-dirty",
        "--no-verify",
    ];
    workspace::run(cargo().args(package).arg("--target-dir").arg(&packaging))?;

    let mut names = Vec::new();
    for entry in fs::read_dir(packaging.join("package"))? {
        let path = entry?.path();
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        if let Some(name) = file.strip_suffix(&format!("-{VERSION}.crate")) {
            let mut archive = tar::Archive::new(GzDecoder::new(File::open(&path)?));
            // Every file in a package has one old date, by which cargo would take it for unchanged.
            archive.set_preserve_mtime(false);
            archive.unpack(outside.join("crates")).with_context(|| format!("in {file}"))?;
            names.push(name.to_owned());
        }
    }
    Ok(names)
}

/// Runs `cargo_install`, and solves a case of each problem with what it installed.
fn install(cargo_install: &mut Command, outside: &Path, way: &str) -> Result<()> {
    let prefix = outside.join(way);
    workspace::run(cargo_install.arg("--root").arg(&prefix))?;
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
