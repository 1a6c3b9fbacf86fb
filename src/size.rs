//! The one switch between the build for speed and the build for size.

/// The engine inside `embed.js` must be small. It leaves out the copies of the search loop that only add speed,
/// and the hints and English messages that a figure never shows.
pub(crate) const IS_SMALL_BUILD: bool = cfg!(all(feature = "wasm-figure", not(feature = "wasm-library")));
