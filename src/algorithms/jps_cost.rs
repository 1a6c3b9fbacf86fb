//! Jump Point Search for a cost alone. It cannot pause, counts nothing, and makes few nodes on diagonals:
//! what a side scan finds is opened at once (the intermediate pruning of Harabor and Grastien, 2014).

use super::jps::Scanner;
use super::jump_rules::{JumpRules, side_scans};
use crate::grid::{Cost, Diagonal, Dir, Directions, Graph, Pos};
use crate::search::Frontier;

/// See `Hooks::shortest_cost`.
pub(super) fn shortest_cost<S: Scanner>(
    scanner: &S,
    rules: &JumpRules,
    graph: &Graph,
    frontier: &mut Frontier,
) -> Cost {
    let goal = frontier.goal();
    frontier.offer(frontier.start(), 0, || graph.rule.directions());
    let slack = S::SLACK * graph.costs.straight;
    let mut query = Query { scanner, rules, graph, frontier, goal };
    while let Some((at, node, f)) = query.frontier.take_offer() {
        if at == goal || query.frontier.is_starved() {
            return node.g;
        }
        let (mut pending, _) = scanner.promising(graph, goal, at, node.directions);
        while let Some(dir) = pending.first() {
            pending = pending.without(dir);
            match side_scans(graph.rule, dir) {
                Some(sides) => query.sweep(at, node.g, dir, sides, f + slack),
                None if query.straight(at, node.g, dir, (at.x == goal.x) | (at.y == goal.y)).is_detour => {
                    break;
                }
                None => {}
            }
        }
    }
    Cost::MAX
}

#[derive(Default)]
struct Scanned {
    has_found: bool,
    /// The scan's own cell is cheaper to reach backwards from the jump point that the scan found.
    /// So no shortest path comes this way, and the cell needs no more scans.
    is_detour: bool,
}

struct Query<'a, S> {
    scanner: &'a S,
    rules: &'a JumpRules,
    graph: &'a Graph,
    frontier: &'a mut Frontier,
    goal: Pos,
}

impl<S: Scanner> Query<'_, S> {
    #[inline(always)]
    fn open(&mut self, at: Pos, g: Cost, arrival: Dir) -> Cost {
        let Self { scanner, rules, graph, .. } = *self;
        let onward = || rules.onward(arrival, scanner.free_around(graph, at));
        self.frontier.offer(at, g, onward)
    }

    #[inline(always)]
    fn straight(&mut self, from: Pos, g: Cost, dir: Dir, may_meet_goal: bool) -> Scanned {
        if !may_meet_goal && !self.scanner.may_find(from, dir) {
            return Scanned::default();
        }
        let mut ray = self.scanner.jump(self.graph, self.rules, from, dir);
        if may_meet_goal {
            ray = ray.stopping_at(self.goal, from, dir);
        }
        if ray.find.is_none() {
            return Scanned::default();
        }
        let cost = self.graph.costs.straight * ray.length as Cost;
        let best = self.open(from.step(dir, ray.length), g + cost, dir);
        Scanned { has_found: true, is_detour: best + cost < g }
    }

    /// Once its f passes `horizon`, the rest of it may never be needed, and waits in the open list.
    #[inline(always)]
    fn sweep(&mut self, mut at: Pos, mut g: Cost, dir: Dir, sides: [Dir; 2], horizon: Cost) {
        let step = self.graph.costs.step(dir);
        let can_be_forced = matches!(self.graph.rule, Diagonal::OneCorner | Diagonal::Always);
        // Only the cell that is level with the goal can see it from the side.
        let rows = (self.goal.y - at.y) * dir.dy();
        let mut to_level = if dir.is_diagonal() { rows.min((self.goal.x - at.x) * dir.dx()) } else { rows };
        loop {
            let ray = self.scanner.stride(self.graph, self.rules, at, dir, sides);
            let is_level = to_level > 0 && to_level <= ray.length;
            if !is_level && ray.find.is_none() {
                return;
            }
            let steps = if is_level { to_level } else { ray.length };
            at = at.step(dir, steps);
            g += step * steps as Cost;
            to_level -= steps;
            if is_level && at == self.goal {
                self.frontier.offer(at, g, || Directions::NONE);
                return;
            }
            if can_be_forced && self.rules.halt(dir, self.scanner.free_around(self.graph, at)).is_forced() {
                self.open(at, g, dir);
                return;
            }
            let left = self.straight(at, g, sides[0], is_level);
            let right = self.straight(at, g, sides[1], is_level);
            if left.is_detour | right.is_detour {
                return;
            }
            if (left.has_found | right.has_found) && g + self.graph.costs.octile(at, self.goal) > horizon {
                self.frontier.offer(at, g, || Directions::only(dir));
                return;
            }
        }
    }
}
