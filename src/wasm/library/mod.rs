//! What the package, the race and the lessons need besides a figure.

mod grading;
mod maps;
mod runner;
mod schema;
mod solver;

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
