//! What the repair of a flow field does, for a pane to show.

use super::grid::CoreGrid;
use crate::Error;
use crate::grid::Tiles;
use crate::run::{FieldState, Searcher};
use crate::wasm::convert::{cells, flatten, options};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl CoreGrid {
    /// Makes a field on the map `before`, and repairs it for this map. It gives each cell that the repair touched, as x and y in turn.
    #[wasm_bindgen(js_name = fieldRepair)]
    pub fn field_repair(
        &self,
        before: &CoreGrid,
        settings: &JsValue,
        goals: &[u32],
    ) -> Result<Vec<i32>, Error> {
        let mut searcher = Searcher::new(&before.0.map, options(settings)?)?;
        let mut field = FieldState::new(searcher.search().graph(), &cells(&self.0.map, "goal", goals)?)?;
        searcher.update(&self.0.map)?;
        let mut is_listed = Tiles::<u8>::new(&self.0.map);
        let mut touched = Vec::new();
        field.catch_up(searcher.search().graph(), &mut |at| {
            touched.extend((std::mem::replace(is_listed.get_mut(at), 1) == 0).then_some(at));
        });
        Ok(flatten(touched))
    }
}
