//! Which lines a run executes, and how often.
//!
//! The program stops itself and tells, since Windows has no signal that would make it. The sources
//! that do so are in `language/support`.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Stdio;

use super::build::Variant;
use super::confinement::{self, Rights, Role, Toolchain};
use super::launch::Launch;
use super::supervise::supervise;
use super::{Interrupt, Solution};
use crate::language::{LOCAL_ENCODING, Watch};
use crate::{End, Error, Limits, LineCounts, Source};

/// The variable that tells a watched program how many milliseconds to run for.
const WATCH_AFTER: &str = "STATEWALK_WATCH";
/// The same for a traced program that counts from its start.
const COUNT_UNTIL: &str = "STATEWALK_COUNT";
/// These make a run save its counts in the build's folder, which is above its own, by a relative
/// path. MinGW cannot write to the absolute one if a Korean user name is in it.
const COUNTS_FOLDER: [(&str, &str); 2] = [("GCOV_PREFIX", ".."), ("GCOV_PREFIX_STRIP", "1000")];
/// A traced or interpreted search of one case has done its sound part by this time.
const HOSTED_MILLISECONDS: u32 = 750;
/// Long enough to trace a search that takes each state several times.
const TRACED_MILLISECONDS: u32 = 2_000;
/// Counts are taken at two times. The lines whose counts have grown are still being executed.
const COUNTED_MILLISECONDS: [u32; 2] = [150, 300];

/// The exit code of a program that was still running when its time was up.
const STILL_RUNNING: i32 = 99;
/// `gcov` works out most counts from a few, so stopping in mid-loop puts them off by one.
const LEAST_GROWTH: u64 = 3;

/// How often each line was seen to run.
type Counts = BTreeMap<usize, u64>;

impl Solution {
    /// Runs it on an `input` that it does not finish, and tells how often it executes each line of
    /// its source after most of a second. It is empty if the run ends, and in other languages than
    /// C, C++, Java and Python.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn busy_lines(
        &self,
        absent: &[&str],
        input: &[u8],
        limits: Limits,
    ) -> Result<Counts, Error> {
        let Some((watched, method)) = self.watched()? else { return Ok(Counts::new()) };
        let counts_after = |milliseconds| {
            let seen = watched.watch(method, (WATCH_AFTER, milliseconds), absent, input, limits)?;
            Ok::<_, Error>(if seen.is_cut_short { seen.counts } else { Counts::new() })
        };
        match method {
            Watch::Hosted { .. } => counts_after(HOSTED_MILLISECONDS),
            Watch::Counted(_) => match counts_after(COUNTED_MILLISECONDS[0])? {
                earlier if earlier.is_empty() => Ok(earlier),
                earlier => Ok(growth(&earlier, &counts_after(COUNTED_MILLISECONDS[1])?)),
            },
        }
    }

    /// Runs it on `input`, and counts each line from the start. A run that goes on is cut short. There
    /// are no counts in other languages than C, C++ and Python.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn line_counts(
        &self,
        absent: &[&str],
        input: &[u8],
        limits: Limits,
    ) -> Result<LineCounts, Error> {
        let watched = if self.is_sampled() { None } else { self.watched()? };
        let Some((watched, method)) = watched else { return Ok(LineCounts::default()) };
        let until = match method {
            Watch::Hosted { .. } => (COUNT_UNTIL, TRACED_MILLISECONDS),
            Watch::Counted(_) => (WATCH_AFTER, COUNTED_MILLISECONDS[1]),
        };
        watched.watch(method, until, absent, input, limits)
    }

    fn watch_method(&self) -> Option<Watch> {
        self.source()?.language().row().watch
    }

    fn is_sampled(&self) -> bool {
        matches!(self.watch_method(), Some(Watch::Hosted { is_sampled: true, .. }))
    }

    fn watched(&self) -> Result<Option<(&Self, Watch)>, Error> {
        let method = self.watch_method();
        // Only the first file is watched. Samples would show a call there, and not the loop.
        let is_spread = |source: &Source| self.is_sampled() && !source.companions.is_empty();
        if method.is_none() || self.source().is_some_and(is_spread) {
            return Ok(None);
        }
        if self.watched.get().is_none() {
            // If another thread has built it meanwhile, either build will do.
            let _ = self.watched.set(self.rebuilt(Variant::Watched)?.map(Box::new));
        }
        Ok(self.watched.get().and_then(Option::as_deref).zip(method))
    }

    /// One run of a watched build, with a `variable` set to a number of milliseconds.
    fn watch(
        &self,
        method: Watch,
        (variable, milliseconds): (&str, u32),
        absent: &[&str],
        input: &[u8],
        limits: Limits,
    ) -> Result<LineCounts, Error> {
        let mut command = self.launch.command(limits, Role::Solution)?;
        command.env(variable, milliseconds.to_string()).envs(COUNTS_FOLDER);
        let run = self.execute(command, absent, input, limits)?;
        let counts = match (method, &self.scratch, &self.launch) {
            (Watch::Counted(_), Some(scratch), Launch::Built { file, .. }) => {
                take_counted(scratch.path(), file, self.launch.toolchain(), &self.interrupt)?
            }
            _ => listed(&run.stderr),
        };
        Ok(LineCounts { counts, is_cut_short: run.end == End::Code(STILL_RUNNING) })
    }
}

/// The counts that our host has listed on stderr, as `LINE=COUNT`.
fn listed(stderr: &str) -> Counts {
    let list = stderr.rsplit_once("\nstatewalk-watch").map_or("", |(_, list)| list);
    let count = |entry: &str| {
        let (line, count) = entry.split_once('=')?;
        Some((line.parse().ok()?, count.parse().ok()?))
    };
    list.split_whitespace().filter_map(count).collect()
}

/// The counts that the last run of `file` left in its build's `folder`, which are then removed.
/// There are none if `gcov` is missing.
fn take_counted(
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
    if data.is_empty() {
        return Ok(Counts::new());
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

fn growth(earlier: &Counts, later: &Counts) -> Counts {
    let grown = |(&line, &count): (&usize, &u64)| {
        let growth = count.saturating_sub(earlier.get(&line).copied().unwrap_or(0));
        (growth >= LEAST_GROWTH).then_some((line, growth))
    };
    later.iter().filter_map(grown).collect()
}
