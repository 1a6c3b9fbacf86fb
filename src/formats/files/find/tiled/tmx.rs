//! Tiled's XML format.

use super::{Chunk, Data, FORMAT, Layer, TileMap, is_collision_property, wall_rank};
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
    if text.contains("<!ENTITY") || !text.contains("<map") {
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

fn read_document<'a>(text: &str, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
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
    let root = document.root_element();
    if !root.has_tag_name("map") {
        return Err(Error::NotAMap { format: "XML" });
    }
    let mut map = TileMap { orientation: root.attribute("orientation").unwrap_or(""), ..TileMap::default() };
    for tileset in children(root, "tileset") {
        let first: u32 = number(tileset, "firstgid").unwrap_or(1);
        let has_shape =
            |tile| children(tile, "objectgroup").any(|group| children(group, "object").next().is_some());
        let solid = children(tileset, "tile").filter(|&tile| collides(tile) || has_shape(tile));
        map.solid.extend(solid.filter_map(|tile| first.checked_add(number(tile, "id")?)));
    }
    let layers = root.descendants().filter(|node| node.has_tag_name("layer"));
    map.layers =
        layers.map(|node| layer(node).ok_or(Error::Damaged { format: FORMAT })).collect::<Result<_, _>>()?;
    map.table(options)
}

fn children<'a>(node: Node<'a, 'a>, name: &'static str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(name))
}

fn number<T: FromStr>(node: Node, name: &str) -> Option<T> {
    node.attribute(name)?.trim().parse().ok()
}

fn collides(node: Node) -> bool {
    let mut properties = children(node, "properties").flat_map(|list| children(list, "property"));
    properties.any(|property| {
        is_collision_property(
            property.attribute("name").unwrap_or(""),
            property.attribute("value").unwrap_or(""),
        )
    })
}

fn layer<'a>(node: Node<'a, 'a>) -> Option<Layer<'a>> {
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
    let size = |node| Some([number(node, "width")?, number(node, "height")?]);
    let chunks = if node.document().root_element().attribute("infinite") == Some("1") {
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
    };
    let name = |node: Node<'a, 'a>| node.attribute("name").unwrap_or("");
    let is_in_walls =
        node.ancestors().any(|group| group.has_tag_name("group") && wall_rank(name(group)).is_some());
    Some(Layer { name: name(node).into(), is_solid: is_in_walls || collides(node), chunks })
}
