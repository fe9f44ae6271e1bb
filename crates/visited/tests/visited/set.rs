//! The set and the table against `BTreeSet` and `BTreeMap`, and at their limits.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::{KeySet, Signed, Table, Visited};

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_reused_set_behaves_like_a_new_btree_set(
        rounds in prop::collection::vec(
            ([0..9usize, 0..9, 0..9], prop::collection::vec([0..9usize, 0..9, 0..9], 0..200)),
            1..5,
        )
    ) {
        let mut set = Visited::new([1, 1, 1]).unwrap();
        for (shape, keys) in rounds {
            set.reset(shape).unwrap();
            prop_assert_eq!(set.shape(), shape);
            let mut model = BTreeSet::new();
            for &key in &keys {
                prop_assert_eq!(set.contains(key), model.contains(&key));
                let inside = key.iter().zip(shape).all(|(&index, size)| index < size);
                prop_assert_eq!(set.try_insert(key).ok(), inside.then(|| model.insert(key)));
            }
            // Some of these are in the set, some are not, and some are outside its shape.
            for key in keys.iter().step_by(3).flat_map(|&[a, b, c]| [[a, b, c], [c, b, a]]) {
                prop_assert_eq!(set.remove(key), model.remove(&key));
            }
            prop_assert_eq!(set.is_empty(), model.is_empty());
            prop_assert_eq!(set.count(), model.len());
            prop_assert!(set.iter().eq(model.iter().copied()));
            prop_assert_eq!(format!("{set:?}"), format!("{model:?}"));

            let mut fresh = Visited::new(shape).unwrap();
            fresh.extend(model);
            prop_assert_eq!(&set, &fresh);
        }
    }

    #[test]
    fn a_set_and_a_table_of_other_keys_behave_like_a_btree_map(
        keys in prop::collection::vec(((-5..5).prop_map(Signed), prop::option::of(-1..4i8)), 0..60),
    ) {
        let shape = ((-3, 2), 3);
        let (mut set, mut table) = (KeySet::new(shape).unwrap(), Table::new(shape, 0).unwrap());
        let mut model = BTreeMap::new();
        for key @ (Signed(first), second) in keys {
            let inside = (-3..=2).contains(&first) && second.is_none_or(|n| (0..3).contains(&n));
            prop_assert_eq!(set.try_insert(key).ok(), inside.then(|| !model.contains_key(&key)));
            prop_assert_eq!(table.get(key), inside.then(|| model.get(&key).unwrap_or(&0)));
            prop_assert_eq!(table.get_mut(key).is_some(), inside);
            if inside {
                table[key] += 1;
                *model.entry(key).or_insert(0) += 1;
            }
        }
        prop_assert!(set.iter().eq(model.keys().copied()));
        prop_assert!(table.iter().map(|(key, &n)| (key, n)).filter(|&(_, n)| n > 0).eq(model));
    }
}

#[test]
fn a_table_lists_no_key_twice_if_its_shape_has_more_indices_than_keys() {
    assert!(Table::new(300, ()).unwrap().iter().map(|(key, _): (u8, _)| key).eq(0..=255));
}

#[test]
fn a_key_is_new_once_and_again_after_clearing() {
    let mut set = Visited::new([100]).unwrap();
    assert_eq!([set.insert([99]), set.insert([99])], [true, false]);
    set.clear();
    assert!(set.insert([99]));
}

#[test]
fn an_impossible_size_is_an_error_and_leaves_the_set_alone() {
    let mut set = Visited::new([2, 2]).unwrap();
    set.insert([1, 1]);
    let overflow = set.reset([usize::MAX, 2]).unwrap_err();
    assert_eq!(overflow.to_string(), "the number of states overflows `usize`");
    let refused = set.reset([usize::MAX, 1]).unwrap_err();
    assert_eq!(refused.to_string(), format!("cannot allocate a set of {} states", usize::MAX));
    assert_eq!(Vec::from_iter(&set), [[1, 1]]);
}

#[test]
#[should_panic(expected = "the key [0, 3] is outside the shape [3, 3]")]
fn a_key_that_would_alias_another_panics() {
    Visited::new([3, 3]).unwrap().insert([0, 3]);
}
