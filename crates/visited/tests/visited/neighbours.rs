//! Neighbours against signed arithmetic.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::{Signed, neighbours, wrapping_neighbours};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_step_off_the_board_is_dropped_or_wrapped(
        (shape, cell) in [1..6usize, 1..6, 1..6].prop_flat_map(|shape| (Just(shape), shape.map(|size| 0..size))),
        steps in prop::collection::vec([-1..2isize, -2..3, -7..8], 0..12),
    ) {
        let (mut inside, mut wrapped) = (Vec::new(), Vec::new());
        for (made, step) in steps.iter().enumerate() {
            let sum = [0, 1, 2].map(|axis| cell[axis] as isize + step[axis]);
            let next = [0, 1, 2].map(|axis| sum[axis].rem_euclid(shape[axis] as isize) as usize);
            inside.extend((next.map(|at| at as isize) == sum).then_some((made, next)));
            wrapped.push((made, next));
        }
        // The same board with tuples and no labels, and then moved so that its first cell is -3.
        let tuples = neighbours(cell.into(), <(_, _, _)>::from(shape), &steps);
        prop_assert!(tuples.eq(inside.iter().map(|&(_, next)| <(_, _, _)>::from(next))));
        let (moved, bounds) = (|at| Signed(at as i32 - 3), shape.map(|size| (-3, size as i32 - 4)));
        let signed = neighbours(cell.map(moved), bounds, &steps);
        prop_assert!(signed.eq(inside.iter().map(|(_, next)| next.map(moved))));
        let signed = wrapping_neighbours(cell.map(moved), bounds, &steps);
        prop_assert!(signed.eq(wrapped.iter().map(|(_, next)| next.map(moved))));

        let steps = steps.into_iter().enumerate();
        prop_assert_eq!(Vec::from_iter(neighbours(cell, shape, steps.clone())), inside);
        prop_assert_eq!(Vec::from_iter(wrapping_neighbours(cell, shape, steps)), wrapped);
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn a_board_may_span_every_i32() {
    let beside = |n| Vec::from_iter(neighbours([Signed(n)], [(i32::MIN, i32::MAX)], [[-1], [1]]));
    assert_eq!(beside(0), [[Signed(-1)], [Signed(1)]]);
    assert_eq!(beside(i32::MAX), [[Signed(i32::MAX - 1)]]);
}
