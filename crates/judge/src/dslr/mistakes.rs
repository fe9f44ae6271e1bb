//! The DSLR mistakes that can be modelled, each in the ways that programs make it.

use super::rules::{RIGHT, Rule, Rules};
use crate::Mistake;

pub(super) fn known() -> Vec<(Mistake, Vec<Rules>)> {
    let mistake = |name, cure, ways: &[Rules]| (Mistake { name, cure }, ways.to_vec());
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
        mistake(
            "unpadded-rotation",
            "L and R rotate four digits, leading zeros included: L takes 123 to 1230, and R takes it to 3012.",
            &[
                Rules { l: unpadded_l, r: unpadded_r, ..RIGHT },
                Rules { l: unpadded_l, ..RIGHT },
                Rules { r: unpadded_r, ..RIGHT },
            ],
        ),
        mistake(
            "s-wraps-at-one",
            "S gives 9999 when the register is 0, not when the result is: S takes 1 to 0.",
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
        mistake(
            "s-never-wraps",
            "S takes 0 to 9999: it must neither be skipped there nor go negative.",
            &[
                Rules { s: |n| (n > 0).then_some(n - 1), ..RIGHT },
                Rules { s: |n| Some(n - 1), ..RIGHT },
                python,
                Rules { key: |n| n.rem_euclid(10_000), ..python },
            ],
        ),
        mistake(
            "d-wraps-late",
            "D is always modulo 10000, so 5000 doubles to 0: reduce at 10000 too, not only above it.",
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
        mistake(
            "d-modulo-9999",
            "D is modulo 10000, not 9999: 5000 doubles to 0.",
            &[Rules { d: |n| Some(2 * n % 9_999), ..RIGHT }],
        ),
        mistake(
            "rotations-swapped",
            "L moves the first digit to the end (1234 to 2341), and R moves the last to the front.",
            &[Rules { l: RIGHT.r, r: RIGHT.l, ..RIGHT }],
        ),
    ]
}

fn highest_place(value: i32) -> i32 {
    10_i32.pow(value.max(1).ilog10())
}
