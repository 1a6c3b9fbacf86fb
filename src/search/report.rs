//! What a search tells of itself, in the user's units.

use super::Probe;
use crate::grid::{Cell, Graph, Pos};
use serde::Serialize;

/// Where a search stands.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    /// There are nodes left to expand.
    Running,
    /// It has a path.
    Found,
    /// It has shown that there is none.
    NoPath,
}

/// Why there is no path.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// Walls separate the start from the goal.
    Unreachable,
    /// The start is a wall.
    StartBlocked,
    /// The goal is a wall.
    GoalBlocked,
}

impl Reason {
    /// Why a query cannot begin.
    pub(crate) fn blocking(graph: &Graph, start: Pos, goal: Pos) -> Option<Self> {
        if !graph.map.is_free(start) {
            Some(Self::StartBlocked)
        } else {
            (goal != Pos::NOWHERE && !graph.map.is_free(goal)).then_some(Self::GoalBlocked)
        }
    }

    pub(crate) fn of(graph: &Graph, [start, goal]: [Pos; 2], status: Status) -> Option<Self> {
        (status == Status::NoPath).then(|| Self::blocking(graph, start, goal).unwrap_or(Self::Unreachable))
    }
}

/// The work that a search has done so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Stats {
    /// Nodes taken from the open list, the goal included.
    pub expanded: u64,
    /// Cells that became nodes, the start included.
    pub generated: u64,
    /// Legal neighbours looked at, cells that scans or sight lines entered, or table look-ups.
    pub scanned: u64,
    /// The most nodes that were open at once.
    pub peak_open: u32,
}

/// Whether a node still waits to be expanded.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum NodeState {
    /// In the open list.
    Open,
    /// Expanded.
    Closed,
}

/// A cell that the search has made a node of.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[cfg_attr(feature = "wasm", tsify(rename = "SearchNode"))]
#[serde(rename_all = "camelCase")]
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
    /// In a bidirectional search, whether it was reached from the goal. Its g and h then run backwards.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub from_goal: Option<bool>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Progress {
    pub status: Status,
    pub stats: Stats,
    /// Expansions plus reads of the map: the clock that budgets and pauses go by.
    pub work: u64,
    pub open: u32,
    /// Whether a pause has interrupted an expansion.
    pub is_mid_expansion: bool,
    pub bound: Option<Bound>,
}

/// The best path known to a search that has yet to prove it.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Bound {
    pub cost: f64,
    pub through: Pos,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Preparation {
    /// The part that is done; 1 is all.
    pub share: f64,
    /// Reads of the map so far.
    pub work: u64,
}

impl Preparation {
    pub const NONE: Self = Self { share: 1.0, work: 0 };
}

/// What put one open node behind another.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Decider {
    /// Their f, or their places in a queue or a stack.
    Key,
    G,
    /// When they were added.
    Age,
}

/// A node in the open list.
#[derive(Debug, Clone, Copy, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Ranked {
    pub at: Pos,
    #[cfg_attr(feature = "wasm", tsify(type = "SearchNode"))]
    pub node: Node,
    /// What put it behind the node before it.
    pub decider: Decider,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Forced {
    pub wall: Pos,
    pub neighbour: Pos,
}

/// What an algorithm has to say of a cell.
#[derive(Debug, Default)]
pub(crate) struct Cause {
    /// Its own, or those of the cell that `side_scan` finds.
    pub forced: Vec<Forced>,
    /// The neighbours that the terrain leaves unpruned there, besides the forced ones.
    pub border: Vec<Pos>,
    pub side_scan: Option<Probe>,
    /// What it has precomputed for the cell, clockwise from up.
    pub by_direction: Option<[i16; 8]>,
    /// The index of the landmark that gave the cell its h.
    pub landmark: Option<usize>,
    /// Of several goals, the one that gave the cell its h.
    pub goal: Option<Pos>,
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Edge {
    pub from: Pos,
    pub to: Pos,
    pub kind: EdgeKind,
}

#[derive(Debug, Clone, Copy)]
pub(crate) enum EdgeKind {
    Sighted,
    /// The user asked for it.
    Added,
    /// The user asked for it, and no path joins its ends.
    Impossible,
}
