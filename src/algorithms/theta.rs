//! Theta* (Nash, Daniel, Koenig and Felner): a neighbour takes the node's own parent as its parent
//! when that parent can see it, so paths run at any angle.

use super::{Brief, Caveat, Design, Family};
use crate::grid::{Dir, Field, Pos, line};
use crate::search::{Expander, Expansion, Frontier, Groundwork, Heuristic, Node, Observer, Probe, ProbeKind};

pub(super) fn design(brief: &Brief) -> Design {
    let mut design =
        brief.best_first(brief.heuristic.unwrap_or(Heuristic::Euclidean), brief.weights, AnyAngle);
    design.traits.family = Family::Sight;
    design.traits.caveat = Some(Caveat::AnyAngle);
    design
}

#[derive(Clone)]
struct AnyAngle;

impl Groundwork for AnyAngle {}

impl Expander for AnyAngle {
    fn plan(&self, field: &Field, _frontier: &mut Frontier, at: Pos, _node: Node, detail: bool) -> u8 {
        if detail { field.rule.directions() } else { field.legal(at) }
    }

    fn expand<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        expansion: &mut Expansion,
        observer: &mut O,
    ) -> bool {
        while expansion.pending != 0 {
            if observer.wants_pause() {
                return false;
            }
            let dir = Dir::first(expansion.pending);
            expansion.pending &= expansion.pending - 1;
            observer.probe(if dir.is_in(field.legal(expansion.at)) {
                relax(field, frontier, expansion, dir)
            } else {
                Probe::refused(field, expansion.at, dir)
            });
        }
        true
    }
}

fn relax(field: &Field, frontier: &mut Frontier, expansion: &Expansion, dir: Dir) -> Probe {
    let (at, ancestor) = (expansion.at, expansion.node.parent());
    let to = at.step(dir, 1);
    let line_cost = |from| field.costs.of_length(line::length(&field.map, from, to));
    let (mut parent, mut g) = (at, expansion.node.g + line_cost(at));
    let mut probe = Probe { dir: Some(dir), ..Probe::new(ProbeKind::Step, at, to) };
    frontier.count_scanned(1);

    // Sight tests are the dear part, so skip those whose best outcome would change nothing.
    let ancestor_g = frontier.nodes.get(ancestor).g;
    let at_best = ancestor_g + field.costs.of_length(ancestor.distance(to));
    if ancestor != at && frontier.node(to).is_none_or(|known| !known.closed && at_best < known.g) {
        let sight = line::sight(field, ancestor, to);
        frontier.count_scanned(sight.cells_checked);
        probe = Probe { kind: ProbeKind::Sight, from: ancestor, blocker: sight.blocker, ..probe };
        // Over terrain the straight line can be the dearer way. Rounding must not decide a tie.
        const ROUNDING: u64 = 8;
        let direct = sight.blocker.is_none().then(|| ancestor_g + line_cost(ancestor));
        if let Some(direct) = direct.filter(|&direct| direct <= g + ROUNDING) {
            (parent, g) = (ancestor, direct);
        }
    }
    Probe { offer: Some(frontier.offer(to, parent, g, 0)), ..probe }
}
