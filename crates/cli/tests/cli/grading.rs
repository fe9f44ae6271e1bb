//! `grade`. Most solutions here lack their compiler, which makes a row at once.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use crate::{BINARY, Ran, run_in, shell};

/// 김민 as a Mac stores it.
const DECOMPOSED: &str = "\u{1100}\u{1175}\u{11B7}\u{1106}\u{1175}\u{11AB}";

/// A scratch folder with a folder `class` of these files. A name that ends in `/` is a folder.
fn class(files: &[(&str, &str)]) -> tempfile::TempDir {
    let scratch = tempfile::tempdir().unwrap();
    for (name, text) in files {
        let path = scratch.path().join("class").join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
    }
    scratch
}

fn without_compilers(folder: &Path, arguments: &str) -> Ran {
    let mut command = Command::new(BINARY);
    command.args(shlex::split(arguments).unwrap()).current_dir(folder).env("PATH", folder);
    Ran::of(&mut command, "")
}

fn objects(json: &str) -> Vec<Value> {
    json.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn no_student_vanishes_and_litter_gets_no_row() {
    let names = [
        ".DS_Store",
        "__MACOSX/lee/._Main.java",
        "ahn.c",
        "bin/notes.pdf",
        "choi.ZIP",
        "eclipse/bin/Main.class",
        "eclipse/src/Main.java",
        "eclipse/src/module-info.java",
        "empty/",
        "empty-project/src/",
        "lee.zip",
        "lee/._Main.java",
        "lee/Main.java",
        "lee/old.zip",
        "lee/pictures/run.png",
        "section/han/Main.java",
        "section/oh/report.hwp",
        "section/yun.c",
        "twice/a.c",
        "twice/b.c",
        "zipped/work.zip",
        "나리/Main.java",
        "가람/Main.java",
        &format!("{DECOMPOSED}/Main.java"),
    ];
    let scratch = class(&names.map(|name| (name, "")));
    let at = |name: &str| scratch.path().join("class").join(name);
    std::os::unix::fs::symlink("..", at("twice/loop")).unwrap();
    std::os::unix::fs::symlink("lee", at("linked")).unwrap();
    std::os::unix::fs::symlink("ahn.c", at("copied.c")).unwrap();
    assert_eq!(shell(scratch.path(), "mkfifo class/pipe.c").code, 0);

    let named = "class class/lee/../ahn.c class/absent.c class/.DS_Store";
    let graded = without_compilers(scratch.path(), &format!("dslr grade {named}"));
    assert_eq!(graded.code, 2);
    insta::assert_snapshot!(graded.stderr + &graded.stdout);
}

#[test]
fn a_spreadsheet_keeps_korean_names_and_has_no_formula() {
    let names = [" +1.c", "=1+1,\"a\".c", "@a\n\u{1B}.c", &format!("{DECOMPOSED}.c"), "＝1.c"];
    let scratch = class(&names.map(|name| (name, "")));
    let graded = without_compilers(scratch.path(), "grid grade class --json --csv marks.csv");

    let files = objects(&graded.stdout).into_iter().map(|row| row["file"].clone());
    assert_eq!(Vec::from_iter(files), names.map(|name| format!("class/{name}")));
    let rest = ",,,,,,,,,\"`gcc` is needed, but is not installed or does not work. \
        To get it: sudo apt install g++\"\r\n";
    let cells = ["' +1.c", r#""'=1+1,""a"".c""#, r"'@a\n\u{1b}.c", "김민.c", "'＝1.c"];
    assert_eq!(
        fs::read_to_string(scratch.path().join("marks.csv")).unwrap(),
        "\u{FEFF}file,language,verdict,cases,seconds,measured,limit_seconds,findings,\
         first_finding,reason\r\n"
            .to_owned()
            + &cells.map(|cell| format!("{cell}{rest}")).concat()
    );
}

#[test]
fn a_solution_is_no_target_and_two_targets_are_two_files() {
    let scratch = class(&[("kim/a.c", "mine")]);
    let refusal =
        |flags| run_in(scratch.path(), &format!("dslr grade class {flags}"), "").refusal(2);
    assert!(refusal("--csv class/kim/a.c").contains("cannot write"));
    assert!(refusal("--csv out --html ./out").contains("--html"));
    assert_eq!(fs::read_to_string(scratch.path().join("class/kim/a.c")).unwrap(), "mine");
}

/// It has neither `S` nor `R`, which makes two findings of one kind.
const LACKS_TWO_MOVES: &str = r#"
fn main() {
    for line in std::io::stdin().lines().skip(1) {
        let pair: Vec<u32> = line.unwrap().split(' ').map(|n| n.parse().unwrap()).collect();
        println!("{}", if pair[0] * 2 % 10000 == pair[1] { "D" } else { "L" });
    }
}"#;

#[test]
fn any_verdict_is_a_success_and_a_finding_counts_once_for_each_solution() {
    let files = [("a/m.rs", LACKS_TWO_MOVES), ("b/m.rs", LACKS_TWO_MOVES), ("c.rs", "fn main( {")];
    let scratch = class(&files);
    let graded = run_in(scratch.path(), "dslr grade class --jobs 3 --json --html class.html", "");
    let mut rows = objects(&graded.stdout);
    let verdicts = Vec::from_iter(rows.iter().map(|row| row["verdict"].as_str().unwrap()));
    assert_eq!((graded.code, verdicts), (0, vec!["wrong-answer", "wrong-answer", "compile-error"]));
    let findings = rows[0]["findings"].as_array().unwrap();
    assert!(findings.iter().filter(|finding| finding["kind"] == "move").count() > 1);

    let page = fs::read_to_string(scratch.path().join("class.html")).unwrap();
    assert!(page.contains("<h3>move (<code>"));
    assert!(page.contains("</code>): 2 solutions</h3>"));

    assert_eq!(rows[0].as_object_mut().unwrap().remove("file").unwrap(), "class/a/m.rs");
    assert_eq!(rows[0], run_in(scratch.path(), "dslr judge --json class/a/m.rs", "").json());
}

#[test]
fn after_ctrl_c_each_unfinished_solution_has_a_row_that_says_so() {
    // The compiler of the second solution presses Ctrl-C, and waits to be stopped.
    let scratch = class(&[("a/", ""), ("b.c", ""), ("c.c", ""), ("d.zip", "")]);
    let script = r#"printf '#!/bin/sh\nkill -INT $PPID\nsleep 60\n' > gcc; chmod +x gcc
        PATH=$PWD:$PATH statewalk dslr grade class --jobs 1 --json --csv a.csv --html a.html
        echo "status $?" >&2
        PATH=$PWD:$PATH statewalk dslr grade class --jobs 1 > a.txt 2> /dev/null"#;
    let graded = shell(scratch.path(), script);
    assert_eq!(graded.stderr, "note: stopped: 2 of 4 rows are unfinished\nstatus 130\n");
    const STOPPED: &str = "grading was stopped before it was finished";
    let rows = objects(&graded.stdout);
    assert!(rows.iter().all(|row| row["verdict"].is_null()));
    let is_stopped = Vec::from_iter(rows.iter().map(|row| row["reason"] == STOPPED));
    assert_eq!(is_stopped, [false, true, true, false]);
    for name in ["a.csv", "a.html", "a.txt"] {
        let text = fs::read_to_string(scratch.path().join(name)).unwrap();
        assert!(text.contains("b.c") && text.contains("c.c"), "{name}");
        assert_eq!(text.matches(STOPPED).count(), 2, "{name}");
    }
}

#[test]
fn ctrl_c_in_a_second_run_leaves_the_files_of_the_first() {
    let scratch = class(&[("b.c", "broken"), ("c.c", "broken")]);
    let script = r#"grade="statewalk dslr grade --students class --jobs 1 --csv out/a.csv --html out/a.html --feedback out/pages"
        mkdir out; $grade > /dev/null; cp -r out first
        printf '#!/bin/sh\nkill -INT $PPID\nsleep 60\n' > gcc; chmod +x gcc
        PATH=$PWD:$PATH $grade > /dev/null
        grep -c compile-error out/a.csv; diff -r first out"#;
    let graded = shell(scratch.path(), script);
    assert_eq!((graded.code, &*graded.stdout), (0, "2\n"));
    assert!(graded.stderr.contains("left as they were"), "{}", graded.stderr);
}

#[test]
fn work_without_a_verdict_gets_an_empty_mark() {
    let files =
        [("1001.c", "broken"), ("1002.7z", ""), ("1003/a.rs", "fn main( {"), ("1003/b.7z", "")];
    let scratch = class(&files);
    fs::write(scratch.path().join("roster.csv"), "id,name\n1001,A\n1002,B\n1003,C\n1004,D")
        .unwrap();
    let command = "dslr grade --students class --roster roster.csv --json --csv marks.csv";
    let marks =
        |ran: Ran| Value::from_iter(objects(&ran.stdout).iter().map(|it| it["passed"].clone()));
    assert_eq!(marks(run_in(scratch.path(), command, "")), json!([false, null, null, false]));
    assert_eq!(marks(without_compilers(scratch.path(), command)), json!([null, null, null, false]));
    let sheet = fs::read_to_string(scratch.path().join("marks.csv")).unwrap();
    assert!(sheet.contains(",A,1001,,") && sheet.contains(",D,1004,0,"), "{sheet}");
}
