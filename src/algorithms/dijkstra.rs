//! Dijkstra's algorithm: A* with no estimate, so it spreads evenly from the start.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::search::Traits;

pub(super) fn build(config: &Config) -> Built {
    let traits = Traits { is_checkable: true, ..config.uninformed_traits() };
    config.best_first(traits, Neighbours::improving(&config.graph))
}
