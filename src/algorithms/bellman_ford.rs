//! Bellman-Ford: relaxes edges in rounds until a round improves nothing.
//!
//! A round only visits the nodes that changed since they were last visited; the edges of the others
//! cannot improve anything. Reaching the goal proves nothing here, so the search does not stop at it.

use super::neighbours::Neighbours;
use super::{Built, Config};
use crate::search::{Colouring, Queue, Revisit, Stop, TieBreak, Traits};

pub(super) fn build(config: &Config) -> Built {
    let traits = Traits {
        queue: Queue::FirstInFirstOut,
        // A queue has no ties.
        tie_break: TieBreak::default(),
        revisit: Revisit::Always,
        stop: Stop::WhenExhausted,
        colouring: Colouring::Rounds,
        ..config.uninformed_traits()
    };
    config.best_first(traits, Neighbours::improving(&config.graph))
}
