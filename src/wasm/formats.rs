//! Reads a map file. It gives the map as plain values, so it can be loaded apart from the searches.

use super::convert::{typed, with_messages};
use crate::formats::files::{Choices, Reading, Symbol};
use crate::{Cell, Error, ParseOptions};
use js_sys::Array;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreReading(Reading);

#[derive(Serialize, Tsify)]
pub struct ReadingSummary<'a> {
    width: u32,
    height: u32,
    start: Option<Cell>,
    goals: Vec<Cell>,
    #[tsify(type = "EngineProblem | undefined")]
    doubt: &'a Option<Error>,
    #[tsify(type = "MapSymbol[]")]
    symbols: &'a [Symbol],
    layers: &'a Choices,
    levels: &'a Choices,
}

#[wasm_bindgen]
impl CoreReading {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], overrides: Ts<ParseOptions>) -> Result<CoreReading, Error> {
        let options = overrides.to_rust().map_err(|_| Error::bad_value("options", "valid overrides"))?;
        Reading::new(file, &options).map(Self)
    }

    /// Throws if some symbol has no meaning.
    #[wasm_bindgen(js_name = requireNoDoubt)]
    pub fn require_no_doubt(&self) -> Result<(), Error> {
        self.0.doubt.clone().map_or(Ok(()), Err)
    }

    pub fn summary(&self) -> Ts<ReadingSummary<'static>> {
        let Reading { grid, doubt, symbols, layers, levels } = &self.0;
        let (width, height, start, goals) = (grid.width(), grid.height(), grid.start, grid.goals());
        let summary = ReadingSummary { width, height, start, goals, doubt, symbols, layers, levels };
        Ts::new_unchecked(typed(&summary).js_value())
    }

    pub fn values(&self) -> Vec<u8> {
        self.0.grid.map.values()
    }

    #[wasm_bindgen(unchecked_return_type = "(MapNote & { message: string })[]")]
    pub fn notes(&self) -> Array {
        with_messages(self.0.grid.notes())
    }
}
