//! A pane's search, prepared once and then timed on many queries.

use crate::algorithms::Method;
use crate::search::{Search, Traits};
use crate::wasm::convert::{options, typed};
use crate::wasm::figure::grid::CoreGrid;
use crate::wasm::figure::run::CoreLayout;
use crate::{Error, Stats};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreRunner(Box<dyn Search>);

#[wasm_bindgen]
impl CoreRunner {
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &CoreGrid,
        method: &str,
        settings: &JsValue,
        layout: CoreLayout,
    ) -> Result<CoreRunner, Error> {
        let mut config = options(settings)?.config(&grid.0)?;
        config.layout = layout.0;
        let mut search = method.parse::<Method>()?.build(&config)?;
        search.prepare(u64::MAX)?;
        Ok(Self(search))
    }

    /// Searches in full, as a pane does, and gives the cost.
    pub fn solve(&mut self, start_x: u32, start_y: u32, goal_x: u32, goal_y: u32) -> Result<f64, Error> {
        let map = &self.0.graph().map;
        let start = map.locate("start", [start_x, start_y])?;
        let goal = map.locate("goal", [goal_x, goal_y])?;
        self.0.solve(start, goal)
    }

    pub fn traits(&self) -> Ts<Traits> {
        typed(&self.0.traits())
    }

    pub fn stats(&self) -> Ts<Stats> {
        typed(&self.0.progress().stats)
    }

    pub fn touched(&self) -> f64 {
        self.0.progress().work as f64
    }
}
