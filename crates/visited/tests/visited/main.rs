//! The crate's tests, as one program so that they link once.

// The benchmarks' puzzles, whose answers and memory `memory` checks.
#[path = "../../benches/search/arrays.rs"]
mod arrays;
#[path = "../../benches/search/bidirectional.rs"]
mod bidirectional;
#[path = "../../benches/search/censuses.rs"]
mod censuses;
#[path = "../../benches/search/distances.rs"]
mod distances;
#[path = "../../benches/search/maps.rs"]
mod maps;
#[path = "../../benches/search/paths.rs"]
mod paths;
#[path = "../../benches/search/puzzle.rs"]
mod puzzle;

mod both_ends;
mod census;
mod costs;
mod flood;
mod graphs;
mod keys;
mod memory;
mod neighbours;
mod panics;
mod search;
mod set;
mod side_by_side;
