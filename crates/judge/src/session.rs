//! Running one solution on lists of cases, and remembering what it did.
//!
//! Waiting for the whole time limit is slow, so most runs get a *short timeout*: a few times what they
//! should need. A run that passes it is only a suspect, until it has been run under the full limit.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use statewalk_formats::Output;
use statewalk_words::message;

use crate::conditions::wanted_stack;
use crate::failure::{Failure, KEPT_BYTES, Step, Stop, seconds};
use crate::pace::{Load, Pace};
use crate::problem::{Problem, Samples};
use crate::subject::{End, Request, Response, Subject};
use crate::{Conditions, Verdict, long_lines};

/// A short timeout is this many times the guess at a run's time.
const TIMEOUT_FACTOR: u32 = 4;
const SHORTEST_TIMEOUT: Duration = Duration::from_millis(300);
/// The short timeout before anything is known, which must cover a virtual machine's start.
const FIRST_TIMEOUT: Duration = Duration::from_secs(1);
/// A slow file is taken apart into this many.
const PARTS: usize = 8;
/// Cases hang together if they take this many times as long as apart.
const HANG_FACTOR: u32 = 10;
/// What starting any run costs the budget, so that even the quickest solution can use it up.
const LEAST_COST: Duration = Duration::from_millis(2);
/// What reading a MiB of output costs the budget, so that a flood is not run again and again.
const COST_OF_A_MIB: Duration = Duration::from_millis(50);
/// The most cases in a run that only screens them.
const LARGEST_BATCH: usize = 500;

/// A case, and its answer whether right or wrong. `None` is for a case that got none on its own.
pub(crate) type Answered<P> = (<P as Problem>::Case, Option<<P as Problem>::Answer>);

pub(crate) struct Session<'a, P: Problem> {
    pub(crate) problem: &'a P,
    pub(crate) subject: &'a dyn Subject,
    pub(crate) conditions: Conditions,
    pub(crate) samples: Samples<P::Case>,
    /// The paths in its source that the input is not put at.
    pub(crate) absent: Vec<String>,
    record: Mutex<Record<P::Case, P::Answer>>,
    is_called_off: AtomicBool,
}

#[derive(Clone)]
struct Record<Case, Answer> {
    pace: Pace,
    history: Vec<(Case, Option<Answer>)>,
    works: HashMap<Case, f64>,
    /// The solution's time that is left for this stage. No run starts once it is gone.
    time_left: Duration,
    /// How many runs are under way. They share the cost of the time in which they overlap.
    running: u32,
    /// A factor on short timeouts, which grows whenever one was too short.
    patience: u32,
}

impl<'a, P: Problem> Session<'a, P> {
    pub(crate) fn new(problem: &'a P, subject: &'a dyn Subject, conditions: Conditions) -> Self {
        let record = Record {
            pace: Pace::default(),
            history: Vec::new(),
            works: HashMap::new(),
            time_left: Duration::ZERO,
            running: 0,
            patience: 1,
        };
        Self {
            problem,
            subject,
            conditions,
            samples: problem.samples(),
            absent: Vec::new(),
            record: Mutex::new(record),
            is_called_off: AtomicBool::new(false),
        }
    }

    /// A session that knows all that this one does, and goes on without it.
    pub(crate) fn fork(&self) -> Self {
        Self {
            absent: self.absent.clone(),
            record: Mutex::new(self.record().clone()),
            ..Self::new(self.problem, self.subject, self.conditions)
        }
    }

    /// Starts no further run, whatever is allowed later.
    pub(crate) fn call_off(&self) {
        self.is_called_off.store(true, Ordering::Relaxed);
    }

    fn record(&self) -> MutexGuard<'_, Record<P::Case, P::Answer>> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Starts a stage that may use `time`.
    pub(crate) fn allow(&self, time: Duration) {
        self.record().time_left = time;
    }

    pub(crate) fn time_left(&self) -> Duration {
        if self.is_called_off.load(Ordering::Relaxed) {
            Duration::ZERO
        } else {
            self.record().time_left
        }
    }

    pub(crate) fn be_more_patient(&self) {
        let mut record = self.record();
        record.patience = record.patience.saturating_mul(TIMEOUT_FACTOR);
    }

    pub(crate) fn start_up(&self) -> Option<Duration> {
        self.record().pace.start_up()
    }

    /// A rough guess at the time that `cases` take, by the states that they have.
    pub(crate) fn rough_time(&self, cases: &[P::Case]) -> Duration {
        let load = self.load(cases);
        Duration::from_secs_f64(self.record().pace.by_work(load))
    }

    /// How many cases from the front of `cases` it has answered correctly, in any run.
    pub(crate) fn passed_before(&self, cases: &[P::Case]) -> usize {
        let answers: HashMap<_, _> = self.history().into_iter().collect();
        let is_right = |case: &&P::Case| {
            answers
                .get(case)
                .and_then(Option::as_ref)
                .is_some_and(|it| self.problem.is_right(case, it))
        };
        cases.iter().take_while(is_right).count()
    }

    pub(crate) fn request<'b>(&'b self, input: &'b str, time: Duration) -> Request<'b> {
        let Conditions { memory, output, contest, .. } = self.conditions;
        let stack = wanted_stack(&contest);
        Request { input, time, memory, output, stack, absent: &self.absent, alone: false }
    }

    /// Every answer so far that can be matched to its case.
    pub(crate) fn history(&self) -> Vec<Answered<P>> {
        self.record().history.clone()
    }

    pub(crate) fn work(&self, case: &P::Case) -> f64 {
        let known = self.record().works.get(case).copied();
        known.unwrap_or_else(|| {
            let work = self.problem.work(case);
            self.record().works.insert(case.clone(), work);
            work
        })
    }

    pub(crate) fn load(&self, cases: &[P::Case]) -> Load {
        Load { cases: cases.len() as f64, work: cases.iter().map(|case| self.work(case)).sum() }
    }

    /// How many cases from the front of `cases` to screen in one run.
    pub(crate) fn batch(&self, cases: &[P::Case]) -> usize {
        let most = if self.problem.has_count() { LARGEST_BATCH } else { 1 };
        let works: Vec<_> = cases.iter().take(most).map(|case| self.work(case)).collect();
        self.record().pace.fit(works.into_iter())
    }

    /// A time that `cases` should end well within.
    pub(crate) fn short_timeout(&self, cases: &[P::Case]) -> Duration {
        let (load, limit) = (self.load(cases), self.conditions.time);
        let record = self.record();
        let (low, high) = record.pace.guesses(load);
        let least = if record.pace.start_up().is_some() { SHORTEST_TIMEOUT } else { FIRST_TIMEOUT };
        // The higher guess can be wild, so only the lower may take the timeout near the limit.
        let guess = high.min(low.max(limit / TIMEOUT_FACTOR.pow(2)));
        let timeout = (guess * TIMEOUT_FACTOR).max(least).saturating_mul(record.patience);
        timeout.min(if cases.len() == 1 { limit } else { limit.max(record.time_left) })
    }

    /// The same for an experiment, which must not spend most of what is left on one timeout.
    pub(crate) fn trial_timeout(&self, cases: &[P::Case]) -> Duration {
        let least =
            self.start_up().map_or(FIRST_TIMEOUT, |start_up| start_up * 2 + SHORTEST_TIMEOUT);
        self.short_timeout(cases).min(least.max(self.time_left() / 4))
    }

    /// Runs `cases` with a short timeout. If they pass it, narrows the suspicion down to a single case,
    /// or to cases that are slow only together.
    pub(crate) fn test(&self, cases: &[P::Case]) -> Step<Duration, P> {
        match self.run(cases, self.short_timeout(cases)) {
            Err(Stop::Failed(slow)) if slow.verdict == Verdict::TimeLimit && cases.len() > 1 => {
                let apart = self.apart(cases, Self::test)?;
                self.run(cases, self.short_timeout(cases).max(apart * 2))
            }
            other => other,
        }
    }

    /// Runs `cases` under the full rules for time: a verdict needs one case that is too slow alone,
    /// or a run that passes the limit and takes many times as long as its parts.
    pub(crate) fn wait_out(&self, cases: &[P::Case]) -> Step<Duration, P> {
        if cases.len() == 1 {
            return self.run(cases, self.conditions.time);
        }
        let apart = self.apart(cases, Self::wait_out)?;
        match self.run(cases, self.conditions.time.max(apart * HANG_FACTOR)) {
            Err(Stop::Failed(mut hang)) if hang.verdict == Verdict::TimeLimit => {
                hang.reason =
                    message!("reason-hang", count = cases.len(), seconds = seconds(apart));
                Err(Stop::Failed(hang))
            }
            other => other,
        }
    }

    fn apart(
        &self,
        cases: &[P::Case],
        test: impl Fn(&Self, &[P::Case]) -> Step<Duration, P>,
    ) -> Step<Duration, P> {
        cases.chunks(cases.len().div_ceil(PARTS)).map(|part| test(self, part)).sum()
    }

    /// Runs `cases` once, for at most `time`, and marks the output. Returns the time of a right run.
    pub(crate) fn run(&self, cases: &[P::Case], time: Duration) -> Step<Duration, P> {
        self.run_as(cases, &self.request(&self.problem.input(cases), time))
    }

    /// As [`run`](Self::run), while no other solution is built or run.
    pub(crate) fn run_alone(&self, cases: &[P::Case], time: Duration) -> Step<Duration, P> {
        let input = self.problem.input(cases);
        self.run_as(cases, &Request { alone: true, ..self.request(&input, time) })
    }

    fn run_as(&self, cases: &[P::Case], request: &Request<'_>) -> Step<Duration, P> {
        let response = self.execute(self.subject, request)?;
        self.remember(cases, &response);
        if let Some(failure) = Failure::of_ending(cases, &response, &self.conditions) {
            return Err(Stop::Failed(Box::new(failure)));
        }
        let marking = self.problem.mark(cases, &response.stdout);
        let Some(mut reason) = marking.fault().cloned() else { return Ok(response.time) };
        if long_lines::was_cut(&response.stdout, marking.right_before) {
            let (line, kib) = (marking.right_before + 1, long_lines::LONGEST_LINE >> 10);
            reason = message!("reason-long-line", line, kib);
        }
        Err(Stop::Failed(Box::new(Failure {
            verdict: Verdict::WrongAnswer,
            reason,
            cases: cases.to_vec(),
            culprit: Some(marking.right_before.min(cases.len() - 1)),
            response,
        })))
    }

    /// One run of the solution or of another build of it, paid for from this stage's time.
    pub(crate) fn execute(
        &self,
        subject: &dyn Subject,
        request: &Request<'_>,
    ) -> Step<Response, P> {
        if self.time_left().is_zero() {
            return Err(Stop::OutOfTime);
        }
        let sharing_at_start = {
            let mut record = self.record();
            record.running += 1;
            record.running
        };
        let mut response = subject.run(request);
        let mut reading = Duration::ZERO;
        if let Ok(Response { stdout, ending, .. }) = &mut response {
            reading = COST_OF_A_MIB * (stdout.len() >> 20) as u32;
            match ending {
                End::OutputLimit => *stdout = stdout[..stdout.len().min(KEPT_BYTES)].to_vec(),
                _ => long_lines::cut(stdout),
            }
        }
        let mut record = self.record();
        let sharing = sharing_at_start.max(record.running);
        record.running -= 1;

        let response = response.map_err(Stop::Error)?;
        let cost = (response.time + response.idle_time + reading).max(LEAST_COST);
        record.time_left = record.time_left.saturating_sub(cost / sharing);
        match response.ending {
            End::SetAside(reason) => Err(Stop::SetAside(reason)),
            _ => Ok(response),
        }
    }

    fn remember(&self, cases: &[P::Case], response: &Response) {
        let (load, ended_well) = (self.load(cases), response.ending == End::Success);
        let mut record = self.record();
        if ended_well {
            record.pace.record(load, response.time);
        }
        // With a line too many or too few, no answer can be matched to its case.
        let output = Output::decode(&response.stdout);
        let is_whole = ended_well && output.lines().count() == cases.len();
        let mut lines = output.lines();
        for (case, number) in cases.iter().zip(1..) {
            let line = if is_whole { lines.next().filter(|line| !line.is_empty()) } else { None };
            let answer = line.and_then(|line| self.problem.read_answer(line, number).ok());
            if answer.is_some() || cases.len() == 1 {
                record.history.push((case.clone(), answer));
            }
        }
    }
}
