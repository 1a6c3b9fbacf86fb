//! Straightens a path after the search.
//!
//! It walks the parent chain from the goal, and drops a node while the line from the last kept node
//! to the one after it is clear.

use crate::grid::{Graph, Pos, corners, in_line, line};
use serde::Serialize;

named_values! {
    /// How the path is straightened.
    ///
    /// ```
    /// use pathscope::Smoothing;
    /// assert_eq!("none".parse(), Ok(Smoothing::None));
    /// ```
    pub enum Smoothing as "smoothing" {
        /// Checks every cell that a line crosses. Never enters a wall or makes a path more expensive.
        Safe = "safe",
        /// Checks the tiles of a Bresenham line only. It can clip walls, and it ignores terrain.
        Bresenham = "bresenham",
        /// Keeps every corner.
        None = "none",
    }
}

/// One sight line tried, for replaying.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct SightTest {
    pub from: Pos,
    pub to: Pos,
    pub tiles: Vec<Pos>,
    pub blocker: Option<Pos>,
    /// A line that is neither blocked nor accepted was more expensive, over terrain, than the way round.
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
    pub fn new(graph: &Graph, method: Smoothing, chain: Vec<Pos>) -> Self {
        let reached = line::polyline_length(graph, &chain[..chain.len().min(2)]);
        Self { method, chain, kept: vec![0], next: 2, reached }
    }

    pub fn sight_tests(&self) -> usize {
        if self.method == Smoothing::None { 0 } else { self.chain.len().saturating_sub(2) }
    }

    /// Checks about `budget` cells, and returns whether it has finished.
    pub fn advance(&mut self, graph: &Graph, mut budget: u64) -> bool {
        while self.next < self.sight_tests() + 2 {
            if budget == 0 {
                return false;
            }
            let anchor = self.chain[self.kept[self.kept.len() - 1]];
            let middle = self.chain[self.next - 1];
            let target = self.chain[self.next];
            let last_leg = line::length(graph, middle, target);
            // Going straight on needs no test, which keeps long corridors from taking quadratic time.
            let on_a_ray = self.method == Smoothing::Safe || anchor.ray_to(target).is_some();
            if on_a_ray && in_line(anchor, middle, target) {
                self.reached += last_leg;
                budget -= 1;
            } else {
                budget = budget.saturating_sub(u64::from(anchor.offsets(target).0) + 1);
                self.reached =
                    self.shortcut(graph, anchor, target, self.reached + last_leg).unwrap_or_else(|| {
                        self.kept.push(self.next - 1);
                        last_leg
                    });
            }
            self.next += 1;
        }
        true
    }

    /// The length of the direct line, if it may replace a way round of length `round`.
    fn shortcut(&self, graph: &Graph, from: Pos, to: Pos, round: f64) -> Option<f64> {
        let direct = self.blocker(graph, from, to).is_none().then(|| line::length(graph, from, to))?;
        (self.method == Smoothing::Bresenham || direct <= round * (1.0 + 1e-12)).then_some(direct)
    }

    fn blocker(&self, graph: &Graph, from: Pos, to: Pos) -> Option<Pos> {
        match self.method {
            Smoothing::Bresenham => line::bresenham(from, to).find(|&tile| !graph.map.is_free(tile)),
            _ => line::sight(graph, from, to).blocker,
        }
    }

    /// The corners of the path as found, from the start.
    pub fn original(&self) -> Vec<Pos> {
        corners(self.chain.iter().rev().copied())
    }

    /// The corners of the smoothed path, from the start.
    pub fn smoothed(&self) -> Vec<Pos> {
        if self.sight_tests() == 0 {
            return self.original();
        }
        let indices = [self.chain.len() - 1].into_iter().chain(self.kept.iter().rev().copied());
        corners(indices.map(|index| self.chain[index]))
    }

    /// Works out attempt `index` of a finished smoothing again.
    pub fn sight_test(&self, graph: &Graph, index: usize) -> Option<SightTest> {
        const MAX_KEPT: usize = 2000;
        let to = *self.chain.get(index.checked_add(2)?).filter(|_| index < self.sight_tests())?;
        let settled = self.kept.partition_point(|&kept| kept <= index);
        let from = self.chain[self.kept[settled - 1]];
        let accepted = self.kept.get(settled) != Some(&(index + 1));
        let tiles = match self.method {
            Smoothing::Bresenham => line::bresenham(from, to).collect(),
            _ => line::crossings(from, to).map(|crossing| crossing.at).collect(),
        };
        let blocker = self.blocker(graph, from, to);
        let clipped = accepted.then(|| clipped_wall(graph, &[from, to])).flatten();
        let kept =
            self.kept[settled.saturating_sub(MAX_KEPT)..settled].iter().map(|&at| self.chain[at]).collect();
        Some(SightTest { from, to, tiles, blocker, accepted, clipped, kept })
    }
}

/// The first wall that a polyline enters, or squeezes past against the diagonal rule.
pub(crate) fn clipped_wall(graph: &Graph, points: &[Pos]) -> Option<Pos> {
    points.windows(2).find_map(|pair| line::sight(graph, pair[0], pair[1]).blocker)
}
