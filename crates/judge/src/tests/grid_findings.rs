//! Findings and named mistakes for the grid, where several experiments meet.

use super::grid_solver::Solver;
use super::*;

fn judge_bugs(bugs: &[Bug]) -> Report {
    grid(bugs).judged()
}

#[test]
fn each_known_mistake_is_named_found_and_shrunk_to_one_small_grid() {
    let rows: [(&[Bug], _, &[&str]); 12] = [
        (&[NoMemory], "state-without-memory", &["state-key:memory"]),
        (&[NoHeading], "state-without-heading", &["state-key:heading"]),
        (&[NoMemory, NoHeading], "state-is-cell-only", &["state-key:heading", "state-key:memory"]),
        (&[ChoiceKeeps], "choice-keeps-heading", &["symbol:?"]),
        (&[NeverStraight], "choice-never-straight", &["symbol:?"]),
        (&[NeverBack], "choice-never-back", &["symbol:?"]),
        (&[NoWrap], "no-wrap", &["edge:<", "edge:>", "edge:^", "edge:v"]),
        (&[Modulo10], "memory-modulo-ten", &["symbol:+", "symbol:-"]),
        (&[Modulo15], "memory-modulo-fifteen", &["symbol:+", "symbol:-"]),
        (&[Clamped], "memory-never-wraps", &["symbol:+", "symbol:-"]),
        (&[BarSwapped], "branch-swapped", &["symbol:|"]),
        (&[StartSkipped], "start-cell-skipped", &["symbol:v"]),
    ];
    assert_eq!(rows.len(), Grid(Swea).models().len());
    for (bugs, name, found) in rows {
        let report = judge_bugs(bugs);
        assert_eq!(report.mistake().map(|it| it.name()), Some(name));
        assert_eq!(findings(&report), found, "{bugs:?}");
        let shrunk = programs(&Grid(Swea), shrunk(&report));
        assert!(matches!(&shrunk[..], [one] if one.symbols().len() <= 20), "{bugs:?} {shrunk:?}");
    }
}

#[test]
fn two_bugs_give_two_findings_and_none_gives_none() {
    let rows: [(&[Bug], &[&str]); 5] = [
        (&[TopLost, StepCap], &["edge:^", "gives-up"]),
        (&[BarSwapped, NoMemory], &["symbol:|", "state-key:memory"]),
        (&[Modulo10, SharedMemory], &["symbol:+", "symbol:-", "branches"]),
        (&[Dice, NoNine], &["random", "symbol:9"]),
        (&[], &[]),
    ];
    for (bugs, found) in rows {
        assert_eq!(findings(&judge_bugs(bugs)), found, "{bugs:?}");
    }
}

#[test]
fn a_control_has_the_size_of_its_probe_and_differs_in_two_cells_at_most() {
    for bug in [NoHeading, TopLost, SharedMemory, StepCap, TwoTables, NeverBack] {
        let report = judge_bugs(&[bug]);
        let finding = &report.findings()[0];
        let [failing, passing] = [finding.failing(), finding.passing()]
            .map(|it| programs(&Grid(Swea), it.unwrap().input()).remove(0));
        let changes = failing.symbols().iter().zip(passing.symbols()).filter(|(a, b)| a != b);
        assert!(failing.rows() == passing.rows() && changes.count() <= 2, "{bug:?}");
    }
}

#[test]
fn a_way_that_ends_the_others_is_found_in_a_tangle() {
    assert!(!judge_bugs(&[SeenWayEnds]).findings().is_empty());
}

#[test]
fn an_experiment_is_unfinished_if_what_it_requires_ran_out_of_time() {
    let grid = Grid(Swea);
    let report = judge(Judge::Grid(Swea), |input| {
        let programs = programs(&grid, input);
        let answers = programs.iter().map(|it| Solver::new(&[TopLost]).halts(it));
        // It is quick only on the first file, so its start-up is no guide.
        let is_first = programs == grid.suite()[0].cases()[..1];
        (grid_output(&grid, answers), if is_first { 0.001 } else { 0.28 })
    });
    // The experiment on `?` comes before that on its branches.
    assert!(report.ruled_out().iter().all(|what| !what.to_string().contains('?')));
    assert!(report.unfinished().contains(&"branches"), "{:?}", report.unfinished());
}
