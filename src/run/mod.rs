//! The public solver, its options and its answers.

mod options;
mod report;
mod solver;

pub use options::Options;
pub use report::{Node, NodeState, Scan, Solution};
pub use solver::Solver;
