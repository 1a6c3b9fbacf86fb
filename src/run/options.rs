//! The settings of a solver.

use crate::algorithms::{Algorithm, Brief};
use crate::grid::{Costs, Diagonal, Field, Grid};
use crate::search::{Heuristic, Priority};
use crate::{Error, Smoothing};

/// The settings of a [`Solver`](crate::Solver). Start from the default and change fields.
///
/// ```
/// let mut options = pathscope::Options::default();
/// options.algorithm = pathscope::Algorithm::Jps;
/// options.costs = [10.0, 14.0];
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
#[non_exhaustive]
pub struct Options {
    /// Which search to run.
    pub algorithm: Algorithm,
    /// When a diagonal step is legal.
    pub diagonal: Diagonal,
    /// `None` takes the tightest admissible one for the algorithm, rule and costs.
    pub heuristic: Option<Heuristic>,
    /// `[straight, diagonal]`, with straight < diagonal < 2 × straight. By default 1 and √2.
    pub costs: [f64; 2],
    /// The weight of g in f, from 0 to 100.
    pub weight_g: f64,
    /// The weight of h in f, from 0 to 100.
    pub weight_h: f64,
    /// How the path is straightened.
    pub smoothing: Smoothing,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            algorithm: Algorithm::default(),
            diagonal: Diagonal::default(),
            heuristic: None,
            costs: [1.0, std::f64::consts::SQRT_2],
            weight_g: 1.0,
            weight_h: 1.0,
            smoothing: Smoothing::default(),
        }
    }
}

impl Options {
    pub(crate) fn brief(&self, grid: &Grid) -> Result<Brief, Error> {
        Priority::check_weight("weightG", self.weight_g)?;
        Priority::check_weight("weightH", self.weight_h)?;
        let field = Field { map: grid.map.clone(), rule: self.diagonal, costs: Costs::new(self.costs)? };
        Ok(Brief { field, heuristic: self.heuristic, weights: [self.weight_g, self.weight_h] })
    }
}
