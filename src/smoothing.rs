//! Straightens a path after the search.
//!
//! It walks the parent chain from the goal, and drops a node while the line from the last kept node
//! to the one after it is clear.

use crate::grid::{Field, Pos, corners, in_line, line};
use serde::Serialize;

named_values! {
    /// How the path is straightened.
    ///
    /// ```
    /// use pathscope::Smoothing;
    /// assert_eq!("none".parse(), Ok(Smoothing::None));
    /// ```
    pub enum Smoothing as "smoothing" {
        /// Checks every cell that a line crosses. Never enters a wall or makes a path dearer.
        Safe = "safe",
        /// Checks the tiles of a Bresenham line only. It can clip walls, and it ignores terrain.
        Bresenham = "bresenham",
        /// Keeps every corner.
        None = "none",
    }
}

/// One sight line tried, for replaying.
#[derive(Debug, Serialize)]
pub(crate) struct Attempt {
    pub from: Pos,
    pub to: Pos,
    pub tiles: Vec<Pos>,
    pub blocker: Option<Pos>,
    /// A line that is neither blocked nor accepted was dearer, over terrain, than the way round.
    pub accepted: bool,
    /// A wall that the true line enters although the tiles missed it.
    pub clipped: Option<Pos>,
    /// The nodes kept before this attempt, from the goal; the latest ones if there are very many.
    pub kept: Vec<Pos>,
}

pub(crate) struct Smoother {
    method: Smoothing,
    /// From the goal to the start.
    chain: Vec<Pos>,
    /// Indices into `chain`. The last one is the anchor that lines are tried from.
    kept: Vec<usize>,
    next: usize,
    /// The length of the line from the anchor to the node before `next`.
    reached: f64,
}

impl Smoother {
    pub fn new(field: &Field, method: Smoothing, chain: Vec<Pos>) -> Self {
        let reached = line::polyline_length(&field.map, &chain[..chain.len().min(2)]);
        Self { method, chain, kept: vec![0], next: 2, reached }
    }

    pub fn attempts(&self) -> usize {
        if self.method == Smoothing::None { 0 } else { self.chain.len().saturating_sub(2) }
    }

    /// Checks about `budget` cells, and returns whether it has finished.
    pub fn advance(&mut self, field: &Field, mut budget: u64) -> bool {
        while self.next < self.attempts() + 2 {
            if budget == 0 {
                return false;
            }
            let anchor = self.chain[self.kept[self.kept.len() - 1]];
            let (middle, target) = (self.chain[self.next - 1], self.chain[self.next]);
            let last_leg = line::length(&field.map, middle, target);
            // Going straight on needs no test, which keeps long corridors from taking quadratic time.
            let on_a_ray = self.method == Smoothing::Safe || anchor.ray_to(target).is_some();
            if on_a_ray && in_line(anchor, middle, target) {
                self.reached += last_leg;
                budget -= 1;
            } else {
                budget = budget.saturating_sub(u64::from(anchor.offsets(target).0) + 1);
                self.reached =
                    self.shortcut(field, anchor, target, self.reached + last_leg).unwrap_or_else(|| {
                        self.kept.push(self.next - 1);
                        last_leg
                    });
            }
            self.next += 1;
        }
        true
    }

    /// The length of the direct line, if it may replace a way round of length `round`.
    fn shortcut(&self, field: &Field, from: Pos, to: Pos, round: f64) -> Option<f64> {
        let direct = self.blocker(field, from, to).is_none().then(|| line::length(&field.map, from, to))?;
        (self.method == Smoothing::Bresenham || direct <= round * (1.0 + 1e-12)).then_some(direct)
    }

    fn blocker(&self, field: &Field, from: Pos, to: Pos) -> Option<Pos> {
        match self.method {
            Smoothing::Bresenham => line::bresenham(from, to).find(|&tile| !field.map.is_free(tile)),
            _ => line::sight(field, from, to).blocker,
        }
    }

    /// The corners of the path as found, from the start.
    pub fn original(&self) -> Vec<Pos> {
        corners(self.chain.iter().rev().copied())
    }

    /// The corners of the smoothed path, from the start.
    pub fn smoothed(&self) -> Vec<Pos> {
        if self.attempts() == 0 {
            return self.original();
        }
        let indices = [self.chain.len() - 1].into_iter().chain(self.kept.iter().rev().copied());
        corners(indices.map(|index| self.chain[index]))
    }

    /// Works out attempt `index` of a finished smoothing again.
    pub fn attempt(&self, field: &Field, index: usize) -> Option<Attempt> {
        const MOST_KEPT: usize = 2000;
        let to = *self.chain.get(index.checked_add(2)?).filter(|_| index < self.attempts())?;
        let settled = self.kept.partition_point(|&kept| kept <= index);
        let from = self.chain[self.kept[settled - 1]];
        let accepted = self.kept.get(settled) != Some(&(index + 1));
        let tiles = match self.method {
            Smoothing::Bresenham => line::bresenham(from, to).collect(),
            _ => line::crossings(from, to).map(|crossing| crossing.at).collect(),
        };
        let blocker = self.blocker(field, from, to);
        let clipped = accepted.then(|| clipped_wall(field, &[from, to])).flatten();
        let kept =
            self.kept[settled.saturating_sub(MOST_KEPT)..settled].iter().map(|&at| self.chain[at]).collect();
        Some(Attempt { from, to, tiles, blocker, accepted, clipped, kept })
    }
}

/// The first wall that a polyline enters, or squeezes past against the diagonal rule.
pub(crate) fn clipped_wall(field: &Field, points: &[Pos]) -> Option<Pos> {
    points.windows(2).find_map(|pair| line::sight(field, pair[0], pair[1]).blocker)
}
