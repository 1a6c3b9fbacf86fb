//! Edits, several goals, fields, multipliers and large units, against a plain Dijkstra on the edited map.

use crate::testing::{World, close, seeded, worlds};
use crate::{Algorithm, Cell, Error, Grid, Heuristic, Options, Reason, Solver, Status, TerrainCost};
use proptest::prelude::*;
use std::collections::HashMap;

/// The oracle's view of a unit: its size, and the multiplier of each digit.
#[derive(Debug, Clone, Copy)]
struct Unit {
    size: u32,
    multipliers: [f64; 10],
}

fn units() -> impl Strategy<Value = Unit> {
    let usual = std::array::from_fn(|digit| digit as f64);
    let lists = vec![
        usual,
        usual,
        [0.0, 1.0, 0.5, 2.5, 0.5, 5.0, 6.0, 7.0, 8.0, 9.0],
        [0.0, 1000.0, 0.01, 1.0 / 3.0, 4.0, 5.0, 6.0, 7.0, 8.0, 9.0],
    ];
    (prop::sample::select(vec![1, 1, 1, 2, 3]), prop::sample::select(lists))
        .prop_map(|(size, multipliers)| Unit { size, multipliers })
}

impl Unit {
    fn options(&self, world: &World, algorithm: Algorithm) -> Options {
        let terrain_multipliers = (1..).zip(self.multipliers.into_iter().skip(1)).collect();
        Options { unit_size: self.size, terrain_multipliers, ..world.options(algorithm) }
    }

    /// The multiplier that it pays at a position, if it fits there.
    fn price(&self, world: &World, [x, y]: Cell) -> Option<f64> {
        let mut covered =
            (0..self.size.pow(2)).map(|index| world.value([x + index % self.size, y + index / self.size]));
        covered.try_fold(0.0, |most: f64, value| {
            (value > 0).then(|| most.max(self.multipliers[usize::from(value)]))
        })
    }

    /// The cost of each legal step.
    fn steps(&self, world: &World) -> HashMap<Cell, Vec<(Cell, f64)>> {
        let fits = |cell| u8::from(self.price(world, cell).is_some());
        let width = world.rows[0].len() as u32;
        let rows = (0..world.rows.len() as u32).map(|y| (0..width).map(|x| fits([x, y])).collect()).collect();
        let plain = World { rows, ..world.clone() };
        let step = |from: Cell, index: u32| {
            let to = [(from[0] + index % 3).wrapping_sub(1), (from[1] + index / 3).wrapping_sub(1)];
            let length = plain.step(from, to)?;
            let [left, entered] = [self.price(world, from)?, self.price(world, to)?];
            Some((
                to,
                length * if world.terrain == TerrainCost::Entered { entered } else { (left + entered) / 2.0 },
            ))
        };
        plain
            .cells()
            .filter(|&cell| plain.value(cell) > 0)
            .map(|from| (from, (0..9).filter_map(|index| step(from, index)).collect()))
            .collect()
    }
}

type Steps = HashMap<Cell, Vec<(Cell, f64)>>;

fn reversed(steps: &Steps) -> Steps {
    let back = |from: &Cell, to: &Cell| steps[to].iter().find(|(cell, _)| cell == from).unwrap().1;
    steps
        .iter()
        .map(|(from, all)| (*from, all.iter().map(|(to, _)| (*to, back(from, to))).collect()))
        .collect()
}

/// The lowest cost from any of `sources` to each cell that can be reached.
fn costs_from(steps: &Steps, sources: &[Cell]) -> HashMap<Cell, f64> {
    let successors = |from: &Option<Cell>| -> Vec<(Option<Cell>, u128)> {
        match from {
            None => {
                sources.iter().filter(|cell| steps.contains_key(*cell)).map(|&cell| (Some(cell), 0)).collect()
            }
            Some(from) => steps[from].iter().map(|&(to, cost)| (Some(to), (cost * 1e14) as u128)).collect(),
        }
    };
    let found = pathfinding::prelude::dijkstra_all(&None, successors);
    found.into_iter().map(|(cell, (_, cost))| (cell.unwrap(), cost as f64 / 1e14)).collect()
}

fn is_same(cost: f64, expected: Option<&f64>) -> bool {
    expected.map_or(cost.is_infinite(), |&expected| cost.is_finite() && close(cost, expected))
}

/// Rounds of edits. Each edit is a place, taken modulo the map's size, and a value.
fn edits(max_terrain: u8, rounds: usize) -> impl Strategy<Value = Vec<Vec<(Cell, u8)>>> {
    let value = prop_oneof![2 => Just(0), 3 => 1..=max_terrain];
    prop::collection::vec(prop::collection::vec(([0..140u32, 0..140], value), 0..4), rounds)
}

fn on_map(world: &World, [x, y]: Cell) -> Cell {
    [x % world.rows[0].len() as u32, y % world.rows.len() as u32]
}

fn apply(world: &mut World, grid: &mut Grid, round: &[(Cell, u8)]) {
    for &(cell, value) in round {
        let [x, y] = on_map(world, cell);
        world.rows[y as usize][x as usize] = value;
        grid.set_value([x, y], value).unwrap();
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_updated_solver_is_a_new_solver_step_for_step(
        (mut world, rounds) in prop_oneof![3 => (worlds(1), edits(1, 30)), 1 => (worlds(4), edits(4, 10))],
        unit in units(),
        heuristic in prop::sample::select(vec![None, None, None, Some(Heuristic::Landmarks)]),
    ) {
        let mut grid = world.grid();
        let all = Algorithm::ALL.iter().map(|&algorithm| Options { heuristic, ..unit.options(&world, algorithm) });
        let mut solvers: Vec<_> = all.filter_map(|options| Some((options, Solver::new(&grid, options).ok()?))).collect();
        for (turn, round) in rounds.iter().enumerate() {
            apply(&mut world, &mut grid, round);
            // A grid with another history must be compared cell by cell.
            if turn % 7 == 6 {
                grid = world.grid();
            }
            let start = on_map(&world, [7 * turn as u32, 3 * turn as u32]);
            for (options, solver) in &mut solvers {
                let fresh = Solver::new(&world.grid(), *options);
                prop_assert_eq!(solver.update(&grid).err(), fresh.as_ref().err().cloned());
                if let Ok(mut fresh) = fresh {
                    prop_assert_eq!(solver.solve(start, world.goal), fresh.solve(start, world.goal), "{:?}", options);
                }
            }
        }
    }

    #[test]
    fn a_field_and_the_regions_follow_every_edit(
        mut world in worlds(4), rounds in edits(4, 40), unit in units(), goals in prop::collection::vec([0..140u32, 0..140], 1..4),
    ) {
        let goals: Vec<Cell> = goals.into_iter().map(|goal| on_map(&world, goal)).collect();
        let mut grid = world.grid();
        let options = unit.options(&world, Algorithm::AStar);
        let mut solver = Solver::new(&grid, options).unwrap();
        let field = solver.field(&goals).unwrap();
        for round in &rounds {
            apply(&mut world, &mut grid, round);
            solver.update(&grid).unwrap();
            let steps = unit.steps(&world);
            let (to_goal, from_start) = (costs_from(&reversed(&steps), &goals), costs_from(&steps, &[world.start]));
            let fresh = Solver::new(&grid, options).unwrap().field(&goals).unwrap();
            for (cell, cost) in world.cells().zip(field.costs()) {
                prop_assert!(is_same(cost, to_goal.get(&cell)), "{:?} costs {}", cell, cost);
                let next = field.next(cell).unwrap();
                prop_assert_eq!((next, next.is_some()), (fresh.next(cell).unwrap(), cost > 0.0 && cost.is_finite()));
                if let Some(next) = next {
                    let (_, step) = steps[&cell].iter().find(|(to, _)| *to == next).unwrap();
                    prop_assert!(close(cost, step + to_goal[&next]));
                }
                prop_assert_eq!(solver.connected(world.start, cell), Ok(from_start.contains_key(&cell)));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1200))]

    #[test]
    fn several_goals_the_nearest_cell_and_a_range_are_those_of_dijkstra(
        world in prop_oneof![worlds(1), worlds(4)],
        unit in units(),
        goals in prop::collection::vec([0..140u32, 0..140], 2..6),
        heuristic in prop::sample::select(vec![None, Some(Heuristic::Landmarks)]),
    ) {
        let goals: Vec<Cell> = goals.into_iter().map(|goal| on_map(&world, goal)).collect();
        let costs = costs_from(&unit.steps(&world), &[world.start]);
        let cheapest = goals.iter().filter_map(|goal| costs.get(goal)).min_by(|a, b| a.total_cmp(b));
        let gap = |[x, y]: Cell| x.abs_diff(world.goal[0]).pow(2) + y.abs_diff(world.goal[1]).pow(2);
        let nearest = costs.iter().min_by(|a, b| gap(*a.0).cmp(&gap(*b.0)).then(a.1.total_cmp(b.1)));
        let mut jumps = Vec::new();
        for &algorithm in Algorithm::ALL {
            let Ok(mut solver) = Solver::new(&world.grid(), Options { heuristic, ..unit.options(&world, algorithm) }) else { continue };
            let traits = solver.searcher().search().traits();
            let near = solver.solve_nearest(world.start, world.goal).unwrap();
            prop_assert_eq!(near.path.last().map(|&end| gap(end)), nearest.map(|(&cell, _)| gap(cell)));
            prop_assert!(traits.caveat.is_some() || is_same(near.cost, nearest.map(|(_, cost)| cost)), "{}", algorithm);
            match solver.solve_any(world.start, &goals) {
                Err(refusal) => prop_assert_eq!(refusal, Error::NeedsOneGoal { algorithm: "bidirectional" }),
                Ok(any) => {
                    prop_assert_eq!(any.path.last().is_some_and(|end| goals.contains(end)), cheapest.is_some());
                    prop_assert!(traits.caveat.is_some() || is_same(any.cost, cheapest), "{}", algorithm);
                    jumps.extend(traits.successors.are_jumps().then_some((any.stats.expanded, any.path)));
                }
            }
        }
        prop_assert!(jumps.iter().all(|each| *each == jumps[0]));
        let solver = Solver::new(&world.grid(), unit.options(&world, Algorithm::AStar)).unwrap();
        let limit = cheapest.map_or(3.0, |&cost| solver.within(world.start, f64::INFINITY).unwrap().iter().map(|pair| pair.1).find(|&own| close(own, cost)).unwrap());
        let range: HashMap<Cell, f64> = solver.within(world.start, limit).unwrap().into_iter().collect();
        for cell in world.cells() {
            match (range.get(&cell), costs.get(&cell)) {
                (Some(&cost), expected) => prop_assert!(is_same(cost, expected) && cost <= limit * (1.0 + 1e-8)),
                (None, expected) => prop_assert!(expected.is_none_or(|&cost| cost > limit)),
            }
        }
    }
}

#[test]
fn a_refused_update_keeps_the_old_map() {
    let mut grid = Grid::parse("...\n...").unwrap();
    let mut solver = Solver::new(&grid, Options::builder().algorithm(Algorithm::JpsPlus).build()).unwrap();
    grid.set_wall([1, 0], true).unwrap();
    grid.set_terrain([1, 1], 3).unwrap();
    assert_eq!(solver.update(&grid), Err(Error::NeedsUniformCosts { algorithm: "jps-plus" }));
    assert!(solver.update(&Grid::new(2, 2).unwrap()).is_err());
    assert_eq!(solver.solve([0, 0], [2, 0]).unwrap().cost, 2.0);
    grid.set_wall([1, 1], true).unwrap();
    solver.begin([0, 0], [2, 0]).unwrap();
    solver.update(&grid).unwrap();
    assert_eq!(solver.step(1), Err(Error::NotBegun));
    let solution = solver.solve([0, 0], [2, 0]).unwrap();
    assert_eq!((solution.status, solution.reason), (Status::NoPath, Some(Reason::Unreachable)));
}

#[test]
fn a_repair_touches_only_the_cells_that_change_and_their_neighbours() {
    let mut grid = Grid::from_fn(60, 60, |[x, y]| ((x * 7 + y * y * 3 + x * y) % 5) as u8).unwrap();
    let mut solver = Solver::new(&grid, Options::default()).unwrap();
    let goals = [grid.map.locate("goal", [31, 30]).unwrap()];
    let mut field = super::FieldState::new(solver.searcher().search().graph(), &goals).unwrap();
    for turn in 0..300u32 {
        let (cell, before) = ([turn * 37 % 60, turn * turn % 59], field.costs());
        grid.set_value(cell, (turn % 4) as u8).unwrap();
        solver.update(&grid).unwrap();
        let mut touched = Vec::new();
        field.catch_up(solver.searcher().search().graph(), &mut |at| touched.push(at));
        let has_changed = |at: crate::grid::Pos| {
            field.cost(grid.map.index(at)) != before[grid.map.index(at)] || at.cell() == cell
        };
        assert!(touched.into_iter().all(|at| grid.map.cells_around(at, 1).any(has_changed)), "{turn}");
    }
}
