//! The boundary to JavaScript. `www/engine` wraps it, so nothing here is public API.

#![allow(missing_docs, private_interfaces)]

mod check;
mod convert;
mod grid;
#[cfg(feature = "app")]
mod reading;
mod run;
#[cfg(feature = "app")]
mod runner;
#[cfg(feature = "app")]
mod schema;
#[cfg(feature = "app")]
mod solver;
#[cfg(feature = "app")]
mod teaching;

#[cfg(feature = "app")]
#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
