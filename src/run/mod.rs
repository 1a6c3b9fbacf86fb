//! The public solver, its options and its answers.

mod options;
mod report;
mod solver;

pub(crate) use options::OptionValue;
pub use options::{Options, OptionsBuilder};
pub use report::{Scan, Solution};
pub use solver::Solver;
