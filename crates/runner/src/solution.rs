//! A solution that is ready to run: a command as typed, or a source file that has been built.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{Seek, Write};
use std::path::Path;
use std::process::Command;

use tempfile::TempDir;

use crate::language::{self, Launch};
use crate::supervise::supervise;
use crate::{Error, Interrupt, Limits, Run};

/// Someone's program. Dropping it removes what was built.
#[derive(Debug)]
pub struct Solution {
    launch: Launch,
    /// Where it was built, or `None` for a command.
    scratch: Option<TempDir>,
    interrupt: Interrupt,
}

impl Solution {
    /// A command that runs as given: with no shell, in the current folder, and writing nothing there.
    pub fn command(
        program: impl Into<OsString>,
        arguments: impl IntoIterator<Item: Into<OsString>>,
        interrupt: &Interrupt,
    ) -> Self {
        Self {
            launch: Launch::new(program, arguments),
            scratch: None,
            interrupt: interrupt.clone(),
        }
    }

    /// Builds a source file in a scratch folder, optimised as judges do.
    ///
    /// # Errors
    ///
    /// If the language is unknown, its tools are missing, or the source does not compile.
    pub fn build(source: impl AsRef<Path>, interrupt: &Interrupt) -> Result<Self, Error> {
        let scratch = tempfile::Builder::new().prefix("statewalk-").tempdir()?;
        let launch =
            language::build(source.as_ref(), &std::path::absolute(scratch.path())?, interrupt)?;
        Ok(Self { launch, scratch: Some(scratch), interrupt: interrupt.clone() })
    }

    /// Runs it once on `input`. Nothing that it starts in its process group outlives the call.
    ///
    /// # Errors
    ///
    /// If it cannot be started, or is interrupted. A crash or a broken limit is a [`Run`].
    pub fn run(&self, input: &[u8], limits: Limits) -> Result<Run, Error> {
        // A file, unlike a pipe, cannot block on a program that never reads.
        let mut stdin: File = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut command: Command = self.launch.command(limits);
        command.stdin(stdin);
        let Some(scratch) = &self.scratch else {
            return supervise(command, limits, &self.interrupt);
        };

        let folder = TempDir::new_in(scratch)?;
        for name in ["input.txt", "sample_input.txt"] {
            fs::write(folder.path().join(name), input)?;
        }
        self.launch.copy_script(folder.path())?;
        command.current_dir(&folder).env("TMPDIR", folder.path());
        let mut run = supervise(command, limits, &self.interrupt)?;
        // In a traceback, the folder's random name is only noise.
        run.stderr = run.stderr.replace(&folder.path().join("").display().to_string(), "");
        Ok(run)
    }

    /// Advice to give when it passes the memory limit, if there is any.
    pub fn memory_hint(&self, limits: Limits) -> Option<String> {
        let flags = language::java_memory_flags(limits).join(" ");
        self.launch.is_untuned_java().then(|| {
            format!("on its default flags Java lets garbage grow far past the limit; try `-- java {flags} …`")
        })
    }
}
