//! `_` or `|` goes the wrong way: with memory 0, or with a value that the other one takes rightly.

use statewalk_words::message;

use super::lane::Lane;
use super::{ARROWS, BRANCH, symbol_finding};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Prerequisite};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::meets;
use crate::report::kind::Kind;

pub(super) const HORIZONTAL_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| run(lab, '_'), &[Kind::Symbol])
        .requiring(&[ARROWS])
        .establishing(&[Prerequisite::Symbol('_'), BRANCH])
        .suggested_by(|program| meets(program, "_"))
        .ruling_out(|| message!("ruled-out-symbol", symbol = '_'));

pub(super) const VERTICAL_EXPERIMENT: Experiment<Grid> =
    Experiment::new(|lab| run(lab, '|'), &[Kind::Symbol])
        .requiring(&[ARROWS])
        .establishing(&[Prerequisite::Symbol('|'), BRANCH])
        .suggested_by(|program| meets(program, "|"))
        .ruling_out(|| message!("ruled-out-symbol", symbol = '|'));

const BRANCHES: [char; 2] = ['_', '|'];
/// Ways to make memory something other than 0. Any of them may be broken itself.
const SETTERS: [&str; 5] = ["1", "+", "2", "9", "-"];

fn run(lab: &mut Lab<'_, Grid>, branch: char) -> Concluded<Grid> {
    let lanes = |branch| [""].into_iter().chain(SETTERS).map(move |text| Lane { text, branch });
    let all = BRANCHES.into_iter().flat_map(lanes).flat_map(|lane| lane.probes(lab, lane.branch));
    lab.screen(&Vec::from_iter(all.map(|probe| probe.case)))?;

    let on_zero = |lab: &mut Lab<'_, Grid>, branch| {
        lab.blame(&Lane { text: "", branch }.probes(lab, branch), symbol_finding)
    };
    match on_zero(lab, branch)? {
        Conclusion::Passed => {}
        other => return Ok(other),
    }
    let mut sound = Vec::new();
    for other in BRANCHES {
        sound.extend(matches!(on_zero(lab, other)?, Conclusion::Passed).then_some(other));
    }

    // A setter works if any branch that is right on 0 shows that it does.
    let mut probes = Vec::new();
    for text in SETTERS {
        for &witness in &sound {
            if lab.passes(&Lane { text, branch: witness }.program(lab))? {
                probes.extend(Lane { text, branch }.probes(lab, branch));
                break;
            }
        }
    }
    if probes.is_empty() && sound.first() == Some(&branch) {
        // No setter shows through a branch. Either side may be at fault, so no one symbol is named.
        let (headline, advice) =
            (message!("finding-always-zero"), message!("finding-always-zero-advice"));
        let finding = Finding::new(Kind::Symbol, headline, advice);
        return lab.blame(&Lane { text: "1", branch }.probes(lab, branch), |_| finding.clone());
    }
    lab.blame(&probes, symbol_finding)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn each_branch_is_blamed_for_its_own_fault_and_not_for_a_digits() {
        grid(&[UnderscoreSwapped]).is_told("symbol:_", "rule-horizontal-branch");
        grid(&[BarSwapped]).is_told("symbol:|", "rule-vertical-branch");
        grid(&[MemoryDropped]).is_told("symbol", "finding-always-zero-advice");
        grid(&[NoNine]).is_not_told("symbol:_");
    }
}
