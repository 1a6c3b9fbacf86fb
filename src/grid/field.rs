//! A map together with the rules for moving on it.

use super::{Cost, Costs, Diagonal, Dir, Map, Pos};
use std::sync::Arc;

#[derive(Debug, Clone)]
pub(crate) struct Field {
    pub map: Arc<Map>,
    pub rule: Diagonal,
    pub costs: Costs,
}

impl Field {
    /// The set of steps that may be taken from a cell.
    #[inline]
    pub fn legal(&self, at: Pos) -> u8 {
        self.rule.legal(self.map.free_around(at))
    }

    /// A step costs its length times the mean of its two cells' terrain.
    #[inline]
    pub fn step_cost(&self, from: Pos, dir: Dir) -> Cost {
        let length = self.costs.step(dir);
        if !self.map.has_terrain() {
            return length;
        }
        length / 2 * Cost::from(self.map.terrain(from) + self.map.terrain(from.step(dir, 1)))
    }
}
