//! The one switch between the build for speed and the build for size.

/// The engine inside `embed.js` must be small. It leaves out the copies of the search loop that only add speed,
/// and the hints and English messages that a figure never shows.
pub(crate) const IS_SMALL_BUILD: bool = cfg!(all(feature = "wasm-figure", not(feature = "wasm-library")));

/// Rust's own reader of decimals has a table of 10 KB, so the small engine asks JavaScript instead.
pub(crate) fn parse_float(text: &str) -> Option<f64> {
    #[cfg(all(feature = "wasm", target_arch = "wasm32"))]
    if IS_SMALL_BUILD {
        return Some(js_sys::parse_float(text));
    }
    text.parse().ok()
}
