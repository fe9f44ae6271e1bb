//! The judge's loop: test, shrink, name the mistake, experiment, report.

use std::time::Duration;

use statewalk_formats::Output;
use statewalk_words::message;

use crate::failure::{Failure, Step, Stop};
use crate::head_start::{self, Confirmed};
use crate::lab::Lab;
use crate::options::DEFAULT_BUDGET;
use crate::problem::Problem;
use crate::session::Session;
use crate::set_aside::SetAside;
use crate::shrink::{Shrunk, shrink};
use crate::subject::{End, Error, Subject};
use crate::{
    Conditions, Counterexample, Options, Progress, Report, Speed, Verdict, diagnose, experiments,
    own_files, parallel, plan, speed,
};

/// A solution runs for this long before each look at whether its speed is hopeless.
const TIME_BETWEEN_LOOKS: Duration = Duration::from_secs(3);
/// A short look can catch the machine at a quick moment, so others follow until this much has gone.
const TIME_FOR_LOOKS: Duration = Duration::from_secs(12);

/// `first` has the files to try before the suite.
pub(crate) fn examine<P: Problem>(
    problem: &P,
    subject: &dyn Subject,
    conditions: Conditions,
    options: &Options,
    first: &[Vec<P::Case>],
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    let mut session = Session::new(problem, subject, conditions);
    session.allow(options.budget);
    session.absent = own_files::best_absent(&session)?;

    let files = plan::fixed_files(&session, first);
    let fixed = files.len();
    let total = files.iter().map(Vec::len).sum::<usize>() + plan::further_cases(problem);
    let report = Report::new(Verdict::Accepted, 0, conditions);
    // A teacher, or someone who has raised the budget, wants the whole suite however slow it is.
    let wants_all = options.equal_tests || options.budget > DEFAULT_BUDGET;
    let mut exam = Exam {
        session: &session,
        options,
        files,
        fixed,
        done: 0,
        is_timing: false,
        total,
        next_look: if wants_all { Duration::MAX } else { TIME_BETWEEN_LOOKS },
        set_aside: SetAside::default(),
        report,
        progress,
    };
    let failure = exam.find_failure()?;
    let Exam { files, done, set_aside, mut report, progress, .. } = exam;
    let has_failed = failure.is_some();
    let is_finished = if options.equal_tests { report.full_size.is_some() } else { done >= fixed };
    report.is_slow = !has_failed
        && match report.full_size {
            Some(full_size) => full_size.speed() != Speed::Within,
            // Any program can use up a small budget.
            None => options.budget >= DEFAULT_BUDGET,
        };
    if report.is_slow() {
        report.advice = problem.speed_advice(report.full_size.is_none_or(|it| it.is_hopeless()));
    }
    if !has_failed && !is_finished {
        let seconds = options.budget.as_secs_f64().to_string();
        report.verdict = Verdict::Incomplete;
        report.reason = Some(match report.full_size {
            Some(_) => message!("reason-hopeless"),
            None if done == files.len() => message!("reason-untimed"),
            None => message!("reason-budget", seconds),
        });
        // A slow file is taken apart, so some of its cases may have passed.
        report.cases += files.get(done).map_or(0, |file| session.passed_before(file));
    }
    set_aside.amend(&mut report, has_failed);
    // Warnings presume that it can answer.
    if has_failed || done > 0 {
        progress(Progress::Experimenting);
        explain(&session, failure, &mut report)?;
    }
    Ok(report)
}

struct Exam<'a, P: Problem> {
    session: &'a Session<'a, P>,
    options: &'a Options,
    files: Vec<Vec<P::Case>>,
    /// How many of the files come before the further ones.
    fixed: usize,
    /// How many of them have passed.
    done: usize,
    /// Whether the full-size test has begun.
    is_timing: bool,
    /// The cases in all files.
    total: usize,
    /// How much of the budget may go before the next look at its speed.
    next_look: Duration,
    set_aside: SetAside,
    report: Report,
    progress: &'a mut dyn FnMut(Progress),
}

impl<P: Problem> Exam<'_, P> {
    /// The first failure, shrunk. `None` if all passed, or the budget ended.
    fn find_failure(&mut self) -> Result<Option<Confirmed<P::Case>>, Error> {
        loop {
            let suspect = match self.go_on() {
                Ok(()) | Err(Stop::OutOfTime) => return Ok(None),
                Err(Stop::SetAside(reason)) => {
                    self.set_aside.note(reason);
                    return Ok(None);
                }
                Err(Stop::Error(error)) => return Err(error),
                Err(Stop::Failed(failure)) => *failure,
            };
            (self.progress)(Progress::Shrinking);
            let (right, time_left) = (suspect.culprit.unwrap_or(0), self.session.time_left());
            if let Some(failure) =
                head_start::confirm(self.session, shrink(self.session, suspect)?)?
            {
                self.report.cases += right;
                return Ok(Some(failure));
            }
            // The short trial run timed out, but the run under the full limit did not.
            self.session.allow(time_left);
            self.session.be_more_patient();
        }
    }

    /// Goes on from the first file that has not passed.
    fn go_on(&mut self) -> Step<(), P> {
        let seed = self.options.seed;
        self.run_files()?;
        if self.files.len() == self.fixed {
            self.files.extend(plan::further_files(self.session, seed));
            self.run_files()?;
        }
        self.time_full_size(seed)
    }

    fn run_files(&mut self) -> Step<(), P> {
        let (session, total, budget) = (self.session, self.total, self.options.budget);
        let spent = || budget.saturating_sub(session.time_left());
        while self.done < self.files.len() {
            if spent() > self.next_look {
                self.stop_if_hopeless()?;
                self.next_look = if spent() < TIME_FOR_LOOKS {
                    spent() + TIME_BETWEEN_LOOKS
                } else {
                    Duration::MAX
                };
            }
            let Self { files, done, report, progress, next_look, set_aside, .. } = self;
            let mut passed = report.cases;
            progress(Progress::Testing { passed, total });
            let end = if *done < plan::OPENING_FILES { *done + 1 } else { files.len() };
            let waiting = &files[*done..end];
            let failure = parallel::first_failure(
                waiting,
                session.conditions.jobs,
                // `None` only pauses the testing, for the next look.
                |file| match spent() > *next_look {
                    true => Err(None),
                    false => set_aside.test(session, file).map_err(Some),
                },
                |file| {
                    passed += file.len();
                    progress(Progress::Testing { passed, total });
                },
            );
            let good = failure.as_ref().map_or(waiting.len(), |&(index, _)| index);
            report.cases += waiting[..good].iter().map(Vec::len).sum::<usize>();
            *done += good;
            if let Some((_, Some(stop))) = failure {
                return Err(stop);
            }
        }
        Ok(())
    }

    /// Ends the testing if the solution is many times too slow, and the rest would take long.
    fn stop_if_hopeless(&mut self) -> Step<(), P> {
        if self.done >= self.fixed {
            return Ok(());
        }
        self.report.full_size = speed::hopeless_time(self.session, self.options.seed)?;
        if self.report.full_size.is_some() { Err(Stop::OutOfTime) } else { Ok(()) }
    }

    fn time_full_size(&mut self, seed: u64) -> Step<(), P> {
        (self.progress)(Progress::Timing);
        let is_first_try = !std::mem::replace(&mut self.is_timing, true);
        let (full_size, cases) = match self.options.equal_tests {
            true => {
                if is_first_try {
                    self.session.allow(speed::allowance_to_decide(self.session));
                }
                speed::decide(self.session, seed)?
            }
            false => speed::time_full_size(self.session, seed)?,
        };
        self.report.full_size = Some(full_size);
        self.report.cases += cases;
        Ok(())
    }
}

/// Fills in the failure if there is one, and what experiments find either way.
fn explain<P: Problem>(
    session: &Session<'_, P>,
    failure: Option<Confirmed<P::Case>>,
    report: &mut Report,
) -> Result<(), Error> {
    let (shrunk, early_results) = failure.unzip();
    let mut lab = Lab::new(session, shrunk.as_ref());
    if let Some(Shrunk { failure, deterministic }) = &shrunk {
        let reason = failure.reason.clone();
        report.verdict = failure.verdict;
        report.reason =
            Some(if *deterministic { reason } else { message!("reason-by-chance", reason) });
        report.stderr.clone_from(&failure.response.stderr);
        if let End::Fault(fault) = failure.response.ending
            && fault.is_stack_overflow()
            && session.conditions.language.is_none()
        {
            report.advice.push(message!("advice-own-stack"));
        }
        report.counterexample = Some(counterexample(&lab, failure, *deterministic));
        if *deterministic && failure.cases.len() == 1 {
            report.mistake = diagnose::diagnose(session)?;
        }
    }
    lab.is_slow |= report.is_slow();
    let results = early_results.flatten().map_or_else(|| experiments::run_all(lab), Ok)?;
    (report.findings, report.ruled_out, report.unfinished) =
        (results.findings, results.ruled_out, results.unfinished);
    Ok(())
}

fn counterexample<P: Problem>(
    lab: &Lab<'_, P>,
    failure: &Failure<P::Case>,
    deterministic: bool,
) -> Counterexample {
    let (problem, output) = (lab.problem(), Output::decode(&failure.response.stdout));
    let culprit = failure.culprit.or((failure.cases.len() == 1).then_some(0));
    let answer = failure.culprit.and_then(|index| {
        let line = output.lines().nth(index).filter(|line| !line.is_empty())?;
        problem.read_answer(line, index + 1).ok()
    });
    Counterexample {
        input: problem.input(&failure.cases),
        expected: problem.output(&failure.cases),
        got: output.as_str().to_owned(),
        case: culprit.map(|index| problem.publish(failure.cases[index].clone(), answer)),
        deterministic,
        crashed: failure.response.crash.is_some(),
        observation: lab.read(&failure.cases, failure.response.clone()).observation(problem),
    }
}
