//! The experiments that suit both problems, and the order in which all of them run.
//!
//! To add one, write a file like those here, to the [contract](crate::experiment), and list it: below,
//! or in its problem's `experiments.rs`.

mod case_count;
mod case_number;
pub(crate) mod contrast;
mod crash;
mod exit_code;
mod left_over;
mod other_format;
mod output;
mod own_file;
mod random;
mod spacing;
mod stack;
mod stuck;
mod superlinear;
mod waiting;

use std::time::Duration;

use statewalk_words::Message;

use crate::Finding;
use crate::experiment::{Conclusion, Experiment};
use crate::failure::{Step, Stop};
use crate::kind::Kind;
use crate::lab::{Lab, Skill};
use crate::problem::Problem;
use crate::subject::Error;

/// How many runs of the solution the experiments on reading and on the rules may make in all.
const RUNS: u32 = 80;
/// The same where a file holds one case, so that no run can screen many.
const RUNS_OF_ONE_CASE: u32 = 240;
/// The time that those runs get for searching, and for timeouts, beside starting up.
const SEARCHING_TIME: Duration = Duration::from_millis(2_500);
/// The rules, and each closing experiment, get this much, even if the others have used everything up.
const OWN_RUNS: u32 = 16;
const OWN_SEARCHING_TIME: Duration = Duration::from_millis(1_200);
/// How much each stage may lose on runs that end at a limit, beside four start-ups. More would make
/// a hang take far longer to report.
const PATIENCE: Duration = Duration::from_secs(2);

/// What the experiments conclude, as a report holds it.
pub(crate) struct Results {
    pub(crate) findings: Vec<Finding>,
    pub(crate) ruled_out: Vec<Message>,
    pub(crate) unfinished: Vec<&'static str>,
}

pub(crate) fn run_all<P: Problem>(lab: Lab<'_, P>) -> Result<Results, Error> {
    let opening = [
        own_file::experiment(),
        exit_code::experiment(),
        waiting::experiment(),
        other_format::experiment(),
        case_count::experiment(),
        output::experiment(),
        random::experiment(),
        case_number::experiment(),
        left_over::experiment(),
        left_over::sequence(),
    ];
    let closing = [
        superlinear::experiment(),
        crash::experiment(),
        stack::experiment(),
        spacing::experiment(),
        stuck::experiment(),
        contrast::experiment(),
    ];

    let start_up = lab.start_up();
    let runs = if lab.problem().has_count() { RUNS } else { RUNS_OF_ONE_CASE };
    let mut agenda =
        Agenda { lab, findings: vec![], ruled_out: vec![], unfinished: vec![], untested: vec![] };
    agenda.lab.allow(start_up * runs + SEARCHING_TIME, patience(start_up));
    for experiment in &opening {
        agenda.take_up(experiment)?;
    }
    agenda.renew_allowance();
    agenda.examine_rules()?;
    for experiment in &closing {
        agenda.renew_allowance();
        agenda.take_up(experiment)?;
    }

    let Agenda { mut findings, ruled_out, mut unfinished, .. } = agenda;
    findings.sort_by_key(Finding::rank);
    unfinished.retain(|&kind| findings.iter().all(|finding| finding.kind != kind));
    Ok(Results {
        findings,
        ruled_out,
        unfinished: unfinished.into_iter().map(Kind::name).collect(),
    })
}

fn patience(start_up: Duration) -> Duration {
    PATIENCE + start_up * 4
}

/// What has been concluded so far. Experiments see none of it but the skills.
struct Agenda<'a, P: Problem> {
    lab: Lab<'a, P>,
    findings: Vec<Finding>,
    ruled_out: Vec<Message>,
    unfinished: Vec<Kind>,
    /// The skills whose experiments ran out of time.
    untested: Vec<Skill>,
}

impl<P: Problem> Agenda<'_, P> {
    /// Makes sure of some time for what follows, whatever came before.
    fn renew_allowance(&self) {
        let (start_up, left) = (self.lab.start_up(), self.lab.session.time_left());
        self.lab.allow(left.max(start_up * OWN_RUNS + OWN_SEARCHING_TIME), patience(start_up));
    }

    /// Runs the problem's own experiments: first those that the counterexample suggests, with all
    /// that they wait for, and then the whole list.
    ///
    /// One that ran early runs again, since more skills give it more to try. Runs are remembered,
    /// so only the new ones cost time.
    fn examine_rules(&mut self) -> Result<(), Error> {
        let (Some(example), all) = (self.lab.counterexample(), P::EXPERIMENTS) else {
            return Ok(());
        };
        let mut is_early = vec![false; all.len()];
        for (index, experiment) in all.iter().enumerate().rev() {
            let is_awaited = |later: usize| is_early[later] && all[later].waits_for(experiment);
            is_early[index] =
                experiment.is_suggested(&example) || (index + 1..all.len()).any(is_awaited);
        }
        let (before, mut found) = (self.findings.len(), vec![Vec::new(); all.len()]);
        let early = (0..all.len()).filter(|&index| is_early[index]);
        // A run with limits of its own is not remembered, and would be waited for twice.
        let late =
            (0..all.len()).filter(|&index| !(is_early[index] && all[index].expects_timeouts));
        for index in early.chain(late) {
            if all[index].expects_timeouts {
                self.renew_allowance();
            }
            // Its own early findings must not make it moot.
            let earlier = std::mem::take(&mut found[index]);
            self.findings.splice(before.., found.concat());
            let known = self.findings.len();
            self.take_up(&all[index])?;
            let again = self.findings.split_off(known);
            found[index] = if again.len() < earlier.len() { earlier } else { again };
        }
        self.findings.splice(before.., found.concat());
        Ok(())
    }

    /// Runs `experiment` if it applies, and notes its conclusion.
    fn take_up(&mut self, experiment: &Experiment<P>) -> Result<(), Error> {
        let example = self.lab.counterexample();
        if example.is_none() && !experiment.can_warn || experiment.is_moot(&self.findings) {
            return Ok(());
        }
        match settled::<P>(self.conclude(experiment))? {
            Conclusion::Found(found) => {
                debug_assert!(found.iter().all(|it| experiment.finds.contains(&it.kind)));
                self.findings.extend(found);
            }
            Conclusion::Passed => {
                experiment.teaches.iter().for_each(|&skill| self.lab.learn(skill));
                if example.is_some_and(|example| !experiment.is_suggested(&example)) {
                    add_new(&mut self.ruled_out, experiment.rules_out.map(|what| what()));
                }
            }
            Conclusion::Unsure => {}
            Conclusion::OutOfTime => {
                add_new(&mut self.unfinished, experiment.finds.to_vec());
                add_new(&mut self.untested, experiment.teaches.to_vec());
            }
        }
        Ok(())
    }

    fn conclude(&mut self, experiment: &Experiment<P>) -> Step<Conclusion, P> {
        let lab = &mut self.lab;
        // This is asked before each experiment, since the last may have made up for a habit.
        if !lab.knows(Skill::Answering) && lab.control()?.is_some() {
            lab.learn(Skill::Answering);
        }
        let missing = Vec::from_iter(experiment.presumes.iter().filter(|&&it| !lab.knows(it)));
        if missing.is_empty() {
            return (experiment.run)(lab);
        }
        // More time would not have helped if one of the skills was tested, and did not pass.
        let wanted_time = missing.iter().all(|skill| self.untested.contains(skill));
        Ok(if wanted_time { Conclusion::OutOfTime } else { Conclusion::Unsure })
    }
}

/// The conclusion of an experiment that may have been stopped.
pub(crate) fn settled<P: Problem>(step: Step<Conclusion, P>) -> Result<Conclusion, Error> {
    match step {
        Ok(conclusion) => Ok(conclusion),
        Err(Stop::Error(error)) => Err(error),
        Err(Stop::OutOfTime) => Ok(Conclusion::OutOfTime),
        Err(Stop::Failed(_) | Stop::SetAside(_)) => Ok(Conclusion::Unsure),
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
