//! An oracle that shares no code with the crate.

#![allow(dead_code)] // Each test file uses its own part.

use pathscope::{Algorithm, Cell, Diagonal, Grid, Options};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const JUMPERS: [Algorithm; 3] = [Algorithm::Jps, Algorithm::JpsBlock, Algorithm::JpsPlus];

pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2011), failure_persistence: None, ..Config::default() }
}

/// A query on a map whose values are 0 for a wall and otherwise the terrain.
#[derive(Debug, Clone)]
pub struct World {
    pub rows: Vec<Vec<u8>>,
    pub start: Cell,
    pub goal: Cell,
    pub rule: Diagonal,
    pub costs: [f64; 2],
}

/// Mostly small maps, and some that are wider or taller than a machine word.
pub fn worlds(dearest: u8) -> impl Strategy<Value = World> {
    let sizes =
        prop_oneof![6 => (1..14u32, 1..14u32), 1 => (50..140u32, 1..6u32), 1 => (1..6u32, 50..140u32)];
    (sizes, prop::sample::select(vec![0.01, 0.1, 0.25, 0.4])).prop_flat_map(
        move |((width, height), density)| {
            let value = (prop::bool::weighted(density), 1..=dearest)
                .prop_map(|(wall, times)| if wall { 0 } else { times });
            let rows = prop::collection::vec(prop::collection::vec(value, width as usize), height as usize);
            let costs = prop::sample::select(vec![
                [1.0, std::f64::consts::SQRT_2],
                [10.0, 14.0],
                [2.0, 3.9],
                [1.0, 1.05],
            ]);
            (rows, [0..width, 0..height], [0..width, 0..height], prop::sample::select(Diagonal::ALL), costs)
                .prop_map(|(rows, start, goal, rule, costs)| World { rows, start, goal, rule, costs })
        },
    )
}

impl World {
    pub fn grid(&self) -> Grid {
        let mut grid = Grid::new(self.rows[0].len() as u32, self.rows.len() as u32).unwrap();
        for cell in self.cells() {
            match self.value(cell) {
                0 => grid.set_wall(cell, true).unwrap(),
                times => grid.set_terrain(cell, times).unwrap(),
            }
        }
        grid
    }

    pub fn options(&self, algorithm: Algorithm) -> Options {
        let mut options = Options::default();
        (options.algorithm, options.diagonal, options.costs) = (algorithm, self.rule, self.costs);
        options
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        (0..self.rows.len() as u32).flat_map(|y| (0..self.rows[0].len() as u32).map(move |x| [x, y]))
    }

    pub fn value(&self, [x, y]: Cell) -> u8 {
        self.rows.get(y as usize).and_then(|row| row.get(x as usize)).copied().unwrap_or(0)
    }

    /// The cost of one legal step.
    pub fn step(&self, from: Cell, to: Cell) -> Option<f64> {
        let free_sides =
            [[from[0], to[1]], [to[0], from[1]]].iter().filter(|&&side| self.value(side) > 0).count();
        let length = match (from[0].abs_diff(to[0]), from[1].abs_diff(to[1]), self.rule) {
            (0, 1, _) | (1, 0, _) => self.costs[0],
            (1, 1, Diagonal::Always) => self.costs[1],
            (1, 1, Diagonal::OneCorner) if free_sides >= 1 => self.costs[1],
            (1, 1, Diagonal::NoCornerCutting) if free_sides == 2 => self.costs[1],
            _ => return None,
        };
        let (here, there) = (self.value(from), self.value(to));
        (here > 0 && there > 0).then(|| length * f64::from(here + there) / 2.0)
    }

    /// The least total of `weigh` over the steps of a path.
    pub fn least(&self, weigh: impl Fn(f64) -> f64) -> Option<f64> {
        let successors = |&from: &Cell| {
            let around = (0..9)
                .map(|index| [(from[0] + index % 3).wrapping_sub(1), (from[1] + index / 3).wrapping_sub(1)]);
            around
                .filter_map(|to| Some((to, (weigh(self.step(from, to)?) * 1e12) as u64)))
                .collect::<Vec<_>>()
        };
        let found = pathfinding::prelude::dijkstra(&self.start, successors, |&cell| cell == self.goal);
        found.filter(|_| self.value(self.start) > 0).map(|(_, cost)| cost as f64 / 1e12)
    }

    pub fn optimum(&self) -> Option<f64> {
        self.least(|cost| cost)
    }

    /// How much of a segment lies inside each cell, by clipping it against every square.
    pub fn stretches(&self, from: Cell, to: Cell) -> impl Iterator<Item = (Cell, f64)> {
        let delta = [0, 1].map(|axis| f64::from(to[axis]) - f64::from(from[axis]));
        self.cells().filter_map(move |cell| {
            let (mut enters, mut leaves) = (0.0f64, 1.0f64);
            for axis in 0..2 {
                let offset = f64::from(cell[axis]) - f64::from(from[axis]);
                let [a, b] = [-0.5, 0.5].map(|side| (offset + side) / delta[axis]);
                (enters, leaves) = (enters.max(a.min(b)), leaves.min(a.max(b)));
            }
            (leaves - enters > 1e-9).then(|| (cell, (leaves - enters) * delta[0].hypot(delta[1])))
        })
    }

    /// A polyline's length weighted by terrain; `None` if it enters a wall.
    pub fn measure(&self, points: &[Cell]) -> Option<f64> {
        let stretches = points.windows(2).flat_map(|pair| self.stretches(pair[0], pair[1]));
        let weigh = |(cell, length)| (self.value(cell) > 0).then(|| length * f64::from(self.value(cell)));
        stretches.map(weigh).sum::<Option<f64>>().map(|length| length * self.costs[0])
    }
}

pub fn close(a: f64, b: f64) -> bool {
    (a - b).abs() <= 1e-7 * a.abs().max(1.0)
}
