//! The open list: lowest key first, and among equal keys as the tie-break says.
//!
//! An improved node leaves its old entry behind, which is dropped when it comes up.

use super::bucket_queue::BucketQueue;
use super::nodes::Nodes;
use crate::grid::{Cost, Pos};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

named_values! {
    /// Which of the open nodes with the lowest f goes first.
    /// A node counts as added when it is opened, and again when its g improves.
    pub enum TieBreak as "tieBreak" {
        /// The one added last. This is the fastest.
        Newest = "newest",
        /// The one added first.
        Oldest = "oldest",
        /// The one with the highest g; among those, the oldest.
        HighG = "high-g",
        /// The one with the lowest g; among those, the oldest.
        LowG = "low-g",
    }
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Keyed {
    pub at: Pos,
    pub key: u64,
}

// A tag of its own is quicker to test than one hidden in a field.
#[derive(Clone)]
#[repr(u8)]
pub(super) enum OpenList {
    Newest(BucketQueue),
    Other(TieHeap),
}

impl OpenList {
    /// `reach` is how far above the last key taken most new keys fall.
    pub fn new(tie_break: TieBreak, buckets: usize, reach: u64) -> Self {
        match tie_break {
            TieBreak::Newest => Self::Newest(BucketQueue::new(buckets, reach)),
            _ => Self::Other(TieHeap { tie_break, entries: BinaryHeap::new(), added: 0 }),
        }
    }

    pub fn clear(&mut self) {
        match self {
            Self::Newest(queue) => queue.clear(),
            Self::Other(heap) => heap.entries.clear(),
        }
    }

    /// A key that sorts after every earlier one from here: first in, first out.
    pub fn arrival_key(&self) -> u64 {
        match self {
            Self::Newest(queue) => queue.arrival_key(),
            Self::Other(heap) => heap.added,
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, at: Pos, g: Cost) {
        match self {
            Self::Newest(queue) => queue.push(key, at.pack()),
            Self::Other(heap) => heap.push(key, at, g),
        }
    }

    /// The node may turn out to be closed.
    #[inline(always)]
    pub fn pop(&mut self, nodes: &Nodes) -> Option<Keyed> {
        match self {
            Self::Newest(queue) => {
                queue.pop().map(|entry| Keyed { at: Pos::unpack(entry.cell), key: entry.key })
            }
            Self::Other(heap) => heap.pop(nodes),
        }
    }

    pub fn peek(&mut self, nodes: &Nodes) -> Option<Keyed> {
        match self {
            Self::Newest(queue) => {
                let entry = queue.peek(|entry| !nodes.get(Pos::unpack(entry.cell)).is_closed)?;
                Some(Keyed { at: Pos::unpack(entry.cell), key: entry.key })
            }
            Self::Other(heap) => heap.peek(nodes),
        }
    }

    /// The first `count` open nodes.
    pub fn first(&self, count: usize, nodes: &Nodes) -> Vec<Keyed> {
        match self {
            Self::Newest(queue) => {
                let all = queue
                    .entries()
                    .map(|entry| (Reverse(entry), Keyed { at: Pos::unpack(entry.cell), key: entry.key }));
                least(all, count, |_, at| !nodes.get(at).is_closed)
            }
            Self::Other(heap) => {
                let all = heap.entries.iter().map(|&Reverse(entry)| (entry, entry.keyed()));
                least(all, count, |entry, _| entry.is_current(nodes))
            }
        }
    }
}

/// The `count` lowest that are wanted, each cell at its lowest only.
fn least<Rank: Ord>(
    all: impl Iterator<Item = (Rank, Keyed)>,
    count: usize,
    is_wanted: impl Fn(&Rank, Pos) -> bool,
) -> Vec<Keyed> {
    let mut best: Vec<(Rank, Keyed)> = Vec::new();
    for (rank, keyed) in all {
        let place = best.partition_point(|(other, _)| *other < rank);
        if place >= count
            || !is_wanted(&rank, keyed.at)
            || best[..place].iter().any(|(_, other)| other.at == keyed.at)
        {
            continue;
        }
        best.retain(|(_, other)| other.at != keyed.at);
        best.insert(place, (rank, keyed));
        best.truncate(count);
    }
    best.into_iter().map(|(_, keyed)| keyed).collect()
}

/// Its fields are compared in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct HeapEntry {
    key: u64,
    tie: u64,
    added: u64,
    at: Pos,
    g: Cost,
}

impl HeapEntry {
    /// Here an old entry may sort before the new one, so it is told by its g.
    fn is_current(&self, nodes: &Nodes) -> bool {
        let node = nodes.get(self.at);
        !node.is_closed && node.g == self.g
    }

    fn keyed(&self) -> Keyed {
        Keyed { at: self.at, key: self.key }
    }
}

#[derive(Clone)]
pub(super) struct TieHeap {
    tie_break: TieBreak,
    entries: BinaryHeap<Reverse<HeapEntry>>,
    added: u64,
}

impl TieHeap {
    #[cold]
    #[inline(never)]
    fn push(&mut self, key: u64, at: Pos, g: Cost) {
        let tie = match self.tie_break {
            TieBreak::HighG => Cost::MAX - g,
            TieBreak::LowG => g,
            TieBreak::Newest | TieBreak::Oldest => 0,
        };
        self.added += 1;
        self.entries.push(Reverse(HeapEntry { key, tie, added: self.added, at, g }));
    }

    fn peek(&mut self, nodes: &Nodes) -> Option<Keyed> {
        while !self.entries.peek()?.0.is_current(nodes) {
            self.entries.pop();
        }
        self.entries.peek().map(|Reverse(entry)| entry.keyed())
    }

    #[cold]
    #[inline(never)]
    fn pop(&mut self, nodes: &Nodes) -> Option<Keyed> {
        self.peek(nodes).inspect(|_| _ = self.entries.pop())
    }
}
