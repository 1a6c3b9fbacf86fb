//! The values of someone else's heuristic: those that a log prints, or that a student's function returns.

use crate::grid::{Cost, Costs, Map, Pos, Tiles};

/// Above the cost of any useful estimate, and low enough that g + h cannot overflow.
const HIGHEST: Cost = 1 << 61;

/// The values are in the user's units. A log gives none for the cells that it does not expand.
#[derive(Clone)]
pub(crate) struct OwnEstimates {
    values: Tiles<Option<f64>>,
    cells: Vec<Pos>,
}

impl OwnEstimates {
    /// Of two values for one cell, the first counts. Cells off the map are left out.
    pub fn new(map: &Map, all: impl IntoIterator<Item = (Pos, f64)>) -> Self {
        let mut estimates = Self { values: Tiles::new(map), cells: Vec::new() };
        for (at, h) in all.into_iter().filter(|&(at, _)| map.contains(at)) {
            if estimates.get(at).is_none() {
                *estimates.values.get_mut(at) = Some(h);
                estimates.cells.push(at);
            }
        }
        estimates
    }

    pub fn get(&self, at: Pos) -> Option<f64> {
        self.values.get(at)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, f64)> {
        self.cells.iter().filter_map(|&at| Some((at, self.get(at)?)))
    }

    /// A cell without a value is taken last.
    pub(super) fn cost(&self, costs: &Costs, at: Pos, goal: Pos) -> Cost {
        let h = self.get(at).unwrap_or(f64::INFINITY);
        let octile = costs.octile(at, goal);
        // Floating point must not make someone's octile distance break its ties differently from ours.
        if (h - costs.real(octile)).abs() <= 1e-9 * costs.real(octile) {
            return octile;
        }
        ((h / costs.real(1)).round() as Cost).min(HIGHEST)
    }
}
