//! Naming a mistake: only when its model, and no other, explains every answer that was given.
//!
//! Many wrong programs fail on the same small input, so a match there proves little. The solution
//! is also run on cases where each suspect differs from the right rules and from every other model.

use std::time::Duration;

use statewalk_runner::Error;

use crate::Mistake;
use crate::problem::Problem;
use crate::session::{Session, Stop};

const DIAGNOSING_TIME: Duration = Duration::from_secs(10);
/// How many cases set a suspect against the right rules, and against each other model.
const TELLING: (usize, usize) = (24, 4);
const UNANSWERABLE: usize = 8;

/// The session must have seen a single case fail, so that the right rules explain nothing.
pub(crate) fn diagnose<P: Problem>(session: &mut Session<'_, P>) -> Result<Option<Mistake>, Error> {
    let (problem, mistakes) = (session.problem, session.problem.mistakes());
    let suspects = |history: &[(P::Case, Option<P::Answer>)]| -> Vec<(Mistake, P::Rules)> {
        let explains = |rules: &&P::Rules| {
            history.iter().rev().all(|(case, answer)| match answer {
                Some(answer) => problem.allows(rules, case, answer),
                None => problem.predict(rules, case).is_none(),
            })
        };
        mistakes
            .iter()
            .filter_map(|(mistake, ways)| Some((*mistake, *ways.iter().find(explains)?)))
            .collect()
    };
    let first = suspects(&session.history);
    if first.is_empty() {
        return Ok(None);
    }

    // A case that a suspect cannot answer may crash the solution, so it gets a run of its own.
    let answerable =
        |case: &P::Case| first.iter().all(|(_, rules)| problem.predict(rules, case).is_some());
    let (pool, unanswerable): (Vec<_>, Vec<_>) =
        problem.suite_cases().into_iter().partition(answerable);
    let telling = telling(problem, &mistakes, &first, &pool);
    let spread =
        unanswerable.chunks(unanswerable.len() / UNANSWERABLE + 1).map(|cases| &cases[..1]);

    session.allow(DIAGNOSING_TIME);
    match [&telling[..]].into_iter().chain(spread).try_for_each(|cases| ask(session, cases)) {
        Err(Stop::Error(error)) => Err(error),
        Ok(()) if let [(mistake, _)] = suspects(&session.history)[..] => Ok(Some(mistake)),
        _ => Ok(None),
    }
}

/// Runs `cases` until each is in the history.
fn ask<P: Problem>(
    session: &mut Session<'_, P>,
    mut cases: &[P::Case],
) -> Result<(), Stop<P::Case>> {
    while !cases.is_empty() {
        let (batch, known) = (&cases[..session.batch(cases)], session.history.len());
        if let Err(stop @ (Stop::Error(_) | Stop::OutOfTime)) =
            session.run(batch, session.glimpse(batch) * 2)
        {
            return Err(stop);
        }
        if session.history.len() < known + batch.len() {
            batch.chunks(batch.len() / 2).try_for_each(|half| ask(session, half))?;
        }
        cases = &cases[batch.len()..];
    }
    Ok(())
}

/// Cases of `pool` that tell each suspect from the right rules and from each other mistake.
fn telling<P: Problem>(
    problem: &P,
    mistakes: &[(Mistake, Vec<P::Rules>)],
    suspects: &[(Mistake, P::Rules)],
    pool: &[P::Case],
) -> Vec<P::Case> {
    let mut telling = Vec::new();
    for (suspect, rules) in suspects {
        let predicted: Vec<_> =
            pool.iter().filter_map(|case| Some((case, problem.predict(rules, case)?))).collect();
        let others =
            mistakes.iter().filter(|(mistake, _)| mistake != suspect).map(|(mistake, ways)| {
                (
                    suspects
                        .iter()
                        .find(|(other, _)| other == mistake)
                        .map_or(ways[0], |(_, rules)| *rules),
                    TELLING.1,
                )
            });
        for (rival, count) in [(P::RIGHT, TELLING.0)].into_iter().chain(others) {
            let apart =
                predicted.iter().filter(|(case, answer)| !problem.allows(&rival, case, answer));
            for (case, _) in apart.take(count) {
                if !telling.contains(*case) {
                    telling.push((*case).clone());
                }
            }
        }
    }
    telling
}
