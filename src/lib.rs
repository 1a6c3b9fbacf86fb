//! A stepping grid pathfinder: A*, Jump Point Search and their relatives.
//!
//! ```
//! use pathscope::{Algorithm, Grid, Options, Solver};
//!
//! let grid = Grid::parse("S..#..\n...#.G\n......")?;
//! let mut options = Options::default();
//! options.algorithm = Algorithm::Jps;
//! let solution = Solver::new(&grid, options)?.solve([0, 0], [5, 1])?;
//! assert_eq!(solution.path.len(), 6);
//! # Ok::<(), pathscope::Error>(())
//! ```

// Hooks that only the page uses stay in the search loop of every build.
#![cfg_attr(not(feature = "app"), allow(dead_code, unused_imports))]

#[macro_use]
mod named;

mod algorithms;
#[cfg(feature = "wasm")]
mod check;
mod error;
mod formats;
#[cfg(feature = "app")]
mod generators;
mod grid;
#[cfg(feature = "wasm")]
mod playback;
mod run;
mod search;
mod smoothing;
#[cfg(feature = "wasm")]
mod wasm;

pub use algorithms::Algorithm;
pub use error::Error;
pub use grid::{Cell, Diagonal, Grid};
pub use run::{Node, NodeState, Options, Scan, Solution, Solver};
pub use search::{End, Heuristic, Reason, Stats, Status};
pub use smoothing::Smoothing;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;
