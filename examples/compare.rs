//! Solves one map with every algorithm: `cargo run --example compare`.

use pathscope::{Algorithm, Grid, Options, Solver};

const MAP: &str = "
    S.....#.........
    ......#...####..
    ......#......#..
    .............#.G
";

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let grid = Grid::parse(MAP)?;
    let (start, goal) = grid.start.zip(grid.goal).ok_or("the map needs S and G")?;
    for &algorithm in Algorithm::ALL {
        let mut options = Options::default();
        options.algorithm = algorithm;
        let solution = Solver::new(&grid, options)?.solve(start, goal)?;
        let (name, stats) = (format!("{algorithm:?}"), solution.stats);
        println!(
            "{name:12} cost {:.3}, {:3} expanded, {:3} scanned",
            solution.cost, stats.expanded, stats.scanned
        );
    }
    Ok(())
}
