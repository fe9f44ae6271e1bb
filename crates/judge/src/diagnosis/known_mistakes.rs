//! Naming a mistake: only when its model, and no other, explains every answer that was given.
//!
//! Many wrong programs fail on the same small input, so a match there proves little. The solution
//! is also run on cases where each suspect differs from the right rules and from every other model.

use std::time::Duration;

use statewalk_words::Message;

use crate::Mistake;
use crate::run::allowance::KNOWN_MISTAKE;
use crate::run::failure::{Step, Stop};
use crate::run::session::{Answered, Session};
use crate::subject::Error;
use crate::testing::Suite;

/// Enough cases to tell a suspect from the right rules, even if a few of them crash.
const CASES_AGAINST_RIGHT_RULES: usize = 24;
/// Enough to tell it from each other model.
const CASES_AGAINST_A_RIVAL: usize = 4;
/// How many cases that a suspect cannot answer are tried. Each may crash, so it needs its own run.
const UNANSWERABLE_CASES: usize = 8;

/// A naive solver of a problem, whose rules can be edited to make each known mistake.
pub(crate) trait Modelled: Suite {
    type Rules: Copy;
    const RIGHT: Self::Rules;

    fn models(&self) -> Vec<Model<Self::Rules>>;
    /// What a program with `rules` answers, if it finds an answer.
    fn predict(&self, rules: &Self::Rules, case: &Self::Case) -> Option<Self::Answer>;
    /// Whether a program with `rules` could give `answer`.
    fn allows(&self, rules: &Self::Rules, case: &Self::Case, answer: &Self::Answer) -> bool;
}

/// A mistake, with the ways in which programs make it: each an edit of the right rules.
pub(crate) struct Model<R> {
    pub(crate) mistake: Mistake,
    pub(crate) ways: Vec<R>,
}

impl<R: Clone> Model<R> {
    pub(crate) fn new(name: &'static str, cure: fn() -> Message, ways: &[R]) -> Self {
        Self { mistake: Mistake { name, cure }, ways: ways.to_vec() }
    }
}

/// A mistake, and a way of making it that explains every answer so far.
pub(crate) struct Suspect<R> {
    pub(crate) mistake: Mistake,
    rules: R,
}

/// The session must have seen a single case fail, so that the right rules explain nothing.
pub(crate) fn name<P: Modelled>(session: &Session<'_, P>) -> Result<Option<Mistake>, Error> {
    let (problem, models) = (session.problem, session.problem.models());
    let suspects = suspects(problem, &models, &session.history());
    if suspects.is_empty() {
        return Ok(None);
    }

    match cross_examine(&session.stage(KNOWN_MISTAKE), &models, &suspects) {
        Ok(()) => {}
        Err(Stop::Error(error)) => return Err(error),
        Err(_) => return Ok(None),
    }
    Ok(match &self::suspects(problem, &models, &session.history())[..] {
        [only] => Some(only.mistake),
        _ => None,
    })
}

pub(crate) fn suspects<P: Modelled>(
    problem: &P,
    models: &[Model<P::Rules>],
    history: &[Answered<P>],
) -> Vec<Suspect<P::Rules>> {
    // The latest answers are the telling ones, so they rule a model out soonest.
    let explains_all = |rules: &&P::Rules| {
        history.iter().rev().all(|(case, answer)| match answer {
            Some(answer) => problem.allows(rules, case, answer),
            None => problem.predict(rules, case).is_none(),
        })
    };
    let suspect = |model: &Model<P::Rules>| {
        Some(Suspect { mistake: model.mistake, rules: *model.ways.iter().find(explains_all)? })
    };
    models.iter().filter_map(suspect).collect()
}

/// Puts the answers to the cases that could clear the suspects into the session's history.
fn cross_examine<P: Modelled>(
    session: &Session<'_, P>,
    models: &[Model<P::Rules>],
    suspects: &[Suspect<P::Rules>],
) -> Step<(), P> {
    let problem = session.problem;
    let all_answer =
        |case: &P::Case| suspects.iter().all(|it| problem.predict(&it.rules, case).is_some());
    let (answerable, unanswerable): (Vec<_>, Vec<_>) =
        problem.suite_cases().into_iter().partition(all_answer);

    let mut telling = Vec::new();
    for suspect in suspects {
        let rivals = rivals::<P>(suspect, suspects, models);
        for case in telling_cases(problem, &suspect.rules, &rivals, &answerable) {
            if !telling.contains(case) {
                telling.push(case.clone());
            }
        }
    }
    ask(session, &telling)?;

    let stride = unanswerable.len() / UNANSWERABLE_CASES + 1;
    unanswerable.chunks(1).step_by(stride).try_for_each(|alone| ask(session, alone))
}

/// The rules that `suspect` must be told from, each with the number of cases that this takes.
fn rivals<P: Modelled>(
    suspect: &Suspect<P::Rules>,
    suspects: &[Suspect<P::Rules>],
    models: &[Model<P::Rules>],
) -> Vec<(P::Rules, usize)> {
    let mut rivals = vec![(P::RIGHT, CASES_AGAINST_RIGHT_RULES)];
    for model in models.iter().filter(|model| model.mistake != suspect.mistake) {
        let likeliest = suspects.iter().find(|other| other.mistake == model.mistake);
        rivals.push((likeliest.map_or(model.ways[0], |other| other.rules), CASES_AGAINST_A_RIVAL));
    }
    rivals
}

/// For each rival, the first cases of `pool` on which it could not answer as `rules` do.
fn telling_cases<'a, P: Modelled>(
    problem: &P,
    rules: &P::Rules,
    rivals: &[(P::Rules, usize)],
    pool: &'a [P::Case],
) -> Vec<&'a P::Case> {
    let predicted: Vec<_> =
        pool.iter().filter_map(|case| Some((case, problem.predict(rules, case)?))).collect();
    let mut telling = Vec::new();
    for (rival, count) in rivals {
        let apart = predicted.iter().filter(|(case, answer)| !problem.allows(rival, case, answer));
        telling.extend(apart.take(*count).map(|(case, _)| *case));
    }
    telling
}

/// Runs `cases` until each is in the history.
fn ask<P: Modelled>(session: &Session<'_, P>, mut cases: &[P::Case]) -> Step<(), P> {
    while !cases.is_empty() {
        let (batch, rest) = cases.split_at(session.batch(cases));
        let known = session.history().len();
        match session.run(batch, session.timeout(batch, Duration::ZERO)) {
            // No model says when a search takes too long, and each such run is slow.
            Err(Stop::Failed(failure)) if failure.is_costly() && batch.len() == 1 => {
                return Err(Stop::Failed(failure));
            }
            Ok(_) | Err(Stop::Failed(_)) => {}
            Err(stop) => return Err(stop),
        }
        // A single case always enters the history, so the halving ends.
        if session.history().len() < known + batch.len() {
            let (front, back) = batch.split_at(batch.len() / 2);
            ask(session, front).and_then(|()| ask(session, back))?;
        }
        cases = rest;
    }
    Ok(())
}
