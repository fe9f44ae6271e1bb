//! The same searches with plain arrays and no library, each written for its one puzzle.
//!
//! They are the limit that this crate is held to, so they are as lean as plain code gets: a byte for
//! each state, narrow coordinates, no parents, and only the edge of the search in the queue.

use std::mem::swap;

/// The fewest `leaps` from `start` to `goal` on a square board, onto cells whose index `is_open`.
pub(crate) fn board<const N: usize>(
    side: usize,
    leaps: [[isize; 2]; N],
    is_open: impl Fn(usize) -> bool,
    [start, goal]: [(u32, u32); 2],
) -> Option<usize> {
    let mut seen = vec![false; side * side];
    seen[start.0 as usize * side + start.1 as usize] = true;
    let (mut level, mut next, mut distance) = (vec![start], Vec::new(), 0);
    while !level.is_empty() {
        for &(row, column) in &level {
            if (row, column) == goal {
                return Some(distance);
            }
            for [down, right] in leaps {
                let row = (row as usize).wrapping_add_signed(down);
                let column = (column as usize).wrapping_add_signed(right);
                if row < side && column < side {
                    let index = row * side + column;
                    if is_open(index) && !seen[index] {
                        seen[index] = true;
                        next.push((row as u32, column as u32));
                    }
                }
            }
        }
        swap(&mut level, &mut next);
        next.clear();
        distance += 1;
    }
    None
}

/// The fewest minutes from the top left to the bottom right. `open` is by minute, row and column.
pub(crate) fn blizzards(open: &[bool], [period, rows, columns]: [usize; 3]) -> Option<usize> {
    let mut seen = vec![false; open.len()];
    seen[0] = true;
    let (mut level, mut next, mut minutes) = (vec![(0u32, 0u32)], Vec::new(), 0);
    while !level.is_empty() {
        let minute = (minutes + 1) % period;
        for &(row, column) in &level {
            if (row as usize, column as usize) == (rows - 1, columns - 1) {
                return Some(minutes);
            }
            for (down, right) in [(0, 0), (-1, 0), (1, 0), (0, -1), (0, 1)] {
                let row = (row as usize).wrapping_add_signed(down);
                let column = (column as usize).wrapping_add_signed(right);
                if row < rows && column < columns {
                    let index = (minute * rows + row) * columns + column;
                    if open[index] && !seen[index] {
                        seen[index] = true;
                        next.push((row as u32, column as u32));
                    }
                }
            }
        }
        swap(&mut level, &mut next);
        next.clear();
        minutes += 1;
    }
    None
}

/// How many shortest ways lead from 5 to `goal` by -1, +1 and doubling, among the numbers below `size`.
pub(crate) fn count_ways(size: usize, goal: usize) -> Option<usize> {
    let (mut distances, mut ways) = (vec![u32::MAX; size], vec![0u64; size]);
    (distances[5], ways[5]) = (0, 1);
    let mut queue = std::collections::VecDeque::from([5u32]);
    while let Some(from) = queue.pop_front() {
        let from = from as usize;
        if from == goal {
            return Some(ways[goal] as usize);
        }
        let (distance, count) = (distances[from] + 1, ways[from]);
        for to in [from.wrapping_sub(1), from + 1, 2 * from] {
            if to < size {
                if distances[to] == u32::MAX {
                    (distances[to], ways[to]) = (distance, count);
                    queue.push_back(to as u32);
                } else if distances[to] == distance {
                    ways[to] += count;
                }
            }
        }
    }
    None
}

/// The distance from `start` of each placing of `N` pieces on 16 cells, four bits of the index a piece.
pub(crate) fn pattern_database<const N: usize, I: Iterator<Item = [u8; N]>>(
    start: [u8; N],
    moves: impl Fn([u8; N]) -> I,
) -> Vec<u8> {
    let index =
        |cells: [u8; N]| cells.iter().fold(0, |index, &cell| index << 4 | usize::from(cell));
    let mut table = vec![u8::MAX; 1 << (4 * N)];
    table[index(start)] = 0;
    let (mut level, mut next, mut distance) = (vec![start], Vec::new(), 0);
    while !level.is_empty() {
        distance += 1;
        for &from in &level {
            moves(from).for_each(|to| {
                let entry = &mut table[index(to)];
                if *entry == u8::MAX {
                    *entry = distance;
                    next.push(to);
                }
            });
        }
        swap(&mut level, &mut next);
        next.clear();
    }
    table
}

/// The least cost from corner to corner of a square map with risks below 16, by a ring of buckets.
pub(crate) fn cheapest(risks: &[u8], side: usize) -> Option<usize> {
    const BUCKETS: usize = 16;
    let mut least = vec![u32::MAX; side * side];
    let mut buckets: [Vec<(u32, u32)>; BUCKETS] = Default::default();
    least[0] = 0;
    buckets[0].push((0, 0));
    let mut cost = 0;
    while buckets.iter().any(|bucket| !bucket.is_empty()) {
        while let Some((row, column)) = buckets[cost as usize % BUCKETS].pop() {
            let (row, column) = (row as usize, column as usize);
            if (row, column) == (side - 1, side - 1) {
                return Some(cost as usize);
            }
            // A cell costs the same from every side, so its first offer is its best, and none is stale.
            for (down, right) in [(-1, 0), (1, 0), (0, -1), (0, 1)] {
                let (row, column) =
                    (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
                if row < side && column < side {
                    let index = row * side + column;
                    let offer = cost + u32::from(risks[index]);
                    if offer < least[index] {
                        least[index] = offer;
                        buckets[offer as usize % BUCKETS].push((row as u32, column as u32));
                    }
                }
            }
        }
        cost += 1;
    }
    None
}
