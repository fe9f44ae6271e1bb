//! `grade --students`, and programs of several files.

use std::fs;
use std::io::{Cursor, Write};

use serde_json::{Value, json};
use zip::write::{SimpleFileOptions, ZipWriter};

use crate::{folder, run_in};

const MAIN: &str = "mod moves;\nfn main() {\n    std::io::stdin();\n    moves::answer();\n}";
const MOVES: &str = "pub fn answer() {\n    panic!(\"no route\");\n}";
const BROKEN: &[u8] = b"fn main( {";

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// `zip` with the bytes of a name changed, since the library writes only UTF-8.
fn renamed(mut zip: Vec<u8>, from: &[u8], to: &[u8]) -> Vec<u8> {
    while let Some(at) = zip.windows(from.len()).position(|bytes| bytes == from) {
        zip[at..at + from.len()].copy_from_slice(to);
    }
    zip
}

fn columns(stdout: &str, fields: &[&str]) -> Value {
    let rows = stdout.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    rows.map(|row| Value::from_iter(fields.iter().map(|field| row[field].clone()))).collect()
}

#[test]
fn each_student_gets_one_row_and_a_page_of_their_own() {
    let project = zip(&[("src/main.rs", MAIN.as_bytes()), ("src/moves.rs", MOVES.as_bytes())]);
    let class = zip(&[
        ("hw/김철수_77_assignsubmission_file/work.zip", &project),
        ("hw/김철수_77_assignsubmission_file/test.rs", BROKEN),
        ("hw/XXXXXX_78_assignsubmission_file/code.txt", BROKEN),
        ("hw/외부인.rs.txt", BROKEN),
        ("__MACOSX/hw/._외부인.rs.txt", b""),
    ]);
    let scratch = folder(&[("roster.csv", "학번;이름\n1001;김철수\n1002;홍길동\n1003;이영희")]);
    // That is 홍길동 in CP949.
    let class = renamed(class, b"XXXXXX", b"\xC8\xAB\xB1\xE6\xB5\xBF");
    fs::write(scratch.path().join("class.zip"), class).unwrap();

    let flags = "--roster roster.csv --language rust --feedback pages --csv marks.csv --json";
    let graded = run_in(scratch.path(), &format!("dslr grade --students class.zip {flags}"), "");
    assert_eq!(graded.code, 0, "{}", graded.stderr);
    let test = "hw/김철수_77_assignsubmission_file/test.rs";
    assert_eq!(
        columns(&graded.stdout, &["student", "id", "verdict", "passed", "others"]),
        json!([
            ["김철수", "1001", "runtime-error", false, [test]],
            ["홍길동", "1002", "compile-error", false, []],
            ["이영희", "1003", null, false, []],
            ["외부인", null, "compile-error", false, []],
        ])
    );
    assert!(graded.stderr.contains("외부인: this matches nobody on the roster"));
    let crash = &columns(&graded.stdout, &["findings"])[0][0][0];
    assert_eq!((&crash["file"], &crash["line"]), (&json!("moves.rs"), &json!(2)));

    let read = |name: &str| fs::read_to_string(scratch.path().join(name)).unwrap();
    assert!(read("marks.csv").contains("nothing was handed in,이영희,1003,0,,\r\n"));
    let pages = ["김철수_1001", "홍길동_1002", "이영희_1003", "외부인"];
    for page in pages {
        let text = read(&format!("pages/{page}.html"));
        for name in pages.map(|page| page.split('_').next().unwrap()) {
            assert_eq!(text.contains(name), page.starts_with(name), "{name} in {page}");
        }
        assert_eq!(text.contains("no route"), page == pages[0]);
    }
}

#[test]
fn a_bad_archive_costs_only_its_row_and_compile_errors_are_counted() {
    let deep = (0..5).fold(Vec::new(), |inner, _| zip(&[("a.zip", &inner)]));
    let large = zip(&[("a.py", &vec![b' '; 33 << 20])]);
    let files = [("a.zip", &*deep), ("b.zip", &large), ("c.zip", b"PK"), ("d.txt", b"")];
    let class = zip(&[&files[..], &[("../e.rs", BROKEN), ("f.rs", BROKEN)]].concat());
    let scratch = folder(&[]);
    fs::write(scratch.path().join("class.zip"), class).unwrap();

    let graded = run_in(scratch.path(), "grid grade --students class.zip", "");
    assert_eq!(graded.code, 2);
    for said in ["4 zips", "32 MiB", "damaged", "`--language`", "- compile-error: 2 solutions"] {
        assert!(graded.stdout.contains(said), "{said} in {}", graded.stdout);
    }
}

#[test]
fn judge_takes_a_folder_unless_it_holds_two_programs() {
    let scratch = folder(&[("main.rs", MAIN), ("moves.rs", MOVES)]);
    let judged = run_in(scratch.path(), "dslr judge .", "");
    assert!(judged.stdout.contains("moves.rs:2: panic!(\"no route\");"), "{}", judged.stdout);

    fs::write(scratch.path().join("old.rs"), MAIN).unwrap();
    assert!(run_in(scratch.path(), "dslr judge .", "").refusal(2).contains("main.rs, old.rs"));
}

#[test]
fn a_compile_error_marks_its_line_in_the_file_that_has_it() {
    let scratch = folder(&[("main.rs", MAIN), ("moves.rs", "pub fn answer() {\n    oops();\n}")]);
    run_in(scratch.path(), "dslr judge . --html report.html", "");
    let page = fs::read_to_string(scratch.path().join("report.html")).unwrap();
    let marked = page.split("<li class=\"blamed\"").skip(1);
    let marked = Vec::from_iter(marked.map(|rest| rest.split_once("</li>").unwrap().0));
    assert!(matches!(marked[..], [line] if line.contains("oops();")), "{marked:?}");
}
