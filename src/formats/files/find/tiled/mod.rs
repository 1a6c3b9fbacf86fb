//! Maps made in Tiled. Both of its file formats become one `TileMap`, and `walls` reads that.

mod companions;
mod data;
mod shapes;
mod templates;
mod tmj;
mod tmx;
mod walls;

use super::marking::{self, Mark};
use crate::Error;
use companions::Companions;
use data::Data;
pub(super) use data::numbers_in;
use shapes::{Outline, Point};
use std::collections::HashMap;
pub(super) use {tmj::read as read_json, tmx::read as read_xml};

const FORMAT: &str = "Tiled";
/// The top four bits of a tile's number flip and turn it.
const TILE_BITS: u32 = 0x0fff_ffff;
/// For a map that does not state the size of its tiles.
const USUAL_TILE_PIXELS: f64 = 16.0;

#[derive(Default)]
struct TileMap<'a> {
    orientation: &'a str,
    /// In tiles. An infinite map has none.
    size: Option<[u32; 2]>,
    tile_pixels: Point,
    layers: Vec<Layer<'a>>,
    tiles: HashMap<u32, Mark>,
    /// The first number of each tileset, and where its tile objects are anchored.
    anchors: Vec<(u32, Point)>,
    /// The first number of each tileset that is in a file of its own, by the name of that file.
    tileset_files: HashMap<String, u32>,
    missing_tilesets: Vec<String>,
}

/// What a tileset says about its tiles, by their ids.
#[derive(Default)]
struct Tileset {
    marks: Vec<(u32, Mark)>,
    alignment: String,
}

/// What a layer takes over from the groups around it.
#[derive(Clone, Copy, Default)]
struct Group {
    mark: Option<Mark>,
    holds_things_to_touch: bool,
    /// In pixels.
    offset: Point,
}

struct Layer<'a> {
    name: String,
    group: Group,
    /// A tile layer of a map that is not infinite has one. An object layer has none.
    chunks: Vec<Chunk<'a>>,
    objects: Option<Vec<Object>>,
}

struct Chunk<'a> {
    corner: [i32; 2],
    size: [u32; 2],
    data: Data<'a>,
}

struct Object {
    mark: Option<Mark>,
    /// 0 for the start, and 1 for the goal.
    endpoint: Option<usize>,
    position: Point,
    size: Point,
    degrees: Option<f64>,
    outline: Outline,
    /// 0 unless it is a tile object.
    tile: u32,
    /// The file that holds its name and its shape, or an empty text.
    template: String,
}

impl Group {
    /// What a group or a layer inside this group has. Its own marks come first.
    fn inner(self, properties: &[(String, String)], names: &[&str], [right, down]: Point) -> Self {
        Self {
            mark: marking::of_all(properties, names).or(self.mark),
            holds_things_to_touch: self.holds_things_to_touch
                || names.iter().any(|name| marking::holds_things_to_touch(name)),
            offset: [self.offset[0] + right, self.offset[1] + down],
        }
    }
}

/// A tile's properties and class say more than its collision shape does.
fn mark_of_tile(properties: &[(String, String)], class: &str, has_shape: bool) -> Option<Mark> {
    marking::of_all(properties, &[class]).or(has_shape.then_some(Mark::Shaped))
}

fn file_name(path: &str) -> &str {
    path.rsplit(['/', '\\']).next().unwrap_or(path)
}

impl TileMap<'_> {
    /// A tileset with a `source` is in a file of its own, which the caller may have supplied.
    fn add_tileset(
        &mut self,
        first: u32,
        source: Option<&str>,
        embedded: Tileset,
        companions: &Companions,
    ) -> Result<(), Error> {
        self.tileset_files.extend(source.map(|source| (file_name(source).into(), first)));
        let tileset = match source.map(|source| (source, companions.text_of(source))) {
            None => embedded,
            Some((_, Some(text))) if text.starts_with('{') => tmj::read_tileset(text)?,
            Some((_, Some(text))) => tmx::read_tileset(text)?,
            Some((source, None)) => {
                self.missing_tilesets.push(source.chars().take(200).collect());
                Tileset::default()
            }
        };
        self.tiles
            .extend(tileset.marks.into_iter().filter_map(|(id, mark)| Some((first.checked_add(id)?, mark))));
        let share = |low: &str, high: &str| match tileset.alignment.as_str() {
            alignment if alignment.contains(low) => 0.0,
            alignment if alignment.contains(high) => 1.0,
            _ => 0.5,
        };
        let is_usual = ["", "unspecified"].contains(&tileset.alignment.as_str());
        self.anchors.push((
            first,
            if is_usual { [0.0, 1.0] } else { [share("left", "right"), share("top", "bottom")] },
        ));
        Ok(())
    }
}
