//! JPS+: every scan's length is worked out in advance, so a query only looks them up.
//!
//! The table belongs to one solver and its snapshot of the map. An edit changes entries only along the lines that
//! lead to it, and those are repaired.

use super::jps::{Ray, Scanner, build_with};
use super::jump_rules::{JumpRules, side_scans};
use super::{Built, Config, Method};
use crate::Error;
use crate::grid::{Diagonal, Dir, Directions, Graph, Pos};
use crate::search::{End, Frontier, Preparation};
use std::sync::Arc;

pub(super) fn build(config: &Config) -> Built {
    build_with(config, Method::JpsPlus, JumpTable::default())
}

/// All that a query reads of a cell, in one cache line. For each direction, the low bit says whether
/// that neighbour is floor, and the rest is a distance: n > 0 steps to a jump point, or -n to an obstacle.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Row([i16; 8]);

impl Row {
    fn new(free: Directions) -> Self {
        Self(std::array::from_fn(|index| free.contains(Dir::new(index)).into()))
    }

    #[inline(always)]
    fn distance(&self, dir: Dir) -> i16 {
        self.0[dir.index()] >> 1
    }

    /// The directions whose entry passes a test.
    #[inline(always)]
    fn select(&self, test: impl Fn(i16) -> bool) -> Directions {
        Directions::from_byte((0..8).fold(0, |set, index| set | u8::from(test(self.0[index])) << index))
    }
}

#[derive(Clone, Default)]
struct JumpTable {
    distances: Arc<Vec<Row>>,
    /// Each row is filled twice: going down for what lies above and beside it, then going up.
    rows_filled: i32,
}

impl JumpTable {
    /// Returns the part that is done.
    fn fill(&mut self, graph: &Graph, budget: u64) -> Result<f64, Error> {
        let width = graph.map.width;
        let height = graph.map.height;
        let distances = Arc::make_mut(&mut self.distances);
        let missing = graph.map.around.len() - distances.len();
        distances.try_reserve_exact(missing).map_err(|_| Error::OutOfMemory)?;
        let rows = (budget / (4 * width as u64) + 1).min((2 * height - self.rows_filled) as u64);
        for _ in 0..rows {
            let going_down = self.rows_filled < height;
            let y = if going_down { self.rows_filled } else { 2 * height - 1 - self.rows_filled };
            if going_down {
                let around = &graph.map.around[(y * width) as usize..][..width as usize];
                distances.extend(around.iter().map(|&free| Row::new(Directions::from_byte(free))));
            }
            for dir in graph.rule.directions().iter().filter(|dir| (dir.dy() <= 0) == going_down) {
                fill_row(distances, graph, y, dir);
            }
            self.rows_filled += 1;
        }
        Ok(f64::from(self.rows_filled) / f64::from(2 * height))
    }

    #[inline(always)]
    fn look_up(&self, graph: &Graph, from: Pos, dir: Dir) -> Ray {
        let distance = i32::from(self.distances[graph.map.index(from)].distance(dir));
        Ray { length: distance.abs(), find: (distance > 0).then_some(End::Forced) }
    }

    /// The table knows no goal. Of the cells of a scan, only the one that is level with a goal can see it from the side.
    #[inline(always)]
    fn stopping_level_with(
        &self,
        goal: Pos,
        graph: &Graph,
        ray: Ray,
        (from, dir, sides): (Pos, Dir, [Dir; 2]),
    ) -> Ray {
        let rows = (goal.y - from.y) * dir.dy();
        let level = if dir.is_diagonal() { rows.min((goal.x - from.x) * dir.dx()) } else { rows };
        if level <= 0 || level > ray.length {
            return ray;
        }
        let at = from.step(dir, level);
        let sees_goal = |side| self.look_up(graph, at, side).stopping_at(goal, at, side).find.is_some();
        let stands_on_goal = at == goal || level == ray.length && ray.find == Some(End::Goal);
        match stands_on_goal {
            true => Ray { length: level, find: Some(End::Goal) },
            false if sides.into_iter().any(sees_goal) => Ray { length: level, find: Some(End::Forced) },
            false => ray,
        }
    }

    #[cold]
    #[inline(never)]
    fn stopping_level_with_any(
        &self,
        goals: &[Pos],
        graph: &Graph,
        ray: Ray,
        scan: (Pos, Dir, [Dir; 2]),
    ) -> Ray {
        goals.iter().fold(ray, |ray, &goal| self.stopping_level_with(goal, graph, ray, scan))
    }
}

/// A cell's distance follows from those of the next cell in `dir`.
#[inline(always)]
fn distance_from(distances: &[Row], graph: &Graph, rules: &JumpRules, at: Pos, dir: Dir) -> i16 {
    let map = &graph.map;
    if rules.halt(dir, map.free_around(at)).is_blocked() {
        return 0;
    }
    let next = map.index(at.step(dir, 1));
    let ahead = &distances[next];
    let is_jump_point = rules.halt(dir, Directions::from_byte(map.around[next])).is_forced()
        || side_scans(graph.rule, dir)
            .is_some_and(|[left, right]| ahead.distance(left) > 0 || ahead.distance(right) > 0);
    match ahead.distance(dir) {
        _ if is_jump_point => 1,
        further @ 1.. => further + 1,
        further => further - 1,
    }
}

/// The next cell in `dir` is always filled first.
fn fill_row(distances: &mut [Row], graph: &Graph, y: i32, dir: Dir) {
    let map = &graph.map;
    let rules = JumpRules::of(graph.rule);
    for column in 0..map.width {
        let at = Pos::new(if dir == Dir::RIGHT { map.width - 1 - column } else { column }, y);
        distances[map.index(at)].0[dir.index()] |= 2 * distance_from(distances, graph, rules, at, dir);
    }
}

/// Works a cell's distance out again, and then those of the cells behind it for as long as they change.
/// It adds to `flipped` each cell whose scan has begun or ceased to find something.
fn repair_line(distances: &mut [Row], graph: &Graph, mut at: Pos, dir: Dir, flipped: &mut Vec<Pos>) {
    let rules = JumpRules::of(graph.rule);
    while graph.map.contains(at) {
        let distance = distance_from(distances, graph, rules, at, dir);
        let entry = &mut distances[graph.map.index(at)].0[dir.index()];
        if *entry >> 1 == distance {
            return;
        }
        flipped.extend(((*entry >> 1 > 0) != (distance > 0)).then_some(at));
        *entry = 2 * distance + (*entry & 1);
        at = at.step(dir, -1);
    }
}

impl Scanner for JumpTable {
    const LOOKS_UP: bool = true;
    const SLACK: u64 = 32;

    fn prepare(&mut self, graph: &Graph, budget: u64) -> Result<Preparation, Error> {
        Ok(Preparation { share: self.fill(graph, budget)?, work: self.distances.len() as u64 * 8 })
    }

    fn repair(&mut self, graph: &Graph, edited: &[Pos]) {
        let map = &graph.map;
        if self.rows_filled < 2 * map.height {
            *self = Self::default();
            return;
        }
        let distances = Arc::make_mut(&mut self.distances);
        // These cells have other neighbours now, which matters to their own entries and to those one step before them.
        let near: Vec<Pos> = edited.iter().flat_map(|&at| map.cells_around(at, 1)).collect();
        for &at in &near {
            let Row(entries) = &mut distances[map.index(at)];
            entries
                .iter_mut()
                .zip(Row::new(map.free_around(at)).0)
                .for_each(|(entry, free)| *entry = *entry & !1 | free);
        }
        let mut flipped: [Vec<Pos>; 8] = Default::default();
        // A scan that looks to its sides depends on the straight scans, so those are repaired first.
        for has_sides in [false, true] {
            for dir in graph
                .rule
                .directions()
                .iter()
                .filter(|&dir| side_scans(graph.rule, dir).is_some() == has_sides)
            {
                let beside =
                    side_scans(graph.rule, dir).into_iter().flatten().flat_map(|side| &flipped[side.index()]);
                let before = near.iter().chain(beside).map(|at| at.step(dir, -1));
                let mut own = Vec::new();
                near.iter()
                    .copied()
                    .chain(before)
                    .for_each(|at| repair_line(distances, graph, at, dir, &mut own));
                flipped[dir.index()] = own;
            }
        }
    }

    #[inline(always)]
    fn jump(&self, graph: &Graph, _rules: &JumpRules, from: Pos, dir: Dir) -> Ray {
        self.look_up(graph, from, dir)
    }

    #[inline(always)]
    fn stride(&self, graph: &Graph, _rules: &JumpRules, from: Pos, dir: Dir, _sides: [Dir; 2]) -> Ray {
        self.look_up(graph, from, dir)
    }

    fn distances(&self, graph: &Graph, at: Pos) -> Option<[i16; 8]> {
        graph.map.is_free(at).then(|| self.distances[graph.map.index(at)].0.map(|entry| entry >> 1))
    }

    // Read when a node is made, this fetches the row that its expansion will need.
    #[inline(always)]
    fn free_around(&self, graph: &Graph, at: Pos) -> Directions {
        self.distances[graph.map.index(at)].select(|entry| entry & 1 != 0)
    }

    #[inline(always)]
    fn promising(&self, graph: &Graph, goal: Pos, at: Pos, directions: Directions) -> (Directions, u32) {
        let row = &self.distances[graph.map.index(at)];
        let dx = goal.x - at.x;
        let dy = goal.y - at.y;
        // Only a scan towards the goal can meet it. With four-way moves, a vertical one looks sideways.
        let dx = if graph.rule == Diagonal::Never && dy != 0 { 0 } else { dx.signum() };
        let goalward =
            [0x80, 0x01, 0x02, 0x40, 0, 0x04, 0x20, 0x10, 0x08][(dy.signum() * 3 + dx + 4) as usize];
        let kept = directions & (row.select(|entry| entry > 1) | Directions::from_byte(goalward));
        (kept, (directions & !kept & row.select(|entry| entry < 0)).count())
    }

    #[inline(always)]
    fn scan(&self, graph: &Graph, rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray {
        let mut ray = self.look_up(graph, from, dir);
        frontier.count_scanned(u32::from(ray.length > 0));
        let Some(sides) = side_scans(graph.rule, dir) else {
            return ray.stopping_at_goals(frontier, from, dir);
        };
        ray = self.stopping_level_with(frontier.goal(), graph, ray, (from, dir, sides));
        if !frontier.other_goals().is_empty() {
            ray = self.stopping_level_with_any(frontier.other_goals(), graph, ray, (from, dir, sides));
        }
        if ray.find == Some(End::Goal) {
            return ray;
        }
        if ray.find.is_some() {
            let free = self.free_around(graph, from.step(dir, ray.length));
            let forced = rules.halt(dir, free).is_forced();
            ray.find = Some(if forced { End::Forced } else { End::SideScan });
        }
        ray
    }
}
