//! Whether an output answers its input. Judging a solution and checking a file both come here.

use statewalk_dslr::{Pair, shortest_each};
use statewalk_formats::grid::Form;
use statewalk_formats::{AnswerError, Output, quoted};
use statewalk_words::{Message, message};

/// Pairs are solved this many at a time: enough for the fast engine, in little memory.
const BLOCK: usize = 1 << 18;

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

/// [`Marking::dslr`], in English.
pub fn check_dslr(pairs: &[Pair], output: &[u8]) -> Check {
    Marking::dslr(pairs, output).into()
}

/// An output, marked case by case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marking {
    fault: Option<Message>,
    is_malformed: bool,
    wrong_cases: usize,
    /// How many cases were answered correctly before anything went wrong.
    pub(crate) right_before: usize,
}

impl Marking {
    /// Marks an output for `pairs`. Each string is replayed, so any shortest one is right.
    pub fn dslr(pairs: &[Pair], output: &[u8]) -> Self {
        let solved = pairs.iter().zip(pairs.chunks(BLOCK).flat_map(shortest_each));
        Self::new(solved, &Output::decode(output), |(&pair, route), line, _| {
            let given = statewalk_formats::dslr::read_answer(line)?;
            Ok(crate::problem::dslr::fault(pair, route.len(), &given))
        })
    }

    /// Marks an output in the answer format of `form`, given whether each program can halt.
    pub fn grid(halts: &[bool], form: Form, output: &[u8]) -> Self {
        Self::new(halts.iter(), &Output::decode(output), |&right, line, number| {
            let given = statewalk_formats::grid::read_answer(line, form, number)?;
            Ok(crate::problem::grid::fault(right, given))
        })
    }

    /// `fault` is given a case, its line of the output, and its number.
    fn new<C>(
        cases: impl Iterator<Item = C>,
        output: &Output<'_>,
        fault: impl Fn(C, &str, usize) -> Result<Option<Message>, AnswerError>,
    ) -> Self {
        let (mut marking, mut lines, mut count) = (Self::default(), output.lines(), 0_usize);
        for case in cases {
            count += 1;
            let line = lines.next();
            // Blank lines at the end are free, so one that is missing may be an empty answer.
            let fault = match fault(case, line.unwrap_or_default(), count) {
                Ok(None) => continue,
                Ok(Some(fault)) => Ok(fault),
                Err(error) => Err(error),
            };
            marking.wrong_cases += 1;
            if marking.fault.is_none() {
                marking.right_before = count - 1;
                marking.is_malformed = fault.is_err() || line.is_none_or(str::is_empty);
                let fault = match line {
                    None if output.as_str().is_empty() => message!("fault-no-output"),
                    None if count == 1 => message!("fault-blank-line", case = count),
                    None => message!("fault-ends-early", case = count),
                    Some("") => message!("fault-blank-line", case = count),
                    Some(_) => {
                        let fault = fault.unwrap_or_else(|error| error.to_message());
                        message!("fault-in-case", case = count, fault)
                    }
                };
                marking.fault = Some(fault);
            }
        }
        if marking.fault.is_none() {
            marking.right_before = count;
            let extra = lines.find(|line| !line.is_empty());
            marking.fault = extra.map(|line| message!("fault-extra", line = quoted(line), count));
            marking.is_malformed = extra.is_some();
        }
        marking
    }

    /// The first thing that is not right, if there is any.
    pub fn fault(&self) -> Option<&Message> {
        self.fault.as_ref()
    }

    /// Whether that is a fault of the answer format, and not a wrong answer.
    pub fn is_malformed(&self) -> bool {
        self.is_malformed
    }

    /// How many cases do not have a right answer on their line.
    pub fn wrong_cases(&self) -> usize {
        self.wrong_cases
    }
}

impl From<Marking> for Check {
    fn from(marking: Marking) -> Self {
        match marking.fault {
            None => Self::Right,
            Some(fault) if marking.is_malformed => Self::Malformed(fault.to_string()),
            Some(fault) => Self::Wrong(fault.to_string()),
        }
    }
}
