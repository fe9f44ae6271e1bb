//! A right solution's time for a test as large as the contest's.
//!
//! A quick one runs the whole test. For a slow one, ever longer beginnings of it are run, and the
//! rest is priced at the slope since the start-up. Where a virtual machine warms up, it is the slope
//! between the last two, which both hold all of the warming up, so that is not multiplied.

use std::time::Duration;

use statewalk_cases::Format;

use super::Suite;
use crate::Verdict;
use crate::run::allowance::Allowance;
use crate::run::failure::{Step, Stop};
use crate::run::session::Session;
use crate::testing::plan::{WORK_IN_A_FILE, fitting};

/// A test that should take at most this long is run whole.
const MEASURED_UP_TO: Duration = Duration::from_secs(6);
/// While a virtual machine warms up, each beginning is this many times as long as the one before.
const GROWTH: f64 = 3.0;
/// Otherwise the next is aimed this far past [`LONG_ENOUGH`], and grows within these bounds.
const OVERSHOOT: f64 = 1.3;
const LEAST_GROWTH: f64 = 1.5;
const MOST_GROWTH: f64 = 8.0;
/// A run must search for this long, or its slope may be all noise.
const LONG_ENOUGH: Duration = Duration::from_millis(600);
/// A virtual machine has compiled a contest program's hot code by this time.
const WARMED_UP: Duration = Duration::from_millis(1_200);
/// A shorter run that searched for this long still shows whether the last one was disturbed.
const WORTH_COMPARING: Duration = Duration::from_millis(200);
/// How far from a real run an estimate may be, as a factor.
const UNCERTAINTY: f64 = 1.5;
/// A time of up to this many times the limit may be the machine's fault, if it was busy.
const NEAR_FACTOR: u32 = 2;
/// Deciding a pass may take this many times the limit: for the beginnings, the whole, and a repeat.
const LIMITS_TO_DECIDE: u32 = 12;
/// A solution that takes this many times the limit is not worth waiting for.
const HOPELESS_FACTOR: u32 = 10;
/// With a full-size test this slow, the suite takes about a minute.
const LONG_TO_WAIT_FOR: Duration = Duration::from_secs(180);

/// The time that a solution takes for a test as large as the contest's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FullSize {
    cases: usize,
    time: Duration,
    measured: bool,
    limit: Duration,
    /// Whether a run of the whole test was stopped at the limit or later.
    has_timed_out: bool,
}

/// How a time stands to the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Speed {
    /// It is clearly under it.
    Within,
    /// It is so close that another machine, or the estimate's error, could decide.
    Close,
    /// It is clearly over it.
    Over,
}

impl FullSize {
    /// How many cases that is.
    pub fn cases(&self) -> usize {
        self.cases
    }

    /// The CPU time.
    pub fn time(&self) -> Duration {
        self.time
    }

    /// Whether the whole test was run. If not, the time is estimated from a part of it.
    pub fn is_measured(&self) -> bool {
        self.measured
    }

    fn is_hopeless(&self) -> bool {
        self.time > self.limit.saturating_mul(HOPELESS_FACTOR)
    }

    /// How the time stands to the limit.
    pub fn speed(&self) -> Speed {
        match self.time.div_duration_f64(self.limit) {
            _ if self.has_timed_out => Speed::Over,
            share if share > if self.measured { 1.0 } else { UNCERTAINTY } => Speed::Over,
            share if share * UNCERTAINTY > 1.0 => Speed::Close,
            _ => Speed::Within,
        }
    }
}

/// The time for a full-size test, if that is hopeless. It is timed only if the runs so far suggest so.
pub(crate) fn hopeless_time<P: Suite>(
    session: &Session<'_, P>,
    seed: u64,
) -> Step<Option<FullSize>, P> {
    let cases = session.problem.format().full_size(&session.conditions.contest, seed);
    let least = LONG_TO_WAIT_FOR.max(session.conditions.time.saturating_mul(HOPELESS_FACTOR));
    if session.rough_time(&cases).mul_f64(UNCERTAINTY) < least {
        return Ok(None);
    }
    match time_from(session, &cases, session.batch(&cases), MEASURED_UP_TO) {
        Ok((full_size, _)) => Ok((full_size.time > least).then_some(full_size)),
        // The suite comes first, so that a failure is the same at any speed.
        Err(Stop::Failed(_) | Stop::SetAside(_)) => Ok(None),
        Err(stop) => Err(stop),
    }
}

/// Also returns how many cases were run.
pub(crate) fn time_full_size<P: Suite>(
    session: &Session<'_, P>,
    seed: u64,
) -> Step<(FullSize, usize), P> {
    let cases = session.problem.format().full_size(&session.conditions.contest, seed);
    time_from(session, &cases, fitting(session, &cases, WORK_IN_A_FILE / 2.0), MEASURED_UP_TO)
}

/// The time that [`decide`] may take.
pub(crate) fn allowance_to_decide<P: Suite>(session: &Session<'_, P>) -> Allowance {
    Allowance::of(session.conditions.time.max(MEASURED_UP_TO).saturating_mul(LIMITS_TO_DECIDE))
}

/// As [`time_full_size`], but the result is either measured or [`Speed::Over`], as a mark needs.
/// Only a hopeless solution is spared the whole test.
pub(crate) fn decide<P: Suite>(session: &Session<'_, P>, seed: u64) -> Step<(FullSize, usize), P> {
    let cases = session.problem.format().full_size(&session.conditions.contest, seed);
    let limit = session.conditions.time;
    let near = limit.saturating_mul(NEAR_FACTOR);
    let opening = fitting(session, &cases, WORK_IN_A_FILE / 2.0);
    let (first, count) = time_from(session, &cases, opening, near)?;
    // A busy machine can only add time, so a run within the limit needs no repeat.
    let is_settled = match first.measured {
        true => first.time <= limit || first.time > near,
        false => first.is_hopeless(),
    };
    if is_settled {
        return Ok((first, count));
    }
    let whole = match first.time <= near {
        true => session.run_alone(&cases, near),
        false => session.run(&cases, limit),
    };
    match whole {
        Ok(time) => Ok((FullSize { time, measured: true, ..first }, cases.len())),
        Err(Stop::Failed(failure)) if failure.verdict == Verdict::TimeLimit => {
            let time = first.time.max(failure.response.time);
            Ok((FullSize { time, has_timed_out: true, ..first }, count))
        }
        Err(stop) => Err(stop),
    }
}

/// Starts with `count` of the `cases`, and runs them all if that should take at most `whole_up_to`.
/// The runs go one at a time, so that none slows another.
fn time_from<P: Suite>(
    session: &Session<'_, P>,
    cases: &[P::Case],
    mut count: usize,
    whole_up_to: Duration,
) -> Step<(FullSize, usize), P> {
    let all_work = session.load(cases).work;
    let start_up = session.start_up().unwrap_or_default();
    let (mut last_work, mut last_time) = (0.0, start_up);
    let mut earlier_estimate = Duration::MAX;
    loop {
        let (time, work) = (session.test(&cases[..count])?, session.load(&cases[..count]).work);
        let slope = time.saturating_sub(last_time).as_secs_f64() / (work - last_work);
        let estimate = time + Duration::from_secs_f64(slope * (all_work - work));

        let is_long = time >= start_up + LONG_ENOUGH;
        let is_warm = !session.conditions.warms_up || last_time >= WARMED_UP;
        let is_quick = match is_long {
            true => estimate <= whole_up_to,
            false => time.mul_f64(all_work / work) <= whole_up_to,
        };
        let measured = count == cases.len();
        if measured || is_long && is_warm && !is_quick {
            // A disturbance can only add time, and an estimate multiplies it.
            let time = if measured { time } else { estimate.min(earlier_estimate) };
            let limit = session.conditions.time;
            let full_size =
                FullSize { cases: cases.len(), time, measured, limit, has_timed_out: false };
            return Ok((full_size, count));
        }
        let growth = match session.conditions.warms_up {
            true => GROWTH,
            false => growth_to_be_long(time.saturating_sub(start_up)),
        };
        let longer = (count as f64 * growth).ceil() as usize;
        count = if is_quick { cases.len() } else { cases.len().min(longer) };
        if session.conditions.warms_up {
            (last_work, last_time) = (work, time);
        } else if time >= start_up + WORTH_COMPARING {
            earlier_estimate = estimate;
        }
    }
}

/// How many times as long a run should be as one that spent `searching` on its cases.
fn growth_to_be_long(searching: Duration) -> f64 {
    (OVERSHOOT * LONG_ENOUGH.div_duration_f64(searching)).clamp(LEAST_GROWTH, MOST_GROWTH)
}
