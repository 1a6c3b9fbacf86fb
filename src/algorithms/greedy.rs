//! Greedy best-first search: heads for the goal, whatever the way so far has cost.

use super::{Brief, Design, neighbours::Neighbours};

pub(super) fn design(brief: &Brief) -> Design {
    brief.best_first(brief.grid_heuristic(), [0.0, 1.0], Neighbours)
}
