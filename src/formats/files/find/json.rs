//! Finds matrices in JSON. Values stay as text until they are needed, since a tree of them is many times the file.

use super::endpoints::GOALS;
use super::matrix::{Matrix, Shape, flat_width};
use super::rows::tabulate;
use super::source::WIDTH_NAMES;
use super::{Candidate, MAX_DEPTH, MAX_LEVELS, is_thin, ldtk, page, read_level, tiled};
use crate::Error;
use crate::formats::files::guess::guess;
use crate::formats::files::table::{Certainty, GAP, Numbering, SymbolTable, Text};
use crate::formats::lines::{ENDPOINTS, all_lines};
use crate::formats::typed::MAX_GOALS;
use crate::grid::{Cell, MAX_SIDE, check_size};
use crate::{Meaning, ParseOptions};
use serde::Deserialize;
use serde_json::value::RawValue;
use std::collections::BTreeMap;

/// Each level of nesting is another pass over the text inside it.
const MAX_SEARCH_DEPTH: usize = 6;

/// An obstacle with one of these fields is a shape, and its x and y may be its corner or its centre.
const SHAPE_FIELDS: [&str; 4] = ["radius", "r", "x2", "y2"];
/// The same holds for these fields, unless their value is 1.
const SIZE_FIELDS: [&str; 6] = ["width", "height", "w", "h", "size", "length"];

type Object<'a> = BTreeMap<String, &'a RawValue>;

fn parse<'a, T: Deserialize<'a>>(value: &'a RawValue) -> Option<T> {
    serde_json::from_str(value.get()).ok()
}

/// The text between a list's brackets.
pub(super) fn inside(list: &RawValue) -> Option<&str> {
    list.get().strip_prefix('[')?.strip_suffix(']')
}

/// `None` if the text is not JSON.
pub(super) fn read<'a>(text: Text<'a>, options: &ParseOptions) -> Option<Result<SymbolTable<'a>, Error>> {
    let json = text.0.trim_end_matches(crate::formats::lines::is_blank);
    if !json.trim_start().starts_with(['{', '[']) {
        return None;
    }
    let root: &RawValue = match serde_json::from_str(json) {
        Ok(root) => root,
        // Other text in brackets may be a literal of some language, but no one writes a level by hand.
        Err(error) => {
            let is_level = ["\"tilewidth\"", "\"tilelayer\"", "\"layerInstances\"", "\"__header__\""]
                .iter()
                .any(|key| json.contains(key));
            return is_level
                .then(|| Err(Error::Syntax { format: "JSON", line: error.line(), column: error.column() }));
        }
    };
    let object: Object = parse(root).unwrap_or_default();
    let holds = |key: &str, mark: &str| object.get(key).is_some_and(|value| value.get().contains(mark));
    Some(
        if holds("layers", "\"tilelayer\"")
            || object.contains_key("tilesets") && object.contains_key("layers")
        {
            tiled::read_json(json, options)
        } else if holds("levels", "\"layerInstances\"")
            || holds("worlds", "\"layerInstances\"")
            || object.contains_key("layerInstances")
        {
            ldtk::read(json, options)
        } else {
            read_matrix(text, root, options)
        },
    )
}

fn read_matrix<'a>(
    text: Text<'a>,
    root: &'a RawValue,
    options: &ParseOptions,
) -> Result<SymbolTable<'a>, Error> {
    let mut found = Vec::new();
    search(root, "", &Object::new(), 0, &mut found);
    if found.iter().all(|table| is_thin(table.size))
        && let Some(table) = read_obstacles(text, &parse(root).unwrap_or_default())
    {
        return table;
    }
    if found.is_empty() {
        let is_deep = root.get().bytes().take(MAX_DEPTH + 1).filter(|&byte| byte == b'[').count() > MAX_DEPTH;
        return Err(if is_deep {
            Error::TooDeep { limit: MAX_DEPTH }
        } else {
            Error::NotAMap { format: "JSON" }
        });
    }
    read_level(text, found, options)
}

/// A map that is given as its size and a list of its walls. `None` if the object is no such map.
fn read_obstacles<'a>(text: Text<'a>, object: &Object<'a>) -> Option<Result<SymbolTable<'a>, Error>> {
    let [width, height]: [u32; 2] = [parse(object.get("width")?)?, parse(object.get("height")?)?];
    let (name, list) = ["obstacles", "walls"].into_iter().find_map(|name| Some((name, object.get(name)?)))?;
    let walls: Vec<&RawValue> = parse(list)?;
    let read = || {
        check_size(width, height)?;
        let mut symbols = vec![b'.'; width as usize * height as usize];
        for wall in walls {
            if is_shape(wall) {
                return Err(Error::bad_value(name, "single cells, without a size or a radius"));
            }
            let [x, y] = cell(name, wall)?;
            if x >= width || y >= height {
                return Err(Error::bad_value(name, "cells on the map, as [x, y] from 0"));
            }
            symbols[(y * width + x) as usize] = b'#';
        }
        let mut table = SymbolTable::of_ascii(width as usize, &symbols);
        table.text = text;
        for symbol in &mut table.symbols {
            symbol.mean(if symbol.text == "#" { Meaning::Wall } else { Meaning::Floor }, Certainty::Usual);
        }
        Ends::of(object).give_to(&mut table).map(|()| table)
    };
    Some(read())
}

/// Whether an obstacle may cover more than one cell.
fn is_shape(obstacle: &RawValue) -> bool {
    let fields: Object = parse(obstacle).unwrap_or_default();
    fields.iter().any(|(name, value)| {
        SHAPE_FIELDS.contains(&name.as_str())
            || SIZE_FIELDS.contains(&name.as_str()) && parse(value) != Some(1.0)
    })
}

/// What the object around a map gives as its endpoints.
#[derive(Clone, Copy)]
struct Ends<'a> {
    start_and_goal: [Option<&'a RawValue>; 2],
    goals: Option<&'a RawValue>,
}

impl<'a> Ends<'a> {
    fn of(object: &Object<'a>) -> Self {
        let get = |name: &str| object.get(name).copied().filter(|value| value.get() != "null");
        Self { start_and_goal: [get("start"), get("goal").or(get("end"))], goals: get(GOALS) }
    }

    fn give_to(self, table: &mut SymbolTable) -> Result<(), Error> {
        let read =
            |which: usize| self.start_and_goal[which].map(|value| cell(ENDPOINTS[which], value)).transpose();
        let (start, mut goals) = (read(0)?, Vec::from_iter(read(1)?));
        let listed: Vec<&RawValue> = self.goals.and_then(parse).unwrap_or_default();
        let listed: Vec<_> = listed.iter().take(MAX_GOALS + 1).map(|value| cell(GOALS, value)).collect();
        // A game may list other things as its goals, such as quests.
        if listed.iter().any(Result::is_ok) {
            goals.extend(listed.into_iter().collect::<Result<Vec<_>, _>>()?);
        }
        table.endpoints[0] = start;
        table.set_goals(goals.iter().copied());
        // A bare pair that is off the map as [x, y] may be a row and a column.
        let is_off = |&[x, y]: &Cell| x as usize >= table.width || y as usize >= table.height();
        let pair = self.start_and_goal.iter().flatten().find_map(|value| inside(value));
        if let Some(source) = pair.filter(|_| start.iter().chain(&goals).any(is_off)) {
            table.guess_endpoints(
                start,
                &goals,
                Numbering { is_row_first: false, is_from_one: false },
                source,
            );
        }
        Ok(())
    }
}

struct Table<'a> {
    name: String,
    list: &'a RawValue,
    shape: Shape,
    size: [usize; 2],
    ends: Ends<'a>,
}

fn search<'a>(
    value: &'a RawValue,
    name: &str,
    around: &Object<'a>,
    depth: usize,
    found: &mut Vec<Table<'a>>,
) {
    if depth > MAX_SEARCH_DEPTH || found.len() == MAX_LEVELS || ENDPOINTS.contains(&name) || name == GOALS {
        return;
    }
    if let Some(object) = parse::<Object>(value) {
        let mut entries: Vec<_> = object.iter().collect();
        entries.sort_by_key(|(_, value)| value.get().as_ptr());
        entries.into_iter().for_each(|(key, value)| search(value, key, &object, depth + 1, found));
    } else if let Some((shape, size)) = shape_of(value, around) {
        found.push(Table { name: name.into(), list: value, shape, size, ends: Ends::of(around) });
    } else if inside(value).is_some_and(|inside| inside.trim_start().starts_with(['[', '{'])) {
        let items: Vec<&RawValue> = parse(value).unwrap_or_default();
        for (index, item) in items.into_iter().take(MAX_LEVELS).enumerate() {
            search(item, &format!("{name}[{index}]"), &Object::new(), depth + 1, found);
        }
    }
}

fn shape_of(list: &RawValue, around: &Object) -> Option<(Shape, [usize; 2])> {
    let cells = inside(list)?.trim();
    if !cells.starts_with(['[', '{', '"']) && !cells.contains(['[', '{']) {
        let width_in = |object: &Object| WIDTH_NAMES.iter().find_map(|&name| parse(object.get(name)?));
        // A robot's OccupancyGrid has its width under `info`.
        let width = width_in(around).or_else(|| width_in(&parse(around.get("info")?)?));
        let count = cells.split(',').count();
        let is_map = width.is_some() || around.is_empty() || count > 8;
        let flat = flat(list, Shape::Flat { width: flat_width(cells, count, width) });
        return (is_map && !cells.is_empty()).then(|| (flat.shape, Candidate::size(&flat)));
    }
    let rows: Vec<&RawValue> = parse(list)?;
    if let Some(row) = parse::<String>(rows.first()?) {
        let is_row = |row: &&RawValue| parse::<String>(row).is_some_and(|row| !page::has_words(&row, ""));
        let is_drawing =
            2 * rows.iter().take(MAX_SIDE).filter(|row| is_row(row)).count() > rows.len().min(MAX_SIDE);
        return is_drawing.then_some((Shape::Strings, [row.len(), rows.len()]));
    }
    let first: Vec<&RawValue> = parse(rows[0])?;
    let is_cell = !first.first()?.get().starts_with(['[', '{']);
    is_cell.then_some((Shape::Nested, [first.len(), rows.len()]))
}

fn flat(list: &RawValue, shape: Shape) -> Matrix<'_> {
    let cells = inside(list).unwrap_or_default();
    Matrix { name: "", shape, parts: vec![cells], cells: cells.split(',').count() }
}

fn cell(name: &'static str, value: &RawValue) -> Result<Cell, Error> {
    let named = || {
        let object: Object = parse(value)?;
        let axis = |names: &[&str]| names.iter().find_map(|&name| parse::<f64>(object.get(name)?));
        Some([axis(&["x", "col", "column"])?, axis(&["y", "row"])?])
    };
    let is_whole = |pair: &[f64; 2]| pair.iter().all(|&value| value >= 0.0 && value.fract() == 0.0);
    let pair = parse(value).or_else(named).filter(is_whole);
    pair.map(|pair| pair.map(|value| value as u32))
        .ok_or_else(|| Error::bad_value(name, "[x, y] or {\"x\", \"y\"} in whole numbers, 0 or more"))
}

impl<'a> Table<'a> {
    fn nested(&self, text: Text<'a>) -> Result<SymbolTable<'a>, Error> {
        let mut table = SymbolTable::new(text);
        for row in parse::<Vec<&RawValue>>(self.list).unwrap_or_default() {
            let misfit = || {
                let (line, column) = text.place(text.offset(row.get()));
                Error::Brackets { line, column }
            };
            let cells = inside(row).ok_or_else(misfit)?;
            let mut push = |value: &str| {
                table.push_field(if value == "null" { &value[..0] } else { value.trim_matches('"') })
            };
            // The row is valid JSON, so without strings or nesting its commas part its values.
            if cells.bytes().any(|byte| b"\"[{".contains(&byte)) {
                parse::<Vec<&RawValue>>(row)
                    .ok_or_else(misfit)?
                    .iter()
                    .try_for_each(|value| push(value.get()))?;
            } else {
                cells.as_bytes().split(|&byte| byte == b',').try_fold(0, |start, field| {
                    push(cells[start..start + field.len()].trim_ascii()).map(|()| start + field.len() + 1)
                })?;
            }
            table.end_row(cells)?;
        }
        let mut table = table.finish(GAP)?;
        guess(&mut table);
        Ok(table)
    }

    fn strings(&self, text: Text<'a>) -> Result<SymbolTable<'a>, Error> {
        // Borrowed rows keep their places in the text. Those with escapes must be copied.
        if let Some(rows) = parse::<Vec<&str>>(self.list) {
            return tabulate(text, &rows);
        }
        let rows: Vec<String> = parse(self.list).ok_or(Error::NotAMap { format: "JSON" })?;
        tabulate(text, &rows.iter().flat_map(|row| all_lines(row)).collect::<Vec<_>>())
    }
}

impl<'a> Candidate<'a> for Table<'a> {
    fn name(&self) -> String {
        self.name.chars().take(40).collect()
    }

    fn size(&self) -> [usize; 2] {
        self.size
    }

    fn table(&self, text: Text<'a>) -> Result<SymbolTable<'a>, Error> {
        let mut table = match self.shape {
            Shape::Nested => self.nested(text),
            Shape::Strings => self.strings(text),
            shape => flat(self.list, shape).table(text),
        }?;
        self.ends.give_to(&mut table)?;
        // Endpoints that both stand on 0 settle that 1 is the wall.
        let is_on_zero = |&cell: &Cell| table.symbol_at(cell).is_some_and(|symbol| symbol.text == "0");
        if table.endpoints.iter().all(|cell| cell.as_ref().is_some_and(is_on_zero)) {
            let walls = table
                .symbols
                .iter_mut()
                .filter(|symbol| symbol.text == "1" && symbol.meaning == Some(Meaning::Wall));
            walls.for_each(|symbol| symbol.certainty = Certainty::Usual);
        }
        Ok(table)
    }
}
