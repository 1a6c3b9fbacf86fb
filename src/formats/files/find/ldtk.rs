//! The IntGrid layers of an LDtk project, or of a level that is saved in its own file.

use super::layers::{ALL_LAYERS, Walls, check_tile_count, likeness, unused_note};
use super::marking::{self, Mark};
use super::tiled::numbers_in;
use super::{json, offer_levels};
use crate::Error;
use crate::formats::files::table::{Certainty, Choices, SymbolTable};
use crate::grid::check_size;
use crate::{Meaning, Note, ParseOptions};
use serde::Deserialize;
use serde_json::value::RawValue;

const FORMAT: &str = "LDtk";
/// Values with these names are not solid, though they stand in a layer of walls.
const OPEN_VALUES: [&str; 5] = ["ladder", "ladders", "air", "empty", "void"];

/// A project, a world or a level: each has some of these.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Node<'a> {
    identifier: String,
    /// It is unique among all projects. A file from before version 1.0 has none.
    iid: Option<String>,
    #[serde(borrow)]
    worlds: Vec<Node<'a>>,
    levels: Vec<Node<'a>>,
    layer_instances: Option<Vec<Layer<'a>>>,
    external_rel_path: Option<String>,
    defs: Definitions,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    uid: i64,
    int_grid_values: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Value {
    /// Before version 0.8, a value's place in its list gave its number.
    value: Option<u32>,
    identifier: Option<String>,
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
    #[serde(rename = "__pxTotalOffsetX")]
    offset_x: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    offset_y: f64,
    layer_def_uid: Option<i64>,
    #[serde(borrow)]
    int_grid_csv: Option<&'a RawValue>,
    /// Before version 0.8, this listed the cells that are not empty.
    int_grid: Option<Vec<ListedCell>>,
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct ListedCell {
    coord_id: usize,
    /// From 0.
    v: u16,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__grid")]
    cell: [f64; 2],
    px: Option<[f64; 2]>,
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    width: f64,
    height: f64,
}

pub(super) fn read<'a>(json: &str, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    let root: Node = serde_json::from_str(json).map_err(|error| Error::Syntax {
        format: FORMAT,
        line: error.line(),
        column: error.column(),
    })?;
    let mut all: Vec<&Node> = root.all_levels().collect();
    let mut project = None;
    if all.is_empty() {
        all.push(&root);
        project = project_of(&root, options);
    }
    let mut levels = Choices::new(all.iter().map(|level| level.identifier.clone()));
    options.level.as_ref().map(|wanted| levels.choose("level", wanted)).transpose()?;
    let mut table = read_level(all[levels.chosen], &project.as_ref().unwrap_or(&root).defs, options)?;
    offer_levels(&mut table, levels, options);
    Ok(table)
}

/// A level in a file of its own has only numbers. Its project, if the caller has supplied it, has their names.
fn project_of<'a>(level: &Node, options: &'a ParseOptions) -> Option<Node<'a>> {
    let texts = options.tilesets.iter().map(|(_, text)| text.trim_start_matches('\u{feff}'));
    let mut projects = texts.filter_map(|text| serde_json::from_str::<Node>(text).ok());
    let is_level = |listed: &Node| listed.identifier == level.identifier && listed.iid == level.iid;
    projects.find(|project| project.all_levels().any(is_level))
}

impl Node<'_> {
    fn all_levels(&self) -> impl Iterator<Item = &Self> {
        self.levels.iter().chain(self.worlds.iter().flat_map(|world| &world.levels))
    }
}

impl Layer<'_> {
    fn listed_cells(&self, count: usize) -> Vec<u32> {
        let mut cells = vec![0; count];
        for listed in self.int_grid.iter().flatten().filter(|listed| listed.coord_id < count) {
            cells[listed.coord_id] = u32::from(listed.v) + 1;
        }
        cells
    }

    fn pixels(&self) -> f64 {
        self.cell_pixels.max(1).into()
    }

    /// The index of the cell that holds a point of the level.
    fn index_at(&self, [x, y]: [f64; 2]) -> Option<usize> {
        let [x, y] = [(x - self.offset_x) / self.pixels(), (y - self.offset_y) / self.pixels()];
        let is_inside = (0.0..self.width.into()).contains(&x) && (0.0..self.height.into()).contains(&y);
        is_inside.then(|| y as usize * self.width as usize + x as usize)
    }

    fn middle_of_cell(&self, index: usize) -> [f64; 2] {
        let [x, y] = [index % self.width as usize, index / self.width as usize]
            .map(|part| (part as f64 + 0.5) * self.pixels());
        [x + self.offset_x, y + self.offset_y]
    }

    fn middle_of(&self, entity: &Entity) -> [f64; 2] {
        let [x, y] = entity.px.unwrap_or(entity.cell.map(|part| part * self.pixels()));
        [
            x + (0.5 - entity.pivot[0]) * entity.width + self.offset_x,
            y + (0.5 - entity.pivot[1]) * entity.height + self.offset_y,
        ]
    }
}

/// An IntGrid layer, with what the project calls its values.
struct IntGrid<'a> {
    layer: &'a Layer<'a>,
    cells: Vec<u32>,
    values: &'a [Value],
}

impl<'a> IntGrid<'a> {
    fn new(layer: &'a Layer<'a>, definitions: &'a Definitions) -> Result<Self, Error> {
        check_size(layer.width, layer.height)?;
        let count = (layer.width * layer.height) as usize;
        let cells = layer.int_grid_csv.and_then(json::inside).and_then(|list| numbers_in(list, count));
        let cells = if layer.int_grid_csv.is_some() { cells } else { Some(layer.listed_cells(count)) };
        let definition = definitions.layers.iter().find(|each| Some(each.uid) == layer.layer_def_uid);
        let values = definition.map_or(&[][..], |definition| &definition.int_grid_values);
        Ok(Self { layer, cells: cells.ok_or(Error::Damaged { format: FORMAT })?, values })
    }

    fn numbered_values(&self) -> impl Iterator<Item = (u32, &Value)> {
        (1..).zip(self.values).map(|(place, each)| (each.value.unwrap_or(place), each))
    }

    /// What the name of a value says.
    fn mark_of(&self, value: u32) -> Option<Mark> {
        let name = self.numbered_values().find(|&(number, _)| number == value)?.1.identifier.as_deref()?;
        let is_open = OPEN_VALUES.contains(&name.to_lowercase().as_str());
        marking::of_name(name)
            .or(marking::is_floor(name).then_some(Mark::Walkable))
            .or(is_open.then_some(Mark::Open))
    }

    fn names(&self, mark: Mark) -> bool {
        self.numbered_values().any(|(number, _)| self.mark_of(number) == Some(mark))
    }

    fn is_marked_solid(&self) -> bool {
        marking::of_name(&self.layer.name) == Some(Mark::Solid) || self.names(Mark::Solid)
    }

    /// Whether its values mark the floor, so that its empty cells are the walls.
    fn marks_floor(&self) -> bool {
        !self.is_marked_solid() && (marking::is_floor(&self.layer.name) || self.names(Mark::Walkable))
    }

    /// A value with no telling name is a wall, unless the layer marks the floor. `zero` stands for an empty cell.
    fn walls(&self, zero: u32) -> Vec<u32> {
        let marks_floor = self.marks_floor();
        let marks: Vec<_> = (0..=255).map(|value| self.mark_of(value)).collect();
        let wall = |&value: &u32| match marks.get(value as usize).copied().flatten() {
            _ if value == 0 => zero * u32::from(marks_floor),
            None if !marks_floor => value,
            mark => value * u32::from(mark == Some(Mark::Solid)),
        };
        self.cells.iter().map(wall).collect()
    }
}

/// The layers that names mark as walls or as floor. Without any, it is the likeliest layer, and a guess.
fn used_grids(grids: &[IntGrid], notes: &mut Vec<Note>) -> Vec<usize> {
    let places = |test: fn(&IntGrid) -> bool| {
        (0..grids.len()).filter(|&place| test(&grids[place])).collect::<Vec<_>>()
    };
    let solid = places(|grid| grid.is_marked_solid());
    if !solid.is_empty() {
        return solid;
    }
    let score = |&place: &usize| {
        (grids[place].marks_floor(), likeness(&grids[place].layer.name, &grids[place].cells))
    };
    let likeliest = (0..grids.len()).rev().max_by_key(score).unwrap_or(0);
    if grids.len() > 1 || grids[0].marks_floor() && !grids[0].names(Mark::Walkable) {
        notes.push(Note::GuessedLayer { name: grids[likeliest].layer.name.clone() });
    }
    vec![likeliest]
}

fn read_level<'a>(
    level: &Node,
    definitions: &Definitions,
    options: &ParseOptions,
) -> Result<SymbolTable<'a>, Error> {
    if let (None, Some(file)) = (&level.layer_instances, &level.external_rel_path) {
        return Err(Error::LevelElsewhere { file: file.clone() });
    }
    let all = level.layer_instances.as_deref().unwrap_or_default();
    // An empty layer of an old file states its size without storing its cells.
    let sizes = all.iter().filter(|layer| layer.kind == "IntGrid").map(|layer| [layer.width, layer.height]);
    check_tile_count(
        sizes.map(|[width, height]| u64::from(width) * u64::from(height)).fold(0, u64::saturating_add),
    )?;
    let grids =
        all.iter().filter(|layer| layer.kind == "IntGrid").map(|layer| IntGrid::new(layer, definitions));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;
    if grids.is_empty() {
        return Err(Error::NoLayer { format: FORMAT });
    }
    let mut choices = Choices::new(grids.iter().map(|grid| grid.layer.name.clone()));
    let mut notes = Vec::new();
    let wanted = options.layer.as_deref().filter(|&wanted| wanted != ALL_LAYERS);
    let mut used = match wanted {
        Some(wanted) => choices.choose("layer", wanted).map(|()| vec![choices.chosen])?,
        None => used_grids(&grids, &mut notes),
    };
    // The finest grid loses nothing of the others.
    used.sort_by_key(|&place| grids[place].layer.cell_pixels);
    let base = &grids[used[0]];
    let mut walls = Walls::new([base.layer.width as usize, base.layer.height as usize]);
    for grid in used.iter().map(|&place| &grids[place]) {
        let is_base = std::ptr::eq(grid, base);
        let number = walls.number_of(if is_base { "0" } else { &grid.layer.name });
        let own = grid.walls(number);
        let is_covered =
            |index| grid.layer.index_at(base.layer.middle_of_cell(index)).is_some_and(|at| own[at] != 0);
        walls.add(|index| if is_base { own[index] } else { number * u32::from(is_covered(index)) });
    }
    let mut table = walls.table(|index| base.cells[index])?;
    // Each value has a purpose of its own, such as water or spikes, so among several an unnamed one is a guess.
    let kinds =
        table.symbols.iter().filter(|symbol| symbol.text.parse().is_ok_and(|value: u32| value > 0)).count();
    for symbol in table.symbols.iter_mut().filter(|symbol| symbol.meaning == Some(Meaning::Wall)) {
        let is_unnamed = symbol.text.parse().is_ok_and(|value| value > 0 && base.mark_of(value).is_none());
        if is_unnamed && (kinds > 1 || base.names(Mark::Solid)) {
            symbol.certainty = Certainty::Guessed;
        }
    }
    let entities =
        || all.iter().flat_map(|layer| layer.entity_instances.iter().map(move |entity| (layer, entity)));
    table.endpoints = [0, 1].map(|which| {
        let named = entities().filter(|(_, entity)| marking::endpoint(&entity.name) == Some(which));
        let index =
            named.filter_map(|(layer, entity)| base.layer.index_at(layer.middle_of(entity))).next()?;
        Some([index as u32 % base.layer.width, index as u32 / base.layer.width])
    });
    let may_hold_walls =
        |place: &usize| !used.contains(place) && likeness(&grids[*place].layer.name, &grids[*place].cells).1;
    let unused = (0..grids.len()).filter(may_hold_walls).map(|place| &grids[place].layer.name);
    let others = all
        .iter()
        .filter(|layer| layer.kind != "IntGrid" && layer.kind != "AutoLayer")
        .map(|layer| &layer.name);
    let others = others
        .chain(entities().map(|(_, entity)| &entity.name))
        .filter(|name| marking::of_name(name) == Some(Mark::Solid));
    let unused: std::collections::BTreeSet<&String> = unused.chain(others).collect();
    notes.extend(unused_note(unused.into_iter().cloned().collect()).filter(|_| wanted.is_none()));
    choices.chosen = if used.len() > 1 { choices.names.len() } else { used[0] };
    choices.names.extend((grids.len() > 1).then(|| ALL_LAYERS.into()));
    table.layers = choices;
    table.notes = notes;
    Ok(table)
}
