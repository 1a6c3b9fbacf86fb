//! Places landmarks in a map's largest region, and measures the distances to them, in slices.

use super::{Guide, MAX_COLUMNS, Table};
use crate::Error;
use crate::grid::{Cost, Graph, Pos, Region, RegionWalk};
use crate::search::Preparation;
use crate::search::bucket_queue::BucketQueue;
use std::sync::Arc;

const MAX_BYTES: usize = 128 << 20;
/// The work of a cell: its neighbours.
const PER_CELL: u64 = 8;

pub(in crate::search) struct Surveyor {
    table: Table,
    regions: RegionWalk,
    open: BucketQueue,
    /// The floods that have begun. Each fills a column.
    floods: usize,
    /// The cell that is farthest from its nearest landmark, as far as this flood has come, and that distance.
    farthest: (Pos, i64),
    settled: u64,
}

impl Surveyor {
    pub fn new(graph: &Graph) -> Self {
        let map = &graph.map;
        let table = Table {
            values: Vec::new(),
            offset: 0,
            columns: (MAX_BYTES / size_of::<i64>() / map.around.len()).min(MAX_COLUMNS),
            width: map.width,
            is_symmetric: graph.is_symmetric(),
            landmarks: Vec::new(),
            work: 0,
        };
        let regions = RegionWalk::new(map, graph.rule);
        let reach = if graph.has_terrain() { 20 } else { 3 } * graph.costs.straight;
        let open = BucketQueue::new(8 * map.width.max(map.height) as usize, reach);
        Self { table, regions, open, floods: 0, farthest: Default::default(), settled: 0 }
    }

    pub fn advance(&mut self, graph: &Graph, budget: u64) -> Result<Preparation, Error> {
        let until = self.table.work.saturating_add(budget);
        let is_allocated = self.allocate(graph, budget)?;
        while self.floods == 0 && self.table.work < until && self.regions.advance(&graph.map) {
            self.table.work += 1;
        }
        let Region { size, last: first, .. } = self.regions.largest();
        while is_allocated && self.table.work < until {
            if !self.flood(graph, until) {
                continue;
            }
            if self.floods == self.table.columns || size == 0 {
                return Ok(Preparation { share: 1.0, work: self.table.work });
            }
            self.begin_flood(if self.floods == 0 { first } else { self.farthest.0 });
        }
        let share = self.settled as f64 / (size * self.table.columns as u64 + 1) as f64;
        Ok(Preparation { share, work: self.table.work })
    }

    pub fn finish(self) -> Guide {
        Guide { table: Arc::new(self.table), is_reversed: false }
    }

    /// Clears some more of the table, and returns whether that was all.
    fn allocate(&mut self, graph: &Graph, budget: u64) -> Result<bool, Error> {
        let Table { values, offset, columns, .. } = &mut self.table;
        let length = graph.map.around.len() * *columns + MAX_COLUMNS;
        values.try_reserve_exact(length - values.len()).map_err(|_| Error::OutOfMemory)?;
        let more = budget.saturating_mul(PER_CELL).min((length - values.len()) as u64);
        values.resize(values.len() + more as usize, 0);
        *offset = values.as_ptr().align_offset(MAX_COLUMNS * size_of::<i64>()) % MAX_COLUMNS;
        Ok(values.len() == length)
    }

    /// Whether the latest flood measures the way to its landmark.
    fn is_inward(&self) -> bool {
        !self.table.is_symmetric && self.floods.is_multiple_of(2)
    }

    fn begin_flood(&mut self, candidate: Pos) {
        self.floods += 1;
        if !self.is_inward() {
            self.table.landmarks.push(candidate);
        }
        let landmark = self.table.landmarks[self.table.landmarks.len() - 1];
        let place = self.table.start_of(landmark) + self.floods - 1;
        self.table.values[place] = if self.is_inward() { -1 } else { 1 };
        self.farthest = (landmark, 0);
        self.open.clear();
        self.open.push(1, landmark.pack());
    }

    /// Dijkstra's algorithm, with the table for its nodes. Returns whether no cell is left open.
    fn flood(&mut self, graph: &Graph, until: u64) -> bool {
        let (graph, sign) = if self.is_inward() { (&graph.reversed(), -1) } else { (graph, 1) };
        let table = &mut self.table;
        while table.work < until {
            let Some(entry) = self.open.pop() else { return true };
            let at = Pos::unpack(entry.cell);
            let known = &table.row(at)[..self.floods];
            if known[self.floods - 1].unsigned_abs() != entry.key {
                continue;
            }
            let nearest = known.iter().fold(i64::MAX, |least, value| least.min(value.abs()));
            if nearest > self.farthest.1 {
                self.farthest = (at, nearest);
            }
            let mut pending = graph.legal(at);
            while let Some(dir) = pending.first() {
                pending = pending.without(dir);
                let to = at.step(dir, 1);
                let distance: Cost = entry.key + graph.step_cost(at, dir);
                let place = table.start_of(to) + self.floods - 1;
                // A cell not yet reached holds 0, which wraps round to the greatest.
                if distance <= table.values[place].unsigned_abs().wrapping_sub(1) {
                    table.values[place] = sign * distance as i64;
                    self.open.push(distance, to.pack());
                }
            }
            table.work += PER_CELL;
            self.settled += 1;
        }
        false
    }
}
