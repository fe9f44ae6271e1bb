//! Cutting a line of output that is far too long to be an answer, before anything reads or keeps it.

use statewalk_formats::Output;

/// A route through every value is a sixth of this.
pub(crate) const LONGEST_LINE: usize = 64 << 10;
/// What ends a line that was cut. No answer ends so, so the line stays wrong.
const MARK: &str = "…";

pub(crate) fn cut(stdout: &mut Vec<u8>) {
    if stdout.len() <= LONGEST_LINE {
        return;
    }
    let (output, mut kept, mut has_cut) = (Output::decode(stdout), String::new(), false);
    for line in output.lines() {
        let start = &line[..line.floor_char_boundary(LONGEST_LINE)];
        let is_long = start.len() < line.len();
        kept.extend([start, if is_long { MARK } else { "" }, "\n"]);
        has_cut |= is_long;
    }
    if has_cut {
        *stdout = kept.into_bytes();
    }
}

/// Whether the line at `index` of `stdout` was [`cut`].
pub(crate) fn was_cut(stdout: &[u8], index: usize) -> bool {
    let is_cut = |line: &str| line.len() >= LONGEST_LINE && line.ends_with(MARK);
    Output::decode(stdout).lines().nth(index).is_some_and(is_cut)
}
