//! Running the tests until one fails: the fixed suite, further files, and the full-size test.

mod parallel;
mod plan;
mod set_aside;
pub(crate) mod speed;

use std::ops::ControlFlow;
use std::time::Duration;

use statewalk_cases::Test;
use statewalk_words::message;

use crate::options::DEFAULT_BUDGET;
use crate::problem::Problem;
use crate::run::failure::{Failure, Step, Stop};
use crate::run::session::Session;
use crate::subject::Error;
use crate::{FullSize, Options, Progress, Report, Speed, Verdict};
use set_aside::SetAside;

/// After each stretch of testing this long, a speed check asks whether the rest is worth waiting for.
const TIME_BETWEEN_SPEED_CHECKS: Duration = Duration::from_secs(3);
/// One check may catch the machine at a quick moment, so they go on for this long.
const TIME_FOR_SPEED_CHECKS: Duration = Duration::from_secs(12);

/// A problem's tests.
pub(crate) trait Suite: Problem {
    /// The fixed suite, which is made only once.
    fn suite(&self) -> &'static [Test<Self::Case>];
    /// The most cases of a person's own input that go into one run.
    fn largest_file(&self) -> usize;
    /// How many random cases follow the suite.
    fn random_cases(&self) -> usize;

    /// Every case of the suite, in order.
    fn suite_cases(&self) -> Vec<Self::Case> {
        self.suite().iter().flat_map(Test::cases).cloned().collect()
    }
}

/// The tests of one solution, and how far it has come in them.
pub(crate) struct Testing<'a, P: Problem> {
    session: &'a Session<'a, P>,
    /// Where the full-size test decides a mark it has its own budget, since a slow suite uses up the other.
    deciding: Option<Session<'a, P>>,
    options: &'a Options,
    files: Vec<Vec<P::Case>>,
    /// How many of the files make up the fixed suite, and how many have passed.
    fixed_files: usize,
    passed_files: usize,
    /// The cases in all files, and in those that have passed.
    total_cases: usize,
    passed_cases: usize,
    /// How much of the budget will have gone when the next speed check is due, if there is one.
    next_speed_check: Option<Duration>,
    full_size: Option<FullSize>,
    set_aside: SetAside,
}

/// Why a file was not passed.
enum Halt<C> {
    /// It was not started, since a speed check is due.
    SpeedCheck,
    Stopped(Stop<C>),
}

impl<'a, P: Suite> Testing<'a, P> {
    /// `first` has the files to try before the suite.
    pub(crate) fn new(
        session: &'a Session<'a, P>,
        options: &'a Options,
        first: &[Vec<P::Case>],
    ) -> Self {
        let files = plan::fixed_files(session, first);
        let fixed_cases = files.iter().map(Vec::len).sum::<usize>();
        Self {
            session,
            deciding: options
                .equal_tests
                .then(|| session.stage(speed::allowance_to_decide(session))),
            options,
            fixed_files: files.len(),
            files,
            passed_files: 0,
            total_cases: fixed_cases + plan::further_cases(session.problem),
            passed_cases: 0,
            next_speed_check: (!options.whole_suite).then_some(TIME_BETWEEN_SPEED_CHECKS),
            full_size: None,
            set_aside: SetAside::default(),
        }
    }

    /// Goes on from the first file that has not passed. `None` if no further test can fail: all have
    /// passed, the budget has ended, or the solution is hopelessly slow.
    pub(crate) fn next_failure(
        &mut self,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Option<Failure<P::Case>>, Error> {
        match self.run_all(progress) {
            Ok(()) | Err(Stop::OutOfTime) => Ok(None),
            Err(Stop::SetAside(reason)) => {
                self.set_aside.note(reason);
                Ok(None)
            }
            Err(Stop::Error(error)) => Err(error),
            Err(Stop::Failed(failure)) => Ok(Some(*failure)),
        }
    }

    fn run_all(&mut self, progress: &mut dyn FnMut(Progress)) -> Step<(), P> {
        let seed = self.options.seed;
        while self.passed_files < self.fixed_files {
            if self.check_speed_if_due()?.is_break() {
                return Ok(());
            }
            self.run_files(progress)?;
        }
        self.next_speed_check = None;
        if self.files.len() == self.fixed_files {
            self.files.extend(plan::further_files(self.session, seed));
        }
        while self.passed_files < self.files.len() {
            self.run_files(progress)?;
        }

        progress(Progress::Timing);
        let (full_size, cases) = match &self.deciding {
            Some(session) => speed::decide(session, seed)?,
            None => speed::time_full_size(self.session, seed)?,
        };
        self.full_size = Some(full_size);
        self.passed_cases += cases;
        Ok(())
    }

    /// Runs the waiting files, until one does not pass or a speed check is due.
    fn run_files(&mut self, progress: &mut dyn FnMut(Progress)) -> Step<(), P> {
        let (next, total, mut passed) = (self.passed_files, self.total_cases, self.passed_cases);
        let end = if next < plan::OPENING_FILES { next + 1 } else { self.files.len() };
        let waiting = &self.files[next..end];
        progress(Progress::Testing { passed, total });
        let halt = parallel::first_failure(
            waiting,
            self.session.conditions.jobs,
            |file| match self.is_speed_check_due() {
                true => Err(Halt::SpeedCheck),
                false => self.set_aside.test(self.session, file).map_err(Halt::Stopped),
            },
            |file| {
                passed += file.len();
                progress(Progress::Testing { passed, total });
            },
        );
        let good = halt.as_ref().map_or(waiting.len(), |&(index, _)| index);
        self.passed_cases += waiting[..good].iter().map(Vec::len).sum::<usize>();
        self.passed_files += good;
        match halt {
            Some((_, Halt::Stopped(stop))) => Err(stop),
            Some((_, Halt::SpeedCheck)) | None => Ok(()),
        }
    }

    fn spent(&self) -> Duration {
        self.options.budget.saturating_sub(self.session.budget.left())
    }

    fn is_speed_check_due(&self) -> bool {
        self.next_speed_check.is_some_and(|due| self.spent() > due)
    }

    /// Breaks if the solution is many times too slow, and the rest of the suite would take long.
    fn check_speed_if_due(&mut self) -> Step<ControlFlow<()>, P> {
        if self.is_speed_check_due() {
            self.full_size = speed::hopeless_time(self.session, self.options.seed)?;
            let spent = Some(self.spent()).filter(|&spent| spent < TIME_FOR_SPEED_CHECKS);
            self.next_speed_check = spent.map(|spent| spent + TIME_BETWEEN_SPEED_CHECKS);
        }
        Ok(if self.full_size.is_some() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        })
    }

    /// Whether it has answered anything, without which no experiment can warn.
    pub(crate) fn has_passed_any(&self) -> bool {
        self.passed_files > 0
    }

    /// The start of the report on a solution that has failed, after this many right cases of a file.
    pub(crate) fn report_of_failure(&self, verdict: Verdict, right_before: usize) -> Report {
        let mut report =
            Report::new(verdict, self.passed_cases + right_before, self.session.conditions);
        self.set_aside.amend(&mut report, true);
        report
    }

    /// The report on a solution that has failed no test.
    pub(crate) fn report(&self) -> Report {
        let Self { session, options, full_size, .. } = *self;
        let mut report = Report::new(Verdict::Accepted, self.passed_cases, session.conditions);
        report.full_size = full_size;
        report.is_slow = match full_size {
            Some(full_size) => full_size.speed() != Speed::Within,
            // Any program can use up a small budget.
            None => options.budget >= DEFAULT_BUDGET,
        };
        let is_finished = match options.equal_tests {
            true => full_size.is_some(),
            false => self.passed_files >= self.fixed_files,
        };
        if !is_finished {
            let unfinished = self.files.get(self.passed_files);
            report.verdict = Verdict::Incomplete;
            report.reason = Some(match (full_size, unfinished) {
                (Some(_), _) => message!("reason-hopeless"),
                (None, None) => message!("reason-untimed"),
                (None, Some(_)) => {
                    message!("reason-budget", seconds = options.budget.as_secs_f64().to_string())
                }
            });
            // A slow file is taken apart, so some of its cases may have passed.
            report.cases += unfinished.map_or(0, |file| session.passed_before(file));
        }
        self.set_aside.amend(&mut report, false);
        report
    }
}
