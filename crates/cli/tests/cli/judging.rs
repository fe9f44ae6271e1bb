//! `judge`, on solutions that need nothing but Rust. `cargo xtask test-solutions` has the others.

use crate::{BINARY, folder, run, run_in};

#[test]
fn statewalk_accepts_itself_and_writes_nothing() {
    let scratch = folder(&[]);
    for problem in ["dslr", "grid"] {
        let judged = run_in(
            scratch.path(),
            &format!("{problem} judge --json --save out -- '{BINARY}' {problem} solve"),
            "",
        );
        let report = judged.json();
        assert_eq!((judged.code, &report["verdict"]), (0, &"accepted".into()));
        assert!(
            ["input", "expected", "got", "reason", "mistake"]
                .iter()
                .all(|field| report.get(field).unwrap().is_null())
        );
    }
    assert_eq!(std::fs::read_dir(&scratch).unwrap().count(), 0);
}

pub(crate) const WRAPS_AT_ONE: &str = r#"
fn main() {
    let text = std::fs::read_to_string("input.txt").unwrap();
    let numbers: Vec<usize> = text.split_whitespace().skip(1).map(|n| n.parse().unwrap()).collect();
    for pair in numbers.chunks(2) {
        let mut routes = vec![None; 10000];
        routes[pair[0]] = Some(String::new());
        let mut queue = std::collections::VecDeque::from([pair[0]]);
        while routes[pair[1]].is_none() {
            let n = queue.pop_front().unwrap();
            let next = [2 * n % 10000, if n <= 1 { 9999 } else { n - 1 }, n % 1000 * 10 + n / 1000, n % 10 * 1000 + n / 10];
            for (value, command) in next.into_iter().zip(["D", "S", "L", "R"]) {
                if routes[value].is_none() {
                    routes[value] = routes[n].clone().map(|route| route + command);
                    queue.push_back(value);
                }
            }
        }
        println!("{}", routes[pair[1]].as_ref().unwrap());
    }
}"#;

#[test]
fn a_wrong_source_is_built_shrunk_explained_named_and_saved() {
    let scratch = folder(&[("wrong.rs", WRAPS_AT_ONE)]);
    let judged = run_in(scratch.path(), "dslr judge wrong.rs --save small.txt --html a.html", "");
    assert_eq!(judged.code, 1);
    assert_eq!(std::fs::read_to_string(scratch.path().join("small.txt")).unwrap(), "1\n1 0\n");
    insta::assert_snapshot!(judged.stdout);

    let page = std::fs::read_to_string(scratch.path().join("a.html")).unwrap();
    let parts = ["<h3>1. ", "Known mistake", "The smallest input", "Warning: "];
    assert!(parts.map(|part| page.find(part).expect(part)).is_sorted());
}

#[test]
fn a_source_that_does_not_compile_has_a_verdict_but_a_missing_tool_has_none() {
    let scratch = folder(&[("a.rs", "fn main( {"), ("a.cpp", "")]);
    let judged = run_in(scratch.path(), "grid judge --json a.rs", "");
    assert_eq!((judged.code, &judged.json()["verdict"]), (1, &"compile-error".into()));

    let mut bare = std::process::Command::new(BINARY);
    bare.args(["grid", "judge", "a.cpp"]).current_dir(&scratch).env("PATH", scratch.path());
    let refusal = crate::Ran::of(&mut bare, "").refusal(2);
    assert!(refusal.starts_with("error: `g++` is needed, but is not installed"), "{refusal}");
    assert!(refusal.contains("To get it: "), "{refusal}");
    #[cfg(unix)]
    {
        let shim = "printf '#!/bin/sh\\nexit 1\\n' > rustc; chmod +x rustc; PATH=$PWD:$PATH statewalk grid judge a.rs";
        assert!(crate::shell(scratch.path(), shim).refusal(2).contains("`rustc` is needed"));
    }
    assert!(run("grid judge -- ./absent", "").refusal(2).contains("cannot start `./absent`"));
}

#[test]
#[cfg(unix)]
fn a_crash_shows_its_stderr_and_cannot_act_on_the_terminal() {
    let command = r#"-- sh -c 'printf "\033[2J\302\233out"; seq 30 >&2; printf "\033]0;title\a" >&2; exit 3'"#;
    insta::assert_snapshot!(run(&format!("grid judge {command}"), "").stdout);
    let judged = run(&format!("grid judge --json {command}"), "");
    assert!(!judged.stdout.trim_end().contains(char::is_control));
    assert_eq!(judged.json()["got"], "\u{1B}[2J\u{9B}out");
}

#[test]
#[cfg(unix)]
fn limits_and_the_budget_have_their_verdicts() {
    for (flags, verdict, code) in [
        ("--time-limit 0.1 -- sleep 60".to_owned(), "time-limit", 1),
        ("-- yes".to_owned(), "output-limit", 1),
        (format!("--budget 0.001 -- '{BINARY}' dslr solve"), "incomplete", 2),
    ] {
        let judged = run(&format!("dslr judge --json {flags}"), "");
        assert_eq!((judged.json()["verdict"].as_str(), judged.code), (Some(verdict), code));
    }
}

#[test]
#[cfg(unix)]
fn a_compiler_that_fails_on_every_program_is_blamed_and_the_source_is_not() {
    let scratch = folder(&[("a.rs", "fn main() {}")]);
    for (said, cause) in [
        ("as: cannot execute", "yours is not at fault"),
        ("No space left on device", "cannot set up"),
    ] {
        let shim = format!(
            r#"printf '#!/bin/sh\n[ "$1" = --version ] && exit 0\necho {said} >&2; exit 1\n' > rustc"#
        );
        let script = format!("{shim}; chmod +x rustc; PATH=$PWD:$PATH statewalk grid judge a.rs");
        assert!(crate::shell(scratch.path(), &script).refusal(2).contains(cause), "{said}");
    }
}

#[test]
#[cfg(unix)]
fn the_last_line_of_a_report_tries_its_input_again() {
    let scratch = folder(&[("it's wrong.txt", WRAPS_AT_ONE)]);
    let judged =
        run_in(scratch.path(), r#"dslr judge "it's wrong.txt" --language rust --time-limit 5"#, "");
    let again =
        crate::shell(scratch.path(), &format!("{} --json", judged.stdout.lines().last().unwrap()))
            .json();
    assert_eq!((&again["input"], &again["cases"]), (&"1\n1 0\n".into(), &0.into()));
    assert_eq!((&again["language"], &again["limits"]["seconds"]), (&"rust".into(), &5.0.into()));
    let finding = &again["findings"][0];
    assert_eq!(
        [&finding["kind"], &finding["subject"], &finding["input"]],
        ["move", "S", "1\n1 0\n"]
    );
}

#[test]
fn an_input_to_try_first_must_be_one_that_the_contest_could_give() {
    let scratch = folder(&[("thin", "1 2\n.@\n"), ("typo", "1\n2 2\n.x\n..\n")]);
    let refusal =
        |flags| run_in(scratch.path(), &format!("grid judge {flags} -- ./absent"), "").refusal(2);
    assert!(refusal("--input thin").contains("thin: case 1 is outside the contest's limits"));
    assert!(refusal("--input typo").contains("typo:3:2"));
    assert!(refusal("--format aoj --input thin --save thin").contains("cannot write"));
}

#[test]
#[cfg(target_os = "linux")]
fn under_nohup_a_hang_up_does_not_end_the_judging() {
    let judge = "statewalk dslr judge --json -- sh -c 'kill -s HUP $PPID'";
    let scratch = folder(&[]);
    assert_eq!(
        crate::shell(scratch.path(), &format!("nohup {judge}")).json()["verdict"],
        "wrong-answer"
    );
}

#[test]
#[cfg(target_os = "linux")]
fn under_nohup_a_hang_up_does_not_end_the_report() {
    // The report quotes more than a pipe holds, so it is still being written when the signal comes.
    let script = "mkfifo pipe
        nohup statewalk dslr judge --json -- head -c 100000 /dev/zero > pipe &
        { head -c 1; kill -s HUP $!; cat; } < pipe > report
        wait $!; echo $?";
    assert_eq!(crate::shell(folder(&[]).path(), script).stdout, "1\n");
}

/// Work that grew with the square of either size would not end.
#[test]
fn a_huge_line_of_source_or_output_gives_a_short_report_and_page() {
    let table = "1, ".repeat(50_000);
    for line in [r#""D".repeat(500_000)"#, r#""\n".repeat(500_000) + "D""#] {
        let source = format!("fn main() {{ /* {table} */ println!(\"{{}}\", {line}) }}");
        let scratch = folder(&[("a.rs", &source)]);
        let judged = run_in(scratch.path(), "dslr judge a.rs --html a.html", "");
        assert_eq!(judged.code, 1, "{}", judged.stderr);
        assert!(judged.stdout.len() < 3_000, "{}", judged.stdout.len());
        assert!(std::fs::metadata(scratch.path().join("a.html")).unwrap().len() < 120_000);
    }
}
