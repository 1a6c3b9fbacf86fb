//! Finds the walls of a Tiled map: the union of all tiles, layers and objects that are marked as solid.

use super::shapes::{Point, Shape};
use super::{Chunk, FORMAT, Layer, Object, TILE_BITS, TileMap, USUAL_TILE_PIXELS, file_name};
use crate::formats::files::find::layers::{
    ALL_LAYERS, Walls, check_tile_count, likeness, unmarked_table, unused_note,
};
use crate::formats::files::find::marking::Mark;
use crate::formats::files::table::{Certainty, Choices, SymbolTable};
use crate::grid::check_size;
use crate::note::shortened;
use crate::{Error, Note, ParseOptions};
use std::collections::BTreeSet;

const MAX_MISSING_TILESETS: usize = 50;
/// The symbol of the cells that nothing marks as walkable.
const UNMARKED: &str = "unmarked";

/// A map on its grid.
struct Level<'a> {
    map: &'a TileMap<'a>,
    /// The tile at the top left. In an infinite map it need not be (0, 0).
    corner: [i32; 2],
    size: [usize; 2],
    /// Tile layers come first.
    layers: Vec<&'a Layer<'a>>,
    notes: Vec<Note>,
}

pub(super) fn table<'a>(map: &TileMap, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    if !["orthogonal", ""].contains(&map.orientation) {
        return Err(Error::Orientation { found: map.orientation.chars().take(40).collect() });
    }
    let mut level = Level::new(map)?;
    let mut choices = Choices::new(level.layers.iter().map(|layer| layer.name.clone()));
    let mut table = match options.layer.as_deref().filter(|&wanted| wanted != ALL_LAYERS) {
        Some(wanted) => {
            choices.choose("layer", wanted)?;
            level.one_layer(choices.chosen, false)?
        }
        None => {
            let missing = map.missing_tilesets.iter().take(MAX_MISSING_TILESETS);
            level.notes.extend(missing.map(|file| Note::MissingTileset { file: file.clone() }));
            let (table, chosen) = level.marked_or_likeliest()?;
            choices.chosen = chosen.unwrap_or(choices.names.len());
            table
        }
    };
    let templates =
        level.objects().map(|(_, object)| file_name(&object.template)).filter(|name| !name.is_empty());
    let (names, more) = shortened(templates.collect::<BTreeSet<_>>().into_iter().map(String::from).collect());
    level.notes.extend((!names.is_empty()).then_some(Note::UnreadTemplates { names, more }));
    choices.names.push(ALL_LAYERS.into());
    table.layers = choices;
    table.endpoints = [0, 1].map(|which| level.endpoint(which));
    table.notes = level.notes;
    Ok(table)
}

impl<'a> Level<'a> {
    fn new(map: &'a TileMap<'a>) -> Result<Self, Error> {
        let chunks = map.layers.iter().flat_map(|layer| &layer.chunks);
        let span = |axis: usize| {
            let low = chunks.clone().map(|chunk| chunk.corner[axis]).min();
            let high =
                chunks.clone().map(|chunk| i64::from(chunk.corner[axis]) + i64::from(chunk.size[axis])).max();
            let of_chunks = low
                .zip(high)
                .map(|(low, high)| (low, u32::try_from(high - i64::from(low)).unwrap_or(u32::MAX)));
            of_chunks.or(map.size.map(|size| (0, size[axis])))
        };
        let ((left, width), (top, height)) = span(0).zip(span(1)).ok_or(Error::NoLayer { format: FORMAT })?;
        check_size(width, height)?;
        let stored: u64 = chunks.map(|chunk| u64::from(chunk.size[0] * chunk.size[1])).sum();
        let tile_layers = map.layers.iter().filter(|layer| layer.objects.is_none()).count();
        let mut layers: Vec<_> = map.layers.iter().collect();
        layers.sort_by_key(|layer| layer.objects.is_some());
        let level = Self {
            map,
            corner: [left, top],
            size: [width as usize, height as usize],
            layers,
            notes: Vec::new(),
        };
        let shapes: f64 = level.objects().map(|(layer, object)| level.shape(layer, object).work()).sum();
        check_tile_count(stored.max(u64::from(width * height) * tile_layers as u64))?;
        // A cell under a shape needs no memory, so shapes may cover four times as many.
        check_tile_count((shapes / 4.0) as u64)?;
        Ok(level)
    }

    fn objects(&self) -> impl Iterator<Item = (&'a Layer<'a>, &'a Object)> + use<'a> {
        self.map
            .layers
            .iter()
            .flat_map(|layer| layer.objects.iter().flatten().map(move |object| (layer, object)))
    }

    fn tile_pixels(&self) -> Point {
        self.map.tile_pixels.map(|pixels| if pixels >= 1.0 { pixels } else { USUAL_TILE_PIXELS })
    }

    fn index(&self, x: i64, y: i64) -> Option<usize> {
        let [x, y] = [usize::try_from(x).ok()?, usize::try_from(y).ok()?];
        (x < self.size[0] && y < self.size[1]).then(|| y * self.size[0] + x)
    }

    /// The number of each cell's tile, with the layer's offset rounded to whole tiles.
    fn tiles(&self, layer: &Layer) -> Result<Vec<u32>, Error> {
        let mut tiles = vec![0; self.size[0] * self.size[1]];
        for Chunk { corner, size, data } in layer.chunks.iter().filter(|chunk| chunk.size[0] > 0) {
            let numbers = data.decode((size[0] * size[1]) as usize);
            let numbers = numbers.ok_or_else(|| Error::BadLayer { name: layer.name.clone() })?;
            let [left, top] = [0, 1].map(|axis| {
                let shift = (layer.group.offset[axis] / self.tile_pixels()[axis]).round() as i32;
                i64::from(corner[axis]) - i64::from(self.corner[axis]) + i64::from(shift)
            });
            for (y, row) in (top..).zip(numbers.chunks(size[0] as usize)) {
                for (x, number) in (left..).zip(row) {
                    self.index(x, y).into_iter().for_each(|index| tiles[index] = number & TILE_BITS);
                }
            }
        }
        Ok(tiles)
    }

    fn shape(&self, layer: &Layer, object: &Object) -> Shape {
        let pixels = self.tile_pixels();
        let tileset =
            self.map.anchors.iter().filter(|(first, _)| *first <= object.tile).max_by_key(|(first, _)| first);
        let anchor =
            if object.tile == 0 { [0.0; 2] } else { tileset.map_or([0.0, 1.0], |&(_, anchor)| anchor) };
        let size = if object.tile != 0 && object.size == [0.0; 2] { pixels } else { object.size };
        let place = |point: Point| {
            [0, 1].map(|axis| {
                (point[axis] + object.position[axis] + layer.group.offset[axis]) / pixels[axis]
                    - f64::from(self.corner[axis])
            })
        };
        Shape::new(&object.outline, size, anchor, object.degrees.unwrap_or(0.0), place)
    }

    fn endpoint(&self, which: usize) -> Option<[u32; 2]> {
        self.objects().filter(|(_, object)| object.endpoint == Some(which)).find_map(|(layer, object)| {
            let [x, y] = self.shape(layer, object).middle().map(|part| part.floor() as i64);
            self.index(x, y).map(|_| [x as u32, y as u32])
        })
    }

    /// What a tile means in this layer.
    fn mark_of_tile(&self, layer: &Layer, tile: u32) -> Option<Mark> {
        match self.map.tiles.get(&tile)? {
            Mark::Shaped => (!layer.group.holds_things_to_touch).then_some(Mark::Solid),
            &mark => Some(mark),
        }
    }

    /// An object's own mark comes first, then its layer's, and then its tile's. An endpoint or a point is never a wall.
    fn mark_of(&self, layer: &Layer, object: &Object) -> Option<Mark> {
        let mark = object.mark.or(layer.group.mark).or(self.mark_of_tile(layer, object.tile));
        mark.filter(|_| object.endpoint.is_none() && self.shape(layer, object).perimeter() > 0.0)
    }

    /// Calls `mark` with each cell of the objects that pass `test`.
    fn cover(
        &self,
        layer: &Layer,
        test: impl Fn(&Object) -> bool,
        mut mark: impl FnMut(usize),
    ) -> Option<Note> {
        let mut is_rounded = false;
        for shape in layer
            .objects
            .iter()
            .flatten()
            .filter(|object| test(object))
            .map(|object| self.shape(layer, object))
        {
            is_rounded |= !shape.follows_grid();
            shape.cover(&mut |x, y| self.index(x, y).into_iter().for_each(&mut mark));
        }
        is_rounded.then(|| Note::RoundedShapes { layer: layer.name.clone() })
    }

    /// The layer that the caller chose, or the likeliest one. If it has solid tiles, just those are its walls.
    fn one_layer<'b>(&mut self, index: usize, is_guess: bool) -> Result<SymbolTable<'b>, Error> {
        let layer = *self.layers.get(index).ok_or(Error::NoLayer { format: FORMAT })?;
        let mut walls = Walls::new(self.size);
        let number = walls.number_of(&layer.name);
        let is_shape =
            |object: &Object| object.endpoint.is_none() && self.shape(layer, object).perimeter() > 0.0;
        let note = self.cover(layer, is_shape, |index| walls.set(index, number));
        self.notes.extend(note);
        let tiles = self.tiles(layer)?;
        let is_solid = |tile| self.mark_of_tile(layer, tile) == Some(Mark::Solid);
        walls.add(|index| if is_solid(tiles[index]) { tiles[index] } else { 0 });
        if walls.is_empty() {
            unmarked_table(self.size[0], tiles, is_guess)
        } else {
            walls.table(|index| tiles[index])
        }
    }

    /// Also gives the layer that was guessed, if nothing in the map is marked.
    fn marked_or_likeliest<'b>(&mut self) -> Result<(SymbolTable<'b>, Option<usize>), Error> {
        let count = self.size[0] * self.size[1];
        let mut walls = Walls::new(self.size);
        let mut shown = vec![0; count];
        let [mut on_walkable_layer, mut on_walkable_tile] = [vec![false; count], vec![false; count]];
        let mut unused = Vec::new();
        let mut likeliest = None;
        let mut has_marked_tile = false;
        let mut marked_by_shapes = Vec::new();
        for (place, layer) in self.layers.clone().into_iter().enumerate() {
            let mark = layer.group.mark;
            if let Some(objects) = &layer.objects {
                let number = walls.number_of(&layer.name);
                let is_marked = |wanted| move |object: &Object| Some(wanted) == object.mark.or(mark);
                let note = self.cover(
                    layer,
                    |object| self.mark_of(layer, object) == Some(Mark::Solid),
                    |index| walls.set(index, number),
                );
                self.cover(
                    layer,
                    |object| mark == Some(Mark::Walkable) && is_marked(Mark::Walkable)(object),
                    |index| on_walkable_layer[index] = true,
                );
                self.notes.extend(note);
                let may_be_wall = |object: &Object| {
                    let is_known = self.mark_of(layer, object).is_some() || object.endpoint.is_some();
                    !is_known && self.shape(layer, object).perimeter() > 0.0
                };
                unused.extend(objects.iter().any(may_be_wall).then_some(place));
                continue;
            }
            let tiles = self.tiles(layer)?;
            let mut is_used = mark.is_some();
            for (index, &tile) in tiles.iter().enumerate().filter(|&(_, &tile)| tile != 0) {
                let of_tile = self.mark_of_tile(layer, tile);
                if mark == Some(Mark::Solid) || of_tile == Some(Mark::Solid) && mark != Some(Mark::Open) {
                    walls.set(index, tile);
                }
                on_walkable_layer[index] |= mark == Some(Mark::Walkable);
                on_walkable_tile[index] |= of_tile == Some(Mark::Walkable);
                has_marked_tile |= of_tile.is_some();
                is_used |= of_tile.is_some();
                shown[index] = tile;
            }
            let is_shaped = |tile: &u32| self.map.tiles.get(tile) == Some(&Mark::Shaped);
            if is_used && mark.is_none() && tiles.iter().any(is_shaped) {
                marked_by_shapes.push(layer.name.clone());
            }
            let likeness = likeness(&layer.name, &tiles);
            unused.extend((!is_used && likeness.1).then_some(place));
            if mark.is_none() && likeliest.is_none_or(|(best, _)| likeness > best) {
                likeliest = Some((likeness, place));
            }
        }
        // One walkable tile, such as a bridge, does not make the rest a wall in a map that marks its walls.
        let floor = match on_walkable_layer.contains(&true) {
            true => Some(on_walkable_layer),
            false => (walls.is_empty() && on_walkable_tile.contains(&true)).then_some(on_walkable_tile),
        };
        if let Some(floor) = floor {
            let number = walls.number_of(UNMARKED);
            walls.add(|index| if floor[index] { 0 } else { number });
        }
        let has_solid_layer = self.layers.iter().any(|layer| layer.group.mark == Some(Mark::Solid));
        // Beside a layer that is named for walls, the shapes in another layer may have another purpose.
        if has_solid_layer && !marked_by_shapes.is_empty() {
            let (names, more) = shortened(marked_by_shapes);
            self.notes.push(Note::ShapedTiles { names, more });
        }
        let is_marked = !walls.is_empty() || has_solid_layer;
        let guessed = likeliest.map(|(_, place)| place).filter(|_| !is_marked);
        let mut table = match guessed {
            Some(place) => self.one_layer(place, true)?,
            None => walls.table(|index| if has_marked_tile { shown[index] } else { 0 })?,
        };
        table
            .symbols
            .iter_mut()
            .filter(|symbol| symbol.text == UNMARKED)
            .for_each(|symbol| symbol.certainty = Certainty::Guessed);
        self.notes.extend(guessed.map(|place| Note::GuessedLayer { name: self.layers[place].name.clone() }));
        let unused = unused.into_iter().filter(|&place| Some(place) != guessed);
        self.notes.extend(unused_note(unused.map(|place| self.layers[place].name.clone()).collect()));
        Ok((table, guessed))
    }
}
