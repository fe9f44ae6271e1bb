//! A run that went wrong, and why testing stops.

use std::time::Duration;

use statewalk_formats::printable;
use statewalk_words::{Message, message};

use crate::problem::Problem;
use crate::subject::{End, Error, Response};
use crate::{Conditions, Verdict};

/// How much is kept of the output of a run that did not end normally.
pub(crate) const KEPT_BYTES: usize = 64 << 10;

#[derive(Clone)]
pub(crate) struct Failure<C> {
    pub(crate) verdict: Verdict,
    pub(crate) reason: Message,
    pub(crate) cases: Vec<C>,
    /// The index of the first case with a bad answer, if it ended normally.
    pub(crate) culprit: Option<usize>,
    pub(crate) response: Response,
}

impl<C: Clone> Failure<C> {
    /// The failure of a run that did not end normally, or `None` for one that did.
    pub(crate) fn of_ending(
        cases: &[C],
        response: &Response,
        conditions: &Conditions,
    ) -> Option<Self> {
        let mib = |bytes: u64| bytes.div_ceil(1 << 20);
        let (verdict, reason) = match &response.ending {
            End::Success | End::SetAside(_) => return None,
            End::Code(code) => (Verdict::RuntimeError, message!("reason-code", code = *code)),
            End::Signal(signal) => {
                (Verdict::RuntimeError, message!("reason-signal", signal = printable(signal)))
            }
            End::Fault(fault) => (Verdict::RuntimeError, fault.reason()),
            End::TimeLimit if response.time < response.idle_time => {
                (Verdict::TimeLimit, message!("reason-idle", seconds = seconds(response.idle_time)))
            }
            End::TimeLimit => {
                let seconds = conditions.time.as_secs_f64().to_string();
                (Verdict::TimeLimit, message!("reason-time", seconds))
            }
            End::MemoryLimit => {
                let (mib, count) = (mib(conditions.memory), cases.len());
                (Verdict::MemoryLimit, message!("reason-memory", mib, count))
            }
            End::OutputLimit => (
                Verdict::OutputLimit,
                message!("reason-output", mib = mib(conditions.output as u64)),
            ),
        };
        let mut response = response.clone();
        response.stdout.truncate(KEPT_BYTES);
        Some(Self { verdict, reason, cases: cases.to_vec(), culprit: None, response })
    }

    /// Whether each repeat of it is slow: it has to run into a limit.
    pub(crate) fn is_costly(&self) -> bool {
        matches!(self.verdict, Verdict::TimeLimit | Verdict::MemoryLimit)
    }
}

/// Why testing stops short.
pub(crate) enum Stop<C> {
    Failed(Box<Failure<C>>),
    OutOfTime,
    /// The subject's host cannot do a run, for this reason.
    SetAside(Message),
    Error(Error),
}

/// What comes of anything that runs the solution.
pub(crate) type Step<T, P> = Result<T, Stop<<P as Problem>::Case>>;

/// A time for people: in seconds, with two or three digits that matter.
pub(crate) fn seconds(time: Duration) -> String {
    match time.as_secs_f64() {
        short if short < 1.0 => format!("{short:.2}"),
        medium if medium < 10.0 => format!("{medium:.1}"),
        long => format!("{long:.0}"),
    }
}
