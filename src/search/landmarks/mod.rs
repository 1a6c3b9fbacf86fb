//! The landmark heuristic (Goldberg and Harrelson): no way from a cell to the goal can be shorter than the
//! difference of their true distances from a third cell.
//!
//! The distances are kept exact. Rounded ones would break consistency, and the ties along a straight run.

mod surveyor;

pub(super) use surveyor::Surveyor;

use crate::grid::{Cost, Pos};
use std::sync::Arc;

/// A cell's distances then fill one cache line.
const MAX_COLUMNS: usize = 8;

/// For each cell, a column for each landmark: one more than the distance from it, and 0 where it has no way.
/// Where costs have a direction, every second column holds the distance to the landmark, negated.
struct Table {
    values: Vec<i64>,
    /// Where the first cell's row begins: at a cache line.
    offset: usize,
    columns: usize,
    width: i32,
    is_symmetric: bool,
    landmarks: Vec<Pos>,
    work: u64,
}

impl Table {
    #[inline(always)]
    fn start_of(&self, at: Pos) -> usize {
        self.offset + (at.y * self.width + at.x) as usize * self.columns
    }

    #[inline(always)]
    fn row(&self, at: Pos) -> &[i64] {
        &self.values[self.start_of(at)..][..self.columns]
    }

    fn columns_per_landmark(&self) -> usize {
        if self.is_symmetric { 1 } else { 2 }
    }
}

/// A table, as one search reads it.
#[derive(Clone)]
pub(super) struct Guide {
    table: Arc<Table>,
    /// Whether the search runs against the direction of the costs.
    is_reversed: bool,
}

impl Guide {
    pub fn reversed(&self) -> Self {
        Self { is_reversed: !self.is_reversed, ..self.clone() }
    }

    pub fn landmarks(&self) -> Vec<Pos> {
        self.table.landmarks.clone()
    }

    /// The reads of the map that the table took.
    pub fn work(&self) -> u64 {
        self.table.work
    }

    /// The most that some columns prove, given the least and the greatest of their differences.
    #[inline(always)]
    fn proven(&self, least: i64, greatest: i64) -> i64 {
        match (self.table.is_symmetric, self.is_reversed) {
            (true, _) => greatest.max(-least),
            (false, false) => greatest,
            (false, true) => -least,
        }
    }

    #[inline(never)]
    pub fn bound(&self, at: Pos, goal: Pos) -> Cost {
        let widen = |(least, greatest): (i64, i64), (own, goal): (&i64, &i64)| {
            (least.min(goal - own), greatest.max(goal - own))
        };
        let [row, goal] = [self.table.row(at), self.table.row(goal)];
        // The usual length gets a loop of its own, which is unrolled.
        let (least, greatest) = match row.first_chunk::<MAX_COLUMNS>().zip(goal.first_chunk::<MAX_COLUMNS>())
        {
            Some((row, goal)) => row.iter().zip(goal).fold((0, 0), widen),
            None => row.iter().zip(goal).fold((0, 0), widen),
        };
        self.proven(least, greatest) as Cost
    }

    /// The first that gives the bound.
    pub fn best_landmark(&self, at: Pos, goal: Pos) -> Option<usize> {
        let bound = self.bound(at, goal) as i64;
        let mut pairs = self.table.row(at).iter().zip(self.table.row(goal));
        let column = pairs.position(|(own, goal)| self.proven(goal - own, goal - own) == bound)?;
        Some(column / self.table.columns_per_landmark())
    }
}
