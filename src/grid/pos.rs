//! Positions and the eight directions.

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
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub fn step(self, dir: Dir, count: i32) -> Self {
        Self::new(self.x + dir.dx() * count, self.y + dir.dy() * count)
    }

    /// The longer and the shorter of the two axis distances.
    pub fn offsets(self, other: Self) -> (u32, u32) {
        let (dx, dy) = (self.x.abs_diff(other.x), self.y.abs_diff(other.y));
        (dx.max(dy), dx.min(dy))
    }

    pub fn distance(self, other: Self) -> f64 {
        let (dx, dy) = (f64::from(self.x - other.x), f64::from(self.y - other.y));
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

/// One of eight directions, clockwise from up. A set of them is a byte: up is 0x01, up-left 0x80.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dir(u8);

impl Dir {
    pub const UP: Self = Self(0);
    pub const RIGHT: Self = Self(2);
    pub const DOWN: Self = Self(4);
    pub const LEFT: Self = Self(6);
    pub const STRAIGHTS: u8 = 0x55;

    pub const fn new(index: usize) -> Self {
        Self(index as u8 & 7)
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..8).map(Self)
    }

    pub fn each(set: u8) -> impl Iterator<Item = Self> {
        Self::all().filter(move |dir| dir.is_in(set))
    }

    /// The first direction of a set that is not empty.
    pub fn first(set: u8) -> Self {
        Self(set.trailing_zeros() as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize & 7
    }

    pub const fn bit(self) -> u8 {
        1 << self.index()
    }

    pub const fn is_in(self, set: u8) -> bool {
        set & self.bit() != 0
    }

    pub const fn dx(self) -> i32 {
        self.digit(0x0111_0FFF)
    }

    pub const fn dy(self) -> i32 {
        self.digit(0xFF01_110F)
    }

    /// This direction's hex digit, from the left, with F as -1. Two shifts are faster than a table.
    const fn digit(self, digits: u32) -> i32 {
        (digits << (4 * self.index())) as i32 >> 28
    }

    pub const fn is_diagonal(self) -> bool {
        self.0 & 1 == 1
    }

    /// Turns clockwise by eighths of a circle.
    pub const fn turn(self, eighths: i8) -> Self {
        Self(self.0.wrapping_add_signed(eighths) & 7)
    }
}

/// Whether `middle` lies on the straight way from `from` to `to`.
pub(crate) fn in_line(from: Pos, middle: Pos, to: Pos) -> bool {
    let (ax, ay, bx, by) = (middle.x - from.x, middle.y - from.y, to.x - middle.x, to.y - middle.y);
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
