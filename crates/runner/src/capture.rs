//! Draining a pipe on a thread, into a bounded buffer, so that a flood neither blocks nor fills memory.

use std::io::{self, Read};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::time::Duration;

/// The start and the end of a stream.
#[derive(Default)]
pub(crate) struct Kept {
    pub(crate) head: Vec<u8>,
    pub(crate) tail: Vec<u8>,
    /// Whether anything was dropped between them.
    pub(crate) cut: bool,
}

pub(crate) struct Capture {
    kept: Arc<Mutex<Kept>>,
    /// Disconnects when the thread is done.
    done: mpsc::Receiver<()>,
}

impl Capture {
    /// Keeps the first `head` bytes of `pipe`, and the last `tail` of the rest.
    pub(crate) fn start(
        mut pipe: impl Read + Send + 'static,
        head: usize,
        tail: usize,
    ) -> io::Result<Self> {
        let (alive, done) = mpsc::channel();
        let capture = Self { kept: Arc::default(), done };
        let shared = Arc::downgrade(&capture.kept);
        std::thread::Builder::new().spawn(move || {
            let (_alive, mut buffer) = (alive, vec![0; 1 << 16]);
            loop {
                let length = match pipe.read(&mut buffer) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    other => other.unwrap_or(0),
                };
                let (1.., Some(kept)) = (length, shared.upgrade()) else { return };
                let mut kept = lock(&kept);
                let (first, rest) = buffer[..length].split_at(length.min(head - kept.head.len()));
                kept.head.extend(first);
                kept.tail.extend(rest);
                let excess = kept.tail.len().saturating_sub(tail);
                kept.tail.drain(..excess);
                kept.cut |= excess > 0;
            }
        })?;
        Ok(capture)
    }

    pub(crate) fn is_cut(&self) -> bool {
        lock(&self.kept).cut
    }

    /// What was read. A process that left the group may hold the pipe open, so the wait is bounded.
    pub(crate) fn finish(self) -> Kept {
        let _ = self.done.recv_timeout(Duration::from_secs(1));
        std::mem::take(&mut lock(&self.kept))
    }
}

fn lock(kept: &Mutex<Kept>) -> MutexGuard<'_, Kept> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
