//! Maps, and what can be done with one alone.

use crate::algorithms::{MAX_WAYPOINTS, corner_waypoints};
use crate::grid::{Map, Pos, Tiles, check_size, line};
use crate::playback::{Mark, Window, paint};
use crate::wasm::convert::{self, cell, flatten, typed, whole};
use crate::{Cell, Error, Grid, Options};
use js_sys::JsString;
use serde::Serialize;
use std::cell::RefCell;
use std::sync::Arc;
use tsify::{Ts, Tsify};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

#[wasm_bindgen]
pub struct CoreGrid(pub(in crate::wasm) Grid);

#[derive(Serialize, Tsify)]
pub struct GridSummary {
    width: u32,
    height: u32,
    start: Option<Cell>,
    goals: Vec<Cell>,
}

fn side(name: &'static str, value: &JsValue) -> Result<u32, Error> {
    whole(name, value).map(|side| side.min(u32::MAX.into()) as u32)
}

#[wasm_bindgen]
impl CoreGrid {
    /// Reads a typed map.
    pub fn parse(text: &JsValue) -> Result<CoreGrid, Error> {
        let text: &JsString = text.dyn_ref().ok_or_else(|| Error::bad_value("text", "a string"))?;
        // Asked before the text is copied in.
        crate::formats::check_length(text.length() as usize)?;
        crate::formats::typed::read(&String::from(text)).map(Self)
    }

    /// It must not be used until `fill_rows` has had every row, in order.
    pub fn unfilled(width: &JsValue, height: &JsValue) -> Result<CoreGrid, Error> {
        let width = side("width", width)?;
        let height = side("height", height)?;
        check_size(width, height)?;
        Ok(Self(Grid::of(Map::unfilled(width as usize, height as usize))))
    }

    #[wasm_bindgen(js_name = fillRows)]
    pub fn fill_rows(&mut self, first: usize, values: &[u8]) {
        Arc::make_mut(&mut self.0.map).fill_rows(first, values);
    }

    pub fn values(&self) -> Vec<u8> {
        self.0.map.values()
    }

    pub fn summary(&self) -> Ts<GridSummary> {
        typed(&GridSummary {
            width: self.0.width(),
            height: self.0.height(),
            start: self.0.start,
            goals: self.0.goals(),
        })
    }

    #[wasm_bindgen(js_name = setValue)]
    pub fn set_value(&mut self, x: u32, y: u32, value: u8) -> Result<(), Error> {
        self.0.set_value([x, y], value)
    }

    pub fn accepts(&self, options: &JsValue) -> bool {
        let accepted = |options: Options| options.footprint().and(options.config_on(self.0.map.clone()));
        convert::options(options).and_then(accepted).is_ok()
    }

    pub fn sees(&self, from: &JsValue, to: &JsValue, options: &JsValue) -> Result<bool, Error> {
        let graph = convert::options(options)?.config(&self.0)?.graph;
        Ok(line::sight(&graph, cell(&graph.map, "cell", from)?, cell(&graph.map, "cell", to)?)
            .blocker
            .is_none())
    }

    pub fn paint(&self, raster: &[f64], palette: &[u32]) -> Result<ImageData, JsValue> {
        image(&self.0, None, raster, palette)
    }

    #[wasm_bindgen(js_name = cornerWaypoints)]
    pub fn corner_waypoints(&self, placed: usize) -> Vec<i32> {
        flatten(corner_waypoints(&self.0.map, MAX_WAYPOINTS.saturating_sub(placed)))
    }
}

/// The tiles of a Bresenham line, as x and y in turn.
#[wasm_bindgen]
pub fn bresenham(from_x: i32, from_y: i32, to_x: i32, to_y: i32) -> Vec<i32> {
    flatten(line::bresenham(Pos::new(from_x, from_y), Pos::new(to_x, to_y)))
}

pub(super) fn window(raster: &[f64]) -> Result<Window, Error> {
    let &[left, top, step, width, height] = raster else {
        return Err(Error::bad_value("raster", "five numbers"));
    };
    Ok(Window { left, top, step, width: width as usize, height: height as usize })
}

/// The image is a view of wasm memory: it must be drawn before the next call.
pub(super) fn image(
    grid: &Grid,
    marks: Option<&Tiles<Mark>>,
    raster: &[f64],
    palette: &[u32],
) -> Result<ImageData, JsValue> {
    thread_local!(static PIXELS: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) });
    let window = window(raster)?;
    PIXELS.with_borrow_mut(|pixels| {
        paint(&grid.map, marks, window, palette, pixels);
        ImageData::new_with_u8_clamped_array(Clamped(pixels), window.width as u32)
    })
}
