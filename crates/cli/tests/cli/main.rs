//! The real binary, used as people and scripts use it.

mod authoring;
#[cfg(target_os = "linux")]
mod confinement;
mod explaining;
#[cfg(target_os = "linux")]
mod grading;
mod help;
mod hosting;
mod judging;
mod korean;
mod locales;
mod solving;
mod students;
#[cfg(target_os = "linux")]
mod system;
#[cfg(target_os = "linux")]
mod targets;
#[cfg(target_os = "linux")]
mod toolchains;

use std::env;
use std::ffi::OsString;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;

const BINARY: &str = env!("CARGO_BIN_EXE_statewalk");

struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Ran {
    fn of(command: &mut Command, stdin: &str) -> Self {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(stdin.as_bytes()).and_then(|()| file.rewind()).unwrap();
        let output = command.stdin(file).env_remove("CLICOLOR_FORCE").output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output.status.code().unwrap_or(-1),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("{}{}", self.stdout, self.stderr))
    }

    /// Standard error, once it is sure that the command was refused with nothing on stdout.
    #[track_caller]
    fn refusal(self, code: i32) -> String {
        assert_eq!((self.code, &*self.stdout), (code, ""), "{}", self.stderr);
        self.stderr
    }
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../fixtures")
}

/// `PATH` with the binary's folder first. The commands that it prints then call it `statewalk`.
fn path() -> OsString {
    let usual = env::var_os("PATH").unwrap();
    let folder = Path::new(BINARY).parent().unwrap().to_owned();
    env::join_paths([folder].into_iter().chain(env::split_paths(&usual))).unwrap()
}

/// Runs the binary in `folder`, with `arguments` split as a shell would split them.
fn run_in(folder: &Path, arguments: &str, stdin: &str) -> Ran {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(arguments).unwrap()).env("PATH", path()).current_dir(folder);
    Ran::of(&mut command, stdin)
}

fn run(arguments: &str, stdin: &str) -> Ran {
    run_in(&fixtures(), arguments, stdin)
}

/// Runs `script` in `folder`, with the binary on the path.
#[cfg(unix)]
fn shell(folder: &Path, script: &str) -> Ran {
    Ran::of(Command::new("sh").args(["-c", script]).env("PATH", path()).current_dir(folder), "")
}

/// A scratch folder with these files in it.
fn folder(files: &[(&str, &str)]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| std::fs::write(folder.path().join(name), text).unwrap());
    folder
}
