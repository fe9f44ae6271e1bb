//! Writing answers, and reading a solution's.

use statewalk_dslr::{Register, shortest};
use statewalk_formats::grid::Form;
use statewalk_formats::{Output, dslr, grid};

#[test]
fn answers_are_written_as_the_contests_want_them() {
    let route = |from, to| shortest(Register::new(from).unwrap(), Register::new(to).unwrap());
    let mut text = Vec::new();
    dslr::write_answers(&mut text, &[route(1234, 3412), route(5, 5), route(5001, 0)].repeat(4_000))
        .unwrap();
    assert_eq!(text, b"LL\n\nSD\n".repeat(4_000));

    let mut text = Vec::new();
    grid::write_answers(&mut text, Form::Swea, &[true, false]).unwrap();
    grid::write_answers(&mut text, Form::Aoj, &[false]).unwrap();
    assert_eq!(text, b"#1 YES\n#2 NO\nNO\n");
    grid::write_answers(&mut text, Form::Swea, &[true; 5_000]).unwrap();
    assert!(text.ends_with(b"#4999 YES\n#5000 YES\n"));
}

#[test]
fn only_encoding_line_ends_and_trailing_space_are_free() {
    let output = Output::decode(b"\xEF\xBB\xBFLL \r\r\n\r\n D\t\rS\xFF\n \n");
    assert_eq!(Vec::from_iter(output.lines()), ["LL", "", " D", "S\u{FFFD}"]);
    assert_eq!(Output::decode(b"\xFF\xFEL\0\n\0").as_str(), "L\n");
}

#[test]
fn answers_are_read() {
    assert_eq!(dslr::read_answer("DSLR").unwrap().to_string(), "DSLR");
    assert_eq!(grid::read_answer("#12 YES", Form::Swea, 12), Ok(true));
    assert_eq!(grid::read_answer("NO", Form::Aoj, 1), Ok(false));
}

#[test]
fn a_line_that_is_no_answer_is_named_as_what_it_is() {
    let long = "debug ".repeat(20);
    let pairs = ["ddsl", "D D", "#1 DD", "DDxL", "Dx", "x", "1234 3412", &long];
    let swea = ["YES", "#1 Yes", "#1YES", " #1 NO", "#0 NO", "Case 1: NO", "#1 true", "visit 3"];
    let errors = pairs
        .map(|line| dslr::read_answer(line).unwrap_err())
        .into_iter()
        .chain(swea.map(|line| grid::read_answer(line, Form::Swea, 1).unwrap_err()))
        .chain(
            ["#1 YES", "no", "7"].map(|line| grid::read_answer(line, Form::Aoj, 1).unwrap_err()),
        );
    insta::assert_snapshot!(String::from_iter(errors.map(|error| format!("{error}\n"))));
}
