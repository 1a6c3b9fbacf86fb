//! Successors one step away, clockwise from up.

use crate::grid::{Dir, Field, Pos};
use crate::search::{Expander, Expansion, Frontier, Groundwork, Node, Observer, Probe, ProbeKind};

#[derive(Clone)]
pub(super) struct Neighbours;

impl Groundwork for Neighbours {}

impl Expander for Neighbours {
    #[inline(always)]
    fn plan(&self, field: &Field, frontier: &mut Frontier, at: Pos, node: Node, detail: bool) -> u8 {
        let legal = field.legal(at);
        frontier.count_scanned(legal.count_ones());
        if detail { field.rule.directions() } else { legal & node.directions }
    }

    #[inline(always)]
    fn expand<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        expansion: &mut Expansion,
        observer: &mut O,
    ) -> bool {
        let (at, g) = (expansion.at, expansion.node.g);
        let legal = field.legal(at);
        let worth_a_look = &BEYOND_PARENT[if field.map.has_terrain() { TERRAIN } else { usize::from(legal) }];
        while expansion.pending != 0 {
            if observer.wants_pause() {
                return false;
            }
            let dir = Dir::first(expansion.pending);
            expansion.pending &= expansion.pending - 1;
            if !dir.is_in(legal) {
                observer.probe(Probe::refused(field, at, dir));
                continue;
            }
            let to = at.step(dir, 1);
            let offer = frontier.offer(to, at, g + field.step_cost(at, dir), worth_a_look[dir.index()]);
            observer.probe(Probe {
                dir: Some(dir),
                offer: Some(offer),
                ..Probe::new(ProbeKind::Step, at, to)
            });
        }
        true
    }
}

const TERRAIN: usize = 256;

/// By a parent's legal steps and the step it took: the child's neighbours that the parent cannot
/// step to itself. On uniform ground one step is cheaper than any two, so only those can improve.
static BEYOND_PARENT: [[u8; 8]; 257] = {
    let mut table = [[0xFF; 8]; 257];
    let mut index = 0;
    while index < 256 * 8 * 8 {
        let (legal, first, second) = (index / 64, Dir::new(index / 8), Dir::new(index));
        let (x, y) = (first.dx() + second.dx(), first.dy() + second.dy());
        let mut covered = x == 0 && y == 0;
        let mut direct = 0;
        while direct < 8 {
            let dir = Dir::new(direct);
            covered |= dir.is_in(legal as u8) && dir.dx() == x && dir.dy() == y;
            direct += 1;
        }
        if covered {
            table[legal][first.index()] &= !second.bit();
        }
        index += 1;
    }
    table
};
