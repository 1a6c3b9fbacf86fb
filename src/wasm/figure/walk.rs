//! One pane's walk.

use super::grid::{CoreGrid, window};
use super::run::until;
use crate::playback::{Walk, WalkLog, WalkRules};
use crate::wasm::convert::{cell, cells, flatten, options, typed};
use crate::{Error, Grid};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreWalk(Walk);

#[wasm_bindgen]
impl CoreWalk {
    /// The goals are given as x and y in turn, and there is at least one.
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &CoreGrid,
        settings: &JsValue,
        start: &JsValue,
        goals: &[u32],
        sight: Option<i32>,
        finds_nearest: bool,
    ) -> Result<CoreWalk, Error> {
        let map = &grid.0.map;
        let rules = WalkRules {
            options: options(settings)?,
            goals: cells(map, "goal", goals)?,
            sight,
            finds_nearest,
        };
        Walk::new(map.clone(), cell(map, "start", start)?, rules).map(Self)
    }

    /// Works until the clock passes `deadline`, and returns whether the walk is known to its end.
    pub fn advance(&mut self, deadline: f64) -> Result<bool, Error> {
        until(deadline, || self.0.advance())
    }

    pub fn divert(&mut self, grid: &CoreGrid, step: usize) -> Result<(), Error> {
        self.0.divert(grid.0.map.clone(), step)
    }

    pub fn log(&self) -> Ts<WalkLog> {
        typed(self.0.log())
    }

    pub fn known(&self, search: usize) -> CoreGrid {
        CoreGrid(Grid::sharing(self.0.known_at(search)))
    }

    pub fn route(&self, search: usize) -> Vec<i32> {
        flatten(self.0.route_of(search))
    }

    pub fn seen(&self, raster: &[f64], step: u32) -> Result<Vec<u8>, Error> {
        Ok(self.0.seen(window(raster)?, step))
    }
}
