//! JPS+: every scan's length is worked out in advance, so a query only looks them up.
//!
//! The table belongs to one solver and its snapshot of the map, so it cannot go stale.

use super::jps::{Ray, Scanner, design_with};
use super::jump_rules::{JumpRules, side_scans};
use super::{Brief, Design};
use crate::Error;
use crate::grid::{Diagonal, Dir, Field, Pos};
use crate::search::{End, Frontier, Groundwork};
use std::sync::Arc;

pub(super) fn design(brief: &Brief) -> Design {
    design_with(brief, Table::default())
}

/// All that a query reads of a cell, in one cache line. For each direction, the low bit says whether
/// that neighbour is floor, and the rest is a distance: n > 0 steps to a jump point, or -n to an obstacle.
#[derive(Clone, Copy)]
#[repr(align(16))]
struct Row([i16; 8]);

impl Row {
    fn new(free: u8) -> Self {
        Self(std::array::from_fn(|index| Dir::new(index).is_in(free).into()))
    }

    #[inline(always)]
    fn distance(&self, dir: Dir) -> i16 {
        self.0[dir.index()] >> 1
    }

    /// The directions whose entry passes a test.
    #[inline(always)]
    fn select(&self, test: impl Fn(i16) -> bool) -> u8 {
        (0..8).fold(0, |set, index| set | u8::from(test(self.0[index])) << index)
    }
}

#[derive(Clone, Default)]
struct Table {
    distances: Arc<Vec<Row>>,
    /// Each row is filled twice: going down for what lies above and beside it, then going up.
    rows_filled: i32,
}

impl Groundwork for Table {
    fn prepare(&mut self, field: &Field, budget: u64) -> Result<f64, Error> {
        let (width, height) = (field.map.width, field.map.height);
        let distances = Arc::make_mut(&mut self.distances);
        let missing = field.map.around.len() - distances.len();
        distances.try_reserve_exact(missing).map_err(|_| Error::OutOfMemory)?;
        let rows = (budget / (4 * width as u64) + 1).min((2 * height - self.rows_filled) as u64);
        for _ in 0..rows {
            let going_down = self.rows_filled < height;
            let y = if going_down { self.rows_filled } else { 2 * height - 1 - self.rows_filled };
            if going_down {
                let around = &field.map.around[(y * width) as usize..][..width as usize];
                distances.extend(around.iter().map(|&free| Row::new(free)));
            }
            for dir in Dir::each(field.rule.directions()).filter(|dir| (dir.dy() <= 0) == going_down) {
                fill_row(distances, field, y, dir);
            }
            self.rows_filled += 1;
        }
        Ok(f64::from(self.rows_filled) / f64::from(2 * height))
    }

    fn jump_distances(&self, field: &Field, at: Pos) -> Option<[i16; 8]> {
        field.map.is_free(at).then(|| self.distances[field.map.index(at)].0.map(|entry| entry >> 1))
    }

    fn preparation_work(&self) -> u64 {
        self.distances.len() as u64 * 8
    }
}

/// A cell's distance follows from that of the next cell in `dir`, which is always filled first.
fn fill_row(distances: &mut [Row], field: &Field, y: i32, dir: Dir) {
    let (map, stops) = (&field.map, &JumpRules::of(field.rule).stops[dir.index()]);
    let sides = side_scans(field.rule, dir);
    for column in 0..map.width {
        let at = Pos::new(if dir == Dir::RIGHT { map.width - 1 - column } else { column }, y);
        if stops[usize::from(map.free_around(at))] & JumpRules::BLOCKED != 0 {
            continue;
        }
        let next = map.index(at.step(dir, 1));
        let ahead = &distances[next];
        let is_jump_point = stops[usize::from(map.around[next])] & JumpRules::FORCED != 0
            || sides.is_some_and(|[left, right]| ahead.distance(left) > 0 || ahead.distance(right) > 0);
        let further = ahead.distance(dir);
        distances[map.index(at)].0[dir.index()] |= 2 * match further {
            _ if is_jump_point => 1,
            1.. => further + 1,
            _ => further - 1,
        };
    }
}

impl Table {
    #[inline(always)]
    fn look_up(&self, field: &Field, from: Pos, dir: Dir) -> Ray {
        let distance = i32::from(self.distances[field.map.index(from)].distance(dir));
        Ray { length: distance.abs(), find: (distance > 0).then_some(End::Forced) }
    }
}

impl Scanner for Table {
    const LOOKS_UP: bool = true;

    // Read when a node is made, this fetches the row that its expansion will need.
    #[inline(always)]
    fn free_around(&self, field: &Field, at: Pos) -> u8 {
        self.distances[field.map.index(at)].select(|entry| entry & 1 != 0)
    }

    #[inline(always)]
    fn promising(&self, field: &Field, frontier: &mut Frontier, at: Pos, directions: u8) -> u8 {
        let row = &self.distances[field.map.index(at)];
        let (dx, dy) = (frontier.goal.x - at.x, frontier.goal.y - at.y);
        // Only a scan towards the goal can meet it. With four-way moves, a vertical one looks sideways.
        let dx = if field.rule == Diagonal::Never && dy != 0 { 0 } else { dx.signum() };
        let goalward =
            [0x80, 0x01, 0x02, 0x40, 0, 0x04, 0x20, 0x10, 0x08][(dy.signum() * 3 + dx + 4) as usize];
        let kept = directions & (row.select(|entry| entry > 1) | goalward);
        frontier.count_scanned((directions & !kept & row.select(|entry| entry < 0)).count_ones());
        kept
    }

    #[inline(always)]
    fn scan(&self, field: &Field, rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray {
        let goal = frontier.goal;
        let mut ray = self.look_up(field, from, dir);
        frontier.count_scanned(u32::from(ray.length > 0));
        let Some(sides) = side_scans(field.rule, dir) else { return ray.stopping_at(goal, from, dir) };
        // The table knows no goal. Only the cell that is level with it can see it from the side.
        let rows = (goal.y - from.y) * dir.dy();
        let level = if dir.is_diagonal() { rows.min((goal.x - from.x) * dir.dx()) } else { rows };
        if level > 0 && level <= ray.length {
            let at = from.step(dir, level);
            let sees_goal = |side| self.look_up(field, at, side).stopping_at(goal, at, side).find.is_some();
            if at == goal {
                return Ray { length: level, find: Some(End::Goal) };
            } else if sides.into_iter().any(sees_goal) {
                ray = Ray { length: level, find: Some(End::Forced) };
            }
        }
        if ray.find.is_some() {
            let free = self.free_around(field, from.step(dir, ray.length));
            let forced = rules.stops[dir.index()][usize::from(free)] & JumpRules::FORCED != 0;
            ray.find = Some(if forced { End::Forced } else { End::SideScan });
        }
        ray
    }
}
