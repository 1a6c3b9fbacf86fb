//! Breadth-first search: the first way to a cell stands, so paths have the fewest steps.

use super::{Brief, Caveat, Design, Family, Traits, dijkstra};
use crate::grid::Diagonal;
use crate::search::Revisit;

pub(super) fn design(brief: &Brief) -> Design {
    let mut design = dijkstra::design(brief);
    design.policy.first_in_first_out = true;
    design.policy.revisit = Revisit::Never;
    let steps_differ = brief.field.rule != Diagonal::Never || brief.field.map.has_terrain();
    let caveat = steps_differ.then_some(Caveat::CountsSteps);
    design.traits = Traits { family: Family::Queue, caveat, ignores_terrain: true };
    design
}
