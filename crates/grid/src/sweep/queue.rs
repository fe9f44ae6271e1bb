//! The strips to relax, each at most once, in the order in which they gained states.

#[derive(Default)]
pub(super) struct Queue {
    ring: Vec<u32>,
    queued: Vec<bool>,
    head: usize,
    tail: usize,
}

impl Queue {
    pub(super) fn reset(&mut self, strips: usize) {
        // One slot is always free, for the write that `push_if` makes either way.
        self.ring.resize((strips + 1).next_power_of_two(), 0);
        self.queued.clear();
        self.queued.resize(strips, false);
        self.head = self.tail;
    }

    /// Has no branch, because whether a strip gained a state cannot be predicted.
    #[inline(always)]
    pub(super) fn push_if(&mut self, gained: bool, strip: usize) {
        let slot = self.tail & (self.ring.len() - 1);
        self.ring[slot] = strip as u32;
        self.tail = self.tail.wrapping_add(usize::from(gained & !self.queued[strip]));
        self.queued[strip] |= gained;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        if self.head == self.tail {
            return None;
        }
        let strip = self.ring[self.head & (self.ring.len() - 1)] as usize;
        self.head = self.head.wrapping_add(1);
        self.queued[strip] = false;
        Some(strip)
    }
}
