//! Checks what comes from JavaScript, and converts what goes to it.

use crate::grid::{Map, Pos, locate};
use crate::run::OptionValue;
use crate::size::IS_SMALL_BUILD;
use crate::{Error, Options, TerrainMultipliers};
use js_sys::{Array, Object, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const CELLS: &str = "/** `[x, y]`, counted from the top left. */
export type Cell = readonly [x: number, y: number];
export type Pos = Cell;
export type Point = Cell;";

fn message_of(fact: &impl ToString) -> String {
    if IS_SMALL_BUILD { String::new() } else { fact.to_string() }
}

/// A JavaScript `Error` whose `detail` holds the same facts as data.
impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&message_of(&error));
        let _ = Reflect::set(&thrown, &"detail".into(), &to_js(&error));
        thrown.into()
    }
}

pub(super) fn to_js(value: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(value).unwrap_or_else(JsValue::from)
}

/// Each note as an object, with its English sentence as `message`.
pub(super) fn with_messages(notes: &[impl Serialize + ToString]) -> Array {
    let objects = notes.iter().map(|note| {
        let object = to_js(note);
        let _ = Reflect::set(&object, &"message".into(), &message_of(note).into());
        object
    });
    objects.collect()
}

/// A value for JavaScript, under the type that is generated for it.
pub(super) fn typed<T: Tsify + Serialize>(value: &T) -> Ts<T>
where
    T::JsType: JsCast,
{
    Ts::new_unchecked(to_js(value))
}

impl OptionValue for JsValue {
    fn text(&self, name: &'static str) -> Result<String, Error> {
        self.as_string().ok_or_else(|| Error::bad_value(name, "a string"))
    }

    fn number(&self, name: &'static str) -> Result<f64, Error> {
        self.as_f64().ok_or_else(|| Error::bad_value(name, "a number"))
    }

    fn pair(&self, name: &'static str, expected: &str) -> Result<[f64; 2], Error> {
        let list = self.is_object().then(|| Array::from(self)).filter(|list| list.length() == 2);
        let pair = list.and_then(|list| Some([list.get(0).as_f64()?, list.get(1).as_f64()?]));
        pair.ok_or_else(|| Error::bad_value(name, expected))
    }

    fn multipliers(&self) -> Result<TerrainMultipliers, Error> {
        // An object's entries, joined by commas, are the same words as the text has.
        let entries = |object: &Object| String::from(Object::entries(object).join(","));
        let text = self.as_string().or_else(|| Object::try_from(self).map(entries));
        let number = |word: &str| Some(JsValue::from(word).unchecked_into_f64());
        TerrainMultipliers::read(text.as_deref().unwrap_or("?"), number)
    }
}

pub(super) fn whole(name: &'static str, value: &JsValue) -> Result<i64, Error> {
    let whole = value.as_f64().filter(|value| value.trunc() == *value && *value >= 0.0);
    whole.map(|value| value as i64).ok_or_else(|| Error::bad_value(name, "a whole number, 0 or more"))
}

pub(super) fn cell(map: &Map, name: &'static str, value: &JsValue) -> Result<Pos, Error> {
    cell_within([map.width as u32, map.height as u32], name, value)
}

pub(super) fn cell_within(size: [u32; 2], name: &'static str, value: &JsValue) -> Result<Pos, Error> {
    const EXPECTED: &str = "[x, y] in whole numbers";
    let cell = value.pair(name, EXPECTED)?;
    if cell.iter().any(|value| value.fract() != 0.0) {
        return Err(Error::bad_value(name, EXPECTED));
    }
    // Kept within what JavaScript can read back exactly.
    locate(name, cell.map(|value| value.clamp(-9e15, 9e15) as i64), size)
}

/// Cells that are given as x and y in turn.
pub(super) fn cells(map: &Map, name: &'static str, flat: &[u32]) -> Result<Vec<Pos>, Error> {
    flat.as_chunks().0.iter().map(|&at| map.locate(name, at)).collect()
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
    let names = || Object::keys(to_js(&Options::default()).unchecked_ref::<Object>());
    if value.is_undefined() && names().includes(&key.into(), 0) || options.set(key, value)? {
        return Ok(());
    }
    Err(Error::bad_value("an option", &format!("one of {}, not \"{key}\"", String::from(names().join(", ")))))
}

pub(super) fn flatten(points: impl IntoIterator<Item = Pos>) -> Vec<i32> {
    points.into_iter().flat_map(<[i32; 2]>::from).collect()
}
