//! A flow field as a search that can be watched: Dijkstra's algorithm from the goals, against the direction of travel.
//!
//! It goes on until no node is open. Each node's g is then its cost to the cheapest goal, and its parent is its next step.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::Error;
use crate::grid::{Graph, Pos};
use crate::search::{
    BestFirst, Limit, Node, Observer, Preparation, Progress, Ranked, Reason, Search, Snapshot, Status, Stop,
    Traits,
};

pub(super) fn build(config: &Config) -> Built {
    let graph = config.graph.clone();
    let traits = Traits { stop: Stop::WhenExhausted, is_flow_field: true, ..config.uninformed_traits() };
    let flood = BestFirst::new(graph.reversed(), traits, Neighbours::improving(&graph));
    Ok(Box::new(FromGoals { graph, flood, ends: [Pos::default(); 2], other_goals: Vec::new() }))
}

struct FromGoals {
    graph: Graph,
    flood: BestFirst<Neighbours>,
    ends: [Pos; 2],
    other_goals: Vec<Pos>,
}

impl Search for FromGoals {
    fn graph(&self) -> &Graph {
        &self.graph
    }

    fn traits(&self) -> Traits {
        self.flood.traits()
    }

    fn prepare(&mut self, _budget: u64) -> Result<Preparation, Error> {
        Ok(Preparation::NONE)
    }

    fn set_other_goals(&mut self, goals: &[Pos]) {
        goals.clone_into(&mut self.other_goals);
    }

    /// The start is the flood's goal. The flood passes over it, and has found a path if it ever reached it.
    fn begin(&mut self, start: Pos, goal: Pos) {
        self.ends = [start, goal];
        self.flood.begin(goal, start);
        if Reason::blocking(&self.graph, start, goal).is_none() {
            self.other_goals.iter().for_each(|&other| self.flood.add_start(other));
        }
    }

    fn run(&mut self, limit: Limit, observer: Option<&mut dyn Observer>) -> Result<Status, Error> {
        // A flood that ran out of memory has begun again, but from one goal only.
        self.flood.run(limit, observer).inspect_err(|_| self.begin(self.ends[0], self.ends[1]))
    }

    fn progress(&self) -> Progress {
        self.flood.progress()
    }

    fn nodes(&self, at: Pos) -> [Option<Node>; 2] {
        self.flood.nodes(at)
    }

    fn estimate(&self, _at: Pos) -> f64 {
        0.0
    }

    fn open_list(&mut self, count: usize) -> Vec<Ranked> {
        self.flood.open_list(count)
    }

    fn trace(&self, chain: &mut Vec<Pos>, _budget: u64) -> bool {
        self.flood.trace(chain, u64::MAX);
        chain.reverse();
        true
    }

    fn cost(&self) -> f64 {
        self.flood.cost()
    }

    fn snapshot(&mut self) -> Snapshot {
        self.flood.snapshot()
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        self.flood.restore(snapshot);
    }

    fn fork(&self) -> Box<dyn Search> {
        Box::new(Self {
            graph: self.graph.clone(),
            flood: self.flood.twin(),
            ends: self.ends,
            other_goals: self.other_goals.clone(),
        })
    }

    fn bytes(&self) -> usize {
        self.flood.bytes()
    }

    fn landmarks(&self) -> Vec<Pos> {
        Vec::new()
    }
}
