//! Experimenting on a hang while it is being waited out, which takes the whole time limit.

use std::{panic, thread};

use crate::Verdict;
use crate::diagnosis::Diagnosable;
use crate::diagnosis::agenda::{self, Results};
use crate::diagnosis::lab::Lab;
use crate::run::failure::Failure;
use crate::run::session::Session;
use crate::shrink::{Shrinker, Shrunk};
use crate::subject::Error;

/// A failure that holds, with what the experiments conclude if they have run already.
pub(crate) type Confirmed<C> = (Shrunk<C>, Option<Results>);

/// Confirms the smallest failure. If it is a hang and a second job is allowed, the experiments run
/// meanwhile. Their results are kept only if the hang turns out as they took it to be.
pub(crate) fn confirm<P: Diagnosable>(
    session: &Session<'_, P>,
    smallest: Shrinker<'_, P>,
) -> Result<Option<Confirmed<P::Case>>, Error> {
    if session.conditions.jobs.get() == 1 || !is_busy_hang(smallest.current()) {
        return Ok(smallest.confirm()?.map(|shrunk| (shrunk, None)));
    }
    let mut expected = Shrunk { failure: smallest.current().clone(), deterministic: true };
    expected.failure.response.time = session.conditions.time;
    let beside = session.fork();
    thread::scope(|scope| {
        let experimenting = scope.spawn(|| agenda::run_all(Lab::new(&beside, Some(&expected))));
        let confirmed = smallest.confirm();
        match confirmed {
            Ok(Some(shrunk))
                if is_busy_hang(&shrunk.failure)
                    && shrunk.failure.cases == expected.failure.cases =>
            {
                let results = experimenting.join().unwrap_or_else(|it| panic::resume_unwind(it));
                Ok(Some((shrunk, Some(results?))))
            }
            other => {
                beside.call_off();
                Ok(other?.map(|shrunk| (shrunk, None)))
            }
        }
    })
}

/// Whether it used up its time by computing, not by waiting.
fn is_busy_hang<C>(Failure { verdict, response, .. }: &Failure<C>) -> bool {
    *verdict == Verdict::TimeLimit && response.time >= response.idle_time
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;
    use std::num::NonZero;
    use std::sync::{Mutex, mpsc};
    use std::time::Duration;

    use crate::problem::Problem;
    use crate::problem::dslr::Dslr;
    use crate::subject::{Error, Request, Response, Subject};
    use crate::tests::Bug::*;
    use crate::tests::{Simulated, dslr, one_job, pairs};
    use crate::{Examiner, Judge, Report, Verdict};

    fn judge(subject: &dyn Subject, jobs: usize) -> Report {
        let options = one_job().with_jobs(NonZero::new(jobs).unwrap());
        Examiner::new(Judge::Dslr, options).test(subject, |_| {}).unwrap()
    }

    #[test]
    fn a_hang_is_examined_before_its_wait_ends_and_gets_the_same_findings() {
        /// A run under the full limit does not end until the lines of the hang have been asked for.
        struct Waiting<S>(S, mpsc::Sender<()>, Mutex<mpsc::Receiver<()>>);
        impl<S: Subject> Subject for Waiting<S> {
            fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
                if request.time == Duration::from_secs(6) {
                    self.2.lock().unwrap().recv_timeout(Duration::from_secs(60)).unwrap();
                }
                self.0.run(request)
            }

            fn busy_lines(&self, request: &Request<'_>) -> Result<BTreeMap<usize, u64>, Error> {
                self.1.send(()).unwrap();
                self.0.busy_lines(request)
            }
        }
        let ((asked, wait), hanging) = (mpsc::channel(), dslr(&[NeverQueued]));
        let report = judge(&Waiting(hanging.clone(), asked, Mutex::new(wait)), 2);
        assert_eq!(report.verdict(), Verdict::TimeLimit);
        assert_eq!(report.findings(), judge(&hanging, 1).findings());
    }

    #[test]
    fn a_case_that_is_only_slow_leaves_no_finding() {
        let solution = |input: &str| {
            let seconds = if input.contains("\n6671 9999\n") { 3.0 } else { 0.01 };
            (Dslr.output(&pairs(input)), seconds)
        };
        let report = judge(&Simulated(solution, true), 2);
        assert_eq!((report.verdict(), report.findings()), (Verdict::Accepted, &[][..]));
    }
}
