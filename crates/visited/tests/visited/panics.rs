//! A caller's mistake panics with a message that names it, and at the caller's line.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

use statewalk_visited::{
    Census, Flood, KeySet, Permutation, SIDES, Table, Walk, path_between, wrapping_neighbours,
};

/// The file that the panic of `mistake` blames, and its message.
fn blame<T>(mistake: impl FnOnce() -> T) -> (String, String) {
    thread_local!(static BLAMED: RefCell<(String, String)> = RefCell::default());
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let print = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            let (file, payload) = (panic.location().unwrap().file(), panic.payload());
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(payload.downcast_ref::<&str>().copied());
            BLAMED.set((file.to_owned(), message.unwrap_or_default().to_owned()));
            print(panic);
        }));
    });
    assert!(panic::catch_unwind(AssertUnwindSafe(mistake)).is_err(), "it did not panic");
    BLAMED.take()
}

#[track_caller]
fn assert_blames_this_file<T>(message: &str, mistake: impl FnOnce() -> T) {
    let (file, said) = blame(mistake);
    assert!(file == file!() && said.contains(message), "{file}: {said}");
}

fn down(n: i8) -> [i8; 1] {
    [n - 1]
}

fn paid_down(n: i8) -> [(i8, u8); 1] {
    [(n - 1, 1)]
}

fn walk() -> Walk<i8> {
    Walk::new(3).unwrap()
}

#[test]
fn a_move_out_of_the_shape_blames_the_caller_of_every_search() {
    let message =
        "the move from 0 to -1 leaves the shape 3: an integer key starts at 0, and `Signed`";
    assert_blames_this_file(message, || walk().shortest_path(0, down, |_| false));
    assert_blames_this_file(message, || walk().nearest([0], down, |_| false));
    assert_blames_this_file(message, || walk().cheapest([0], paid_down, |_| false));
    assert_blames_this_file(message, || for _ in walk().distances([0], down) {});
    assert_blames_this_file(message, || for _ in walk().costs([0], paid_down) {});
    assert_blames_this_file(message, || for _ in Census::new(3, [0], down).unwrap() {});
    assert_blames_this_file(message, || Census::new(3, [0], down).unwrap().table(-1));
    assert_blames_this_file(message, || Flood::new(3, [0], down).distance(|_| false));
    assert_blames_this_file(message, || Flood::new(3, [0], down).best_paths(|_| false));
    assert_blames_this_file(message, || Flood::with_costs(3, [0], paid_down).table(-1));
    assert_blames_this_file(message, || path_between(3, 0, 2, down, down));
}

#[test]
fn a_search_that_another_function_iterates_names_the_line_that_made_it() {
    for (_, message) in [
        blame(|| walk().distances([0], down).count()),
        blame(|| walk().levels([0], down).count()),
        blame(|| Census::new(3, [0], down).unwrap().count()),
    ] {
        assert!(message.contains(&format!("(in the search at {}:", file!())), "{message}");
    }
}

#[test]
fn a_key_outside_the_shape_blames_the_caller() {
    let start = "the start 3 is outside the shape 3";
    assert_blames_this_file(start, || walk().shortest_path(3, down, |_| true));
    assert_blames_this_file(start, || walk().distances([3], down).count());
    assert_blames_this_file(start, || walk().levels([3], down).count());
    assert_blames_this_file(start, || walk().costs([3], paid_down).count());
    assert_blames_this_file(start, || Census::new(3, [3], down));
    assert_blames_this_file(start, || Flood::new(3, [3], down).distance(|_| true));
    assert_blames_this_file("the goal 3 is outside", || path_between(3, 0, 3, down, down));

    let key = "the key 3 is outside the shape 3";
    assert_blames_this_file(key, || KeySet::new(3).unwrap().insert(3));
    assert_blames_this_file(key, || KeySet::new(3).unwrap().extend([3]));
    assert_blames_this_file(key, || Table::new(3, 'a').unwrap()[3]);
    assert_blames_this_file(key, || Table::new(3, 'a').unwrap()[3] = 'b');
    assert_blames_this_file("no cells", || wrapping_neighbours([0, 0], [0, 3], SIDES));
}

#[test]
fn a_negative_cost_blames_the_caller() {
    let flood = Flood::with_costs(3, [0], |_: u8| [(1, -1)]);
    let message = "the move from 0 to 1 costs -1, but a cost is from 0 to 1000";
    assert_blames_this_file(message, || flood.distance(|_| false));
}

#[test]
fn tiles_numbered_from_1_are_told_that_pieces_start_at_0() {
    let (mut set, key) = (KeySet::new((2, 3)).unwrap(), (true, Some(Permutation([1, 2, 3]))));
    let hint = "the pieces of a `Permutation` start at 0, and each appears once";
    assert_eq!(
        set.try_insert(key).unwrap_err().to_string(),
        format!("the key is outside the shape: {hint}")
    );
    assert_blames_this_file(hint, || set.insert(key));

    // These pieces are right, but the last may not move.
    let (_, message) = blame(|| KeySet::new(2).unwrap().insert(Permutation([2, 1, 0])));
    assert_eq!(message, "the key Permutation([2, 1, 0]) is outside the shape 2");
}

#[test]
fn a_search_that_has_not_run_does_not_read_as_no_path() {
    let (mut walk, message) = (walk(), "no search has run, so nothing is known of 1");
    assert_blames_this_file(message, || walk.path_to(1));
    // What an earlier search found does not count either.
    walk.shortest_path(2, down, |n| n == 0);
    let _ = walk.distances([2], down);
    assert_blames_this_file(message, || walk.distance_to(1));
    let _ = walk.levels([2], down);
    assert_blames_this_file(message, || walk.distance_to(1));
    let _ = walk.costs([2], paid_down);
    assert_blames_this_file(message, || walk.path_to(1));
}
