//! Tiled's JSON format.

use super::{Chunk, Data, FORMAT, Layer, TileMap, is_collision_property, wall_rank};
use crate::Error;
use crate::ParseOptions;
use crate::formats::files::find::json::inside;
use crate::formats::files::table::SymbolTable;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// The map, a group, a layer or a chunk: each has some of these.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Part<'a> {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    orientation: String,
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    compression: String,
    properties: Value,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Option<Vec<Part<'a>>>,
    layers: Vec<Part<'a>>,
    tilesets: Vec<Tileset>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Tileset {
    firstgid: u32,
    /// A list since Tiled 1.2, and before that an object by id.
    tiles: Value,
    /// Before Tiled 1.2.
    tileproperties: BTreeMap<u32, Value>,
}

pub(in crate::formats::files::find) fn read<'a>(
    json: &str,
    options: &ParseOptions,
) -> Result<SymbolTable<'a>, Error> {
    let root: Part = serde_json::from_str(json).map_err(|error| Error::Syntax {
        format: FORMAT,
        line: error.line(),
        column: error.column(),
    })?;
    let mut map = TileMap { orientation: &root.orientation, ..TileMap::default() };
    for tileset in &root.tilesets {
        let listed = tileset.tiles.as_array().into_iter().flatten();
        let listed = listed
            .filter(|tile| collides(&tile["properties"]) || tile["objectgroup"]["objects"][0].is_object());
        let by_id =
            tileset.tileproperties.iter().filter(|(_, properties)| collides(properties)).map(|(&id, _)| id);
        let ids = listed.filter_map(|tile| u32::try_from(tile["id"].as_u64()?).ok()).chain(by_id);
        map.solid.extend(ids.filter_map(|id| tileset.firstgid.checked_add(id)));
    }
    collect_layers(&root, false, &mut map.layers).ok_or(Error::Damaged { format: FORMAT })?;
    map.table(options)
}

/// Properties are a list since Tiled 1.2, and before that an object.
fn collides(properties: &Value) -> bool {
    let listed = properties
        .as_array()
        .into_iter()
        .flatten()
        .map(|property| (property["name"].as_str().unwrap_or(""), &property["value"]));
    let named = properties.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value));
    listed.chain(named).any(|(name, value)| is_collision_property(name, value.to_string().trim_matches('"')))
}

fn collect_layers<'a>(group: &'a Part, is_in_walls: bool, layers: &mut Vec<Layer<'a>>) -> Option<()> {
    for part in &group.layers {
        if part.kind != "tilelayer" {
            collect_layers(part, is_in_walls || wall_rank(&part.name).is_some(), layers)?;
            continue;
        }
        let chunk = |holder: &'a Part, corner: [i32; 2]| {
            let data = match inside(holder.data?) {
                Some(list) => Data::Csv(list),
                None => Data::Base64 {
                    text: serde_json::from_str::<String>(holder.data?.get()).ok()?.into(),
                    compression: &part.compression,
                },
            };
            Some(Chunk { corner, size: [holder.width, holder.height], data })
        };
        let chunks = match &part.chunks {
            Some(chunks) => chunks
                .iter()
                .map(|each| chunk(each, [each.x as i32, each.y as i32]))
                .collect::<Option<_>>()?,
            None => vec![chunk(part, [0, 0])?],
        };
        layers.push(Layer {
            name: part.name.clone(),
            is_solid: is_in_walls || collides(&part.properties),
            chunks,
        });
    }
    Some(())
}
