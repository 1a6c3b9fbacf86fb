//! Tiled's JSON format.

use super::companions::Companions;
use super::shapes::Outline;
use super::templates::Template;
use super::{
    Chunk, Data, FORMAT, Group, Layer, Object, TILE_BITS, TileMap, Tileset, mark_of_tile, marking, walls,
};
use crate::Error;
use crate::ParseOptions;
use crate::formats::files::find::json::inside;
use crate::formats::files::table::SymbolTable;
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;

/// The map, a group, a layer or a chunk: each has some of these.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Node<'a> {
    name: String,
    #[serde(rename = "type")]
    kind: String,
    class: String,
    orientation: String,
    x: f64,
    y: f64,
    width: u32,
    height: u32,
    tilewidth: f64,
    tileheight: f64,
    offsetx: f64,
    offsety: f64,
    compression: String,
    properties: Value,
    #[serde(borrow)]
    data: Option<&'a RawValue>,
    chunks: Option<Vec<Node<'a>>>,
    layers: Vec<Node<'a>>,
    objects: Vec<Value>,
    tilesets: Vec<Value>,
}

pub(in crate::formats::files::find) fn read<'a>(
    json: &str,
    options: &ParseOptions,
) -> Result<SymbolTable<'a>, Error> {
    let root: Node = serde_json::from_str(json).map_err(|error| Error::Syntax {
        format: FORMAT,
        line: error.line(),
        column: error.column(),
    })?;
    let mut map = TileMap {
        orientation: &root.orientation,
        size: (root.width > 0).then_some([root.width, root.height]),
        tile_pixels: [root.tilewidth, root.tileheight],
        ..TileMap::default()
    };
    let companions = Companions::new(options, root.tilesets.iter().map(|each| word(&each["source"])));
    for each in &root.tilesets {
        map.add_tileset(
            whole(&each["firstgid"]).unwrap_or(1),
            each["source"].as_str(),
            tileset(each),
            &companions,
        )?;
    }
    collect_layers(&root, Group::default(), &mut map.layers).ok_or(Error::Damaged { format: FORMAT })?;
    map.apply_templates(options)?;
    walls::table(&map, options)
}

pub(super) fn read_tileset(json: &str) -> Result<Tileset, Error> {
    Ok(tileset(&serde_json::from_str(json).map_err(|_| Error::Damaged { format: "tileset" })?))
}

pub(super) fn read_template(json: &str) -> Option<Template> {
    let root: Value = serde_json::from_str(json).ok()?;
    let tileset =
        root.get("tileset").map(|node| (word(&node["source"]).into(), whole(&node["firstgid"]).unwrap_or(1)));
    Some(Template { object: object(root.get("object")?), tileset })
}

fn whole(value: &Value) -> Option<u32> {
    u32::try_from(value.as_u64()?).ok()
}

fn word(value: &Value) -> &str {
    value.as_str().unwrap_or("")
}

/// Tiled 1.9 writes `class` where other versions write `type`.
fn class(node: &Value) -> &str {
    node["class"].as_str().unwrap_or(word(&node["type"]))
}

/// Tiled 1.2 and later write a list whose items have a `key`. Earlier versions write an object by those keys.
fn keyed<'a>(items: &'a Value, key: &'a str) -> impl Iterator<Item = (String, &'a Value)> {
    let listed = items.as_array().into_iter().flatten().map(move |item| (text(&item[key]), item));
    listed.chain(items.as_object().into_iter().flatten().map(|(name, item)| (name.clone(), item)))
}

fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

fn properties(all: &Value) -> Vec<(String, String)> {
    keyed(all, "name").map(|(name, item)| (name, text(item.get("value").unwrap_or(item)))).collect()
}

fn tileset(node: &Value) -> Tileset {
    let of_tile = |(id, tile): (String, &Value)| {
        let has_shape = tile["objectgroup"]["objects"][0].is_object();
        Some((id.parse().ok()?, mark_of_tile(&properties(&tile["properties"]), class(tile), has_shape)?))
    };
    let of_properties =
        |(id, all): (String, &Value)| Some((id.parse().ok()?, marking::of_all(&properties(all), &[])?));
    let marks = keyed(&node["tiles"], "id")
        .filter_map(of_tile)
        .chain(keyed(&node["tileproperties"], "id").filter_map(of_properties));
    Tileset { marks: marks.collect(), alignment: word(&node["objectalignment"]).into() }
}

fn object(node: &Value) -> Object {
    let pair = |holder: &Value, names: [&str; 2]| names.map(|name| holder[name].as_f64().unwrap_or(0.0));
    let points =
        |name: &str| Some(node[name].as_array()?.iter().map(|point| pair(point, ["x", "y"])).collect());
    let outline = points("polygon").map(Outline::Polygon).or(points("polyline").map(Outline::Polyline));
    let names = [class(node), word(&node["name"])];
    Object {
        mark: marking::of_all(&properties(&node["properties"]), &names),
        endpoint: names.into_iter().find_map(marking::endpoint),
        position: pair(node, ["x", "y"]),
        size: pair(node, ["width", "height"]),
        degrees: node["rotation"].as_f64(),
        outline: outline.unwrap_or(if node["ellipse"] == true { Outline::Ellipse } else { Outline::Box }),
        tile: whole(&node["gid"]).unwrap_or(0) & TILE_BITS,
        template: word(&node["template"]).into(),
    }
}

fn collect_layers<'a>(parent: &'a Node, outer: Group, layers: &mut Vec<Layer<'a>>) -> Option<()> {
    for part in &parent.layers {
        let group = outer.inner(
            &properties(&part.properties),
            &[&part.class, &part.name],
            [part.offsetx, part.offsety],
        );
        let layer = |chunks, objects| Layer { name: part.name.clone(), group, chunks, objects };
        if part.kind == "objectgroup" {
            layers.push(layer(Vec::new(), Some(part.objects.iter().map(object).collect())));
        }
        if part.kind != "tilelayer" {
            collect_layers(part, group, layers)?;
            continue;
        }
        let chunk = |holder: &'a Node, corner: [i32; 2]| {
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
        layers.push(layer(chunks, None));
    }
    Some(())
}
