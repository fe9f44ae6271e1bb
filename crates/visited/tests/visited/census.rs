//! Censuses against published counts, and at their limits.

use statewalk_visited::{Census, Key, Permutation, SIDES, neighbours};

use crate::bidirectional::FACES;

#[test]
fn the_8_puzzle_has_the_levels_of_oeis_a089473() {
    let slides = |tiles: Permutation<9>| {
        let gap = tiles.0.iter().position(|&tile| tile == 0).unwrap();
        neighbours([gap / 3, gap % 3], [3, 3], SIDES).map(move |(side, [row, column])| {
            let mut slid = tiles;
            slid.0.swap(gap, 3 * row + column);
            (side, slid)
        })
    };
    let published = [
        1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529,
        10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2,
    ];
    let census = Census::new(9, [Permutation::identity()], slides).unwrap();
    assert_eq!(Vec::from_iter(census), published);
}

/// For each index of the shape, the indices after one, two and three quarter turns of each face.
fn turn_table<K: Key>(shape: K::Shape, turn: impl Fn(K, usize) -> K) -> Vec<[usize; 9]> {
    let after = |index, way: usize| {
        let turned = (0..=way % 3).fold(K::from_index(index, shape), |key, _| turn(key, way / 3));
        turned.to_index(shape).unwrap()
    };
    (0..K::count(shape).unwrap())
        .map(|index| std::array::from_fn(|way| after(index, way)))
        .collect()
}

#[test]
fn the_pocket_cube_has_its_published_levels() {
    // Tables keep this quick in a build without optimisation.
    let places = turn_table(7, |Permutation::<7>(corners), face| {
        Permutation(FACES[face].0.map(|from| corners[from]))
    });
    let twists = turn_table([3; 7], |twists: [u8; 7], face| {
        let (from, added) = FACES[face];
        std::array::from_fn(|place| (twists[from[place]] + added[place]) % 3)
    });
    let turns = |(place, twist): (usize, usize)| {
        let (places, twists) = (&places[place], &twists[twist]);
        (0..9).map(|way| (way, (places[way], twists[way])))
    };
    let census = Census::new((places.len(), twists.len()), [(0, 0)], turns).unwrap();
    let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
    assert_eq!(Vec::from_iter(census), published);
}

#[test]
fn a_space_that_cannot_exist_is_an_error() {
    let error = |shape| Census::new(shape, [[0, 0]], |at| [((), at)]).unwrap_err().to_string();
    assert_eq!(error([usize::MAX, 2]), "the number of states overflows `usize`");
    assert_eq!(error([usize::MAX, 1]), format!("cannot allocate a set of {} states", usize::MAX));
}

#[test]
fn no_start_gives_no_level() {
    assert_eq!(Census::new(0, [], |n: u8| [((), n)]).unwrap().next(), None);
}

#[test]
#[should_panic(expected = "the move from 7 to 14 leaves the shape 10")]
fn a_move_out_of_the_shape_panics() {
    Census::new(10, [1, 7], |n: u8| [('*', 2 * n)]).unwrap().for_each(drop);
}
