//! Testing around runs that the subject's host cannot do, such as a deep recursion in a browser.
//!
//! Such a run is no evidence either way. Its file is halved, so that the other cases in it are still
//! tested, and a solution that fails none of those is `incomplete`.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use statewalk_words::{Message, message};

use crate::problem::Problem;
use crate::run::failure::{Step, Stop};
use crate::run::session::Session;
use crate::{Report, Verdict};

/// After this many halvings of one file, the rest is set aside in large parts: most of it would be anyway.
const MOST_HALVINGS: usize = 64;

/// What the host could not run of the tests.
#[derive(Default)]
pub(crate) struct SetAside {
    first_reason: OnceLock<Message>,
    /// The cases that were not run, in files that had no failure.
    cases: AtomicUsize,
}

impl SetAside {
    /// [Tests](Session::test) as much of `file` as the host can run.
    pub(crate) fn test<P: Problem>(
        &self,
        session: &Session<'_, P>,
        file: &[P::Case],
    ) -> Step<(), P> {
        self.cases.fetch_add(self.test_parts(session, file, &mut 0)?, Relaxed);
        Ok(())
    }

    /// Returns how many of `cases` were set aside.
    fn test_parts<P: Problem>(
        &self,
        session: &Session<'_, P>,
        cases: &[P::Case],
        halvings: &mut usize,
    ) -> Step<usize, P> {
        match session.test(cases) {
            Err(Stop::SetAside(reason)) => self.note(reason),
            tested => return tested.map(|_| 0),
        }
        // If no run has ever ended, the trouble is not in the cases.
        let may_help = cases.len() > 1 && session.start_up().is_some();
        if !may_help || *halvings == MOST_HALVINGS {
            return Ok(cases.len());
        }
        *halvings += 1;
        let (front, back) = cases.split_at(cases.len() / 2);
        Ok(self.test_parts(session, front, halvings)? + self.test_parts(session, back, halvings)?)
    }

    pub(crate) fn note(&self, reason: Message) {
        self.first_reason.get_or_init(|| reason);
    }

    /// Takes back what `report` says of runs that were never done.
    pub(crate) fn amend(&self, report: &mut Report, has_failed: bool) {
        let Some(why) = self.first_reason.get().cloned() else { return };
        report.cases = report.cases.saturating_sub(self.cases.load(Relaxed));
        if has_failed {
            return;
        }
        // An untimed solution counts as slow only if it used up the budget.
        if report.verdict == Verdict::Accepted && report.full_size.is_none() {
            report.is_slow = false;
            report.advice.clear();
        }
        report.verdict = Verdict::Incomplete;
        report.reason = Some(message!("reason-set-aside", count = report.cases, why));
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Mutex;

    use statewalk_dslr::Pair;

    use super::*;
    use crate::problem::dslr::Dslr;
    use crate::subject::{End, Error, Request, Response, Subject};
    use crate::tests::{Simulated, one_job, pairs};
    use crate::{Examiner, Judge};

    /// A host that cannot run any file with a `hard` pair, and a solution that gets one pair wrong.
    struct Limited {
        is_hard: fn(&Pair) -> bool,
        is_wrong: fn(&Pair) -> bool,
        failures: Mutex<Vec<String>>,
    }

    impl Subject for Limited {
        fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
            if request.input.lines().count() > 1 && pairs(request.input).iter().any(self.is_hard) {
                let ending = End::SetAside(message!("fault-stack"));
                return Ok(Response { ending, ..Response::default() });
            }
            let answer = |pair: &Pair| match (self.is_wrong)(pair) {
                true => "LRLRLRLRLRLRLRLRLRLR\n".to_owned(),
                false => Dslr.output(&[*pair]),
            };
            let solution = |input: &str| (pairs(input).iter().map(answer).collect(), 0.01);
            Simulated(solution, true).run(request)
        }

        fn note_failure(&self, input: &str, _: &Message) {
            self.failures.lock().unwrap().push(input.to_owned());
        }
    }

    fn judge(is_hard: fn(&Pair) -> bool, is_wrong: fn(&Pair) -> bool) -> (Report, Vec<String>) {
        let subject = Limited { is_hard, is_wrong, failures: Mutex::default() };
        let report = Examiner::new(Judge::Dslr, one_job()).test(&subject, |_| {}).unwrap();
        (report, subject.failures.into_inner().unwrap())
    }

    fn target_ends_in_77(&(_, to): &Pair) -> bool {
        u16::from(to) % 100 == 77
    }

    #[test]
    fn a_right_solution_is_incomplete_and_not_called_slow() {
        let (report, failures) = judge(target_ends_in_77, |_| false);
        assert_eq!((report.verdict(), report.advice()), (Verdict::Incomplete, &[][..]));
        assert!(report.cases() > 1_000 && failures.is_empty(), "{report:?}");
        assert!(report.reason_message().unwrap().english().contains("a stack overflow"));

        let (report, _) = judge(|_| true, |_| true);
        assert_eq!((report.verdict(), report.cases()), (Verdict::Incomplete, 0));
    }

    #[test]
    fn a_wrong_solution_gets_its_counterexample_and_the_subject_hears_of_it_early() {
        let (report, failures) = judge(target_ends_in_77, |&(_, to)| u16::from(to) % 100 == 76);
        assert_eq!(report.verdict(), Verdict::WrongAnswer, "{report:?}");
        let example = report.counterexample().unwrap().input();
        assert!(example.ends_with("76\n"), "{example}");
        assert!(failures.len() > 1 && failures.last().unwrap() == example, "{failures:?}");
    }
}
