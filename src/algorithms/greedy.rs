//! Greedy best-first search: heads for the goal, whatever the way so far has cost.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::search::Traits;

pub(super) fn build(config: &Config) -> Built {
    let traits = Traits {
        ignores_weights: true,
        is_checkable: true,
        ..config.traits(config.grid_heuristic(), [0.0, 1.0])
    };
    config.best_first(traits, Neighbours::improving(&config.graph))
}
