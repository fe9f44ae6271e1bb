//! Running one solution on lists of cases, and remembering what it did.

use std::time::{Duration, Instant};

use statewalk_formats::{Output, counted};
use statewalk_runner::{End, Error, Limits, Solution};

use crate::Verdict;
use crate::check::{Check, check};
use crate::pace::Pace;
use crate::problem::Problem;

/// Something that can be run. Tests put simulated solutions behind this.
pub(crate) trait Subject {
    fn observe(&self, input: &str, limits: Limits) -> Result<Observed, Error>;

    /// The time since `started`, of which runs took `running`. A simulation counts only those.
    fn elapsed(&self, started: Instant, _running: Duration) -> Duration {
        started.elapsed()
    }
}

pub(crate) struct Observed {
    pub(crate) end: End,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
    pub(crate) time: Duration,
}

impl Subject for Solution {
    fn observe(&self, input: &str, limits: Limits) -> Result<Observed, Error> {
        let run = self.run(input.as_bytes(), limits)?;
        Ok(Observed {
            end: run.end(),
            stdout: run.stdout().to_vec(),
            stderr: run.stderr().to_owned(),
            time: run.time(),
        })
    }
}

/// A run that went wrong.
#[derive(Clone)]
pub(crate) struct Failure<C> {
    pub(crate) verdict: Verdict,
    pub(crate) reason: String,
    pub(crate) cases: Vec<C>,
    /// The index of the first case with a bad answer.
    pub(crate) culprit: Option<usize>,
    pub(crate) stdout: Vec<u8>,
    pub(crate) stderr: String,
}

/// Why testing stops short.
pub(crate) enum Stop<C> {
    Failed(Box<Failure<C>>),
    OutOfTime,
    Error(Error),
}

/// The time that a correct run took, or why there was none.
pub(crate) type Tested<C> = Result<Duration, Stop<C>>;

pub(crate) struct Session<'a, P: Problem> {
    pub(crate) problem: &'a P,
    subject: &'a dyn Subject,
    pub(crate) limits: Limits,
    pub(crate) pace: Pace,
    /// Every answer that can be matched to its case, right or wrong. `None` is a case that was run
    /// alone and got no answer.
    pub(crate) history: Vec<(P::Case, Option<P::Answer>)>,
    /// No run starts once [`elapsed`](Self::elapsed) has passed this.
    pub(crate) deadline: Duration,
    started: Instant,
    running: Duration,
}

impl<'a, P: Problem> Session<'a, P> {
    pub(crate) fn new(
        problem: &'a P,
        subject: &'a dyn Subject,
        limits: Limits,
        deadline: Duration,
    ) -> Self {
        let (pace, started) = (Pace::default(), Instant::now());
        Self {
            problem,
            subject,
            limits,
            pace,
            history: Vec::new(),
            deadline,
            started,
            running: Duration::ZERO,
        }
    }

    pub(crate) fn elapsed(&self) -> Duration {
        self.subject.elapsed(self.started, self.running)
    }

    pub(crate) fn allow(&mut self, time: Duration) {
        self.deadline = self.elapsed().saturating_add(time);
    }

    /// How many cases from the front of `cases` to run next.
    pub(crate) fn batch(&self, cases: &[P::Case]) -> usize {
        let works =
            cases.iter().take(self.problem.sizes().batch).map(|case| self.problem.work(case));
        self.pace.fit(works, self.limits.time())
    }

    pub(crate) fn predict(&self, cases: &[P::Case]) -> Duration {
        self.pace.predict(cases.len(), self.work(cases))
    }

    /// A time that `cases` should end well within, for when waiting out the limit is too dear.
    pub(crate) fn glimpse(&self, cases: &[P::Case]) -> Duration {
        (self.predict(cases) * 4).max(Duration::from_millis(300)).min(self.limits.time())
    }

    fn work(&self, cases: &[P::Case]) -> f64 {
        cases.iter().map(|case| self.problem.work(case)).sum()
    }

    /// Runs `cases` under the rules for time: a verdict needs one case that is too slow alone, or a
    /// run that takes ten times as long as its parts. `expected` is how long the run should take.
    pub(crate) fn test(&mut self, cases: &[P::Case], expected: Duration) -> Tested<P::Case> {
        let limit = self.limits.time();
        let allowed = if cases.len() == 1 { limit } else { limit.max(expected * 3) };
        let overrun = match self.run(cases, allowed) {
            Err(Stop::Failed(failure))
                if failure.verdict == Verdict::TimeLimit && cases.len() > 1 =>
            {
                failure
            }
            other => return other,
        };

        let mut apart = Duration::ZERO;
        for part in cases.chunks(cases.len().div_ceil(8)) {
            apart += self.test(part, Duration::ZERO)?;
        }
        let patience = apart * 10;
        let mut hang = if patience <= allowed {
            overrun
        } else {
            let affordable =
                patience.min(allowed.max(self.deadline.saturating_sub(self.elapsed())));
            match self.run(cases, affordable) {
                Err(Stop::Failed(failure)) if failure.verdict == Verdict::TimeLimit => {
                    match affordable < patience {
                        true => return Err(Stop::OutOfTime),
                        false => failure,
                    }
                }
                other => return other,
            }
        };
        hang.reason = format!(
            "these {} take {:.2} s apart, but together they hang: something is left over from an earlier case",
            counted(cases.len(), "case"),
            apart.as_secs_f64()
        );
        Err(Stop::Failed(hang))
    }

    /// Runs `cases` once, for at most `time`.
    pub(crate) fn run(&mut self, cases: &[P::Case], time: Duration) -> Tested<P::Case> {
        if self.elapsed() > self.deadline {
            return Err(Stop::OutOfTime);
        }
        let input = self.problem.input(cases);
        let seen =
            self.subject.observe(&input, self.limits.with_time(time)).map_err(Stop::Error)?;
        self.running += seen.time;

        let output = Output::decode(&seen.stdout);
        self.remember(cases, Some(&output).filter(|_| seen.end == End::Success));

        let mib = |bytes: u64| bytes.div_ceil(1 << 20);
        let (verdict, reason, culprit) = match &seen.end {
            End::Success => {
                self.pace.record(cases.len(), self.work(cases), seen.time);

                match check(self.problem, cases, &output) {
                    (Check::Right, _) => return Ok(seen.time),
                    (Check::Wrong(reason) | Check::Malformed(reason), right) => {
                        (Verdict::WrongAnswer, reason, Some(right.min(cases.len() - 1)))
                    }
                }
            }
            End::TimeLimit => (
                Verdict::TimeLimit,
                format!("one case alone takes more than {} s", time.as_secs_f64()),
                None,
            ),
            End::MemoryLimit => {
                let mut reason =
                    format!("it needs more than {} MiB of memory", mib(self.limits.memory()));
                if cases.len() > 1 {
                    reason += &format!(
                        " for these {} cases, so it may keep memory from one case to the next",
                        cases.len()
                    );
                }
                (Verdict::MemoryLimit, reason, None)
            }
            End::OutputLimit => (
                Verdict::OutputLimit,
                format!("it prints more than {} MiB", mib(self.limits.output() as u64)),
                None,
            ),
            End::Crash(status) => (Verdict::RuntimeError, format!("it ends with {status}"), None),
            _ => (Verdict::RuntimeError, "it does not end normally".to_owned(), None),
        };
        let Observed { mut stdout, stderr, .. } = seen;
        if verdict != Verdict::WrongAnswer {
            stdout.truncate(1 << 16);
        }
        Err(Stop::Failed(Box::new(Failure {
            verdict,
            reason,
            cases: cases.to_vec(),
            culprit,
            stdout,
            stderr,
        })))
    }

    /// With a line too many or too few, no answer can be matched to its case.
    fn remember(&mut self, cases: &[P::Case], output: Option<&Output<'_>>) {
        let whole = output.filter(|output| output.lines().count() == cases.len());
        let mut lines = whole.into_iter().flat_map(Output::lines);
        for (case, number) in cases.iter().zip(1..) {
            let line = lines.next().filter(|line| !line.is_empty());
            let answer = line.and_then(|line| self.problem.read_answer(line, number).ok());
            if answer.is_some() || cases.len() == 1 {
                self.history.push((case.clone(), answer));
            }
        }
    }
}
