//! The members of a process group on Linux, from `/proc`. A file there is gone once its process is.

use std::collections::HashMap;
use std::os::unix::fs::MetadataExt;
use std::time::{Duration, Instant};
use std::{fs, io};

use nix::unistd::{Pid, SysconfVar, getpgid, sysconf};

use crate::process::platform::Sample;

pub(super) const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// Finding the members means listing every process, so it is done less often than measuring them.
const RECOUNT_EVERY: Duration = Duration::from_millis(100);
/// Linux counts pages in batches for each core, so two readings of one peak can differ.
const COUNTING_ERROR: u64 = 1 << 20;
/// Standard input and output are nameless files too, and so is the code that .NET compiles.
const FREE_IN_FILES: u64 = 64 << 20;
/// The unit of a file's `blocks`.
const BLOCK_BYTES: u64 = 512;

pub(super) struct Census {
    group: Pid,
    members: Vec<Pid>,
    counted: Instant,
}

impl Census {
    pub(super) fn of(group: Pid) -> Self {
        Self { group, members: vec![group], counted: Instant::now() }
    }

    pub(super) fn take(&mut self) -> io::Result<Vec<(Pid, Sample)>> {
        if self.counted.elapsed() > RECOUNT_EVERY {
            let names = fs::read_dir("/proc")?.flatten().map(|entry| entry.file_name());
            let all = names.filter_map(|name| name.to_str()?.parse().ok()).map(Pid::from_raw);
            self.members = all.filter(|&id| getpgid(Some(id)) == Ok(self.group)).collect();
            self.counted = Instant::now();
        }
        let is_alone = self.members.len() == 1;
        Ok(self.members.iter().filter_map(|&id| Some((id, measure(id, is_alone)?))).collect())
    }
}

/// The peak that a child may be charged with before it has even started: Linux hands down ours.
/// `getrusage` would give too much: it includes what was handed down to us, which goes no further.
pub(super) fn inherited_peak_memory() -> u64 {
    size(Pid::this(), "status", "VmHWM:").unwrap_or(0) + COUNTING_ERROR
}

fn measure(process: Pid, is_alone: bool) -> Option<Sample> {
    let stat = read(process, "stat")?;
    // The fields that follow the program's name, which may hold anything.
    let fields = Vec::from_iter(stat.rsplit_once(')')?.1.split_whitespace());
    let (state, user, system) = (fields.first()?, fields.get(11)?, fields.get(12)?);
    let ticks = user.parse::<u64>().ok()? + system.parse::<u64>().ok()?;
    let memory = if is_alone { resident(process) } else { share_of_memory(process) };
    Some(Sample {
        cpu_time: Duration::from_millis(ticks * 1_000 / setting(SysconfVar::CLK_TCK)?),
        memory: memory.unwrap_or(0) + in_nameless_files(process).saturating_sub(FREE_IN_FILES),
        wants_cpu: *state == "R",
    })
}

fn resident(process: Pid) -> Option<u64> {
    let pages: u64 = read(process, "statm")?.split_whitespace().nth(1)?.parse().ok()?;
    Some(pages * setting(SysconfVar::PAGE_SIZE)?)
}

/// The bytes in its open files that no folder holds. They fill the memory or the disk, but are neither
/// resident nor in its scratch folder.
fn in_nameless_files(process: Pid) -> u64 {
    let open = fs::read_dir(format!("/proc/{process}/fd")).into_iter().flatten().flatten();
    let nameless = open.flat_map(|it| fs::metadata(it.path())).filter(|file| file.nlink() == 0);
    // One file may be open several times.
    let blocks = HashMap::<_, _>::from_iter(nameless.map(|it| ((it.dev(), it.ino()), it.blocks())));
    blocks.values().sum::<u64>() * BLOCK_BYTES
}

/// The resident bytes of a process, less others' shares of the pages that they have in common.
fn share_of_memory(process: Pid) -> Option<u64> {
    size(process, "smaps_rollup", "Pss:")
}

/// The bytes in a line such as `Pss:  12 kB`.
fn size(process: Pid, file: &str, label: &str) -> Option<u64> {
    let sizes = read(process, file)?;
    let kib = sizes.lines().find_map(|line| line.strip_prefix(label)?.strip_suffix("kB"))?;
    Some(kib.trim().parse::<u64>().ok()? << 10)
}

fn read(process: Pid, file: &str) -> Option<String> {
    let bytes = fs::read(format!("/proc/{process}/{file}")).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}

fn setting(name: SysconfVar) -> Option<u64> {
    sysconf(name).ok()??.try_into().ok()
}
