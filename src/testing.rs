//! Oracles that share no code with the searches.

use crate::{Algorithm, Cell, Diagonal, Grid, Options, TerrainCost, TieBreak};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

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
    pub terrain: TerrainCost,
}

/// Mostly small maps, and some that are wider or taller than a machine word.
pub fn worlds(max_terrain: u8) -> impl Strategy<Value = World> {
    let sizes =
        prop_oneof![6 => (1..14u32, 1..14u32), 1 => (50..140u32, 1..6u32), 1 => (1..6u32, 50..140u32)];
    (sizes, prop::sample::select(vec![0.01, 0.1, 0.25, 0.4])).prop_flat_map(
        move |((width, height), density)| {
            let value = (prop::bool::weighted(density), 1..=max_terrain)
                .prop_map(|(wall, times)| if wall { 0 } else { times });
            let rows = prop::collection::vec(prop::collection::vec(value, width as usize), height as usize);
            let costs = prop::sample::select(vec![
                [1.0, std::f64::consts::SQRT_2],
                [10.0, 14.0],
                [2.0, 3.9],
                [1.0, 1.05],
                [1.0, 1.0],
                [1.0, 2.0],
            ]);
            (
                rows,
                [0..width, 0..height],
                [0..width, 0..height],
                prop::sample::select(Diagonal::ALL),
                costs,
                prop::sample::select(TerrainCost::ALL),
            )
                .prop_map(|(rows, start, goal, rule, costs, terrain)| World {
                    rows,
                    start,
                    goal,
                    rule,
                    costs,
                    terrain,
                })
        },
    )
}

/// Like `worlds`, with a few rectangles of terrain on plain floor.
pub fn patchy_worlds() -> impl Strategy<Value = World> {
    let patch = (0..140usize, 0..140usize, 1..8usize, 1..8usize, 2..=9u8);
    (worlds(1), prop::collection::vec(patch, 1..4)).prop_map(|(mut world, patches)| {
        let (width, height) = (world.rows[0].len(), world.rows.len());
        for (left, top, across, down, terrain) in patches {
            for row in world.rows.iter_mut().skip(top % height).take(down) {
                row.iter_mut()
                    .skip(left % width)
                    .take(across)
                    .filter(|cell| **cell > 0)
                    .for_each(|cell| *cell = terrain);
            }
        }
        world
    })
}

impl World {
    pub fn grid(&self) -> Grid {
        Grid::from_fn(self.rows[0].len() as u32, self.rows.len() as u32, |cell| self.value(cell)).unwrap()
    }

    pub fn options(&self, algorithm: Algorithm) -> Options {
        Options::builder()
            .algorithm(algorithm)
            .diagonal(self.rule)
            .costs(self.costs)
            .terrain_cost(self.terrain)
            .build()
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
        let here = self.value(from);
        let there = self.value(to);
        let times = if self.terrain == TerrainCost::Entered {
            f64::from(there)
        } else {
            f64::from(here + there) / 2.0
        };
        (here > 0 && there > 0).then_some(length * times)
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
            let mut enters = 0.0f64;
            let mut leaves = 1.0f64;
            for axis in 0..2 {
                let offset = f64::from(cell[axis]) - f64::from(from[axis]);
                let [a, b] = [-0.5, 0.5].map(|side| (offset + side) / delta[axis]);
                enters = enters.max(a.min(b));
                leaves = leaves.min(a.max(b));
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

/// Compass points and their steps, clockwise from N.
pub const COMPASS: [(&str, [i32; 2]); 8] = [
    ("N", [0, -1]),
    ("NE", [1, -1]),
    ("E", [1, 0]),
    ("SE", [1, 1]),
    ("S", [0, 1]),
    ("SW", [-1, 1]),
    ("W", [-1, 0]),
    ("NW", [-1, -1]),
];

/// A search as a course writes it: a plain list, scanned for its best entry.
#[derive(Clone)]
pub struct Textbook<'a> {
    pub world: &'a World,
    pub algorithm: Algorithm,
    pub tie_break: TieBreak,
    pub steps: Vec<[i32; 2]>,
}

/// One frontier. Its list is in the order that entries were added.
struct Side {
    open: Vec<(Cell, f64)>,
    closed: Vec<(Cell, f64)>,
    target: Cell,
    is_backward: bool,
}

impl Side {
    fn new(from: Cell, target: Cell, is_backward: bool) -> Self {
        Self { open: vec![(from, 0.0)], closed: Vec::new(), target, is_backward }
    }

    fn g(&self, cell: Cell) -> Option<f64> {
        self.open.iter().chain(&self.closed).find(|entry| entry.0 == cell).map(|entry| entry.1)
    }
}

impl<'a> Textbook<'a> {
    pub fn new(world: &'a World, algorithm: Algorithm) -> Self {
        Self { world, algorithm, tie_break: TieBreak::Newest, steps: COMPASS.map(|(_, step)| step).to_vec() }
    }

    fn f(&self, side: &Side, (cell, g): (Cell, f64)) -> f64 {
        let [dx, dy] = [0, 1].map(|axis| f64::from(cell[axis].abs_diff(side.target[axis])));
        let [straight, diagonal] = self.world.costs;
        let diagonal = if self.world.rule == Diagonal::Never { 2.0 * straight } else { diagonal };
        let h = (dx - dy).abs() * straight + dx.min(dy) * diagonal;
        match self.algorithm {
            Algorithm::Dijkstra => g,
            Algorithm::Greedy => h,
            _ => g + h,
        }
    }

    fn choose(&self, side: &Side) -> usize {
        let least = |among: Vec<usize>, value: &dyn Fn((Cell, f64)) -> f64| -> Vec<usize> {
            let best = among.iter().map(|&index| value(side.open[index])).fold(f64::INFINITY, f64::min);
            among.into_iter().filter(|&index| close(value(side.open[index]), best)).collect()
        };
        let tied = least((0..side.open.len()).collect(), &|entry| self.f(side, entry));
        match (self.algorithm, self.tie_break) {
            (Algorithm::Bfs, _) => 0,
            (Algorithm::Dfs, _) => side.open.len() - 1,
            (_, TieBreak::Newest) => tied[tied.len() - 1],
            (_, TieBreak::Oldest) => tied[0],
            (_, TieBreak::HighG) => least(tied, &|(_, g)| -g)[0],
            (_, TieBreak::LowG) => least(tied, &|(_, g)| g)[0],
        }
    }

    fn expand(&self, side: &mut Side) -> (Cell, f64) {
        let (cell, g) = side.open.remove(self.choose(side));
        side.closed.push((cell, g));
        let mut steps = self.steps.clone();
        // A stack takes the neighbour listed first if that is pushed last.
        if self.algorithm == Algorithm::Dfs && self.tie_break != TieBreak::Newest {
            steps.reverse();
        }
        for [dx, dy] in steps {
            let to = [cell[0].wrapping_add_signed(dx), cell[1].wrapping_add_signed(dy)];
            let cost = if side.is_backward { self.world.step(to, cell) } else { self.world.step(cell, to) };
            let Some(cost) = cost.filter(|_| side.closed.iter().all(|entry| entry.0 != to)) else { continue };
            let replaces = |known: f64| match self.algorithm {
                Algorithm::Bfs => false,
                Algorithm::Dfs => true,
                _ => g + cost < known && !close(g + cost, known),
            };
            if side.g(to).is_none_or(replaces) {
                side.open.retain(|entry| entry.0 != to);
                side.open.push((to, g + cost));
            }
        }
        (cell, g)
    }

    /// Each cell that it takes, with its g.
    pub fn expansions(&self) -> Vec<(Cell, f64)> {
        let World { start, goal, .. } = *self.world;
        let mut sides = vec![Side::new(start, goal, false)];
        if self.algorithm == Algorithm::Bidirectional {
            sides.push(Side::new(goal, start, true));
        }
        let mut log = Vec::new();
        let mut is_over = self.world.value(start) == 0 || self.world.value(goal) == 0;
        while !is_over {
            let turn = log.len() % sides.len();
            log.push(self.expand(&mut sides[turn]));
            let meetings =
                self.world.cells().filter_map(|cell| Some(sides.get(1)?.g(cell)? + sides[0].g(cell)?));
            let best = meetings.fold(f64::INFINITY, f64::min);
            let is_spent = |side: &Side| side.open.iter().all(|&entry| self.f(side, entry) >= best - 1e-7);
            is_over = log[log.len() - 1].0 == sides[turn].target || sides.iter().any(is_spent);
        }
        log
    }
}
