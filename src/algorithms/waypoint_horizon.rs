//! The nearest wall in each direction from a waypoint. On a map with few walls, that settles most of its
//! sight lines without walking them.

use crate::grid::{Map, Pos};

const SECTORS: usize = 4096;
/// More walls take longer to place than their short sight lines take to walk.
const MAX_WALLS: usize = 16_384;
/// Listing the walls is one piece of work.
const MAX_CELLS: usize = 1 << 22;
/// A little over half a cell, so that a line that only touches a wall falls in its sectors.
const HALF: f64 = 0.51;

#[derive(Clone)]
pub(super) struct Horizon {
    /// Those beside floor.
    walls: Vec<Pos>,
    eye: Pos,
    /// For each sector: how many rings of cells away its nearest wall is, and that wall.
    nearest: Vec<(u32, Pos)>,
}

/// It grows with the angle, from 0 to `SECTORS`, and needs no trigonometry.
fn bearing(dx: f64, dy: f64) -> f64 {
    let rise = dy / (dx.abs() + dy.abs());
    (if dx < 0.0 { 3.0 - rise } else { 1.0 + rise }) * (SECTORS / 4) as f64
}

impl Horizon {
    /// Nothing where it would not pay.
    pub fn new(map: &Map) -> Option<Self> {
        if map.around.len() > MAX_CELLS {
            return None;
        }
        let cells = (0..map.height).flat_map(|y| (0..map.width).map(move |x| Pos::new(x, y)));
        let edges = cells.filter(|&at| !map.is_free(at) && !map.free_around(at).is_empty());
        let walls: Vec<Pos> = edges.take(MAX_WALLS + 1).collect();
        (walls.len() <= MAX_WALLS).then(|| Self { walls, eye: Pos::NOWHERE, nearest: Vec::new() })
    }

    /// Moves to a floor cell, and gives the work that this took.
    pub fn look_from(&mut self, eye: Pos) -> usize {
        if std::mem::replace(&mut self.eye, eye) == eye {
            return 0;
        }
        self.nearest.clear();
        self.nearest.resize(SECTORS, (u32::MAX, eye));
        for &wall in &self.walls {
            let dx = f64::from(wall.x - eye.x);
            let dy = f64::from(wall.y - eye.y);
            let middle = bearing(dx, dy);
            let mut first = middle;
            let mut last = middle;
            for (across, down) in [(-HALF, -HALF), (-HALF, HALF), (HALF, -HALF), (HALF, HALF)] {
                let corner = bearing(dx + across, dy + down);
                // The wall may straddle the bearing where the count begins again.
                let corner = corner + ((middle - corner) / SECTORS as f64).round() * SECTORS as f64;
                first = first.min(corner);
                last = last.max(corner);
            }
            let rings = eye.offsets(wall).0;
            for sector in first.floor() as isize..=last as isize {
                let nearest = &mut self.nearest[sector.rem_euclid(SECTORS as isize) as usize];
                *nearest = (*nearest).min((rings, wall));
            }
        }
        4 * self.walls.len()
    }

    /// Nothing if only walking the line can tell.
    pub fn sees(&self, to: Pos) -> Option<bool> {
        let eye = self.eye;
        let dx = to.x - eye.x;
        let dy = to.y - eye.y;
        let (rings, wall) = self.nearest[bearing(dx.into(), dy.into()) as usize % SECTORS];
        if rings > eye.offsets(to).0 {
            return Some(true);
        }
        let is_between = (wall.x - eye.x) * (wall.x - to.x) <= 0 && (wall.y - eye.y) * (wall.y - to.y) <= 0;
        let offset = ((wall.x - eye.x) * dy - (wall.y - eye.y) * dx).abs();
        (is_between && 2 * offset < dx.abs() + dy.abs()).then_some(false)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Algorithm;
    use crate::grid::line;
    use crate::testing::{seeded, worlds};
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn what_it_settles_is_what_walking_finds(world in worlds(1)) {
            let grid = world.grid();
            let graph = world.options(Algorithm::AStar).config(&grid).unwrap().graph;
            let cells: Vec<Pos> = world.cells().map(|cell| grid.map.locate("cell", cell).unwrap()).collect();
            let mut horizon = Horizon::new(&grid.map).unwrap();
            for &eye in cells.iter().step_by(7).filter(|&&eye| grid.map.is_free(eye)) {
                horizon.look_from(eye);
                for &to in &cells {
                    let is_seen = line::sight(&graph, eye, to).blocker.is_none();
                    prop_assert_eq!(horizon.sees(to).unwrap_or(is_seen), is_seen, "{:?} to {:?}", eye, to);
                }
            }
        }
    }
}
