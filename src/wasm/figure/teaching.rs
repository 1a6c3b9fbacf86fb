//! What panels and lessons ask of a map.

use super::grid::CoreGrid;
use crate::Error;
use crate::algorithms::pruning::{Neighbourhood, neighbourhood};
use crate::algorithms::symmetry::{Symmetry, shortest_paths};
use crate::grid::{Graph, Pos, line};
use crate::wasm::convert::{cell, flatten, options, typed};
use tsify::Ts;
use wasm_bindgen::prelude::*;

impl CoreGrid {
    pub(in crate::wasm) fn query(
        &self,
        settings: &JsValue,
        from: &JsValue,
        to: &JsValue,
    ) -> Result<(Graph, Pos, Pos), Error> {
        let map = &self.0.map;
        Ok((options(settings)?.config(&self.0)?.graph, cell(map, "cell", from)?, cell(map, "cell", to)?))
    }
}

#[wasm_bindgen]
impl CoreGrid {
    pub fn neighbourhood(
        &self,
        settings: &JsValue,
        parent: &JsValue,
        centre: &JsValue,
    ) -> Result<Option<Ts<Neighbourhood>>, Error> {
        let (graph, parent, centre) = self.query(settings, parent, centre)?;
        Ok(neighbourhood(&graph, parent, centre).as_ref().map(typed))
    }

    #[wasm_bindgen(js_name = shortestPaths)]
    pub fn shortest_paths(
        &self,
        settings: &JsValue,
        start: &JsValue,
        goal: &JsValue,
    ) -> Result<Ts<Symmetry>, Error> {
        let (graph, start, goal) = self.query(settings, start, goal)?;
        Ok(typed(&shortest_paths(&graph, start, goal)?))
    }

    /// The direction byte of the steps that may be taken from a cell.
    #[wasm_bindgen(js_name = legalSteps)]
    pub fn legal_steps(&self, settings: &JsValue, at: &JsValue) -> Result<u8, Error> {
        let (graph, at, _) = self.query(settings, at, at)?;
        Ok(if graph.map.is_free(at) { graph.legal(at).byte() } else { 0 })
    }
}

/// Every cell that the true line passes through, as x and y in turn.
#[wasm_bindgen]
pub fn crossings(from_x: i32, from_y: i32, to_x: i32, to_y: i32) -> Vec<i32> {
    flatten(line::crossings(Pos::new(from_x, from_y), Pos::new(to_x, to_y)).map(|crossing| crossing.at))
}
