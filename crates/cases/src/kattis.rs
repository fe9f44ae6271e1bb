//! A contest as a problem package in the Kattis legacy format, which DOMjudge also loads.
//!
//! The validators are C++: both hosts build that from source with no script, and neither has
//! statewalk. Their sources, the submissions and the statements are the files in `kattis/`.

mod dslr;
mod grid;
mod statement;

use std::collections::HashSet;

use crate::{Contest, DslrFormat, Format, ProblemKind};

/// One file of a problem package.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct PackageFile {
    path: String,
    text: String,
}

impl PackageFile {
    fn new(path: impl Into<String>, text: impl Into<String>) -> Self {
        Self { path: path.into(), text: text.into() }
    }

    /// Its place in the package's folder, with `/` between the parts.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// What it holds.
    pub fn text(&self) -> &str {
        &self.text
    }
}

impl Contest {
    /// A whole problem package in the Kattis legacy format. Its statement is in English.
    ///
    /// Kattis takes the problem's short name from the folder, whose name must then be only `a` to
    /// `z` and digits.
    pub fn kattis_package(&self) -> Vec<PackageFile> {
        match self.problem {
            ProblemKind::Dslr => package(self, &DslrFormat, dslr::parts()),
            ProblemKind::Grid(format) => package(self, &format, grid::parts(format)),
        }
    }
}

/// What differs between the problems.
struct Parts<C> {
    title: &'static str,
    /// In the markup of [`statement`], where `{most_cases}` stands for the largest count.
    statement: String,
    samples: Vec<C>,
    /// Kattis's time limit is this many times the slowest accepted submission's time. It is chosen
    /// to bring that near the contest's limit.
    time_multiplier: u32,
    /// The validators' own sources, and the submissions.
    programs: Vec<PackageFile>,
}

/// An edit that makes an accepted C++ submission give wrong answers.
struct Mistake {
    name: &'static str,
    remark: &'static str,
    right: &'static str,
    wrong: &'static str,
}

impl Mistake {
    fn made_in(&self, accepted: &str) -> PackageFile {
        let Self { name, remark, right, wrong } = self;
        let text = format!("// Wrong on purpose: {remark}\n{}", accepted.replace(right, wrong));
        PackageFile::new(format!("submissions/wrong_answer/{name}.cpp"), text)
    }
}

fn package<F: Format>(contest: &Contest, format: &F, parts: Parts<F::Case>) -> Vec<PackageFile> {
    let Parts { title, statement, samples, time_multiplier, programs } = parts;
    let full_size = format.full_size(contest, 0);
    let most_cases =
        format.suite().iter().map(|test| test.cases().len()).fold(full_size.len(), usize::max);
    let statement = statement.replace("{most_cases}", &most_cases.to_string());
    let (source, mib, seconds) = (contest.title, contest.memory >> 20, contest.time.as_secs_f64());

    let mut files = vec![
        PackageFile::new(
            "problem.yaml",
            format!(
                "name: {title}\nsource: {source}\nvalidation: custom\n\
                 limits:\n  memory: {mib}\n  time_multiplier: {time_multiplier}\n"
            ),
        ),
        // The legacy format has no time limit: Kattis derives one from the accepted submissions.
        PackageFile::new("domjudge-problem.ini", format!("timelimit='{seconds}'\n")),
        PackageFile::new("problem_statement/problem.en.tex", statement::latex(title, &statement)),
        // DOMjudge reads no LaTeX.
        PackageFile::new("problem.txt", format!("{title}\n\n{statement}")),
        PackageFile::new("input_validators/validate/strict.h", include_str!("../kattis/strict.h")),
        PackageFile::new("output_validators/check/output.h", include_str!("../kattis/output.h")),
    ];
    files.extend(programs);
    files.extend(data(contest.problem, format, &samples, &full_size));
    files
}

/// The samples, the fixed suite and the full-size test. An input that comes again is left out.
fn data<F: Format>(
    problem: ProblemKind,
    format: &F,
    samples: &[F::Case],
    full_size: &[F::Case],
) -> Vec<PackageFile> {
    let test = |name: String, cases| (name, format.input(cases), format.output(cases));
    let mut tests = Vec::new();
    for (cases, number) in samples.chunks(format.most_cases()).zip(1..) {
        tests.push(test(format!("sample/{number}"), cases));
    }
    for file in problem.suite() {
        tests.push((format!("secret/{}", file.name()), file.input().into(), file.output().into()));
    }
    tests.push(test("secret/99-full-size".into(), full_size));

    let (mut files, mut seen) = (Vec::new(), HashSet::new());
    for (name, input, answer) in tests {
        if seen.insert(input.clone()) {
            files.push(PackageFile::new(format!("data/{name}.in"), input));
            files.push(PackageFile::new(format!("data/{name}.ans"), answer));
        }
    }
    files
}
