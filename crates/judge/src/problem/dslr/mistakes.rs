//! The DSLR mistakes that can be modelled, each in the ways that programs make it.

use statewalk_words::message;

use super::rules::{RIGHT, Rule, Rules};
use crate::diagnosis::known_mistakes::Model;

pub(super) fn known() -> Vec<Model<Rules>> {
    let unpadded_l: Rule = |n| Some(n % highest_place(n) * 10 + n / highest_place(n));
    let unpadded_r: Rule = |n| Some(n % 10 * highest_place(n) + n / 10);
    // Python rounds down, and reads `visited[-1]` as `visited[9999]`.
    let python = Rules {
        d: |n| Some((2 * n).rem_euclid(10_000)),
        s: |n| Some(n - 1),
        l: |n| Some(n.rem_euclid(1_000) * 10 + n.div_euclid(1_000)),
        r: |n| Some(n.rem_euclid(10) * 1_000 + n.div_euclid(10)),
        ..RIGHT
    };
    let late = Rules { d: |n| Some(if n == 5_000 { 10_000 } else { 2 * n % 10_000 }), ..RIGHT };
    vec![
        Model::new(
            "unpadded-rotation",
            || message!("cure-unpadded-rotation"),
            &[
                Rules { l: unpadded_l, r: unpadded_r, ..RIGHT },
                Rules { l: unpadded_l, ..RIGHT },
                Rules { r: unpadded_r, ..RIGHT },
            ],
        ),
        Model::new(
            "s-wraps-at-one",
            || message!("cure-s-wraps-at-one"),
            &[
                Rules { s: |n| Some(if n <= 1 { 9_999 } else { n - 1 }), ..RIGHT },
                Rules { s: |n| (n > 0).then_some(if n == 1 { 9_999 } else { n - 1 }), ..RIGHT },
                Rules { s: |n| Some(if n == 1 { 9_999 } else { n - 1 }), ..RIGHT },
                Rules { s: |n| Some(if n == 1 { 9_999 } else { n - 1 }), ..python },
                Rules {
                    s: |n| Some(if n == 1 { 9_999 } else { n - 1 }),
                    key: |n| n.rem_euclid(10_000),
                    ..python
                },
            ],
        ),
        Model::new(
            "s-never-wraps",
            || message!("cure-s-never-wraps"),
            &[
                Rules { s: |n| (n > 0).then_some(n - 1), ..RIGHT },
                Rules { s: |n| Some(n - 1), ..RIGHT },
                python,
                Rules { key: |n| n.rem_euclid(10_000), ..python },
            ],
        ),
        Model::new(
            "d-wraps-late",
            || message!("cure-d-wraps-late"),
            &[
                late,
                Rules { d: |n| Some(if 2 * n > 10_000 { 2 * n - 10_000 } else { 2 * n }), ..RIGHT },
                Rules {
                    l: |n| Some(n % 1_000 * 10 + n / 1_000 % 10),
                    r: |n| Some(n % 10 * 1_000 + n / 10 % 1_000),
                    ..late
                },
                Rules {
                    l: |n| Some(if n == 10_000 { 1 } else { n % 1_000 * 10 + n / 1_000 }),
                    ..late
                },
                Rules { d: |n| (n != 5_000).then_some(2 * n % 10_000), ..RIGHT },
            ],
        ),
        Model::new(
            "d-modulo-9999",
            || message!("cure-d-modulo-9999"),
            &[Rules { d: |n| Some(2 * n % 9_999), ..RIGHT }],
        ),
        Model::new(
            "rotations-swapped",
            || message!("cure-rotations-swapped"),
            &[Rules { l: RIGHT.r, r: RIGHT.l, ..RIGHT }],
        ),
    ]
}

fn highest_place(value: i32) -> i32 {
    10_i32.pow(value.max(1).ilog10())
}
