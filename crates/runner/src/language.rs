//! How each language is built and started.

mod java;
mod launch;

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use crate::supervise::supervise;
use crate::{End, Error, Interrupt, Limits, platform};
pub(crate) use java::memory_flags as java_memory_flags;
pub(crate) use launch::Launch;

/// Builds `source` in `folder`.
pub(crate) fn build(source: &Path, folder: &Path, interrupt: &Interrupt) -> Result<Launch, Error> {
    let build = match source.extension().and_then(OsStr::to_str).map(str::to_lowercase).as_deref() {
        Some("c") => c,
        Some("cpp" | "cc" | "cxx") => cpp,
        Some("rs") => rust,
        Some("py") => python,
        Some("js") => javascript,
        Some("java") => java::build,
        _ => return Err(Error::UnknownLanguage(source.to_owned())),
    };
    let unreadable = |error| Error::Source(source.to_owned(), error);
    let text = fs::read(source).map_err(unreadable)?;
    build(&Build {
        source: &std::path::absolute(source).map_err(unreadable)?,
        text,
        folder,
        interrupt,
    })
}

struct Build<'a> {
    source: &'a Path,
    text: Vec<u8>,
    folder: &'a Path,
    interrupt: &'a Interrupt,
}

impl Build<'_> {
    /// Runs the first of `tools` that is installed, and returns what it printed.
    fn tool(
        &self,
        tools: &[&str],
        flags: &[&str],
        file: &Path,
        after: &[&str],
    ) -> Result<String, Error> {
        let limits = Limits::default().with_time(Duration::from_secs(120)).with_memory(4 << 30);
        for tool in tools {
            let mut command = Command::new(tool);
            command.args(flags).arg(file).args(after).stdin(Stdio::null());
            // A compiler that is killed leaves its temporary files, so they go in the scratch folder.
            command.current_dir(self.folder).env("TMPDIR", self.folder);
            let run = match supervise(command, limits, self.interrupt) {
                Err(Error::Start(_, error)) if error.kind() == io::ErrorKind::NotFound => continue,
                other => other?,
            };
            return match run.end {
                End::Success => Ok(String::from_utf8_lossy(&run.stdout).into_owned()),
                // This is how a shell script that stands in for a tool says that it is missing.
                End::Crash(how) if how == "exit code 127" => continue,
                End::Crash(_) => Err(Error::Compile(run.stderr)),
                _ => Err(Error::Compile(format!("`{tool}` ran out of time or memory"))),
            };
        }
        Err(Error::MissingTool(tools[0].to_owned()))
    }

    fn native(&self, tools: &[&str], flags: &[&str], libraries: &[&str]) -> Result<Launch, Error> {
        let name = format!("solution{}", std::env::consts::EXE_SUFFIX);
        self.tool(tools, flags, self.source, &[&["-o", &name], libraries].concat())?;
        Ok(Launch::new(self.folder.join(name), [""; 0]))
    }

    /// Saves the source under a fixed name: one called `queue.py` would hide a standard module.
    fn copy(&self, name: &'static str) -> io::Result<&'static Path> {
        fs::write(self.folder.join(name), &self.text).map(|()| Path::new(name))
    }
}

fn c(build: &Build<'_>) -> Result<Launch, Error> {
    build.native(&["gcc", "cc", "clang"], &["-O2", "-DONLINE_JUDGE", "-x", "c"], &["-lm"])
}

fn cpp(build: &Build<'_>) -> Result<Launch, Error> {
    let compile = |standard| {
        build.native(&["g++", "c++", "clang++"], &["-O2", "-DONLINE_JUDGE", standard], &[])
    };
    // Each standard refuses some programs that the other takes, and judges offer both.
    compile("-std=gnu++17").or_else(|first| match first {
        Error::Compile(_) => compile("-std=gnu++20")
            .map_err(|next| if matches!(next, Error::Compile(_)) { first } else { next }),
        _ => Err(first),
    })
}

fn rust(build: &Build<'_>) -> Result<Launch, Error> {
    build.native(&["rustc"], &["-O", "--edition=2021", "--crate-name=solution"], &[])
}

fn python(build: &Build<'_>) -> Result<Launch, Error> {
    // It checks the syntax, and finds the real interpreter: a version manager's shim is slow to start.
    const CHECK: &str = "import sys; sys.tracebacklimit = 0; \
        compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); print(sys.executable)";
    let script = build.copy("solution.py")?;
    let interpreter = build.tool(&["python3", "python"], &["-c", CHECK], script, &[])?;
    Ok(Launch::new(interpreter.trim_end(), ["-B"]).with_script(build.folder.join(script)))
}

fn javascript(build: &Build<'_>) -> Result<Launch, Error> {
    let script = build.copy("solution.js")?;
    build.tool(&["node"], &["--check"], script, &[])?;
    // Node's own frames need some of the stack too.
    let stack = format!("--stack-size={}", stack_kib() * 7 / 8);
    Ok(Launch::new("node", [stack]).with_script(build.folder.join(script)))
}

/// The inherited stack limit, for the languages that would otherwise set a smaller one.
fn stack_kib() -> u64 {
    platform::stack_limit().unwrap_or(u64::MAX).clamp(256 << 10, 512 << 20) >> 10
}
