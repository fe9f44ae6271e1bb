//! The judge's loop: test, shrink, name the mistake, report.

use std::time::Duration;

use statewalk_formats::Output;
use statewalk_runner::Error;

use crate::problem::Problem;
use crate::session::{Failure, Session, Stop, Subject};
use crate::{Counterexample, FullSize, Options, Progress, Report, Verdict, diagnose, shrink};

/// Random cases stop here, so that a slow solution is still accepted in good time.
const RANDOM_UNTIL: Duration = Duration::from_secs(60);

/// A full-size test that would take longer than this is only estimated.
const MEASURED_UP_TO: Duration = Duration::from_secs(6);

/// The share of a full-size test that the estimate comes from.
const SAMPLED: usize = 30;

pub(crate) fn examine<P: Problem>(
    problem: &P,
    subject: &dyn Subject,
    options: Options,
    progress: &mut dyn FnMut(Progress),
) -> Result<Report, Error> {
    let suite = problem.suite();
    let total = suite.iter().map(|test| test.cases().len()).sum::<usize>() + problem.sizes().random;
    let session = Session::new(problem, subject, options.limits, options.budget);
    let mut exam = Exam { session, passed: 0, total, progress };

    // Neighbouring tests share runs, which matters to a solution that is slow to start.
    let fixed = suite.chunk_by(|a, b| !a.is_ordered() && !b.is_ordered()).try_for_each(|tests| {
        let cases: Vec<_> = tests.iter().flat_map(|test| test.cases()).cloned().collect();
        exam.pass(&cases, if tests[0].is_ordered() { 2 } else { 1 }).map(drop)
    });
    let suite_done = fixed.is_ok();
    match fixed.and_then(|()| exam.random(options.seed)) {
        Ok(full_size) => Ok(Report {
            full_size: Some(full_size),
            ..Report::new(Verdict::Accepted, exam.passed, None)
        }),
        Err(Stop::OutOfTime) if suite_done => Ok(Report::new(Verdict::Accepted, exam.passed, None)),
        Err(Stop::OutOfTime) => {
            let reason = format!(
                "the budget of {} s ended before the fixed suite did",
                options.budget.as_secs_f64()
            );
            Ok(Report::new(Verdict::Incomplete, exam.passed, Some(reason)))
        }
        Err(Stop::Failed(failure)) => exam.report(*failure),
        Err(Stop::Error(error)) => Err(error),
    }
}

struct Exam<'a, P: Problem> {
    session: Session<'a, P>,
    passed: usize,
    total: usize,
    progress: &'a mut dyn FnMut(Progress),
}

impl<P: Problem> Exam<'_, P> {
    /// Runs `cases` in batches of whole `group`s, and returns their time beyond starting up.
    fn pass(&mut self, mut cases: &[P::Case], group: usize) -> Result<Duration, Stop<P::Case>> {
        let mut searching = Duration::ZERO;
        while !cases.is_empty() {
            (self.progress)(Progress::Testing {
                passed: self.passed.min(self.total),
                total: self.total,
            });
            let batch;
            (batch, cases) = cases.split_at(self.session.batch(cases).next_multiple_of(group));
            let time = self.session.test(batch, self.session.predict(batch))?;
            searching += time.saturating_sub(self.session.pace.start_up());
            self.passed += batch.len();
        }
        Ok(searching)
    }

    /// The seeded cases, and then the full-size test.
    fn random(&mut self, seed: u64) -> Result<FullSize, Stop<P::Case>> {
        let (problem, sizes) = (self.session.problem, self.session.problem.sizes());
        let budget = self.session.deadline;
        self.session.deadline = budget.min(RANDOM_UNTIL);
        match self.pass(&Vec::from_iter(problem.family("mixed").cases(seed).take(sizes.random)), 1)
        {
            Ok(_) | Err(Stop::OutOfTime) => self.session.deadline = budget,
            Err(stop) => return Err(stop),
        }

        let (name, cases) = sizes.full;
        let full: Vec<_> = problem.family(name).cases(seed).take(cases).collect();
        let sample = &full[..cases.div_ceil(SAMPLED)];
        let searching = self.pass(sample, 1)?.mul_f64(cases as f64 / sample.len() as f64);
        let estimate = self.session.pace.start_up() + searching;
        if estimate > MEASURED_UP_TO || self.session.elapsed() + estimate > budget {
            return Ok(FullSize { cases, time: estimate, measured: false });
        }
        let time = self.session.test(&full, estimate)?;
        self.passed += cases;
        Ok(FullSize { cases, time, measured: true })
    }

    fn report(mut self, failure: Failure<P::Case>) -> Result<Report, Error> {
        (self.progress)(Progress::Shrinking);
        let (problem, passed) = (self.session.problem, self.passed + failure.culprit.unwrap_or(0));
        let (failure, deterministic) = shrink::shrink(&mut self.session, failure)?;

        let output = Output::decode(&failure.stdout);
        let culprit = failure.culprit.or((failure.cases.len() == 1).then_some(0));
        let answer = failure.culprit.and_then(|index| {
            let line = output.lines().nth(index).filter(|line| !line.is_empty())?;
            problem.read_answer(line, index + 1).ok()
        });
        let plain = deterministic && failure.cases.len() == 1;
        let mistake = if plain { diagnose::diagnose(&mut self.session)? } else { None };
        let counterexample = Counterexample {
            input: problem.input(&failure.cases),
            expected: problem.output(&failure.cases),
            got: output.as_str().to_owned(),
            case: culprit.map(|index| problem.publish(failure.cases[index].clone(), answer)),
            deterministic,
        };
        let remark = if deterministic {
            ""
        } else {
            "; the program is not deterministic, and may pass this input too"
        };
        let report = Report::new(failure.verdict, passed, Some(failure.reason + remark));
        Ok(Report {
            stderr: failure.stderr,
            counterexample: Some(counterexample),
            mistake,
            ..report
        })
    }
}
