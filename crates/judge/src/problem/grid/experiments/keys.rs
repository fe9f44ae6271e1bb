//! A run fails if it comes to a cell a second time, with only its memory or its heading changed.

use statewalk_words::message;

use super::{ARROWS, KEYS, have_passed, probe};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Outcome, Probed};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::returns_to_a_cell;
use crate::problem::grid::sketch::Sketch;
use crate::report::kind::Kind;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::StateKey])
    .requiring(&[ARROWS])
    .establishing(&[KEYS])
    .suggested_by(returns_to_a_cell);

struct Return {
    /// `m` for memory, or `h` for the heading.
    differs_in: char,
    rows: &'static str,
    /// The change that spares the run its second visit.
    control: ((usize, usize), char),
    needs: &'static str,
}

const RETURNS: [Return; 7] = [
    Return { differs_in: 'h', rows: "..v/.@.</..>^", control: ((1, 3), '@'), needs: "" },
    Return { differs_in: 'h', rows: "..v/.@0</..>^", control: ((1, 3), '@'), needs: "0" },
    Return { differs_in: 'm', rows: "..v.</.@_1^", control: ((0, 1), '1'), needs: "_1" },
    // For a key that has room for only 8 or 15 values.
    Return { differs_in: 'm', rows: "..v.</.@_8^", control: ((0, 1), '8'), needs: "_1" },
    Return { differs_in: 'm', rows: "..v.</.@_-^", control: ((0, 1), '-'), needs: "_-" },
    // Neither visit has memory 0 here, for a key that keeps only whether it is.
    Return { differs_in: 'm', rows: ".2>-v/..^._@", control: ((0, 1), '1'), needs: "_12-" },
    // Some searches mark states only where they branch.
    Return { differs_in: 'm', rows: ".v..</..v/.>?</.@_1^", control: ((1, 1), '1'), needs: "_1?" },
];

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    let ready = RETURNS.iter().filter(|it| have_passed(lab, it.needs));
    let probes: Vec<_> =
        ready.map(|it| probe(lab, it.differs_in, Sketch::of(it.rows), it.control)).collect();
    lab.screen(&Vec::from_iter(probes.iter().map(|probe| probe.case.clone())))?;

    let mut conclusion = Conclusion::passed_if(probes.iter().any(|probe| probe.subject == 'm'));
    for own in probes.chunk_by(|a, b| a.subject == b.subject) {
        let (subject, headline) = match own[0].subject {
            'm' => ("memory", message!("finding-key-memory")),
            _ => ("heading", message!("finding-key-heading")),
        };
        let advice = message!("finding-key-advice", language = lab.language());
        let finding = Finding::new(Kind::StateKey, headline, advice).about(subject);
        let cases = Vec::from_iter(own.iter().map(|probe| probe.case.clone()));
        conclusion = conclusion.and(match lab.first_failure(&cases)? {
            Probed::Passed => Conclusion::Passed,
            // Taking a state for seen ends the search. It does not crash it.
            Probed::Failed(failing) if failing.outcome == Outcome::Wrong => {
                lab.blame(own, |_| finding.clone())?
            }
            _ => Conclusion::Unsure,
        });
    }
    Ok(conclusion)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn each_part_that_the_key_lacks_is_found_and_no_other() {
        grid(&[NoHeading]).is_told("state-key:heading", "finding-key-advice");
        for bug in [ChoiceOnce, MemoryKeyModulo8] {
            grid(&[bug]).is_told("state-key:memory", "finding-key-advice");
        }
        grid(&[NoMemory]).is_not_told("state-key:heading");
    }
}
