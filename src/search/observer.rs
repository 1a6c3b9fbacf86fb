//! What a search reports while it works.

use super::{Node, Ranked};
use crate::grid::{Cost, Dir, Graph, Pos};
use serde::Serialize;

/// What became of a way to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    Added,
    Improved,
    Reopened,
    /// To the top of the stack, with a new parent.
    Moved,
    NoBetter,
    Closed,
    /// Queued already, in a search where the first way to a cell stands.
    Seen,
}

impl Effect {
    pub fn opens(self) -> bool {
        matches!(self, Self::Added | Self::Improved | Self::Reopened | Self::Moved)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Relaxation {
    pub effect: Effect,
    pub parent: Pos,
    pub g: Cost,
    /// The cell's g before it; unused when it was added.
    pub known: Cost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub(crate) enum ProbeKind {
    Step,
    Scan,
    SideScan,
    Lookup,
    Sight,
    Link,
}

/// Why a scan stopped.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum End {
    /// The next cell is a wall.
    Wall,
    /// The next cell is off the map.
    Edge,
    /// The next cell is free, but the diagonal rule forbids the step.
    Corner,
    /// It reached the goal.
    Goal,
    /// Its last cell has a forced neighbour.
    Forced,
    /// A side scan from its last cell found something.
    SideScan,
    /// Its last cell is at a border between terrains, where a cheapest path may turn.
    Border,
    /// On terrain: a way past its last cell reaches the next cell at least as cheaply.
    Pruned,
    /// On terrain: an earlier scan has come to its last cell for less.
    CheaperWay,
}

impl End {
    /// Why the step from `at` is not legal.
    pub(crate) fn obstacle(graph: &Graph, at: Pos, dir: Dir) -> Self {
        let next = at.step(dir, 1);
        if !graph.map.contains(next) {
            Self::Edge
        } else if graph.map.is_free(next) {
            Self::Corner
        } else {
            Self::Wall
        }
    }

    pub(crate) fn is_find(self) -> bool {
        matches!(self, Self::Goal | Self::Forced | Self::SideScan | Self::Border)
    }
}

/// One fine step: a neighbour looked at, a scan, a sight line or a link.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Probe {
    pub kind: ProbeKind,
    pub from: Pos,
    pub to: Pos,
    pub dir: Option<Dir>,
    pub end: Option<End>,
    pub blocker: Option<Pos>,
    pub relaxation: Option<Relaxation>,
    /// That of the node that it opens. See `Colouring`.
    pub group: u64,
}

impl Probe {
    pub fn new(kind: ProbeKind, from: Pos, to: Pos) -> Self {
        Self { kind, from, to, dir: None, end: None, blocker: None, relaxation: None, group: 0 }
    }

    /// A step that the map does not allow.
    pub fn refused(graph: &Graph, from: Pos, dir: Dir) -> Self {
        let end = Some(End::obstacle(graph, from, dir));
        Self { dir: Some(dir), end, ..Self::new(ProbeKind::Step, from, from.step(dir, 1)) }
    }
}

/// A node leaving the open list.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Take {
    pub at: Pos,
    /// Only in detail.
    pub node: Option<Node>,
    /// Counts the expansions from 1; in a first-in, first-out search it counts the rounds.
    pub turn: u64,
    /// See `Colouring`.
    pub group: u64,
    /// Whether another frontier still has the cell open.
    pub stays_open: bool,
    /// The node that was next in line. Only in detail.
    pub runner_up: Option<Ranked>,
}

/// Watching never changes a search. The defaults compile to nothing.
pub(crate) trait Observer {
    /// Whether a probe that takes work to describe is worth describing.
    fn is_watching(&self) -> bool {
        true
    }

    /// Whether probes that change nothing should be reported too.
    fn wants_detail(&self) -> bool {
        false
    }

    /// Asked before each fine step.
    fn wants_pause(&self) -> bool {
        false
    }

    fn take(&mut self, _take: Take) {}

    fn probe(&mut self, _probe: Probe) {}
}

/// The observer of a full-speed solve.
pub(crate) struct NoObserver;

impl Observer for NoObserver {
    fn is_watching(&self) -> bool {
        false
    }
}
