//! Jump Point Search (Harabor and Grastien): scans past cells, and makes nodes only where a
//! shortest path may turn. The variants differ in their `Scanner` and make the very same nodes.

use super::jump_rules::{JumpRules, side_scans};
use super::{Brief, Design, Family};
use crate::Error;
use crate::grid::{Cost, Dir, Field, Pos};
use crate::search::{
    End, Expander, Expansion, Frontier, Groundwork, Node, Observer, Offer, Probe, ProbeKind, Revisit,
};

pub(super) fn design(brief: &Brief) -> Design {
    design_with(brief, CellByCell)
}

pub(super) fn design_with(brief: &Brief, scanner: impl Scanner) -> Design {
    let jumps = Jumps { scanner, rules: JumpRules::of(brief.field.rule) };
    let mut design = brief.best_first(brief.grid_heuristic(), brief.weights, jumps);
    // A node closed too early has the wrong directions, and the goal may lie behind the right ones.
    design.policy.revisit = Revisit::Always;
    design.policy.leaps = true;
    design.traits.family = Family::Jumps;
    design
}

/// How far a scan got, and what it found there. Without a find, it ran into an obstacle.
#[derive(Clone, Copy)]
pub(crate) struct Ray {
    pub length: i32,
    pub find: Option<End>,
}

impl Ray {
    /// Ends a straight ray at the goal if it passes over it.
    #[inline(always)]
    pub fn stopping_at(self, goal: Pos, from: Pos, dir: Dir) -> Self {
        if goal.x != from.x && goal.y != from.y {
            return self;
        }
        let ahead = (goal.x - from.x) * dir.dx() + (goal.y - from.y) * dir.dy();
        if ahead > 0 && ahead <= self.length { Self { length: ahead, find: Some(End::Goal) } } else { self }
    }
}

pub(super) trait Scanner: Groundwork + Clone + Send + Sync + 'static {
    /// Whether `scan` also answers for directions that have side scans, all at once.
    const LOOKS_UP: bool = false;

    /// Scans straight from `from`, and counts its reads.
    fn scan(&self, field: &Field, rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray;

    /// The neighbours of a cell that are floor.
    #[inline(always)]
    fn free_around(&self, field: &Field, at: Pos) -> u8 {
        field.map.free_around(at)
    }

    /// Of some directions, those that may find something. It counts the reads of the others.
    #[inline(always)]
    fn promising(&self, _field: &Field, _frontier: &mut Frontier, _at: Pos, directions: u8) -> u8 {
        directions
    }
}

#[derive(Clone)]
struct CellByCell;

impl Groundwork for CellByCell {}

impl Scanner for CellByCell {
    #[inline(always)]
    fn scan(&self, field: &Field, rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray {
        let ray = walk(field, rules, frontier.goal, from, dir);
        frontier.count_scanned(ray.length as u32);
        ray
    }
}

/// A straight scan, one cell at a time.
#[inline(always)]
pub(crate) fn walk(field: &Field, rules: &JumpRules, goal: Pos, from: Pos, dir: Dir) -> Ray {
    let (around, stops) = (field.map.around.as_slice(), &rules.stops[dir.index()]);
    let stride = (dir.dy() * field.map.width + dir.dx()) as isize;
    let mut index = field.map.index(from);
    let mut stop = stops[usize::from(around[index])] & JumpRules::BLOCKED;
    let mut length = 0;
    while stop == 0 {
        index = index.wrapping_add_signed(stride);
        length += 1;
        stop = stops[usize::from(around[index])];
    }
    let find = (stop & JumpRules::FORCED != 0).then_some(End::Forced);
    Ray { length, find }.stopping_at(goal, from, dir)
}

#[derive(Clone)]
struct Jumps<S> {
    scanner: S,
    rules: &'static JumpRules,
}

/// The phases of a scan that has side scans. It can pause between any two.
const STEP_AND_FIRST_SIDE: u8 = 0;
const SECOND_SIDE: u8 = 1;
const SIDE_FOUND: u8 = 2;

impl<S: Scanner> Jumps<S> {
    /// Goes on with a scan that looks to both sides from each cell. `None` means that it paused.
    #[inline(always)]
    fn sweep<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        expansion: &mut Expansion,
        (dir, sides): (Dir, [Dir; 2]),
        observer: &mut O,
    ) -> Option<Ray> {
        let stop_at = |at: Pos| self.rules.stops[dir.index()][usize::from(field.map.free_around(at))];
        let mut at = expansion.at.step(dir, expansion.progress);
        let mut stop = stop_at(at);
        let find = loop {
            if expansion.phase == STEP_AND_FIRST_SIDE {
                if stop & JumpRules::BLOCKED != 0 {
                    break None;
                }
                at = at.step(dir, 1);
                stop = stop_at(at);
                expansion.progress += 1;
                frontier.count_scanned(1);
                if at == frontier.goal {
                    break Some(End::Goal);
                }
                if stop & JumpRules::FORCED != 0 {
                    break Some(End::Forced);
                }
                let found = self.side_scan(field, frontier, at, sides[0], observer);
                expansion.phase = if found { SIDE_FOUND } else { SECOND_SIDE };
                if observer.wants_pause() {
                    return None;
                }
            }
            if expansion.phase == SECOND_SIDE {
                let found = self.side_scan(field, frontier, at, sides[1], observer);
                expansion.phase = if found { SIDE_FOUND } else { STEP_AND_FIRST_SIDE };
                if frontier.should_pause(observer) {
                    return None;
                }
            }
            if expansion.phase == SIDE_FOUND {
                break Some(End::SideScan);
            }
        };
        expansion.phase = STEP_AND_FIRST_SIDE;
        Some(Ray { length: std::mem::take(&mut expansion.progress), find })
    }

    #[inline(always)]
    fn side_scan<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        from: Pos,
        dir: Dir,
        observer: &mut O,
    ) -> bool {
        let ray = self.scanner.scan(field, self.rules, frontier, from, dir);
        if observer.is_watching() {
            observer.probe(report(field, ProbeKind::SideScan, from, dir, ray, None));
        }
        ray.find.is_some()
    }
}

fn report(field: &Field, kind: ProbeKind, from: Pos, dir: Dir, ray: Ray, offer: Option<Offer>) -> Probe {
    let to = from.step(dir, ray.length);
    let end = ray.find.unwrap_or_else(|| End::obstacle(field, to, dir));
    Probe { dir: Some(dir), end: Some(end), offer, ..Probe::new(kind, from, to) }
}

impl<S: Scanner> Expander for Jumps<S> {
    #[inline(always)]
    fn plan(&self, field: &Field, _frontier: &mut Frontier, at: Pos, node: Node, detail: bool) -> u8 {
        if detail {
            node.directions
        } else {
            node.directions & field.rule.legal(self.scanner.free_around(field, at))
        }
    }

    #[inline(always)]
    fn expand<O: Observer + ?Sized>(
        &self,
        field: &Field,
        frontier: &mut Frontier,
        expansion: &mut Expansion,
        observer: &mut O,
    ) -> bool {
        let from = expansion.at;
        if !observer.is_watching() {
            expansion.pending = self.scanner.promising(field, frontier, from, expansion.pending);
        }
        while expansion.pending != 0 {
            if observer.wants_pause() {
                return false;
            }
            let dir = Dir::first(expansion.pending);
            let ray = match side_scans(field.rule, dir).filter(|_| !S::LOOKS_UP) {
                Some(sides) => self.sweep(field, frontier, expansion, (dir, sides), observer),
                None => Some(self.scanner.scan(field, self.rules, frontier, from, dir)),
            };
            let Some(ray) = ray else { return false };
            expansion.pending &= expansion.pending - 1;
            let mut offer = None;
            if let Some(find) = ray.find {
                let to = from.step(dir, ray.length);
                let onward =
                    self.rules.directions[dir.index()][usize::from(self.scanner.free_around(field, to))];
                let g = expansion.node.g + field.costs.step(dir) * ray.length as Cost;
                offer = Some(frontier.offer(to, from, g, if find == End::Goal { 0 } else { onward }));
            }
            if observer.is_watching() {
                let kind = if S::LOOKS_UP { ProbeKind::Lookup } else { ProbeKind::Scan };
                observer.probe(report(field, kind, from, dir, ray, offer));
            }
        }
        true
    }
}

impl<S: Scanner> Groundwork for Jumps<S> {
    fn prepare(&mut self, field: &Field, budget: u64) -> Result<f64, Error> {
        self.scanner.prepare(field, budget)
    }

    fn jump_distances(&self, field: &Field, at: Pos) -> Option<[i16; 8]> {
        self.scanner.jump_distances(field, at)
    }

    fn preparation_work(&self) -> u64 {
        self.scanner.preparation_work()
    }
}
