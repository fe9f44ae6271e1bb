//! What an experiment works with: it asks the solution about cases, and knows what has passed so far.

mod search;
mod seen;

use std::cell::OnceCell;
use std::collections::HashSet;
use std::time::Duration;

use crate::Verdict;
use crate::problem::{Problem, Samples};
use crate::run::allowance::{Allowance, EXPERIMENTS, EXPERIMENTS_OF_ONE_CASE};
use crate::run::budget::Budget;
use crate::run::failure::{Step, Stop};
use crate::run::session::Session;
use crate::shrink::Shrunk;
use crate::subject::{Rebuild, Request, Response, Subject};
pub(crate) use search::{Contrast, Probe, Probed};
pub(crate) use seen::{Outcome, Seen};

/// Something that the solution has been seen to do right, and that later experiments may require.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Prerequisite {
    /// It reads a very simple case, and answers it.
    Answering,
    /// Nothing that it does is left to chance.
    Repeating,
    /// It answers each case of a file, whatever came before.
    Sequence,
    /// One part of the problem's rules, which that problem's experiments name.
    Rule(&'static str),
    /// One symbol of a grid.
    Symbol(char),
}

/// Faults of input and output that have been found, and are made up for so that the logic behind
/// them can still be examined.
#[derive(Clone, Copy, Default)]
pub(crate) struct Workarounds {
    /// Text to put after the input.
    pub(crate) suffix: &'static str,
    /// The number of cases that it answers, whatever the file says.
    pub(crate) fixed_count: Option<usize>,
    /// How many cases at the end of a file it leaves out.
    pub(crate) left_out: usize,
    /// Whether its answers have to be picked out of its output.
    pub(crate) is_loose: bool,
    /// Whether it exits with another code than 0 when all is well.
    pub(crate) has_exit_code: bool,
}

/// What is to be different about one run.
#[derive(Clone, Copy, Default)]
pub(crate) struct Change<'a> {
    /// Another build of the solution.
    pub(crate) subject: Option<&'a dyn Subject>,
    /// The same cases in another layout.
    pub(crate) input: Option<&'a str>,
    pub(crate) time: Option<Duration>,
    pub(crate) memory: Option<u64>,
    pub(crate) stack: Option<u64>,
    pub(crate) withheld: Option<&'a str>,
}

struct Run<C> {
    input: String,
    cases: Vec<C>,
    response: Response,
}

pub(crate) struct Lab<'a, P: Problem> {
    pub(crate) session: Session<'a, P>,
    /// The failure that is to be explained. Without one, experiments only look for warnings.
    pub(crate) shrunk: Option<&'a Shrunk<P::Case>>,
    /// Whether it is over the time limit or close to it, in one case or in all.
    pub(crate) is_slow: bool,
    pub(crate) workarounds: Workarounds,
    prerequisites: Vec<Prerequisite>,
    /// Every run so far, but for those with a [`Change`].
    runs: Vec<Run<P::Case>>,
    /// How many of the runs came before the last workaround was found, which explains their crashes.
    explained_runs: usize,
    /// Cases that it has answered correctly among others.
    cleared: HashSet<P::Case>,
    /// The [checked](Rebuild::Checked) build, once it has been asked for.
    checked: OnceCell<Option<Box<dyn Subject>>>,
}

impl<'a, P: Problem> Lab<'a, P> {
    pub(crate) fn new(session: &Session<'a, P>, shrunk: Option<&'a Shrunk<P::Case>>) -> Self {
        let run = |Shrunk { failure, .. }: &Shrunk<P::Case>| Run {
            input: session.problem.input(&failure.cases),
            cases: failure.cases.clone(),
            response: failure.response.clone(),
        };
        let allowance =
            if session.problem.has_count() { EXPERIMENTS } else { EXPERIMENTS_OF_ONE_CASE };
        Self {
            session: session.with_budget(Budget::new(allowance, start_up(session, shrunk))),
            shrunk,
            is_slow: shrunk.is_some_and(|it| it.failure.verdict == Verdict::TimeLimit),
            workarounds: Workarounds::default(),
            prerequisites: match shrunk {
                Some(_) => Vec::new(),
                None => vec![Prerequisite::Answering, Prerequisite::Repeating],
            },
            runs: Vec::from_iter(shrunk.map(run)),
            explained_runs: 0,
            cleared: HashSet::new(),
            checked: OnceCell::new(),
        }
    }

    pub(crate) fn problem(&self) -> &'a P {
        self.session.problem
    }

    pub(crate) fn samples(&self) -> &'a Samples<P::Case> {
        self.session.samples
    }

    pub(crate) fn start_up(&self) -> Duration {
        start_up(&self.session, self.shrunk)
    }

    /// The name of its language for scripts, such as `cpp`, or nothing.
    pub(crate) fn language(&self) -> &'static str {
        self.session.conditions.language().unwrap_or_default()
    }

    pub(crate) fn has_passed(&self, prerequisite: Prerequisite) -> bool {
        self.prerequisites.contains(&prerequisite)
    }

    /// Only the agenda calls this, for an experiment that has passed.
    pub(crate) fn note_passed(&mut self, prerequisite: Prerequisite) {
        if !self.has_passed(prerequisite) {
            self.prerequisites.push(prerequisite);
        }
    }

    /// The counterexample, as it was seen.
    pub(crate) fn counterexample(&self) -> Option<Seen<P>> {
        self.shrunk.map(|shrunk| self.read(&shrunk.failure.cases, shrunk.failure.response.clone()))
    }

    /// The counterexample, if it is one case.
    pub(crate) fn lone_counterexample(&self) -> Option<Seen<P>> {
        self.counterexample().filter(|example| example.cases.len() == 1)
    }

    /// Runs `cases` as one file, unless that has been done.
    pub(crate) fn ask(&mut self, cases: &[P::Case]) -> Step<Seen<P>, P> {
        let input = self.input(cases);
        match self.runs.iter().find(|run| run.input == input) {
            Some(run) => Ok(self.read(cases, run.response.clone())),
            None => self.run_and_keep(cases, input),
        }
    }

    pub(crate) fn ask_alone(&mut self, case: &P::Case) -> Step<Seen<P>, P> {
        self.ask(std::slice::from_ref(case))
    }

    /// Runs `cases` as one file, even if that has been done.
    pub(crate) fn ask_again(&mut self, cases: &[P::Case]) -> Step<Seen<P>, P> {
        self.run_and_keep(cases, self.input(cases))
    }

    fn run_and_keep(&mut self, cases: &[P::Case], input: String) -> Step<Seen<P>, P> {
        let seen =
            self.ask_otherwise(cases, Change { input: Some(&input), ..Change::default() })?;
        self.runs.push(Run { input, cases: cases.to_vec(), response: seen.response.clone() });
        Ok(seen)
    }

    /// Runs `cases` with a `change`. Other experiments do not see this run.
    pub(crate) fn ask_otherwise(&self, cases: &[P::Case], change: Change<'_>) -> Step<Seen<P>, P> {
        let session = &self.session;
        let input = change.input.map_or_else(|| self.input(cases), str::to_owned);
        let time = change.time.unwrap_or_else(|| session.timeout(cases, Duration::ZERO));
        let usual = session.request(&input, time);
        let absent =
            Vec::from_iter(usual.absent.iter().cloned().chain(change.withheld.map(Into::into)));
        let request = Request {
            absent: &absent,
            memory: change.memory.unwrap_or(usual.memory),
            stack: change.stack.unwrap_or(usual.stack),
            ..usual
        };
        let response = session.execute(change.subject.unwrap_or(session.subject), &request)?;
        let seen = self.read(cases, response);
        if seen.outcome == Outcome::Stopped {
            // One slow case stops a whole file of cases. It is charged when it is tried alone.
            let is_alone = cases.len() == 1;
            let lost = seen.response.time + seen.response.idle_time;
            session.budget.note_timeout(if is_alone { lost } else { Duration::ZERO });
        }
        Ok(seen)
    }

    /// The build that stops at a bad access to memory, if its language has one.
    pub(crate) fn checked_build(&self) -> Step<Option<&dyn Subject>, P> {
        if self.checked.get().is_none() {
            let built = self.session.subject.rebuild(Rebuild::Checked).map_err(Stop::Error)?;
            self.checked.get_or_init(|| built);
        }
        Ok(self.checked.get().and_then(Option::as_deref))
    }

    /// Makes sure of `allowance` for what follows, whatever came before.
    pub(super) fn renew_budget(&mut self, allowance: Allowance) {
        let budget = Budget::new(allowance, self.start_up()).or_rest_of(&self.session.budget);
        self.session = self.session.with_budget(budget);
    }

    /// A very simple case that it answers correctly, if there is one.
    pub(crate) fn control(&mut self) -> Step<Option<Seen<P>>, P> {
        for case in &self.samples().simplest {
            let seen = self.ask_alone(case)?;
            match seen.outcome {
                Outcome::Right => return Ok(Some(seen)),
                // Running into a limit again and again would use up the time.
                Outcome::Stopped => break,
                Outcome::Wrong | Outcome::Crashed => {}
            }
        }
        Ok(None)
    }

    /// Sets `workarounds` if the solution then answers a simple case, and returns that run.
    pub(crate) fn try_workarounds(&mut self, workarounds: Workarounds) -> Step<Option<Seen<P>>, P> {
        let (before, runs) =
            (std::mem::replace(&mut self.workarounds, workarounds), self.runs.len());
        let control = self.control();
        match control {
            Ok(Some(_)) => self.explained_runs = runs,
            _ => self.workarounds = before,
        }
        control
    }

    /// A run of one case that has passed, if there has been any.
    pub(crate) fn any_passing_run(&self) -> Option<Seen<P>> {
        let runs = self.runs.iter().filter(|run| run.cases.len() == 1);
        runs.map(|run| self.read(&run.cases, run.response.clone())).find(Seen::is_right)
    }

    /// The runs that failed, and that nothing found so far explains away.
    pub(crate) fn failed_runs(&self) -> Vec<Seen<P>> {
        let runs = self.runs[self.explained_runs..].iter();
        let seen = runs.map(|run| self.read(&run.cases, run.response.clone()));
        seen.filter(|seen| seen.outcome != Outcome::Right).collect()
    }

    pub(crate) fn read(&self, cases: &[P::Case], response: Response) -> Seen<P> {
        Seen::new(self.problem(), cases, self.filled(cases), response, self.workarounds)
    }

    pub(crate) fn input(&self, cases: &[P::Case]) -> String {
        self.problem().input(&self.filled(cases)) + self.workarounds.suffix
    }

    /// `cases`, and as many more as it takes for the solution to answer those.
    fn filled(&self, cases: &[P::Case]) -> Vec<P::Case> {
        let count =
            self.workarounds.fixed_count.unwrap_or(0).max(cases.len() + self.workarounds.left_out);
        let mut filled = cases.to_vec();
        filled.resize(count, self.samples().simplest[0].clone());
        filled
    }
}

/// The CPU time of a solution's shortest run. If none has ended, nothing is known, and this is 0.
fn start_up<P: Problem>(session: &Session<'_, P>, shrunk: Option<&Shrunk<P::Case>>) -> Duration {
    let failure = shrunk.map(|shrunk| &shrunk.failure).filter(|it| !it.is_costly());
    session.start_up().or(failure.map(|it| it.response.time)).unwrap_or_default()
}
