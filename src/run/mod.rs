//! The public solver, its options and its answers.

mod field;
mod goals;
mod options;
mod range;
mod report;
mod searcher;
mod solver;
#[cfg(test)]
mod tests;

pub use field::Field;
pub(crate) use field::FieldState;
pub(crate) use goals::{Goals, nearest_reachable};
pub(crate) use options::OptionValue;
pub use options::{Options, OptionsBuilder};
pub use report::{Scan, Solution};
pub(crate) use searcher::Searcher;
pub use solver::Solver;
