//! Guesses that could be wrong, as data, so that a page can word them in any language.

use serde::{Deserialize, Serialize};
use std::fmt;

const MAX_NAMES: usize = 6;

/// What a symbol stands for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Meaning {
    Wall,
    Floor,
    /// Floor that costs this many times the usual.
    Terrain(u8),
    Start,
    Goal,
}

impl fmt::Display for Meaning {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Self::Wall => "wall",
            Self::Floor => "floor",
            Self::Terrain(_) => "costs",
            Self::Start => "the start",
            Self::Goal => "the goal",
        })
    }
}

/// A guess made in reading a map. `Display` gives an English sentence.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MapNote"))]
#[serde(tag = "code", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[non_exhaustive]
#[allow(missing_docs)] // Each variant's message documents it.
pub enum Note {
    #[error("read {} as {meaning}", listed(symbols, *more))]
    GuessedMeaning { symbols: Vec<String>, more: usize, meaning: Meaning },
    #[error("the map fits as well with {} as wall instead", listed(walls, *more))]
    OtherReading { walls: Vec<String>, more: usize },
    #[error(
        "read \"{symbol}\" as wall, but its cells join the start to the goal, so they may be a drawn path"
    )]
    MayBePath { symbol: String },
    #[error("the tileset {file} is not in the file, so walls that only it marks are missing")]
    MissingTileset { file: String },
    #[error("some things in {} may be walls, but were not read as walls", listed(names, *more))]
    UnusedLayers { names: Vec<String>, more: usize },
    #[error("read the tiles with a collision shape in {} as walls too", listed(names, *more))]
    ShapedTiles { names: Vec<String>, more: usize },
    #[error("the object templates {} are missing, and may hold walls or an endpoint; supply them like tilesets", listed(names, *more))]
    UnreadTemplates { names: Vec<String>, more: usize },
    #[error("the shapes in \"{layer}\" do not follow the grid, and were rounded to whole cells")]
    RoundedShapes { layer: String },
    #[error("the letters are kinds of terrain whose costs are not in the file; read all of them as floor")]
    TerrainLetters,
    #[error("read the counting numbers at the edge as labels of rows or columns, not as cells")]
    SkippedLabels,
    #[error("read the lines around the map as a frame, not as walls")]
    SkippedFrame,
    #[error("read the walls from the layer \"{name}\"")]
    GuessedLayer { name: String },
    #[error("read \"{name}\", one of {count} maps in the file")]
    GuessedLevel { name: String, count: usize },
    #[error("nothing states the map's width; read it as {width}")]
    GuessedWidth { width: usize },
    #[error("read the coordinates on line {line} as {}{}", if *is_row_first { "row, column" } else { "x, y" }, if *is_from_one { ", counted from 1" } else { "" })]
    GuessedEndpoints { line: usize, is_row_first: bool, is_from_one: bool },
    #[error("read water as wall, though the format lets it be crossed from water")]
    Water,
    #[error("read unknown cells as wall")]
    UnknownCells,
    #[error("left out line {line}, which does not fit the map")]
    SkippedLine { line: usize },
    #[error("read spaces as padding, not as cells")]
    SkippedSpaces,
    #[error("read the rows before and after line {line} as one map")]
    Joined { line: usize },
    #[error("\"{symbol}\" marks {count} cells; took the first")]
    FirstOfSeveral { symbol: String, count: usize },
    #[error("\"{symbol}\" is not in the map")]
    NoSuchSymbol { symbol: String },
}

/// The first few names, and how many more there are.
pub(crate) fn shortened(mut names: Vec<String>) -> (Vec<String>, usize) {
    let more = names.len().saturating_sub(MAX_NAMES);
    names.truncate(MAX_NAMES);
    (names, more)
}

fn listed(symbols: &[String], more: usize) -> String {
    let named = symbols.iter().map(|symbol| format!("\"{symbol}\"")).collect::<Vec<_>>().join(", ");
    if more == 0 { named } else { format!("{named} and {more} more") }
}
