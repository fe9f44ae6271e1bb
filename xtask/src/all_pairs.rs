//! `all-pairs`: both DSLR engines against the oracle, on every pair.

use std::collections::HashSet;

use anyhow::{Result, ensure};
use rayon::prelude::*;
use statewalk_dslr::{Command, Engine, Register, Route};
use statewalk_oracle::dslr::Tree;

use crate::workspace::{self, cargo};

/// The starts in one batch. With every target, that is a million pairs.
const STARTS: usize = 100;

pub(crate) fn run(sample: Option<usize>) -> Result<()> {
    if sample.is_none() && cfg!(debug_assertions) {
        return workspace::run(cargo().args([
            "run",
            "--quiet",
            "--release",
            "--package=xtask",
            "all-pairs",
        ]));
    }
    let starts: Vec<Register> = match sample {
        Some(count) => {
            let mut seen = HashSet::new();
            let starts = statewalk_cases::dslr::families()[0].cases(1).map(|(from, _)| from);
            starts.filter(|&from| seen.insert(from)).take(count.min(Register::COUNT)).collect()
        }
        None => Register::all().collect(),
    };

    let (mut checked, mut longest) = (0, 0);
    for starts in starts.chunks(STARTS) {
        let pairs: Vec<_> =
            starts.iter().flat_map(|&from| Register::all().map(move |to| (from, to))).collect();
        let [search, sweep] =
            [Engine::Search, Engine::Sweep].map(|engine| engine.shortest_each(&pairs));
        starts.par_iter().enumerate().try_for_each(|(index, &from)| {
            let tree = Tree::new(from.into());
            Register::all().try_for_each(|to| {
                let (expected, place) =
                    (tree.route(to.into()), index * Register::COUNT + usize::from(to));
                for (name, route) in [("search", search[place]), ("sweep", sweep[place])] {
                    let agrees = route.iter().map(Command::to_char).eq(expected.chars());
                    ensure!(
                        agrees,
                        "from {from} to {to}, the {name} gives {route} and the oracle {expected}"
                    );
                }
                Ok(())
            })
        })?;
        checked += pairs.len();
        longest += sweep.iter().filter(|route| route.len() == Route::MAX_LEN).count();
    }
    ensure!(checked > 0, "no pair was checked");
    ensure!(sample.is_some() || longest == 97, "{longest} pairs need 14 commands, not 97");
    println!("both engines agree with the oracle on {checked} pairs; {longest} need 14 commands");
    Ok(())
}
