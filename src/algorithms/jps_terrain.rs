//! Jump Point Search on a map with terrain. A scan adds up its cost as it goes.
//!
//! It makes a node where `terrain_rules` leave a neighbour that it would not visit anyway. It gives up where they prune
//! the cell ahead, and where an earlier scan has come to the same cell for less.

use super::jps::Ray;
use super::jump_rules::{JumpRules, forcings, side_scans};
use super::terrain_rules::{JumpCache, is_uniform_around, natural, successors};
use crate::grid::{Cost, Dir, Directions, Graph, Pos};
use crate::search::{Cause, End, Expander, Expansion, Forced, Frontier, Hooks, Observer, Probe, ProbeKind};

/// The search of a block reads the eight cells around its centre.
const BLOCK_READS: u32 = 8;

#[derive(Clone)]
pub(super) struct TerrainJumps(JumpCache);

/// Where a scan stands.
#[derive(Clone, Copy, Default)]
struct Tip {
    at: Pos,
    g: Cost,
    /// The directions that are not pruned there.
    onward: Directions,
}

/// Why a scan stopped, as far as the search needs to know. `end_of` tells more to someone who watches.
#[derive(Clone, Copy, PartialEq)]
enum Stop {
    Goal,
    Turn,
    SideScan,
    NoWayAhead,
    CheaperWay,
}

impl Stop {
    fn is_find(self) -> bool {
        matches!(self, Self::Goal | Self::Turn | Self::SideScan)
    }
}

/// A scan that has side scans. It can pause between any two of them.
#[derive(Clone, Copy)]
pub(super) struct Sweep {
    tip: Tip,
    /// The side scans still to make from the tip.
    sides: Directions,
    has_found: bool,
}

impl TerrainJumps {
    pub fn new(graph: &Graph) -> Self {
        Self(JumpCache::new(graph))
    }

    /// Moves the tip on by `steps` steps of equal cost, and says whether the scan ends there.
    #[inline(always)]
    fn advance(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        tip: &mut Tip,
        dir: Dir,
        steps: i32,
    ) -> Option<Stop> {
        tip.g += graph.step_cost(tip.at, dir) * steps as Cost;
        tip.at = tip.at.step(dir, steps);
        frontier.count_scanned(steps as u32);
        if !frontier.pass(tip.at, tip.g) {
            return Some(Stop::CheaperWay);
        }
        if frontier.is_goal(tip.at) {
            tip.onward = Directions::NONE;
            return Some(Stop::Goal);
        }
        let junction = self.0.junction(graph, tip.at, dir);
        frontier.count_reads(0, BLOCK_READS * u32::from(junction.is_mixed()));
        tip.onward = junction.successors(dir);
        (!(tip.onward & !natural(graph.rule, dir)).is_empty()).then_some(Stop::Turn)
    }

    #[inline(always)]
    fn straight(&mut self, graph: &Graph, frontier: &mut Frontier, mut tip: Tip, dir: Dir) -> (Tip, Stop) {
        while tip.onward.contains(dir) {
            let run = Ray { length: self.0.run(graph, tip.at, dir), find: None };
            let steps = run.stopping_at_goals(frontier, tip.at, dir).length;
            if let Some(stop) = self.advance(graph, frontier, &mut tip, dir, steps) {
                return (tip, stop);
            }
        }
        (tip, Stop::NoWayAhead)
    }

    /// Goes on with a scan that looks to both sides from each cell. `None` means that it paused.
    #[inline(always)]
    fn sweep<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        (dir, [left, right]): (Dir, [Dir; 2]),
        sweep: &mut Sweep,
        observer: &mut O,
    ) -> Option<Stop> {
        loop {
            if sweep.has_found {
                return Some(Stop::SideScan);
            }
            if sweep.sides.is_empty() {
                if !sweep.tip.onward.contains(dir) {
                    return Some(Stop::NoWayAhead);
                }
                if let Some(stop) = self.advance(graph, frontier, &mut sweep.tip, dir, 1) {
                    return Some(stop);
                }
                sweep.sides = sweep.tip.onward.without(dir);
                continue;
            }
            let side = if sweep.sides.contains(left) { left } else { right };
            sweep.sides = sweep.sides.without(side);
            let (tip, stop) = self.straight(graph, frontier, sweep.tip, side);
            sweep.has_found = stop.is_find();
            // If the other side makes a node here, that node need not repeat this scan.
            if !sweep.has_found {
                sweep.tip.onward = sweep.tip.onward.without(side);
            }
            if observer.is_watching() {
                observer.probe(probe_of(graph, ProbeKind::SideScan, [sweep.tip.at, tip.at], side, stop));
            }
            if frontier.should_pause(observer) {
                return None;
            }
        }
    }
}

/// The neighbours that make a cell a jump point: those that a wall forces, and those that the terrain leaves.
fn turns_at(graph: &Graph, at: Pos, dir: Dir) -> (Vec<Forced>, Vec<Pos>) {
    let mut turns = successors(graph, JumpRules::of(graph.rule), at, dir) & !natural(graph.rule, dir);
    let mut forced = Vec::new();
    for pair in forcings(graph.rule, dir, graph.map.free_around(at)) {
        if turns.contains(pair.neighbour) {
            forced.push(Forced { wall: at.step(pair.wall, 1), neighbour: at.step(pair.neighbour, 1) });
            turns = turns.without(pair.neighbour);
        }
    }
    (forced, turns.iter().map(|turn| at.step(turn, 1)).collect())
}

#[inline(never)]
fn probe_of(graph: &Graph, kind: ProbeKind, [from, to]: [Pos; 2], dir: Dir, stop: Stop) -> Probe {
    let end = match stop {
        Stop::Goal => End::Goal,
        Stop::Turn if is_uniform_around(graph, to) || turns_at(graph, to, dir).1.is_empty() => End::Forced,
        Stop::Turn => End::Border,
        Stop::SideScan => End::SideScan,
        Stop::NoWayAhead if graph.legal(to).contains(dir) => End::Pruned,
        Stop::NoWayAhead => End::obstacle(graph, to, dir),
        Stop::CheaperWay => End::CheaperWay,
    };
    Probe { dir: Some(dir), end: Some(end), ..Probe::new(kind, from, to) }
}

impl Expander for TerrainJumps {
    /// The directions still to scan, and how far the first has come.
    type Cursor = (Directions, Option<Sweep>);

    #[inline(always)]
    fn expand<O: Observer + ?Sized>(
        &mut self,
        graph: &Graph,
        frontier: &mut Frontier,
        Expansion { at: from, node, cursor }: Expansion<Self::Cursor>,
        observer: &mut O,
    ) -> Option<Self::Cursor> {
        self.0.make_room();
        let first = Tip { at: from, g: node.g, onward: graph.legal(from) };
        let all = if observer.wants_detail() { node.directions } else { node.directions & first.onward };
        let (mut pending, mut paused) = cursor.unwrap_or((all, None));
        while let Some(dir) = graph.order.first(pending) {
            if observer.wants_pause() {
                return Some((pending, paused));
            }
            let (tip, stop) = match side_scans(graph.rule, dir) {
                None => self.straight(graph, frontier, first, dir),
                Some(sides) => {
                    let mut sweep = paused.take().unwrap_or(Sweep {
                        tip: first,
                        sides: Directions::NONE,
                        has_found: false,
                    });
                    let Some(stop) = self.sweep(graph, frontier, (dir, sides), &mut sweep, observer) else {
                        return Some((pending, Some(sweep)));
                    };
                    (sweep.tip, stop)
                }
            };
            pending = pending.without(dir);
            let relaxation = stop.is_find().then(|| frontier.relax(tip.at, from, tip.g, tip.onward));
            if observer.is_watching() {
                observer.probe(Probe {
                    relaxation,
                    ..probe_of(graph, ProbeKind::Scan, [from, tip.at], dir, stop)
                });
            }
        }
        None
    }
}

/// What a straight scan finds, whatever other scans have done.
fn look(graph: &Graph, frontier: &Frontier, mut at: Pos, dir: Dir) -> Option<(Pos, Stop)> {
    let mut onward = Directions::only(dir);
    while onward == Directions::only(dir) {
        at = at.step(dir, 1);
        if frontier.is_goal(at) {
            return Some((at, Stop::Goal));
        }
        onward = successors(graph, JumpRules::of(graph.rule), at, dir);
    }
    (!onward.is_empty()).then_some((at, Stop::Turn))
}

impl Hooks for TerrainJumps {
    fn bytes(&self) -> usize {
        self.0.bytes()
    }

    /// Each link is a straight or a diagonal run, and the chain begins at the goal.
    fn chain_cost(&self, graph: &Graph, chain: &[Pos]) -> Option<Cost> {
        let mut cost = 0;
        for pair in chain.windows(2) {
            let (dir, length) = pair[1].ray_to(pair[0])?;
            cost += (0..length).map(|steps| graph.step_cost(pair[1].step(dir, steps), dir)).sum::<Cost>();
        }
        Some(cost)
    }

    /// The turns of the cell, or else of the cell that its side scan finds.
    fn cause(&self, graph: &Graph, frontier: &Frontier, at: Pos, arrival: Option<Dir>) -> Cause {
        let Some(dir) = arrival.filter(|_| !frontier.is_goal(at)) else { return Cause::default() };
        let (forced, border) = turns_at(graph, at, dir);
        let mut cause = Cause { forced, border, ..Cause::default() };
        let node = frontier.node(at).filter(|_| cause.forced.is_empty() && cause.border.is_empty());
        let Some((node, sides)) = node.zip(side_scans(graph.rule, dir)) else { return cause };
        let side = sides.into_iter().find(|&side| node.directions.contains(side));
        if let Some((side, (found, stop))) =
            side.and_then(|side| Some((side, look(graph, frontier, at, side)?)))
        {
            if stop == Stop::Turn {
                (cause.forced, cause.border) = turns_at(graph, found, side);
            }
            cause.side_scan = Some(probe_of(graph, ProbeKind::SideScan, [at, found], side, stop));
        }
        cause
    }
}
