//! Work on several threads whose outcome is that of doing it in order.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;

/// Does `work` on `items`, `jobs` at once, and returns the first to fail in their order, with its
/// index. No item is started after one has failed. `done` hears of each success, on this thread.
pub(crate) fn first_failure<T: Sync, E: Send>(
    items: &[T],
    jobs: NonZero<usize>,
    work: impl Fn(&T) -> Result<(), E> + Sync,
    mut done: impl FnMut(&T),
) -> Option<(usize, E)> {
    if jobs.get() == 1 {
        // WebAssembly has no threads.
        for (index, item) in items.iter().enumerate() {
            match work(item) {
                Ok(()) => done(item),
                Err(failure) => return Some((index, failure)),
            }
        }
        return None;
    }
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    std::thread::scope(|scope| {
        for _ in 0..jobs.get().min(items.len()) {
            let (sender, next, work) = (sender.clone(), &next, &work);
            scope.spawn(move || {
                while let index = next.fetch_add(1, Ordering::Relaxed)
                    && let Some(item) = items.get(index)
                {
                    let result = work(item);
                    if result.is_err() {
                        next.store(items.len(), Ordering::Relaxed);
                    }
                    sender.send((index, result)).expect("the receiver outlives the scope");
                }
            });
        }
        drop(sender);
        let mut failures = Vec::new();
        for (index, result) in results {
            match result {
                Ok(()) => done(&items[index]),
                Err(failure) => failures.push((index, failure)),
            }
        }
        failures.into_iter().min_by_key(|&(index, _)| index)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_earliest_failure_wins_even_if_a_later_one_ends_first() {
        let (later_ended, wait) = mpsc::channel();
        let wait = std::sync::Mutex::new(wait);
        let work = |&item: &u32| match item {
            1 => wait.lock().unwrap().recv().map_or(Ok(()), |()| Err("earlier")),
            2 => later_ended.send(()).map_or(Ok(()), |()| Err("later")),
            _ => Ok(()),
        };
        let failure = first_failure(&[0, 1, 2, 3], NonZero::new(2).unwrap(), work, |_| {});
        assert_eq!(failure, Some((1, "earlier")));
    }
}
