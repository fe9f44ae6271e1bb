//! `gen-fixtures`: inputs from the seeded families, with answers from the oracle.

use std::collections::BTreeMap;

use anyhow::Result;
use statewalk_formats::grid::Form;
use statewalk_formats::{dslr, grid};
use statewalk_oracle as oracle;

use crate::generated::{Mode, ensure};
use crate::workspace::{files_under, root};

const SEED: u64 = 1;

pub(crate) fn run(mode: Mode) -> Result<()> {
    let folder = |problem: &str| root().join("fixtures").join(problem).join("generated");
    let mut files = BTreeMap::new();
    for path in [files_under(&folder("dslr"))?, files_under(&folder("grid"))?].concat() {
        files.insert(path, None);
    }
    let mut add = |problem, name: &str, input: Vec<u8>, output: String| -> Result<()> {
        files.insert(folder(problem).join(format!("{name}.in")), Some(String::from_utf8(input)?));
        files.insert(folder(problem).join(format!("{name}.out")), Some(output));
        Ok(())
    };

    for family in statewalk_cases::dslr::families() {
        // One file is large enough for the sweep and for threads.
        let count = if family.name() == "uniform" { 10_000 } else { 200 };
        let pairs: Vec<_> = family.cases(SEED).take(count).collect();
        let mut input = Vec::new();
        dslr::write(&mut input, pairs.iter().copied())?;
        let output =
            pairs.iter().map(|&(from, to)| oracle::dslr::shortest(from.into(), to.into()) + "\n");
        add("dslr", family.name(), input, output.collect())?;
    }
    for family in statewalk_cases::grid::families(1) {
        let programs: Vec<_> =
            family.cases(SEED).take(if family.name() == "wide" { 200 } else { 60 }).collect();
        let answer = |program: &statewalk_grid::Program| {
            if oracle::grid::Grid::new(&program.to_string()).can_halt() { "YES\n" } else { "NO\n" }
        };
        let mut input = Vec::new();
        grid::write(&mut input, Form::Swea, programs.iter())?;
        let output =
            programs.iter().zip(1..).map(|(program, case)| format!("#{case} {}", answer(program)));
        add("grid", family.name(), input, output.collect())?;
        if ["needle", "tripwire"].contains(&family.name()) {
            for form in [Form::Aoj, Form::Bare] {
                let mut input = Vec::new();
                grid::write(&mut input, form, programs[..1].iter())?;
                add(
                    "grid",
                    &format!("{}-{form}", family.name()),
                    input,
                    answer(&programs[0]).to_owned(),
                )?;
            }
        }
    }
    files.iter().try_for_each(|(path, text)| ensure(mode, "gen-fixtures", path, text.as_deref()))
}
