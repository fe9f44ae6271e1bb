//! Choosing at which of the paths in a source the input is put.
//!
//! A path may be the program's input, or a log that it must be free to create. Only a run can tell,
//! so one simple case is tried with the fewest files first.

use std::time::Duration;

use crate::problem::Problem;
use crate::run::failure::{Step, Stop};
use crate::run::session::Session;
use crate::subject::{End, Error, Request};

/// How a run went, from the worst.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Merit {
    Broke,
    Ended,
    Answered,
    Right,
}

/// The paths that the solution does best without.
pub(crate) fn best_absent<P: Problem>(session: &Session<'_, P>) -> Result<Vec<String>, Error> {
    let files = session.subject.own_files().into_iter().filter(|file| file.is_served());
    let mut paths = Vec::from_iter(files.map(|file| file.path));
    paths.sort();
    paths.dedup();
    if paths.is_empty() {
        return Ok(paths);
    }

    let mut choices = vec![paths.clone(), Vec::new()];
    for path in paths.iter().filter(|_| paths.len() > 1) {
        choices.push(paths.iter().filter(|&other| other != path).cloned().collect());
        choices.extend((paths.len() > 2).then(|| vec![path.clone()]));
    }
    let mut tried = Vec::new();
    for absent in choices {
        match merit(session, &absent) {
            Ok(Merit::Right) => return Ok(absent),
            Ok(merit) => tried.push((merit, absent)),
            Err(Stop::Error(error)) => return Err(error),
            Err(_) => break,
        }
    }
    // If the files make no difference to a failure, a later fix may still need them.
    let best = tried.into_iter().max_by_key(|(merit, absent)| (*merit, absent.is_empty()));
    Ok(best.map(|(_, absent)| absent).unwrap_or_default())
}

fn merit<P: Problem>(session: &Session<'_, P>, absent: &[String]) -> Step<Merit, P> {
    let (problem, cases) = (session.problem, &session.samples.simplest[..1]);
    let input = problem.input(cases);
    let request =
        Request { absent, ..session.request(&input, session.timeout(cases, Duration::ZERO)) };
    let response = session.execute(session.subject, &request)?;
    let answers = problem.answers_among(&String::from_utf8_lossy(&response.stdout));
    Ok(match response.ending {
        End::Success if problem.mark(cases, &response.stdout).fault().is_none() => Merit::Right,
        _ if response.crash.is_some() && answers.is_empty() => Merit::Broke,
        _ if !answers.is_empty() => Merit::Answered,
        End::Success => Merit::Ended,
        _ => Merit::Broke,
    })
}
