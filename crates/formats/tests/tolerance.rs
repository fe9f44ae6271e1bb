//! What the tolerant readers accept: round trips, harmless changes, and any bytes at all.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_dslr::{Pair, Register};
use statewalk_formats::grid::{Edition, Form};
use statewalk_formats::{Error, Output, dslr, grid};
use statewalk_grid::{Program, Symbol};
use statewalk_words::Locale;

fn pairs() -> impl Strategy<Value = Vec<Pair>> {
    let register = || prop_oneof![0..10_000u16, 0..12u16].prop_map(|n| Register::new(n).unwrap());
    prop::collection::vec((register(), register()), 1..12)
}

fn programs() -> impl Strategy<Value = Vec<Program>> {
    let program = (1..5usize, 1..23usize).prop_flat_map(|(rows, columns)| {
        let symbols = prop::sample::select(Vec::from_iter(Symbol::all()));
        prop::collection::vec(symbols, rows * columns).prop_map(move |symbols| {
            Program::from_fn(rows, columns, |(row, column)| symbols[row * columns + column])
                .unwrap()
        })
    });
    prop::collection::vec(program, 1..4)
}

fn dslr_text(pairs: &[Pair]) -> String {
    let mut bytes = Vec::new();
    dslr::write(&mut bytes, pairs.iter().copied()).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn grid_text(form: Form, programs: &[Program]) -> String {
    let mut bytes = Vec::new();
    grid::write(&mut bytes, form, programs.iter()).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// Harmless changes to a file. Those to lines are used in turn, so that clean lines mix with others.
#[derive(Clone, Debug)]
struct Saved {
    lines: Vec<(&'static str, &'static str, &'static str, &'static str, bool)>,
    above: &'static str,
    below: &'static str,
    encoding: u8,
}

fn saved() -> impl Strategy<Value = Saved> {
    let one_of =
        |items: &'static [&'static str]| prop_oneof![Just(items[0]), prop::sample::select(items)];
    let line = (
        one_of(&["", "  ", "\t", "\u{A0}", "\u{200B}"]),
        one_of(&[" ", "   ", "\t", "\u{3000}", "\u{2003}", ",", ";", " , "]),
        one_of(&["", " ", "\u{2060}", " // 2 2 Very", "\n \n"]),
        one_of(&["\n", "\r\n", "\r", "\u{B}", "\u{C}", "\u{85}", "\u{2028}", "\u{2029}"]),
        prop::bool::weighted(0.2),
    );
    let above =
        one_of(&["", "Sample Input 1\n", "예제 입력\r\n\r\n```text\n", "~~~\n", "Values\n"]);
    let below = one_of(&["", "```\n", "출력\n#1 YES\nL\n", "\u{1A}", ",\n;;\n"]);
    (prop::collection::vec(line, 1..6), above, below, 0..4u8)
        .prop_map(|(lines, above, below, encoding)| Saved { lines, above, below, encoding })
}

impl Saved {
    fn apply(&self, clean: &str) -> Vec<u8> {
        let mut text = self.above.to_owned();
        for (line, &(indent, space, tail, end, typeset)) in
            clean.lines().zip(self.lines.iter().cycle())
        {
            let mut line = line.replace(' ', space);
            if typeset {
                let wide = |c: char| match c {
                    '0'..='9' | '<'..='@' | '|' => char::from_u32(c as u32 + 0xFEE0).unwrap(),
                    _ => c,
                };
                line = line
                    .replace("...", "…")
                    .replace('-', "−")
                    .replace('v', "V")
                    .chars()
                    .map(wide)
                    .collect();
            }
            text.extend([indent, &line, tail, end]);
        }
        text.push_str(self.below);
        let marked = || [0xFEFF].into_iter().chain(text.encode_utf16());
        match self.encoding {
            0 => text.into_bytes(),
            1 => format!("\u{FEFF}{text}").into_bytes(),
            2 => marked().flat_map(u16::to_le_bytes).collect(),
            _ => marked().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

/// Bytes that are often nearly valid, since random ones are refused at once.
fn hostile() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "0",
        "1",
        "2",
        "2 2",
        "4096",
        "99999999999999999999",
        " ",
        "\n",
        "\n",
        "\r\n",
        "\r",
        ",",
        ";",
        ".",
        "..",
        "@",
        "v",
        "V",
        "-",
        "//",
        "```",
        "ab",
        "L",
        "#1 YES",
        "…",
        "\u{200B}",
        "\u{FEFF}",
        "\u{2028}",
        "１",
        "가",
        "\u{1B}",
        "\u{1A}",
        "\u{202E}",
    ];
    let text = prop::collection::vec(prop::sample::select(pieces.to_vec()), 0..24);
    let marks: [&[u8]; 4] = [b"", b"\xEF\xBB\xBF", b"\xFF\xFE", b"1\n1 2"];
    let noise = (prop::sample::select(marks.to_vec()), prop::collection::vec(any::<u8>(), 0..12));
    prop_oneof![
        4 => text.prop_map(|pieces| pieces.concat().into_bytes()),
        1 => noise.prop_map(|(mark, bytes)| [mark, &bytes].concat()),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn written_pairs_read_back_with_no_note(pairs in pairs()) {
        let text = dslr_text(&pairs);
        let input = dslr::read(text.as_bytes()).unwrap();
        prop_assert_eq!((input.pairs(), input.note()), (&pairs[..], None));
        let valid = pairs.iter().all(|(from, to)| from != to);
        prop_assert_eq!(dslr::validate(text.as_bytes()).ok(), valid.then_some(pairs.len()));
    }

    #[test]
    fn written_programs_read_back_in_every_form(programs in programs()) {
        for (form, programs) in [(Form::Swea, &programs[..]), (Form::Aoj, &programs[..1]), (Form::Bare, &programs[..1])] {
            let text = grid_text(form, programs);
            let input = grid::read(text.as_bytes(), Some(form)).unwrap();
            prop_assert_eq!((input.programs(), input.form(), input.note()), (programs, form, None));
            for (contest, least) in [(Edition::Swea, 2), (Edition::Aoj, 1)] {
                let fits = programs.iter().all(|p| p.rows().min(p.columns()) >= least && p.columns() <= 20);
                let expected = (fits && contest.form() == form).then_some(programs.len());
                prop_assert_eq!(grid::validate(text.as_bytes(), contest).ok(), expected);
            }
        }
    }

    #[test]
    fn harmless_changes_keep_the_pairs(pairs in pairs(), saved in saved(), counted: bool) {
        let text = dslr_text(&pairs);
        let text = if counted { &text } else { text.split_once('\n').unwrap().1 };
        let input = dslr::read(&saved.apply(text)).unwrap();
        prop_assert_eq!(input.pairs(), pairs);
    }

    #[test]
    fn harmless_changes_keep_the_programs(programs in programs(), saved in saved()) {
        for (form, programs) in [(Form::Swea, &programs[..]), (Form::Aoj, &programs[..1])] {
            let input = grid::read(&saved.apply(&grid_text(form, programs)), None).unwrap();
            prop_assert_eq!((input.programs(), input.form()), (programs, form));
        }
    }

    #[test]
    fn a_lost_or_repeated_line_is_never_read_in_silence(pairs in pairs(), programs in programs(), line: prop::sample::Index, repeat: bool) {
        let damage = |text: String| {
            let mut lines: Vec<_> = text.split_inclusive('\n').collect();
            let line = 1 + line.index(lines.len() - 1);
            if repeat { lines.insert(line, lines[line]) } else { lines.remove(line); }
            lines.concat().into_bytes()
        };
        prop_assert!(dslr::read(&damage(dslr_text(&pairs))).is_err());
        prop_assert!(grid::read(&damage(grid_text(Form::Swea, &programs)), Some(Form::Swea)).is_err());
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4_000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn no_bytes_panic_a_reader_or_reach_the_terminal(bytes in hostile()) {
        let forms = [None, Some(Form::Swea), Some(Form::Aoj), Some(Form::Bare)];
        let errors = forms.map(|form| grid::read(&bytes, form).err()).into_iter().chain([
            dslr::read(&bytes).err(),
            dslr::validate(&bytes).err(),
            grid::validate(&bytes, Edition::Swea).err(),
            grid::validate(&bytes, Edition::Aoj).err(),
        ]);
        let render = |error: Error| error.render_in(Locale::ENGLISH, "in\u{1B}put", |_| None);
        let mut reports: Vec<_> = errors.flatten().map(render).collect();
        for line in Output::decode(&bytes).lines() {
            reports.extend(dslr::read_answer(line).err().map(|error| error.to_string()));
            reports.extend(grid::read_answer(line, Form::Swea, 1).err().map(|error| error.to_string()));
        }
        for report in reports {
            prop_assert!(!report.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202E}'), "{report:?}");
        }
    }
}

#[test]
fn each_layout_of_pairs_is_read() {
    let values = |text: &[u8]| -> Vec<u16> {
        dslr::read(text).unwrap().pairs().iter().flat_map(|(a, b)| [a.value(), b.value()]).collect()
    };
    assert_eq!(values(b"0\n"), [0u16; 0]);
    assert_eq!(values(b"12,345"), [12, 345]);
    assert_eq!(values(b"2 1 2 3 4"), [1, 2, 3, 4]);
    assert_eq!(values(b"3\n1\n2 3\n4 5\n000006\n\n\n\n\n\n\n\n\n\n"), [1, 2, 3, 4, 5, 6]);
    assert_eq!(values(b"2,,\nA,B\n1,2,\n,,\n3,4,\n"), [1, 2, 3, 4]);
    assert_eq!(values(b"\xBF\xB9\xC1\xA6\n1\n7 7\n"), [7, 7]);
    assert_eq!(values(format!("1,000\n{}", "1,2\n".repeat(1_000)).as_bytes()).len(), 2_002);
    assert_eq!(values(format!("1,000\n{}", "1 2\n".repeat(1_001)).as_bytes()).len(), 2_004);
    assert_eq!(values(b"0,001\n1 2\n"), [0, 1, 1, 2]);
}

#[test]
fn the_first_data_lines_decide_the_form() {
    let read = |text: &str| {
        let input = grid::read(text.as_bytes(), None).unwrap();
        format!("{} {:?}", input.form(), input.programs())
    };
    assert_eq!(read("0"), "swea []");
    assert_eq!(read("1\nCase 1\n1 2\n1  2\n"), "swea [Program(12)]");
    assert_eq!(read("2 2\n12\n34\n"), "aoj [Program(12/34)]");
    assert_eq!(read("12\n@.\n"), "bare [Program(12/@.)]");
    assert_eq!(read("```\nVV@ // down\n```\n"), "bare [Program(vv@)]");
    assert_eq!(grid::read(b"12\n34", Some(Form::Bare)).unwrap().programs().len(), 1);
}

#[test]
fn sides_of_4096_are_read() {
    for text in [".".repeat(4_096), ".\n".repeat(4_096), format!("1 4096\n {}", ".".repeat(4_096))]
    {
        assert_eq!(grid::read(text.as_bytes(), None).unwrap().programs()[0].symbols().len(), 4_096);
    }
}

#[test]
fn one_note_says_what_was_skipped_or_changed() {
    let note = |text: &str| grid::read(text.as_bytes(), None).unwrap().note().map(str::to_owned);
    assert_eq!(note("\u{FEFF} 1\u{A0}2\r\n\r\n.\u{200B}@\u{1A}"), None);
    assert_eq!(note("1 2\n.@ // V").unwrap(), "skipped comments, from line 2");
    assert_eq!(note("\nVery good\n1 2\n.@").unwrap(), "skipped the text on line 2");
    assert_eq!(
        note("Input\r\n2 3 // size\r\n…\r\nV@.\r\nYES\r\n").unwrap(),
        "skipped 2 lines of text, from line 1; skipped comments, from line 2; \
         read look-alike symbols as ASCII, such as `…` as `...` on line 3"
    );
}

#[test]
fn pairs_have_their_note_too() {
    assert_eq!(dslr::read(b"A,B\n1,2\n").unwrap().note(), Some("skipped the text on line 1"));
}

#[test]
fn a_form_with_one_case_is_not_written_with_two() {
    let programs = vec!["@".parse::<Program>().unwrap(); 2];
    assert!(grid::write(Vec::new(), Form::Aoj, programs.iter()).is_err());
}
