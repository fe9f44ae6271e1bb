//! A grid solver that shares nothing with the judge's models, with a switch for each bug.

use std::collections::{HashMap, HashSet};

use statewalk_grid::Program;

use super::Bug::{self, *};

type Place = (i32, i32);

/// A depth-first search on text, as a beginner writes it, with these `bugs`.
pub(super) struct Solver<'a> {
    bugs: &'a [Bug],
    rows: Vec<Vec<u8>>,
    /// The state of its random numbers, which lasts from case to case.
    dice: u32,
    /// The memory that the last case ended with.
    stale: i32,
}

impl<'a> Solver<'a> {
    pub(super) fn new(bugs: &'a [Bug]) -> Self {
        Self { bugs, rows: Vec::new(), dice: 1, stale: 0 }
    }

    fn has(&self, bug: Bug) -> bool {
        self.bugs.contains(&bug)
    }

    pub(super) fn halts(&mut self, program: &Program) -> bool {
        self.rows = program.to_string().lines().map(|row| row.into()).collect();
        let is_misread = self.has(DigitRowsMisread) && self.rows.iter().any(|row| row == b"77");
        let is_too_large = self.has(SmallTable) && self.rows.len().min(self.rows[0].len()) > 16;
        let looks_shut = self.has(AnyNeighbour)
            && self.rows.iter().any(|row| row.windows(2).any(|two| two == b"@v"));
        if is_misread
            || is_too_large
            || looks_shut
            || self.has(Neighbours) && self.looks_fenced_in()
        {
            return false;
        }
        if self.has(YesIfNine) && self.rows[0][0] == b'9' {
            return true;
        }
        let first_memory = if self.has(StaleMemory) { self.stale } else { 0 };
        let (mut by_way, mut by_memory) = (HashSet::new(), HashSet::new());
        let start = if self.has(StartSkipped) { (0, 1) } else { (0, 0) };
        let (mut stack, mut seen) = (vec![(start, (0, 1), first_memory, (0, 1))], HashSet::new());
        let (mut shared, mut visits) = (0, HashMap::new());
        let (mut choices, mut chosen) = (0, HashSet::new());
        while let Some((place, way, memory, arrival)) = stack.pop() {
            let memory = if self.has(SharedMemory) { shared } else { memory };
            self.stale = memory;
            let key_way = match () {
                () if self.has(NoHeading) => (0, 0),
                () if self.has(MarksArrivalAtChoice) => arrival,
                () => way,
            };
            let key_memory = match () {
                () if self.has(NoMemory) => 0,
                () if self.has(MemoryKeyModulo8) => memory % 8,
                () => memory,
            };
            if self.has(TwoTables)
                && !(by_way.insert((place, way)) | by_memory.insert((place, memory)))
            {
                continue;
            }
            if self.has(RepeatEndsSearch) && seen.contains(&(place.0 * 100 + place.1, way, memory))
            {
                return false;
            }
            if self.has(LoopIsYes) && seen.contains(&(place.0 * 100 + place.1, way, memory)) {
                return true;
            }
            let count = visits.entry(place).and_modify(|count| *count += 1).or_insert(1);
            let cell = if self.has(JoinedKey) {
                place.0 * if place.1 < 10 { 10 } else { 100 }
            } else {
                place.0 * 100
            } + place.1;
            if !seen.insert((cell, key_way, key_memory))
                || self.has(VisitCap) && *count > 10
                || self.has(StepCap) && seen.len() > 1_000
            {
                continue;
            }
            let symbol = self.rows[place.0 as usize][place.1 as usize];
            if symbol == b'@' {
                return true;
            }
            choices += usize::from(symbol == b'?');
            let is_new_choice = symbol != b'?' || chosen.insert(place);
            if self.has(ChoiceOnce) && !is_new_choice || self.has(FewChoices) && choices > 30 {
                continue;
            }
            if self.has(NoSecondChoice) && symbol == b'?' && self.follows_choice(place, way) {
                continue;
            }
            shared = self.stored(symbol, memory);
            for turned in self.ways(symbol, way, memory) {
                let kept = if symbol == b'?' && self.has(ChoiceKeeps) { way } else { turned };
                let is_flipped = symbol == b'?' && self.has(ChoiceHeadsBack);
                let kept = if is_flipped { (-kept.0, kept.1) } else { kept };
                let turned = if self.has(TurnsLate) && symbol != b'?' { way } else { turned };
                let is_seen =
                    |(row, column): Place| seen.contains(&(row * 100 + column, turned, shared));
                if symbol == b'?'
                    && self.has(SeenWayEnds)
                    && self.moved(place, turned).is_some_and(is_seen)
                {
                    break;
                }
                let arrival = if symbol == b'?' { way } else { kept };
                stack.extend(self.moved(place, turned).map(|next| (next, kept, shared, arrival)));
            }
        }
        false
    }

    /// A shortcut that forgets the edges: every neighbour of every `@` is an arrow that points away.
    fn looks_fenced_in(&self) -> bool {
        let at = |row: usize, column: usize| self.rows.get(row)?.get(column).copied();
        let cells = (0..20_usize).flat_map(|row| (0..20_usize).map(move |column| (row, column)));
        cells.filter(|&(row, column)| at(row, column) == Some(b'@')).all(|(row, column)| {
            let (above, left) = (row.wrapping_sub(1), column.wrapping_sub(1));
            let sides = [(above, column), (row + 1, column), (row, left), (row, column + 1)];
            let is_shut = |((row, column), inward): (_, &u8)| {
                at(row, column).is_none_or(|it| b"<>^v".contains(&it) && it != *inward)
            };
            sides.into_iter().zip(b"v^><").all(is_shut)
        })
    }

    /// Whether another `?` is two cells behind, past a blank.
    fn follows_choice(&self, place: Place, way: Place) -> bool {
        let behind = |steps: i32| {
            let row = self.rows.get((place.0 - steps * way.0) as usize)?;
            row.get((place.1 - steps * way.1) as usize).copied()
        };
        (behind(1), behind(2)) == (Some(b'.'), Some(b'?'))
    }

    fn stored(&self, symbol: u8, memory: i32) -> i32 {
        let moduli = [(Modulo10, 10), (Modulo15, 15)];
        let modulus = moduli.iter().find(|(bug, _)| self.has(*bug)).map_or(16, |&(_, it)| it);
        match symbol {
            _ if self.has(MemoryDropped) => 0,
            b'+' if self.has(Clamped) => (memory + 1).min(15),
            b'-' if self.has(Clamped) => (memory - 1).max(0),
            b'-' if self.has(MinusAdds) => (memory + 1) % modulus,
            b'+' => (memory + 1) % modulus,
            b'-' => (memory - 1).rem_euclid(modulus),
            b'9' if self.has(NoNine) => memory,
            b'0' if self.has(NoZero) => memory,
            b'0'..=b'9' => i32::from(symbol - b'0'),
            _ => memory,
        }
    }

    fn ways(&mut self, symbol: u8, way: Place, memory: i32) -> Vec<Place> {
        let mut all = vec![(0, 1), (1, 0), (0, -1), (-1, 0)];
        let sign = if memory == 0 { 1 } else { -1 };
        vec![match symbol {
            b'>' => (0, 1),
            b'<' => (0, -1),
            b'v' => (1, 0),
            b'^' if self.has(UpIsDown) => (1, 0),
            b'^' => (-1, 0),
            b'_' => (0, if self.has(UnderscoreSwapped) { -sign } else { sign }),
            b'7' if self.has(SevenTurns) && way == (-1, 0) => (0, 1),
            b'|' => (if self.has(BarSwapped) { -sign } else { sign }, 0),
            b'?' if self.has(Dice) => {
                self.dice = self.dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                all[(self.dice >> 30) as usize]
            }
            b'?' => {
                all.retain(|&it| !(self.has(NeverStraight) && it == way));
                all.retain(|&it| !(self.has(NeverBack) && it == (-way.0, -way.1)));
                return all;
            }
            _ => way,
        }]
    }

    fn moved(&self, place: Place, way: Place) -> Option<Place> {
        let (rows, columns) = (self.rows.len() as i32, self.rows[0].len() as i32);
        let columns = if self.has(SquareOnly) { columns.min(rows) } else { columns };
        let next = (place.0 + way.0, place.1 + way.1);
        let wrapped = (next.0.rem_euclid(rows), next.1.rem_euclid(columns));
        let is_lost = self.has(NoWrap) && wrapped != next || self.has(TopLost) && next.0 < 0;
        (!is_lost).then_some(wrapped)
    }
}
