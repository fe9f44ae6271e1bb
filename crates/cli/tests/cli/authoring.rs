//! `generate`, `export` and `check`.

use std::fs;

use crate::{folder, run, run_in};

const CONTESTS: [(&str, &str); 3] = [("dslr", ""), ("grid", ""), ("grid", "--format aoj")];

#[test]
fn every_family_generates_valid_input() {
    for (problem, format) in CONTESTS {
        let families = run(&format!("{problem} generate {format} --list"), "").stdout;
        assert!(families.lines().count() > 5);
        for family in families.lines() {
            let cases = if format.is_empty() { 100 } else { 1 };
            let input =
                run(&format!("{problem} generate {format} --family {family} --cases {cases}"), "")
                    .stdout;
            let valid = run(&format!("{problem} validate {format}"), &input);
            assert!(
                valid.stdout.contains(&format!("valid, {cases} case")),
                "{family}: {}",
                valid.stderr
            );
        }
    }
}

#[test]
fn export_writes_valid_solved_tests_and_overwrites_only_when_forced() {
    for (problem, format) in CONTESTS {
        let scratch = folder(&[]);
        let export = |flag| {
            run_in(scratch.path(), &format!("{problem} export {format} new/tests {flag}"), "")
        };
        assert_eq!(export("").code, 0);
        let mut files: Vec<_> = fs::read_dir(scratch.path().join("new/tests"))
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        files.sort();
        for [input, output] in files.as_chunks().0.iter().step_by(files.len() / 40 + 1) {
            let text = fs::read_to_string(input).unwrap();
            assert_eq!(run(&format!("{problem} validate {format}"), &text).code, 0);
            assert_eq!(
                run(&format!("{problem} solve"), &text).stdout,
                fs::read_to_string(output).unwrap()
            );
        }

        let (first, last) = (&files[0], files.last().unwrap());
        fs::remove_file(first).and_then(|()| fs::write(last, "mine")).unwrap();
        assert!(export("").refusal(2).contains("--force"));
        assert!(!first.exists() && fs::read(last).unwrap() == b"mine");
        assert_eq!(export("--force").code, 0);
        assert!(first.exists() && fs::read(last).unwrap() != b"mine");
    }
}

#[test]
fn check_tells_wrong_from_malformed() {
    let (pairs, grids) = ("2\n1234 3412\n7 7\n", "2\n1 1\n@\n1 1\n.\n");
    let outputs = [
        ("dslr", pairs, "RR \r\n", 0),
        ("dslr", pairs, "LR\n", 1),
        ("dslr", pairs, "LLLR\n", 1),
        ("dslr", pairs, "LL\nLR", 1),
        ("dslr", pairs, "Lx\n", 2),
        ("dslr", pairs, "ll\n", 2),
        ("dslr", pairs, "", 2),
        ("dslr", pairs, "\nLL\n", 2),
        ("dslr", pairs, "LL\n\ndone\n", 2),
        ("grid", grids, "#1 YES\r\n#2 NO", 0),
        ("grid", grids, "#1 NO\n#2 NO\n", 1),
        ("grid", grids, "#1 YES\n", 2),
        ("grid", grids, "YES\nNO\n", 2),
        ("grid", "1 1\n.\n", "YES\n", 1),
    ];
    let mut messages = String::new();
    for (problem, input, output, code) in outputs {
        let answer = run(&format!("{problem} solve"), input).stdout;
        let scratch = folder(&[("in", input), ("out", output), ("ans", &answer)]);
        let checked = run_in(scratch.path(), &format!("{problem} check in out ans"), "");
        assert_eq!(checked.code, code, "{output:?}");
        let kattis = run_in(scratch.path(), &format!("{problem} check --kattis in ans ./"), output);
        assert_eq!(kattis.code, if code == 0 { 42 } else { 43 });
        assert_eq!(
            fs::read_to_string(scratch.path().join("judgemessage.txt")).unwrap(),
            checked.stdout
        );
        messages += &format!("{output:?}: {}", checked.stdout);
    }
    insta::assert_snapshot!(messages);
}

#[test]
fn check_exits_with_3_when_the_fault_is_not_the_solutions() {
    let scratch = folder(&[("in", "1\n1 2\n"), ("right", "D\n"), ("wrong", "S\n")]);
    for arguments in [
        "absent right",
        "in absent",
        "right right",
        "in right wrong",
        "in",
        "--kattis in right",
        "--kattis in right absent/",
        "- -",
    ] {
        assert!(
            run_in(scratch.path(), &format!("dslr check {arguments}"), "1 2")
                .refusal(3)
                .starts_with("error: ")
        );
    }
}
