//! A program written against the first release. It must keep compiling and passing as it is.

use pathscope::{
    Algorithm, Cell, Diagonal, End, Error, Grid, Heuristic, NodeState, Options, Reason, Smoothing, Solver,
    Status,
};

#[test]
fn it_still_runs() -> Result<(), Error> {
    let mut grid = Grid::parse("S..#..\n...#.G\n......")?;
    let ends: [Cell; 2] = [grid.start.unwrap(), grid.goal.unwrap()];
    let mut options = Options::default();
    options.algorithm = "jps".parse()?;
    options.diagonal = Diagonal::NoCornerCutting;
    options.heuristic = Some(Heuristic::Octile);
    options.smoothing = Smoothing::None;
    options.costs = [10.0, 14.0];
    options.weight_g = 1.0;
    options.weight_h = 1.0;
    let mut solver = Solver::new(&grid, options)?;
    let solution = solver.solve(ends[0], ends[1])?;
    assert_eq!((solution.status, solution.cost, solution.path.len()), (Status::Found, 62.0, 6));
    assert_eq!(solver.solve_many(&[[[0, 0], [2, 0]], ends])?, [20.0, 62.0]);
    assert_eq!(solver.result()?, solution);

    solver.begin(ends[0], ends[1])?;
    assert_eq!(solver.step(1)?, Status::Running);
    assert_eq!(solver.node([2, 2])?.map(|node| (node.g, node.state)), Some((28.0, NodeState::Open)));
    assert!(solver.scans().iter().any(|scan| scan.end == End::Forced));
    assert_eq!((solver.seek(0)?, solver.stats().expanded), (Status::Running, 0));

    grid.set_wall([3, 2], true)?;
    grid.set_terrain([1, 0], 5)?;
    options.algorithm = Algorithm::JpsPlus;
    assert!(matches!(Solver::new(&grid, options), Err(Error::NeedsUniformCosts { .. })));
    options.algorithm = Algorithm::AStar;
    assert_eq!(Solver::new(&grid, options)?.solve(ends[0], ends[1])?.reason, Some(Reason::Unreachable));
    assert_eq!((grid.width(), grid.height(), grid.terrain([1, 0])?, grid.is_wall([3, 2])?), (6, 3, 5, true));
    Ok(())
}
