//! `explain` and `run`.

use crate::{folder, run, run_in};

#[test]
fn json_has_the_promised_fields() {
    assert_eq!(
        run("dslr explain 1234 3412 --json", "").stdout,
        concat!(
            r#"{"from":1234,"to":3412,"commands":"LL","values":[1234,2341,3412],"shortest_count":2}"#,
            "\n"
        )
    );
    let more = run("dslr explain 1234 3412 --json --all --try LRD", "").stdout;
    assert!(
        more.ends_with(concat!(
            r#""all":["LL","RR"],"tried":{"ends_at":2468,"strays_at":2}}"#,
            "\n"
        ))
    );
    assert_eq!(
        run("grid explain --json", "2\n2 2\n?@\n>.\n1 1\n@\n").stdout,
        concat!(
            r#"{"case":1,"halts":"sometimes","reachable_states":7,"shortest_run":{"steps":1,"choices":"<"},"#,
            r#""endless_run":{"steps":2,"choices":"^","cycle_steps":2,"cycle_choices":""}}"#,
            "\n",
            r#"{"case":2,"halts":"always","reachable_states":1,"shortest_run":{"steps":0,"choices":""},"endless_run":null}"#,
            "\n",
        )
    );
    assert_eq!(
        run("grid run --json", "3+@").stdout,
        concat!(r#"{"end":"halted","steps":2,"row":1,"column":3,"heading":">","memory":4}"#, "\n")
    );
}

#[test]
fn a_run_exits_with_0_only_if_it_halts() {
    for (flags, end, code) in [
        ("--choices '^>'", "halted", 0),
        ("--choices '^'", "no-choice", 1),
        ("--max-steps 0", "max-steps", 1),
    ] {
        let ran = run(&format!("grid run --json {flags}"), "?@");
        assert_eq!((ran.json()["end"].as_str(), ran.code), (Some(end), code));
    }
}

#[test]
fn a_trace_has_a_line_for_each_state() {
    insta::assert_snapshot!(
        ["", "--json"]
            .map(|flag| run(&format!("grid run --trace --choices v {flag}"), "7?\n.@").stdout)
            .concat()
    );
}

#[test]
fn the_seed_that_a_run_picks_repeats_it() {
    let first = run("grid run --trace --max-steps 50", "??\n??");
    let seed = first.stderr.split_whitespace().last().unwrap();
    assert_eq!(
        run(&format!("grid run --trace --max-steps 50 --seed {seed}"), "??\n??").stdout,
        first.stdout
    );
}

#[test]
#[cfg(unix)]
fn every_printed_replay_command_works_in_a_shell() {
    let input = "2\n1 1\n.\n2 3\n?.@\n>..\n";
    let names = ["plain.txt", "-it's $(a) \"file\"!.txt", "new\nline.txt"];
    let scratch = folder(&names.map(|name| (name, input)));
    for name in names.into_iter().chain(["-", "/dev/stdin"]) {
        let text = run_in(
            scratch.path(),
            &format!("grid explain --case 2 -- {}", shlex::try_quote(name).unwrap()),
            input,
        )
        .stdout;
        let replay = |command| {
            crate::shell(scratch.path(), &format!("{command} --json")).json()["end"].clone()
        };
        let ends: Vec<_> =
            text.lines().filter(|line| line.contains("statewalk grid run")).map(replay).collect();
        assert_eq!(ends, ["halted", "max-steps"], "{text}");
    }
}

#[test]
fn svg_goes_to_its_file_and_a_grid_over_the_limit_is_refused() {
    let scratch = folder(&[("old.svg", "old")]);
    for (command, name) in [("dslr explain 1 2", "old.svg"), ("grid explain", "new.svg")] {
        assert_eq!(run_in(scratch.path(), &format!("{command} --svg {name}"), "?@").code, 0);
        assert!(std::fs::read_to_string(scratch.path().join(name)).unwrap().ends_with("</svg>\n"));
    }
    assert_eq!(
        std::fs::read_dir(&scratch).unwrap().count(),
        3,
        "two pictures, and the file that was replaced"
    );
    let input = format!("2\n1 1\n@\n1 257\n{}\n", ".".repeat(257));
    assert!(
        run("grid explain", &input)
            .refusal(2)
            .contains("case 2: the program is 1 x 257, but the limit for an analysis is 256")
    );
}

#[test]
fn a_search_adds_its_levels_to_json_and_its_table_to_text() {
    let levels = |command: &str, input| run(command, input).json()["levels"].to_string();
    // From 0, only `S` leads anywhere new. From 9999, `D` and `S` both give 9998.
    assert_eq!(levels("dslr explain 0 9998 --search --json", ""), "[1,1,1]");
    assert_eq!(levels("grid explain --search --json", "?@"), "[1,4]");
    assert_eq!(levels("grid explain --search --json", "+"), format!("[{}1]", "1,".repeat(15)));
    for command in ["dslr explain 1 2", "grid explain", "grid explain grid/written/clean.in"] {
        let has_table =
            |flag| run(&format!("{command} {flag}"), "?@").stdout.contains("visited set");
        assert_eq!(["", "--search"].map(has_table), [false, true]);
    }
}

#[test]
fn a_file_of_several_cases_gets_a_line_for_each() {
    let ran = run("grid explain grid/written/clean.in", "");
    let starts: Vec<_> = ran.stdout.lines().filter_map(|line| line.split(':').next()).collect();
    assert_eq!(starts, ["Case 1. YES", "Case 2. YES", "Case 3. NO", "Case 4. NO"]);
    assert!(ran.stderr.contains("--case N"));
}

#[test]
fn a_page_goes_to_its_file_and_changes_no_output() {
    let scratch = folder(&[("in.txt", "2\n1 1\n@\n1 2\n?@\n")]);
    for command in ["dslr explain 1 2 --try DL", "grid explain in.txt --json"] {
        let ran = run_in(scratch.path(), &format!("{command} --html page.html"), "");
        assert_eq!((ran.code, ran.stdout), (0, run_in(scratch.path(), command, "").stdout));
        let page = std::fs::read_to_string(scratch.path().join("page.html")).unwrap();
        assert!(page.ends_with("</html>\n"));
    }
}

#[test]
fn a_refused_page_leaves_no_file() {
    let wide = format!("2\n1 1\n@\n1 65\n{}\n", ".".repeat(65));
    let scratch = folder(&[("wide.txt", &wide)]);
    for (command, cause) in [
        ("grid explain wide.txt --html new", "at most 64 a side; choose one case with `--case N`"),
        ("grid explain wide.txt --case 2 --svg picture --html new", "at most 64 a side\n"),
        ("grid explain wide.txt --html wide.txt", "would overwrite an input"),
        ("dslr explain 1 2 --svg picture --html absent/new", "its folder does not exist"),
        ("dslr explain 1 2 --svg new --html ./new", "name the same file"),
    ] {
        let refusal = run_in(scratch.path(), command, "").refusal(2);
        assert!(refusal.contains(cause), "{refusal}");
        assert_eq!(std::fs::read_dir(&scratch).unwrap().count(), 1);
    }
}
