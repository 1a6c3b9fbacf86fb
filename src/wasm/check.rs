//! Checks someone's output. It takes the map as plain values, so it can be loaded apart from the searches.

use super::convert::{cell, options, to_js, with_messages};
use super::script;
use crate::check::{Axes, Checked, Claim, check};
use crate::{Error, Grid};
use js_sys::Reflect;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreChecker(pub(super) Grid);

#[wasm_bindgen]
pub struct CoreCheck(Checked);

#[wasm_bindgen]
impl CoreChecker {
    #[wasm_bindgen(constructor)]
    pub fn new(width: usize, values: &[u8]) -> CoreChecker {
        Self(Grid::from_values(width, values))
    }

    #[expect(clippy::too_many_arguments, reason = "JavaScript wraps them in one object")]
    pub fn check(
        &self,
        text: &str,
        kind: &str,
        axes: u8,
        settings: &JsValue,
        start: &JsValue,
        goal: &JsValue,
        wants_hints: bool,
    ) -> Result<CoreCheck, Error> {
        let ends = [cell(&self.0.map, "start", start)?, cell(&self.0.map, "goal", goal)?];
        let claim = Claim::new(&self.0, options(settings)?, ends, Axes(axes));
        check(claim, text, kind.parse()?, wants_hints).map(CoreCheck)
    }
}

#[wasm_bindgen]
impl CoreCheck {
    #[wasm_bindgen(
        unchecked_return_type = "Omit<CheckReport, 'notes'> & { notes: (CheckNote & { message: string })[] }"
    )]
    pub fn report(&self) -> JsValue {
        let report = to_js(&self.0.report);
        let _ = Reflect::set(&report, &"notes".into(), &with_messages(&self.0.report.notes));
        report
    }

    /// The expansions of a log up to its fault, for a run to follow.
    pub fn script(&self) -> Vec<u32> {
        script::pack(&self.0.expansions)
    }

    /// The h that the log prints, if it was checked by its own heuristic.
    pub fn estimates(&self) -> Option<Vec<f64>> {
        self.0.own_estimates.as_ref().map(script::pack_estimates)
    }
}
