//! The settings of a solver.

use crate::algorithms::{Algorithm, Config};
use crate::grid::{
    Diagonal, Footprint, Graph, Grid, Map, Order, TerrainCost, TerrainMultipliers, TerrainPrices,
};
use crate::search::{Heuristic, Priority, TieBreak};
use crate::{Error, Smoothing};
use serde::Serialize;
use std::sync::Arc;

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
    /// Other multipliers for terrain digits, from 0.01 to 1000: `{ 2: 0.5 }` or "2:0.5". By default a digit is its own.
    #[cfg_attr(feature = "wasm", tsify(type = "Readonly<Record<number, number>> | string"))]
    pub terrain_multipliers: TerrainMultipliers,
    /// The side of the square that the unit covers, from 1 to 64. Its position is the top left cell. By default 1.
    pub unit_size: u32,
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
            terrain_multipliers: TerrainMultipliers::default(),
            unit_size: 1,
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

    pub(crate) fn footprint(&self) -> Result<Option<Footprint>, Error> {
        Footprint::new(self.unit_size, self.terrain_multipliers)
    }

    pub(crate) fn config(&self, grid: &Grid) -> Result<Config, Error> {
        self.config_on(
            self.footprint()?
                .map_or_else(|| grid.map.clone(), |footprint| Arc::new(footprint.positions(&grid.map))),
        )
    }

    /// `positions` is the map of where the unit can stand.
    pub(crate) fn config_on(&self, positions: Arc<Map>) -> Result<Config, Error> {
        Priority::check_weight("weightG", self.weight_g)?;
        Priority::check_weight("weightH", self.weight_h)?;
        let prices = TerrainPrices::new(&positions, self.costs, self.terrain_multipliers)?;
        let graph = Graph::new(positions, self.diagonal, prices, self.order, self.terrain_cost);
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
    fn multipliers(&self) -> Result<TerrainMultipliers, Error>;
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
            "terrainMultipliers" => self.terrain_multipliers = value.multipliers()?,
            // A size that is no whole number becomes 0, which is refused.
            "unitSize" => {
                self.unit_size =
                    value.number("unitSize").map(|size| if size.fract() == 0.0 { size as u32 } else { 0 })?
            }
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
        unit_size: u32,
    }

    /// Sets [`Options::terrain_multipliers`], such as from `[(2, 0.5), (3, 2.5)]`.
    pub fn terrain_multipliers(mut self, multipliers: impl Into<TerrainMultipliers>) -> Self {
        self.0.terrain_multipliers = multipliers.into();
        self
    }

    /// The options as they are now.
    pub fn build(self) -> Options {
        self.0
    }
}
