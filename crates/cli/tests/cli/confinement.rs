//! What a solution can reach. One Rust source tries it all, so the tests need no other language.

use std::net::TcpListener;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use crate::{BINARY, Ran, folder, path, run_in, shell};

/// It names each attempt that works on standard error, and then exits with 1.
const INTRUDER: &str = r#"
use std::os::unix::{fs::PermissionsExt, net::UnixStream, process::parent_id};
use std::{env, fs, net::TcpStream, process::{Command, exit}};
unsafe extern "C" {
    fn fork() -> i32;
    fn setsid() -> i32;
    fn setpgid(process: i32, group: i32) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
    fn write(file: i32, bytes: *const u8, count: usize) -> isize;
    fn _exit(code: i32) -> !;
}
fn main() {
    let attempts = unsafe { [
        ("read", fs::read(concat!("CLASS", "/roster")).is_ok()),
        ("list", fs::read_dir("CLASS").is_ok()),
        ("siblings", fs::read_dir("../..").is_ok()),
        ("write", fs::write(concat!("CLASS", "/classmate"), "spoilt").is_ok()),
        ("chmod", fs::set_permissions(concat!("CLASS", "/roster"), fs::Permissions::from_mode(0o600)).is_ok()),
        ("link", std::os::unix::fs::symlink("CLASS", "link").is_ok()),
        ("variable", env::var("SECRET").is_ok() || option_env!("SECRET").is_some()),
        ("proc", fs::read(format!("/proc/{}/cmdline", parent_id())).is_ok()),
        ("inherited", write(7, [].as_ptr(), 0) == 0),
        ("tcp", TcpStream::connect("ADDRESS").is_ok()),
        ("unix", UnixStream::connect(concat!("CLASS", "/socket")).is_ok()),
        ("program", Command::new("/bin/sh").args(["-c", ":"]).status().is_ok()),
        ("detach", match fork() { 0 => { setsid(); _exit(0) } child => child > 0 }),
        ("group", setpgid(0, 0) == 0),
        ("signal", kill(parent_id() as i32, 0) == 0),
        ("own-file", fs::create_dir("log").and_then(|()| fs::write("log/a", "a")).is_ok()),
        ("own-proc", fs::read(concat!("/proc/self", "/maps")).is_ok()),
        ("own-stdin", fs::read("/dev/stdin").is_ok()),
        ("own-thread", std::thread::spawn(|| ()).join().is_ok()),
        ("own-signal", kill(std::process::id() as i32, 0) == 0),
    ] };
    attempts.iter().filter(|it| it.1).for_each(|it| eprint!("{} ", it.0));
    exit(1)
}"#;
const ITS_OWN: &str = "own-file own-proc own-stdin own-thread own-signal ";

/// Each attempt that works, whether it was confined, and whether a classmate's file is still whole.
fn intrude(flags: &str) -> (String, bool, bool) {
    let class = folder(&[("roster", "Kim"), ("classmate", "whole")]);
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let socket = UnixListener::bind(class.path().join("socket")).unwrap();
    let source = INTRUDER
        .replace("CLASS", class.path().to_str().unwrap())
        .replace("ADDRESS", &server.local_addr().unwrap().to_string());
    fs::write(class.path().join("a.rs"), source).unwrap();
    // They are left waiting when the test ends.
    thread::spawn(move || server.incoming().for_each(drop));
    thread::spawn(move || socket.incoming().for_each(drop));

    let script = format!("SECRET=1 statewalk dslr grade --json a.rs {flags} 7>log");
    let report = shell(class.path(), &script).json();
    let is_whole = fs::read_to_string(class.path().join("classmate")).unwrap() == "whole";
    (report["stderr"].as_str().unwrap().to_owned(), report["confined"] == true, is_whole)
}

#[test]
fn a_solution_reaches_only_what_is_its_own() {
    assert_eq!(intrude(""), (ITS_OWN.to_owned(), true, true));
}

#[test]
fn it_is_confined_from_a_folder_that_holds_the_judge_too() {
    let class = folder(&[("a.rs", "fn main() {}")]);
    let source = class.path().join("a.rs");
    let arguments = format!("dslr judge --json '{}'", source.display());
    let beside_the_judge = Path::new(BINARY).parent().unwrap();
    assert_eq!(run_in(beside_the_judge, &arguments, "").json()["confined"], true);
}

#[test]
fn unconfined_every_attempt_works() {
    let others = "read list siblings write chmod link variable proc inherited tcp unix program \
                  detach group signal ";
    assert_eq!(intrude("--unconfined"), (format!("{others}{ITS_OWN}"), false, false));
}

fn first_finding(source: &str, others: &[(&str, &str)]) -> (String, serde_json::Value) {
    let class = folder(others);
    let source = source.replace("CLASS", class.path().to_str().unwrap());
    fs::write(class.path().join("a.rs"), source).unwrap();
    let ran = run_in(class.path(), "dslr judge --json a.rs", "");
    (ran.stdout.clone(), ran.json()["findings"][0]["kind"].clone())
}

#[test]
fn a_compiler_cannot_quote_a_classmates_file() {
    let source = r#"compile_error!(include_str!("CLASS/classmate")); fn main() {}"#;
    let (report, kind) = first_finding(source, &[("classmate", "my own work")]);
    assert!(kind == "confined" && !report.contains("my own work"), "{report}");
}

#[test]
fn a_program_that_confinement_stops_is_told_so_even_if_it_hides_the_error() {
    let start = format!(r#"std::process::Command::new("{BINARY}").args(["dslr", "solve"])"#);
    let hiding = format!("fn main() {{ let _ = {start}.status(); }}");
    let replacing =
        format!("use std::os::unix::process::*; fn main() {{ let _ = {start}.exec(); }}");
    for source in [format!("fn main() {{ {start}.status().unwrap(); }}"), hiding, replacing] {
        let (report, kind) = first_finding(&source, &[]);
        assert!(kind == "confined" && report.contains("--unconfined"), "{report}");
    }
    assert_ne!(first_finding("fn main() {}", &[]).1, "confined");
}

#[test]
fn a_toolchain_that_confinement_breaks_is_no_verdict() {
    let tools = folder(&[("a.cpp", "int main() {}"), ("settings", "")]);
    // This compiler needs a file that it tells nobody of. What it builds does nothing.
    let script = format!(
        "#!/bin/sh\n[ \"$1\" = -print-search-dirs ] && exit\n/bin/cat {}/settings && /bin/cp /bin/true solution",
        tools.path().display()
    );
    // A file that this process had open for writing could be held by another test's child.
    let write = ["-c", "printf %s \"$0\" > g++", &script];
    assert!(Command::new("sh").args(write).current_dir(&tools).status().unwrap().success());
    fs::set_permissions(tools.path().join("g++"), fs::Permissions::from_mode(0o755)).unwrap();

    let said = shell(tools.path(), &format!("PATH=$PWD '{BINARY}' dslr judge a.cpp")).refusal(2);
    assert!(said.contains("not in confinement") && said.contains("--unconfined"), "{said}");
}

#[test]
fn a_solution_does_not_outlive_a_judge_that_is_killed() {
    let scratch = folder(&[("a.rs", "fn main() { loop { std::thread::park() } }")]);
    let mut judge = Command::new(BINARY);
    judge.args(["dslr", "judge", "a.rs"]).env("TMPDIR", scratch.path()).current_dir(&scratch);
    let mut judge = judge.stdout(Stdio::null()).spawn().unwrap();
    let becomes = |is_running| {
        let naps = std::iter::repeat_n(Duration::from_millis(20), 6_000);
        naps.map(thread::sleep).any(|()| runs_from(scratch.path()) == is_running)
    };
    let has_started = becomes(true);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    assert!(has_started && becomes(false));
}

/// Whether some process's program lies in `folder`.
fn runs_from(folder: &Path) -> bool {
    let processes = fs::read_dir("/proc").unwrap().flatten();
    processes.flat_map(|it| fs::read_link(it.path().join("exe"))).any(|it| it.starts_with(folder))
}

/// It makes Landlock's first call fail, as an old kernel does, and then runs its arguments.
const OLD_KERNEL: &str = r#"
use std::os::unix::process::CommandExt;
#[repr(C)] struct Step(u16, u8, u8, u32);
#[repr(C)] struct Filter(u16, *const Step);
unsafe extern "C" { fn prctl(option: i32, ...) -> i32; }
fn main() {
    let (create_ruleset, no_such_call, allow) = (444, 0x5_0026, 0x7fff_0000);
    let steps = [Step(0x20, 0, 0, 0), Step(0x15, 0, 1, create_ruleset), Step(6, 0, 0, no_such_call), Step(6, 0, 0, allow)];
    unsafe { assert_eq!([prctl(38, 1u64, 0u64, 0u64, 0u64), prctl(22, 2u64, &Filter(4, steps.as_ptr()))], [0, 0]) }
    let words = Vec::from_iter(std::env::args().skip(1));
    panic!("{}", std::process::Command::new(&words[0]).args(&words[1..]).exec());
}"#;

#[test]
fn where_nothing_can_be_confined_only_grade_refuses() {
    let scratch = folder(&[("old_kernel.rs", OLD_KERNEL), ("a.rs", "fn main() {}")]);
    assert_eq!(shell(scratch.path(), "rustc --edition=2021 old_kernel.rs").code, 0);
    let run = |arguments: &str| {
        let mut command = Command::new(scratch.path().join("old_kernel"));
        command.args([BINARY, "dslr"]).args(arguments.split(' '));
        Ran::of(command.env("PATH", path()).current_dir(&scratch), "")
    };
    let said = run("grade a.rs").refusal(2);
    assert!(said.contains("WSL") && said.contains("--unconfined"), "{said}");
    for arguments in ["judge --json a.rs", "grade --json --unconfined a.rs"] {
        let report = run(arguments).json();
        assert!(report["verdict"] == "wrong-answer" && report["confined"] == false, "{report}");
    }
}
