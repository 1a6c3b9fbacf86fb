//! Checks someone's output apart from any run, so that a worker can do it.

use super::convert::{cell, options, typed};
use super::grid::CoreGrid;
use crate::Error;
use crate::check::{Axes, CheckReport, Claim, check};
use crate::grid::{Directions, Pos};
use crate::playback::Cue;
use crate::search::LoggedExpansion;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub struct CoreVerdict(CheckReport, Vec<LoggedExpansion>);

#[wasm_bindgen]
impl CoreVerdict {
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &CoreGrid,
        text: &str,
        kind: &str,
        axes: u8,
        settings: &JsValue,
        start: &JsValue,
        goal: &JsValue,
    ) -> Result<CoreVerdict, Error> {
        let grid = &grid.0;
        let ends = [cell(&grid.map, "start", start)?, cell(&grid.map, "goal", goal)?];
        let (report, log) =
            check(Claim::new(grid, options(settings)?, ends, Axes(axes)), text, kind.parse()?)?;
        Ok(Self(report, log))
    }

    pub fn report(&self) -> Ts<CheckReport> {
        typed(&self.0)
    }

    /// The `message` of each note.
    #[cfg(feature = "app")]
    pub fn messages(&self) -> Vec<String> {
        self.0.notes.iter().map(ToString::to_string).collect()
    }

    /// The expansions of a log up to its fault, for a run to follow.
    pub fn script(&self) -> Vec<u32> {
        let words = |logged: &LoggedExpansion| {
            let LoggedExpansion { at, parent, g, directions } = *logged;
            [at.pack(), parent.pack(), (g >> 32) as u32, g as u32, directions.byte().into()]
        };
        self.1.iter().flat_map(words).collect()
    }
}

pub(super) fn expansions(script: &[u32]) -> Vec<Cue> {
    let logged = |&[at, parent, high, low, directions]: &[u32; 5]| LoggedExpansion {
        at: Pos::unpack(at),
        parent: Pos::unpack(parent),
        g: u64::from(high) << 32 | u64::from(low),
        directions: Directions::from_byte(directions as u8),
    };
    script.as_chunks().0.iter().map(logged).map(Cue::Logged).collect()
}
