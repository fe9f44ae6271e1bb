//! Which lines a run that does not end keeps executing.
//!
//! The program stops itself and tells, since Windows has no signal that would make it. The sources
//! that do so are in `language/support`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;

use super::confinement::{self, Rights, Role, Toolchain};
use super::supervise::supervise;
use super::{Execution, Interrupt};
use crate::language::LOCAL_ENCODING;
use crate::{End, Error, Limits};

/// The variable that tells a watched program how many milliseconds to run for.
pub(crate) const VARIABLE: &str = "STATEWALK_WATCH";
/// These make a run save its counts in the build's folder, which is above its own, by a relative
/// path. MinGW cannot write to the absolute one if a Korean user name is in it.
pub(crate) const COUNTS_FOLDER: [(&str, &str); 2] =
    [("GCOV_PREFIX", ".."), ("GCOV_PREFIX_STRIP", "1000")];
/// A traced or interpreted search of one case has done its sound part by this time.
pub(crate) const HOSTED_MILLISECONDS: u32 = 750;
/// Counts are taken at two times. The lines whose counts have grown are still being executed.
pub(crate) const COUNTED_MILLISECONDS: [u32; 2] = [150, 300];

/// The exit code of a program that was still running when its time was up.
const STILL_RUNNING: i32 = 99;
/// `gcov` works out most counts from a few, so stopping in mid-loop puts them off by one.
const LEAST_GROWTH: u64 = 3;

/// How often each line was seen to run.
pub(crate) type Counts = BTreeMap<usize, u64>;

pub(crate) fn was_still_running(run: &Execution) -> bool {
    run.end == End::Code(STILL_RUNNING)
}

/// The counts that our host has listed on stderr, as `LINE=COUNT`.
pub(crate) fn listed(stderr: &str) -> Counts {
    let list = stderr.rsplit_once("\nstatewalk-watch").map_or("", |(_, list)| list);
    let count = |entry: &str| {
        let (line, count) = entry.split_once('=')?;
        Some((line.parse().ok()?, count.parse().ok()?))
    };
    list.split_whitespace().filter_map(count).collect()
}

/// The counts that the last run of `file` left in its build's `folder`, which are then removed.
/// There are none if `gcov` is missing.
pub(crate) fn take_counted(
    folder: &Path,
    file: &Path,
    toolchain: Option<&Toolchain>,
    interrupt: &Interrupt,
) -> Result<Counts, Error> {
    let mut data = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        data.extend(path.extension().is_some_and(|it| it == "gcda").then_some(path));
    }
    // The run wrote these files, and they tell `gcov` which others to read.
    let rights = Rights { role: Role::Tool, readable: Vec::new(), writable: Vec::new() };
    let mut gcov = confinement::command(toolchain, rights, "gcov".as_ref(), None)?;
    // Without this, an old MinGW's `gcov` misses a loop that is all on one line.
    gcov.arg("--all-blocks");
    gcov.args(data.iter().filter_map(|path| path.file_name()));
    confinement::start_in(gcov.stdin(Stdio::null()), folder);
    if let Err(Error::Interrupted) =
        supervise(gcov, None, LOCAL_ENCODING, Limits::default(), interrupt)
    {
        return Err(Error::Interrupted);
    }
    // A later run would add to them.
    data.iter().try_for_each(fs::remove_file)?;
    let listing = fs::read(folder.join(file).with_added_extension("gcov")).unwrap_or_default();
    Ok(String::from_utf8_lossy(&listing).lines().filter_map(count_of_line).collect())
}

/// Reads `COUNT:LINE:SOURCE`.
fn count_of_line(row: &str) -> Option<(usize, u64)> {
    let mut fields = row.split(':').map(|field| field.trim().trim_end_matches('*'));
    // A count of -1 may be printed as a huge unsigned one.
    let count = fields.next()?.parse::<i64>().ok()?.try_into().ok()?;
    Some((fields.next()?.parse().ok()?, count))
}

pub(crate) fn growth(earlier: &Counts, later: &Counts) -> Counts {
    let grown = |(&line, &count): (&usize, &u64)| {
        let growth = count.saturating_sub(earlier.get(&line).copied().unwrap_or(0));
        (growth >= LEAST_GROWTH).then_some((line, growth))
    };
    later.iter().filter_map(grown).collect()
}
