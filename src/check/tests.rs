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
fn only_the_start_may_have_an_estimate_that_was_never_set() {
    let grid = Grid::parse("....").unwrap();
    let check = |log: &str, heuristic| {
        let options = Options::builder().heuristic(heuristic).build();
        check_search(&grid, [[0, 0], [3, 0]], log, CheckKind::Log, options).unwrap()
    };
    let log = "0 0 0 0 0\n1 0 1 2 3\n2 0 2 1 3\n3 0 3 0 3";
    assert_eq!(check(log, crate::Heuristic::Octile).fault, None);
    let own = check(log, crate::Heuristic::Own);
    assert!(own.fault.is_none() && own.heuristic.is_some_and(|report| report.consistent));
    let faulty = check(&log.replace("1 2 3", "1 0 0"), crate::Heuristic::Octile);
    assert_eq!(faulty.fault.map(|fault| fault.step), Some(2));
}

#[test]
fn a_path_listed_from_the_goal_is_priced_from_the_start() {
    let options = Options::builder().terrain_cost(TerrainCost::Entered).diagonal(Diagonal::Never).build();
    let grid = Grid::parse("..9\n...").unwrap();
    let text = "2 0\n2 1\n1 1\n0 1\n0 0";
    let fault = check_search(&grid, [[0, 0], [2, 0]], text, CheckKind::Path, options).unwrap().fault.unwrap();
    assert_eq!((fault.kind, fault.found, fault.expected), (FaultKind::TooLong, Some(12.0), Some(10.0)));
}
