//! A map together with the rules for moving on it: the graph that a search explores.

use super::{Cost, Costs, Diagonal, Dir, Directions, Map, Order, Pos, TerrainPrices};
use std::sync::Arc;

named_values! {
    /// Whose terrain a step pays for.
    pub enum TerrainCost as "terrainCost" {
        /// The mean of its two cells, so a path costs the same both ways.
        Mean = "mean",
        /// The cell that it enters.
        Entered = "entered",
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Graph {
    pub map: Arc<Map>,
    pub rule: Diagonal,
    /// The steps on the cheapest ground, which estimates go by.
    pub costs: Costs,
    prices: TerrainPrices,
    pub order: Order,
    /// How many halves of a step are priced by the cell that it enters.
    halves_entered: u8,
}

impl Graph {
    pub fn new(
        map: Arc<Map>,
        rule: Diagonal,
        prices: TerrainPrices,
        order: Order,
        terrain: TerrainCost,
    ) -> Self {
        let halves_entered = match terrain {
            TerrainCost::Mean => 1,
            TerrainCost::Entered => 2,
        };
        Self { map, rule, costs: prices.cheapest, prices, order, halves_entered }
    }

    /// The graph in which each step costs what the step back does in this one.
    pub fn reversed(&self) -> Self {
        Self { halves_entered: 2 - self.halves_entered, ..self.clone() }
    }

    /// The graph whose steps cost what a straight line over the same ground does.
    pub fn with_mean_terrain(&self) -> Self {
        Self { halves_entered: 1, ..self.clone() }
    }

    /// Whether some step costs more than `costs` says.
    #[inline]
    pub fn has_terrain(&self) -> bool {
        !self.prices.is_uniform
    }

    /// Whether a diagonal step costs less than two straight steps, on every terrain.
    #[inline]
    pub fn has_cheap_diagonals(&self) -> bool {
        self.prices.has_cheap_diagonals
    }

    /// How many times as expensive as the cheapest ground a cell is.
    pub fn weight(&self, at: Pos) -> f64 {
        self.prices.weight(self.map.terrain(at))
    }

    /// Whether every step costs what the step back does.
    pub fn is_symmetric(&self) -> bool {
        self.halves_entered == 1 || !self.has_terrain()
    }

    /// The steps that may be taken from a cell.
    #[inline]
    pub fn legal(&self, at: Pos) -> Directions {
        self.rule.legal(self.map.free_around(at))
    }

    #[inline]
    pub fn step_cost(&self, from: Pos, dir: Dir) -> Cost {
        if !self.has_terrain() {
            return self.costs.step(dir);
        }
        self.cost_between(self.map.terrain(from), self.map.terrain(from.step(dir, 1)), dir)
    }

    /// The cost of a step from one terrain to another. Only the length of `dir` matters.
    #[inline]
    pub fn cost_between(&self, from: u8, to: u8, dir: Dir) -> Cost {
        let (left, entered) = (self.prices.half_step(from, dir), self.prices.half_step(to, dir));
        left * Cost::from(2 - self.halves_entered) + entered * Cost::from(self.halves_entered)
    }
}
