//! What the readers say when they refuse. Files of each kind are under the CLI's tests.

use std::fmt::Write;

use statewalk_formats::grid::{Edition, Form};
use statewalk_formats::{Error, Hint, dslr, grid};
use statewalk_words::Locale;

fn rendered(error: &Error, name: &str) -> String {
    error.render_in(Locale::ENGLISH, name, |_| None)
}

fn reports<T>(read: impl Fn(&[u8]) -> Result<T, Error>, inputs: &[&[u8]]) -> String {
    let mut text = String::new();
    for input in inputs {
        let shown: String = input.escape_ascii().to_string().chars().take(70).collect();
        let error = read(input).err().unwrap_or_else(|| panic!("{shown} was read"));
        writeln!(text, "# {shown}\n{}\n", rendered(&error, "input.txt")).unwrap();
    }
    text
}

#[test]
fn bytes_that_are_not_text_get_one_refusal() {
    let inputs: [&[u8]; _] = [
        b"\x7FELF\x02\x01\x01\0\0\0\0\0",
        b"\x01\x02\xFF\xFF",
        b"\xFF\xFE\0\x001\0\0\0",
        b"\0\0\xFE\xFF\0\0\x001",
        b"1\0 \x002\0",
        b"\x001\0 \x002",
        b"1 2\n3 4\n\0",
        b"\xFF\xFE1\0 \x002",
        b"\xEF\xBB\xBF\xBF\xB9\n1 2",
        b"1\n1\xA02",
        b"Entr\xE9e\n1 2",
        b"1 2\n\xE2\x82 ",
    ];
    for input in inputs {
        assert_eq!(
            rendered(&dslr::read(input).unwrap_err(), "a.txt"),
            "a.txt: this is not text in UTF-8, CP949, or UTF-16 with a byte-order mark; save it as UTF-8"
        );
    }
}

#[test]
fn bad_pairs_are_placed_in_the_original_text() {
    let long = format!("99\n{}x {}", "1 2 ".repeat(40), "3 4 ".repeat(40));
    let wide = format!("1\n1 {}", "7".repeat(500));
    let thousand = format!("1,000\n{}", "1 2\n".repeat(1_000));
    insta::assert_snapshot!(reports(
        dslr::read,
        &[
            b" \n",
            b"Sample Input\n",
            b"x\n",
            b"3\n1 2\n",
            b"1\n1 2\n3 4\n5 6\n7 8\n9 10\n",
            b"1\n1 2 3",
            b"1\n1,2\n3,4",
            b"2\n1 2\nthen\n3 4",
            b"1\n1\nthen\n2",
            b"1 2\n```\n3 4",
            b"2\n1\n2,3\n4",
            b"1\n5",
            b"1 2\n3\n",
            b"1 2\n3 4 5",
            b"1,2,3",
            b"1,234;\n",
            b"1\n1,234,5",
            b"1\n1,23 4",
            b"1\n,1,2",
            b"1\n+1 2",
            b"1\n1 2.5",
            b"1\n1 .5",
            b"1\n1 10000\n\n\n\n",
            b"1\n5O 1",
            b"1\nl2 1",
            b"\"1\",\"2\"",
            b"1\r\n\t1 2\x1B[2J",
            "1\r\u{2028}１\u{200B}２\u{3000}３ｘ４ // 끝".as_bytes(),
            long.as_bytes(),
            wide.as_bytes(),
            thousand.as_bytes(),
            b"..v\n@.<",
            b"1\n2 2\n..\n..",
            b"1.5\n",
        ]
    ));
}

#[test]
fn bad_programs_are_placed_in_the_original_text() {
    let (wide, tall) = (".".repeat(4_097), ".\n".repeat(4_097));
    insta::assert_snapshot!(reports(
        |bytes| grid::read(bytes, None),
        &[
            b"4",
            b"-4",
            b"12\n34",
            b"-1\n1 1\n@",
            b"2\n1 1\n@",
            b"0\n1 1\n@",
            b"1\n1 1\n@\n1 1\n@",
            b"1\n1 1\n@\n.",
            b"1 1\n@\n.",
            b"1 1\n@\n1 1\n@",
            b"2\n1 1\n@\n.\n1 1\n@",
            b"2\n1 1\n@\nCase 2\n1 1\n@",
            b"1\n2 x\n..",
            b"1\n2 2 2\n..",
            b"1\n0 2\n",
            b"1\n2 -2\n",
            b"1\n1 4097\n",
            b"1\n2 2\n",
            b"2\n2 3\n...\n1 1\n@",
            b"2 3\n..\n..\n..",
            b"2 3\n..\n.",
            b"2 1\n..",
            b"2 3\n...\n..",
            b"1 3\n. .",
            b"1 3\n.. @",
            b"1 3\n.&lt;",
            b"1 2\n\\_@",
            "1 5\n…—.".as_bytes(),
            b"2 2\n..\nxx\n..",
            b"2 2\n..\n..\n\n\n\n\n\n\n#",
            b"..\n.",
            b". @",
            b"Input\n.@",
            b".@\nYES",
            b"```\n..\n```\n.@",
            wide.as_bytes(),
            tall.as_bytes(),
            b"3\n1 2\n3 4\n5 6",
            b"1\n1234 3412",
            b"1 21",
        ]
    ));
}

#[test]
fn a_given_form_is_held_to() {
    insta::assert_snapshot!(
        reports(|bytes| grid::read(bytes, Some(Form::Swea)), &[b"1 1\n@", b".@"])
            + &reports(|bytes| grid::read(bytes, Some(Form::Aoj)), &[b"1\n1 1\n@"])
    );
}

#[test]
fn validation_reports_the_first_violation() {
    insta::assert_snapshot!(
        reports(
            dslr::validate,
            &[
                b"",
                b"0\n",
                b"01\n1 2\n",
                b"1\r\n1 2\r\n",
                b"\xEF\xBB\xBF1\n1 2\n",
                b"1\n1 2",
                b"1\n1  2\n",
                b"1\n1\t2\n",
                b"1\n1 2 \n",
                b"1\n\n1 2\n",
                b"1\n1 02\n",
                b"1\n10000 2\n",
                b"1\n7 7\n",
                b"2\n1 2\n",
                b"1\n1 2\n\n",
                b"1\n1\xA02\n",
                "1\n1\u{A0}2 and more\n".as_bytes(),
            ]
        ) + &reports(
            |bytes| grid::validate(bytes, Edition::Swea),
            &[
                b"1\n1 2\n.@\n",
                b"1\n2 21\n",
                b"1\n2 2\n.V\n..\n",
                b"1\n2 2\n..\n.\n",
                b"1\n2 2\n...\n..\n",
            ]
        ) + &reports(
            |bytes| grid::validate(bytes, Edition::Aoj),
            &[b"1\n2 2\n..\n..\n", b"0 1\n", b"1 1\n@\n1 1\n@\n"]
        )
    );
}

#[test]
fn an_error_gives_its_parts() {
    let error = dslr::read(b"1\n1 x").unwrap_err();
    assert_eq!(error.message(), "case 1 should have numbers from 0 to 9999, not `x` (U+0078)");
    assert_eq!(error.to_string(), format!("line 2, column 3: {}", error.message()));
    assert!(
        rendered(&error, "input.txt")
            .ends_with("help: a register holds four digits, with no sign or point")
    );
    assert!(!rendered(&dslr::read(b"\0").unwrap_err(), "input.txt").contains("help:"));
}

#[test]
fn the_limit_on_bare_rows_holds_at_any_width() {
    let error = grid::read("..\n".repeat(4_097).as_bytes(), None).unwrap_err();
    assert_eq!(error.line_and_column(), Some((4_097, 1)));
}

#[test]
fn a_cut_off_grid_file_is_not_blamed_on_dslr() {
    for text in ["1\n20 20\n", "2\n3 3\n4 4\n"] {
        assert!(!grid::read(text.as_bytes(), None).unwrap_err().message().contains("dslr"));
    }
}

#[test]
fn the_mark_stands_under_its_text_after_wide_and_decomposed_letters() {
    for (line, indent) in [("１２　x", 6), ("12 \u{1112}\u{1161}\u{11AB}", 3), ("1\u{200B} x", 10)]
    {
        let report =
            rendered(&dslr::read(format!("1\n{line}").as_bytes()).unwrap_err(), "입력.txt");
        let marks = report.lines().find(|line| line.contains('^')).unwrap();
        assert_eq!(marks.split_once("| ").unwrap().1.find('^'), Some(indent), "{report}");
    }
}

#[test]
fn an_error_hints_at_what_else_the_file_may_be() {
    let hints = |error: Error| error.hints().to_vec();
    assert_eq!(hints(dslr::read(b"..v\n@.<").unwrap_err()), [Hint::GridInput]);
    assert_eq!(hints(grid::read(b"1\n1234 3412", None).unwrap_err()), [Hint::DslrInput]);
    assert_eq!(hints(grid::read(b"12\n34", None).unwrap_err()), [Hint::BareProgram]);
    let error = grid::validate(b"1 1\n@\n", Edition::Swea).unwrap_err();
    assert_eq!(hints(error), [Hint::ValidFor(Edition::Aoj)]);
    assert_eq!(hints(dslr::read(b"1\n1 x").unwrap_err()), []);
}

#[test]
fn a_stream_of_programs_ends_with_the_error_of_the_whole_file() {
    for (text, place) in [("2\n1 1\n@\n1 1\nx", (5, 1)), ("1\n1 1\n@\n1 1\n@", (4, 1))] {
        let items: Vec<_> = grid::Programs::new(text, None).unwrap().collect();
        let [Ok(_), Err(error)] = &items[..] else { panic!("{items:?}") };
        assert_eq!(error.line_and_column(), Some(place));
        assert_eq!(grid::read(text.as_bytes(), None).as_ref(), Err(error));
    }
    let mut programs = grid::Programs::new("1\n1 1\n@\nThe end", None).unwrap();
    assert_eq!(programs.by_ref().count(), 1);
    assert_eq!(programs.note().unwrap().to_string(), "skipped the text on line 4");
}
