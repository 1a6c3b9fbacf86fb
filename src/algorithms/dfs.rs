//! Depth-first search: goes on from the cell that it took last, and backs up only at a dead end.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::search::{Caveat, Queue, Revisit, TieBreak, Traits};

pub(super) fn build(config: &Config) -> Built {
    let traits = Traits {
        queue: Queue::Stack,
        // One node's neighbours tie. Taking the oldest is what recursion does.
        tie_break: if config.tie_break == TieBreak::Newest { TieBreak::Newest } else { TieBreak::Oldest },
        revisit: Revisit::Latest,
        caveat: Some(Caveat::GoesDeep),
        ignores_terrain: true,
        is_checkable: true,
        ..config.uninformed_traits()
    };
    config.best_first(traits, Neighbours::all())
}
