//! The settings of a solver.

use crate::algorithms::{Algorithm, Config};
use crate::grid::{Costs, Diagonal, Graph, Grid, Order, TerrainCost};
use crate::search::{Heuristic, Priority, TieBreak};
use crate::{Error, Smoothing};
use serde::Serialize;

/// The settings of a solver. In Rust, make them with `Options::builder`, or change the fields of the default.
#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Options {
    /// Which search to run. By default A*.
    pub algorithm: Algorithm,
    /// When a diagonal step is legal. By default only with both side cells free.
    pub diagonal: Diagonal,
    /// By default the tightest admissible one for the algorithm, rule and costs.
    pub heuristic: Option<Heuristic>,
    /// `[straight, diagonal]`, with straight ≤ diagonal ≤ 2 × straight. By default 1 and √2.
    #[cfg_attr(feature = "wasm", tsify(type = "readonly [straight: number, diagonal: number]"))]
    pub costs: [f64; 2],
    /// The weight of g in f, from 0 to 100. By default 1.
    pub weight_g: f64,
    /// The weight of h in f, from 0 to 100. By default 1.
    pub weight_h: f64,
    /// How the path is straightened. By default safely.
    pub smoothing: Smoothing,
    /// Which of the nodes with equal f goes first. Unless it is given, that may change between releases.
    pub tie_break: Option<TieBreak>,
    /// The order of neighbours, as compass points with N up: "N S E W". By default clockwise from N.
    #[cfg_attr(feature = "wasm", tsify(type = "string"))]
    pub order: Order,
    /// Whose terrain a step pays for. By default the mean of its two cells.
    pub terrain_cost: TerrainCost,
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
            tie_break: None,
            order: Order::default(),
            terrain_cost: TerrainCost::default(),
        }
    }
}

impl Options {
    /// Starts from the default.
    ///
    /// ```
    /// use pathscope::{Diagonal, Options, TieBreak};
    /// let options = Options::builder().diagonal(Diagonal::Never).tie_break(TieBreak::Oldest).order("N S E W".parse()?).build();
    /// assert_eq!(options.tie_break, Some(TieBreak::Oldest));
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn builder() -> OptionsBuilder {
        OptionsBuilder(Self::default())
    }

    pub(crate) fn config(&self, grid: &Grid) -> Result<Config, Error> {
        Priority::check_weight("weightG", self.weight_g)?;
        Priority::check_weight("weightH", self.weight_h)?;
        let graph = Graph::new(
            grid.map.clone(),
            self.diagonal,
            Costs::new(self.costs)?,
            self.order,
            self.terrain_cost,
        );
        Ok(Config {
            heuristic: self.heuristic,
            weights: [self.weight_g, self.weight_h],
            tie_break: self.tie_break.unwrap_or_default(),
            ..Config::new(graph)
        })
    }
}

/// An option's value as another language gives it. Each method names the option in its error.
pub(crate) trait OptionValue {
    fn text(&self, name: &'static str) -> Result<String, Error>;
    fn number(&self, name: &'static str) -> Result<f64, Error>;
    fn pair(&self, name: &'static str, expected: &str) -> Result<[f64; 2], Error>;
}

impl Options {
    /// Sets the option that JavaScript calls `name`. Returns false if there is no such option.
    pub(crate) fn set(&mut self, name: &str, value: &impl OptionValue) -> Result<bool, Error> {
        match name {
            "algorithm" => self.algorithm = value.text("algorithm")?.parse()?,
            "diagonal" => self.diagonal = value.text("diagonal")?.parse()?,
            "heuristic" => self.heuristic = Some(value.text("heuristic")?.parse()?),
            "smoothing" => self.smoothing = value.text("smoothing")?.parse()?,
            "costs" => self.costs = value.pair("costs", "[straight, diagonal]")?,
            "weightG" => self.weight_g = value.number("weightG")?,
            "weightH" => self.weight_h = value.number("weightH")?,
            "tieBreak" => self.tie_break = Some(value.text("tieBreak")?.parse()?),
            "order" => self.order = value.text("order")?.parse()?,
            "terrainCost" => self.terrain_cost = value.text("terrainCost")?.parse()?,
            _ => return Ok(false),
        }
        Ok(true)
    }
}

/// Sets [`Options`] one at a time. A solver checks them when it is made.
#[derive(Debug, Clone, Copy)]
#[must_use]
pub struct OptionsBuilder(Options);

macro_rules! setters {
    ($($name:ident: $type:ty,)+) => {$(
        #[doc = concat!("Sets [`Options::", stringify!($name), "`].")]
        pub fn $name(mut self, $name: $type) -> Self {
            self.0.$name = $name.into();
            self
        }
    )+};
}

impl OptionsBuilder {
    setters! {
        algorithm: Algorithm,
        diagonal: Diagonal,
        heuristic: Heuristic,
        costs: [f64; 2],
        weight_g: f64,
        weight_h: f64,
        smoothing: Smoothing,
        tie_break: TieBreak,
        order: Order,
        terrain_cost: TerrainCost,
    }

    /// The options as they are now.
    pub fn build(self) -> Options {
        self.0
    }
}
