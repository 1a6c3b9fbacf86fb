//! Travel by waypoints: join start and goal to a network that was built in advance, then search
//! that graph with A* instead of the grid.

use super::waypoint_network::Network;
use super::{Built, Config, Layout};
use crate::Error;
use crate::grid::{Cost, Directions, Graph, Pos, line};
use crate::search::{
    Caveat, Edge, EdgeKind, Expander, Expansion, Frontier, Heuristic, Hooks, Observer, Preparation, Probe,
    ProbeKind, Search, Successors, Traits,
};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

/// An endpoint joins this many of the nearest waypoints that it can see.
const JOINS: usize = 4;
/// A network with more straight links shows an even share of them.
const MAX_SHOWN: u32 = 40_000;

pub(super) fn build(config: &Config) -> Built {
    let traits = Traits {
        successors: Successors::Links,
        caveat: Some(Caveat::Network),
        takes_several_goals: false,
        ..config.traits(config.any_angle_heuristic(), config.weights)
    };
    let is_admissible = matches!(traits.heuristic, Heuristic::Euclidean | Heuristic::Zero);
    let seeks_shortest = is_admissible && traits.weights[0] > 0.0 && traits.weights[0] >= traits.weights[1];
    let network = Network::new(&config.graph.map, config.layout.clone(), seeks_shortest);
    config.best_first(traits, Router::new(Arc::new(network)))
}

struct Router {
    network: Arc<Network>,
    scout: Option<Box<dyn Search>>,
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
    fn nearest_in_sight(&self, graph: &Graph, frontier: &mut Frontier, end: Pos, limit: usize) -> Vec<usize> {
        if let Some(index) = self.network.index_of(end) {
            return vec![index];
        }
        let points = &self.network.layout.points;
        let by_distance =
            |(index, at): (usize, &Pos)| Reverse(((at.x - end.x).pow(2) + (at.y - end.y).pow(2), index));
        let mut nearest: BinaryHeap<_> = points.iter().enumerate().map(by_distance).collect();
        std::iter::from_fn(|| nearest.pop())
            .map(|Reverse((_, index))| index)
            .filter(|&index| sees(graph, frontier, end, points[index]))
            .take(limit)
            .collect()
    }

    /// The cells that a node leads to, each with the length of the way there.
    /// It leaves out those that the waypoint `except` has straight links to.
    fn successors(
        &self,
        graph: &Graph,
        frontier: &Frontier,
        at: Pos,
        except: Option<usize>,
    ) -> Vec<(Pos, f64)> {
        let points = &self.network.layout.points;
        let straight = |to: Pos| (to, line::length(graph, at, to));
        let mut successors = Vec::new();
        let index = self.network.index_of(at);
        if let Some(index) = index {
            self.network
                .links
                .partners(index, except)
                .for_each(|other| successors.push(straight(points[other])));
            successors
                .extend(self.network.trails_from(index).map(|(other, trail)| (points[other], trail.length)));
        } else {
            successors.extend(self.joins[0].iter().map(|&index| straight(points[index])));
        }
        if index.is_some_and(|index| self.joins[1].contains(&index))
            || at == frontier.start() && self.start_sees_goal
        {
            successors.push(straight(frontier.goal()));
        }
        successors
    }
}

fn sees(graph: &Graph, frontier: &mut Frontier, from: Pos, to: Pos) -> bool {
    let sight = line::sight(graph, from, to);
    frontier.count_scanned(sight.cells_checked);
    sight.blocker.is_none()
}

impl Hooks for Router {
    fn prepare(&mut self, graph: &Graph, budget: u64) -> Result<Preparation, Error> {
        let share = Arc::make_mut(&mut self.network).build(graph, &mut self.scout, budget)?;
        Ok(Preparation { share, work: self.network.work })
    }

    fn begin_query(&mut self, graph: &Graph, frontier: &mut Frontier) {
        let ends = [frontier.start(), frontier.goal()];
        // Between two waypoints the network decides, since their link may have been cut.
        let off_network = ends.iter().any(|&end| self.network.index_of(end).is_none());
        self.start_sees_goal = off_network && sees(graph, frontier, ends[0], ends[1]);
        // The nearest may belong to separate parts of the network while a farther one would serve.
        for limit in [JOINS, usize::MAX] {
            self.joins = ends.map(|end| self.nearest_in_sight(graph, frontier, end, limit));
            let component = &self.network.component;
            let meets_goal = |&from: &usize| self.joins[1].iter().any(|&to| component[from] == component[to]);
            if self.start_sees_goal || self.joins[0].iter().any(meets_goal) {
                break;
            }
        }
    }

    fn corners_between(&self, from: Pos, to: Pos) -> Vec<Pos> {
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

    fn edges(&self) -> Vec<Edge> {
        let Network { layout: Layout { points, .. }, links, trails, impossible, .. } = &*self.network;
        let between = |a: usize, b: usize, kind| Edge { from: points[a], to: points[b], kind };
        let legs = trails.iter().flat_map(|trail| trail.corners.windows(2));
        let mut edges: Vec<Edge> =
            legs.map(|leg| Edge { from: leg[0], to: leg[1], kind: EdgeKind::Added }).collect();
        edges.extend(impossible.iter().map(|&[a, b]| between(a, b, EdgeKind::Impossible)));
        let stride = (0..points.len()).map(|a| links.count(a)).sum::<u32>() / 2 / MAX_SHOWN + 1;
        for a in 0..points.len() {
            let earlier = links.partners(a, None).take_while(|&b| b < a);
            let shown = earlier.skip(a % stride as usize).step_by(stride as usize);
            edges.extend(shown.map(|b| between(a, b, EdgeKind::Sighted)));
        }
        edges
    }
}

impl Expander for Router {
    /// How many links it has tried.
    type Cursor = usize;

    fn expand<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        Expansion { at, node, cursor }: Expansion<usize>,
        observer: &mut O,
    ) -> Option<usize> {
        let Network { links, .. } = &*self.network;
        let own = self.network.index_of(at);
        // On uniform ground no two links beat one, so what the parent links to cannot improve.
        let parent =
            self.network.index_of(node.parent()).filter(|_| node.parent() != at && !graph.has_terrain());
        let successors = self.successors(graph, frontier, at, parent.filter(|_| !observer.wants_detail()));
        let is_covered = |to: Pos| {
            parent.zip(self.network.index_of(to)).is_some_and(|(parent, to)| links.contains(parent, to))
        };
        if cursor.is_none() {
            let passed = own
                .zip(parent)
                .filter(|_| !observer.wants_detail())
                .map_or(0, |(own, parent)| links.shared(own, parent));
            frontier.count_scanned(passed);
        }
        for (tried, (to, length)) in successors.into_iter().enumerate().skip(cursor.unwrap_or(0)) {
            if observer.wants_pause() {
                return Some(tried);
            }
            frontier.count_scanned(1);
            let mut g: Cost = node.g.saturating_add(graph.costs.of_length(length));
            if observer.wants_detail() && is_covered(to) {
                // Rounding must not make it seem to, or watching would change the search.
                g = g.max(frontier.node(to).map_or(0, |known| known.g));
            }
            let relaxation = Some(frontier.relax(to, at, g, Directions::NONE));
            observer.probe(Probe { relaxation, ..Probe::new(ProbeKind::Link, at, to) });
        }
        None
    }
}
