//! Regions: the sets of cells that legal steps connect.

use super::{Bitmap, Diagonal, Map, Pos};
use std::collections::VecDeque;

/// A breadth-first walk over one region after another. It can be paused after any cell.
pub(crate) struct RegionWalk {
    rule: Diagonal,
    seen: Bitmap,
    queue: VecDeque<Pos>,
    next_seed: i32,
    current: Region,
    largest: Region,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct Region {
    pub size: u64,
    /// The cell that the walk came to first.
    pub first: Pos,
    /// The cell that the walk came to last.
    pub last: Pos,
}

impl RegionWalk {
    pub fn new(map: &Map, rule: Diagonal) -> Self {
        let seen = Bitmap::new(map.width as usize, map.height as usize);
        let none = Region::default();
        Self { rule, seen, queue: VecDeque::new(), next_seed: 0, current: none, largest: none }
    }

    /// The largest region so far. Of equal regions, it is the first.
    pub fn largest(&self) -> Region {
        self.largest
    }

    /// Does about one cell's work, and returns whether there is more.
    pub fn advance(&mut self, map: &Map) -> bool {
        if let Some(at) = self.visit_next(map) {
            self.current = Region { size: self.current.size + 1, last: at, ..self.current };
            if self.current.size > self.largest.size {
                self.largest = self.current;
            }
        } else if self.next_seed < map.width * map.height {
            self.begin_region(map, Pos::new(self.next_seed % map.width, self.next_seed / map.width));
            self.next_seed += 1;
        } else {
            return false;
        }
        true
    }

    fn begin_region(&mut self, map: &Map, seed: Pos) {
        self.current = Region { size: 0, first: seed, last: seed };
        if map.is_free(seed) {
            self.reach(seed);
        }
    }

    fn visit_next(&mut self, map: &Map) -> Option<Pos> {
        let at = self.queue.pop_front()?;
        self.rule.legal(map.free_around(at)).iter().for_each(|dir| self.reach(at.step(dir, 1)));
        Some(at)
    }

    fn reach(&mut self, at: Pos) {
        if !self.seen.get(at.x, at.y) {
            self.seen.set(at.x, at.y, true);
            self.queue.push_back(at);
        }
    }
}

/// The cells that straight steps connect to `within`, or else those of the largest such region.
/// Every diagonal rule allows straight steps, so any search can cross them.
pub(crate) fn region_cells(map: &Map, within: Option<Pos>) -> impl Iterator<Item = Pos> {
    let seed = within.unwrap_or_else(|| {
        let mut walk = RegionWalk::new(map, Diagonal::Never);
        while walk.advance(map) {}
        walk.largest.first
    });
    let mut walk = RegionWalk::new(map, Diagonal::Never);
    walk.begin_region(map, seed);
    std::iter::from_fn(move || walk.visit_next(map))
}
