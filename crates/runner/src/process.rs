//! Building and running a solution. WebAssembly, which has no processes, has the rest of the crate.

mod as_on_linux;
mod build;
mod capture;
mod companions;
mod confinement;
mod execution;
mod interrupt;
mod launch;
mod meter;
mod platform;
mod scratch;
mod served;
mod solution;
mod supervise;
mod watch;

pub use confinement::{can_confine, prepare_confinement, refusal};
pub use execution::Execution;
pub use interrupt::Interrupt;
pub use solution::Solution;
