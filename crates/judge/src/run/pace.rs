//! How long a solution should take, going by its runs so far.
//!
//! A run costs a start-up, something for each case, and something for each state searched. The split
//! between the last two is unknown, so there are two guesses: as if all the time of the recent runs
//! went on cases, and as if all went on states.

use std::time::Duration;

/// How much a run counts, beside the one after it. Early runs are mostly warming up.
const WEIGHT_OF_EARLIER: f64 = 0.5;
/// At least this share of a run is taken to be searching, since even the shortest searched.
const LEAST_SHARE_OF_SEARCHING: f64 = 0.05;
/// A batch may search for as long as this many start-ups take: then starting is not most of its cost.
const START_UPS_IN_A_BATCH: f64 = 2.0;
/// It may also search for this long, however quick the start.
const SECONDS_IN_A_BATCH: f64 = 0.1;

/// What a plain search in a slow language costs at most. Scaling up a tiny run can give far more.
const SECONDS_FOR_A_STATE: f64 = 2e-6;
const SECONDS_FOR_A_CASE: f64 = 1e-3;

/// The size of a run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Load {
    pub(crate) cases: f64,
    /// The states that a textbook search would visit.
    pub(crate) work: f64,
}

#[derive(Clone, Default)]
pub(crate) struct Pace {
    /// The shortest run so far.
    start_up: Option<Duration>,
    /// Weighted sums over the runs so far.
    load: Load,
    searching_seconds: f64,
}

impl Pace {
    pub(crate) fn record(&mut self, load: Load, time: Duration) {
        let start_up = *self.start_up.insert(self.start_up.map_or(time, |least| least.min(time)));
        let searching = (time - start_up).max(time.mul_f64(LEAST_SHARE_OF_SEARCHING));
        let add = |sum: &mut f64, value| *sum = *sum * WEIGHT_OF_EARLIER + value;
        add(&mut self.load.cases, load.cases);
        add(&mut self.load.work, load.work);
        add(&mut self.searching_seconds, searching.as_secs_f64());
    }

    /// `None` until a run has ended within its limits.
    pub(crate) fn start_up(&self) -> Option<Duration> {
        self.start_up
    }

    /// The searching time of a run, as if all the time of the recent ones went on states.
    pub(crate) fn by_work(&self, load: Load) -> f64 {
        self.searching_seconds * load.work / self.load.work.max(1.0)
    }

    /// The lower and the higher guess at the time of a run.
    pub(crate) fn guesses(&self, load: Load) -> (Duration, Duration) {
        let by_cases = self.searching_seconds * load.cases / self.load.cases.max(1.0);
        let by_work = self.by_work(load);
        let plausible = load.work * SECONDS_FOR_A_STATE + load.cases * SECONDS_FOR_A_CASE;
        let low = by_cases.min(by_work);
        let high = by_cases.max(by_work).min(plausible).max(low);
        let time =
            |searching| self.start_up.unwrap_or_default() + Duration::from_secs_f64(searching);
        (time(low), time(high))
    }

    /// How many cases from the front of `works` make a short run. It is at least 1.
    pub(crate) fn fit(&self, works: impl Iterator<Item = f64>) -> usize {
        let Some(start_up) = self.start_up else { return 1 };
        let searching = (start_up.as_secs_f64() * START_UPS_IN_A_BATCH).max(SECONDS_IN_A_BATCH);
        let target = start_up + Duration::from_secs_f64(searching);
        let loads = works.scan(Load::default(), |load, work| {
            *load = Load { cases: load.cases + 1.0, work: load.work + work };
            Some(*load)
        });
        loads.take_while(|&load| self.guesses(load).0 <= target).count().max(1)
    }
}
