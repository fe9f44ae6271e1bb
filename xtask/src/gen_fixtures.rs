//! `gen-fixtures`: inputs from the seeded families, with answers from the oracle.
//!
//! Each must pass `validate`: as `aoj` if its name says so, and otherwise by default. Only the `bare`
//! ones are exempt, since no contest has that form.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use statewalk_cases::Format;
use statewalk_dslr::Pair;
use statewalk_formats::grid::{Edition, Form};
use statewalk_formats::{dslr, grid};
use statewalk_grid::Program;
use statewalk_oracle as oracle;

use crate::generated::{Mode, ensure};
use crate::workspace::{files_under, root};

const SEED: u64 = 1;
/// Only `aoj` allows a single row or column, and it has one case a file.
const LINES: usize = 6;

struct Fixture {
    name: String,
    input: Vec<u8>,
    output: String,
}

pub(crate) fn run(mode: Mode) -> Result<()> {
    let mut files = BTreeMap::new();
    for (problem, fixtures) in [("dslr", dslr_fixtures()?), ("grid", grid_fixtures()?)] {
        let folder = root().join("fixtures").join(problem).join("generated");
        files.extend(files_under(&folder)?.into_iter().map(|stale| (stale, None)));
        for Fixture { name, input, output } in fixtures {
            files.insert(folder.join(format!("{name}.in")), Some(String::from_utf8(input)?));
            files.insert(folder.join(format!("{name}.out")), Some(output));
        }
    }
    files.iter().try_for_each(|(path, text)| ensure(mode, "gen-fixtures", path, text.as_deref()))
}

fn dslr_fixtures() -> Result<Vec<Fixture>> {
    let mut fixtures = Vec::new();
    for family in statewalk_cases::dslr::families() {
        // One file is large enough for the sweep and for threads.
        let count = if family.name() == "uniform" { 10_000 } else { 200 };
        let pairs = Vec::from_iter(family.cases(SEED).take(count));
        fixtures.push(dslr_fixture(family.name().into(), &pairs)?);
    }
    Ok(fixtures)
}

fn dslr_fixture(name: String, pairs: &[Pair]) -> Result<Fixture> {
    let mut input = Vec::new();
    dslr::write(&mut input, pairs.iter().copied())?;
    dslr::validate(&input).with_context(|| format!("dslr/generated/{name}.in is not valid"))?;
    let answer = |&(from, to): &Pair| oracle::dslr::shortest(from.into(), to.into()) + "\n";
    Ok(Fixture { name, input, output: pairs.iter().map(answer).collect() })
}

fn grid_fixtures() -> Result<Vec<Fixture>> {
    let mut fixtures = Vec::new();
    for family in Edition::Swea.families() {
        let name = family.name();
        let count = if name == "wide" { 200 } else { 60 };
        let programs = Vec::from_iter(family.cases(SEED).take(count));
        fixtures.push(grid_fixture(name.into(), Form::Swea, &programs)?);
        if ["needle", "tripwire"].contains(&name) {
            for form in [Form::Aoj, Form::Bare] {
                fixtures.push(grid_fixture(format!("{name}-{form}"), form, &programs[..1])?);
            }
        }
    }
    let lines = Edition::Aoj.family("line").context("there is no family `line`")?.cases(SEED);
    for (program, number) in lines.zip(1..=LINES) {
        fixtures.push(grid_fixture(format!("line-{number}-aoj"), Form::Aoj, &[program])?);
    }
    Ok(fixtures)
}

fn grid_fixture(name: String, form: Form, programs: &[Program]) -> Result<Fixture> {
    let mut input = Vec::new();
    grid::write(&mut input, form, programs.iter())?;
    if let Some(contest) = [Edition::Swea, Edition::Aoj].into_iter().find(|it| it.form() == form) {
        grid::validate(&input, contest)
            .with_context(|| format!("grid/generated/{name}.in is not valid"))?;
    }
    let answer = |(program, case): (&Program, usize)| {
        let halts = oracle::grid::Grid::new(&program.to_string()).can_halt();
        let word = if halts { "YES" } else { "NO" };
        if form == Form::Swea { format!("#{case} {word}\n") } else { format!("{word}\n") }
    };
    Ok(Fixture { name, input, output: programs.iter().zip(1..).map(answer).collect() })
}
