//! Doing one job for each row, several at once.

use std::num::NonZero;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

/// The results of `job` for `0..count`, in that order. `progress` is told how many are done.
pub(crate) fn map<T: Send + Sync>(
    count: usize,
    threads: NonZero<usize>,
    job: impl Fn(usize) -> T + Sync,
    progress: impl Fn(usize) + Sync,
) -> Vec<T> {
    let results = Vec::from_iter((0..count).map(|_| OnceLock::new()));
    let (next, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(slot) = results.get(index)
        {
            slot.get_or_init(|| job(index));
            progress(done.fetch_add(1, Relaxed) + 1);
        }
    };
    // These cannot be rayon's threads. The solvers use rayon, so a thread that waited for one
    // would start another solution meanwhile. That could deadlock on the suite, which the first
    // solution builds under a lock.
    thread::scope(|scope| {
        for _ in 0..threads.get().min(count) {
            scope.spawn(work);
        }
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
