//! A priority queue: lowest key first, and among equal keys the entry added last.
//!
//! Most keys land a little above the one taken last. They go into a ring of narrow buckets, each a
//! short sorted list, where an equal key goes to the front as on a stack. The rest go into a heap.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

const END: u32 = u32::MAX;
/// A bucket with this many lower keys is too crowded to walk.
const LONGEST_WALK: u32 = 32;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub key: u64,
    pub cell: u32,
    pub serial: u32,
}

impl Ord for Entry {
    /// The greater entry is taken first.
    fn cmp(&self, other: &Self) -> Ordering {
        other.key.cmp(&self.key).then(self.serial.cmp(&other.serial))
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

#[derive(Clone, Copy)]
struct Link {
    entry: Entry,
    next: u32,
}

#[derive(Clone)]
pub(super) struct BucketQueue {
    heads: Vec<u32>,
    /// One bit for each bucket that has entries.
    occupied: Vec<u64>,
    links: Vec<Link>,
    spare: u32,
    in_ring: u32,
    /// A key's bucket is `key >> shift`. The ring holds buckets from `cursor` on.
    shift: u32,
    cursor: u64,
    outliers: BinaryHeap<Entry>,
    serial: u32,
}

impl BucketQueue {
    /// `reach` is how far above the last key taken most new keys fall.
    pub fn new(buckets: usize, reach: u64) -> Self {
        let buckets = buckets.next_power_of_two().max(64);
        Self {
            heads: vec![END; buckets],
            occupied: vec![0; buckets / 64],
            links: Vec::new(),
            spare: END,
            in_ring: 0,
            shift: (reach / buckets as u64).next_power_of_two().ilog2(),
            cursor: 0,
            outliers: BinaryHeap::new(),
            serial: 0,
        }
    }

    pub fn clear(&mut self) {
        for (index, word) in self.occupied.iter_mut().enumerate() {
            while *word != 0 {
                self.heads[index * 64 + word.trailing_zeros() as usize] = END;
                *word &= *word - 1;
            }
        }
        self.links.clear();
        self.outliers.clear();
        self.spare = END;
        self.in_ring = 0;
        self.cursor = 0;
        self.serial = 0;
    }

    /// A key that sorts after every earlier one from here: first in, first out.
    pub fn arrival_key(&self) -> u64 {
        u64::from(self.serial) << self.shift
    }

    #[inline(always)]
    pub fn push(&mut self, key: u64, cell: u32) {
        self.serial = self.serial.wrapping_add(1);
        let entry = Entry { key, cell, serial: self.serial };
        let bucket = key >> self.shift;
        if bucket.wrapping_sub(self.cursor) >= self.heads.len() as u64 {
            return self.push_outlier(entry);
        }
        let slot = bucket as usize & (self.heads.len() - 1);
        let mut before = END;
        let mut next = self.heads[slot];
        let mut walked = 0;
        while let Some(link) = self.links.get(next as usize).filter(|link| link.entry.key < key) {
            before = next;
            next = link.next;
            walked += 1;
            if walked == LONGEST_WALK {
                return self.push_outlier(entry);
            }
        }
        let mut index = self.spare;
        if let Some(spare) = self.links.get_mut(index as usize) {
            self.spare = std::mem::replace(spare, Link { entry, next }).next;
        } else {
            index = self.links.len() as u32;
            self.links.push(Link { entry, next });
        }
        match self.links.get_mut(before as usize) {
            Some(link) => link.next = index,
            None => self.heads[slot] = index,
        }
        self.occupied[slot / 64] |= 1 << (slot % 64);
        self.in_ring += 1;
    }

    #[inline(never)]
    fn push_outlier(&mut self, entry: Entry) {
        self.outliers.push(entry);
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Entry> {
        let Some(slot) = self.first_slot() else { return self.pop_outlier() };
        let index = self.heads[slot];
        let link = &mut self.links[index as usize];
        let entry = link.entry;
        if self.outliers.peek().is_some_and(|outlier| *outlier > entry) {
            return self.pop_outlier();
        }
        let next = std::mem::replace(&mut link.next, self.spare);
        self.spare = index;
        self.heads[slot] = next;
        self.occupied[slot / 64] &= !(u64::from(next == END) << (slot % 64));
        self.in_ring -= 1;
        self.cursor = entry.key >> self.shift;
        Some(entry)
    }

    #[inline(never)]
    fn pop_outlier(&mut self) -> Option<Entry> {
        let entry = self.outliers.pop()?;
        self.cursor = self.cursor.max(entry.key >> self.shift);
        Some(entry)
    }

    /// The first entry that is wanted. Those before it are dropped.
    pub fn peek(&mut self, is_wanted: impl Fn(Entry) -> bool) -> Option<Entry> {
        let entry = std::iter::from_fn(|| self.pop()).find(|&entry| is_wanted(entry))?;
        self.push_outlier(entry);
        Some(entry)
    }

    #[inline(always)]
    fn first_slot(&self) -> Option<usize> {
        if self.in_ring == 0 {
            return None;
        }
        let start = self.cursor as usize & (self.heads.len() - 1);
        let mut word = start / 64;
        let mut bits = self.occupied[word] & u64::MAX << (start % 64);
        while bits == 0 {
            word = (word + 1) & (self.occupied.len() - 1);
            bits = self.occupied[word];
        }
        Some(word * 64 + bits.trailing_zeros() as usize)
    }

    /// Every entry, in no particular order.
    pub fn entries(&self) -> impl Iterator<Item = Entry> {
        let link = |index: u32| self.links.get(index as usize);
        let lists = self
            .heads
            .iter()
            .flat_map(move |&head| std::iter::successors(link(head), move |at| link(at.next)));
        lists.map(|link| link.entry).chain(self.outliers.iter().copied())
    }
}
