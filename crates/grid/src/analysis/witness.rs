//! Runs as values, which the interpreter can replay.

use std::fmt;

use crate::Heading;

/// A stretch of a run: its length, and the way that it takes at each `?`.
///
/// ```
/// # use statewalk_grid::Analysis;
/// let run = |text: &str| Analysis::new(&text.parse().unwrap()).unwrap().shortest_run().cloned();
/// assert_eq!(run("?.@.../......").unwrap().to_string(), "2 steps, choosing >");
/// assert_eq!(run(".@").unwrap().to_string(), "1 step");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Witness {
    pub(super) steps: u64,
    pub(super) choices: Vec<Heading>,
}

impl Witness {
    /// How many moves it makes.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// One heading for each `?` that it runs, in order.
    pub fn choices(&self) -> &[Heading] {
        &self.choices
    }

    /// The choices as a string of `<>^v`.
    pub fn arrows(&self) -> String {
        self.choices.iter().map(|way| way.to_char()).collect()
    }
}

impl fmt::Display for Witness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = format!("{} {}", self.steps, if self.steps == 1 { "step" } else { "steps" });
        match self.choices.is_empty() {
            true => f.pad(&steps),
            false => f.pad(&format!("{steps}, choosing {}", self.arrows())),
        }
    }
}

/// A run that never halts: a lead-in, then a cycle that can repeat for ever.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct EndlessRun {
    pub(super) lead_in: Witness,
    pub(super) cycle: Witness,
}

impl EndlessRun {
    /// From the start to the first state of the cycle.
    pub fn lead_in(&self) -> &Witness {
        &self.lead_in
    }

    /// From that state back to itself.
    pub fn cycle(&self) -> &Witness {
        &self.cycle
    }

    /// The lead-in and one lap of the cycle, as one run from the start.
    pub fn first_lap(&self) -> Witness {
        Witness {
            steps: self.lead_in.steps + self.cycle.steps,
            choices: [self.lead_in.choices(), self.cycle.choices()].concat(),
        }
    }
}
