//! What a solver hands out: scans and solutions in the user's units.

use crate::grid::{Cell, Directions, Pos};
use crate::search::{End, Probe, ProbeKind, Reason, Stats, Status};
use serde::Serialize;

/// One scan of Jump Point Search.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Scan {
    /// The node that was being expanded.
    pub node: Cell,
    /// Where it began: the node, or for a side scan a cell of a diagonal.
    pub origin: Cell,
    /// One bit of the direction byte.
    pub direction: u8,
    /// The number of cells that it entered.
    pub length: u32,
    /// Why it stopped.
    pub end: End,
}

impl Scan {
    pub(crate) fn of(node: Pos, probe: &Probe) -> Option<Self> {
        let (dir, end) = probe.dir.zip(probe.end).filter(|_| probe.kind != ProbeKind::Step)?;
        let length = probe.from.offsets(probe.to).0;
        Some(Self {
            node: node.cell(),
            origin: probe.from.cell(),
            direction: Directions::only(dir).byte(),
            length,
            end,
        })
    }
}

/// The answer to a query.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// Found, or no path.
    #[cfg_attr(feature = "wasm", tsify(type = "\"found\" | \"no-path\""))]
    pub status: Status,
    /// Why there is no path.
    pub reason: Option<Reason>,
    /// The cost of `path`; infinite without one.
    pub cost: f64,
    /// Every cell from start to goal; for Theta*, its corners.
    pub path: Vec<Cell>,
    /// The corners of the smoothed path.
    pub smoothed: Vec<Cell>,
    /// The straight cost times the Euclidean length of `smoothed`, weighted by terrain.
    pub smoothed_cost: f64,
    /// The work that it took.
    pub stats: Stats,
}
