//! Every way to each cell that a logged search has, or may have, seen.
//!
//! A log does not say how its ties fell. Which of two equal parents a jump point kept decides where
//! it scans, so the ways that follow from only one of them are possible rather than certain.

use crate::grid::{Cost, Directions, Map, Pos, Tiles};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// A program that expands a cell over and over offers its neighbours ever more ways.
const MAX_WAYS: usize = 256;

#[derive(Debug, Clone, Copy)]
pub(super) struct Way {
    pub g: Cost,
    /// The number of links from the start.
    pub depth: u32,
    pub parent: Pos,
    /// The expansion that found it, from 1.
    pub step: usize,
    pub directions: Directions,
    /// The lowest is taken first: f, the depth, or how long ago it was found.
    pub rank: f64,
    pub certain: bool,
}

#[derive(Default)]
struct Entry {
    ways: Vec<Way>,
    /// The g that it was first expanded with.
    closed: Option<Cost>,
}

pub(super) struct Ledger {
    /// Places in `entries`. The first entry stays empty, and stands for every cell without one.
    places: Tiles<u32>,
    entries: Vec<Entry>,
    /// Certain ways by rank. Those of closed cells are dropped when they come up.
    open: BinaryHeap<Reverse<(u64, Pos)>>,
}

impl Ledger {
    pub fn new(map: &Map) -> Self {
        Self { places: Tiles::new(map), entries: vec![Entry::default()], open: BinaryHeap::new() }
    }

    fn entry(&self, at: Pos) -> &Entry {
        &self.entries[self.places.get(at) as usize]
    }

    pub fn add(&mut self, at: Pos, way: Way) {
        let place = self.places.get_mut(at);
        if *place == 0 {
            *place = self.entries.len() as u32;
            self.entries.push(Entry::default());
        }
        let entry = &mut self.entries[*place as usize];
        let is_same = |known: &Way| known.g == way.g && known.parent == way.parent;
        if way.certain || entry.ways.len() < MAX_WAYS && !entry.ways.iter().any(is_same) {
            entry.ways.push(way);
        }
        if way.certain && entry.closed.is_none() {
            // Ranks are not negative, so their bits are in order too.
            self.open.push(Reverse((way.rank.to_bits(), at)));
        }
    }

    pub fn ways(&self, at: Pos) -> &[Way] {
        &self.entry(at).ways
    }

    /// Of the ways that the search must know of, the first with the lowest rank, and then the lowest g.
    pub fn best(&self, at: Pos) -> Option<Way> {
        self.ways(at).iter().copied().filter(|way| way.certain).min_by_key(|way| (way.rank.to_bits(), way.g))
    }

    pub fn closed_at(&self, at: Pos) -> Option<Cost> {
        self.entry(at).closed
    }

    pub fn close(&mut self, at: Pos, g: Cost) {
        self.entries[self.places.get(at) as usize].closed.get_or_insert(g);
    }

    /// The cell with the lowest rank among those that are certainly open.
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
