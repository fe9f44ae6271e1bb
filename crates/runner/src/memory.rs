//! The resident memory of a process group, by sampling.
//!
//! A limit on address space would be simpler, but Java and Node reserve gigabytes that they never
//! touch. Memory takes milliseconds to fill, so samples that close together miss little.

use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding the members means listing every process, so it is done less often than measuring them.
const RECOUNT: Duration = Duration::from_millis(40);

pub(crate) struct Meter {
    system: System,
    leader: u32,
    members: Vec<Pid>,
    counted: Instant,
}

impl Meter {
    pub(crate) fn new(leader: u32) -> std::io::Result<Self> {
        let system = System::new().map_err(|error| std::io::Error::other(error.to_string()))?;
        Ok(Self { system, leader, members: vec![Pid::from_u32(leader)], counted: Instant::now() })
    }

    pub(crate) fn resident_bytes(&mut self) -> u64 {
        let nothing = ProcessRefreshKind::nothing().without_tasks();
        if self.counted.elapsed() > RECOUNT {
            self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, nothing);
            let all = self.system.processes().keys().copied();
            self.members =
                all.filter(|pid| crate::platform::is_in_group(pid.as_u32(), self.leader)).collect();
            self.counted = Instant::now();
        }
        self.system.refresh_processes_specifics(
            ProcessesToUpdate::Some(&self.members),
            true,
            nothing.with_memory(),
        );
        self.members
            .iter()
            .filter_map(|&pid| self.system.process(pid))
            .map(|process| process.memory())
            .sum()
    }
}
