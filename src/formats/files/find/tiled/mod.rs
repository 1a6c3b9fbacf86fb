//! Maps made in Tiled. Both of its file formats become one `TileMap`.

mod data;
mod tmj;
mod tmx;

use super::layers::{self, wall_rank};
use crate::Error;
use crate::Meaning::{Floor, Wall};
use crate::ParseOptions;
use crate::formats::files::table::{Certainty, Choices, SymbolTable};
use crate::grid::{MAX_SIDE, check_size};
use data::Data;
pub(super) use data::numbers_in;
use std::collections::HashSet;
pub(super) use {tmj::read as read_json, tmx::read as read_xml};

const FORMAT: &str = "Tiled";
/// In all layers together, since a few compressed bytes can stand for a whole layer.
const MAX_TILES: u64 = 4 * (MAX_SIDE * MAX_SIDE) as u64;
/// The name of the choice that stands for all layers at once.
const ALL_LAYERS: &str = "*";
/// The top four bits of a tile's number flip and turn it.
const TILE_BITS: u32 = 0x0fff_ffff;

#[derive(Default)]
struct TileMap<'a> {
    orientation: &'a str,
    layers: Vec<Layer<'a>>,
    /// Tiles with a collision property or a collision shape.
    solid: HashSet<u32>,
}

struct Layer<'a> {
    name: String,
    /// Whether it has a collision property, or is in a group named like walls.
    is_solid: bool,
    /// A map that is not infinite has one.
    chunks: Vec<Chunk<'a>>,
}

struct Chunk<'a> {
    corner: [i32; 2],
    size: [u32; 2],
    data: Data<'a>,
}

/// The top left corner and the size of the box around all chunks.
type Bounds = ([i32; 2], [usize; 2]);

fn is_collision_property(name: &str, value: &str) -> bool {
    let is_off = ["false", "0", ""].contains(&value.to_lowercase().as_str());
    let name = name.to_lowercase();
    if wall_rank(&name).is_some() {
        !is_off
    } else {
        is_off && (name.contains("walkable") || name.contains("passable"))
    }
}

impl TileMap<'_> {
    fn bounds(&self) -> Result<Bounds, Error> {
        let chunks = self.layers.iter().flat_map(|layer| &layer.chunks);
        let span = |axis: usize| {
            let low = chunks.clone().map(|chunk| chunk.corner[axis]).min()?;
            let high = chunks
                .clone()
                .map(|chunk| i64::from(chunk.corner[axis]) + i64::from(chunk.size[axis]))
                .max()?;
            Some((low, u32::try_from(high - i64::from(low)).unwrap_or(u32::MAX)))
        };
        let ((left, width), (top, height)) = span(0).zip(span(1)).ok_or(Error::NoLayer { format: FORMAT })?;
        check_size(width, height)?;
        let stored: u64 = chunks.map(|chunk| u64::from(chunk.size[0] * chunk.size[1])).sum();
        if stored.max(u64::from(width * height) * self.layers.len() as u64) > MAX_TILES {
            return Err(Error::TooManyTiles { limit: MAX_TILES as usize });
        }
        Ok(([left, top], [width as usize, height as usize]))
    }

    fn tiles(layer: &Layer, ([left, top], [width, height]): Bounds) -> Result<Vec<u32>, Error> {
        let mut tiles = vec![0; width * height];
        for Chunk { corner, size, data } in layer.chunks.iter().filter(|chunk| chunk.size[0] > 0) {
            let numbers = data.decode((size[0] * size[1]) as usize);
            let numbers = numbers.ok_or_else(|| Error::BadLayer { name: layer.name.clone() })?;
            for (y, row) in numbers.chunks(size[0] as usize).enumerate() {
                let start = ((corner[1] - top) as usize + y) * width + (corner[0] - left) as usize;
                tiles[start..].iter_mut().zip(row).for_each(|(tile, number)| *tile = number & TILE_BITS);
            }
        }
        Ok(tiles)
    }

    /// What shows from above, except that nothing covers a solid tile.
    fn flattened(&self, bounds: Bounds) -> Result<Vec<u32>, Error> {
        let mut shown = vec![0; bounds.1[0] * bounds.1[1]];
        for layer in &self.layers {
            for (below, tile) in shown.iter_mut().zip(Self::tiles(layer, bounds)?) {
                if tile != 0 && !self.solid.contains(below) {
                    *below = tile;
                }
            }
        }
        Ok(shown)
    }

    /// Whether any tile of the table is solid. If so, just those become its walls.
    fn mark_solid_tiles(&self, table: &mut SymbolTable) -> bool {
        let is_solid = |text: &str| text.parse().is_ok_and(|tile| self.solid.contains(&tile));
        let has_solid = table.symbols.iter().any(|symbol| is_solid(&symbol.text));
        for symbol in table.symbols.iter_mut().filter(|_| has_solid) {
            symbol.mean(if is_solid(&symbol.text) { Wall } else { Floor }, Certainty::Usual);
        }
        has_solid
    }

    fn table<'a>(&self, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
        if !["orthogonal", ""].contains(&self.orientation) {
            return Err(Error::Orientation { found: self.orientation.chars().take(40).collect() });
        }
        let bounds = self.bounds()?;
        let width = bounds.1[0];
        let names = || Choices::new(self.layers.iter().map(|layer| layer.name.clone()));
        let mut flat = None;
        if !self.solid.is_empty() {
            let mut table = SymbolTable::of_numbers(width, self.flattened(bounds)?)?;
            flat = self.mark_solid_tiles(&mut table).then_some(table);
        }
        let offers_all = flat.is_some();
        let mut table = match flat
            .filter(|_| options.layer.as_deref().is_none_or(|layer| layer == ALL_LAYERS))
        {
            Some(mut table) => {
                table.layers = Choices { chosen: self.layers.len(), ..names() };
                table
            }
            None => {
                let tiles = |index: usize| Ok((width, Self::tiles(&self.layers[index], bounds)?));
                let mut table = layers::read(names(), |index| self.layers[index].is_solid, options, tiles)?;
                self.mark_solid_tiles(&mut table);
                table
            }
        };
        table.layers.names.extend(offers_all.then(|| ALL_LAYERS.into()));
        Ok(table)
    }
}
