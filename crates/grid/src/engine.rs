//! The entry points, and the choice of method and threads.

use crate::backend::Backend;
use crate::search::{Progress, Search};
use crate::sweep::Sweep;
use crate::{Program, State};

/// A method of deciding whether a program can halt. All agree, so choosing matters only for speed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Engine {
    /// Starts as `Search`, and hands over to `Sweep` if the search grows wide.
    #[default]
    Auto,
    /// One state at a time. It is best for a few states, and for one long path.
    Search,
    /// Rows of cells as vectors. It is best where there are many `?`.
    Sweep,
}

impl Program {
    /// Whether some run halts. It takes time linear in the states, and about 20 bytes a cell.
    pub fn can_halt(&self) -> bool {
        Solver::new(Engine::Auto, Backend::widest()).can_halt(self)
    }
}

/// [`Program::can_halt`] for each program, with buffers shared between them.
pub fn can_halt_each(programs: &[Program]) -> Vec<bool> {
    Engine::Auto.can_halt_each(programs)
}

impl Engine {
    /// [`can_halt_each`] by this method.
    pub fn can_halt_each(self, programs: &[Program]) -> Vec<bool> {
        self.solve(Backend::widest(), programs)
    }

    fn solve(self, backend: Backend, programs: &[Program]) -> Vec<bool> {
        #[cfg(feature = "parallel")]
        if threads_pay(programs) {
            use rayon::prelude::*;
            return programs
                .par_iter()
                .map_init(|| Solver::new(self, backend), Solver::can_halt)
                .collect();
        }
        let mut solver = Solver::new(self, backend);
        programs.iter().map(|program| solver.can_halt(program)).collect()
    }
}

/// Starting threads costs about as much as solving a hundred programs of the contest's size.
#[cfg(feature = "parallel")]
fn threads_pay(programs: &[Program]) -> bool {
    let cells: usize = programs.iter().map(|program| program.symbols().len()).sum();
    programs.len() > 1 && cells >= 40_000
}

struct Solver {
    engine: Engine,
    search: Search,
    sweep: Sweep,
}

impl Solver {
    fn new(engine: Engine, backend: Backend) -> Self {
        Self { engine, search: Search::new(), sweep: Sweep::new(backend) }
    }

    fn can_halt(&mut self, program: &Program) -> bool {
        let progress = match self.engine {
            Engine::Auto => self.search.run(program, wide(program)),
            Engine::Search => self.search.run(program, usize::MAX),
            Engine::Sweep => Progress::Wide(&[State::START]),
        };
        match progress {
            Progress::Done(halts) => halts,
            Progress::Wide(starts) => self.sweep.can_halt(program, starts),
        }
    }
}

/// How many pending states make a search wide. It grows with the cost of setting up a sweep.
fn wide(program: &Program) -> usize {
    12 + program.symbols().len() / 128
}

#[cfg(test)]
mod tests;
