//! What the caller knows better than the reader can guess.

use super::Meaning;
use serde::Deserialize;

/// Overrides for [`Grid::parse_with`](crate::Grid::parse_with). A symbol is its text, or a tile's number.
#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "Overrides"))]
#[serde(default, rename_all = "camelCase")]
pub struct ParseOptions {
    pub(super) meanings: Vec<(String, Meaning)>,
    /// Whether the other symbols keep their meanings, whatever `meanings` implies.
    pub(super) is_literal: bool,
    pub(super) layer: Option<String>,
    pub(super) level: Option<String>,
    pub(super) thresholds: Thresholds,
    /// The name and the text of each.
    pub(super) tilesets: Vec<(String, String)>,
}

/// How an occupancy map's greys divide. A cell's occupancy runs from 0 for white to 1 for black.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(super) struct Thresholds {
    pub occupied: f64,
    pub free: f64,
    /// Whether white is occupied instead.
    pub negate: bool,
    pub mode: OccupancyMode,
}

/// The `mode` of a robot's map.
#[derive(Debug, Clone, Copy, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(super) enum OccupancyMode {
    Trinary,
    /// Like `Trinary`, except that a transparent cell is unknown.
    Scale,
    /// A grey from 0 to 100 is the occupancy in percent, and any other is unknown. `negate` does not apply.
    Raw,
}

impl Default for Thresholds {
    /// What ROS's map_saver writes.
    fn default() -> Self {
        Self { occupied: 0.65, free: 0.196, negate: false, mode: OccupancyMode::Trinary }
    }
}

impl ParseOptions {
    fn with(mut self, symbol: impl ToString, meaning: Meaning) -> Self {
        self.meanings.push((symbol.to_string(), meaning));
        self
    }

    /// Makes each cell that holds `symbol` a wall. Walls that were only guessed become floor.
    pub fn wall(self, symbol: impl ToString) -> Self {
        self.with(symbol, Meaning::Wall)
    }

    /// Makes each cell that holds `symbol` floor. If that leaves no wall, what was floor becomes wall.
    pub fn floor(self, symbol: impl ToString) -> Self {
        self.with(symbol, Meaning::Floor)
    }

    /// Puts the start on the first cell that holds `symbol`.
    pub fn start(self, symbol: impl ToString) -> Self {
        self.with(symbol, Meaning::Start)
    }

    /// Puts the goal on the first cell that holds `symbol`.
    pub fn goal(self, symbol: impl ToString) -> Self {
        self.with(symbol, Meaning::Goal)
    }

    /// Picks a Tiled or LDtk layer. `layer` is its name, or else its place counted from 0.
    pub fn layer(self, layer: impl ToString) -> Self {
        Self { layer: Some(layer.to_string()), ..self }
    }

    /// Supplies a Tiled tileset or object template that is saved in a file of its own, or the project of an LDtk level.
    ///
    /// - `name` is the name of that file, such as `dungeon.tsx`. Its folders matter only if two files have that name.
    /// - `text` is the content of that file.
    pub fn tileset(mut self, name: impl ToString, text: impl ToString) -> Self {
        self.tilesets.push((name.to_string(), text.to_string()));
        self
    }

    /// Picks one of several maps in a file. `level` is its name, or else its place counted from 0.
    pub fn level(self, level: impl ToString) -> Self {
        Self { level: Some(level.to_string()), ..self }
    }
}
