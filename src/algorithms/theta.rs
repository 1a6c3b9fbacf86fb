//! Theta* (Nash, Daniel, Koenig and Felner): a neighbour takes the node's own parent as its parent
//! when that parent can see it, so paths run at any angle.

use super::{Built, Config};
use crate::grid::{Dir, Directions, Graph, line};
use crate::search::{
    Caveat, Expander, Expansion, Frontier, Hooks, Observer, Probe, ProbeKind, Successors, Traits,
};

pub(super) fn build(config: &Config) -> Built {
    let traits = Traits {
        successors: Successors::Sight,
        caveat: Some(Caveat::AnyAngle),
        ..config.traits(config.any_angle_heuristic(), config.weights)
    };
    config.best_first(traits, AnyAngle)
}

#[derive(Clone)]
struct AnyAngle;

impl Hooks for AnyAngle {}

impl Expander for AnyAngle {
    /// The directions still to try.
    type Cursor = Directions;

    fn expand<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        expansion: Expansion<Directions>,
        observer: &mut O,
    ) -> Option<Directions> {
        let legal = graph.legal(expansion.at);
        let all = if observer.wants_detail() { graph.rule.directions() } else { legal };
        let mut pending = expansion.cursor.unwrap_or(all);
        while let Some(dir) = graph.order.first(pending) {
            if observer.wants_pause() {
                return Some(pending);
            }
            pending = pending.without(dir);
            observer.probe(if legal.contains(dir) {
                relax(graph, frontier, &expansion, dir)
            } else {
                Probe::refused(graph, expansion.at, dir)
            });
        }
        None
    }
}

fn relax(graph: &Graph, frontier: &mut Frontier, expansion: &Expansion<Directions>, dir: Dir) -> Probe {
    let at = expansion.at;
    let ancestor = expansion.node.parent();
    let to = at.step(dir, 1);
    let line_cost = |from| graph.costs.of_length(line::length(graph, from, to));
    let mut parent = at;
    let mut g = expansion.node.g + line_cost(at);
    let mut probe = Probe { dir: Some(dir), ..Probe::new(ProbeKind::Step, at, to) };
    frontier.count_scanned(1);

    // Sight tests are the dear part, so skip those whose best outcome would change nothing.
    let ancestor_g = frontier.node(ancestor).map_or(0, |node| node.g);
    let at_best = ancestor_g + graph.costs.of_length(ancestor.distance(to));
    if ancestor != at && frontier.node(to).is_none_or(|known| !known.is_closed && at_best < known.g) {
        let sight = line::sight(graph, ancestor, to);
        frontier.count_scanned(sight.cells_checked);
        probe = Probe { kind: ProbeKind::Sight, from: ancestor, blocker: sight.blocker, ..probe };
        // Over terrain the straight line can be the more expensive way. Rounding must not decide a tie.
        const ROUNDING: u64 = 8;
        let direct = sight.blocker.is_none().then(|| ancestor_g + line_cost(ancestor));
        if let Some(direct) = direct.filter(|&direct| direct <= g + ROUNDING) {
            parent = ancestor;
            g = direct;
        }
    }
    Probe { relaxation: Some(frontier.relax(to, parent, g, Directions::NONE)), ..probe }
}
