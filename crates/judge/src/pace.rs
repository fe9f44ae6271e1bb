//! How many cases to give a solution at once.
//!
//! A run costs a start-up, something for each case, and something for each state searched. The split
//! between the last two is unknown, so a batch is held to the target under both readings of the
//! recent runs: as if all their time went on cases, and as if all went on states.

use std::time::Duration;

/// A batch is at most this many times the largest so far, since a short run says little.
const GROWTH: usize = 4;

#[derive(Default)]
pub(crate) struct Pace {
    /// The shortest run so far, in seconds.
    start_up: Option<f64>,
    /// Sums over the runs so far, in which each counts half as much as the next.
    cases: f64,
    work: f64,
    searching: f64,
    largest: usize,
}

impl Pace {
    pub(crate) fn record(&mut self, cases: usize, work: f64, time: Duration) {
        let time = time.as_secs_f64();
        let start_up = *self.start_up.insert(self.start_up.map_or(time, |least| least.min(time)));
        self.cases = self.cases / 2.0 + cases as f64;
        self.work = self.work / 2.0 + work;
        self.searching = self.searching / 2.0 + (time - start_up).max(time / 20.0);
        self.largest = self.largest.max(cases);
    }

    pub(crate) fn start_up(&self) -> Duration {
        Duration::from_secs_f64(self.start_up.unwrap_or_default())
    }

    /// How many cases from the front of `works` should end well within `limit`, and at least 1.
    pub(crate) fn fit(&self, works: impl Iterator<Item = f64>, limit: Duration) -> usize {
        let start_up = self.start_up().as_secs_f64();
        // Runs of a few seconds keep the progress moving, whatever the limit.
        let target = ((limit.as_secs_f64() - start_up) / 3.0)
            .max(start_up / 4.0)
            .min(2.0_f64.max(2.0 * start_up));
        let mut work = 0.0;
        let fits = |&(index, more): &(usize, f64)| {
            work += more;
            self.searching(index + 1, work) <= target
        };
        works.take(self.largest * GROWTH).enumerate().take_while(fits).count().max(1)
    }

    /// A generous guess at the time of a run.
    pub(crate) fn predict(&self, cases: usize, work: f64) -> Duration {
        self.start_up() + Duration::from_secs_f64(self.searching(cases, work))
    }

    fn searching(&self, cases: usize, work: f64) -> f64 {
        self.searching * (cases as f64 / self.cases.max(1.0)).max(work / self.work.max(1.0))
    }
}
