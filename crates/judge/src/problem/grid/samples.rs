//! The programs for the experiments that both problems share.

use statewalk_formats::grid::Form;
use statewalk_grid::{Heading, Program};

use super::sketch::{Sketch, along, winding};
use crate::problem::Samples;

const SIDE: usize = 20;

pub(super) fn samples(other_form: Form) -> Samples<Program> {
    let program = |rows| Sketch::of(rows).program();
    let sequels = [
        [".v./.>@/...", ".v./.>@/..."],
        [".@/..", "../.@"],
        ["../.@", ".@/.."],
        [".5@/.../...", "..v./><_@/..../...."],
        [".v./.@./...", "..@/.../..."],
        ["..@./..../..../@@@@", "../.."],
    ];
    let mut chancy = vec![program("?@/>.")];
    chancy.extend((3..=SIDE).map(ladder));
    let mut extremes =
        Vec::from(["<./..", "^./..", "?./..", "-./..", "+./..", "9+/.."].map(program));
    extremes.extend([field(SIDE, '+'), field(SIDE, '-'), winding(SIDE, SIDE, Some('0')).program()]);
    Samples {
        simplest: [".@/..", "../.@", ".v/.@"].map(program),
        sequels: sequels.map(|two| two.map(program)).into(),
        chancy,
        deepest: vec![winding(SIDE, SIDE, Some('0')).program(), field(SIDE, '+')],
        ever_larger: [8, 10, 14, SIDE].map(|side| field(side, '+')).into(),
        many_small: vec![field(5, '?'); 360],
        extremes,
        other_form: Some(other_form),
    }
}

/// A row of `?`, in which all but one way out of each falls back to the start.
fn ladder(columns: usize) -> Program {
    let choices = "?".repeat(columns - 2);
    Sketch::of(&format!(">{choices}@/^{}", "<".repeat(columns - 1))).program()
}

/// A square of `?` and a few `sign`s. Nearly every state is reached, but not its `@`.
fn field(side: usize, sign: char) -> Program {
    let mut sketch = Sketch::of(&vec!["?".repeat(side); side].join("/"));
    for place in (1..side).step_by(3) {
        sketch = sketch.with((place, place * 7 % side), sign);
    }
    let halt = (side / 2, 2);
    for heading in Heading::ALL {
        sketch = sketch.with(along(halt, heading, 1), heading.to_char());
    }
    sketch.with(halt, '@').program()
}
