//! Prints the fewest moves that solve a sliding puzzle, or `none`.
//!
//! `cargo run --release -p statewalk-visited --example slide -- 3 3  8 6 7  2 5 4  3 0 1`
//!
//! The rows and the columns come first, and then the tiles row by row, with 0 for the gap. Solved is
//! 1, 2, 3… with the gap last.

use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;

use statewalk_visited::{Permutation, SIDES, neighbours, path_between};

const MAX_PLACES: usize = 12;
const USAGE: &str = "give ROWS COLUMNS and then the tiles row by row, with 0 for the gap; \
                     for example, `2 2 1 2 0 3`";

/// For each place, where the tile on it belongs. A smaller puzzle leaves the last pieces in place.
type Homes = Permutation<MAX_PLACES>;

#[derive(Clone, Copy)]
struct Board {
    rows: usize,
    columns: usize,
}

impl Board {
    fn places(self) -> usize {
        self.rows * self.columns
    }

    fn gap(self, homes: Homes) -> usize {
        let is_gap = |&home: &u8| usize::from(home) == self.places() - 1;
        homes.0.iter().position(is_gap).expect("every piece is somewhere")
    }

    fn slides(self, homes: Homes) -> impl Iterator<Item = Homes> {
        let (Self { rows, columns }, gap) = (self, self.gap(homes));
        neighbours((gap / columns, gap % columns), (rows, columns), SIDES).map(move |(_, to)| {
            let mut slid = homes;
            slid.0.swap(gap, to.0 * columns + to.1);
            slid
        })
    }

    /// Each move is one swap, and takes the gap one step. So the swaps that would sort the tiles, and
    /// the gap's steps to its corner, must be both odd or both even. To learn that by searching would
    /// take half of all positions.
    fn has_right_parity(self, homes: Homes) -> bool {
        let smaller_after =
            |at: usize| homes.0[at..].iter().filter(|&&home| home < homes.0[at]).count();
        let swaps: usize = (0..MAX_PLACES).map(smaller_after).sum();
        let gap = self.gap(homes);
        let steps = (self.rows - 1 - gap / self.columns) + (self.columns - 1 - gap % self.columns);
        swaps % 2 == steps % 2
    }
}

fn read(arguments: &[String]) -> Result<(Board, Homes), String> {
    let number =
        |word: &String| word.parse().map_err(|_| format!("`{word}` is no number; {USAGE}"));
    let numbers = arguments.iter().map(number).collect::<Result<Vec<usize>, _>>()?;
    let &[rows, columns, ref tiles @ ..] = &numbers[..] else { return Err(USAGE.into()) };
    let places = rows.saturating_mul(columns);
    if !(1..=MAX_PLACES).contains(&places) {
        return Err(format!("a puzzle has 1 to {MAX_PLACES} places, not {rows} x {columns}"));
    }
    if tiles.len() != places {
        return Err(format!("{rows} x {columns} takes {places} numbers, not {}", tiles.len()));
    }
    if let Some(missing) = (0..places).find(|tile| !tiles.contains(tile)) {
        return Err(format!("{missing} is missing; give each of 0 to {} once", places - 1));
    }
    let mut homes = Homes::identity();
    for (home, tile) in homes.0.iter_mut().zip(tiles) {
        *home = tile.checked_sub(1).unwrap_or(places - 1) as u8;
    }
    Ok((Board { rows, columns }, homes))
}

fn fewest_moves(arguments: &[String]) -> Result<Option<usize>, Box<dyn Error>> {
    let (board, start) = read(arguments)?;
    if !board.has_right_parity(start) {
        return Ok(None);
    }
    let slides = |homes| board.slides(homes);
    let path = path_between(board.places(), start, Homes::identity(), slides, slides)?;
    Ok(path.map(|path| path.len()))
}

fn main() -> ExitCode {
    let arguments = std::env::args_os().skip(1).map(|word| word.to_string_lossy().into_owned());
    let answer = fewest_moves(&Vec::from_iter(arguments));
    let text = answer.map(|moves| moves.map_or("none".into(), |moves| moves.to_string()));
    if let Err(error) = text.and_then(|text| Ok(writeln!(io::stdout(), "{text}")?)) {
        eprintln!("error: {error}");
        return ExitCode::from(2);
    }
    ExitCode::SUCCESS
}

#[cfg(test)]
mod tests {
    use pathfinding::prelude::bfs;
    use statewalk_visited::Key;

    use super::*;

    fn solve(arguments: &str) -> Result<Option<usize>, String> {
        let arguments = Vec::from_iter(arguments.split_whitespace().map(String::from));
        fewest_moves(&arguments).map_err(|error| error.to_string())
    }

    #[test]
    fn every_small_puzzle_agrees_with_a_plain_search() {
        for (rows, columns) in [(1, 1), (1, 4), (4, 1), (2, 2), (2, 3), (3, 2)] {
            let places: usize = rows * columns;
            let apart = |a: usize, b: usize| {
                (a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)
            };
            let slides = |tiles: &Vec<u8>| {
                let gap = tiles.iter().position(|&tile| tile == 0).unwrap();
                Vec::from_iter((0..places).filter(|&to| apart(gap, to) == 1).map(|to| {
                    let mut slid = tiles.clone();
                    slid.swap(gap, to);
                    slid
                }))
            };
            let solved = Vec::from_iter((1..places as u8).chain([0]));
            for index in 0..Homes::count(places).unwrap() {
                let tiles = Homes::from_index(index, places).0[..places].to_vec();
                let plain =
                    bfs(&tiles, slides, |tiles| *tiles == solved).map(|path| path.len() - 1);
                let words = String::from_iter(tiles.iter().map(|tile| format!(" {tile}")));
                assert_eq!(solve(&format!("{rows} {columns}{words}")), Ok(plain), "{tiles:?}");
            }
        }
    }

    #[test]
    fn a_wrong_puzzle_is_told_what_is_wrong() {
        for (arguments, error) in [
            ("", USAGE),
            ("2 2 1 2 3 x", &format!("`x` is no number; {USAGE}")),
            ("4 4", "a puzzle has 1 to 12 places, not 4 x 4"),
            ("0 3", "a puzzle has 1 to 12 places, not 0 x 3"),
            ("2 2 1 2 0", "2 x 2 takes 4 numbers, not 3"),
            ("2 2 1 2 3 4", "0 is missing; give each of 0 to 3 once"),
        ] {
            assert_eq!(solve(arguments), Err(error.into()));
        }
    }
}
