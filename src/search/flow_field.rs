//! A flow field: each cell's cost to its cheapest goal, and its next step. An edit is repaired where it matters.
//!
//! The repair is that of Ramalingam and Reps. First, each cell that has lost all of its cheapest ways forgets its
//! cost. Then Dijkstra's algorithm spreads from the edge of those cells, and from wherever a step got cheaper.

use super::bucket_queue::BucketQueue;
use crate::Error;
use crate::grid::{Cost, Dir, Directions, Graph, Pos, Version};

const NO_ROUTE: Cost = Cost::MAX;

pub(crate) struct FlowField {
    /// They are sorted.
    goals: Vec<Pos>,
    costs: Vec<Cost>,
    /// A set of one direction, or of none. Among equal steps it is the first in the graph's order, so a field
    /// depends only on its map, and not on the edits that led there.
    next: Vec<Directions>,
    open: BucketQueue,
    /// That of the map which it fits.
    version: Version,
}

impl FlowField {
    /// `goals` must be sorted.
    pub fn new(graph: &Graph, goals: Vec<Pos>) -> Result<Self, Error> {
        let map = &graph.map;
        let reach = if graph.has_terrain() { 20 } else { 3 } * graph.costs.straight;
        let open = BucketQueue::new(8 * map.width.max(map.height) as usize, reach);
        let mut field =
            Self { goals, costs: Vec::new(), next: Vec::new(), open, version: map.journal.version() };
        field.costs.try_reserve_exact(map.around.len()).map_err(|_| Error::OutOfMemory)?;
        field.next.try_reserve_exact(map.around.len()).map_err(|_| Error::OutOfMemory)?;
        field.fill(graph);
        Ok(field)
    }

    /// By the cell's index in the map. It gives nothing for a cell with no route.
    pub fn cost(&self, index: usize) -> Option<Cost> {
        Some(self.costs[index]).filter(|&cost| cost != NO_ROUTE)
    }

    pub fn next(&self, index: usize) -> Option<Dir> {
        self.next[index].first()
    }

    /// Makes it fit the graph's map. `touch` hears of each cell that a repair looks at, perhaps more than once.
    pub fn catch_up(&mut self, graph: &Graph, touch: &mut dyn FnMut(Pos)) {
        match graph.map.journal.edits_since(self.version) {
            Some(edited) => self.repair(graph, &edited, touch),
            None => {
                self.fill(graph);
                graph.map.cells_around(Pos::default(), graph.map.width.max(graph.map.height)).for_each(touch);
            }
        }
        self.version = graph.map.journal.version();
    }

    fn fill(&mut self, graph: &Graph) {
        self.costs.clear();
        self.costs.resize(graph.map.around.len(), NO_ROUTE);
        self.next.clear();
        self.next.resize(graph.map.around.len(), Directions::NONE);
        self.open.clear();
        for index in 0..self.goals.len() {
            self.reopen(graph, self.goals[index]);
        }
        self.spread(graph, &mut |_| {});
    }

    /// An edit changes only steps that begin within one cell of it, corners included.
    fn repair(&mut self, graph: &Graph, edited: &[Pos], touch: &mut dyn FnMut(Pos)) {
        let mut doubtful: Vec<Pos> = edited.iter().flat_map(|&at| graph.map.cells_around(at, 1)).collect();
        let mut to_reopen = doubtful.clone();
        while let Some(at) = doubtful.pop() {
            touch(at);
            let index = graph.map.index(at);
            let (cost, next) = self.best_way(graph, at);
            if cost <= self.costs[index] {
                self.next[index] = next;
                continue;
            }
            self.costs[index] = NO_ROUTE;
            self.next[index] = Directions::NONE;
            to_reopen.push(at);
            let leads_here = |&dir: &Dir| self.next[graph.map.index(at.step(dir, 1))].contains(dir.turn(4));
            doubtful.extend(graph.map.free_around(at).iter().filter(leads_here).map(|dir| at.step(dir, 1)));
        }
        self.open.clear();
        to_reopen.into_iter().for_each(|at| self.reopen(graph, at));
        self.spread(graph, touch);
    }

    /// A cell's lowest cost by way of its neighbours as they stand, and the step that gives it.
    fn best_way(&self, graph: &Graph, at: Pos) -> (Cost, Directions) {
        let mut best = (NO_ROUTE, Directions::NONE);
        if !graph.map.is_free(at) {
            return best;
        }
        if self.goals.binary_search(&at).is_ok() {
            return (0, Directions::NONE);
        }
        let mut pending = graph.legal(at);
        while let Some(dir) = graph.order.first(pending) {
            pending = pending.without(dir);
            let cost = self.costs[graph.map.index(at.step(dir, 1))].saturating_add(graph.step_cost(at, dir));
            if cost < best.0 {
                best = (cost, Directions::only(dir));
            }
        }
        best
    }

    fn reopen(&mut self, graph: &Graph, at: Pos) {
        let index = graph.map.index(at);
        let (cost, next) = self.best_way(graph, at);
        self.next[index] = next;
        if cost < self.costs[index] {
            self.costs[index] = cost;
            self.open.push(cost, at.pack());
        }
    }

    /// Dijkstra's algorithm against the direction of travel.
    fn spread(&mut self, graph: &Graph, touch: &mut dyn FnMut(Pos)) {
        while let Some(entry) = self.open.pop() {
            let at = Pos::unpack(entry.cell);
            if self.costs[graph.map.index(at)] != entry.key {
                continue;
            }
            touch(at);
            let mut pending = graph.legal(at);
            while let Some(dir) = pending.first() {
                pending = pending.without(dir);
                let from = at.step(dir, 1);
                let index = graph.map.index(from);
                let step = dir.turn(4);
                let cost = entry.key + graph.step_cost(from, step);
                if cost < self.costs[index] {
                    self.costs[index] = cost;
                    self.next[index] = Directions::only(step);
                    self.open.push(cost, from.pack());
                } else if cost == self.costs[index]
                    && graph.order.first(self.next[index] | Directions::only(step)) == Some(step)
                {
                    self.next[index] = Directions::only(step);
                }
            }
        }
    }
}
