//! Every way to each cell that a logged search has, or may have, seen.
//!
//! A log does not say how its ties fell. Which of two equal parents a jump point kept decides where
//! it scans, so the ways that follow from only one of them are possible rather than certain.

use crate::grid::{Cost, Directions, Pos};
use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

#[derive(Debug, Clone, Copy)]
pub(super) struct Way {
    pub g: Cost,
    pub parent: Pos,
    /// The expansion that found it, from 1.
    pub step: usize,
    pub directions: Directions,
    pub certain: bool,
}

#[derive(Default)]
struct Entry {
    ways: Vec<Way>,
    /// The g that it was expanded with.
    closed: Option<Cost>,
}

#[derive(Default)]
pub(super) struct Ledger {
    entries: BTreeMap<Pos, Entry>,
    /// Certain ways by key. Those of closed cells are dropped when they come up.
    open: BinaryHeap<Reverse<(u64, Pos)>>,
}

impl Ledger {
    pub fn add(&mut self, at: Pos, way: Way, key: u64) {
        let entry = self.entries.entry(at).or_default();
        if entry.closed.is_none_or(|g| way.g < g) {
            entry.ways.push(way);
        }
        if way.certain && entry.closed.is_none() {
            self.open.push(Reverse((key, at)));
        }
    }

    /// The ways by which a cell may be expanded now. A closed one needs a cheaper way than before.
    pub fn ways(&self, at: Pos) -> &[Way] {
        self.entries.get(&at).map_or(&[], |entry| &entry.ways)
    }

    /// The cheapest way that the search must know of; the earliest among equals.
    pub fn best(&self, at: Pos) -> Option<Way> {
        self.ways(at).iter().copied().filter(|way| way.certain).min_by_key(|way| way.g)
    }

    pub fn closed_at(&self, at: Pos) -> Option<Cost> {
        self.entries.get(&at)?.closed
    }

    pub fn close(&mut self, at: Pos, g: Cost) {
        self.entries.insert(at, Entry { ways: Vec::new(), closed: Some(g) });
    }

    /// The cell with the lowest key among those that are certainly open.
    pub fn lowest(&mut self) -> Option<(Pos, Way)> {
        loop {
            let &Reverse((_, at)) = self.open.peek()?;
            if self.closed_at(at).is_none() {
                return Some((at, self.best(at)?));
            }
            self.open.pop();
        }
    }
}
