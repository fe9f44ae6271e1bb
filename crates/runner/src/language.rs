//! How each language is built and started.

mod java;
mod launch;

use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, io};

use crate::supervise::supervise;
use crate::{End, Error, Interrupt, Limits, Run, platform};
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
    /// Runs the first of `tools` that works, and returns what it printed.
    fn tool(
        &self,
        tools: &[&str],
        flags: &[&str],
        file: &Path,
        after: &[&str],
    ) -> Result<String, Error> {
        for tool in tools {
            let mut command = Command::new(tool);
            command.args(flags).arg(file).args(after);
            let run = match self.run(command) {
                Err(Error::Start(_, error)) if error.kind() == io::ErrorKind::NotFound => continue,
                other => other?,
            };
            match run.end {
                End::Success => return Ok(String::from_utf8_lossy(&run.stdout).into_owned()),
                End::Crash(_) if self.works(tool)? => return Err(Error::Compile(run.stderr)),
                End::Crash(_) => {}
                _ => return Err(Error::Compile(format!("`{tool}` ran out of time or memory"))),
            }
        }
        Err(Error::MissingTool(tools[0].to_owned()))
    }

    /// A version manager's shim is on the path, and fails, even when the tool itself is missing.
    fn works(&self, tool: &str) -> Result<bool, Error> {
        let mut command = Command::new(tool);
        command.arg(if tool == "javac" { "-version" } else { "--version" });
        Ok(self.run(command)?.end == End::Success)
    }

    fn run(&self, mut command: Command) -> Result<Run, Error> {
        // A compiler that is killed leaves its temporary files, so they go in the scratch folder.
        command.stdin(Stdio::null()).current_dir(self.folder).env("TMPDIR", self.folder);
        let limits = Limits::default().with_time(Duration::from_secs(120)).with_memory(4 << 30);
        supervise(command, limits, self.interrupt)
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
    either(["-std=gnu++17", "-std=gnu++20"], |standard| {
        build.native(&["g++", "c++", "clang++"], &["-O2", "-DONLINE_JUDGE", standard], &[])
    })
}

fn rust(build: &Build<'_>) -> Result<Launch, Error> {
    either(["--edition=2021", "--edition=2024"], |edition| {
        build.native(&["rustc"], &["-O", edition, "--crate-name=solution"], &[])
    })
}

/// Each version of a language refuses some programs that the other takes, and judges offer both.
fn either(
    [usual, newer]: [&str; 2],
    compile: impl Fn(&str) -> Result<Launch, Error>,
) -> Result<Launch, Error> {
    match compile(usual) {
        Err(Error::Compile(message)) => match compile(newer) {
            Err(Error::Compile(_)) => Err(Error::Compile(message)),
            other => other,
        },
        other => other,
    }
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
