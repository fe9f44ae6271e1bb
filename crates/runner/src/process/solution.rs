//! A solution that is ready to run: a command as typed, or a source file that has been built.

use std::ffi::OsString;
use std::fs::File;
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;
use std::sync::OnceLock;

use statewalk_words::Message;

use super::build::{Build, Variant};
use super::confinement::{self, Role, can_confine};
use super::launch::{Launch, in_own_words};
use super::scratch::{self, Scratch};
use super::served::Served;
use super::supervise::{read_output, supervise};
use super::{as_on_linux, platform};
use crate::{Crash, End, Error, Execution, Interrupt, Limits, Source, Warning, warning};

/// Someone's program. Dropping it removes what was built.
#[derive(Debug)]
pub struct Solution {
    pub(super) launch: Launch,
    /// Where it was built, or `None` for a command.
    pub(super) scratch: Option<Scratch>,
    pub(super) interrupt: Interrupt,
    /// The build that tells which lines run, once it has been asked for.
    pub(super) watched: OnceLock<Option<Box<Self>>>,
}

impl Solution {
    /// A command that runs as given: unparsed, in the current folder, and writing nothing there.
    pub fn command(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        interrupt: &Interrupt,
    ) -> Self {
        let arguments = arguments.into_iter().map(Into::into).collect();
        let launch = Launch::Typed { program: program.into(), arguments };
        Self { launch, scratch: None, interrupt: interrupt.clone(), watched: OnceLock::new() }
    }

    /// [Reads](Source::read) a source file, and builds it as [`from_source`](Self::from_source) does.
    ///
    /// # Errors
    ///
    /// If the language is unknown, its tools are missing, or the source does not compile.
    pub fn build(source: impl AsRef<Path>, interrupt: &Interrupt) -> Result<Self, Error> {
        Self::from_source(&Source::read(source, None)?, interrupt)
    }

    /// Builds a source in a scratch folder, optimised as judges do. The build and every run are
    /// confined, [if that is possible](crate::can_confine).
    ///
    /// # Errors
    ///
    /// If its language's tools are missing or broken, or it does not compile.
    pub fn from_source(source: &Source, interrupt: &Interrupt) -> Result<Self, Error> {
        match source.build_fewest(|it| Self::compile(it, Variant::Plain, can_confine(), interrupt))
        {
            Err(Error::BrokenTool(tool, said)) if can_confine() => {
                Err(blame_tool(source, tool, said, interrupt))
            }
            built => built,
        }
    }

    /// As [`from_source`](Self::from_source), but the build and every run have your own rights.
    ///
    /// # Errors
    ///
    /// As for [`from_source`](Self::from_source).
    pub fn unconfined(source: &Source, interrupt: &Interrupt) -> Result<Self, Error> {
        source.build_fewest(|it| Self::compile(it, Variant::Plain, false, interrupt))
    }

    /// Whether its runs can reach nothing but its toolchain and their own folder.
    pub fn is_confined(&self) -> bool {
        self.launch.toolchain().is_some()
    }

    /// Whether confinement stops it from starting a process or a program on `input`. A run shows
    /// that only if the solution tells of it.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn is_kept_from_starting(&self, input: &[u8], limits: Limits) -> Result<bool, Error> {
        let run = || self.execute(self.launch.command(limits, Role::Suspect)?, &[], input, limits);
        Ok(self.is_confined() && confinement::was_killed_as_suspect(&run()?.end))
    }

    /// The same program, built to stop at a bad access to memory and to say where that is. `None`
    /// if its language needs no such build, or its compiler has none.
    ///
    /// # Errors
    ///
    /// If the build is interrupted, or has no room.
    pub fn checked(&self) -> Result<Option<Self>, Error> {
        let has_checks = self.source().is_some_and(|it| !it.language().row().checks.is_empty());
        if has_checks { self.rebuilt(Variant::Checked) } else { Ok(None) }
    }

    /// `None` if the tools cannot make that `variant`.
    pub(super) fn rebuilt(&self, variant: Variant) -> Result<Option<Self>, Error> {
        match self.source().map(|source| self.build_alike(source, variant)) {
            Some(Err(Error::Compile(_) | Error::BrokenTool(..) | Error::MissingTool(_))) => {
                Ok(None)
            }
            built => built.transpose(),
        }
    }

    /// Builds and runs a correct program with the same tools, to tell their fault from its own.
    ///
    /// # Errors
    ///
    /// [`Error::BrokenTool`] if that program fails too.
    pub fn check_tools(&self) -> Result<(), Error> {
        let Some(source) = self.source() else { return Ok(()) };
        let control = self.build_alike(&source.control(), Variant::Plain)?;
        let run = control.run(b"", Limits::default().with_memory(1 << 30))?;
        let starter = source.language().row().start[0].trim_matches(['{', '}']);
        let tool = if starter == "java" { starter } else { source.language().row().tools[0] };
        match run.end.is_crash() {
            true if self.is_confined() => {
                Err(blame_tool(source, tool.to_owned(), run.stderr, &self.interrupt))
            }
            true => Err(Error::BrokenTool(tool.to_owned(), run.stderr)),
            false => Ok(()),
        }
    }

    /// The same program, [with its files moved in](Source::with_files_moved_in). `None` if all are
    /// served already.
    ///
    /// # Errors
    ///
    /// As for [`checked`](Self::checked).
    pub fn with_files_moved_in(&self) -> Result<Option<Self>, Error> {
        let source = self.source().filter(|it| it.own_files().iter().any(|file| !file.is_served()));
        match source.map(|source| self.build_alike(&source.with_files_moved_in(), Variant::Plain)) {
            Some(Err(Error::Compile(_))) => Ok(None),
            built => built.transpose(),
        }
    }

    /// Builds `source` as confined as this one is.
    fn build_alike(&self, source: &Source, variant: Variant) -> Result<Self, Error> {
        Self::compile(source, variant, self.is_confined(), &self.interrupt)
    }

    fn compile(
        source: &Source,
        variant: Variant,
        is_confined: bool,
        interrupt: &Interrupt,
    ) -> Result<Self, Error> {
        let scratch = Scratch::new()?;
        let build = Build { source, folder: scratch.path(), variant, toolchain: None, interrupt };
        let launch = build.run(is_confined)?;
        Ok(Self {
            launch,
            scratch: Some(scratch),
            interrupt: interrupt.clone(),
            watched: OnceLock::new(),
        })
    }

    /// What it was built from, unless it is a command.
    pub fn source(&self) -> Option<&Source> {
        match &self.launch {
            Launch::Built { source, .. } => Some(source),
            Launch::Typed { .. } => None,
        }
    }

    /// Runs it once on `input`. Nothing that it starts in its process group or job outlives the call.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or is interrupted. A crash or a broken limit is an [`Execution`].
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Execution, Error> {
        self.run_without(&[], input, limits)
    }

    /// As [`run`](Self::run), but with no file at the `absent` paths, as on a real judge.
    ///
    /// # Errors
    ///
    /// As for [`run`](Self::run).
    pub fn run_without(
        &self,
        absent: &[&str],
        input: &[u8],
        limits: Limits,
    ) -> Result<Execution, Error> {
        self.execute(self.launch.command(limits, Role::Solution)?, absent, input, limits)
    }

    /// What its compiler warned of, where that can change what the program does. C and C++ are asked
    /// for this only in the [`checked`](Self::checked) build.
    pub fn warnings(&self) -> Vec<Warning> {
        match &self.launch {
            Launch::Built { source, said, .. } => warning::read(said, source),
            Launch::Typed { .. } => Vec::new(),
        }
    }

    pub(super) fn execute(
        &self,
        mut command: Command,
        absent: &[&str],
        input: &[u8],
        limits: Limits,
    ) -> Result<Execution, Error> {
        // A file, unlike a pipe, cannot block on a program that never reads.
        let mut stdin = scratch::file()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        command.stdin(stdin);
        let (Some(scratch), Launch::Built { source, file, .. }) = (&self.scratch, &self.launch)
        else {
            return supervise(command, None, self.launch.encoding(), limits, &self.interrupt);
        };

        let folder = Scratch::inside(scratch.path())?;
        let served = Served::new(folder.path(), input, source.own_files(), absent)?;
        self.launch.copy_script(folder.path())?;
        as_on_linux::serve_stdin(source.text(), folder.path(), input)?;
        command.envs(platform::TEMPORARY_FOLDER.iter().map(|name| (name, folder.path())));
        confinement::start_in(&mut command, folder.path());
        let mut run =
            supervise(command, Some(&folder), self.launch.encoding(), limits, &self.interrupt)?;
        if !run.stderr.is_empty() {
            run.stderr = in_own_words(&run.stderr, source, &[folder.path(), scratch.path()], file);
        }
        if run.stdout.is_empty()
            && let Some((name, path)) = served.overwritten()
        {
            run.stdout = read_output(&File::open(path)?, limits)?;
            run.output_file = Some(name.to_owned());
        }
        Ok(run)
    }

    /// The exception or fault that one of its runs reports, whatever the exit code.
    pub fn crash(&self, run: &Execution) -> Option<Crash> {
        let reported = match self.source() {
            Some(source) => source.crash(&run.stderr),
            None => Crash::read(&run.stderr, None),
        };
        // On Windows, a stack overflow needs no report on stderr to be known.
        let overflows = matches!(run.end, End::Fault(fault) if fault.is_stack_overflow());
        reported.or_else(|| overflows.then(|| Crash::named("stack overflow")))
    }

    /// The bytes of stack that this system gives it when `wanted` is the limit. On Windows, a command
    /// or a C# program keeps its own, and this is `None`.
    pub fn granted_stack(&self, wanted: u64) -> Option<u64> {
        self.launch.granted_stack(wanted)
    }

    /// Advice to give when it passes the memory limit, if there is any.
    pub fn memory_advice(&self, limits: Limits) -> Option<Message> {
        self.launch.memory_advice(limits)
    }
}

/// Why `tool` has `said` this of a correct program in confinement: it is broken, or confinement has
/// broken it. Only our own program is tried without.
fn blame_tool(source: &Source, tool: String, said: String, interrupt: &Interrupt) -> Error {
    match Solution::unconfined(&source.control(), interrupt).and_then(|free| free.check_tools()) {
        Ok(()) => Error::Unconfinable(tool, said),
        Err(error) => error,
    }
}
