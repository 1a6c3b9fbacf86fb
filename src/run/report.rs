//! What a solver hands out: nodes, scans and solutions in the user's units.

use crate::algorithms::Family;
use crate::grid::{Cell, Pos};
use crate::search::{End, Probe, ProbeKind, Reason, State, Stats, Status};
use serde::Serialize;

/// Whether a node still waits to be expanded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum NodeState {
    /// In the open list.
    Open,
    /// Expanded.
    Closed,
}

/// A cell that the search has made a node of. See [`Solver::node`](crate::Solver::node).
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Node {
    /// The cost of the best known way from the start.
    pub g: f64,
    /// The estimate of the cost to the goal.
    pub h: f64,
    /// `weight_g * g + weight_h * h`, with the weights that the algorithm uses.
    pub f: f64,
    /// Open or closed.
    pub state: NodeState,
    /// The node before it on that way; none for the start.
    pub parent: Option<Cell>,
    /// In Jump Point Search, where it scans: up is 0x01, clockwise to 0x80. The goal has 0.
    pub directions: Option<u8>,
}

impl Node {
    pub(crate) fn at(state: &State, family: Family, at: Pos) -> Option<Self> {
        let State { field, frontier, .. } = state;
        let node = frontier.node(at)?;
        let (g, h) = (field.costs.real(node.g), field.costs.real(frontier.h(at)));
        Some(Self {
            g,
            h,
            f: frontier.policy.priority.f(g, h),
            state: if node.closed { NodeState::Closed } else { NodeState::Open },
            parent: (node.parent() != at).then(|| node.parent().cell()),
            directions: (family == Family::Jumps).then_some(node.directions),
        })
    }
}

/// One scan of Jump Point Search. See [`Solver::scans`](crate::Solver::scans).
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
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
        Some(Self { node: node.cell(), origin: probe.from.cell(), direction: dir.bit(), length, end })
    }
}

/// The answer to a query. See [`Solver::solve`](crate::Solver::solve).
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Solution {
    /// Found, or no path.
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
