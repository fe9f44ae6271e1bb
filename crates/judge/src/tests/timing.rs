//! Slow is not wrong: the rules for time, on a simulated clock.

use std::collections::HashSet;
use std::sync::Mutex;

use statewalk_dslr::Command;
use statewalk_grid::Analysis;

use super::*;
use crate::{Conditions, Speed};

/// Judges a correct solution whose runs cost `cost`, and returns the seconds that all of them took.
fn judge_timed(cost: impl Fn(&[Pair]) -> f64 + Sync) -> (Report, f64) {
    judge_timed_with(one_job(), cost)
}

fn judge_timed_with(options: Options, cost: impl Fn(&[Pair]) -> f64 + Sync) -> (Report, f64) {
    judge_timed_by(|subject| Examiner::new(Judge::Dslr, options).test(subject, |_| {}), cost)
}

fn judge_timed_by(
    judge: impl FnOnce(&dyn Subject) -> Result<Report, Error>,
    cost: impl Fn(&[Pair]) -> f64 + Sync,
) -> (Report, f64) {
    struct Timed<F>(Simulated<F>, Mutex<Duration>);
    impl<F: Fn(&str) -> (String, f64) + Sync> Subject for Timed<F> {
        fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
            self.0.run(request).inspect(|response| *self.1.lock().unwrap() += response.time)
        }
    }
    let solution = |input: &str| (Dslr.output(&pairs(input)), cost(&pairs(input)));
    let timed = Timed(Simulated(solution, true), Mutex::default());
    let report = judge(&timed).unwrap();
    (report, timed.1.into_inner().unwrap().as_secs_f64())
}

#[test]
fn warming_up_is_not_multiplied() {
    for per_pair in [0.0003, 0.001, 0.003] {
        // A virtual machine starts in 0.2 s, and spends another second on its first 300 pairs.
        let real = |count: usize| 0.2 + count.min(300) as f64 / 300.0 + per_pair * count as f64;
        let full = judge_timed(|pairs| real(pairs.len())).0.full_size().unwrap();
        let ratio = full.time().as_secs_f64() / real(10_000);
        assert!((0.8..1.3).contains(&ratio), "{per_pair}: {full:?}");
    }
}

#[test]
fn only_a_clearly_slow_solution_is_called_too_slow_and_it_is_told_what_to_do() {
    for (seconds, speed) in [(2.0, Speed::Within), (7.0, Speed::Close), (20.0, Speed::Over)] {
        let (report, _) = judge_timed(|pairs| 0.01 + seconds * pairs.len() as f64 / 10_000.0);
        assert_eq!(
            (report.verdict(), report.full_size().unwrap().speed()),
            (Verdict::Accepted, speed)
        );
        assert_eq!(report.is_slow(), speed != Speed::Within);
    }
}

#[test]
fn the_limit_is_waited_out_only_once() {
    let (report, seconds) =
        judge_timed(|pairs| match pairs.iter().any(|pair| pair.0.value() == 9_998) {
            true => 1e6,
            false => 0.01,
        });
    assert!(report.verdict() == Verdict::TimeLimit && seconds < 12.0, "{seconds}");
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
    let options = one_job().with_budget(Duration::from_secs(200)).with_whole_suite();
    let (report, seconds) = judge_timed_with(options, |pairs| pairs.len() as f64);
    assert_eq!((report.verdict(), report.counterexample()), (Verdict::Incomplete, None));
    // The experiments that can warn come on top, at a second a run.
    assert!((200.0..235.0).contains(&seconds), "{seconds}");
}

#[test]
fn a_hopeless_speed_is_told_at_once_unless_the_whole_suite_is_wanted() {
    let cost = |pairs: &[Pair]| 0.02 + pairs.iter().map(|it| Dslr.work(it) * 6e-6).sum::<f64>();
    let (report, seconds) = judge_timed(cost);
    assert_eq!(
        (report.verdict(), report.full_size().unwrap().speed()),
        (Verdict::Incomplete, Speed::Over)
    );
    assert!(seconds < 30.0, "{seconds}");
    let raised = one_job().with_budget(Duration::from_secs(240)).with_whole_suite();
    assert_eq!(judge_timed_with(raised, cost).0.verdict(), Verdict::Accepted);
}

#[test]
fn a_hopeless_speed_is_told_even_if_the_machine_was_quick_at_first() {
    let clock = Mutex::new(0.0);
    let examiner = Examiner::new(Judge::Dslr, one_job());
    // Without a virtual machine to warm up, a speed check is short.
    let contest = examiner.contest;
    let usual = Conditions::new(contest, &examiner.options, contest.time, contest.memory);
    let conditions = Conditions { warms_up: false, ..usual };
    let judge = |subject: &dyn Subject| examiner.examine(subject, conditions, &mut |_| {});
    let (report, seconds) = judge_timed_by(judge, |pairs| {
        let mut clock = clock.lock().unwrap();
        // A full-size test takes about 160 s at the first pace, and 320 s at the second.
        let per_state = if *clock < 5.0 { 2.4e-6 } else { 4.8e-6 };
        let cost = 0.02 + pairs.iter().map(|it| Dslr.work(it) * per_state).sum::<f64>();
        *clock += cost;
        cost
    });
    assert!(report.verdict() == Verdict::Incomplete && seconds < 30.0, "{report:?} in {seconds}");
}

#[test]
fn the_cases_of_a_long_file_count_even_if_its_end_is_not_reached() {
    let options =
        one_job().with_time_limit(Duration::from_millis(300)).with_budget(Duration::from_secs(20));
    let mut examiner = Examiner::new(Judge::Dslr, options);
    let file = |count: usize| format!("{count}\n{}", "1234 6823\n".repeat(count));
    assert_eq!(
        examiner.try_first(file(100_001).as_bytes()),
        Err(crate::InputError::TooMany(100_001))
    );
    examiner.try_first(file(40_000).as_bytes()).unwrap();
    let solution = |input: &str| (Dslr.output(&pairs(input)), 0.004 * pairs(input).len() as f64);
    let report = examiner.test(&Simulated(solution, true), |_| {}).unwrap();
    assert!(report.verdict() == Verdict::Incomplete && report.cases() > 1_000, "{report:?}");
}

#[test]
fn idle_cores_do_not_lengthen_the_budget() {
    // It never gets past the opening files, which run one at a time.
    let options = Options::default().with_jobs(NonZero::new(16).unwrap());
    let (report, seconds) = judge_timed_with(options, |pairs| 4.0 * pairs.len() as f64);
    assert!(report.verdict() == Verdict::Incomplete && seconds < 150.0, "{seconds}");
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
    assert!(report.reason_message().unwrap().english().contains("left over"));
}

#[test]
fn a_seed_fixes_the_files_at_any_speed_and_with_any_number_of_jobs() {
    let files = |seed, jobs, per_case: f64| {
        let (seen, is_testing) = (Mutex::new(Vec::new()), Mutex::new(true));
        let solution = |input: &str| {
            seen.lock().unwrap().extend(is_testing.lock().unwrap().then(|| input.to_owned()));
            (Dslr.output(&pairs(input)), per_case * pairs(input).len() as f64)
        };
        let options = Options::default().with_seed(seed).with_jobs(NonZero::new(jobs).unwrap());
        let progress =
            |now| *is_testing.lock().unwrap() = matches!(now, crate::Progress::Testing { .. });
        Examiner::new(Judge::Dslr, options).test(&Simulated(solution, true), progress).unwrap();
        let mut files = seen.into_inner().unwrap();
        files.sort();
        files
    };
    let quick = files(1, 1, 0.000_01);
    // A slow solution may also be given parts of a file, on the way to being given it whole.
    let slow = files(1, 3, 0.005);
    assert!(quick.iter().all(|file| slow.contains(file)));
    assert!(quick == files(1, 3, 0.000_01) && quick != files(2, 1, 0.000_01));
}

#[test]
fn the_suite_of_single_cases_ends_in_time_for_a_solution_that_starts_as_slowly_as_java() {
    let grid = Grid(Aoj);
    let report = judge(Judge::Grid(Aoj), |input| {
        (grid_output(&grid, programs(&grid, input).iter().map(Program::can_halt)), 0.17)
    });
    assert_eq!(report.verdict(), Verdict::Accepted);
}

#[test]
fn a_failure_late_in_the_full_size_test_is_the_verdict_for_a_mark() {
    for per_case in [0.000_01, 0.000_5] {
        let report = judge_with(Judge::Dslr, one_job().with_equal_tests(), |input| {
            let pairs = pairs(input);
            (Dslr.output(&pairs[..pairs.len().min(9_000)]), per_case * pairs.len() as f64)
        });
        assert_eq!((report.verdict(), report.is_passed()), (Verdict::WrongAnswer, false));
    }
}

#[test]
fn a_pass_needs_the_whole_full_size_test_within_the_limit() {
    for (seconds, is_passed) in
        [(2.0, true), (5.9, true), (6.1, false), (8.0, false), (30.0, false), (90.0, false)]
    {
        let cost = |pairs: &[Pair]| seconds * pairs.len() as f64 / 10_000.0;
        let (report, _) = judge_timed_with(one_job().with_equal_tests(), cost);
        let is_over = report.full_size().unwrap().speed() == Speed::Over;
        assert_eq!((report.is_passed(), is_over), (is_passed, !is_passed), "{seconds}");
    }
}

#[test]
fn an_estimate_that_is_too_high_fails_nobody() {
    // It remembers its searches, so only its first 2,000 pairs are slow.
    let cost = |pairs: &[Pair]| 0.002 * pairs.len().min(2_000) as f64;
    assert!(judge_timed_with(one_job().with_equal_tests(), cost).0.is_passed());
}

#[test]
fn a_budget_that_ends_early_passes_nobody() {
    let cost = |pairs: &[Pair]| 0.006 * pairs.len() as f64;
    for budget in [1, 5, 10, 11, 12, 20] {
        let options = one_job().with_equal_tests().with_budget(Duration::from_secs(budget));
        let (report, _) = judge_timed_with(options, cost);
        let is_over = report.full_size().is_some_and(|it| it.speed() == Speed::Over);
        assert!(!report.is_passed() && (report.verdict() == Verdict::Incomplete) != is_over);
    }
}

#[test]
fn a_time_near_the_limit_is_measured_again_alone() {
    /// It needs 5 s for the full-size test, and half as much again beside other runs.
    struct Disturbed;
    impl Subject for Disturbed {
        fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
            let per_pair = if request.alone { 0.000_5 } else { 0.000_75 };
            let solution =
                |input: &str| (Dslr.output(&pairs(input)), per_pair * pairs(input).len() as f64);
            Simulated(solution, true).run(request)
        }
    }
    let examiner = Examiner::new(Judge::Dslr, one_job().with_equal_tests());
    let report = examiner.test(&Disturbed, |_| {}).unwrap();
    assert_eq!((report.is_passed(), report.full_size().unwrap().time().as_secs()), (true, 5));
}

/// How many values a plain search has queued when it finds the target.
pub(super) fn values_searched(&(from, to): &Pair) -> usize {
    let (mut queue, mut seen) = (vec![from], HashSet::from([from]));
    for front in 0.. {
        if seen.contains(&to) {
            break;
        }
        let successors = Command::ALL.map(|command| command.apply(queue[front]));
        queue.extend(successors.into_iter().filter(|&next| seen.insert(next)));
    }
    queue.len()
}

#[test]
fn a_visited_list_is_told_from_a_search_that_is_only_slow() {
    let judged = |cost: fn(f64) -> f64| {
        let of_pair = |pair: &Pair| cost(values_searched(pair) as f64);
        let (report, _) = judge_timed(|pairs| 0.02 + pairs.iter().map(of_pair).sum::<f64>());
        (report.verdict(), findings(&report))
    };
    let superlinear = vec!["superlinear".to_owned()];
    assert_eq!(judged(|values| 2e-8 * values * values), (Verdict::Incomplete, superlinear.clone()));
    assert_eq!(judged(|values| 5e-10 * values * values), (Verdict::Accepted, superlinear));
    assert_eq!(judged(|values| 3e-6 * values), (Verdict::Accepted, vec![]));
}

#[test]
fn a_visited_list_is_found_where_one_case_is_too_quick_to_time() {
    // In C++, a run takes 1.5 ms to start, and a list of 10,000 values 42 ms to fill.
    let list: fn(f64) -> f64 = |values| 3e-7 * values + 4e-10 * values * values;
    // Copying a route with each state costs five times as much at the end as at the start.
    let copying: fn(f64) -> f64 = |values| 5e-8 * values.powf(1.35);
    for speed in [1.0, 2.0, 4.0] {
        let judged = |cost: fn(f64) -> f64| {
            let of_pair = |pair: &Pair| cost(values_searched(pair) as f64);
            judge_timed(|pairs| (0.001_5 + pairs.iter().map(of_pair).sum::<f64>()) / speed).0
        };
        assert_eq!(findings(&judged(list)), ["superlinear"], "{speed}");
        let sound = judged(copying);
        assert!(sound.is_slow() && sound.findings().is_empty(), "{speed}: {sound:?}");
    }
}

#[test]
fn a_visited_list_is_the_cause_of_a_time_limit() {
    let grid = Grid(Swea);
    let report = judge(Judge::Grid(Swea), |input| {
        let programs = programs(&grid, input);
        let cost = |program| 6e-8 * (reachable_states(program) as f64).powi(2);
        (grid.output(&programs), 0.02 + programs.iter().map(cost).sum::<f64>())
    });
    assert_eq!(findings(&report), ["superlinear"]);
    assert!(report.verdict() == Verdict::TimeLimit && !report.findings()[0].is_warning());
}

fn reachable_states(program: &Program) -> usize {
    Analysis::new(program).unwrap().reachable_states()
}

#[test]
fn the_small_samples_together_have_more_states_than_the_largest() {
    let samples = Dslr.samples();
    assert_eq!(values_searched(samples.ever_larger.last().unwrap()), 10_000);
    assert!(samples.many_small.iter().map(values_searched).sum::<usize>() > 10_000);

    let samples = Grid(Swea).samples();
    let largest = reachable_states(samples.ever_larger.last().unwrap());
    assert!(samples.many_small.iter().map(reachable_states).sum::<usize>() > largest);
}
