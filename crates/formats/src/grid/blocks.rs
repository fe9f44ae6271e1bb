//! Reading a clean file a block at a time, through one small buffer.
//!
//! For many easy programs, bringing in fresh pages to hold their text would take a third of the
//! time. This short cut reports no errors: at anything unusual it gives up, and the file is read
//! again, whole and tolerantly.

use std::{fmt, io::Read, mem};

use statewalk_grid::Program;

use super::rows;
use crate::load::MAX_INPUT_BYTES;
use crate::numbers;

/// It stays in the cache, and holds the contests' largest case many times over.
const BLOCK: usize = 1 << 16;

/// Added at the end of the file. It ends a last line that has no line end, and gives the reader of a
/// size the bytes that it looks ahead at.
const PADDING: [u8; 12] = [b'\n'; 12];

/// The programs of a file in [`Form::Swea`](super::Form::Swea), without ever holding its text.
///
/// It ends early at a case that is not in the contest's layout or takes over 64 KiB, and if reading
/// fails. So the programs count only if [`was_whole_file`](Self::was_whole_file) then says so.
/// Otherwise give the file to [`Programs`](super::Programs), which reads it or says what is wrong.
///
/// ```
/// use statewalk_formats::grid::CleanPrograms;
///
/// let mut programs = CleanPrograms::new(&b"2\n1 2\n.@\n1 2\n.x\n"[..]).unwrap();
/// assert_eq!(statewalk_grid::can_halt_each(&mut programs), [true]);
/// assert!(!programs.was_whole_file());
/// ```
#[must_use = "call `was_whole_file` to learn whether the programs count"]
pub struct CleanPrograms<R> {
    source: R,
    buffer: Vec<u8>,
    /// How much of `buffer` has been taken.
    taken: usize,
    /// How many bytes have come from `source`.
    size: usize,
    is_at_end: bool,
    cases_left: usize,
}

impl<R: Read> CleanPrograms<R> {
    /// Starts to read. It gives `None` unless the first line is just a count above 0.
    pub fn new(source: R) -> Option<Self> {
        let buffer = Vec::with_capacity(BLOCK + PADDING.len());
        let mut file = Self { source, buffer, taken: 0, size: 0, is_at_end: false, cases_left: 0 };
        file.refill()?;
        let digits = file.buffer.iter().take_while(|byte| byte.is_ascii_digit()).count();
        file.cases_left = numbers::whole(str::from_utf8(&file.buffer[..digits]).ok()?)?;
        file.taken = digits + numbers::clean_line_end(&file.buffer[digits..])?;
        (file.cases_left > 0).then_some(file)
    }

    /// Whether it has yielded exactly the programs that [`read`](super::read) would give, with no note.
    #[must_use]
    pub fn was_whole_file(mut self) -> bool {
        // The last case may have ended a block, with the end of the file still to be found.
        self.refill();
        let only_line_ends_follow =
            self.buffer[self.taken..].iter().all(|byte| b"\r\n".contains(byte));
        self.cases_left == 0
            && self.is_at_end
            && only_line_ends_follow
            && self.size <= MAX_INPUT_BYTES
    }

    /// Drops what has been taken, and reads on. It gives `None` if that can add nothing.
    fn refill(&mut self) -> Option<()> {
        self.buffer.drain(..mem::take(&mut self.taken));
        if self.is_at_end || self.buffer.len() == BLOCK || self.size > MAX_INPUT_BYTES {
            return None;
        }
        let room = BLOCK - self.buffer.len();
        let read = self.source.by_ref().take(room as u64).read_to_end(&mut self.buffer).ok()?;
        self.size += read;
        self.is_at_end = read < room;
        if self.is_at_end {
            self.buffer.extend(PADDING);
        }
        Some(())
    }
}

impl<R: Read> Iterator for CleanPrograms<R> {
    type Item = Program;

    fn next(&mut self) -> Option<Program> {
        while self.cases_left > 0 {
            if let Some((program, length)) = rows::clean_case(&self.buffer[self.taken..]) {
                self.taken += length;
                self.cases_left -= 1;
                return Some(program);
            }
            self.refill()?;
        }
        None
    }
}

impl<R> fmt::Debug for CleanPrograms<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CleanPrograms")
            .field("cases_left", &self.cases_left)
            .finish_non_exhaustive()
    }
}
