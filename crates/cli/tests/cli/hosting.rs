//! `check`, `validate` and `export`, as a judge's host uses them.

use std::fs;

use tempfile::TempDir;

use crate::{folder, run, run_in};

fn one_test() -> TempDir {
    folder(&[
        ("in", "3\n1 2\n5 4\n1 10\n"),
        ("right", "D\nS\nL\n"),
        ("wrong", "S\nS\nR\n"),
        ("markup", "</result>&\"한\u{1}\u{FFFF}\nS\nL\n"),
    ])
}

fn read(scratch: &TempDir, file: &str) -> String {
    fs::read_to_string(scratch.path().join(file)).unwrap()
}

#[test]
fn check_counts_the_wrong_cases() {
    let checked = run_in(one_test().path(), "dslr check in wrong", "").stdout;
    assert!(checked.starts_with("wrong: case 1:") && checked.contains("2 of 3 cases"), "{checked}");
}

#[test]
fn flags_after_the_feedback_folder_change_nothing() {
    let scratch = one_test();
    for flags in ["case_sensitive", "float_tolerance 1e-6 space_change_sensitive", "--n -1 -x y"] {
        let arguments = format!("dslr check --kattis in right ./ {flags}");
        assert_eq!(run_in(scratch.path(), &arguments, "D\nS\nL\n").code, 42, "{flags}");
        assert_eq!(run_in(scratch.path(), &arguments, "d\ns\nl\n").code, 43, "{flags}");
    }
    // The two earlier messages are kept beside the last.
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 5 + 2, "a flag was taken for a report");
}

#[test]
fn our_own_flags_still_work_after_the_files() {
    let scratch = folder(&[("in", "11\n"), ("ans", "NO\n")]);
    let checked = run_in(scratch.path(), "grid check in ans ./ --kattis --format bare", "NO");
    assert_eq!(checked.code, 42, "{}", checked.stderr);
}

#[test]
fn a_testset_and_a_group_may_stand_anywhere() {
    let scratch = one_test();
    let words = ["in", "wrong", "right", "report", "-APPES"];
    for place in 0..=words.len() {
        let (before, after) = (words[..place].join(" "), words[place..].join(" "));
        let arguments = format!("dslr check {before} --testset tests --group '' {after}");
        assert_eq!(run_in(scratch.path(), &arguments, "").code, 1, "{arguments}");
        assert!(read(&scratch, "report").contains("\"wrong-answer\""));
        fs::remove_file(scratch.path().join("report")).unwrap();
    }
    assert_eq!(run("dslr validate --testset tests --group 1", "1\n1 2\n").code, 0);
    assert_eq!(run("grid validate --testset tests --group 1", "1\n1 2\n").code, 1);
}

#[test]
fn a_report_holds_the_result_as_text_or_as_xml() {
    let scratch = one_test();
    let mut reports = String::new();
    for (files, code) in
        ["right right", "wrong right", "markup right", "right wrong"].iter().zip(0..)
    {
        for form in ["", "-appes"] {
            let arguments = format!("dslr check in {files} report {form}");
            assert_eq!(run_in(scratch.path(), &arguments, "").code, code, "{arguments}");
            reports += &format!("{}\n", read(&scratch, "report").trim_end());
        }
    }
    insta::assert_snapshot!(reports);
}

#[test]
fn a_typo_or_a_bad_report_is_refused_and_writes_nothing() {
    let scratch = one_test();
    for (arguments, cause) in [
        ("--katis in right right", "--katis"),
        ("--kattis --katis in right ./", "--katis"),
        ("in right right --katis", "--katis"),
        ("in right right -appes", "-appes"),
        ("in right right report -apes", "-apes"),
        ("in right right report -appes --grop 1", "--grop"),
        ("in right right absent/report", "absent/report"),
        ("in wrong right ./in", "./in"),
        ("in wrong right ./wrong", "./wrong"),
        ("in wrong right ./right -appes", "./right"),
    ] {
        let refusal = run_in(scratch.path(), &format!("dslr check {arguments}"), "").refusal(3);
        assert!(refusal.contains(cause), "{arguments}: {refusal}");
    }
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 4);
    assert!(run("dslr validate --kattis --grop 1", "").refusal(2).contains("--grop"));
}

#[test]
fn a_package_overwrites_only_when_forced() {
    let scratch = folder(&[("problem.yaml", "mine")]);
    let export = |flag| run_in(scratch.path(), &format!("grid export --kattis . {flag}"), "");
    assert!(export("").refusal(2).contains("--force"));
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 1);
    assert_eq!(export("--force").code, 0);
    assert!(read(&scratch, "problem.yaml").contains("validation: custom"));
    assert!(read(&scratch, "data/sample/1.ans").starts_with("#1 "));
}

#[test]
fn a_target_that_is_refused_leaves_no_part_of_a_package() {
    let scratch = folder(&[]);
    fs::create_dir(scratch.path().join("problem.txt")).unwrap();
    let refusal = run_in(scratch.path(), "dslr export --kattis . --force", "").refusal(2);
    assert!(refusal.contains("problem.txt"), "{refusal}");
    assert_eq!(fs::read_dir(&scratch).unwrap().count(), 1);
}

#[test]
fn export_notes_an_unfit_short_name_and_files_of_another_package() {
    let scratch = folder(&[]);
    let notes = |arguments| run_in(scratch.path(), arguments, "").stderr;
    assert_eq!(notes("dslr export --kattis week3/").lines().count(), 1);
    assert_eq!(notes("dslr export --kattis week3 --force").lines().count(), 1);
    assert!(notes("grid export --kattis week3 --force").contains("01-one-command"));
    assert!(notes("dslr export --kattis Week-3").contains("rename the folder `Week-3`"));
}
