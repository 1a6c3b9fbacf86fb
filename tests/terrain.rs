//! Jump Point Search on terrain, against a Dijkstra that shares no code with it.
//! `npm run test:long` tries every case. Otherwise it tries an even share of them.

use pathscope::{Algorithm, Cell, Diagonal, Grid, Options, Solver, TerrainCost};

const COSTS: [[f64; 2]; 5] =
    [[1.0, std::f64::consts::SQRT_2], [10.0, 14.0], [1.0, 1.0], [2.0, 3.9], [1.0, 2.0]];
const MULTIPLIERS: [f64; 5] = [2.0, 9.0, 0.5, 1.25, 1.0];

fn is_long() -> bool {
    std::env::var_os("PATHSCOPE_LONG").is_some()
}

struct Case {
    side: u32,
    values: Vec<u8>,
    options: Options,
}

impl Case {
    /// `variant` picks the rules and the costs.
    fn new(side: u32, values: Vec<u8>, variant: usize) -> Self {
        let rule = Diagonal::ALL[variant % 4];
        let cuts_corners = matches!(rule, Diagonal::OneCorner | Diagonal::Always);
        let options = Options::builder()
            .algorithm(Algorithm::Jps)
            .diagonal(rule)
            .terrain_cost(TerrainCost::ALL[variant / 4 % 2])
            .terrain_multipliers([(2, MULTIPLIERS[variant / 8 % 5])])
            .costs(COSTS[variant / 40 % if cuts_corners { 4 } else { 5 }]);
        Self { side, values, options: options.build() }
    }

    fn price(&self, [x, y]: Cell) -> Option<f64> {
        let value = (x < self.side && y < self.side).then(|| self.values[(y * self.side + x) as usize])?;
        self.options.terrain_multipliers.get(value)
    }

    fn step(&self, from: Cell, to: Cell) -> Option<f64> {
        let is_diagonal = from[0] != to[0] && from[1] != to[1];
        let free_sides =
            [[from[0], to[1]], [to[0], from[1]]].iter().filter_map(|&side| self.price(side)).count();
        let needed = match self.options.diagonal {
            Diagonal::Always => 0,
            Diagonal::OneCorner => 1,
            Diagonal::NoCornerCutting => 2,
            _ => 3,
        };
        let (left, entered) = (self.price(from)?, self.price(to)?);
        let price =
            if self.options.terrain_cost == TerrainCost::Entered { entered } else { (left + entered) / 2.0 };
        (!is_diagonal || free_sides >= needed).then_some(price * self.options.costs[usize::from(is_diagonal)])
    }

    /// Checks the queries from `start` to each of `goals`, and returns how many that were.
    fn check(&self, solver: &mut Solver, start: Cell, goals: impl Iterator<Item = Cell>) -> usize {
        let successors = |&from: &Cell| {
            let around = (0..9)
                .map(move |at| [(from[0] + at % 3).wrapping_sub(1), (from[1] + at / 3).wrapping_sub(1)]);
            around.filter_map(move |to| Some((to, (self.step(from, to)? * 1e12) as u64)))
        };
        let best = pathfinding::prelude::dijkstra_all(&start, successors);
        let check_one = |&goal: &Cell| {
            let expected = best.get(&goal).map_or(f64::INFINITY, |&(_, cost)| cost as f64 / 1e12);
            let found = solver.solve(start, goal).unwrap().cost;
            let is_right = found == expected || (found - expected).abs() < 1e-6;
            assert!(
                is_right,
                "{start:?} to {goal:?}: {found}, not {expected}: {:?} {:?}",
                self.values, self.options
            );
        };
        goals.filter(|&goal| goal != start).inspect(check_one).count()
    }

    fn solver(&self) -> Solver {
        let grid = Grid::from_fn(self.side, self.side, |[x, y]| self.values[(y * self.side + x) as usize]);
        Solver::new(&grid.unwrap(), self.options).unwrap()
    }
}

#[test]
fn every_small_map_of_walls_and_two_terrains() {
    let cells = || (0..9).map(|at| [at % 3, at / 3]);
    // Each map gets every diagonal rule and terrain rule, with two multipliers.
    for number in (0..3usize.pow(9) * 16).step_by(if is_long() { 1 } else { 211 }) {
        let values = (0..9).map(|at| (number / 16 / 3usize.pow(at) % 3) as u8).collect();
        let case = Case::new(3, values, number % 16);
        let mut solver = case.solver();
        cells().for_each(|start| _ = case.check(&mut solver, start, cells()));
    }
}

#[test]
fn larger_maps_with_patches_and_speckles() {
    let mut state = 2023u64;
    let mut below = move |limit: u32| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as u32 % limit
    };
    let mut queries = 0;
    while queries < if is_long() { 1_000_000 } else { 20_000 } {
        let side = 4 + below(30);
        let mut values = vec![1; (side * side) as usize];
        for _ in 0..1 + below(6) {
            let (x, y, radius, value) =
                (below(side), below(side), below(9), [0, 2, 2, 3, 7][below(5) as usize]);
            let is_inside = |&at: &u32| {
                (at % side).abs_diff(x).pow(2) + (at / side).abs_diff(y).pow(2) <= radius * radius
            };
            (0..side * side).filter(is_inside).for_each(|at| values[at as usize] = value);
        }
        for _ in 0..side * side / [1000, 30, 4, 1][below(4) as usize] {
            values[below(side * side) as usize] = below(4) as u8;
        }
        let case = Case::new(side, values, below(800) as usize);
        let start = [below(side), below(side)];
        queries += case.check(&mut case.solver(), start, (0..25).map(|_| [below(side), below(side)]));
    }
}
