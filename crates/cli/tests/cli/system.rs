//! Pipes, full disks, memory caps and signals.

use std::fs::File;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use crate::{BINARY, fixtures, folder, shell};

#[test]
fn what_cannot_be_read_or_written_gets_one_line() {
    let scripts = [
        "statewalk dslr solve absent.in",
        "statewalk grid solve grid",
        "printf '\\177ELF\\0\\0\\0' | statewalk grid solve",
        "statewalk dslr solve dslr/written/clean.in > /dev/full",
        "statewalk --help > /dev/full",
        "statewalk dslr explain 1 2 --svg /dev/full",
        "statewalk dslr explain 1 2 --svg absent/a.svg",
        "yes 1 | statewalk dslr solve",
    ];
    insta::assert_snapshot!(scripts.map(|script| shell(&fixtures(), script).refusal(2)).concat());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for command in [
        "statewalk dslr generate --cases 300000 | statewalk dslr solve",
        "statewalk grid generate --cases 600000",
        "echo . | statewalk grid run --trace --seed 1 --max-steps 1000000000000000",
    ] {
        let ran = shell(&fixtures(), &format!("({command}; echo $? >&2) | head -1"));
        assert_eq!((ran.stdout.lines().count(), &*ran.stderr), (1, "0\n"), "{command}");
    }
}

#[test]
fn a_huge_header_is_refused_under_a_memory_cap() {
    for (problem, input, cause) in [
        ("dslr", "1000000000000000000\\n1 2", "before case 2"),
        ("grid", "1000000000000000000\\n1 1\\n@", "before case 2"),
        ("grid", "1\\n4096 4096\\n", "4096 rows"),
        ("grid", "1\\n1000000000 1000000000\\n.", "limit of 4096"),
    ] {
        let script = format!("ulimit -v 262144; printf '{input}' | statewalk {problem} solve");
        assert!(shell(&fixtures(), &script).refusal(2).contains(cause), "{script}");
    }
}

#[test]
fn a_signal_leaves_no_process_and_no_scratch_file() {
    let source = r#"fn main() {
        let child = std::process::Command::new("sleep").arg("100").spawn().unwrap();
        let tell = format!("echo {} {} > $PIDS; kill -s $SIGNAL {}", std::process::id(), child.id(), std::os::unix::process::parent_id());
        std::process::Command::new("sh").args(["-c", &tell]).status().unwrap();
        loop { std::thread::park() }
    }"#;
    for (signal, code) in [("INT", "130"), ("TERM", "143")] {
        let scratch = folder(&[("a.rs", source)]);
        let script = format!(
            "mkdir tmp; SIGNAL={signal} PIDS=$PWD/pids TMPDIR=$PWD/tmp statewalk dslr judge --unconfined a.rs; echo $? $(ls -A tmp)"
        );
        assert_eq!(shell(scratch.path(), &script).stdout.trim_end(), code);
        for pid in std::fs::read_to_string(scratch.path().join("pids")).unwrap().split_whitespace()
        {
            assert!(std::fs::read_link(format!("/proc/{pid}/exe")).is_err(), "{pid} lives");
        }
    }
}

#[test]
fn writing_a_file_never_destroys_the_input_or_a_log() {
    let scratch = folder(&[("grid", "?@"), ("mine.py", "pass"), ("log", "kept\n")]);
    for command in [
        "grid explain grid --svg ./grid",
        "dslr judge mine.py --save mine.py",
        "dslr explain 1 2 --svg -",
    ] {
        assert!(
            shell(scratch.path(), &format!("statewalk {command}"))
                .refusal(2)
                .contains("cannot write")
        );
    }
    let after = shell(
        scratch.path(),
        "statewalk dslr explain 1 2 --svg /dev/stdout >> log; cat grid mine.py log",
    );
    assert!(after.stdout.starts_with("?@passkept\n<svg"));
}

/// Presses Ctrl-C on a child that would otherwise wait for ever, and returns the signal that ends it.
fn interrupt(child: &mut Child) -> Option<i32> {
    shell(&fixtures(), &format!("kill -s INT {}", child.id()));
    for _ in 0..1_000 {
        if let Some(status) = child.try_wait().unwrap() {
            return status.signal();
        }
        std::thread::sleep(Duration::from_millis(20));
    }
    child.kill().unwrap();
    child.wait().unwrap().signal()
}

#[test]
fn ctrl_c_ends_a_wait_for_a_source_or_an_input() {
    let scratch = folder(&[]);
    assert_eq!(shell(scratch.path(), "mkfifo pipe").code, 0);
    for arguments in ["dslr judge pipe --language python", "dslr judge --input pipe -- true"] {
        // Tests that a script starts in the background inherit an order to ignore Ctrl-C.
        let mut command = Command::new("env");
        command.args(["--default-signal=INT", BINARY]);
        let mut judge = command.args(arguments.split(' ')).current_dir(&scratch).spawn().unwrap();
        // This returns once the judge has opened the other end.
        let _writer = File::create(scratch.path().join("pipe")).unwrap();
        assert_eq!(interrupt(&mut judge), Some(2), "{arguments}");
        judge.wait().unwrap();
    }
}

#[test]
fn ctrl_c_ends_a_report_that_nobody_reads() {
    // Its output is quoted in the report, and is more than a pipe holds.
    let arguments = ["dslr", "judge", "--json", "--", "head", "-c", "100000", "/dev/zero"];
    let mut judge = Command::new(BINARY).args(arguments).stdout(Stdio::piped()).spawn().unwrap();
    judge.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    assert_eq!(interrupt(&mut judge), Some(2));
    judge.wait().unwrap();
}

#[test]
fn a_printed_command_names_the_program_as_it_was_started() {
    let scratch = folder(&[]);
    let run = |script: &str| shell(scratch.path(), script).stdout;
    run(&format!("mkdir 'my tools' && ln -s '{BINARY}' 'my tools/walk'"));
    for (started, named) in [
        ("statewalk", "statewalk"),
        ("'my tools/walk'", r#"./"my tools"/walk"#),
        // PowerShell passes the full path.
        (r#""$(pwd -P)/my tools/walk""#, r#"./"my tools"/walk"#),
        ("STATEWALK_PYTHON=python3 statewalk", "python3 -m statewalk"),
    ] {
        for (arguments, printed) in [
            ("dslr judge -- true", r#"dslr judge --input-text "1/"#),
            ("grid explain --input-text @", r#"grid run --input-text "1 1/@" --choices= "#),
            ("--help", "grid judge solution.py"),
        ] {
            let text = run(&format!("{started} {arguments}"));
            let start = format!("{named} {printed}");
            assert!(text.lines().any(|line| line.trim_start().starts_with(&start)), "{text}");
        }
    }
}
