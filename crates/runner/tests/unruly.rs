//! Programs that misbehave. One Rust source plays them all, so the tests need no other language.

use std::sync::LazyLock;
use std::time::Duration;

use statewalk_runner::{End, Error, Execution, Interrupt, Limits, Solution};

const SOURCE: &str = r#"
use std::io::{Read, Write};
fn descend(depth: u32) {
    let frame = std::hint::black_box([1u8; 4096]);
    if depth > 0 { descend(depth - 1) }
    std::hint::black_box(&frame);
}
fn main() {
    let mut word = [0; 5];
    std::io::stdin().read_exact(&mut word).unwrap();
    let me = || std::process::Command::new(std::env::current_exe().unwrap());
    let child = |word: &str| {
        std::fs::write("word", word).unwrap();
        me().stdin(std::fs::File::open("word").unwrap()).spawn().unwrap()
    };
    match &word {
        b"files" => for name in ["input.txt", "sample_input.txt"] {
            assert!(std::fs::metadata("left").is_err());
            print!("{}", std::fs::read_to_string(name).unwrap());
        },
        b"leave" => { std::fs::write("left", "").unwrap(); print!("{}", std::env::current_dir().unwrap().display()) }
        b"sleep" => std::thread::sleep(std::time::Duration::from_secs(100)),
        b"abort" => std::process::abort(),
        b"exit3" => std::process::exit(3),
        b"flood" => loop { std::io::stdout().write_all(&[b'x'; 4096]).unwrap() },
        b"spill" => { let mut log = std::fs::File::create("log").unwrap(); loop { log.write_all(&[b'x'; 4096]).unwrap() } }
        b"stash" => {
            let mut file = std::fs::File::create("gone").unwrap();
            std::fs::remove_file("gone").unwrap();
            for _ in 0..40_000 { file.write_all(&[b'x'; 4096]).unwrap() }
            std::thread::sleep(std::time::Duration::from_secs(5));
        }
        b"brood" => for name in 0.. { std::fs::create_dir(format!("{name}")).unwrap() },
        b"noisy" => { eprint!("first"); for _ in 0..5000 { eprint!("{}", ".".repeat(4096)) } eprint!("last") }
        b"greed" => { let held = vec![1u8; 128 << 20]; std::thread::park(); drop(std::hint::black_box(held)) }
        b"spare" => drop(std::hint::black_box(Vec::<u8>::with_capacity(1 << 30))),
        b"child" => print!("{}", child("sleep").id()),
        b"proxy" => drop(child("greed").wait()),
        b"doze!" => std::thread::sleep(std::time::Duration::from_millis(600)),
        b"spin!" => loop { std::hint::spin_loop() },
        b"spike" => drop(std::hint::black_box(vec![1u8; 66 << 20])),
        b"heavy" => {
            let _held = std::hint::black_box(vec![1u8; 128 << 20]);
            let tests = std::io::read_to_string(std::io::stdin()).unwrap();
            std::process::Command::new(tests).arg("memory_is_the_true_peak").status().unwrap();
        }
        #[cfg(unix)]
        b"forks" => {
            unsafe extern "C" { fn fork() -> i32; }
            let held = std::hint::black_box(vec![1u8; 30 << 20]);
            unsafe { fork(); fork(); }
            std::thread::sleep(std::time::Duration::from_millis(500));
            drop(std::hint::black_box(held));
        }
        b"plain" => print!("{}", std::fs::metadata("/dev/stdout").unwrap().is_file()),
        b"stack" => descend(3000),
        b"mine!" => print!("{}", std::fs::read_to_string("res/mine.txt").unwrap()),
        b"write" => std::fs::write("answers.txt", "kept").unwrap(),
        _ => unreachable!(),
    }
}"#;

/// Statics are never dropped, so the solution is shared only while some test holds it.
fn solution() -> std::sync::Arc<Solution> {
    static SHARED: LazyLock<std::sync::Mutex<std::sync::Weak<Solution>>> =
        LazyLock::new(Default::default);
    let mut shared = SHARED.lock().unwrap();
    let solution =
        shared.upgrade().unwrap_or_else(|| build("my unruly.rs", SOURCE).unwrap().into());
    *shared = std::sync::Arc::downgrade(&solution);
    solution
}

fn build(name: &str, text: &str) -> Result<Solution, Error> {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(name), text).unwrap();
    Solution::build(folder.path().join(name), &Interrupt::new())
}

fn patient() -> Limits {
    Limits::default().with_time(Duration::from_secs(60)).with_memory(64 << 20)
}

fn run(input: &str) -> Execution {
    solution().run(input.as_bytes(), patient()).unwrap()
}

#[test]
fn each_run_has_a_new_folder_with_the_input_in_it() {
    let solution = solution();
    let folder = solution.run(b"leave", patient()).unwrap();
    assert!(!std::path::Path::new(str::from_utf8(folder.stdout()).unwrap()).exists());
    assert_eq!(solution.run(b"files!", patient()).unwrap().stdout(), b"files!files!");
}

#[test]
fn each_limit_ends_a_run() {
    let solution = solution();
    let hurried = patient().with_time(Duration::from_millis(100));
    assert_eq!(solution.run(b"sleep", hurried).unwrap().end(), End::TimeLimit);
    assert_eq!(run("greed").end(), End::MemoryLimit);
    let flood = run("flood");
    assert_eq!((flood.end(), flood.stdout().len()), (End::OutputLimit, 16 << 20));
    assert_eq!(solution.run(b"files", patient().with_output(10)).unwrap().end(), End::Success);
    assert_eq!(solution.run(b"files", patient().with_output(9)).unwrap().end(), End::OutputLimit);
}

#[test]
fn unread_input_untouched_memory_and_a_flood_of_stderr_are_harmless() {
    let _shared = solution();
    assert_eq!(run(&"spare".repeat(1 << 20)).end(), End::Success);
    let noisy = run("noisy");
    assert_eq!(noisy.end(), End::Success);
    assert!(noisy.stderr().starts_with("first") && noisy.stderr().ends_with("last"));
    assert!(noisy.stderr().len() < 17_000);
}

#[test]
#[cfg(target_os = "linux")]
fn crashes_are_described_and_children_are_measured_and_killed() {
    let _shared = solution();
    assert_eq!(run("exit3").end(), End::Code(3));
    assert!(matches!(run("abort").end(), End::Signal(name) if name.contains("SIGABRT")));
    assert_eq!(run("proxy").end(), End::MemoryLimit);
    assert_eq!(run("stash").end(), End::MemoryLimit);

    let parent = run("child");
    assert_eq!(parent.end(), End::Success);
    // A process that is gone, or waits to be reaped, has no program any more.
    let program = format!("/proc/{}/exe", str::from_utf8(parent.stdout()).unwrap());
    assert!(std::fs::read_link(program).is_err());
}

#[test]
fn what_cannot_run_is_an_error_that_names_the_cause() {
    assert!(
        matches!(build("a.rs", "fn main( {"), Err(Error::Compile(said)) if said.contains("delimiter"))
    );
    assert!(matches!(build("a.hs", ""), Err(Error::UnknownLanguage(_))));
    assert!(matches!(Solution::build("absent.py", &Interrupt::new()), Err(Error::Source(..))));

    let interrupt = Interrupt::new();
    let absent = Solution::command("./absent", [""; 0], &interrupt).run(b"", patient());
    assert!(absent.unwrap_err().to_string().starts_with("cannot start `./absent`"));
    interrupt.raise();
    let stopped = Solution::command("rustc", ["-"], &interrupt).run(b"", patient());
    assert!(matches!(stopped, Err(Error::Interrupted)));
}

#[test]
fn rust_of_either_edition_builds() {
    assert!(build("old.rs", "fn main() { let gen = 1; }").is_ok());
    assert!(build("new.rs", "fn main() { if let Some(a) = Some(1) && a > 0 {} }").is_ok());
}

#[test]
fn only_java_without_a_heap_size_gets_the_hint() {
    let hint = |program, flag| {
        Solution::command(program, [flag], &Interrupt::new()).memory_advice(Limits::default())
    };
    assert!(hint("java", "Main").unwrap().to_string().contains("-XX:+UseSerialGC -Xmx192m"));
    assert_eq!([hint("java", "-Xmx100m"), hint("python3", "a.py")], [None, None]);
}

#[test]
fn time_is_cpu_time_and_a_nap_is_forgiven() {
    let (solution, hurried) = (solution(), patient().with_time(Duration::from_millis(300)));
    let nap = solution.run(b"doze!", hurried).unwrap();
    assert!(nap.end() == End::Success && nap.cpu_time() < nap.time(), "{nap:?}");
    let spin = solution.run(b"spin!", hurried).unwrap();
    assert!(spin.end() == End::TimeLimit && spin.cpu_time() > hurried.time(), "{spin:?}");
}

#[test]
#[cfg(target_os = "linux")]
fn memory_is_the_true_peak_and_forked_pages_count_once() {
    let _shared = solution();
    assert_eq!(run("spike").end(), End::MemoryLimit);
    assert_eq!(run("forks").end(), End::Success);
}

/// The test above, started by a process that is larger than the spike, as Cargo or an editor is.
#[test]
#[cfg(target_os = "linux")]
fn a_large_launcher_hides_no_peak() {
    let input = format!("heavy{}", std::env::current_exe().unwrap().display());
    let tested = solution().run(input.as_bytes(), patient().with_memory(4 << 30)).unwrap();
    let said = String::from_utf8_lossy(tested.stdout());
    assert!(said.contains("1 passed"), "{said}{}", tested.stderr());
}

#[test]
#[cfg(target_os = "linux")]
fn stdout_is_a_file_and_the_stack_is_as_large_as_asked() {
    let solution = solution();
    assert_eq!(run("plain").stdout(), b"true");
    let with_stack = |bytes| solution.run(b"stack", patient().with_stack(bytes)).unwrap();
    assert_eq!(with_stack(64 << 20).end(), End::Success);
    assert!(solution.crash(&with_stack(1 << 20)).unwrap().is_stack_overflow());
}

#[test]
fn its_own_files_are_served_and_a_crash_names_its_own_line() {
    let solution = solution();
    assert_eq!(run("mine!").stdout(), b"mine!");
    let written = run("write");
    assert_eq!((written.stdout(), written.output_file()), (&b"kept"[..], Some("answers.txt")));

    let without = solution.run_without(&["res/mine.txt"], b"mine!", patient()).unwrap();
    let line = SOURCE.lines().position(|line| line.contains("res/mine.txt")).unwrap() + 1;
    assert_eq!(solution.crash(&without).unwrap().line, Some(line));
    assert!(without.stderr().contains(&format!(" at my unruly.rs:{line}:")), "{without:?}");
}

#[test]
fn what_a_run_writes_to_files_counts_as_output() {
    for word in [b"spill", b"brood"] {
        let run = solution().run(word, patient().with_output(1 << 20)).unwrap();
        assert_eq!(run.end(), End::OutputLimit);
    }
}
