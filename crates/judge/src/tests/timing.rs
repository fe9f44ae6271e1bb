//! Slow is not wrong: the rules for time, on a simulated clock.

use std::cell::{Cell, RefCell};

use super::*;

/// Judges a correct solution whose runs cost `cost`, and returns the seconds that all of them took.
fn judge_timed(cost: impl Fn(&[Pair]) -> f64) -> (Report, f64) {
    let total = Cell::new(0.0);
    let report = judge(&Dslr, |input| {
        let pairs = pairs(input);
        total.set(total.get() + cost(&pairs).min(6.0));
        (Dslr.output(&pairs), cost(&pairs))
    });
    (report, total.get())
}

#[test]
fn fifteen_milliseconds_a_pair_is_accepted_within_90_seconds_with_an_estimate() {
    let flat = |pairs: &[Pair]| 0.05 + 0.015 * pairs.len() as f64;
    let searching =
        |pairs: &[Pair]| 0.05 + pairs.iter().map(|pair| Dslr.work(pair) * 2.4e-6).sum::<f64>();
    for (report, seconds) in [judge_timed(flat), judge_timed(searching)] {
        let full = report.full_size().unwrap();
        assert_eq!(
            (report.verdict(), full.cases(), full.is_measured()),
            (Verdict::Accepted, 10_000, false)
        );
        assert!(
            (120..190).contains(&full.time().as_secs()) && seconds < 60.0,
            "{full:?} in {seconds}"
        );
    }
}

#[test]
fn a_slow_start_and_a_cost_that_grows_with_the_batch_are_accepted() {
    assert_eq!(judge_timed(|_| 4.0).0.verdict(), Verdict::Accepted);
    let cliff = |pairs: &[Pair]| pairs.len() as f64 * if pairs.len() > 900 { 0.008 } else { 0.001 };
    assert_eq!(judge_timed(cliff).0.verdict(), Verdict::Accepted);
}

#[test]
fn a_budget_that_ends_before_the_suite_is_no_verdict() {
    let (report, _) = judge_timed(|pairs| pairs.len() as f64);
    assert_eq!((report.verdict(), report.counterexample()), (Verdict::Incomplete, None));
    assert!((50..130).contains(&report.cases()));
}

#[test]
fn one_slow_case_is_found_in_its_batch() {
    let slow = pairs("1\n6671 9999\n")[0];
    let (report, _) = judge_timed(|pairs| if pairs.contains(&slow) { 7.0 } else { 0.01 });
    assert_eq!((report.verdict(), shrunk(&report)), (Verdict::TimeLimit, "1\n6671 9999\n"));
}

#[test]
fn a_hang_on_left_over_state_keeps_two_cases() {
    let (report, _) = judge_timed(|pairs| if pairs.len() > 1 { 1e6 } else { 0.01 });
    assert_eq!((report.verdict(), pairs(shrunk(&report)).len()), (Verdict::TimeLimit, 2));
    assert!(report.reason().unwrap().contains("left over"));
}

#[test]
fn a_seed_fixes_the_order_of_cases_at_any_speed() {
    let seen = |seed, per_case: f64| {
        let seen = RefCell::new(Vec::new());
        let solution = |input: &str| {
            let pairs = pairs(input);
            seen.borrow_mut().extend(&pairs);
            (Dslr.output(&pairs), per_case * pairs.len() as f64)
        };
        examine(&Dslr, &solution, Options::default().with_seed(seed), &mut |_| {}).unwrap();
        seen.into_inner()
    };
    let order: Vec<Pair> = seen(1, 0.002);
    assert_eq!(order, seen(1, 0.01));
    assert_ne!(order, seen(2, 0.002));
}
