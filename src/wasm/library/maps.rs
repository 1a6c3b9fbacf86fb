//! Seeded maps, and the regions of a map.

use crate::Error;
use crate::generators::generate;
use crate::grid::{Map, Pos, region_cells, region_ends};
use crate::wasm::convert::cell;
use crate::wasm::figure::grid::CoreGrid;
use wasm_bindgen::prelude::*;

fn optional_cell(map: &Map, value: &JsValue) -> Result<Option<Pos>, Error> {
    (!value.is_undefined()).then(|| cell(map, "cell", value)).transpose()
}

#[wasm_bindgen]
impl CoreGrid {
    pub fn generate(
        pattern: &str,
        width: u32,
        height: u32,
        seed: u32,
        density: f64,
    ) -> Result<CoreGrid, Error> {
        generate(pattern.parse()?, [width, height], seed, density).map(Self)
    }

    /// The index of each cell in the region that holds `within`, or else in the largest region.
    pub fn region(&self, within: &JsValue) -> Result<Vec<i32>, Error> {
        let map = &self.0.map;
        Ok(region_cells(map, optional_cell(map, within)?).map(|at| at.y * map.width + at.x).collect())
    }

    /// The first and the last index of that region, or nothing if it has no cell.
    #[wasm_bindgen(js_name = regionEnds)]
    pub fn region_ends(&self, within: &JsValue) -> Result<Vec<u32>, Error> {
        let within = optional_cell(&self.0.map, within)?;
        Ok(region_ends(&self.0.map, within).map(Vec::from).unwrap_or_default())
    }
}
