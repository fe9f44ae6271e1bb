//! The short cut that reads a file in blocks, against the tolerant reader.

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_formats::grid::{self, CleanPrograms, Form};
use statewalk_grid::Program;

fn in_blocks(source: impl Read) -> Option<Vec<Program>> {
    let mut stream = CleanPrograms::new(source)?;
    let programs = stream.by_ref().collect();
    stream.was_whole_file().then_some(programs)
}

/// A few programs, or enough to fill several blocks.
fn clean_files() -> impl Strategy<Value = String> {
    let case = (1..20usize, "[<>^v_|?.@0-9+-]{1,20}").prop_map(|(rows, row)| {
        format!("{rows} {}\n{}", row.len(), format!("{row}\n").repeat(rows))
    });
    let repeats = prop_oneof![9 => Just(1usize), 1 => 300..600usize];
    (prop::collection::vec(case, 1..4), repeats, prop::sample::select(vec!["\n", "\r\n"])).prop_map(
        |(cases, repeats, end)| {
            format!("{}\n{}", cases.len() * repeats, cases.concat().repeat(repeats))
                .replace('\n', end)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_clean_file_is_taken_whole(file in clean_files()) {
        let programs = grid::read(file.as_bytes(), None).unwrap().programs().to_vec();
        for text in [&file, file.strip_suffix('\n').unwrap(), &format!("{file}\n\r\n")] {
            prop_assert_eq!(&in_blocks(text.as_bytes()).unwrap(), &programs);
        }
    }

    #[test]
    fn an_edited_file_is_left_or_read_as_the_tolerant_reader_does(
        file in clean_files(),
        place: prop::sample::Index,
        removed in 0..3usize,
        inserted in "[0-9@x# \r\n\0]{0,2}",
    ) {
        let start = place.index(file.len() + 1);
        let text = [&file[..start], &inserted, &file[file.len().min(start + removed)..]].concat();
        if let Some(programs) = in_blocks(text.as_bytes()) {
            let input = grid::read(text.as_bytes(), None).unwrap();
            prop_assert_eq!((input.programs(), input.form(), input.note()), (&programs[..], Form::Swea, None));
        }
    }
}

#[test]
fn a_wrong_count_or_anything_after_the_cases_is_left() {
    let far_off = format!("1\n1 1\n@\n{}x", "\n".repeat(100_000));
    for text in
        ["0\n", "2\n1 1\n@\n", "1\n1 1\n@\n1 1\n@\n", "1\n1 1\n@\nThe end", "1 1\n@\n", &far_off]
    {
        assert_eq!(in_blocks(text.as_bytes()), None);
    }
}

#[test]
fn a_file_that_cannot_be_read_to_its_end_is_left() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::Other.into())
        }
    }
    let text = format!("20000\n{}", "1 1\n@\n".repeat(20_000));
    assert_eq!(in_blocks(text.as_bytes()).map(|programs| programs.len()), Some(20_000));
    assert_eq!(in_blocks(text.as_bytes().chain(Broken)), None);
}
