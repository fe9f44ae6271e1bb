//! The limits that a solution is judged under.

use std::num::NonZero;
use std::time::Duration;

use statewalk_cases::Contest;

use crate::Options;

/// A contest's small stack earns a warning, not a verdict, so the runs that decide get this much.
const LEAST_STACK: u64 = 256 << 20;

/// A contest's limits with a language's allowance, or what the [`Options`] set in their place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub(crate) contest: Contest,
    /// Its name for scripts, and for people.
    pub(crate) language: Option<(&'static str, &'static str)>,
    pub(crate) time: Duration,
    pub(crate) memory: u64,
    pub(crate) stack: Option<u64>,
    pub(crate) output: usize,
    pub(crate) jobs: NonZero<usize>,
    /// Whether the solution may get faster as it runs.
    pub(crate) warms_up: bool,
    pub(crate) is_contests: bool,
    pub(crate) is_confined: bool,
}

impl Conditions {
    /// `time` and `memory` are what the contest allows this solution.
    pub(crate) fn new(contest: Contest, options: &Options, time: Duration, memory: u64) -> Self {
        let cores = || std::thread::available_parallelism().unwrap_or(NonZero::<usize>::MIN);
        Self {
            contest,
            language: None,
            warms_up: true,
            time: options.time.unwrap_or(time),
            memory: options.memory.unwrap_or(memory),
            stack: Some(wanted_stack(&contest)),
            output: options.output,
            jobs: options.jobs.unwrap_or_else(cores),
            is_contests: options.time.is_none() && options.memory.is_none(),
            is_confined: false,
        }
    }

    /// The contest.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// The name of the solution's language for scripts, such as `cpp`, if it is known.
    pub fn language(&self) -> Option<&'static str> {
        self.language.map(|(name, _)| name)
    }

    /// That language's name for people, such as `C++`.
    pub fn language_title(&self) -> Option<&'static str> {
        self.language.map(|(_, title)| title)
    }

    /// The CPU time of one run.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// The bytes of memory of one run.
    pub fn memory(&self) -> u64 {
        self.memory
    }

    /// The bytes of stack of one run, unless the solution keeps its own.
    pub fn stack(&self) -> Option<u64> {
        self.stack
    }

    /// Whether the time and the memory are both the contest's.
    pub fn is_contests(&self) -> bool {
        self.is_contests
    }

    /// Whether the solution could reach nothing but its toolchain and its scratch folder.
    pub fn is_confined(&self) -> bool {
        self.is_confined
    }
}

/// A system may grant less.
pub(crate) fn wanted_stack(contest: &Contest) -> u64 {
    contest.stack.max(LEAST_STACK)
}
