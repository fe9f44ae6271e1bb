//! No bytes panic a reader, what is valid is also read, and the short cut for clean lines agrees
//! with the tolerant path.

#![no_main]

use statewalk_formats::grid::{Edition, Form};
use statewalk_formats::{Error, Output, dslr, grid};

/// The value, once it is sure that an error cannot act on a terminal.
fn shown<T>(result: Result<T, Error>) -> Option<T> {
    let safe = |error: &Error| {
        let report = error.render_in(Default::default(), "f", |_| None);
        assert!(!report.contains(|c: char| c.is_control() && c != '\n'));
    };
    result.inspect_err(safe).ok()
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let pairs = |bytes: &[u8]| shown(dslr::read(bytes)).map(|input| input.pairs().to_vec());
    let programs =
        |bytes: &[u8], form| shown(grid::read(bytes, form)).map(|input| input.programs().to_vec());

    let count = pairs(bytes).map(|pairs| pairs.len());
    assert!(shown(dslr::validate(bytes)).is_none_or(|cases| count == Some(cases)));
    let count = programs(bytes, None).map(|programs| programs.len());
    for contest in [Edition::Swea, Edition::Aoj] {
        assert!(shown(grid::validate(bytes, contest)).is_none_or(|cases| count == Some(cases)));
    }

    // A space at the start of every line keeps the short cut from being taken.
    let text = str::from_utf8(bytes).unwrap_or_default();
    let indented = text.replace('\n', "\n ");
    assert_eq!(pairs(text.as_bytes()), pairs(indented.as_bytes()));
    for form in [None, Some(Form::Swea), Some(Form::Aoj), Some(Form::Bare)] {
        assert_eq!(programs(text.as_bytes(), form), programs(indented.as_bytes(), form));
    }

    for line in Output::decode(bytes).lines() {
        let _ = (dslr::read_answer(line), grid::read_answer(line, Form::Swea, 1));
    }
});
