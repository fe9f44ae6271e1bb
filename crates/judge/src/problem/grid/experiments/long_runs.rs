//! It says NO for a long run, and YES for a shorter one of the same symbols.

use statewalk_grid::{Analysis, Program};
use statewalk_words::message;

use super::{ARROWS, EDGES, KEYS, LARGE, OWN_MEMORY, fitted};
use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Contrast, Lab, Outcome, Prerequisite, Probed};
use crate::problem::grid::Grid;
use crate::problem::grid::runs::reached;
use crate::problem::grid::sketch::{Sketch, winding};
use crate::report::kind::Kind;
use crate::testing::Suite;

pub(super) const EXPERIMENT: Experiment<Grid> = Experiment::new(run, &[Kind::GivesUp, Kind::Shape])
    .requiring(&[ARROWS, LARGE])
    .suggested_by(|program| reached(program).len() > MANY_STATES);

/// A counterexample that reaches more states than this may fail for its size alone.
const MANY_STATES: usize = 100;
/// For 1, 2, 3, 5, 9 and 16 laps.
const DIGITS: [char; 6] = ['1', '2', '3', '5', '9', '0'];
/// The side up to which a row and a column each have one digit.
const CRAMPED: usize = 10;

fn run(lab: &mut Lab<'_, Grid>) -> Concluded<Grid> {
    for series in series(lab) {
        let Probed::Failed(failing) = lab.first_failure(&series)? else { continue };
        let failing = *failing;
        let place = series.iter().position(|program| *program == failing.cases[0]);
        // A crash is another experiment's, and so is a run that fails even at its shortest.
        let (Some(place @ 1..), Outcome::Wrong) = (place, failing.outcome) else {
            continue;
        };
        let (short, long) = (steps(&series[place - 1]), steps(&series[place]));
        // A cap does not care where a run goes. If a longer run in less room passes, it is no cap.
        let cramped = laps(lab, CRAMPED, CRAMPED).into_iter().find(|it| steps(it) >= long);
        if let Some(cramped) = cramped.filter(|_| series[place].columns() > CRAMPED)
            && let passing = lab.ask_alone(&cramped)?
            && passing.is_right()
        {
            let headline = message!("finding-far-cells", long, longer = steps(&cramped));
            let finding = Finding::new(Kind::Shape, headline, message!("finding-far-cells-advice"));
            return Ok(Contrast { failing, passing }.shows(lab.problem(), finding));
        }
        if let Some(contrast) = lab.contrast(failing, &series[place - 1])? {
            let headline = message!("finding-gives-up", short, long);
            let finding =
                Finding::new(Kind::GivesUp, headline, message!("finding-gives-up-advice"));
            return Ok(contrast.shows(lab.problem(), finding));
        }
    }
    Ok(Conclusion::Unsure)
}

/// Runs of ever more laps, or none if counting them needs something that has not passed.
fn laps(lab: &Lab<'_, Grid>, rows: usize, columns: usize) -> Vec<Program> {
    let knows_counting =
        DIGITS.iter().chain(&['-', '_']).all(|&it| lab.has_passed(Prerequisite::Symbol(it)));
    let digits = DIGITS.into_iter().filter(|_| knows_counting && lab.has_passed(KEYS));
    digits.map(|digit| fitted(lab, winding(rows, columns, Some(digit)))).collect()
}

/// Lists of ever longer runs. Laps of a small loop come first, for a cap on visits to one cell.
fn series(lab: &Lab<'_, Grid>) -> Vec<Vec<Program>> {
    let once = [2, 4, 6, 10, 14, 20].map(|rows| fitted(lab, winding(rows, 20, None)));
    let mut long = laps(lab, 20, 20);
    if long.is_empty() {
        return vec![once.into()];
    }
    // The suite's longest run also crosses its cells in many ways, which a faulty visited table would
    // fail on. That is no cap, unless the counterexample could not be made small.
    let longest_laps = long.last().map_or(0, steps) as usize;
    let is_large =
        lab.lone_counterexample().is_some_and(|it| reached(&it.cases[0]).len() > longest_laps);
    if is_large && lab.has_passed(EDGES) && lab.has_passed(Prerequisite::Symbol('+')) {
        let suite = lab.problem().suite();
        let longest =
            suite.iter().filter(|test| test.name() == "long").flat_map(|test| test.cases());
        long.extend(longest.max_by_key(|program| steps(program)).cloned());
    }
    // Some programs cap only the tries at a `?`. Each way out of this one but the right leads back in.
    let choosing = |digit| Sketch::of(&format!(".v....v/.>{digit}>->?v/......^/...^..._@"));
    let knows_choices = lab.has_passed(OWN_MEMORY);
    let digits = DIGITS.into_iter().filter(|_| knows_choices);
    let choices = digits.map(|digit| fitted(lab, choosing(digit))).collect();
    vec![laps(lab, 2, 6), choices, once.into(), long]
}

/// The steps of its shortest halting run, or 0.
fn steps(program: &Program) -> u64 {
    let analysis = Analysis::new(program).ok();
    analysis.and_then(|analysis| Some(analysis.shortest_run()?.steps())).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::grid;

    #[test]
    fn each_cap_is_told_from_states_that_share_a_mark() {
        for bug in [StepCap, VisitCap, FewChoices] {
            let report = grid(&[bug]).is_told("gives-up", "finding-gives-up-advice");
            assert_eq!(report.findings().len(), 1, "{bug:?}");
        }
        grid(&[JoinedKey]).is_told("shape", "finding-far-cells-advice");
        grid(&[TwoTables]).is_not_told("gives-up");
    }
}
