//! DSLR by one breadth-first search from the start.

use std::collections::VecDeque;

/// The value that `command` makes of `value`, worked out on its four digits.
pub fn apply(command: char, value: usize) -> usize {
    let [a, b, c, d] = [value / 1000, value / 100 % 10, value / 10 % 10, value % 10];
    match command {
        'D' => value * 2 % 10_000,
        'S' => (value + 9_999) % 10_000,
        'L' => ((b * 10 + c) * 10 + d) * 10 + a,
        'R' => ((d * 10 + a) * 10 + b) * 10 + c,
        _ => panic!("{command:?} is no command"),
    }
}

/// How the search first came to each value.
#[derive(Debug)]
pub struct Tree {
    from: usize,
    parents: Vec<Option<(u16, char)>>,
}

impl Tree {
    /// Searches every value from `from`.
    pub fn new(from: usize) -> Self {
        Self::until(from, None)
    }

    fn until(from: usize, stop: Option<usize>) -> Self {
        let mut parents = vec![None; 10_000];
        let mut queue = VecDeque::from([from]);
        while let Some(value) = queue.pop_front() {
            for command in ['D', 'S', 'L', 'R'] {
                let next = apply(command, value);
                if next != from && parents[next].is_none() {
                    parents[next] = Some((value as u16, command));
                    queue.push_back(next);
                }
                if stop == Some(next) {
                    return Self { from, parents };
                }
            }
        }
        Self { from, parents }
    }

    /// The first shortest string to `to`, in the order D < S < L < R.
    pub fn route(&self, mut to: usize) -> String {
        let mut commands = Vec::new();
        while to != self.from {
            let (parent, command) = self.parents[to].expect("`S` alone reaches every value");
            commands.push(command);
            to = parent.into();
        }
        commands.iter().rev().collect()
    }
}

/// The first shortest string from `from` to `to`.
pub fn shortest(from: usize, to: usize) -> String {
    Tree::until(from, Some(to)).route(to)
}

/// Every shortest string in order, by extending all strings that are shortest to where they end.
pub fn all_shortest(from: usize, to: usize) -> Vec<String> {
    let mut seen = vec![false; 10_000];
    let mut level = vec![(from, String::new())];
    while level.iter().all(|(value, _)| *value != to) {
        level.iter().for_each(|(value, _)| seen[*value] = true);
        level = level
            .iter()
            .flat_map(|(value, text)| "DSLR".chars().map(move |c| (apply(c, *value), text, c)))
            .filter(|(value, ..)| !seen[*value])
            .map(|(value, text, command)| (value, format!("{text}{command}")))
            .collect();
    }
    level.into_iter().filter(|(value, _)| *value == to).map(|(_, text)| text).collect()
}
