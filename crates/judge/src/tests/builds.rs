//! Findings that need another build of the solution.

use super::*;
use crate::subject::{Crash, Rebuild};

type Behaviour = fn(&Request<'_>) -> Response;

/// A solution, and how it behaves once it is rebuilt in one way.
struct Built {
    run: Behaviour,
    rebuilt: Option<(Rebuild, Behaviour)>,
}

impl Subject for Built {
    fn run(&self, request: &Request<'_>) -> Result<Response, Error> {
        Ok(Response { time: Duration::from_millis(150), ..(self.run)(request) })
    }

    fn rebuild(&self, how: Rebuild) -> Result<Option<Box<dyn Subject>>, Error> {
        let rebuilt = self.rebuilt.filter(|&(way, _)| way == how);
        Ok(rebuilt.map(|(_, run)| Box::new(Self { run, rebuilt: None }) as _))
    }
}

fn printing(text: impl Into<Vec<u8>>) -> Response {
    Response { stdout: text.into(), ..Response::default() }
}

fn aborting(stderr: &str) -> Response {
    Response { ending: End::Signal("SIGABRT".into()), stderr: stderr.into(), ..printing("") }
}

/// Judges a solution whose checked build stops at line 7 with `out_of_range`.
fn only_finding_with_checks(run: Behaviour) -> crate::Finding {
    let checked: Behaviour = |_| {
        let crash = Crash { exception: "out_of_range".into(), line: Some(7), ..Crash::default() };
        Response { crash: Some(crash), ..aborting("") }
    };
    let built = Built { run, rebuilt: Some((Rebuild::Checked, checked)) };
    let report = Examiner::new(Judge::Dslr, one_job()).test(&built, |_| {}).unwrap();
    assert_eq!(findings(&report), ["crash:out_of_range"]);
    report.findings()[0].clone()
}

#[test]
fn an_exception_that_the_plain_build_names_is_not_called_undefined() {
    let thrown = only_finding_with_checks(|_| aborting("throwing an instance of 'out_of_range'"));
    assert_eq!((thrown.headline().id(), thrown.line()), ("finding-crash-at", Some(7)));
    let silent = only_finding_with_checks(|_| aborting(""));
    assert_eq!((silent.headline().id(), silent.is_warning()), ("finding-bad-access", false));
}

#[test]
fn a_run_that_never_ends_is_repeated_with_checks() {
    let hung = only_finding_with_checks(|_| Response { ending: End::TimeLimit, ..printing("") });
    assert_eq!((hung.headline().id(), hung.line()), ("finding-bad-access", Some(7)));
}

#[test]
fn a_bad_access_that_did_no_harm_is_a_warning() {
    let lucky = only_finding_with_checks(|request| printing(Dslr.output(&pairs(request.input))));
    assert!(lucky.is_warning());
}
