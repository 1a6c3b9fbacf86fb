//! Jump Point Search (Harabor and Grastien): scans past cells, and makes nodes only where a
//! shortest path may turn. The variants differ in their `Scanner` and make the very same nodes.

use super::jps_terrain::TerrainJumps;
use super::jump_rules::{JumpRules, forcings, side_scans};
use super::{Built, Config, Method};
use crate::Error;
use crate::grid::{Cost, Diagonal, Dir, Directions, Graph, Pos};
use crate::search::{
    Cause, Colouring, End, Expander, Expansion, Forced, Frontier, Hooks, Observer, Preparation, Probe,
    ProbeKind, Revisit, Successors, Tables, Traits,
};

pub(super) fn build(config: &Config) -> Built {
    if config.graph.has_terrain() {
        config
            .best_first(traits_of(config, Method::Jps, Successors::Scans)?, TerrainJumps::new(&config.graph))
    } else {
        build_with(config, Method::Jps, CellByCell)
    }
}

pub(super) fn build_with<S: Scanner>(config: &Config, method: Method, scanner: S) -> Built {
    if config.graph.has_terrain() {
        return Err(Error::NeedsUniformCosts { algorithm: method.name() });
    }
    let traits =
        traits_of(config, method, if S::LOOKS_UP { Successors::Lookups } else { Successors::Scans })?;
    config.best_first(traits, Jumps { scanner, rules: JumpRules::of(config.graph.rule) })
}

fn traits_of(config: &Config, method: Method, successors: Successors) -> Result<Traits, Error> {
    let graph = &config.graph;
    // Then a way round a corner ties with the diagonal past it, and each can be pruned in favour of the other.
    let cuts_corners = matches!(graph.rule, Diagonal::OneCorner | Diagonal::Always);
    if cuts_corners && graph.costs.diagonal == 2 * graph.costs.straight {
        return Err(Error::NeedsCheaperDiagonals { algorithm: method.name() });
    }
    Ok(Traits {
        successors,
        // A node closed too early has the wrong directions, and the goal may lie behind the right ones.
        revisit: Revisit::Always,
        colouring: Colouring::Expansions,
        is_checkable: true,
        ..config.traits(config.grid_heuristic(), config.weights)
    })
}

/// How far a scan got, and what it found there. Without a find, it ran into an obstacle.
#[derive(Clone, Copy)]
pub(super) struct Ray {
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

    /// Ends a straight ray at the first goal that it passes over.
    #[inline(always)]
    pub fn stopping_at_goals(self, frontier: &Frontier, from: Pos, dir: Dir) -> Self {
        let ray = self.stopping_at(frontier.goal(), from, dir);
        if frontier.other_goals().is_empty() {
            ray
        } else {
            ray.stopping_at_any(frontier.other_goals(), from, dir)
        }
    }

    #[cold]
    #[inline(never)]
    fn stopping_at_any(self, goals: &[Pos], from: Pos, dir: Dir) -> Self {
        goals.iter().fold(self, |ray, &goal| ray.stopping_at(goal, from, dir))
    }

    fn probe(self, graph: &Graph, kind: ProbeKind, from: Pos, dir: Dir) -> Probe {
        let to = from.step(dir, self.length);
        let end = self.find.unwrap_or_else(|| End::obstacle(graph, to, dir));
        Probe { dir: Some(dir), end: Some(end), ..Probe::new(kind, from, to) }
    }
}

pub(super) trait Scanner: Clone + Default + Send + Sync + 'static {
    /// Whether `scan` also answers for directions that have side scans, all at once.
    const LOOKS_UP: bool = false;
    /// How many straight steps of f a search for the cost alone scans ahead. The cheaper a scan, the more.
    const SLACK: Cost = 0;

    /// Scans straight from `from`, blind to the goal.
    fn jump(&self, graph: &Graph, rules: &JumpRules, from: Pos, dir: Dir) -> Ray;

    /// False if `jump` is known to find nothing.
    #[inline(always)]
    fn may_find(&self, _from: Pos, _dir: Dir) -> bool {
        true
    }

    /// In a direction that has side scans: the way to the next cell where one of them may find something.
    #[inline(always)]
    fn stride(&self, graph: &Graph, rules: &JumpRules, from: Pos, dir: Dir, sides: [Dir; 2]) -> Ray {
        let mut at = from;
        let mut length = 0;
        let mut halt = rules.halt(dir, graph.map.free_around(at));
        while !halt.is_blocked() {
            at = at.step(dir, 1);
            length += 1;
            halt = rules.halt(dir, graph.map.free_around(at));
            if halt.is_forced() | self.may_find(at, sides[0]) | self.may_find(at, sides[1]) {
                return Ray { length, find: Some(End::SideScan) };
            }
        }
        Ray { length, find: None }
    }

    /// Scans straight from `from`, and counts its reads.
    fn scan(&self, graph: &Graph, rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray;

    /// See `Hooks::prepare`.
    fn prepare(&mut self, _graph: &Graph, _budget: u64) -> Result<Preparation, Error> {
        Ok(Preparation::NONE)
    }

    /// Repairs what `prepare` has made around some edited cells, or else makes `prepare` begin again.
    fn repair(&mut self, _graph: &Graph, _edited: &[Pos]) {}

    /// The neighbours of a cell that are floor.
    #[inline(always)]
    fn free_around(&self, graph: &Graph, at: Pos) -> Directions {
        graph.map.free_around(at)
    }

    /// Of some directions, those that may find something. And the reads that it took to rule out the others.
    #[inline(always)]
    fn promising(&self, graph: &Graph, _goal: Pos, at: Pos, all: Directions) -> (Directions, u32) {
        (all & graph.legal(at), 0)
    }

    /// A cell's precomputed jump distances, clockwise from up.
    fn distances(&self, _graph: &Graph, _at: Pos) -> Option<[i16; 8]> {
        None
    }
}

#[derive(Clone, Default)]
struct CellByCell;

impl Scanner for CellByCell {
    #[inline(always)]
    fn jump(&self, graph: &Graph, rules: &JumpRules, from: Pos, dir: Dir) -> Ray {
        walk(graph, rules, from, dir)
    }

    #[inline(always)]
    fn scan(&self, graph: &Graph, rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray {
        let ray = walk(graph, rules, from, dir).stopping_at_goals(frontier, from, dir);
        frontier.count_scanned(ray.length as u32);
        ray
    }
}

/// A straight scan, one cell at a time.
#[inline(always)]
fn walk(graph: &Graph, rules: &JumpRules, from: Pos, dir: Dir) -> Ray {
    let around = graph.map.around.as_slice();
    let halt_at = |index: usize| rules.halt(dir, Directions::from_byte(around[index]));
    let stride = (dir.dy() * graph.map.width + dir.dx()) as isize;
    let mut index = graph.map.index(from);
    if halt_at(index).is_blocked() {
        return Ray { length: 0, find: None };
    }
    let mut length = 0;
    let halt = loop {
        index = index.wrapping_add_signed(stride);
        length += 1;
        let halt = halt_at(index);
        if halt.is_any() {
            break halt;
        }
    };
    Ray { length, find: halt.is_forced().then_some(End::Forced) }
}

#[derive(Clone)]
struct Jumps<S> {
    scanner: S,
    rules: &'static JumpRules,
}

/// What a scan that has side scans does next. It can pause between any two.
#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    StepAndFirstSide,
    SecondSide,
    Found,
}

/// How far such a scan has come.
#[derive(Clone, Copy, Default)]
struct Sweep {
    length: i32,
    phase: Phase,
}

impl<S: Scanner> Jumps<S> {
    /// Goes on with a scan that looks to both sides from each cell. `None` means that it paused.
    #[inline(always)]
    fn sweep<O: Observer + ?Sized>(
        &self,
        graph: &Graph,
        frontier: &mut Frontier,
        (from, dir, sides): (Pos, Dir, [Dir; 2]),
        sweep: &mut Sweep,
        observer: &mut O,
    ) -> Option<Ray> {
        let mut at = from.step(dir, sweep.length);
        let mut halt = self.rules.halt(dir, graph.map.free_around(at));
        let find = loop {
            if sweep.phase == Phase::StepAndFirstSide {
                if halt.is_blocked() {
                    break None;
                }
                at = at.step(dir, 1);
                halt = self.rules.halt(dir, graph.map.free_around(at));
                sweep.length += 1;
                frontier.count_scanned(1);
                if frontier.is_goal(at) {
                    break Some(End::Goal);
                }
                if halt.is_forced() {
                    break Some(End::Forced);
                }
                let has_found = self.side_scan(graph, frontier, at, sides[0], observer);
                sweep.phase = if has_found { Phase::Found } else { Phase::SecondSide };
                if observer.wants_pause() {
                    return None;
                }
            }
            if sweep.phase == Phase::SecondSide {
                let has_found = self.side_scan(graph, frontier, at, sides[1], observer);
                sweep.phase = if has_found { Phase::Found } else { Phase::StepAndFirstSide };
                if frontier.should_pause(observer) {
                    return None;
                }
            }
            if sweep.phase == Phase::Found {
                break Some(End::SideScan);
            }
        };
        Some(Ray { length: std::mem::take(sweep).length, find })
    }

    #[inline(always)]
    fn side_scan<O: Observer + ?Sized>(
        &self,
        graph: &Graph,
        frontier: &mut Frontier,
        from: Pos,
        dir: Dir,
        observer: &mut O,
    ) -> bool {
        let ray = self.scanner.scan(graph, self.rules, frontier, from, dir);
        if observer.is_watching() {
            observer.probe(ray.probe(graph, ProbeKind::SideScan, from, dir));
        }
        ray.find.is_some()
    }
}

impl<S: Scanner> Expander for Jumps<S> {
    /// The directions still to scan, and how far the first has come.
    type Cursor = (Directions, Sweep);

    #[inline(always)]
    fn expand<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        Expansion { at: from, node, cursor }: Expansion<Self::Cursor>,
        observer: &mut O,
    ) -> Option<Self::Cursor> {
        let (mut pending, mut sweep) = cursor.unwrap_or((node.directions, Sweep::default()));
        if !observer.is_watching() && frontier.other_goals().is_empty() {
            let (kept, reads) = self.scanner.promising(graph, frontier.goal(), from, pending);
            frontier.count_scanned(reads);
            pending = kept;
        } else if !observer.wants_detail() && cursor.is_none() {
            pending = pending & graph.legal(from);
        }
        while let Some(dir) = graph.order.first(pending) {
            if observer.wants_pause() {
                return Some((pending, sweep));
            }
            let ray = match side_scans(graph.rule, dir).filter(|_| !S::LOOKS_UP) {
                Some(sides) => self.sweep(graph, frontier, (from, dir, sides), &mut sweep, observer),
                None => Some(self.scanner.scan(graph, self.rules, frontier, from, dir)),
            };
            let Some(ray) = ray else { return Some((pending, sweep)) };
            pending = pending.without(dir);
            let mut relaxation = None;
            if let Some(find) = ray.find {
                let to = from.step(dir, ray.length);
                let onward = self.rules.onward(dir, self.scanner.free_around(graph, to));
                let g = node.g + graph.costs.step(dir) * ray.length as Cost;
                relaxation = Some(frontier.relax(
                    to,
                    from,
                    g,
                    if find == End::Goal { Directions::NONE } else { onward },
                ));
            }
            if observer.is_watching() {
                let kind = if S::LOOKS_UP { ProbeKind::Lookup } else { ProbeKind::Scan };
                observer.probe(Probe { relaxation, ..ray.probe(graph, kind, from, dir) });
            }
        }
        None
    }
}

impl<S: Scanner> Hooks for Jumps<S> {
    fn prepare(&mut self, graph: &Graph, budget: u64) -> Result<Preparation, Error> {
        self.scanner.prepare(graph, budget)
    }

    fn take_tables(&mut self) -> Option<Tables> {
        Some(Box::new(std::mem::take(&mut self.scanner)))
    }

    fn adopt_tables(&mut self, graph: &Graph, tables: Tables, edited: &[Pos]) {
        if let Ok(scanner) = tables.downcast::<S>() {
            self.scanner = *scanner;
            self.scanner.repair(graph, edited);
        }
    }

    fn shortest_cost(&self, graph: &Graph, frontier: &mut Frontier) -> Option<Cost> {
        Some(super::jps_cost::shortest_cost(&self.scanner, self.rules, graph, frontier))
    }

    /// Each link is a straight or a diagonal run.
    fn chain_cost(&self, graph: &Graph, chain: &[Pos]) -> Option<Cost> {
        Some(chain.windows(2).map(|pair| graph.costs.octile(pair[0], pair[1])).sum())
    }

    /// The forced neighbours of the cell, or else of the cell that its side scan finds.
    fn cause(&self, graph: &Graph, frontier: &Frontier, at: Pos, arrival: Option<Dir>) -> Cause {
        let mut cause = Cause { by_direction: self.scanner.distances(graph, at), ..Cause::default() };
        let Some(dir) = arrival.filter(|_| !frontier.is_goal(at)) else { return cause };
        let forced_at = |at: Pos, dir| -> Vec<Forced> {
            let pairs =
                forcings(graph.rule, dir, graph.map.free_around(at)).filter(|_| !frontier.is_goal(at));
            pairs
                .map(|pair| Forced { wall: at.step(pair.wall, 1), neighbour: at.step(pair.neighbour, 1) })
                .collect()
        };
        cause.forced = forced_at(at, dir);
        let sides = side_scans(graph.rule, dir).filter(|_| cause.forced.is_empty());
        let mut rays = sides
            .into_iter()
            .flatten()
            .map(|side| (side, walk(graph, self.rules, at, side).stopping_at_goals(frontier, at, side)));
        if let Some((side, ray)) = rays.find(|(_, ray)| ray.find.is_some()) {
            cause.forced = forced_at(at.step(side, ray.length), side);
            cause.side_scan = Some(ray.probe(graph, ProbeKind::SideScan, at, side));
        }
        cause
    }
}
