//! Tiled's XML format.

use super::companions::Companions;
use super::shapes::{Outline, Point};
use super::templates::Template;
use super::{
    Chunk, Data, FORMAT, Group, Layer, Object, TILE_BITS, TileMap, Tileset, mark_of_tile, marking, walls,
};
use crate::Error;
use crate::ParseOptions;
use crate::formats::files::find::MAX_DEPTH;
use crate::formats::files::table::SymbolTable;
use roxmltree::{Document, Node, ParsingOptions};
use std::str::FromStr;

const MAX_ELEMENTS: usize = 1_000_000;

/// `None` if the text is not XML.
pub(in crate::formats::files::find) fn read<'a>(
    text: &str,
    options: &ParseOptions,
) -> Option<Result<SymbolTable<'a>, Error>> {
    let text = text.trim();
    let opens_tag =
        text.strip_prefix('<')?.starts_with(|next: char| next.is_ascii_alphabetic() || "?!".contains(next));
    let is_xml = text.starts_with("<?xml") || text.starts_with("<map ") || opens_tag && text.ends_with('>');
    is_xml.then(|| read_document(text, options))
}

/// Bounds the work before the parser begins, since it recurses into elements and expands entities.
fn check_limits(text: &str) -> Result<(), Error> {
    if text.contains("<!ENTITY") {
        return Err(Error::NotAMap { format: "XML" });
    }
    if text.matches('<').nth(MAX_ELEMENTS).is_some() {
        return Err(Error::TooManyElements { limit: MAX_ELEMENTS });
    }
    let mut depth = 0usize;
    for token in xmlparser::Tokenizer::from(text).map_while(Result::ok) {
        match token {
            xmlparser::Token::ElementStart { .. } if depth == MAX_DEPTH => {
                return Err(Error::TooDeep { limit: MAX_DEPTH });
            }
            xmlparser::Token::ElementEnd { end: xmlparser::ElementEnd::Open, .. } => depth += 1,
            xmlparser::Token::ElementEnd { end: xmlparser::ElementEnd::Close(..), .. } => {
                depth = depth.saturating_sub(1)
            }
            _ => {}
        }
    }
    Ok(())
}

/// Refuses a document whose root has another name than `root`.
fn parse<'a>(text: &'a str, root: &str) -> Result<Document<'a>, Error> {
    if !text.contains(&format!("<{root}")) {
        return Err(Error::NotAMap { format: "XML" });
    }
    check_limits(text)?;
    // Early versions of Tiled wrote a DOCTYPE.
    let document =
        Document::parse_with_options(text, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() })
            .map_err(|error| match error {
            roxmltree::Error::UnexpectedEndOfStream | roxmltree::Error::UnclosedRootNode => {
                Error::Damaged { format: "XML" }
            }
            _ => Error::Syntax {
                format: "XML",
                line: error.pos().row as usize,
                column: error.pos().col as usize,
            },
        })?;
    if document.root_element().has_tag_name(root) {
        Ok(document)
    } else {
        Err(Error::NotAMap { format: "XML" })
    }
}

fn read_document<'a>(text: &str, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    let document = parse(text, "map")?;
    let root = document.root_element();
    let mut map = TileMap {
        orientation: word(root, "orientation"),
        size: size(root),
        tile_pixels: pair(root, ["tilewidth", "tileheight"]),
        ..TileMap::default()
    };
    let companions = Companions::new(options, children(root, "tileset").map(|node| word(node, "source")));
    for node in children(root, "tileset") {
        map.add_tileset(
            number(node, "firstgid").unwrap_or(1),
            node.attribute("source"),
            tileset(node),
            &companions,
        )?;
    }
    collect_layers(root, Group::default(), &mut map.layers).ok_or(Error::Damaged { format: FORMAT })?;
    map.apply_templates(options)?;
    walls::table(&map, options)
}

pub(super) fn read_tileset(text: &str) -> Result<Tileset, Error> {
    let document = parse(text, "tileset").map_err(|_| Error::Damaged { format: "tileset" })?;
    Ok(tileset(document.root_element()))
}

pub(super) fn read_template(text: &str) -> Option<Template> {
    let document = parse(text, "template").ok()?;
    let child = |name| children(document.root_element(), name).next();
    let tileset =
        child("tileset").map(|node| (word(node, "source").into(), number(node, "firstgid").unwrap_or(1)));
    Some(Template { object: object(child("object")?), tileset })
}

fn children<'a>(node: Node<'a, 'a>, name: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn number<T: FromStr>(node: Node, name: &str) -> Option<T> {
    node.attribute(name)?.trim().parse().ok()
}

fn word<'a>(node: Node<'a, 'a>, name: &str) -> &'a str {
    node.attribute(name).unwrap_or("")
}

fn pair(node: Node, names: [&str; 2]) -> Point {
    names.map(|name| number(node, name).unwrap_or(0.0))
}

fn size(node: Node) -> Option<[u32; 2]> {
    Some([number(node, "width")?, number(node, "height")?])
}

/// Tiled 1.9 writes `class` where other versions write `type`.
fn class<'a>(node: Node<'a, 'a>) -> &'a str {
    node.attribute("class").unwrap_or(word(node, "type"))
}

fn properties(node: Node) -> Vec<(String, String)> {
    let all = children(node, "properties").flat_map(|list| children(list, "property"));
    all.map(|each| (word(each, "name").into(), each.attribute("value").or(each.text()).unwrap_or("").into()))
        .collect()
}

fn tileset(node: Node) -> Tileset {
    let marked = |tile: Node| {
        let has_shape = children(tile, "objectgroup").any(|group| children(group, "object").next().is_some());
        Some((number(tile, "id")?, mark_of_tile(&properties(tile), class(tile), has_shape)?))
    };
    Tileset {
        marks: children(node, "tile").filter_map(marked).collect(),
        alignment: word(node, "objectalignment").into(),
    }
}

fn collect_layers<'a>(parent: Node<'a, 'a>, outer: Group, layers: &mut Vec<Layer<'a>>) -> Option<()> {
    for node in parent.children() {
        let name = word(node, "name");
        let group = outer.inner(&properties(node), &[class(node), name], pair(node, ["offsetx", "offsety"]));
        let layer = |chunks, objects| Layer { name: name.into(), group, chunks, objects };
        match node.tag_name().name() {
            "group" => collect_layers(node, group, layers)?,
            "layer" => layers.push(layer(chunks(node)?, None)),
            "objectgroup" => {
                layers.push(layer(Vec::new(), Some(children(node, "object").map(object).collect())))
            }
            _ => {}
        }
    }
    Some(())
}

fn object(node: Node) -> Object {
    let point = |pair: &str| pair.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]));
    let points = |name| {
        Some(word(children(node, name).next()?, "points").split_whitespace().filter_map(point).collect())
    };
    let outline = points("polygon").map(Outline::Polygon).or(points("polyline").map(Outline::Polyline));
    let names = [class(node), word(node, "name")];
    Object {
        mark: marking::of_all(&properties(node), &names),
        endpoint: names.into_iter().find_map(marking::endpoint),
        position: pair(node, ["x", "y"]),
        size: pair(node, ["width", "height"]),
        degrees: number(node, "rotation"),
        outline: outline
            .or(children(node, "ellipse").next().map(|_| Outline::Ellipse))
            .unwrap_or(Outline::Box),
        tile: number(node, "gid").unwrap_or(0u32) & TILE_BITS,
        template: word(node, "template").into(),
    }
}

fn chunks<'a>(node: Node<'a, 'a>) -> Option<Vec<Chunk<'a>>> {
    let data = children(node, "data").next()?;
    let contents = |holder: Node<'a, 'a>| match data.attribute("encoding") {
        Some("csv") => Data::Csv(holder.text().unwrap_or("")),
        Some(_) => Data::Base64 {
            text: holder.text().unwrap_or("").into(),
            compression: data.attribute("compression").unwrap_or(""),
        },
        None => {
            Data::Numbers(children(holder, "tile").map(|tile| number(tile, "gid").unwrap_or(0)).collect())
        }
    };
    Some(if node.document().root_element().attribute("infinite") == Some("1") {
        let chunk = |node| {
            Some(Chunk {
                corner: [number(node, "x")?, number(node, "y")?],
                size: size(node)?,
                data: contents(node),
            })
        };
        children(data, "chunk").map(chunk).collect::<Option<_>>()?
    } else {
        vec![Chunk { corner: [0, 0], size: size(node)?, data: contents(data) }]
    })
}
