//! The time that one stage of judging has left.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::allowance::Allowance;
use crate::subject::Response;

/// What any run costs, so that even the quickest solution can use a budget up.
const LEAST_COST: Duration = Duration::from_millis(2);
/// What reading a MiB of output costs, so that a flood is not run again and again.
const COST_OF_A_MIB: Duration = Duration::from_millis(100);
/// What a run that ends at a limit counts for at least, since running out of memory can be quick.
const LEAST_TIMEOUT_COST: Duration = Duration::from_millis(200);

/// It is charged the solution's own time, running or waiting, and never the judge's.
pub(crate) struct Budget {
    account: Mutex<Account>,
    /// The budget that this is a share of, which pays for the same runs.
    lender: Option<Arc<Self>>,
}

struct Account {
    left: Duration,
    left_for_timeouts: Option<Duration>,
    /// How many runs are under way. They share the cost of the time in which they overlap.
    running: u32,
}

impl Budget {
    /// The budget of a solution whose shortest run takes `start_up`.
    pub(crate) fn new(allowance: Allowance, start_up: Duration) -> Self {
        let left_for_timeouts = allowance.timeouts.map(|it| it.time(start_up));
        let account = Account { left: allowance.time(start_up), left_for_timeouts, running: 0 };
        Self { account: Mutex::new(account), lender: None }
    }

    /// The same, but spent from `lender` too, and ending when that does.
    pub(super) fn lent_by(self, lender: &Arc<Self>) -> Self {
        Self { lender: Some(Arc::clone(lender)), ..self }
    }

    /// The same, but with no less time than an `earlier` stage has left.
    pub(crate) fn or_rest_of(self, earlier: &Self) -> Self {
        let most = self.left().max(earlier.left());
        self.account().left = most;
        self
    }

    fn account(&self) -> MutexGuard<'_, Account> {
        self.account.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn left(&self) -> Duration {
        self.account().left.min(self.lender.as_ref().map_or(Duration::MAX, |it| it.left()))
    }

    pub(super) fn is_spent(&self) -> bool {
        self.left().is_zero() || self.account().left_for_timeouts == Some(Duration::ZERO)
    }

    /// Whether only a part of it may go on runs that end at a limit.
    pub(super) fn rations_timeouts(&self) -> bool {
        self.account().left_for_timeouts.is_some()
    }

    /// Does a `run`, and pays for it.
    pub(super) fn pay_for<E>(
        &self,
        run: impl FnOnce() -> Result<Response, E>,
    ) -> Result<Response, E> {
        let sharing_at_start = {
            let mut account = self.account();
            account.running += 1;
            account.running
        };
        let response = run();
        let sharing = {
            let mut account = self.account();
            account.running -= 1;
            sharing_at_start.max(account.running + 1)
        };
        if let Ok(Response { time, idle_time, stdout, .. }) = &response {
            let reading = COST_OF_A_MIB * (stdout.len() >> 20) as u32;
            self.charge((*time + *idle_time + reading).max(LEAST_COST) / sharing);
        }
        response
    }

    fn charge(&self, cost: Duration) {
        let mut account = self.account();
        account.left = account.left.saturating_sub(cost);
        self.lender.iter().for_each(|lender| lender.charge(cost));
    }

    /// Notes that `time` was lost on a run that ended at a limit.
    pub(crate) fn note_timeout(&self, time: Duration) {
        if let Some(left) = &mut self.account().left_for_timeouts {
            *left = left.saturating_sub(time.max(LEAST_TIMEOUT_COST));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_paid_by_its_lender_and_ends_with_it() {
        let budget =
            |seconds| Budget::new(Allowance::of(Duration::from_secs(seconds)), Duration::ZERO);
        let run = || Ok::<_, ()>(Response { time: Duration::from_secs(4), ..Response::default() });
        let whole = Arc::new(budget(10));
        let left = |share: &Budget| [share.left(), whole.left()].map(|time| time.as_secs());

        let first = budget(5).lent_by(&whole);
        first.pay_for(run).unwrap();
        assert_eq!(left(&first), [1, 6]);
        let second = budget(20).lent_by(&whole);
        second.pay_for(run).unwrap();
        assert_eq!(left(&second), [2, 2]);
    }
}
