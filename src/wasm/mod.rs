//! The boundary to JavaScript. `www/engine` wraps it, so nothing here is public API.

#![allow(missing_docs, private_interfaces)]

#[cfg(feature = "wasm-check")]
mod check;
mod convert;
#[cfg(feature = "wasm-figure")]
mod figure;
#[cfg(feature = "wasm-formats")]
mod formats;
#[cfg(feature = "wasm-lab")]
mod lab;
#[cfg(feature = "wasm-library")]
mod library;
mod script;
