//! Findings about reading and printing, and the logic that is still examined behind them.

use super::grid_solver::Solver;
use super::*;

/// Judges a grid solver with `bugs`, whose answers become its output by `print`.
fn judge_printing(bugs: &[Bug], print: impl Fn(Vec<bool>) -> String + Sync) -> Report {
    judge(Judge::Grid(Swea), |input| {
        let mut solver = Solver::new(bugs);
        (print(programs(&Grid(Swea), input).iter().map(|it| solver.halts(it)).collect()), 0.05)
    })
}

fn plain(answers: Vec<bool>) -> String {
    grid_output(&Grid(Swea), answers.into_iter())
}

#[test]
fn a_wrong_layout_is_found_and_so_is_the_bug_behind_it() {
    let layouts: [fn(Vec<bool>) -> String; 4] = [
        |answers| plain(answers).to_lowercase(),
        |answers| plain(answers).replace('#', "Case "),
        |answers| plain(answers).replace('\n', " "),
        |answers| format!("How many cases?\n{}", plain(answers)),
    ];
    for layout in layouts {
        assert_eq!(findings(&judge_printing(&[], layout)), ["output"]);
        assert_eq!(findings(&judge_printing(&[TopLost], layout)), ["output", "edge:^"]);
    }
}

#[test]
fn a_fixed_count_is_found_and_so_is_the_bug_behind_it() {
    assert_eq!(findings(&grid(&[TenCases, NoNine]).judged()), ["case-count", "symbol:9"]);
}

type Quirk = fn(&str) -> End;

/// A right solution that ends as `ending` says, given its input.
struct Quirky(Quirk);

impl Subject for Quirky {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        let input = statewalk_formats::grid::read(request.input.as_bytes(), None)?;
        let mut stdout = Vec::new();
        let answers = statewalk_grid::can_halt_each(input.programs());
        statewalk_formats::grid::write_answers(&mut stdout, input.form(), &answers)?;
        let ending = self.0(request.input);
        if !matches!(ending, End::Success | End::Code(1)) {
            stdout.clear();
        }
        let time = if ending == End::TimeLimit { request.time } else { Duration::from_millis(10) };
        Ok(Response { ending, stdout, time, ..Response::default() })
    }
}

#[test]
fn a_persons_own_input_is_tried_first_unless_the_contest_rules_it_out() {
    let mut examiner = Examiner::new(Judge::Dslr, one_job());
    assert_eq!(examiner.try_first(b"1 2\n7 7\n"), Err(crate::InputError::RuledOut(2)));
    assert!(examiner.try_first(b"Input\r\n2718,3141\r\n").unwrap().is_some());
    let picky = |input: &str| {
        (if input.contains("2718 3141") { String::new() } else { Dslr.output(&pairs(input)) }, 0.01)
    };
    let report = examiner.test(&Simulated(picky, true), |_| {}).unwrap();
    assert_eq!((shrunk(&report), report.cases()), ("1\n2718 3141\n", 0));
}

#[test]
fn a_contest_of_single_cases_may_have_trailing_spaces_too() {
    let mut contest = statewalk_cases::Contest::AOJ;
    contest.trailing_spaces = true;
    let picky = Quirky(|it| if it.contains(" \n") { End::Code(2) } else { End::Success });
    let examiner = Examiner::new(Judge::Of(Box::leak(Box::new(contest))), one_job());
    assert_eq!(findings(&examiner.test(&picky, |_| {}).unwrap()), ["spacing"]);
}
