//! The checker against logs that a plain, independent A* prints.

use super::*;
use crate::testing::{Textbook, World, seeded, worlds};
use crate::{Algorithm, Diagonal, TerrainCost, TieBreak};
use proptest::prelude::*;

fn report(world: &World, lines: &[String], kind: CheckKind) -> CheckReport {
    check_search(
        &world.grid(),
        [world.start, world.goal],
        &lines.join("\n"),
        kind,
        world.options(Algorithm::AStar),
    )
    .unwrap()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_right_log_passes_and_a_wrong_g_is_caught_at_its_step(
        world in worlds(9), tie_break in prop::sample::select(TieBreak::ALL), at in any::<prop::sample::Index>(),
    ) {
        let log = Textbook { tie_break, ..Textbook::new(&world, Algorithm::AStar) }.expansions();
        prop_assume!(!log.is_empty());
        let line = |&([x, y], g): &(Cell, f64)| format!("{x} {y} {g:.6}");
        let mut lines: Vec<String> = log.iter().map(line).collect();
        prop_assert_eq!(report(&world, &lines, CheckKind::Log).fault, None);
        let step = at.index(log.len());
        lines[step] = line(&(log[step].0, log[step].1 * 1.1 + 1.0));
        prop_assert_eq!(report(&world, &lines, CheckKind::Log).fault.map(|fault| fault.step), Some(step + 1));
    }
}

#[test]
fn a_path_listed_from_the_goal_is_priced_from_the_start() {
    let options = Options::builder().terrain_cost(TerrainCost::Entered).diagonal(Diagonal::Never).build();
    let grid = Grid::parse("..9\n...").unwrap();
    let text = "2 0\n2 1\n1 1\n0 1\n0 0";
    let fault = check_search(&grid, [[0, 0], [2, 0]], text, CheckKind::Path, options).unwrap().fault.unwrap();
    assert_eq!((fault.kind, fault.found, fault.expected), (FaultKind::TooLong, Some(12.0), Some(10.0)));
}
