//! Reports on simulated solutions to the grid problem.

use std::collections::HashSet;

use anstream::adapter::strip_str;
use statewalk_explain::{Explainer, json};
use statewalk_grid::{Heading, Program, State, Step};
use statewalk_judge::subject::{Error, Request, Response, Subject};
use statewalk_judge::{Examiner, Judge, Options, Report};
use statewalk_words::Locale;

/// A search that drops a move across an edge, if its function says so.
struct DoesNotWrap(fn(&Program, Heading) -> bool);

impl DoesNotWrap {
    fn halts(&self, program: &Program) -> bool {
        let (mut seen, mut waiting) = (HashSet::new(), vec![State::START]);
        while let Some(state) = waiting.pop() {
            let moves = match program.step(state) {
                Step::Halt => return true,
                Step::Next(next) => vec![next],
                Step::Choice(ways) => ways.to_vec(),
            };
            let is_dropped = |next: &State| {
                let (from, to) = (state.cell(), next.cell());
                from.0.abs_diff(to.0) + from.1.abs_diff(to.1) > 1 && self.0(program, next.heading())
            };
            waiting.extend(moves.into_iter().filter(|it| !is_dropped(it) && seen.insert(*it)));
        }
        false
    }

    fn report(&self) -> Report {
        let judge = Judge::Grid(statewalk_formats::grid::Edition::Swea);
        Examiner::new(judge, Options::default()).test(self, |_| {}).unwrap()
    }
}

impl Subject for DoesNotWrap {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        let input = statewalk_formats::grid::read(request.input.as_bytes(), None)?;
        let mut response = Response::default();
        for (case, program) in (1..).zip(input.programs()) {
            let answer = if self.halts(program) { "YES" } else { "NO" };
            response.stdout.extend(format!("#{case} {answer}\n").bytes());
        }
        Ok(response)
    }
}

fn text(report: &Report) -> String {
    strip_str(&Explainer::default().report(report)).to_string()
}

#[test]
fn four_edges_are_one_finding_for_people_and_four_for_scripts() {
    let report = DoesNotWrap(|_, _| true).report();
    let (text, page) = (text(&report), Explainer::default().report_page(&report));
    for shown in [&text, &page] {
        assert_eq!(shown.matches("Crossing").count(), 1, "{text}");
        assert!(shown.contains("1. Crossing any of the four edges"), "{text}");
    }
    let json = json::report(&report, Locale::ENGLISH);
    assert_eq!(json.matches(r#""kind":"edge","role":"cause""#).count(), 4, "{json}");
    assert!(json.ends_with(r#""unfinished":[]}"#), "{json}");

    let (_, counterexample) = text.split_once("The smallest input").unwrap();
    assert!(counterexample.contains("[@]") && counterexample.contains("wraps at the"), "{text}");
}

#[test]
fn only_the_edges_that_fail_are_named_and_two_large_inputs_are_told_apart() {
    let sideways = |program: &Program, way| {
        program.columns() == 20 && matches!(way, Heading::Left | Heading::Right)
    };
    let report = DoesNotWrap(sideways).report();
    let text = text(&report);
    assert!(text.contains("1. Crossing the left or right edge goes wrong."), "{text}");
    assert_eq!(text.matches("(this line differs)").count(), 1, "{text}");
    assert_eq!(Explainer::default().report_page(&report).matches("<mark>").count(), 2);

    let paragraph = Explainer::default().finding(&report.findings()[0]);
    assert_eq!(paragraph.matches("an input of 21 lines").count(), 1, "{paragraph}");
    assert!(paragraph.contains("which has the line `@"), "{paragraph}");
}

/// Right, but for a file of over 250 lines, for which it prints nothing.
struct FailsOnLongFiles;

impl Subject for FailsOnLongFiles {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        match request.input.lines().count() {
            0..=250 => DoesNotWrap(|_, _| false).run(request),
            _ => Ok(Response::default()),
        }
    }
}

#[test]
fn a_page_has_all_of_a_long_input() {
    let judge = Judge::Grid(statewalk_formats::grid::Edition::Swea);
    let report = Examiner::new(judge, Options::default()).test(&FailsOnLongFiles, |_| {}).unwrap();
    let input = report.counterexample().unwrap().input();
    assert!(input.lines().count() > 250);
    let escaped = input.replace('<', "&lt;").replace('>', "&gt;");
    assert!(Explainer::default().report_page(&report).contains(&format!("<samp>{escaped}</samp>")));
}
