//! A network of waypoints: where they stand, and which are linked.

use super::shortest;
use crate::Error;
use crate::grid::{Graph, Map, Pos, Tiles, corners, line};
use crate::search::{Search, Status};

/// Linking tests every pair, so the work grows with the square of this.
#[cfg(feature = "wasm")]
pub(crate) const MAX_WAYPOINTS: usize = 4096;

/// What the user placed.
#[derive(Debug, Clone, Default)]
pub(crate) struct Layout {
    pub points: Vec<Pos>,
    /// Pairs of indices into `points` to link by a grid path.
    pub added: Vec<[usize; 2]>,
    /// Pairs to leave unlinked although they see each other.
    pub cut: Vec<[usize; 2]>,
}

/// An added link.
#[derive(Clone)]
pub(super) struct Trail {
    pub ends: [usize; 2],
    pub corners: Vec<Pos>,
    pub length: f64,
}

#[derive(Clone)]
pub(super) struct Network {
    pub layout: Layout,
    /// For each waypoint, those that it is linked to.
    pub neighbours: Vec<Vec<u16>>,
    pub trails: Vec<Trail>,
    /// For each cell, one more than the index of its waypoint; 0 without one.
    numbers: Tiles<u16>,
    /// Waypoints have the same number when a chain of links connects them.
    pub component: Vec<usize>,
    pub work: u64,
    next_pair: [usize; 2],
    trails_tried: usize,
}

impl Network {
    pub fn new(map: &Map, layout: Layout) -> Self {
        let count = layout.points.len();
        let mut numbers = Tiles::new(map);
        for (index, &point) in layout.points.iter().enumerate().rev() {
            *numbers.get_mut(point) = index as u16 + 1;
        }
        let neighbours = vec![Vec::new(); count];
        let component = (0..count).collect();
        let trails = Vec::new();
        let next_pair = [1, 0];
        Self { layout, neighbours, trails, numbers, component, work: 0, next_pair, trails_tried: 0 }
    }

    pub fn index_of(&self, at: Pos) -> Option<usize> {
        usize::from(self.numbers.get(at)).checked_sub(1)
    }

    pub fn trail(&self, a: usize, b: usize) -> Option<&Trail> {
        self.trails.iter().find(|trail| same_pair(trail.ends, [a, b]))
    }

    /// Does about `budget` of the linking, and returns the part done.
    /// `scout` keeps the search for an added link between calls.
    pub fn build(
        &mut self,
        graph: &Graph,
        scout: &mut Option<Box<dyn Search>>,
        budget: u64,
    ) -> Result<f64, Error> {
        let count = self.layout.points.len();
        let until = self.work.saturating_add(budget);
        while self.next_pair[0] < count && self.work < until {
            let [a, b] = self.next_pair;
            self.next_pair = if b + 1 < a { [a, b + 1] } else { [a + 1, 0] };
            let from = self.layout.points[a];
            let to = self.layout.points[b];
            let sight = line::sight(graph, from, to);
            self.work += u64::from(sight.cells_checked.max(1));
            let is_cut = || self.layout.cut.iter().any(|&pair| same_pair(pair, [a, b]));
            if sight.blocker.is_none() && graph.map.is_free(from) && !is_cut() {
                self.link(a, b);
            }
        }
        while self.trails_tried < self.layout.added.len() && self.work < until {
            self.blaze_trail(graph, scout, until - self.work)?;
        }
        let steps = count.max(1) + self.layout.added.len();
        Ok(((self.next_pair[0] + self.trails_tried) as f64 / steps as f64).powi(2))
    }

    fn blaze_trail(
        &mut self,
        graph: &Graph,
        scout: &mut Option<Box<dyn Search>>,
        budget: u64,
    ) -> Result<(), Error> {
        let [a, b] = self.layout.added[self.trails_tried];
        let search = scout.get_or_insert_with(|| {
            // Searched backwards, so that the parent chain runs from a to b.
            shortest(&graph.with_mean_terrain(), self.layout.points[b], self.layout.points[a])
        });
        let before = search.progress().work;
        let status = search.run_for(budget)?;
        self.work += (search.progress().work - before).max(1);
        if status == Status::Running {
            return Ok(());
        }
        if status == Status::Found && a != b && !self.neighbours[a].contains(&(b as u16)) {
            let mut chain = Vec::new();
            search.trace(&mut chain, u64::MAX);
            let corners = corners(chain.into_iter());
            let length = line::polyline_length(&graph.map, &corners);
            self.trails.push(Trail { ends: [a, b], corners, length });
            self.link(a, b);
        }
        self.trails_tried += 1;
        *scout = None;
        Ok(())
    }

    fn link(&mut self, a: usize, b: usize) {
        self.neighbours[a].push(b as u16);
        self.neighbours[b].push(a as u16);
        let kept = self.component[a];
        let merged = self.component[b];
        if kept != merged {
            self.component.iter_mut().filter(|number| **number == merged).for_each(|number| *number = kept);
        }
    }
}

fn same_pair([a, b]: [usize; 2], other: [usize; 2]) -> bool {
    other == [a, b] || other == [b, a]
}

/// The floor cells diagonally off an obstacle's corner, which is where shortest paths turn.
/// Where there are too many, it keeps one in each square of the smallest side that fits the limit.
#[cfg(feature = "wasm")]
pub(crate) fn corner_waypoints(map: &Map) -> Vec<Pos> {
    use crate::grid::Directions;
    let cells = (0..map.height).flat_map(|y| (0..map.width).map(move |x| Pos::new(x, y)));
    let is_corner =
        |free: Directions| !(!free & free.turn(1) & free.turn(-1) & !Directions::STRAIGHT).is_empty();
    let all: Vec<Pos> = cells.filter(|&at| is_corner(map.free_around(at)) && map.is_free(at)).collect();
    let mut side = 1;
    loop {
        let mut last_row = vec![-1; map.width as usize];
        let first_in_square = |at: &&Pos| {
            let row = at.y / side;
            std::mem::replace(&mut last_row[(at.x / side) as usize], row) != row
        };
        let kept: Vec<Pos> = all.iter().filter(first_in_square).take(MAX_WAYPOINTS + 1).copied().collect();
        if kept.len() <= MAX_WAYPOINTS {
            return kept;
        }
        side += side / 4 + 1;
    }
}
