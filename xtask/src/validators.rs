//! `test-validators`: the packages' own validators and the real binary judge the same files.

mod mutate;

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use statewalk_cases::{Contest, ProblemKind};

use crate::workspace::{self, binary, files_under};
use mutate::Mutator;

/// Of inputs, and again of outputs, for each contest.
const MUTANTS: usize = 500;
const PASSED: i32 = 42;
const REFUSED: i32 = 43;
const JUDGE_ERROR: i32 = 3;

pub(crate) fn run() -> Result<()> {
    let binary = binary("dev")?;
    for contest in Contest::ALL {
        let scratch = tempfile::tempdir()?;
        let package = Package::build(&binary, contest, scratch.path())?;
        package.compare().with_context(|| format!("in the package of {}", contest.title))?;
    }
    Ok(())
}

struct Package<'a> {
    binary: &'a Path,
    contest: &'a Contest,
    scratch: &'a Path,
}

impl<'a> Package<'a> {
    fn build(binary: &'a Path, contest: &'a Contest, scratch: &'a Path) -> Result<Self> {
        let package = Self { binary, contest, scratch };
        workspace::run(package.statewalk("export").arg("package"))?;
        for (kind, name) in [("input", "validate"), ("output", "check")] {
            let source = format!("package/{kind}_validators/{name}/{name}.cpp");
            let flags = ["-std=gnu++17", "-Wall", "-Wextra", "-Werror", "-D_GLIBCXX_ASSERTIONS"];
            let mut compiler = Command::new("g++");
            workspace::run(compiler.args(flags).args([&source, "-o", name]).current_dir(scratch))?;
        }
        Ok(package)
    }

    fn compare(&self) -> Result<()> {
        let mut inputs = files_under(&self.scratch.join("package/data"))?;
        inputs.retain(|path| path.extension().is_some_and(|extension| extension == "in"));
        // In a small file, an edit often falls on a count, a size or an end.
        let mut small = Vec::new();
        for input in inputs {
            if fs::metadata(&input)?.len() < 1_000 {
                small.push(input);
            }
        }

        let mut mutator = Mutator::new();
        let (mut valid, mut right) = (0, 0);
        for _ in 0..MUTANTS {
            let input = mutator.pick(&small);
            let answer = input.with_extension("ans");
            valid += usize::from(self.validate(&mutator.input(&fs::read(input)?))? == PASSED);
            let output = mutator.output(&fs::read_to_string(&answer)?);
            right += usize::from(self.check(input, &answer, &output)? == PASSED);
        }
        println!(
            "{}: agreed on {MUTANTS} inputs ({valid} valid) and {MUTANTS} outputs ({right} right)",
            self.contest.title
        );
        let both_kinds = MUTANTS / 20..MUTANTS - MUTANTS / 20;
        ensure!(
            both_kinds.contains(&valid) && both_kinds.contains(&right),
            "the edits are one-sided"
        );

        for input in at_the_limits() {
            self.validate(input.as_bytes())?;
        }
        if self.contest.problem == ProblemKind::Dslr {
            self.compare_routes()?;
        }
        Ok(())
    }

    /// What random edits seldom make: another shortest string, a detour, and a wrong answer file.
    fn compare_routes(&self) -> Result<()> {
        let input = self.write("route.in", b"1\n1234 3412\n")?;
        for (answered, given, expected) in [
            ("LL", "RR", PASSED),
            ("LL", "LLLR", REFUSED),
            ("LLLR", "RR", JUDGE_ERROR),
            ("DD", "RR", JUDGE_ERROR),
            ("", "RR", JUDGE_ERROR),
        ] {
            let answer = self.write("route.ans", answered.as_bytes())?;
            let code = self.check(&input, &answer, given.as_bytes())?;
            ensure!(code == expected, "{given} against the answer {answered} exits with {code}");
        }
        Ok(())
    }

    fn validate(&self, input: &[u8]) -> Result<i32> {
        self.agree("validate", &[], input)
    }

    fn check(&self, input: &Path, answer: &Path, output: &[u8]) -> Result<i32> {
        self.agree("check", &[input, answer, Path::new("./"), Path::new("case_sensitive")], output)
    }

    /// The exit code that both the command and the package's program of that name give.
    fn agree(&self, name: &str, arguments: &[&Path], stdin: &[u8]) -> Result<i32> {
        let file = self.write("stdin", stdin)?;
        let code = |mut command: Command| -> Result<i32> {
            command.args(arguments).current_dir(self.scratch).stdin(File::open(&file)?);
            let ended = command.output()?.status;
            ended
                .code()
                .with_context(|| format!("{command:?} on {}: {ended}", stdin.escape_ascii()))
        };
        let (ours, alone) =
            (code(self.statewalk(name))?, code(Command::new(self.scratch.join(name)))?);
        ensure!(
            ours == alone,
            "{name} {arguments:?} exits with {ours}, but the package's with {alone}, on {}",
            stdin.escape_ascii()
        );
        Ok(ours)
    }

    fn statewalk(&self, name: &str) -> Command {
        let mut command = Command::new(self.binary);
        match self.contest.problem {
            ProblemKind::Dslr => command.args(["dslr", name]),
            ProblemKind::Grid(_) => command.args(["grid", name, "--format", self.contest.name]),
        };
        command.arg("--kattis").current_dir(self.scratch);
        command
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<PathBuf> {
        let path = self.scratch.join(name);
        fs::write(&path, bytes)?;
        Ok(path)
    }
}

/// Well-formed inputs of every contest, on both sides of each limit.
fn at_the_limits() -> Vec<String> {
    let mut inputs = ["", "0\n", "18446744073709551617\n1 2\n"].map(String::from).to_vec();
    let registers = [0, 9_999, 10_000];
    for (from, to) in registers.into_iter().flat_map(|from| registers.map(|to| (from, to))) {
        inputs.push(format!("1\n{from} {to}\n"));
    }
    let sides = [0, 1, 2, 20, 21];
    for (rows, columns) in sides.into_iter().flat_map(|rows| sides.map(|columns| (rows, columns))) {
        let program = format!("{rows} {columns}\n{}", (".".repeat(columns) + "\n").repeat(rows));
        inputs.extend([format!("1\n{program}"), program]);
    }
    inputs
}
