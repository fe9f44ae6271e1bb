//! The keys that come ready, and what happens to a key that is written wrongly.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use statewalk_visited::{Key, Permutation, Signed, Walk, key};

/// Checks that `keys` are the whole shape, in the order of their indices.
fn assert_numbered<K: Key>(shape: K::Shape, keys: Vec<K>) {
    assert_eq!(K::count(shape), Some(keys.len()));
    for (index, key) in keys.into_iter().enumerate() {
        assert_eq!((key.to_index(shape), K::from_index(index, shape)), (Some(index), key));
    }
}

fn pairs<A: Copy, B: Copy>(firsts: &[A], seconds: &[B]) -> Vec<(A, B)> {
    firsts.iter().flat_map(|&a| seconds.iter().map(move |&b| (a, b))).collect()
}

#[test]
fn tuples_and_arrays_are_numbered_in_their_natural_order() {
    let two = pairs(&[0u8, 1, 2], &[false, true]);
    let arrays = Vec::from_iter(pairs(&two, &two[..4]).into_iter().map(<[_; 2]>::from));
    let three = Vec::from_iter(pairs(&two, &[0, 1, 2, 3]).iter().map(|&((a, b), c)| (a, b, c)));
    let four = pairs(&two, &two[..4]).into_iter().map(|((a, b), (c, d))| (a, b, c, d));
    let five = pairs(&three, &two).into_iter().map(|((a, b, c), (d, e))| (a, b, c, d, e));
    let six = pairs(&three, &three).into_iter().map(|((a, b, c), (d, e, f))| (a, b, c, d, e, f));
    assert_numbered([(3, 2), (2, 2)], arrays);
    assert_numbered((3, 2, 2, 2), four.collect());
    assert_numbered((3, 2, 4, 3, 2), five.collect());
    assert_numbered((3, 2, 4, 3, 2, 4), six.collect());
    let bits = Vec::from_iter((0..256).map(|n| [7, 6, 5, 4, 3, 2, 1, 0].map(|bit| n >> bit & 1)));
    let seven = bits[..128].iter().map(|&[_, a, b, c, d, e, f, g]| (a, b, c, d, e, f, g));
    assert_numbered([2; 7].into(), seven.collect());
    assert_numbered(
        [2; 8].into(),
        bits.into_iter().map(<(_, _, _, _, _, _, _, _)>::from).collect(),
    );
    assert_numbered((3, 2, 4), three);
    assert_numbered((3, 2), two);
    assert_numbered::<[u8; 0]>([], vec![[]]);
}

#[test]
fn signed_numbers_and_options_are_numbered_in_their_natural_order() {
    for (least, greatest) in
        [(-2, 3), (4, 6), (0, -1), (i32::MIN, i32::MIN + 1), (i32::MAX, i32::MAX)]
    {
        assert_numbered((least, greatest), (least..=greatest).map(Signed).collect());
        for n in [i32::MIN, -3, -2, 0, 3, 4, 7, i32::MAX] {
            let has_index = Signed(n).to_index((least, greatest)).is_some();
            assert_eq!(has_index, (least..=greatest).contains(&n), "{n} in {least}..={greatest}");
        }
    }
    assert_eq!(Signed::count((5, -5)), Some(0));
    assert_numbered(2, vec![None, Some(None), Some(Some(false)), Some(Some(true))]);
    assert_eq!(Option::<usize>::count(usize::MAX), None);
}

#[test]
fn a_defined_enum_or_struct_is_numbered_in_its_natural_order() {
    key!(
        #[derive(PartialOrd)]
        enum Suit {
            Clubs,
            Hearts,
            Spades,
        }
    );
    key! {
        /// Its fields share their names with the parameters of `Key`'s functions.
        struct Card {
            shape: Suit,
            /// Up to 1.
            pub(crate) index: u8,
        }
    }
    let suits = [Suit::Clubs, Suit::Hearts, Suit::Spades];
    assert!(Suit::ALL == suits && suits.is_sorted());
    assert_numbered((), suits.to_vec());
    let cards = pairs(&suits, &[0, 1]).into_iter().map(|(shape, index)| Card { shape, index });
    assert_numbered(((), 2), cards.collect());
    assert_eq!(Card { shape: Suit::Clubs, index: 2 }.to_index(((), 2)), None);
}

#[test]
fn a_part_outside_its_shape_has_no_index() {
    for key in [(3, 0), (0, 3), (-1, 0), (1, -1), (0, i64::MAX), (i64::MAX, 0)] {
        assert_eq!((key.to_index((3, 3)), <[_; 2]>::from(key).to_index([3, 3])), (None, None));
    }
    assert_eq!(true.to_index(1), None);
    assert_eq!(<(u8, usize)>::count((2, usize::MAX)), None);
}

#[test]
fn of_all_arrays_only_permutations_have_an_index_and_those_leave_no_gap() {
    let arrays =
        (0..6usize.pow(5)).map(|n| [1, 6, 36, 216, 1_296].map(|unit| (n / unit % 6) as u8));
    for (moving, count) in [(0, 1), (1, 1), (2, 2), (3, 6), (4, 24), (5, 120)] {
        let mut indices = Vec::new();
        for pieces in arrays.clone() {
            let is_inside = BTreeSet::from(pieces) == BTreeSet::from([0, 1, 2, 3, 4])
                && pieces[moving..] == [0, 1, 2, 3, 4][moving..];
            let index = Permutation(pieces).to_index(moving);
            assert_eq!(index.is_some(), is_inside, "{pieces:?} in {moving}");
            assert!(index.is_none_or(|index| Permutation::from_index(index, moving).0 == pieces));
            indices.extend(index);
        }
        indices.sort();
        assert_eq!(indices, Vec::from_iter(0..count));
        assert_eq!(Permutation::<5>::count(moving), Some(count));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn sixteen_pieces_come_back_from_their_index_unless_one_is_replaced(
        mut pieces in Just(Permutation::<16>::identity().0).prop_shuffle(),
        place in 0..16usize,
        other in prop_oneof![0..16u8, any::<u8>()],
    ) {
        let index = Permutation(pieces).to_index(16).unwrap();
        prop_assert_eq!(Permutation::from_index(index, 16).0, pieces);
        let is_same = std::mem::replace(&mut pieces[place], other) == other;
        prop_assert_eq!(Permutation(pieces).to_index(16), is_same.then_some(index));
    }
}

/// Its index leaves out the flag, and is not held to the shape.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Careless(usize, bool);

impl Key for Careless {
    type Shape = usize;

    fn count(size: usize) -> Option<usize> {
        Some(size)
    }

    fn to_index(self, _: usize) -> Option<usize> {
        Some(self.0)
    }

    fn from_index(index: usize, _: usize) -> Self {
        Self(index, false)
    }
}

#[test]
#[cfg(debug_assertions)]
#[should_panic(expected = "Careless(0, true) has the index 0, but `from_index` turns that into")]
fn two_keys_with_one_index_panic_in_a_debug_build() {
    let raise = |Careless(n, _)| [((), Careless(n, true))];
    Walk::new(3).unwrap().shortest_path(Careless(0, false), raise, |key| key.1);
}

#[test]
#[should_panic(expected = "from Careless(2, false) to Careless(3, false) leaves the shape 3")]
fn an_index_past_the_count_panics() {
    let onwards = |Careless(n, flag)| [((), Careless(n + 1, flag))];
    Walk::new(3).unwrap().shortest_path(Careless(0, false), onwards, |key| key.1);
}

#[test]
fn keys_and_shapes_may_both_be_bare_literals() {
    let path = Walk::new(9).unwrap().shortest_path(0, |n| [('+', n + 1)], |n| n == 1);
    assert_eq!(path, Some(vec![('+', 1)]));
}
