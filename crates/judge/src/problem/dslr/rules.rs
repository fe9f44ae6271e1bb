//! A naive DSLR solver whose rules are a value, so that a mistake is an edit of that value.

use std::collections::VecDeque;

use statewalk_dslr::{Command, Commands, Pair};

/// Wrong rules can leave the register's range. Values further out than this are dropped.
const RANGE: std::ops::RangeInclusive<i32> = -10_000..=20_000;

/// What a command makes of a value, or `None` if the program skips it there.
pub(crate) type Rule = fn(i32) -> Option<i32>;

#[derive(Clone, Copy)]
pub(crate) struct Rules {
    pub(crate) d: Rule,
    pub(crate) s: Rule,
    pub(crate) l: Rule,
    pub(crate) r: Rule,
    /// Where a value is recorded as visited.
    pub(crate) key: fn(i32) -> i32,
    pub(crate) longest: usize,
}

pub(crate) const RIGHT: Rules = Rules {
    d: |n| Some(2 * n % 10_000),
    s: |n| Some(if n == 0 { 9_999 } else { n - 1 }),
    l: |n| Some(n % 1_000 * 10 + n / 1_000),
    r: |n| Some(n % 10 * 1_000 + n / 10),
    key: |n| n,
    longest: usize::MAX,
};

impl Rules {
    fn apply(&self, command: Command, value: i32) -> Option<i32> {
        [self.d, self.s, self.l, self.r][command as usize](value)
            .filter(|next| RANGE.contains(next))
    }

    pub(crate) fn arrives(&self, (from, to): Pair, commands: &Commands) -> bool {
        let end = commands
            .iter()
            .try_fold(from.value().into(), |value, &command| self.apply(command, value));
        end == Some(to.value().into())
    }

    pub(crate) fn solve(&self, (from, to): Pair) -> Option<Commands> {
        let (from, to) = (i32::from(from.value()), i32::from(to.value()));
        let slot = |value| ((self.key)(value) - RANGE.start()) as usize;
        let mut seen = vec![false; RANGE.size_hint().0];
        seen[slot(from)] = true;
        // Each node is its parent's index plus 1, or 0 for the start, and the command from there.
        let mut nodes: Vec<(usize, Command)> = Vec::new();
        let mut queue = VecDeque::from([(from, None, 0)]);
        while let Some((value, node, length)) = queue.pop_front() {
            if value == to {
                let parent = |&node: &usize| nodes[node].0.checked_sub(1);
                let back: Vec<_> =
                    std::iter::successors(node, parent).map(|node| nodes[node].1).collect();
                return Some(back.into_iter().rev().collect());
            }
            for command in Command::ALL {
                if let Some(next) = self.apply(command, value)
                    && length < self.longest
                    && !std::mem::replace(&mut seen[slot(next)], true)
                {
                    queue.push_back((next, Some(nodes.len()), length + 1));
                    nodes.push((node.map_or(0, |node| node + 1), command));
                }
            }
        }
        None
    }
}
