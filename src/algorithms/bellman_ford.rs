//! Bellman-Ford: relaxes edges in rounds until a round improves nothing.
//!
//! A round only visits the nodes that changed since they were last visited; the edges of the others
//! cannot improve anything. Reaching the goal proves nothing here, so the search does not stop at it.

use super::{Brief, Design, Family, dijkstra};
use crate::search::Revisit;

pub(super) fn design(brief: &Brief) -> Design {
    let mut design = dijkstra::design(brief);
    design.policy.first_in_first_out = true;
    design.policy.revisit = Revisit::Always;
    design.policy.exhaustive = true;
    design.traits.family = Family::Rounds;
    design
}
