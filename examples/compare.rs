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
        let options = Options::builder().algorithm(algorithm).build();
        let solution = Solver::new(&grid, options)?.solve(start, goal)?;
        let stats = solution.stats;
        println!(
            "{algorithm:13} cost {:.3}, {:3} expanded, {:3} scanned",
            solution.cost, stats.expanded, stats.scanned
        );
    }
    Ok(())
}
