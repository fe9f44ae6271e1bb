//! The grid's part of a package.

use statewalk_formats::grid::{Edition, Form};
use statewalk_grid::Program;

use super::{Mistake, PackageFile, Parts};

const ACCEPTED: &str = include_str!("../../kattis/grid/search.cpp");

const MISTAKES: [Mistake; 3] = [
    Mistake {
        name: "state_without_memory",
        remark: "two states that differ only in the memory are taken for one.",
        right: "* 16 + memory;",
        wrong: "* 16;",
    },
    Mistake {
        name: "state_without_heading",
        remark: "two states that differ only in the heading are taken for one.",
        right: "* 4 + heading)",
        wrong: "* 4)",
    },
    Mistake {
        name: "choice_keeps_heading",
        remark: "`?` never turns the cursor.",
        right: "way != heading && symbol != '?'",
        wrong: "way != heading",
    },
];

pub(super) fn parts(format: Edition) -> Parts<Program> {
    let has_count = format.form() == Form::Swea;
    let (shortest, longest) = format.sides().into_inner();
    let layout = match has_count {
        true => include_str!("../../kattis/grid/swea.txt"),
        false => include_str!("../../kattis/grid/aoj.txt"),
    };
    let statement = format!("{}\n{layout}", include_str!("../../kattis/grid/statement.txt"))
        .replace("{shortest_side}", &shortest.to_string())
        .replace("{longest_side}", &longest.to_string());
    let constants = format!(
        "constexpr bool HAS_COUNT = {has_count};\n\
         constexpr int SHORTEST_SIDE = {shortest}, LONGEST_SIDE = {longest};\n"
    );

    let sources = [
        ("input_validators/validate/format.h", &*constants),
        ("input_validators/validate/validate.cpp", include_str!("../../kattis/grid/validate.cpp")),
        ("output_validators/check/check.cpp", include_str!("../../kattis/grid/check.cpp")),
        ("submissions/accepted/search.cpp", ACCEPTED),
        ("submissions/accepted/search.py", include_str!("../../kattis/grid/search.py")),
    ];
    let sources = sources.into_iter().map(|(path, text)| PackageFile::new(path, text));
    let samples = ["3>--v./.^.._@", "v.@/>.v/^.<", "v.@/>.?/^.<"];
    Parts {
        title: "Can It Halt",
        statement,
        samples: samples.map(|rows| rows.parse().expect("the samples are well formed")).into(),
        time_multiplier: 20,
        programs: sources.chain(MISTAKES.map(|mistake| mistake.made_in(ACCEPTED))).collect(),
    }
}
