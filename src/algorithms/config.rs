//! What the user asked for, as an algorithm receives it.

use super::{Built, Layout};
use crate::grid::{Diagonal, Graph};
use crate::search::{
    BestFirst, Caveat, Colouring, Expander, Heuristic, OwnEstimates, Priority, Queue, Revisit, Stop,
    Successors, TieBreak, Traits,
};
use std::sync::Arc;

#[derive(Clone)]
pub(crate) struct Config {
    pub graph: Graph,
    pub heuristic: Option<Heuristic>,
    /// The values of `Heuristic::Own`.
    pub own_estimates: Option<Arc<OwnEstimates>>,
    pub weights: [f64; 2],
    pub tie_break: TieBreak,
    /// What the user placed on the map.
    pub layout: Layout,
}

impl Config {
    pub fn new(graph: Graph) -> Self {
        Self {
            graph,
            heuristic: None,
            own_estimates: None,
            weights: [1.0; 2],
            tie_break: TieBreak::default(),
            layout: Layout::default(),
        }
    }

    /// The user's heuristic, or else the tightest admissible one for steps on the grid.
    pub(super) fn grid_heuristic(&self) -> Heuristic {
        let tightest =
            if self.graph.rule == Diagonal::Never { Heuristic::Manhattan } else { Heuristic::Octile };
        self.heuristic.unwrap_or(tightest)
    }

    /// The same for a search at any angle. Landmarks measure steps on the grid, which a straight line can beat.
    pub(super) fn any_angle_heuristic(&self) -> Heuristic {
        self.heuristic.filter(|&chosen| chosen != Heuristic::Landmarks).unwrap_or(Heuristic::Euclidean)
    }

    /// Those of a search that takes the lowest f, improves open nodes and stops at the goal.
    pub(super) fn traits(&self, heuristic: Heuristic, weights: [f64; 2]) -> Traits {
        let priority = Priority::new(heuristic, weights, &self.graph);
        let caveat = if priority.ignores_g() {
            Some(Caveat::IgnoresG)
        } else if heuristic == Heuristic::Own {
            Some(Caveat::OwnHeuristic)
        } else if priority.overestimates(self.graph.rule, &self.graph.costs) {
            Some(if weights[1] > weights[0] { Caveat::Weighted } else { Caveat::Overestimates })
        } else {
            None
        };
        Traits {
            successors: Successors::Neighbours,
            queue: Queue::LowestF,
            tie_break: self.tie_break,
            // An admissible heuristic that is not consistent gives a shortest path only if nodes can be reopened.
            revisit: if caveat == Some(Caveat::OwnHeuristic) { Revisit::Always } else { Revisit::WhileOpen },
            stop: Stop::AtGoal,
            colouring: Colouring::Plain,
            heuristic,
            weights,
            caveat,
            ignores_terrain: priority.ignores_g(),
            ignores_weights: false,
            is_checkable: false,
            takes_several_goals: true,
            is_flow_field: false,
        }
    }

    /// Those of a search without an estimate.
    pub(super) fn uninformed_traits(&self) -> Traits {
        Traits { ignores_weights: true, ..self.traits(Heuristic::Zero, [1.0, 0.0]) }
    }

    pub(super) fn best_first(&self, traits: Traits, expander: impl Expander) -> Built {
        Ok(Box::new(
            BestFirst::new(self.graph.clone(), traits, expander)
                .with_own_estimates(self.own_estimates.clone()),
        ))
    }
}
