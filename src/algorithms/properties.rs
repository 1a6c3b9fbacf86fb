//! Every algorithm under every rule, against an independent Dijkstra.

use super::Method;
use crate::search::Traits;
use crate::testing::{World, close, patchy_worlds, seeded, worlds};
use crate::{
    Algorithm, Diagonal, Grid, Heuristic, Node, Options, Smoothing, Solution, Solver, Status, TieBreak,
};
use proptest::prelude::*;

/// Every registered algorithm that takes on a grid, and whose traits pass a test.
fn registered(grid: &Grid, options: Options, test: impl Fn(Traits) -> bool) -> Vec<Algorithm> {
    let config = options.config(grid).unwrap();
    let passes = |&algorithm: &Algorithm| {
        Method::from(algorithm).build(&config).is_ok_and(|search| test(search.traits()))
    };
    Algorithm::ALL.iter().copied().filter(passes).collect()
}

fn accepting(world: &World, test: impl Fn(Traits) -> bool) -> Vec<Algorithm> {
    registered(&world.grid(), world.options(Algorithm::AStar), test)
}

fn is_exact(traits: Traits) -> bool {
    traits.caveat.is_none()
}

fn solve(world: &World, options: Options) -> Solution {
    Solver::new(&world.grid(), options).unwrap().solve(world.start, world.goal).unwrap()
}

fn assert_walkable(world: &World, solution: &Solution) {
    assert_eq!((solution.path.first(), solution.path.last()), (Some(&world.start), Some(&world.goal)));
    let steps = solution.path.windows(2).map(|pair| world.step(pair[0], pair[1]).expect("a legal step"));
    assert!(close(steps.sum(), solution.cost), "{solution:?}");
}

fn assert_optimal(world: &World, options: Options) {
    let solution = solve(world, options);
    match world.optimum() {
        Some(optimum) => {
            assert!(close(solution.cost, optimum), "{options:?}: {} is not {optimum}", solution.cost);
            assert_walkable(world, &solution);
        }
        None => assert_eq!(
            (solution.status, solution.path.len(), solution.smoothed.len()),
            (Status::NoPath, 0, 0)
        ),
    }
}

fn nodes(world: &World, solver: &Solver) -> Vec<Option<Node>> {
    world.cells().map(|cell| solver.node(cell).unwrap()).collect()
}

fn weights() -> impl Strategy<Value = f64> {
    prop::sample::select(vec![0.0, 0.3, 1.0, 1.5, 7.0, 100.0])
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_promises_a_shortest_path_finds_one(
        world in prop_oneof![2 => worlds(1), 1 => worlds(9), 1 => patchy_worlds()],
        tie_break in prop::sample::select(TieBreak::ALL),
        order in prop::sample::select(vec!["", "N S E W", "SW W NE"]),
    ) {
        let exact = accepting(&world, is_exact);
        prop_assert!(exact.len() >= 4);
        for algorithm in exact {
            assert_optimal(&world, Options { tie_break: Some(tie_break), order: order.parse().unwrap(), ..world.options(algorithm) });
        }
    }

    #[test]
    fn a_batch_has_the_optimum_of_each_query(
        world in worlds(1), heuristic in prop::sample::select(vec![None, Some(Heuristic::Zero), Some(Heuristic::Landmarks)]),
    ) {
        let ends = [[world.start, world.goal], [world.goal, world.start], [world.start, world.start]];
        for algorithm in accepting(&world, |traits| traits.successors.are_jumps()) {
            let mut solver = Solver::new(&world.grid(), Options { heuristic, ..world.options(algorithm) }).unwrap();
            let costs = solver.solve_many(&ends.repeat(2)).unwrap();
            let stepped = ends.map(|[start, goal]| solver.solve(start, goal).unwrap().cost);
            prop_assert_eq!(&costs, &stepped.repeat(2));
            prop_assert!(world.optimum().map_or(costs[0].is_infinite(), |optimum| close(costs[0], optimum)));
        }
    }

    #[test]
    fn landmarks_are_consistent_and_find_a_shortest_path(world in prop_oneof![worlds(1), worlds(9)]) {
        let options = |algorithm| Options { heuristic: Some(Heuristic::Landmarks), ..world.options(algorithm) };
        for algorithm in registered(&world.grid(), options(Algorithm::AStar), is_exact) {
            assert_optimal(&world, options(algorithm));
        }
        let grid = world.grid();
        let locate = |cell| grid.map.locate("cell", cell).unwrap();
        let [plain, guided] = [world.options(Algorithm::AStar), options(Algorithm::AStar)].map(|options| {
            let mut search = Method::AStar.build(&options.config(&grid).unwrap()).unwrap();
            // In the smallest slices.
            while search.prepare(1).unwrap().share < 1.0 {}
            search.begin(locate(world.start), locate(world.goal));
            search
        });
        prop_assert_eq!(guided.estimate(locate(world.goal)), 0.0);
        for from in world.cells().filter(|&cell| !grid.is_wall(cell).unwrap()) {
            let h = guided.estimate(locate(from));
            prop_assert!(h >= plain.estimate(locate(from)));
            for dir in guided.graph().legal(locate(from)).iter() {
                let to = locate(from).step(dir, 1);
                prop_assert!(h <= world.step(from, to.cell()).unwrap() + guided.estimate(to) + 1e-9);
            }
        }
    }

    #[test]
    fn tiny_weights_count_as_their_ratio(world in worlds(9), g in prop::sample::select(vec![1e-7, 3e-12, 5e-324])) {
        for weight_h in [0.0, g / 2.0] {
            assert_optimal(&world, Options { weight_g: g, weight_h, ..world.options(Algorithm::AStar) });
        }
    }

    #[test]
    fn breadth_first_takes_the_fewest_steps(world in worlds(9)) {
        let cells = solve(&world, world.options(Algorithm::Bfs)).path.len();
        prop_assert_eq!(cells, world.least(|_| 1.0).map_or(0, |steps| steps as usize + 1));
    }

    #[test]
    fn any_weights_find_a_path_if_there_is_one(
        world in prop_oneof![worlds(1), patchy_worlds()], g in weights(), h in weights(), heuristic in prop::sample::select(Heuristic::ALL),
    ) {
        for algorithm in accepting(&world, |_| true) {
            let mut options = world.options(algorithm);
            options.weight_g = g;
            options.weight_h = h;
            options.heuristic = Some(heuristic);
            let solution = solve(&world, options);
            prop_assert_eq!(solution.status == Status::Found, world.optimum().is_some(), "{:?}", algorithm);
            if solution.status == Status::Found && algorithm != Algorithm::Theta {
                assert_walkable(&world, &solution);
            }
        }
    }

    #[test]
    fn the_jump_variants_make_the_same_nodes(world in worlds(1)) {
        let all: Vec<_> = accepting(&world, |traits| traits.successors.are_jumps()).into_iter().map(|algorithm| {
            let mut solver = Solver::new(&world.grid(), world.options(algorithm)).unwrap();
            solver.solve(world.start, world.goal).unwrap();
            nodes(&world, &solver)
        }).collect();
        prop_assert!(all.iter().all(|nodes| *nodes == all[0]));
    }
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn stepping_equals_solving_and_seeking_equals_stepping(world in prop_oneof![worlds(1), patchy_worlds()], h in weights(), stops in [0..40u64, 0..40]) {
        for algorithm in accepting(&world, |_| true) {
            let mut options = world.options(algorithm);
            options.weight_h = h;
            let [mut stepper, mut seeker] = [(); 2].map(|()| Solver::new(&world.grid(), options).unwrap());
            let solution = seeker.solve(world.start, world.goal).unwrap();
            for stop in stops {
                stepper.begin(world.start, world.goal).unwrap();
                let status = (0..stop).fold(stepper.step(0), |_, _| stepper.step(1));
                prop_assert_eq!(seeker.seek(stop), status);
                prop_assert_eq!((seeker.stats(), seeker.scans()), (stepper.stats(), stepper.scans()));
                prop_assert_eq!(nodes(&world, &seeker), nodes(&world, &stepper));
            }
            while stepper.step(1).unwrap() == Status::Running {}
            prop_assert_eq!(&stepper.result().unwrap(), &solution);
            prop_assert_eq!(stepper.solve_many(&[[world.start, world.goal]]).unwrap(), [solution.cost]);
        }
    }

    #[test]
    fn safe_smoothing_enters_no_wall_and_never_costs_more(world in prop_oneof![worlds(1), worlds(9)]) {
        for algorithm in [Algorithm::AStar, Algorithm::Jps, Algorithm::Greedy, Algorithm::Theta] {
            let Ok(mut solver) = Solver::new(&world.grid(), world.options(algorithm)) else { continue };
            let solution = solver.solve(world.start, world.goal).unwrap();
            if solution.status == Status::Found {
                let smoothed = world.measure(&solution.smoothed).expect("no wall on the way");
                prop_assert!(close(smoothed, solution.smoothed_cost));
                prop_assert!(smoothed <= world.measure(&solution.path).unwrap() + 1e-6);
                prop_assert_eq!((solution.smoothed[0], solution.smoothed.last()), (world.start, Some(&world.goal)));
            }
        }
    }

    #[test]
    fn theta_lies_between_the_straight_line_and_the_grid_optimum(mut world in worlds(1)) {
        world.costs = [1.0, std::f64::consts::SQRT_2];
        let mut options = world.options(Algorithm::Theta);
        options.smoothing = Smoothing::None;
        let solution = solve(&world, options);
        if let Some(optimum) = world.optimum() {
            let [dx, dy] = [0, 1].map(|axis| f64::from(world.start[axis].abs_diff(world.goal[axis])));
            prop_assert!(close(world.measure(&solution.path).expect("no wall on the way"), solution.cost));
            prop_assert!(dx.hypot(dy) - 1e-6 <= solution.cost && solution.cost <= optimum + 1e-6);
        }
    }
}

#[test]
fn landmarks_leave_a_search_at_any_angle_as_it_is() {
    let grid = Grid::parse("S.........\n..........\n....#.....\n.........G").unwrap();
    let [plain, guided] = [None, Some(Heuristic::Landmarks)].map(|heuristic| {
        let options = Options { heuristic, ..Options::builder().algorithm(Algorithm::Theta).build() };
        Solver::new(&grid, options).unwrap().solve([0, 0], [9, 3]).unwrap()
    });
    assert_eq!(guided, plain);
}

#[test]
fn landmarks_know_the_way_round_a_wall() {
    let grid = Grid::parse("..#..\n..#..\n..#..\n.....").unwrap();
    let options = Options::builder().heuristic(Heuristic::Landmarks).costs([10.0, 14.0]).build();
    let mut solver = Solver::new(&grid, options).unwrap();
    solver.begin([0, 0], [4, 0]).unwrap();
    assert_eq!(solver.node([0, 0]).unwrap().map(|node| node.h), Some(2.0 * 14.0 + 6.0 * 10.0));
}

#[test]
fn every_known_hard_case_has_its_optimum() {
    for case in include_str!("cases.txt").lines().skip(1) {
        let fields: Vec<&str> = case.split(" | ").collect();
        let cell =
            |text: &str| text.split_once(',').map(|(x, y)| [x, y].map(|part| part.parse().unwrap())).unwrap();
        let grid = Grid::parse(&fields[0].replace('/', "\n")).unwrap();
        let [start, goal] = [fields[2], fields[3]].map(cell);
        let optimum = fields[5].parse().unwrap_or(f64::INFINITY);
        let mut options = Options::builder().diagonal(fields[1].parse::<Diagonal>().unwrap()).build();
        if fields[4] == "10,14" {
            options.costs = [10.0, 14.0];
        }
        for algorithm in registered(&grid, options, is_exact) {
            let mut solver = Solver::new(&grid, Options { algorithm, ..options }).unwrap();
            for cost in solver.solve_many(&[[start, goal], [goal, start], [start, goal]]).unwrap() {
                assert!(
                    cost == optimum || close(optimum, cost) && optimum.is_finite(),
                    "{algorithm}: {cost} in {case}"
                );
            }
        }
    }
}
