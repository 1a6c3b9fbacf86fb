//! Wherever playback goes, it must show what a fresh solver does.

use super::explain::Visit;
use super::*;
use crate::algorithms::Method;
use crate::testing::{seeded, worlds};
use crate::{Algorithm, Cell, Grid, NodeState, Options, Solver, TieBreak};
use proptest::prelude::*;

fn playback(grid: &Grid, options: Options, ends: [Cell; 2]) -> Option<Playback> {
    let search = Method::from(options.algorithm).build(&options.config(grid).ok()?).ok()?;
    let [start, goal] = ends.map(|end| grid.map.locate("end", end).unwrap());
    Some(Playback::new(search, options.smoothing, start, Goals::one(goal)))
}

fn go_to(playback: &mut Playback, expanded: u64, fine_steps: u32) {
    while !playback.advance(Moment::Step { expanded, fine_steps }, &|| 0.0).unwrap() {}
}

fn assert_same(playback: &Playback, solver: &Solver, cells: impl Iterator<Item = Cell>) {
    assert_eq!(playback.run_progress().stats, solver.stats());
    for cell in cells {
        let at = Pos::new(cell[0] as i32, cell[1] as i32);
        let node = solver.node(cell).unwrap();
        let mark = playback.marks().get(at);
        assert_eq!(playback.search.node(at), node);
        let is_closed = mark.drawn() % 4 == recorder::MARK_BITS.closed;
        assert_eq!(
            mark.is_node().then_some(is_closed),
            node.map(|node| node.state == NodeState::Closed),
            "{cell:?}"
        );
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn any_seeks_end_where_a_fresh_solver_does(
        world in worlds(1), tie_break in prop::sample::select(TieBreak::ALL), stops in [(0..30u64, 0..5u32), (0..30u64, 0..5u32)],
    ) {
        for &algorithm in Algorithm::ALL {
            let options = Options { tie_break: Some(tie_break), ..world.options(algorithm) };
            let Some(mut playback) = playback(&world.grid(), options, [world.start, world.goal]) else { continue };
            let mut solver = Solver::new(&world.grid(), options).unwrap();
            solver.begin(world.start, world.goal).unwrap();
            for (expanded, fine_steps) in stops {
                go_to(&mut playback, expanded / 2, fine_steps);
                go_to(&mut playback, expanded, 0);
                solver.seek(expanded).unwrap();
                assert_same(&playback, &solver, world.cells());
                if let (false, [first, rest @ ..]) = (playback.is_over(), &playback.open_list(2)[..]) {
                    go_to(&mut playback, expanded + 1, 0);
                    let report = playback.step_report().unwrap();
                    prop_assert_eq!((report.at, report.runner_up.map(|next| next.at)), (first.at, rest.first().map(|next| next.at)));
                }
            }
        }
    }
}

#[test]
fn a_seek_from_a_checkpoint_ends_there_too() {
    let grid = Grid::from_fn(640, 640, |[x, y]| u8::from((x * 7 + y * y * 13) % 11 != 3)).unwrap();
    let ends = [[0, 0], [638, 639]];
    for algorithm in [Algorithm::Bidirectional, Algorithm::Jps] {
        let options = Options::builder().algorithm(algorithm).weight_h(0.0).build();
        let mut playback = playback(&grid, options, ends).unwrap();
        let mut solver = Solver::new(&grid, options).unwrap();
        let steps = solver.solve(ends[0], ends[1]).unwrap().stats.expanded;
        for tenths in [6, 9, 3, 10] {
            go_to(&mut playback, steps * tenths / 10, 0);
            solver.seek(steps * tenths / 10).unwrap();
            assert_same(
                &playback,
                &solver,
                (0..640).flat_map(|y| (y % 9..640).step_by(9).map(move |x| [x, y])),
            );
        }
        assert!(playback.checkpoints.len() > 1, "{algorithm}");
    }
}

#[test]
fn the_cell_that_a_side_scan_found_knows_its_wall() {
    let grid = Grid::parse("......\n...#..\n......\n......").unwrap();
    let mut playback =
        playback(&grid, Options::builder().algorithm(Algorithm::Jps).build(), [[0, 3], [5, 0]]).unwrap();
    go_to(&mut playback, 1, 0);
    let inspection = playback.inspect(Pos::new(4, 2));
    assert_eq!(
        (inspection.node, inspection.visit, inspection.visited_from),
        (None, Some(Visit::Found), Some(Pos::new(1, 2)))
    );
    assert!(
        inspection.forced.len() == 2 && inspection.forced.iter().all(|forced| forced.wall == Pos::new(3, 1))
    );
}
