//! Splits 8 litres into two lots of 4, with jugs of 8, 5 and 3 litres, in the fewest pours.
//!
//! `cargo run -p statewalk-visited --example jugs`

use std::collections::VecDeque;

use statewalk_visited::{SizeError, Visited};

const SIZES: [usize; 3] = [8, 5, 3];

fn main() -> Result<(), SizeError> {
    // A state is the litres in each jug, and that is the key as it stands.
    let mut seen = Visited::new(SIZES.map(|size| size + 1))?;
    let start = [8, 0, 0];
    seen.insert(start);
    let mut queue = VecDeque::from([(start, 0)]);

    while let Some((jugs, pours)) = queue.pop_front() {
        if jugs == [4, 4, 0] {
            println!("{pours} pours, after seeing {} states: {seen:?}", seen.count());
            break;
        }
        for (from, to) in [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)] {
            let (mut next, poured) = (jugs, jugs[from].min(SIZES[to] - jugs[to]));
            next[from] -= poured;
            next[to] += poured;
            if seen.insert(next) {
                queue.push_back((next, pours + 1));
            }
        }
    }
    Ok(())
}
