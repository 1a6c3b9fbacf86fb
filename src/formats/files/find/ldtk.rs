//! The IntGrid layers of an LDtk project, or of a level that is saved in its own file.

use super::tiled::numbers_in;
use super::{json, layers, offer_levels};
use crate::Error;
use crate::formats::files::table::{Certainty, Choices, SymbolTable};
use crate::grid::check_size;
use crate::{Meaning, ParseOptions};
use serde::Deserialize;
use serde_json::value::RawValue;

const FORMAT: &str = "LDtk";
const ENDPOINT_WORDS: [&[&str]; 2] = [&["player", "start", "spawn"], &["goal", "exit", "finish"]];

/// A project, a world or a level: each has some of these.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Part<'a> {
    identifier: String,
    #[serde(borrow)]
    worlds: Vec<Part<'a>>,
    levels: Vec<Part<'a>>,
    layer_instances: Option<Vec<Layer<'a>>>,
    external_rel_path: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Layer<'a> {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    width: u32,
    #[serde(rename = "__cHei")]
    height: u32,
    #[serde(rename = "__gridSize")]
    cell_pixels: u32,
    #[serde(borrow)]
    int_grid_csv: Option<&'a RawValue>,
    entity_instances: Vec<Entity>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__grid")]
    cell: [i64; 2],
}

pub(super) fn read<'a>(json: &str, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    let root: Part = serde_json::from_str(json).map_err(|error| Error::Syntax {
        format: FORMAT,
        line: error.line(),
        column: error.column(),
    })?;
    let mut all: Vec<&Part> =
        root.levels.iter().chain(root.worlds.iter().flat_map(|world| &world.levels)).collect();
    if all.is_empty() {
        all.push(&root);
    }
    let mut levels = Choices::new(all.iter().map(|level| level.identifier.clone()));
    options.level.as_ref().map(|wanted| levels.choose("level", wanted)).transpose()?;
    let mut table = read_level(all[levels.chosen], options)?;
    offer_levels(&mut table, levels, options);
    Ok(table)
}

fn read_level<'a>(level: &Part, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    if let (None, Some(file)) = (&level.layer_instances, &level.external_rel_path) {
        return Err(Error::LevelElsewhere { file: file.clone() });
    }
    let all = level.layer_instances.as_deref().unwrap_or_default();
    let grids: Vec<&Layer> = all.iter().filter(|layer| layer.kind == "IntGrid").collect();
    if grids.is_empty() {
        return Err(Error::NoLayer { format: FORMAT });
    }
    let tiles = |index: usize| {
        let Layer { width, height, int_grid_csv, .. } = *grids[index];
        check_size(width, height)?;
        let numbers =
            int_grid_csv.and_then(json::inside).and_then(|list| numbers_in(list, (width * height) as usize));
        Ok((width as usize, numbers.ok_or(Error::Damaged { format: FORMAT })?))
    };
    let names = Choices::new(grids.iter().map(|layer| layer.name.clone()));
    let mut table = layers::read(names, |_| grids.len() == 1, options, tiles)?;
    // Each value of an IntGrid has a purpose of its own, such as ladder or water.
    let mut walls: Vec<_> =
        table.symbols.iter_mut().filter(|symbol| symbol.meaning == Some(Meaning::Wall)).collect();
    if walls.len() > 1 {
        walls.iter_mut().for_each(|symbol| symbol.certainty = Certainty::Guessed);
    }
    let grid = grids[table.layers.chosen];
    let entities = all
        .iter()
        .filter(|layer| layer.cell_pixels == grid.cell_pixels)
        .flat_map(|layer| &layer.entity_instances);
    table.endpoints = ENDPOINT_WORDS.map(|words| {
        let entity = entities
            .clone()
            .find(|entity| words.iter().any(|word| entity.name.to_lowercase().contains(word)))?;
        let [x, y] = entity.cell.map(|value| u32::try_from(value).unwrap_or(u32::MAX));
        (x < grid.width && y < grid.height).then_some([x, y])
    });
    Ok(table)
}
