//! The files that commands write: never an input, refused before the work, and whole or absent.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Stdio};

use crate::{BINARY, folder, shell};

/// A solution that leaves a trace if it is ever run.
const SOLUTION: &str = "#!/bin/sh\ntouch ran\n";

fn names(folder: &Path) -> Vec<String> {
    let name = |entry: fs::DirEntry| entry.file_name().into_string().unwrap();
    fs::read_dir(folder).unwrap().flatten().map(name).collect()
}

#[test]
fn an_input_is_no_target_under_any_of_its_names() {
    let scratch = folder(&[("grid", "?@"), ("judgemessage.txt", "YES\n")]);
    let run = |script: &str| shell(scratch.path(), script);
    fs::create_dir(scratch.path().join("bin")).unwrap();
    fs::write(scratch.path().join("bin/mine"), SOLUTION).unwrap();
    assert_eq!(run("chmod +x bin/mine && ln grid hard && ln -s grid soft").code, 0);

    for script in [
        "statewalk grid explain grid --svg bin/../grid",
        "statewalk grid explain grid --svg hard",
        "statewalk grid explain grid --svg soft",
        "statewalk grid explain soft --svg grid",
        "statewalk grid explain --svg grid < grid",
        "statewalk grid explain --svg /dev/stdin < grid",
        "statewalk grid explain grid --svg /dev/stdout >> grid",
        "statewalk grid check --kattis grid judgemessage.txt .",
        "statewalk dslr judge --save bin/mine bin/mine",
        "statewalk dslr judge --save bin/mine -- sh bin/mine",
        "statewalk dslr judge --save bin/mine -- sh -c 'sh bin/mine'",
        r"ln bin/mine 'a\b' && statewalk dslr judge --save bin/mine -- cmd /c 'sh a\b'",
        "statewalk dslr judge --save hard -- bin/mine --table=grid",
        "PATH=$PWD/bin:$PATH statewalk dslr judge --save bin/mine -- mine",
    ] {
        assert!(run(script).refusal(2 + i32::from(script.contains("check"))).contains("an input"));
        let files = run("cat grid judgemessage.txt bin/mine; ls ran").stdout;
        assert_eq!(files, format!("?@YES\n{SOLUTION}"), "{script}");
    }
}

#[test]
fn no_command_replaces_a_source_a_notebook_or_an_archive() {
    let work = ["a.py", "Main.JAVA", "node.h", "a.ipynb", "a.py.txt", "a.zip", "a.tar.gz", "a.hwp"];
    let scratch = folder(&work.map(|name| (name, "mine")));
    let run = |script: &str| shell(scratch.path(), script);
    assert_eq!(run("ln -s a.py link; echo ?@ > grid; echo YES > out; touch b.py").code, 0);

    for (command, code) in [
        ("dslr grade b.py --csv", 2),
        ("grid grade b.py --html", 2),
        ("dslr judge b.py --save", 2),
        ("grid judge b.py --html", 2),
        ("dslr explain 1 2 --svg", 2),
        ("grid explain grid --html", 2),
        ("grid check grid out out", 3),
    ] {
        for name in work.into_iter().chain(["link"]) {
            let refusal = run(&format!("statewalk {command} {name}")).refusal(code);
            assert!(refusal.contains("would be lost"), "{command} {name}: {refusal}");
            assert_eq!(fs::read_to_string(scratch.path().join(name)).unwrap(), "mine");
        }
    }
    let twice = "statewalk dslr explain 1 2 --html a.py.html; ".repeat(2);
    assert_eq!(run(&twice).code, 0);
}

#[test]
fn a_file_with_another_extension_is_refused_unless_the_same_flag_wrote_it() {
    let names = ["marks.ods", "notes.md", "a.jpg", "a.txt", "a.in"];
    let scratch = folder(&names.map(|name| (name, "mine")));
    let run = |script: &str| shell(scratch.path(), script);
    for (command, code) in
        [("dslr grade b.c --csv", 2), ("dslr explain 1 2 --html", 0), ("dslr explain 1 2 --svg", 0)]
    {
        for name in names {
            let refusal = run(&format!("statewalk {command} {name}")).refusal(2);
            assert!(refusal.contains("it exists and is no ."), "{command} {name}: {refusal}");
            assert_eq!(fs::read_to_string(scratch.path().join(name)).unwrap(), "mine");
        }
        let again =
            run(&format!("rm -f new.txt; {}", format!("statewalk {command} new.txt;").repeat(2)));
        assert_eq!((again.code, &*again.stderr), (code, ""), "{command}");
    }
}

#[test]
fn whatever_else_is_replaced_is_kept_under_a_numbered_name() {
    for (command, name, copies) in [
        ("dslr grade b.c --csv roster.csv", "roster.csv", ["roster.1.csv", "roster.2.csv"]),
        ("dslr explain 1 2 --html index.html", "index.html", ["index.1.html", "index.2.html"]),
        ("dslr explain 1 2 --svg logo.svg", "logo.svg", ["logo.1.svg", "logo.2.svg"]),
        ("dslr judge --save notes.txt -- true", "notes.txt", ["notes.1.txt", "notes.2.txt"]),
        ("grid check grid out out report", "report", ["report.1", "report.2"]),
    ] {
        let scratch = folder(&[(name, "mine"), ("grid", "?@"), ("out", "YES")]);
        let read = |name: &str| fs::read_to_string(scratch.path().join(name)).unwrap();
        let run = || shell(scratch.path(), &format!("statewalk {command}")).stderr;
        assert!(run().contains(&format!("{name} is kept as {}", copies[0])), "{command}");
        assert!(!run().contains("kept"), "{command}");

        let edited = format!("by hand {}", read(name));
        fs::write(scratch.path().join(name), &edited).unwrap();
        run();
        assert_eq!(copies.map(read), ["mine", &edited], "{command}");
        assert_eq!(names(scratch.path()).len(), 5, "{command}");
    }
}

#[test]
fn an_unchanged_page_or_picture_of_ours_is_simply_replaced() {
    let scratch = folder(&[]);
    let script = "for to in 2 4321; do statewalk dslr explain 1 $to --html a.html --svg a.svg; done > /dev/null
        grep -l 4321 *; ls";
    assert_eq!(shell(scratch.path(), script).stdout, "a.html\na.svg\n".repeat(2));
}

#[test]
fn a_forced_export_keeps_an_edited_test_under_a_name_that_is_no_test() {
    let scratch = folder(&[]);
    let script = "statewalk grid export .; first=$(ls | head -1); echo mine > $first
        statewalk grid export --force .; cat $first.1; ls | grep -cv -e 'in$' -e 'out$'";
    assert_eq!(shell(scratch.path(), script).stdout, "mine\n1\n");
}

#[test]
fn a_full_standard_output_costs_no_file() {
    let scratch = folder(&[]);
    let script = "statewalk dslr judge --save s --html r -- true > /dev/full";
    assert!(shell(scratch.path(), script).refusal(2).contains("standard output"));
    assert_eq!(shell(scratch.path(), "head -1 s; head -c 9 r").stdout, "1\n<!DOCTYPE");
}

#[test]
fn a_target_that_cannot_be_written_is_refused_before_the_solution_runs() {
    let scratch = folder(&[("mine", SOLUTION), ("locked", "kept")]);
    let run = |script: &str| shell(scratch.path(), script);
    assert_eq!(run("mkdir open shut && chmod a-w locked shut").code, 0);

    for (target, cause) in [
        ("locked", "it is read-only"),
        ("open", "it names a folder"),
        ("new/", "it names a folder"),
        ("absent/new", "its folder does not exist"),
        ("shut/new", "its folder is read-only"),
        ("mine/new", "Not a directory"),
    ] {
        let refusal = run(&format!("statewalk dslr judge --save {target} -- sh mine")).refusal(2);
        assert!(refusal.contains(&format!("cannot write {target}: {cause}")), "{refusal}");
    }
    assert_eq!(run("cat locked; ls ran").stdout, "kept");
}

#[test]
fn another_file_is_replaced_through_its_link_and_keeps_its_permissions() {
    let scratch = folder(&[("grid", "?@"), ("old", "?@")]);
    let script =
        "chmod 640 old; ln -s old link; statewalk grid explain --svg link < grid > /dev/null
        stat -c %a old; readlink link; head -c 4 old";
    assert_eq!(shell(scratch.path(), script).stdout, "640\nold\n<svg");
}

#[test]
fn export_writes_nothing_if_its_last_target_is_read_only() {
    let scratch = folder(&[]);
    let script = "statewalk grid export all; last=$(ls all | tail -1); mkdir one
        touch one/$last; chmod a-w one/$last; statewalk grid export --force one";
    assert!(shell(scratch.path(), script).refusal(2).contains("it is read-only"));
    assert_eq!(names(&scratch.path().join("one")).len(), 1);
}

#[test]
fn a_signal_in_the_middle_of_a_write_leaves_the_old_file_alone() {
    // The system sends the signal when the picture outgrows the limit.
    let scratch = folder(&[("picture", "old")]);
    let script = "(ulimit -c 0; ulimit -f 1; statewalk dslr explain 1234 3412 --svg picture)
        kill -l $?; ls -A; cat picture";
    assert_eq!(shell(scratch.path(), script).stdout, "XFSZ\npicture\nold");
}

#[test]
fn ctrl_c_during_export_leaves_only_tests() {
    let scratch = folder(&[]);
    let mut export = Command::new(BINARY);
    export.args(["grid", "export", "--format", "aoj"]).arg(scratch.path());
    let mut export = export.stdin(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    while names(scratch.path()).is_empty() && export.try_wait().unwrap().is_none() {}
    if export.try_wait().unwrap().is_none() {
        shell(scratch.path(), &format!("kill -s INT {}", export.id()));
    }
    let status = export.wait().unwrap();
    assert!(status.success() || status.signal() == Some(2), "{status}");
    assert!(
        names(scratch.path()).iter().all(|name| name.ends_with(".in") || name.ends_with(".out"))
    );
}
