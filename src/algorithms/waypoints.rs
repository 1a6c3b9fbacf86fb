//! Travel by waypoints: join start and goal to a network that was built in advance, then search
//! that graph with A* instead of the grid.

use super::network::{Layout, Network};
use super::{Brief, Caveat, Design, Family};
use crate::Error;
use crate::grid::{Field, Pos, line};
use crate::search::{
    Expander, Expansion, Frontier, Groundwork, Heuristic, Node, Observer, Probe, ProbeKind, Search,
};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// An endpoint joins this many of the nearest waypoints that it can see.
const JOINS: usize = 4;

pub(crate) fn design(brief: &Brief, layout: Layout) -> Design {
    let router = Router::new(Arc::new(Network::new(&brief.field.map, layout)));
    let mut design = brief.best_first(brief.heuristic.unwrap_or(Heuristic::Euclidean), brief.weights, router);
    design.policy.leaps = true;
    design.traits.family = Family::Network;
    design.traits.caveat = Some(Caveat::Network);
    design
}

struct Router {
    network: Arc<Network>,
    scout: Option<Search>,
    /// The waypoints that the start and the goal of this query have joined.
    joins: [Vec<usize>; 2],
    start_sees_goal: bool,
}

impl Clone for Router {
    fn clone(&self) -> Self {
        Self::new(self.network.clone())
    }
}

impl Router {
    fn new(network: Arc<Network>) -> Self {
        Self { network, scout: None, joins: Default::default(), start_sees_goal: false }
    }

    /// Joins an endpoint to at most `limit` waypoints. One that stands on a waypoint is on the network.
    fn nearest_in_sight(&self, field: &Field, frontier: &mut Frontier, end: Pos, limit: usize) -> Vec<usize> {
        if let Some(index) = self.network.index_of(end) {
            return vec![index];
        }
        let points = &self.network.layout.points;
        let by_distance =
            |(index, at): (usize, &Pos)| Reverse(((at.x - end.x).pow(2) + (at.y - end.y).pow(2), index));
        let mut nearest: BinaryHeap<_> = points.iter().enumerate().map(by_distance).collect();
        std::iter::from_fn(|| nearest.pop())
            .map(|Reverse((_, index))| index)
            .filter(|&index| sees(field, frontier, end, points[index]))
            .take(limit)
            .collect()
    }

    /// The cells that a node leads to, each with the length of the way there.
    fn successors(&self, field: &Field, frontier: &Frontier, at: Pos) -> Vec<(Pos, f64)> {
        let points = &self.network.layout.points;
        let straight = |to: Pos| (to, line::length(&field.map, at, to));
        let (mut successors, reaches_goal): (Vec<_>, _) = match self.network.index_of(at) {
            Some(index) => {
                let linked = self.network.neighbours[index].iter().map(|&other| usize::from(other));
                let along = |other| match self.network.trail(index, other) {
                    Some(trail) => (points[other], trail.length),
                    None => straight(points[other]),
                };
                (linked.map(along).collect(), self.joins[1].contains(&index))
            }
            None => (self.joins[0].iter().map(|&index| straight(points[index])).collect(), false),
        };
        if reaches_goal || at == frontier.start && self.start_sees_goal {
            successors.push(straight(frontier.goal));
        }
        successors
    }
}

fn sees(field: &Field, frontier: &mut Frontier, from: Pos, to: Pos) -> bool {
    let sight = line::sight(field, from, to);
    frontier.count_scanned(sight.cells_checked);
    sight.blocker.is_none()
}

impl Groundwork for Router {
    fn prepare(&mut self, field: &Field, budget: u64) -> Result<f64, Error> {
        Arc::make_mut(&mut self.network).build(field, &mut self.scout, budget)
    }

    fn join(&mut self, field: &Field, frontier: &mut Frontier) {
        let ends = [frontier.start, frontier.goal];
        // Between two waypoints the network decides, since their link may have been cut.
        let off_network = ends.iter().any(|&end| self.network.index_of(end).is_none());
        self.start_sees_goal = off_network && sees(field, frontier, ends[0], ends[1]);
        // The nearest may belong to separate parts of the network while a farther one would serve.
        for limit in [JOINS, usize::MAX] {
            self.joins = ends.map(|end| self.nearest_in_sight(field, frontier, end, limit));
            let component = &self.network.component;
            let meets_goal = |&from: &usize| self.joins[1].iter().any(|&to| component[from] == component[to]);
            if self.start_sees_goal || self.joins[0].iter().any(meets_goal) {
                break;
            }
        }
    }

    fn detour(&self, from: Pos, to: Pos) -> Vec<Pos> {
        let trail = self
            .network
            .index_of(from)
            .zip(self.network.index_of(to))
            .and_then(|(a, b)| self.network.trail(a, b));
        let Some(trail) = trail else { return Vec::new() };
        let mut between = trail.corners[1..trail.corners.len() - 1].to_vec();
        if trail.corners[0] != from {
            between.reverse();
        }
        between
    }

    fn links(&self, visit: &mut dyn FnMut(Pos, Pos, bool)) {
        let Network { layout, neighbours, trails, .. } = &*self.network;
        for trail in trails {
            trail.corners.windows(2).for_each(|pair| visit(pair[0], pair[1], true));
        }
        for (a, linked) in neighbours.iter().enumerate() {
            for b in linked.iter().map(|&b| usize::from(b)) {
                if a < b && self.network.trail(a, b).is_none() {
                    visit(layout.points[a], layout.points[b], false);
                }
            }
        }
    }

    fn preparation_work(&self) -> u64 {
        self.network.work
    }
}

impl Expander for Router {
    fn plan(&self, _field: &Field, _frontier: &mut Frontier, _at: Pos, _node: Node, _detail: bool) -> u8 {
        0
    }

    fn expand<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        expansion: &mut Expansion,
        observer: &mut O,
    ) -> bool {
        let at = expansion.at;
        for (to, length) in self.successors(field, frontier, at).into_iter().skip(expansion.progress as usize)
        {
            if observer.wants_pause() {
                return false;
            }
            expansion.progress += 1;
            frontier.count_scanned(1);
            let offer =
                frontier.offer(to, at, expansion.node.g.saturating_add(field.costs.of_length(length)), 0);
            observer.probe(Probe { offer: Some(offer), ..Probe::new(ProbeKind::Link, at, to) });
        }
        true
    }
}
