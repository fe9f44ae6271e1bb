//! The text and the pictures, as snapshots.

use anstream::adapter::strip_str;
use insta::assert_snapshot;
use statewalk_dslr::Routes;
use statewalk_explain::{Explainer, dslr};
use statewalk_grid::Analysis;

fn routes(from: &str, to: &str) -> Routes {
    Routes::new(from.parse().unwrap(), to.parse().unwrap())
}

fn analyse(rows: &str) -> Analysis {
    Analysis::new(&rows.parse().unwrap()).unwrap()
}

fn full(analysis: &Analysis) -> String {
    strip_str(&Explainer::default().grid_full(analysis, |run| format!("<{} steps>", run.steps())))
        .to_string()
}

#[test]
fn a_route_is_a_table() {
    let text =
        [("1234", "3412"), ("5000", "9999"), ("7", "7")].map(|(a, b)| dslr::route(&routes(a, b)));
    assert_snapshot!(strip_str(
        &(text.join("\n") + "\n" + &Explainer::default().dslr_all(&routes("1234", "3412")))
    ));
}

#[test]
fn an_attempt_is_marked_where_it_strays() {
    let long = "LR".repeat(40);
    let attempts = ["RR", "L", "LRD", "LLLR", &long];
    let text = attempts.map(|mine| {
        Explainer::default().dslr_attempt(&routes("1234", "3412"), &mine.parse().unwrap())
    });
    assert_snapshot!(strip_str(&text.join("\n")));
}

#[test]
fn each_class_comes_with_its_evidence() {
    let programs = ["..", "?./.@", "3>--v./.^.._@", "?@/>.", "?@", "?@/@."];
    assert_snapshot!(programs.map(|rows| full(&analyse(rows))).join("\n=====\n"));
}

#[test]
fn a_fence_is_drawn_and_named_and_an_idle_bounce_is_not() {
    let programs = ["?????/??>??/?^@v?/??<??", "v.../>..v/^.@./^..<", "?.?.?/.@.@./?.?.?"];
    assert_snapshot!(programs.map(|rows| full(&analyse(rows))).join("\n=====\n"));
}

#[test]
fn a_counting_loop_is_shown_lap_by_lap() {
    assert_snapshot!(full(&analyse("5>-v./.^._@")));
}

#[test]
fn each_class_has_a_line() {
    let programs = ["..", "?./.@", "3>--v./.^.._@", "?@/>.", "?@", "?@/@."];
    let explainer = Explainer::default();
    assert_snapshot!(programs.map(|rows| explainer.grid_line(&analyse(rows))).join("\n"));
}

#[test]
fn eleven_thousand_steps_fit_on_a_screen() {
    let suite = statewalk_cases::grid::suite(2);
    let long = suite.iter().find(|test| test.name() == "long").unwrap();
    let analysis = Analysis::new(&long.cases()[1]).unwrap();
    let text = full(&analysis);
    assert!(analysis.shortest_run().unwrap().steps() > 11_000);
    assert!(text.lines().count() <= 50 && text.lines().all(|line| line.len() <= 80));
    assert_snapshot!(text);
}

#[test]
fn a_folded_table_keeps_the_wrap_and_accounts_for_every_step() {
    // The only wrap is on an empty cell, in the middle of the run.
    let text = full(&analyse("1234567v......../.......<@7654321"));
    let trace = Explainer::default().grid_trace();
    let table = Vec::from_iter(text.lines().skip_while(|line| *line != trace.header()).skip(1));
    assert!(
        table.iter().any(|line| line.contains("2,1 ") && line.ends_with("left edge")),
        "{text}"
    );

    let mut next = 0;
    for line in table.iter().take_while(|line| !line.is_empty()) {
        let words = Vec::from_iter(line.split_whitespace());
        if words[0] == "..." {
            next += words[1].parse::<u64>().unwrap();
        } else {
            assert_eq!(words[0], next.to_string(), "{text}");
            next += 1;
        }
    }
    assert_eq!(next, 24);
    assert!(text.contains("13 steps not shown, on `. 3 4 5 6 7 < v`"), "{text}");
}

#[test]
fn a_wide_grid_is_drawn_where_the_run_ends() {
    assert_snapshot!(full(&analyse(&format!("{}@{}", ".".repeat(100), ".".repeat(100)))));
}

#[test]
fn routes_are_drawn_as_a_graph() {
    assert_snapshot!(dslr::svg(&routes("1234", "3412")));
}

#[test]
fn runs_are_drawn_on_the_grid() {
    assert_snapshot!(Explainer::default().grid_svg(&analyse("?@./><.")));
}

#[test]
fn a_fence_and_laps_are_drawn_on_the_grid() {
    assert_snapshot!(Explainer::default().grid_svg(&analyse("1>++v./.^++_@")));
}

#[test]
fn an_analysis_is_explained_from_its_own_start() {
    // From the corner it only circles the top row. From here, the `@` is two steps on.
    let program: statewalk_grid::Program = "..../>..@".parse().unwrap();
    let start = program.state((1, 1), statewalk_grid::Heading::Right, 7).unwrap();
    let analysis = Analysis::starting_in(&program, start).unwrap();
    assert_eq!(Vec::from_iter(statewalk_explain::Search::grid(&analysis).levels()), [1, 1, 1]);
    let text = full(&analysis);
    assert!(text.contains("2,4") && !text.contains("1,1"), "{text}");
}
