//! Ties, the order of neighbours and the pricing of terrain, against a textbook search, expansion by expansion.

use super::Method;
use crate::search::{Limit, Observer, Take};
use crate::testing::{COMPASS, Textbook, close, seeded, worlds};
use crate::{Algorithm, Cell, Diagonal, Grid, Options, Solver, TieBreak};
use proptest::prelude::*;

/// Those that `Textbook` has been taught.
const TAUGHT: [Algorithm; 6] = [
    Algorithm::AStar,
    Algorithm::Dijkstra,
    Algorithm::Greedy,
    Algorithm::Bfs,
    Algorithm::Dfs,
    Algorithm::Bidirectional,
];

#[derive(Default)]
struct Log(Vec<(Cell, f64)>);

impl Observer for Log {
    fn wants_detail(&self) -> bool {
        true
    }

    fn take(&mut self, take: Take) {
        self.0.push((take.at.cell(), take.node.unwrap().g));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn every_expansion_is_the_textbook_one(
        world in prop_oneof![worlds(1), worlds(4)],
        tie_break in prop::sample::select(TieBreak::ALL),
        listed in prop::sample::subsequence(COMPASS.to_vec(), 0..=8).prop_shuffle(),
    ) {
        let left_out = COMPASS.iter().filter(|point| !listed.contains(point));
        let steps: Vec<_> = listed.iter().chain(left_out).map(|&(_, step)| step).collect();
        let order = listed.iter().map(|&(name, _)| name).collect::<Vec<_>>().join(" ").parse().unwrap();
        let grid = world.grid();
        let [start, goal] = [world.start, world.goal].map(|end| grid.map.locate("end", end).unwrap());
        for algorithm in TAUGHT {
            let options = Options { tie_break: Some(tie_break), order, ..world.options(algorithm) };
            let mut search = Method::from(algorithm).build(&options.config(&grid).unwrap()).unwrap();
            let mut log = Log::default();
            search.begin(start, goal);
            search.run(Limit::NONE, Some(&mut log)).unwrap();
            let expected = Textbook { world: &world, algorithm, tie_break, steps: steps.clone() }.expansions();
            let agrees = log.0.len() == expected.len() && log.0.iter().zip(&expected).all(|(a, b)| a.0 == b.0 && close(a.1, b.1));
            prop_assert!(agrees, "{algorithm}: {:?} is not {expected:?}", log.0);
            let unwatched = Solver::new(&grid, options).unwrap().solve(world.start, world.goal).unwrap();
            prop_assert_eq!((unwatched.stats, unwatched.cost), (search.progress().stats, search.cost()));
        }
    }
}

#[test]
fn across_an_open_grid_high_g_runs_straight_and_low_g_floods() {
    let expanded = [TieBreak::HighG, TieBreak::LowG].map(|tie_break| {
        let options = Options::builder().diagonal(Diagonal::Never).tie_break(tie_break).build();
        Solver::new(&Grid::new(101, 101).unwrap(), options)
            .unwrap()
            .solve([0, 0], [100, 100])
            .unwrap()
            .stats
            .expanded
    });
    assert_eq!(expanded, [201, 10_201]);
}

#[test]
fn an_order_names_each_point_once() {
    for text in ["N N", "up", "NS"] {
        assert!(text.parse::<crate::Order>().unwrap_err().to_string().starts_with("order must be"));
    }
}
