//! Which experiments run, in what order, and on how much time.

use statewalk_words::Message;

use super::experiment::{Conclusion, Experiment, settled};
use super::lab::{Lab, Prerequisite};
use super::{Diagnosable, experiments};
use crate::Finding;
use crate::report::kind::Kind;
use crate::run::allowance::LATER_EXPERIMENTS;
use crate::run::failure::Step;
use crate::subject::Error;

/// What the experiments conclude, as a report holds it.
pub(crate) struct Results {
    pub(crate) findings: Vec<Finding>,
    pub(crate) ruled_out: Vec<Message>,
    pub(crate) unfinished: Vec<&'static str>,
}

pub(crate) fn run_all<P: Diagnosable>(lab: Lab<'_, P>) -> Result<Results, Error> {
    let mut agenda =
        Agenda { lab, findings: vec![], ruled_out: vec![], unfinished: vec![], untested: vec![] };
    for experiment in &experiments::opening() {
        agenda.take_up(experiment)?;
    }
    agenda.lab.renew_budget(LATER_EXPERIMENTS);
    agenda.examine_rules()?;
    for experiment in &experiments::closing() {
        agenda.lab.renew_budget(LATER_EXPERIMENTS);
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

/// What has been concluded so far. Experiments see none of it but the prerequisites.
struct Agenda<'a, P: Diagnosable> {
    lab: Lab<'a, P>,
    findings: Vec<Finding>,
    ruled_out: Vec<Message>,
    unfinished: Vec<Kind>,
    /// The prerequisites whose experiments ran out of time.
    untested: Vec<Prerequisite>,
}

impl<P: Diagnosable> Agenda<'_, P> {
    /// Runs the problem's own experiments: first those that the counterexample suggests, with all
    /// that they wait for, and then the whole list.
    ///
    /// One that ran early runs again, since more prerequisites give it more to try. Runs are remembered,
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
                self.lab.renew_budget(LATER_EXPERIMENTS);
            }
            // Its own early findings must not make it skipped.
            let earlier = std::mem::take(&mut found[index]);
            self.findings.splice(before.., found.concat());
            let known = self.findings.len();
            self.take_up(&all[index])?;
            let again = self.findings.split_off(known);
            // A second turn that ran out of time must not lose what the first one found.
            found[index] = if again.len() < earlier.len() { earlier } else { again };
        }
        self.findings.splice(before.., found.concat());
        Ok(())
    }

    /// Runs `experiment` if it applies, and notes its conclusion.
    fn take_up(&mut self, experiment: &Experiment<P>) -> Result<(), Error> {
        let example = self.lab.counterexample();
        if example.is_none() && !experiment.can_warn || experiment.is_skipped(&self.findings) {
            return Ok(());
        }
        match settled::<P>(self.conclude(experiment))? {
            Conclusion::Found(found) => {
                debug_assert!(found.iter().all(|it| experiment.finds.contains(&it.kind)));
                self.findings.extend(found);
            }
            Conclusion::Passed => {
                experiment
                    .establishes
                    .iter()
                    .for_each(|&prerequisite| self.lab.note_passed(prerequisite));
                if example.is_some_and(|example| !experiment.is_suggested(&example)) {
                    add_new(&mut self.ruled_out, experiment.rules_out.map(|what| what()));
                }
            }
            Conclusion::Unsure => {}
            Conclusion::OutOfTime => {
                add_new(&mut self.unfinished, experiment.finds.to_vec());
                add_new(&mut self.untested, experiment.establishes.to_vec());
            }
        }
        Ok(())
    }

    fn conclude(&mut self, experiment: &Experiment<P>) -> Step<Conclusion, P> {
        let lab = &mut self.lab;
        // This is asked before each experiment, since the last may have found a workaround.
        if !lab.has_passed(Prerequisite::Answering) && lab.control()?.is_some() {
            lab.note_passed(Prerequisite::Answering);
        }
        let missing = Vec::from_iter(experiment.requires.iter().filter(|&&it| !lab.has_passed(it)));
        if missing.is_empty() {
            return (experiment.run)(lab);
        }
        // More time would not have helped if one of the prerequisites was tested, and did not pass.
        let wanted_time = missing.iter().all(|prerequisite| self.untested.contains(prerequisite));
        Ok(if wanted_time { Conclusion::OutOfTime } else { Conclusion::Unsure })
    }
}

fn add_new<T: PartialEq>(list: &mut Vec<T>, items: impl IntoIterator<Item = T>) {
    for item in items {
        if !list.contains(&item) {
            list.push(item);
        }
    }
}
