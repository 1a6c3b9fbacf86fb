//! Reads maps with overrides, for the package and for the page's preview.

use super::convert::{to_js, typed};
use super::grid::CoreGrid;
use crate::formats::{Choices, Reading, Symbol, check_length};
use crate::{Error, ParseOptions};
use js_sys::{Array, JsString, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreReading(Reading);

#[derive(Serialize, Tsify)]
pub struct ReadingSummary<'a> {
    #[tsify(type = "EngineProblem | undefined")]
    doubt: &'a Option<Error>,
    #[tsify(type = "MapSymbol[]")]
    symbols: &'a [Symbol],
    layers: &'a Choices,
    levels: &'a Choices,
}

fn options(overrides: Ts<ParseOptions>) -> Result<ParseOptions, Error> {
    overrides.to_rust().map_err(|_| Error::bad_value("options", "valid overrides"))
}

#[wasm_bindgen]
impl CoreReading {
    #[wasm_bindgen(constructor)]
    pub fn new(file: &[u8], overrides: Ts<ParseOptions>) -> Result<CoreReading, Error> {
        Reading::new(file, &options(overrides)?).map(Self)
    }

    pub fn summary(&self) -> Ts<ReadingSummary<'static>> {
        let Reading { doubt, symbols, layers, levels, .. } = &self.0;
        Ts::new_unchecked(typed(&ReadingSummary { doubt, symbols, layers, levels }).js_value())
    }

    #[wasm_bindgen(js_name = intoGrid)]
    pub fn into_grid(self) -> CoreGrid {
        CoreGrid(self.0.grid)
    }
}

#[wasm_bindgen]
impl CoreGrid {
    #[wasm_bindgen(js_name = parseWith)]
    pub fn parse_with(text: &JsString, overrides: Ts<ParseOptions>) -> Result<CoreGrid, Error> {
        // Asked before the text is copied in.
        check_length(text.length() as usize)?;
        crate::Grid::parse_with(String::from(text), &options(overrides)?).map(Self)
    }

    #[wasm_bindgen(unchecked_return_type = "(MapNote & { message: string })[]")]
    pub fn notes(&self) -> Array {
        let with_message = |note: &crate::Note| {
            let object = to_js(note);
            let _ = Reflect::set(&object, &"message".into(), &note.to_string().into());
            object
        };
        self.0.notes().iter().map(with_message).collect()
    }
}
