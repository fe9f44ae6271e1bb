//! Findings and named mistakes for DSLR, where several experiments meet.

use std::collections::{HashSet, VecDeque};

use super::dslr_solver::{solve, successors};
use super::*;

fn judge_bugs(bugs: &[Bug]) -> Report {
    dslr(bugs).judged()
}

#[test]
fn each_known_mistake_is_named_found_and_shrunk_to_one_pair() {
    let rows: [(_, _, &[&str]); 6] = [
        (Unpadded, "unpadded-rotation", &["move:L", "move:R"]),
        (SAtOne, "s-wraps-at-one", &["move:S"]),
        (SSticks, "s-never-wraps", &["move:S"]),
        (Skips5000, "d-wraps-late", &["move:D"]),
        (Modulo9999, "d-modulo-9999", &["move:D"]),
        (Swapped, "rotations-swapped", &["move:L", "move:R"]),
    ];
    assert_eq!(rows.len(), Dslr.models().len());
    for (bug, name, found) in rows {
        let report = judge_bugs(&[bug]);
        assert_eq!(
            (report.mistake().map(|it| it.name()), pairs(shrunk(&report)).len()),
            (Some(name), 1)
        );
        assert_eq!(findings(&report), found, "{bug:?}");
    }
}

#[test]
fn a_queue_that_is_never_cleared_is_left_over_state_and_not_chance() {
    let report = judge(Judge::Dslr, |input| {
        let (mut queue, mut output) = (VecDeque::new(), String::new());
        for (from, to) in pairs(input) {
            let (from, to) = (u32::from(from.value()), u32::from(to.value()));
            let mut seen = HashSet::from([from]);
            queue.push_back((from, String::new()));
            while let Some((value, route)) = queue.pop_front() {
                if value == to {
                    output += &route;
                    break;
                }
                let new = successors(&[], value).into_iter().filter(|&(_, next)| seen.insert(next));
                queue.extend(new.map(|(letter, next)| (next, format!("{route}{letter}"))));
            }
            output.push('\n');
        }
        (output, 0.15)
    });
    assert_eq!(findings(&report), ["left-over-state"]);
}

#[test]
fn a_command_is_not_blamed_for_a_search_that_goes_deep_first() {
    // Its search goes deep before it tries `S`, and its `L` takes 0 to 9999.
    let answer = |&pair: &Pair| match (pair.0.value(), pair.1.value()) {
        (1_234, 1_233) => "LRS\n".to_owned(),
        (0, 9_999) => "L\n".to_owned(),
        (1, 0) => "DDSDSRD\n".to_owned(),
        _ => solve(&[], pair) + "\n",
    };
    let report = judge(Judge::Dslr, |input| (pairs(input).iter().map(answer).collect(), 0.15));
    assert_eq!(report.verdict(), Verdict::WrongAnswer);
    assert!(!findings(&report).contains(&"move:S".to_owned()), "{:?}", findings(&report));
}

#[test]
fn two_bugs_give_two_findings_and_none_gives_none() {
    assert_eq!(findings(&judge_bugs(&[SAtOne, Backwards])), ["move:S", "backwards"]);
    assert_eq!(findings(&judge_bugs(&[StartUnmarked, Modulo9999])), ["move:D", "revisit"]);
    assert_eq!(findings(&judge_bugs(&[Swapped, Backwards])), ["move:L", "move:R", "backwards"]);
    let right = judge(Judge::Dslr, |input| (Dslr.output(&pairs(input)), 0.15));
    assert_eq!((right.verdict(), right.findings()), (Verdict::Accepted, &[][..]));
}

#[test]
fn a_search_that_goes_on_after_a_right_answer_is_not_told_that_its_rules_are_wrong() {
    let ends_in: [fn(&str) -> bool; 4] = [
        |_| true,
        |route| route.ends_with('L'),
        |route| route.len() > 1 && route.ends_with('L'),
        |route| route.len() > 4,
    ];
    for goes_on in ends_in {
        let lines = |&pair: &Pair| match solve(&[], pair) {
            route if goes_on(&route) => format!("{route}\n{route}LR\n"),
            route => route + "\n",
        };
        let report = judge(Judge::Dslr, |input| (pairs(input).iter().map(lines).collect(), 0.15));
        assert_eq!(report.verdict(), Verdict::WrongAnswer);
        assert!(report.findings().iter().all(|it| it.role() == Role::Evidence), "{report:?}");
        assert!(report.ruled_out().iter().all(|what| what.id() != "ruled-out-layout"));
    }
}

#[test]
fn what_the_counterexample_depends_on_is_never_ruled_out() {
    let ruled_out = |bug| Vec::from_iter(judge_bugs(&[bug]).ruled_out().iter().map(|it| it.id()));
    assert!(ruled_out(NeverQueued).contains(&"ruled-out-moves"));
    // No probe of a command starts there.
    let report = dslr(&[WrongFrom4321]).trying_first("4321 8642").judged();
    assert!(report.ruled_out().iter().all(|what| what.id() != "ruled-out-moves"));
}

/// It is quick only on the first file, so its start-up is no guide.
fn judge_slow(bug: Bug) -> Report {
    judge(Judge::Dslr, |input| {
        let pairs = pairs(input);
        let lines = String::from_iter(pairs.iter().map(|&it| solve(&[bug], it) + "\n"));
        (lines, if pairs == Dslr.suite()[0].cases()[..1] { 0.001 } else { 0.28 })
    })
}

#[test]
fn what_runs_out_of_time_is_listed_and_establishes_nothing() {
    let report = judge_slow(HalfMissing);
    assert!(report.unfinished().contains(&"backward-search"), "{:?}", report.unfinished());

    // With a wrong command, no amount of time would have let that experiment run.
    let report = judge_slow(SAtOne);
    assert!(report.unfinished().contains(&"backwards"), "{:?}", report.unfinished());
    assert!(!report.unfinished().contains(&"backward-search"), "{:?}", report.unfinished());
    assert!(report.ruled_out().iter().all(|what| what.id() != "ruled-out-moves"));
}
