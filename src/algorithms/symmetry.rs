//! Every shortest path between two cells at once, for lessons.

use super::{Config, astar};
use crate::Error;
use crate::grid::{Dir, Graph, Pos};
use crate::search::{Heuristic, Search};
use serde::Serialize;
use tsify::Tsify;

#[derive(Debug, Serialize, Tsify)]
pub(crate) struct Symmetry {
    count: f64,
    /// Each step that some shortest path takes.
    #[tsify(type = "[from: Pos, to: Pos][]")]
    steps: Vec<[Pos; 2]>,
}

pub(crate) fn shortest_paths(graph: &Graph, start: Pos, goal: Pos) -> Result<Symmetry, Error> {
    let mut search =
        astar::search(&Config { heuristic: Some(Heuristic::Zero), ..Config::new(graph.clone()) });
    search.begin(start, goal);
    search.run_for(u64::MAX)?;
    let g_of = |at: Pos| graph.map.contains(at).then(|| search.stored_node(at)).flatten().map(|node| node.g);
    // From the goal back, the most expensive first: a cell has as many ways on as its successors have together.
    // This list stays sorted and short. A `BTreeMap` would add kilobytes to every figure's download.
    let mut ways = Vec::from_iter(g_of(goal).map(|g| ((g, goal), 1.0)));
    let mut symmetry = Symmetry { count: 0.0, steps: Vec::new() };
    while let Some(((g, at), count)) = ways.pop() {
        symmetry.count = count;
        for dir in Dir::all() {
            let from = at.step(dir, -1);
            let leads_here =
                |known: &u64| graph.legal(from).contains(dir) && known + graph.step_cost(from, dir) == g;
            if let Some(known) = g_of(from).filter(leads_here) {
                match ways.binary_search_by_key(&(known, from), |&(key, _)| key) {
                    Ok(index) => ways[index].1 += count,
                    Err(index) => ways.insert(index, ((known, from), count)),
                }
                symmetry.steps.push([from, at]);
            }
        }
    }
    Ok(symmetry)
}
