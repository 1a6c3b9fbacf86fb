//! A network of waypoints: where they stand, and which are linked.

use super::shortest;
use super::waypoint_horizon::Horizon;
use crate::Error;
use crate::grid::{Graph, Map, Pos, Tiles, corners, line};
use crate::search::{Search, Status};

/// Linking tests every pair, so the work grows with the square of this.
pub(crate) const MAX_WAYPOINTS: usize = 4096;

/// Fewer waypoints are soon linked without a horizon.
const LEAST_FOR_HORIZON: usize = 512;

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

/// A set of pairs of waypoints, a bit each: the largest network has millions of links.
#[derive(Clone)]
pub(super) struct Pairs {
    words: Vec<u64>,
    stride: usize,
}

impl Pairs {
    fn new(count: usize) -> Self {
        let stride = count.div_ceil(64);
        Self { words: vec![0; count * stride], stride }
    }

    fn insert(&mut self, a: usize, b: usize) {
        self.words[a * self.stride + b / 64] |= 1 << (b % 64);
        self.words[b * self.stride + a / 64] |= 1 << (a % 64);
    }

    pub fn contains(&self, a: usize, b: usize) -> bool {
        self.row(a)[b / 64] >> (b % 64) & 1 != 0
    }

    fn row(&self, a: usize) -> &[u64] {
        &self.words[a * self.stride..][..self.stride]
    }

    pub fn count(&self, a: usize) -> u32 {
        self.row(a).iter().map(|word| word.count_ones()).sum()
    }

    /// How many are paired with both.
    pub fn shared(&self, a: usize, b: usize) -> u32 {
        self.row(a).iter().zip(self.row(b)).map(|(one, other)| (one & other).count_ones()).sum()
    }

    /// Those that are paired with `a`, and not with `except`.
    pub fn partners(&self, a: usize, except: Option<usize>) -> impl Iterator<Item = usize> {
        self.row(a).iter().enumerate().flat_map(move |(index, &word)| {
            let mut left = word & !except.map_or(0, |other| self.row(other)[index]);
            std::iter::from_fn(move || {
                let bit = (left != 0).then(|| left.trailing_zeros())?;
                left &= left - 1;
                Some(index * 64 + bit as usize)
            })
        })
    }
}

#[derive(Clone)]
pub(super) struct Network {
    pub layout: Layout,
    /// The straight links.
    pub links: Pairs,
    cut: Pairs,
    horizon: Option<Horizon>,
    /// Whether a link that runs through a third waypoint is left out. Only a search for the shortest can spare it.
    is_pruned: bool,
    pub trails: Vec<Trail>,
    /// For each waypoint, indices into `trails`.
    trails_at: Vec<Vec<usize>>,
    /// Added links whose ends no path joins.
    pub impossible: Vec<[usize; 2]>,
    /// For each cell, one more than the index of its waypoint; 0 without one.
    numbers: Tiles<u16>,
    /// Waypoints have the same number when a chain of links connects them.
    pub component: Vec<usize>,
    pub work: u64,
    next_pair: [usize; 2],
    trails_tried: usize,
}

impl Network {
    pub fn new(map: &Map, layout: Layout, is_pruned: bool) -> Self {
        let count = layout.points.len();
        let mut numbers = Tiles::new(map);
        for (index, &point) in layout.points.iter().enumerate().rev() {
            *numbers.get_mut(point) = index as u16 + 1;
        }
        let mut cut = Pairs::new(count);
        layout.cut.iter().for_each(|&[a, b]| cut.insert(a, b));
        Self {
            layout,
            links: Pairs::new(count),
            cut,
            horizon: if count >= LEAST_FOR_HORIZON { Horizon::new(map) } else { None },
            is_pruned,
            trails: Vec::new(),
            trails_at: vec![Vec::new(); count],
            impossible: Vec::new(),
            numbers,
            component: (0..count).collect(),
            work: 0,
            next_pair: [1, 0],
            trails_tried: 0,
        }
    }

    pub fn index_of(&self, at: Pos) -> Option<usize> {
        usize::from(self.numbers.get(at)).checked_sub(1)
    }

    /// Each with the waypoint at its other end.
    pub fn trails_from(&self, a: usize) -> impl Iterator<Item = (usize, &Trail)> {
        let trails = self.trails_at[a].iter().map(|&index| &self.trails[index]);
        trails.map(move |trail| (trail.ends[usize::from(trail.ends[0] == a)], trail))
    }

    pub fn trail(&self, a: usize, b: usize) -> Option<&Trail> {
        self.trails_from(a).find(|&(other, _)| other == b).map(|(_, trail)| trail)
    }

    /// Whether a route between two waypoints loses nothing by calling at a third on their line.
    fn has_stop_between(&self, from: Pos, to: Pos) -> bool {
        let (mut parts, mut rest) = from.offsets(to);
        while rest != 0 {
            (parts, rest) = (rest, parts % rest);
        }
        let parts = parts as i32;
        let stop =
            |part| Pos::new(from.x + (to.x - from.x) / parts * part, from.y + (to.y - from.y) / parts * part);
        (1..parts).any(|part| self.index_of(stop(part)).is_some_and(|index| self.cut.count(index) == 0))
    }

    /// Whether two waypoints see each other, and the user has not cut their link.
    fn may_link(&mut self, graph: &Graph, a: usize, b: usize) -> bool {
        let from = self.layout.points[a];
        let to = self.layout.points[b];
        self.work += 1;
        if !graph.map.is_free(from) || self.cut.contains(a, b) {
            return false;
        }
        if let Some(horizon) = self.horizon.as_mut() {
            self.work += horizon.look_from(from) as u64;
            if let Some(is_seen) = horizon.sees(to) {
                return is_seen;
            }
        }
        let sight = line::sight(graph, from, to);
        self.work += u64::from(sight.cells_checked);
        sight.blocker.is_none()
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
            let points = [a, b].map(|index| self.layout.points[index]);
            if self.may_link(graph, a, b) && !(self.is_pruned && self.has_stop_between(points[0], points[1]))
            {
                self.links.insert(a, b);
                self.connect(a, b);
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
        if status == Status::NoPath {
            self.impossible.push([a, b]);
        } else if a != b && self.trail(a, b).is_none() && !self.may_link(graph, a, b) {
            let mut chain = Vec::new();
            search.trace(&mut chain, u64::MAX);
            let corners = corners(chain.into_iter());
            let length = line::polyline_length(graph, &corners);
            self.trails_at[a].push(self.trails.len());
            self.trails_at[b].push(self.trails.len());
            self.trails.push(Trail { ends: [a, b], corners, length });
            self.connect(a, b);
        }
        self.trails_tried += 1;
        *scout = None;
        Ok(())
    }

    fn connect(&mut self, a: usize, b: usize) {
        let kept = self.component[a];
        let merged = self.component[b];
        if kept != merged {
            self.component.iter_mut().filter(|number| **number == merged).for_each(|number| *number = kept);
        }
    }
}
