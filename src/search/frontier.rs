//! The nodes of a search and the order in which they are taken.

use super::nodes::Nodes;
use super::open_list::{Entry, OpenList};
use super::{Node, Observer, Offer, Priority, Verdict};
use crate::grid::{Cost, Field, Pos};
use serde::Serialize;

/// An expansion that was decided elsewhere.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Order {
    pub at: Pos,
    pub parent: Pos,
    pub g: Cost,
    pub directions: u8,
}

/// The work that a search has done so far.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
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

/// What a cheaper way to a known node does.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Revisit {
    Never,
    WhileOpen,
    Always,
}

/// How an algorithm wants its nodes kept.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Policy {
    pub priority: Priority,
    /// Takes nodes in their order of arrival rather than by f.
    pub first_in_first_out: bool,
    pub revisit: Revisit,
    /// Goes on past the goal until no node is open.
    pub exhaustive: bool,
    /// Successors lie far from their parents. Only affects speed.
    pub leaps: bool,
}

#[derive(Clone)]
pub(crate) struct Frontier {
    pub policy: Policy,
    pub start: Pos,
    pub goal: Pos,
    pub stats: Stats,
    /// Expansions plus reads of the map: the clock that budgets and pauses go by.
    pub work: u64,
    pub work_limit: u64,
    pub open_count: u32,
    /// Once a closed node has been improved, the g of its descendants may be too high.
    pub reopened: bool,
    pub nodes: Nodes,
    /// An improved node leaves its old entry behind. That sorts later, and is dropped when it comes up.
    open: OpenList,
}

impl Frontier {
    pub fn new(field: &Field, policy: Policy) -> Self {
        let buckets = 8 * field.map.width.max(field.map.height) as usize;
        // How many straight steps most successors' f lies above their parent's.
        let reach = match (policy.leaps, field.map.has_terrain()) {
            (true, _) => 64,
            (false, true) => 16,
            (false, false) => 3,
        };
        Self {
            policy,
            start: Pos::default(),
            goal: Pos::default(),
            stats: Stats::default(),
            work: 0,
            work_limit: 0,
            open_count: 0,
            reopened: false,
            nodes: Nodes::new(&field.map, policy.leaps),
            open: OpenList::new(buckets, reach * field.costs.straight),
        }
    }

    pub fn reset(&mut self, start: Pos, goal: Pos) {
        self.nodes.begin_query();
        self.open.clear();
        (self.start, self.goal, self.stats) = (start, goal, Stats::default());
        (self.work, self.open_count, self.reopened) = (0, 0, false);
    }

    pub fn node(&self, at: Pos) -> Option<Node> {
        Some(self.nodes.get(at)).filter(|node| node.stamp == self.nodes.stamp)
    }

    pub fn h(&self, at: Pos) -> Cost {
        self.policy.priority.h(at, self.goal)
    }

    /// Counts cells that were each read on their own.
    #[inline]
    pub fn count_scanned(&mut self, cells: u32) {
        self.stats.scanned += u64::from(cells);
        self.work += u64::from(cells);
    }

    #[inline]
    pub fn should_pause(&self, observer: &(impl Observer + ?Sized)) -> bool {
        self.work >= self.work_limit || observer.wants_pause()
    }

    /// Proposes a way to `to` that costs `g`. Parent, cost and directions always change together.
    #[inline(always)]
    pub fn offer(&mut self, to: Pos, parent: Pos, g: Cost, directions: u8) -> Offer {
        let stamp = self.nodes.stamp;
        let node = self.nodes.get_mut(to);
        let known = node.g;
        let result = |verdict| Offer { verdict, parent, g, known };
        let verdict = if node.stamp != stamp {
            self.stats.generated += 1;
            self.open_count += 1;
            Verdict::Added
        } else if g >= known {
            // The reason is the test that this search really makes.
            return result(match (node.closed, self.policy.revisit) {
                (false, Revisit::Never) => Verdict::Seen,
                (false, _) | (true, Revisit::Always) => Verdict::NoBetter,
                (true, _) => Verdict::Closed,
            });
        } else {
            match (node.closed, self.policy.revisit) {
                (false, Revisit::Never) => return result(Verdict::Seen),
                (false, _) => Verdict::Improved,
                (true, Revisit::Always) => {
                    self.open_count += 1;
                    self.reopened = true;
                    Verdict::Reopened
                }
                (true, _) => return result(Verdict::Closed),
            }
        };
        *node = Node { g, parent: parent.pack(), stamp, directions, closed: false };
        if !self.policy.first_in_first_out {
            let priority = &self.policy.priority;
            self.open.push(priority.key(g, priority.h(to, self.goal)), to.pack());
        } else if verdict != Verdict::Improved {
            self.open.push(self.open.arrival_key(), to.pack());
        }
        result(verdict)
    }

    /// Closes and returns the next node, with the key that it was taken for.
    #[inline(always)]
    pub fn take(&mut self) -> Option<(Pos, Node, u64)> {
        loop {
            let entry = self.open.pop()?;
            let at = Pos::unpack(entry.cell);
            let node = self.nodes.get_mut(at);
            if !node.closed {
                node.closed = true;
                self.open_count -= 1;
                return Some((at, *node, entry.key));
            }
        }
    }

    /// The node that will be taken next, and its key.
    pub fn peek(&mut self) -> Option<(Pos, u64)> {
        loop {
            let entry = self.open.pop()?;
            let at = Pos::unpack(entry.cell);
            if !self.nodes.get(at).closed {
                self.open.restore(entry);
                return Some((at, entry.key));
            }
        }
    }

    pub fn dictate(&mut self, Order { at, parent, g, directions }: Order) {
        let known = self.node(at);
        self.stats.generated += u64::from(known.is_none());
        self.open_count += u32::from(known.is_none_or(|node| node.closed));
        *self.nodes.get_mut(at) =
            Node { g, parent: parent.pack(), stamp: self.nodes.stamp, directions, closed: false };
        self.open.push(0, at.pack());
    }

    /// The first `count` open nodes in the order they will be taken, with their keys.
    pub fn ranked(&self, count: usize) -> Vec<(Pos, u64)> {
        let mut best: Vec<Entry> = Vec::new();
        for entry in self.open.entries() {
            let rank = best.partition_point(|other| *other > entry);
            if rank >= count
                || self.nodes.get(Pos::unpack(entry.cell)).closed
                || best[..rank].iter().any(|other| other.cell == entry.cell)
            {
                continue;
            }
            best.retain(|other| other.cell != entry.cell);
            best.insert(rank, entry);
            best.truncate(count);
        }
        best.iter().map(|entry| (Pos::unpack(entry.cell), entry.key)).collect()
    }
}
