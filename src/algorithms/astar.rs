//! A*: expands the open node with the lowest f = weightG·g + weightH·h.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::search::{BestFirst, Traits};

pub(super) fn build(config: &Config) -> Built {
    Ok(Box::new(search(config)))
}

pub(super) fn search(config: &Config) -> BestFirst<Neighbours> {
    let traits = Traits { is_checkable: true, ..config.traits(config.grid_heuristic(), config.weights) };
    BestFirst::new(config.graph.clone(), traits, Neighbours::improving(&config.graph))
        .with_own_estimates(config.own_estimates.clone())
}
