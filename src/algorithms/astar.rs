//! A*: expands the open node with the lowest f = weightG·g + weightH·h.

use super::{Brief, Design, neighbours::Neighbours};

pub(super) fn design(brief: &Brief) -> Design {
    brief.best_first(brief.grid_heuristic(), brief.weights, Neighbours)
}
