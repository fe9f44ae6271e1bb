//! `grade --students`, and programs of several files.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use zip::ZipArchive;
use zip::write::{FullFileOptions, SimpleFileOptions, ZipWriter};

use crate::{Ran, folder, run_in};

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
    let moves = "hw/김철수_77_assignsubmission_file/work.zip/src/moves.rs";
    let test = "hw/김철수_77_assignsubmission_file/test.rs";
    assert_eq!(
        columns(&graded.stdout, &["student", "id", "verdict", "passed", "others"]),
        json!([
            ["김철수", "1001", "runtime-error", false, [test]],
            ["홍길동", "1002", "compile-error", false, []],
            ["이영희", "1003", null, null, []],
            ["외부인", null, "compile-error", false, []],
        ])
    );
    assert!(graded.stderr.contains("외부인: this matches nobody on the roster"));
    let crash = &columns(&graded.stdout, &["findings"])[0][0][0];
    assert_eq!((&crash["file"], &crash["line"]), (&json!("moves.rs"), &json!(2)));

    let read = |name: &str| fs::read_to_string(scratch.path().join(name)).unwrap();
    assert!(read("marks.csv").contains("may be theirs\",이영희,1003,,,,\r\n"));
    assert_eq!(columns(&graded.stdout, &["built"])[0][0], json!([moves]));
    let pages = ["김철수_1001", "홍길동_1002", "이영희_1003", "unmatched/외부인.rs.txt"];
    for page in pages {
        let text = read(&format!("pages/{page}.html"));
        for name in ["김철수", "홍길동", "이영희", "외부인"] {
            assert_eq!(text.contains(name), page.contains(name), "{name} in {page}");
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

/// Grades a class of these files, which it zips.
fn grade(scratch: &Path, files: &[(&str, &[u8])], arguments: &str) -> Ran {
    fs::write(scratch.join("class.zip"), zip(files)).unwrap();
    run_in(scratch, &format!("{arguments} --students class.zip --json"), "")
}

#[test]
fn each_name_in_a_zip_is_read_as_it_was_meant() {
    let mut class = ZipWriter::new(Cursor::new(Vec::new()));
    for name in ["M#ller.7z", "Jos\u{E9}/a.7z", "Jose\u{301}/a.7z", "Rene\u{301}.7z"] {
        class.start_file(name, SimpleFileOptions::default()).unwrap();
    }
    // A Unicode path whose checksum is that of a name which the file had before.
    let mut stale = FullFileOptions::default();
    stale.add_extra_field(0x5858, b"\x01\0\0\0\0old.7z", false).unwrap();
    class.start_file("new.7z", stale).unwrap();
    let class = renamed(class.finish().unwrap().into_inner(), b"XX\x0B\0", b"up\x0B\0");
    let scratch = folder(&[]);
    fs::write(scratch.path().join("class.zip"), renamed(class, b"M#l", b"M\x81l")).unwrap();

    let graded = run_in(scratch.path(), "dslr grade --students class.zip --json", "");
    let names = json!([["Jose\u{301}"], ["Jos\u{E9}"], ["Müller"], ["new"], ["Ren\u{E9}"]]);
    assert_eq!(columns(&graded.stdout, &["student"]), names, "{}", graded.stderr);
}

#[test]
fn the_report_is_on_the_program_for_this_problem_however_many_others_there_are() {
    let dslr = b"fn main() { std::io::stdin(); print!(\"DSLR {}\", 9999); }";
    let grid = b"fn main() { std::io::stdin() let _ = ('@', \"YES\"); }";
    let names = Vec::from_iter((0..10).map(|number| format!("20230001/ex{number}.rs")));
    let mut files = Vec::from_iter(names.iter().map(|name| (&**name, &b"fn main() { stdin("[..])));
    files.extend([("20230001/x.rs", &dslr[..]), ("20230001/y.rs", grid)]);
    let graded = grade(folder(&[]).path(), &files, "grid grade");
    assert_eq!(
        columns(&graded.stdout, &["file", "verdict", "passed"]),
        json!([[Path::new("class.zip").join("20230001/y.rs"), "compile-error", false]])
    );
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_is_built_only_if_the_program_cannot_do_without_it() {
    let main = b"#include <stdlib.h>\nint step(void);\nint main() { return abs(step()); }";
    let files: [(_, &[u8]); _] = [
        ("20230001/week9/main.c", main),
        ("20230001/week9/moves.c", b"int step(void) { return 3; }"),
        ("20230001/week1/ex1.c", b"int abs(int n) { return n < 0 ? }"),
    ];
    let graded = grade(folder(&[]).path(), &files, "dslr grade");
    let rows = columns(&graded.stdout, &["built", "others"]);
    assert_eq!(rows, json!([[[files[1].0], [files[2].0]]]));
    assert_ne!(graded.json()["verdict"], "compile-error");
}

#[test]
fn five_hundred_modules_that_import_each_other_are_sorted_out_at_once() {
    let module = |n| (format!("20230001/m{n}.py"), format!("import m{}\nx = = 1", (n + 1) % 500));
    let modules = Vec::from_iter((0..500).map(module));
    let files = Vec::from_iter(modules.iter().map(|(name, text)| (&**name, text.as_bytes())));
    let began = Instant::now();
    let graded = grade(folder(&[]).path(), &files, "dslr grade");
    // It takes under a second, and minutes if each module gathers all the others.
    assert!(began.elapsed() < Duration::from_secs(30));
    assert_eq!(columns(&graded.stdout, &["id", "notes"]), json!([["20230001", []]]));
}

#[test]
fn a_page_keeps_its_name_when_a_namesake_hands_in_late() {
    let scratch = folder(&[]);
    let [early, late] =
        ["Ann_9_assignsubmission_file/early.7z", "Ann_10_assignsubmission_file/late.7z"];
    grade(scratch.path(), &[(early, b""), ("gone.7z", b"")], "dslr grade --feedback pages");
    let again = grade(scratch.path(), &[(early, b""), (late, b"")], "dslr grade --feedback pages");
    let read = |name| fs::read_to_string(scratch.path().join("pages").join(name)).unwrap();
    assert!(read("Ann_9.html").contains("early.7z") && read("Ann_10.html").contains("late.7z"));
    let gone = Path::new("pages").join("gone.7z.html");
    assert_eq!(
        again.stderr,
        format!("note: 1 page is left from an earlier run: {}\n", gone.display())
    );
}

#[test]
fn moodle_gets_its_worksheet_back_and_a_zip_that_gives_no_page_to_another_student() {
    let worksheet = |[ann, bob, cho, dan]: [&str; 4]| {
        format!(
            "Identifier,Full name,Group,Grade,Maximum grade\nParticipant 11,Ann Lee,Red,{ann},10\n\
             Participant 12,Bob Ray,Blue,{bob},10\nParticipant 13,Cho Park,Green,{cho},10\n\
             Participant 14,Dan Oh,Red,{dan},10\n"
        )
    };
    let scratch = folder(&[("sheet.csv", &worksheet([""; 4]))]);
    let files: [(_, &[u8]); _] = [
        ("Red_7_assignsubmission_file/red.rs", BROKEN),
        ("Bob Ray_12_assignsubmission_file_bob.7z", b""),
        ("Bob Ray_12_assignsubmission_file_report.pdf", b""),
        // The numbers of these two groups are also those of participants outside them.
        ("Green_11_assignsubmission_file/green.7z", b""),
        ("Pink_13_assignsubmission_file/pink.7z", b""),
    ];
    let command = "dslr grade --roster sheet.csv --gradebook marks.csv --feedback pages.zip";
    for _ in 0..2 {
        let said = grade(scratch.path(), &files, command).stderr;
        assert!(said.lines().count() == 2 && said.contains("group's work"), "{said}");
        assert!(said.contains("yourself: unmatched/Green 11, unmatched/Pink 13"), "{said}");
    }
    let path = |name| scratch.path().join(name);
    assert_eq!(fs::read_to_string(path("marks.csv")).unwrap(), worksheet(["0", "", "", "0"]));
    let mut pages = ZipArchive::new(fs::File::open(path("pages.zip")).unwrap()).unwrap();
    assert_eq!(pages.len(), 4);
    for (folder, work, owner) in [
        ("Red_7_assignsubmission_file", "red.rs", "Red"),
        ("Bob Ray_12_assignsubmission_file_", "bob.7z", "Bob Ray"),
        ("unmatched/Green 11", "green.7z", "Green"),
        ("unmatched/Pink 13", "pink.7z", "Pink"),
    ] {
        let page = pages.by_name(&format!("{folder}/feedback.html")).unwrap();
        let page = std::io::read_to_string(page).unwrap();
        assert!(page.contains(work) && page.contains(&format!(": {owner}</title>")), "{folder}");
    }

    fs::write(path("pages.zip"), zip(&files)).unwrap();
    assert!(grade(scratch.path(), &files, command).refusal(2).contains("would be lost"));
}
