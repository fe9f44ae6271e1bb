//! Whether an output answers its input. `judge` and `check` both come here.

use statewalk_dslr::Pair;
use statewalk_formats::grid::Form;
use statewalk_formats::{Output, counted, quoted};
use statewalk_grid::Program;

use crate::problem::Answers;

/// What an output is. A text in it is one sentence on the first thing that is not right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Check {
    /// Every answer is right.
    Right,
    /// An answer is wrong.
    Wrong(String),
    /// It is not in the answer format.
    Malformed(String),
}

/// Checks an output for `pairs`. Each string is replayed, so any shortest one is right.
pub fn check_dslr(pairs: &[Pair], output: &[u8]) -> Check {
    check(&crate::dslr::Dslr, pairs, &Output::decode(output)).0
}

/// Checks an output for `programs`, in the answer format of `form`.
pub fn check_grid(programs: &[Program], form: Form, output: &[u8]) -> Check {
    check(&form, programs, &Output::decode(output)).0
}

/// Also returns how many cases were answered correctly before anything went wrong.
pub(crate) fn check<P: Answers>(
    problem: &P,
    cases: &[P::Case],
    output: &Output<'_>,
) -> (Check, usize) {
    let mut lines = output.lines();
    let printed = lines.clone().count();
    for (index, (case, right)) in cases.iter().zip(problem.solve(cases)).enumerate() {
        let (number, line) = (index + 1, lines.next());
        // Blank lines at the end are free, so one that is missing may be an empty answer.
        let given = problem.read_answer(line.unwrap_or_default(), number);
        let fault = match given.as_ref().map(|given| problem.fault(case, &right, given)) {
            Ok(None) => continue,
            _ if printed == 0 => Check::Malformed("there is no output".to_owned()),
            _ if line.is_none() => {
                Check::Malformed(format!("the output ends before the answer to case {number}"))
            }
            _ if line == Some("") => Check::Malformed(format!(
                "case {number}: there is a blank line in place of the answer"
            )),
            Ok(Some(fault)) => Check::Wrong(format!("case {number}: {fault}")),
            Err(error) => Check::Malformed(format!("case {number}: {error}")),
        };
        return (fault, index);
    }
    let extra = lines.find(|line| !line.is_empty()).map(|line| {
        format!(
            "{} follows the last answer, like a debug print: the input has {}",
            quoted(line),
            counted(cases.len(), "case")
        )
    });
    (extra.map_or(Check::Right, Check::Malformed), cases.len())
}
