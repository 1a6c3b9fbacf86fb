//! A stepping grid pathfinder: A*, Jump Point Search and their relatives.
//!
//! ```
//! use pathscope::{Algorithm, Grid, Options, Solver};
//!
//! let grid = Grid::parse("S..#..\n...#.G\n......")?;
//! let options = Options::builder().algorithm(Algorithm::Jps).build();
//! let solution = Solver::new(&grid, options)?.solve([0, 0], [5, 1])?;
//! assert_eq!(solution.path.len(), 6);
//! # Ok::<(), pathscope::Error>(())
//! ```

// Much of the crate is called only by the bindings, so unused code is looked for with all features on.
#![cfg_attr(
    not(all(feature = "wasm-library", feature = "wasm-lab", feature = "wasm-formats")),
    allow(dead_code, unused_imports)
)]

#[macro_use]
mod named;

mod algorithms;
mod check;
mod error;
mod formats;
#[cfg(feature = "wasm-library")]
mod generators;
mod grid;
mod note;
mod playback;
mod run;
mod search;
mod size;
mod smoothing;
#[cfg(test)]
mod testing;
#[cfg(feature = "wasm")]
mod wasm;

pub use algorithms::Algorithm;
pub use check::{
    CheckKind, CheckNote, CheckReport, Fault, FaultKind, HeuristicReport, Hint, Origin, Point, check_search,
};
pub use error::Error;
#[cfg(feature = "formats")]
pub use formats::files::ParseOptions;
pub use grid::{Cell, Diagonal, Grid, Order, TerrainCost, TerrainMultipliers};
pub use note::{Meaning, Note};
pub use run::{Field, Options, OptionsBuilder, Scan, Solution, Solver};
pub use search::{End, Heuristic, Node, NodeState, Reason, Stats, Status, TieBreak};
pub use smoothing::Smoothing;

#[cfg(doctest)]
#[doc = include_str!("../docs/api.md")]
struct ManualExamples;
