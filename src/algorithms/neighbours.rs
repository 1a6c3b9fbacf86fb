//! Successors one step away.

use crate::grid::{Dir, Directions, Graph};
use crate::search::{Expander, Expansion, Frontier, Hooks, Observer, Probe, ProbeKind};

#[derive(Clone)]
pub(super) struct Neighbours {
    /// Whether an unwatched run may pass over the neighbours that a node's parent could step to.
    skips_covered: bool,
}

impl Neighbours {
    pub fn all() -> Self {
        Self { skips_covered: false }
    }

    /// For a search in which only a cheaper way changes a node. On uniform ground, no two steps beat one.
    pub fn improving(graph: &Graph) -> Self {
        Self { skips_covered: !graph.has_terrain() }
    }
}

impl Hooks for Neighbours {
    fn sprint(&self, graph: &Graph, frontier: &mut Frontier, most: u64) -> bool {
        match (graph.order.is_clockwise(), self.skips_covered) {
            (true, true) => frontier.sprint::<true>(graph, most, &BEYOND_PARENT),
            (true, false) => frontier.sprint::<false>(graph, most, &BEYOND_PARENT),
            (false, _) => false,
        }
    }
}

impl Expander for Neighbours {
    /// The directions still to try.
    type Cursor = Directions;

    #[inline(always)]
    fn expand<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        Expansion { at, node, cursor }: Expansion<Directions>,
        observer: &mut O,
    ) -> Option<Directions> {
        let legal = graph.legal(at);
        let mut pending = cursor.unwrap_or_else(|| {
            frontier.count_scanned(legal.count());
            if observer.wants_detail() { graph.rule.directions() } else { legal & node.directions }
        });
        let onward = if self.skips_covered { &BEYOND_PARENT[legal.index()] } else { &[Directions::ALL; 8] };
        while let Some(dir) = graph.order.first(pending) {
            if observer.wants_pause() {
                return Some(pending);
            }
            pending = pending.without(dir);
            if observer.is_watching() && !legal.contains(dir) {
                observer.probe(Probe::refused(graph, at, dir));
                continue;
            }
            let to = at.step(dir, 1);
            let relaxation = frontier.relax(to, at, node.g + graph.step_cost(at, dir), onward[dir.index()]);
            observer.probe(Probe {
                dir: Some(dir),
                relaxation: Some(relaxation),
                ..Probe::new(ProbeKind::Step, at, to)
            });
        }
        None
    }
}

/// By a parent's legal steps and the step it took: the child's neighbours that the parent cannot step to itself.
static BEYOND_PARENT: [[Directions; 8]; 256] = {
    let mut table = [[Directions::ALL; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 * 8 {
        let legal = Directions::from_byte((index / 64) as u8);
        let first = Dir::new(index / 8);
        let second = Dir::new(index);
        let x = first.dx() + second.dx();
        let y = first.dy() + second.dy();
        let mut is_covered = x == 0 && y == 0;
        let mut direct = 0;
        while direct < 8 {
            let dir = Dir::new(direct);
            is_covered |= legal.contains(dir) && dir.dx() == x && dir.dy() == y;
            direct += 1;
        }
        if is_covered {
            table[legal.index()][first.index()] = table[legal.index()][first.index()].without(second);
        }
        index += 1;
    }
    table
};
