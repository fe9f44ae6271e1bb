//! The entry points, and the choice of method and threads.

use std::borrow::Borrow;

use crate::backend::Backend;
use crate::search::{Progress, Search};
use crate::sweep::Sweep;
use crate::{Program, State};

/// The cells in one piece of work. It fits in the cache, and starting threads for less would not pay.
const CELLS_PER_TASK: usize = 30_000;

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
///
/// It takes programs or references to them. They are drawn as they are needed and dropped once they
/// are solved, so a stream never has to be in memory at once. Any thread may draw them, so collect an
/// iterator that is not `Send`, such as one over `stdin().lines()`, first.
pub fn can_halt_each<P>(programs: impl IntoIterator<Item = P, IntoIter: Send>) -> Vec<bool>
where
    P: Borrow<Program> + Send,
{
    Engine::Auto.can_halt_each(programs)
}

impl Engine {
    /// [`can_halt_each`] by this method.
    pub fn can_halt_each<P>(
        self,
        programs: impl IntoIterator<Item = P, IntoIter: Send>,
    ) -> Vec<bool>
    where
        P: Borrow<Program> + Send,
    {
        self.solve(Backend::widest(), programs.into_iter())
    }

    fn solve<P>(self, backend: Backend, programs: impl Iterator<Item = P> + Send) -> Vec<bool>
    where
        P: Borrow<Program> + Send,
    {
        let solver = || Solver::new(self, backend);
        let solve = |solver: &mut Solver, task: Vec<P>| -> Vec<bool> {
            task.iter().map(|program| solver.can_halt(program.borrow())).collect()
        };
        let mut tasks = tasks(programs);
        let first = [tasks.next(), tasks.next()];
        #[cfg(feature = "parallel")]
        if first[1].is_some() {
            use rayon::prelude::*;
            // Whichever thread is free draws the next task, so reading overlaps with solving.
            let tasks = first.into_iter().flatten().chain(tasks).enumerate().par_bridge();
            let numbered = |solver: &mut Solver, (number, task)| (number, solve(solver, task));
            let mut answers: Vec<_> = tasks.map_init(solver, numbered).collect();
            answers.sort_unstable();
            return answers.into_iter().flat_map(|(_, answers)| answers).collect();
        }
        let mut solver = solver();
        first.into_iter().flatten().chain(tasks).flat_map(|task| solve(&mut solver, task)).collect()
    }
}

/// Groups programs into pieces of work.
fn tasks<P: Borrow<Program>>(programs: impl Iterator<Item = P>) -> impl Iterator<Item = Vec<P>> {
    let mut programs = programs.fuse();
    std::iter::from_fn(move || {
        let (mut task, mut cells) = (Vec::new(), 0);
        while cells < CELLS_PER_TASK
            && let Some(program) = programs.next()
        {
            cells += program.borrow().symbols().len();
            task.push(program);
        }
        (!task.is_empty()).then_some(task)
    })
}

struct Solver {
    engine: Engine,
    backend: Backend,
    search: Search,
    sweep: Sweep,
}

impl Solver {
    fn new(engine: Engine, backend: Backend) -> Self {
        Self { engine, backend, search: Search::new(), sweep: Sweep::default() }
    }

    fn can_halt(&mut self, program: &Program) -> bool {
        let progress = match self.engine {
            Engine::Auto => self.search.run(program, wide(program)),
            Engine::Search => self.search.run(program, usize::MAX),
            Engine::Sweep => Progress::Wide(&[State::START]),
        };
        match progress {
            Progress::Done(halts) => halts,
            Progress::Wide(starts) => self.sweep.can_halt(self.backend, program, starts),
        }
    }
}

/// How many pending states make a search wide. It grows with the cost of setting up a sweep.
fn wide(program: &Program) -> usize {
    32 + program.symbols().len() / 64
}

#[cfg(test)]
mod tests;
