//! Small maps on which pathfinders are known to go wrong, and the edges of the public interface.

use pathscope::{
    Algorithm, Error, Grid, Heuristic, NodeState, Options, Reason, Smoothing, Solution, Solver, Status,
};

const JUMPERS: [Algorithm; 3] = [Algorithm::Jps, Algorithm::JpsBlock, Algorithm::JpsPlus];

fn solve(map: &str, change: impl Fn(&mut Options)) -> Solution {
    let grid = Grid::parse(map).unwrap();
    let mut options = Options::default();
    change(&mut options);
    Solver::new(&grid, options).unwrap().solve(grid.start.unwrap(), grid.goal.unwrap()).unwrap()
}

fn classic(options: &mut Options) {
    options.diagonal = "always".parse().unwrap();
    options.costs = [10.0, 14.0];
}

#[test]
fn a_jump_crosses_the_widest_map() {
    for algorithm in JUMPERS {
        let solution = solve(&format!("S{}G", ".".repeat(4094)), |options| options.algorithm = algorithm);
        assert_eq!((solution.cost, solution.path.len(), solution.stats.expanded), (4095.0, 4096, 2));
    }
}

#[test]
fn manhattan_overestimates_with_diagonals() {
    let manhattan = |options: &mut Options| {
        classic(options);
        options.heuristic = Some(Heuristic::Manhattan);
    };
    // A tie decides which way round the wall it goes, so one of the two mirror images misleads it.
    let costs = ["...S\n..#.\nG...", "..G\n...\n.#.\nS.."].map(|map| solve(map, manhattan).cost);
    assert_eq!(costs[0].max(costs[1]), 44.0);
}

#[test]
fn jumps_reopen_nodes_when_g_has_no_weight() {
    let map = ".....\n.G.#.\n.....\n.....\n.....\n#....\n.....\n..S..";
    let solution = solve(map, |options| {
        classic(options);
        options.algorithm = Algorithm::Jps;
        options.weight_g = 0.0;
    });
    assert_eq!(solution.status, Status::Found);
}

#[test]
fn bresenham_smoothing_clips_a_wall_that_safe_smoothing_goes_round() {
    let corners = |smoothing| {
        let set = |options: &mut Options| {
            classic(options);
            options.smoothing = smoothing;
        };
        solve("S#..\n....\n...G", set).smoothed.len()
    };
    assert_eq!((corners(Smoothing::Bresenham), corners(Smoothing::Safe)), (2, 3));
}

#[test]
fn safe_sight_does_not_slip_between_two_walls() {
    assert!(solve("....\n.S#.\n.#G.\n....", |_| {}).smoothed_cost > 5.0);
}

#[test]
fn no_path_says_why() {
    let mut solver = Solver::new(&Grid::parse(".#.").unwrap(), Options::default()).unwrap();
    let mut reason = |start, goal| solver.solve([start, 0], [goal, 0]).unwrap().reason;
    assert_eq!(reason(0, 2), Some(Reason::Unreachable));
    assert_eq!(reason(1, 2), Some(Reason::StartBlocked));
    assert_eq!(reason(0, 1), Some(Reason::GoalBlocked));
    assert_eq!(reason(0, 0), None);
}

#[test]
fn nodes_carry_weighted_f_and_the_direction_byte() {
    let mut options = Options::default();
    classic(&mut options);
    options.algorithm = Algorithm::Jps;
    options.weight_h = 2.0;
    let mut solver = Solver::new(&Grid::parse("..#..\n.....").unwrap(), options).unwrap();
    solver.begin([0, 1], [4, 0]).unwrap();
    solver.step(1).unwrap();
    let node = solver.node([2, 1]).unwrap().unwrap();
    assert_eq!((node.g, node.h, node.f), (20.0, 24.0, 68.0));
    assert_eq!(
        (node.state, node.parent, node.directions),
        (NodeState::Open, Some([0, 1]), Some(0x04 | 0x02))
    );
}

#[test]
fn counts_are_separate() {
    let stats = solve("S...G", |options| options.algorithm = Algorithm::Jps).stats;
    assert_eq!((stats.expanded, stats.generated, stats.scanned, stats.peak_open), (2, 2, 4, 1));
    let stats = solve(".S..G", |_| {}).stats;
    assert_eq!((stats.expanded, stats.generated, stats.scanned, stats.peak_open), (4, 5, 6, 2));
}

#[test]
fn only_plain_jps_takes_terrain() {
    assert_eq!(solve("S3G", |options| options.algorithm = Algorithm::Jps).cost, 4.0);
    for algorithm in [Algorithm::JpsBlock, Algorithm::JpsPlus] {
        let mut options = Options::default();
        options.algorithm = algorithm;
        let refusal = Solver::new(&Grid::parse("S3G").unwrap(), options).err().unwrap();
        assert!(refusal.to_string().contains("needs uniform costs"));
    }
}

#[test]
fn jumps_refuse_a_corner_cutting_diagonal_of_two_steps() {
    for algorithm in JUMPERS {
        let options = Options::builder().algorithm(algorithm).costs([1.0, 2.0]);
        let grid = Grid::new(3, 3).unwrap();
        let refusal = Solver::new(&grid, options.diagonal("always".parse().unwrap()).build()).unwrap_err();
        assert!(refusal.to_string().starts_with(&format!("{algorithm} cannot stay optimal")));
        assert!(Solver::new(&grid, options.build()).is_ok());
    }
}

#[test]
fn a_solver_is_a_snapshot_and_survives_errors() {
    let mut grid = Grid::new(3, 1).unwrap();
    let mut solver = Solver::new(&grid, Options::default()).unwrap();
    grid.set_wall([1, 0], true).unwrap();
    assert_eq!(solver.step(1), Err(Error::NotBegun));
    assert_eq!(solver.solve([0, 0], [3, 0]).unwrap_err().to_string(), "goal [3, 0] is off the 3 by 1 map");
    assert_eq!(solver.solve([0, 0], [2, 0]).unwrap().cost, 2.0);
}

#[test]
fn stamps_wrap_without_reviving_old_nodes() {
    let mut solver = Solver::new(&Grid::parse("..#..").unwrap(), Options::default()).unwrap();
    solver.solve([3, 0], [4, 0]).unwrap();
    let costs = solver.solve_many(&vec![[[0, 0], [4, 0]]; 70_000]).unwrap();
    assert!(costs.iter().all(|cost| cost.is_infinite()));
}
