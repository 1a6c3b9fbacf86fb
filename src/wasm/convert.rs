//! Checks what comes from JavaScript, and converts what goes to it.

use crate::grid::{Map, Pos, locate};
use crate::{Error, Options};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CELLS: &str = "/** `[x, y]`, counted from the top left. */
export type Cell = readonly [x: number, y: number];
export type Pos = Cell;
export type Point = Cell;";

/// A JavaScript `Error` whose `detail` holds the same facts as data.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        // A figure words the detail itself.
        let message = if cfg!(feature = "embed") { String::new() } else { error.to_string() };
        let thrown = js_sys::Error::new(&message);
        let _ = Reflect::set(&thrown, &"detail".into(), &to_js(&error));
        thrown.into()
    }
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// A value for JavaScript, under the type that is generated for it.
pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T>
where
    T::JsType: JsCast,
{
    Ts::new_unchecked(to_js(value))
}

fn number(name: &'static str, value: &JsValue, expected: &str) -> Result<f64, Error> {
    value.as_f64().ok_or_else(|| Error::bad_value(name, expected))
}

pub(super) fn whole(name: &'static str, value: &JsValue) -> Result<i64, Error> {
    let whole = value.as_f64().filter(|value| value.trunc() == *value && *value >= 0.0);
    whole.map(|value| value as i64).ok_or_else(|| Error::bad_value(name, "a whole number, 0 or more"))
}

fn pair(name: &'static str, value: &JsValue, expected: &str) -> Result<[f64; 2], Error> {
    let list = value.is_object().then(|| Array::from(value)).filter(|list| list.length() == 2);
    let list = list.ok_or_else(|| Error::bad_value(name, expected))?;
    Ok([number(name, &list.get(0), expected)?, number(name, &list.get(1), expected)?])
}

pub(super) fn cell(map: &Map, name: &'static str, value: &JsValue) -> Result<Pos, Error> {
    const EXPECTED: &str = "[x, y] in whole numbers";
    let cell = pair(name, value, EXPECTED)?;
    if cell.iter().any(|value| value.fract() != 0.0) {
        return Err(Error::bad_value(name, EXPECTED));
    }
    // Kept within what JavaScript can read back exactly.
    locate(name, cell.map(|value| value.clamp(-9e15, 9e15) as i64), [map.width as u32, map.height as u32])
}

pub(super) fn options(value: &JsValue) -> Result<Options, Error> {
    let mut options = Options::default();
    if value.is_undefined() {
        return Ok(options);
    }
    let object = Object::try_from(value).ok_or_else(|| Error::bad_value("options", "an object"))?;
    for entry in Object::entries(object).iter().map(|entry| Array::from(&entry)) {
        set_option(&mut options, &entry.get(0).as_string().unwrap_or_default(), &entry.get(1))?;
    }
    Ok(options)
}

fn set_option(options: &mut Options, key: &str, value: &JsValue) -> Result<(), Error> {
    let text = |name| value.as_string().ok_or_else(|| Error::bad_value(name, "a string"));
    let names = || Object::keys(to_js(&Options::default()).unchecked_ref::<Object>());
    match key {
        _ if value.is_undefined() && names().includes(&key.into(), 0) => {}
        "algorithm" => options.algorithm = text("algorithm")?.parse()?,
        "diagonal" => options.diagonal = text("diagonal")?.parse()?,
        "heuristic" => options.heuristic = Some(text("heuristic")?.parse()?),
        "smoothing" => options.smoothing = text("smoothing")?.parse()?,
        "costs" => options.costs = pair("costs", value, "[straight, diagonal]")?,
        "weightG" => options.weight_g = number("weightG", value, "a number")?,
        "weightH" => options.weight_h = number("weightH", value, "a number")?,
        "tieBreak" => options.tie_break = Some(text("tieBreak")?.parse()?),
        "order" => options.order = text("order")?.parse()?,
        "terrainCost" => options.terrain_cost = text("terrainCost")?.parse()?,
        _ => {
            return Err(Error::bad_value(
                "an option",
                &format!("one of {}, not \"{key}\"", String::from(names().join(", "))),
            ));
        }
    }
    Ok(())
}

pub(super) fn flatten(points: impl IntoIterator<Item = Pos>) -> Vec<i32> {
    points.into_iter().flat_map(<[i32; 2]>::from).collect()
}
