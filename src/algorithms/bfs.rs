//! Breadth-first search: the first way to a cell stands, so paths have the fewest steps.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::grid::Diagonal;
use crate::search::{Caveat, Colouring, Queue, Revisit, TieBreak, Traits};

pub(super) fn build(config: &Config) -> Built {
    let graph = &config.graph;
    let has_expensive_diagonals =
        graph.rule != Diagonal::Never && graph.costs.diagonal > graph.costs.straight;
    let traits = Traits {
        queue: Queue::FirstInFirstOut,
        // A queue has no ties.
        tie_break: TieBreak::default(),
        revisit: Revisit::Never,
        colouring: Colouring::Rounds,
        caveat: (has_expensive_diagonals || graph.has_terrain()).then_some(Caveat::CountsSteps),
        ignores_terrain: true,
        is_checkable: true,
        ..config.uninformed_traits()
    };
    config.best_first(traits, Neighbours::improving(graph))
}
