//! What a package holds. `.ci/kattis` builds and runs its programs.

use std::collections::HashMap;

use statewalk_cases::{Contest, ProblemKind};
use statewalk_formats::{dslr, grid};

fn package(contest: &Contest) -> HashMap<String, String> {
    let files = contest.kattis_package();
    let texts: HashMap<_, _> =
        files.iter().map(|file| (file.path().to_owned(), file.text().to_owned())).collect();
    assert_eq!(texts.len(), files.len(), "two files have one path");
    texts
}

#[test]
fn every_input_is_valid_answered_and_within_the_statements_count() {
    for contest in Contest::ALL {
        let package = package(contest);
        let cases_in = |name: &str| {
            let input = package[&format!("{name}.in")].as_bytes();
            let cases = match contest.problem {
                ProblemKind::Dslr => dslr::validate(input).unwrap(),
                ProblemKind::Grid(format) => grid::validate(input, format).unwrap(),
            };
            assert_eq!(package[&format!("{name}.ans")].lines().count(), cases, "{name}");
            cases
        };
        let names = package.keys().filter_map(|path| path.strip_suffix(".in"));
        let most = names.map(cases_in).max().unwrap();
        assert!(most == 1 || package["problem.txt"].contains(&format!("from 1 to {most}.")));
        assert!(!package["problem.txt"].contains('{'), "a blank was not filled in");

        let full_size: usize = contest.full_size.iter().map(|(count, _)| count).sum();
        assert_eq!(cases_in("data/secret/99-full-size"), full_size);
        assert!(cases_in("data/sample/1") > 0);
    }
}

#[test]
fn every_wrong_submission_is_one_line_away_from_an_accepted_one() {
    for contest in Contest::ALL {
        let package = package(contest);
        let sources = |folder: &'static str| {
            let is_there = move |path: &str| path.contains(folder) && path.ends_with(".cpp");
            package.iter().filter(move |(path, _)| is_there(path))
        };
        let (_, accepted) = sources("accepted").next().unwrap();
        assert_eq!(sources("wrong_answer").count(), 3);
        for (path, wrong) in sources("wrong_answer") {
            let lines = wrong.lines().skip(1).zip(accepted.lines());
            assert_eq!(lines.filter(|(wrong, right)| wrong != right).count(), 1, "{path}");
        }
    }
}
