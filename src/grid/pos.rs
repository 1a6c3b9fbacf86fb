//! Positions.

use super::Dir;
use serde::Serialize;

/// A cell as `[x, y]`, counted from the top left.
pub type Cell = [u32; 2];

/// A position that may lie off the map.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "[i32; 2]")]
pub(crate) struct Pos {
    pub x: i32,
    pub y: i32,
}

impl Pos {
    /// The goal of a search that has none. No scan comes level with it.
    pub const NOWHERE: Self = Self::new(-(1 << 14), -(1 << 14));

    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, dir: Dir, count: i32) -> Self {
        Self::new(self.x + dir.dx() * count, self.y + dir.dy() * count)
    }

    /// The longer and the shorter of the two axis distances.
    pub fn offsets(self, other: Self) -> (u32, u32) {
        let dx = self.x.abs_diff(other.x);
        let dy = self.y.abs_diff(other.y);
        (dx.max(dy), dx.min(dy))
    }

    pub fn distance(self, other: Self) -> f64 {
        let dx = f64::from(self.x - other.x);
        let dy = f64::from(self.y - other.y);
        // Unlike hypot, sqrt is rounded the same way on every machine.
        (dx * dx + dy * dy).sqrt()
    }

    /// The direction and the number of steps to `other`, if it lies on one of the eight rays.
    pub fn ray_to(self, other: Self) -> Option<(Dir, i32)> {
        let steps = self.offsets(other).0 as i32;
        Dir::all().find(|&dir| steps > 0 && self.step(dir, steps) == other).map(|dir| (dir, steps))
    }

    pub fn pack(self) -> u32 {
        (self.y << 16 | self.x) as u32
    }

    pub fn unpack(packed: u32) -> Self {
        Self::new((packed & 0xFFFF) as i32, (packed >> 16) as i32)
    }

    pub fn cell(self) -> Cell {
        [self.x as u32, self.y as u32]
    }
}

impl From<Pos> for [i32; 2] {
    fn from(pos: Pos) -> Self {
        [pos.x, pos.y]
    }
}

/// Whether `middle` lies on the straight way from `from` to `to`.
pub(crate) fn in_line(from: Pos, middle: Pos, to: Pos) -> bool {
    let ax = middle.x - from.x;
    let ay = middle.y - from.y;
    let bx = to.x - middle.x;
    let by = to.y - middle.y;
    ax * by == ay * bx && ax * bx + ay * by >= 0
}

/// The ends of a polyline and the points where it turns.
pub(crate) fn corners(points: impl Iterator<Item = Pos>) -> Vec<Pos> {
    let mut kept: Vec<Pos> = Vec::new();
    for point in points {
        match kept.as_mut_slice() {
            [.., before, last] if in_line(*before, *last, point) => *last = point,
            _ => kept.push(point),
        }
    }
    kept
}
