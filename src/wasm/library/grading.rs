//! Grades a path that a student has drawn.

use crate::check::{Axes, Claim, path_fault};
use crate::grid::Pos;
use crate::wasm::convert::{options, typed};
use crate::wasm::figure::grid::CoreGrid;
use crate::{Error, Fault};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl CoreGrid {
    /// The first fault of a path from `start` to `goal`. Its cells are given as x and y in turn.
    #[wasm_bindgen(js_name = pathFault)]
    pub fn path_fault(
        &self,
        settings: &JsValue,
        start: &JsValue,
        goal: &JsValue,
        cells: &[i32],
    ) -> Result<Option<Ts<Fault>>, Error> {
        let (_, start, goal) = self.query(settings, start, goal)?;
        let claim = Claim::new(&self.0, options(settings)?, [start, goal], Axes::default());
        let cells: Vec<Pos> = cells.as_chunks().0.iter().map(|&[x, y]| Pos::new(x, y)).collect();
        Ok(path_fault(claim, &cells)?.as_ref().map(typed))
    }
}
