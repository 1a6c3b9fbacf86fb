//! Dijkstra's algorithm: A* with no estimate, so it spreads evenly from the start.

use super::{Brief, Design, neighbours::Neighbours};
use crate::search::Heuristic;

pub(super) fn design(brief: &Brief) -> Design {
    brief.best_first(Heuristic::Zero, [1.0, 0.0], Neighbours)
}
