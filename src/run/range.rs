//! A movement range: the cells that a unit can reach for some cost.

use crate::Error;
use crate::algorithms::flood;
use crate::grid::{Cell, Cost, Graph, Pos};
use crate::search::{Limit, Observer, Search, Take};

/// A sum of floats may miss the limit that it was meant to equal by this share.
const TOLERANCE: f64 = 1e-9;

struct LatestTake(Pos);

impl Observer for LatestTake {
    fn take(&mut self, take: Take) {
        self.0 = take.at;
    }
}

/// The cheapest cell comes first.
pub(super) fn cells_within(graph: &Graph, start: Pos, max_cost: f64) -> Result<Vec<(Cell, f64)>, Error> {
    if max_cost.is_nan() || max_cost < 0.0 {
        return Err(Error::bad_value("maxCost", "a number, 0 or more"));
    }
    let limit = (max_cost * (1.0 + TOLERANCE) / graph.costs.unit * graph.costs.straight as f64) as Cost;
    let mut search = flood(graph, start);
    let mut latest = LatestTake(start);
    let mut cells = Vec::new();
    while search.can_beat(limit.saturating_add(1)) {
        search.run(Limit { expanded: cells.len() as u64 + 1, ..Limit::NONE }, Some(&mut latest))?;
        // Rounding must not leave a unit with less than no movement.
        cells.push((latest.0.cell(), search.node(latest.0).map_or(0.0, |node| node.g.min(max_cost))));
    }
    Ok(cells)
}
