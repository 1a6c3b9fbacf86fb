//! JPS+: every scan's length is worked out in advance, so a query only looks them up.
//!
//! The table belongs to one solver and its snapshot of the map, so it cannot go stale.

use super::jps::{Ray, Scanner, design_with};
use super::jump_rules::{JumpRules, side_scans};
use super::{Brief, Design};
use crate::Error;
use crate::grid::{Dir, Field, Pos};
use crate::search::{End, Frontier, Groundwork};
use std::sync::Arc;

pub(super) fn design(brief: &Brief) -> Design {
    design_with(brief, Table::default())
}

#[derive(Clone, Default)]
struct Table {
    /// For each cell and direction: n > 0 steps to a jump point, or -n steps to an obstacle.
    distances: Arc<Vec<[i16; 8]>>,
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
                distances.resize(((y + 1) * width) as usize, [0; 8]);
            }
            for dir in Dir::each(field.rule.directions()).filter(|dir| (dir.dy() <= 0) == going_down) {
                fill_row(distances, field, y, dir);
            }
            self.rows_filled += 1;
        }
        Ok(f64::from(self.rows_filled) / f64::from(2 * height))
    }

    fn jump_distances(&self, field: &Field, at: Pos) -> Option<[i16; 8]> {
        field.map.is_free(at).then(|| self.distances[field.map.index(at)])
    }

    fn preparation_work(&self) -> u64 {
        self.distances.len() as u64 * 8
    }
}

/// A cell's distance follows from that of the next cell in `dir`, which is always filled first.
fn fill_row(distances: &mut [[i16; 8]], field: &Field, y: i32, dir: Dir) {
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
            || sides.is_some_and(|[left, right]| ahead[left.index()] > 0 || ahead[right.index()] > 0);
        let further = ahead[dir.index()];
        distances[map.index(at)][dir.index()] = match further {
            _ if is_jump_point => 1,
            1.. => further + 1,
            _ => further - 1,
        };
    }
}

impl Table {
    #[inline(always)]
    fn look_up(&self, field: &Field, from: Pos, dir: Dir) -> Ray {
        let distance = i32::from(self.distances[field.map.index(from)][dir.index()]);
        Ray { length: distance.abs(), find: (distance > 0).then_some(End::Forced) }
    }
}

impl Scanner for Table {
    const LOOKS_UP: bool = true;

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
            let free = field.map.free_around(from.step(dir, ray.length));
            let forced = rules.stops[dir.index()][usize::from(free)] & JumpRules::FORCED != 0;
            ray.find = Some(if forced { End::Forced } else { End::SideScan });
        }
        ray
    }
}
