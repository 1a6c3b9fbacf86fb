//! Regions: the sets of cells that legal steps connect.

use super::{Bitmap, Diagonal, MAX_SIDE, Map, Pos, WALL};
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

/// A stretch of floor within one row.
struct Run {
    /// The index of its first cell, row after row.
    first: u32,
    length: u32,
    /// An earlier run of the same region, or else this run itself.
    parent: u32,
}

fn root_of(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].parent as usize != run {
        runs[run].parent = runs[runs[run].parent as usize].parent;
        run = runs[run].parent as usize;
    }
    run
}

/// Each run, joined by union-find to the runs that it touches in the row above.
fn joined_runs(map: &Map) -> Vec<Run> {
    let width = map.width as u32;
    let mut runs: Vec<Run> = Vec::new();
    let mut row = [WALL; MAX_SIDE];
    for y in 0..map.height {
        map.copy_row(y, &mut row);
        let mut first = y as u32 * width;
        let mut above = runs.partition_point(|run| run.first + width < first);
        for cells in row[..width as usize].split(|&value| value == WALL) {
            let (own, length) = (runs.len(), cells.len() as u32);
            if length > 0 {
                runs.push(Run { first, length, parent: own as u32 });
                while runs[above].first + runs[above].length + width <= first {
                    above += 1;
                }
                for other in above..own {
                    if runs[other].first + width >= first + length {
                        break;
                    }
                    let [a, b] = [other, own].map(|run| root_of(&mut runs, run));
                    runs[a.max(b)].parent = a.min(b) as u32;
                }
            }
            first += length + 1;
        }
    }
    runs
}

/// The indices of the first and the last cell that `region_cells` covers, row after row.
/// It works on runs and not on cells, so that a large map opens quickly.
pub(crate) fn region_ends(map: &Map, within: Option<Pos>) -> Option<[u32; 2]> {
    let mut runs = joined_runs(map);
    let mut sizes = vec![0; runs.len()];
    for run in 0..runs.len() {
        let root = root_of(&mut runs, run);
        runs[run].parent = root as u32;
        sizes[root] += runs[run].length;
    }
    let root = match within.map(|at| map.index(at) as u32) {
        Some(cell) => runs.iter().find(|run| (run.first..run.first + run.length).contains(&cell))?.parent,
        // Of equal regions, the first counts.
        None => (0..runs.len()).rev().max_by_key(|&run| sizes[run])? as u32,
    };
    let last = runs.iter().rfind(|run| run.parent == root)?;
    Some([runs[root as usize].first, last.first + last.length - 1])
}

#[cfg(test)]
mod tests {
    use super::{region_cells, region_ends};
    use crate::testing::{seeded, worlds};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_ends_of_a_region_are_those_of_its_walk(world in worlds(3), is_given: bool) {
            let map = world.grid().map;
            let within = is_given.then(|| map.locate("cell", world.start).unwrap());
            let cells = || region_cells(&map, within).map(|at| map.index(at) as u32);
            prop_assert_eq!(region_ends(&map, within), cells().min().zip(cells().max()).map(<[u32; 2]>::from));
        }
    }
}
