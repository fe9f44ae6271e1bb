//! It reads on after the input: a case fails, and passes once more text follows it.

use statewalk_words::{Message, message};

use crate::Finding;
use crate::diagnosis::experiment::{Concluded, Conclusion, Experiment};
use crate::diagnosis::lab::{Lab, Outcome, Prerequisite, Workarounds};
use crate::problem::Problem;
use crate::report::kind::Kind;

type Clause = fn(Message) -> Message;

/// What may satisfy it, and how that is described: a pause for a key, or a second count of cases.
const SUFFIXES: [(&str, Clause); 2] = [
    ("\n\n\n", |outcome| message!("seen-with-blank-lines", outcome)),
    ("0\n", |outcome| message!("seen-with-zero", outcome)),
];

pub(super) const fn experiment<P: Problem>() -> Experiment<P> {
    Experiment::new(run, &[Kind::WaitsForInput]).requiring(&[])
}

fn run<P: Problem>(lab: &mut Lab<'_, P>) -> Concluded<P> {
    let [simplest, ..] = &lab.samples().simplest;
    let plain = lab.ask_alone(simplest)?;
    if lab.has_passed(Prerequisite::Answering) || plain.outcome == Outcome::Wrong {
        return Ok(Conclusion::Unsure);
    }
    for (suffix, clause) in SUFFIXES {
        if let Some(fed) = lab.try_workarounds(Workarounds { suffix, ..lab.workarounds })? {
            let (failing, passing) =
                (plain.observation(lab.problem()), fed.observation(lab.problem()));
            let (headline, advice) = (message!("finding-waits"), message!("finding-waits-advice"));
            let line = plain.response.crash.and_then(|crash| crash.line);
            let finding = Finding::new(Kind::WaitsForInput, headline, advice).at(line);
            return Ok(Conclusion::found(
                finding.shown_by(failing, Some(passing.reworded(clause))),
            ));
        }
    }
    Ok(Conclusion::Unsure)
}

#[cfg(test)]
mod tests {
    use crate::tests::Bug::*;
    use crate::tests::dslr;

    #[test]
    fn reading_on_is_told_from_a_failure_that_no_input_ends() {
        for bug in [Pauses, ReadsTwice] {
            dslr(&[bug]).is_told("waits-for-input", "finding-waits-advice");
        }
        dslr(&[Silent, ExitCode]).is_not_told("waits-for-input");
        assert!(dslr(&[NeverEnds]).judged().unfinished().contains(&"waits-for-input"));
    }
}
