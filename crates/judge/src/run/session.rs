//! Running one solution on lists of cases, and remembering what it did.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use statewalk_formats::Output;
use statewalk_words::message;

use super::allowance::Allowance;
use super::budget::Budget;
use super::failure::{Failure, KEPT_BYTES, Step, Stop};
use super::long_lines;
use super::pace::{Load, Pace};
use crate::conditions::wanted_stack;
use crate::problem::{Problem, Samples};
use crate::subject::{End, Request, Response, Subject};
use crate::{Conditions, Verdict};

/// The most cases in a run that only screens them.
const LARGEST_BATCH: usize = 500;

/// A case, and its answer whether right or wrong. `None` is for a case that got none on its own.
pub(crate) type Answered<P> = (<P as Problem>::Case, Option<<P as Problem>::Answer>);

/// One stage's access to a solution. All stages share what is remembered, and each has its own budget.
pub(crate) struct Session<'a, P: Problem> {
    pub(crate) problem: &'a P,
    pub(crate) subject: &'a dyn Subject,
    pub(crate) conditions: Conditions,
    pub(crate) samples: &'a Samples<P::Case>,
    /// The paths in its source that the input is not put at.
    pub(crate) absent: Vec<String>,
    pub(crate) budget: Arc<Budget>,
    record: Arc<Mutex<Record<P::Case, P::Answer>>>,
}

#[derive(Clone)]
pub(super) struct Record<Case, Answer> {
    pub(super) pace: Pace,
    /// How often a run has passed its short timeout, and then kept the limit.
    pub(super) false_timeouts: u32,
    history: Vec<(Case, Option<Answer>)>,
    works: HashMap<Case, f64>,
    is_called_off: bool,
}

impl<'a, P: Problem> Session<'a, P> {
    pub(crate) fn new(
        problem: &'a P,
        samples: &'a Samples<P::Case>,
        subject: &'a dyn Subject,
        conditions: Conditions,
        allowance: Allowance,
    ) -> Self {
        let record = Record {
            pace: Pace::default(),
            false_timeouts: 0,
            history: Vec::new(),
            works: HashMap::new(),
            is_called_off: false,
        };
        let (budget, record) =
            (Budget::new(allowance, Duration::ZERO).into(), Arc::new(record.into()));
        Self { problem, subject, conditions, samples, absent: Vec::new(), budget, record }
    }

    /// The session of another stage, which pays from `budget`.
    pub(crate) fn with_budget(&self, budget: impl Into<Arc<Budget>>) -> Self {
        let (absent, record) = (self.absent.clone(), Arc::clone(&self.record));
        Self { absent, budget: budget.into(), record, ..*self }
    }

    /// The session of another stage, whose time comes on top of this one's.
    pub(crate) fn stage(&self, allowance: Allowance) -> Self {
        self.with_budget(Budget::new(allowance, self.start_up().unwrap_or_default()))
    }

    /// The session of a part of this stage, whose time comes out of this one's.
    pub(crate) fn share(&self, allowance: Allowance) -> Self {
        let budget = Budget::new(allowance, self.start_up().unwrap_or_default());
        self.with_budget(budget.lent_by(&self.budget))
    }

    /// A session that starts with all that this one remembers, and goes on without it.
    pub(crate) fn fork(&self) -> Self {
        let record = Arc::new(Mutex::new(self.record().clone()));
        Self { record, ..self.with_budget(Arc::clone(&self.budget)) }
    }

    /// Starts no further run, in any stage that shares this session's memory.
    pub(crate) fn call_off(&self) {
        self.record().is_called_off = true;
    }

    pub(super) fn record(&self) -> MutexGuard<'_, Record<P::Case, P::Answer>> {
        self.record.lock().unwrap_or_else(PoisonError::into_inner)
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
        // A copy, since `work` needs the record too.
        let pace = self.record().pace.clone();
        pace.fit(cases.iter().take(most).map(|case| self.work(case)))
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
        if self.budget.is_spent() || self.record().is_called_off {
            return Err(Stop::OutOfTime);
        }
        let mut response = self.budget.pay_for(|| subject.run(request)).map_err(Stop::Error)?;
        match response.ending {
            End::OutputLimit => response.stdout.truncate(KEPT_BYTES),
            _ => long_lines::cut(&mut response.stdout),
        }
        response.stdout.shrink_to_fit();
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
