//! What a search reports while it works.

use crate::grid::{Cost, Dir, Field, Pos};
use serde::Serialize;

/// What became of a way to a cell.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Verdict {
    Added,
    Improved,
    Reopened,
    NoBetter,
    Closed,
    /// Queued already, in a search where the first way to a cell stands.
    Seen,
}

impl Verdict {
    pub fn opens(self) -> bool {
        matches!(self, Self::Added | Self::Improved | Self::Reopened)
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Offer {
    pub verdict: Verdict,
    pub parent: Pos,
    pub g: Cost,
    /// The cell's g before this offer; unused when it was added.
    pub known: Cost,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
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
}

impl End {
    /// Why the step from `at` is not legal.
    pub(crate) fn obstacle(field: &Field, at: Pos, dir: Dir) -> Self {
        let next = at.step(dir, 1);
        if !field.map.contains(next) {
            Self::Edge
        } else if field.map.is_free(next) {
            Self::Corner
        } else {
            Self::Wall
        }
    }

    pub(crate) fn is_find(self) -> bool {
        matches!(self, Self::Goal | Self::Forced | Self::SideScan)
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
    pub offer: Option<Offer>,
}

impl Probe {
    pub fn new(kind: ProbeKind, from: Pos, to: Pos) -> Self {
        Self { kind, from, to, dir: None, end: None, blocker: None, offer: None }
    }

    /// A step that the map does not allow.
    pub fn refused(field: &Field, from: Pos, dir: Dir) -> Self {
        let end = Some(End::obstacle(field, from, dir));
        Self { dir: Some(dir), end, ..Self::new(ProbeKind::Step, from, from.step(dir, 1)) }
    }
}

/// A node leaving the open list.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Take {
    pub at: Pos,
    /// Counts the expansions from 1; in a first-in, first-out search it counts the rounds.
    pub turn: u64,
    /// The node that was next in line, its g then, and whether its key was the same. Only in detail.
    pub runner_up: Option<(Pos, Cost, bool)>,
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
pub(crate) struct Nobody;

impl Observer for Nobody {
    fn is_watching(&self) -> bool {
        false
    }
}
