//! What Tiled and LDtk levels share: the walls of several layers as one table, and a guess where nothing marks any.

use super::marking::is_scenery;
use crate::Meaning::{Floor, Wall};
use crate::formats::files::table::Certainty::{Guessed, Usual};
use crate::formats::files::table::SymbolTable;
use crate::grid::MAX_SIDE;
use crate::note::shortened;
use crate::{Error, Note};

/// The name of the choice that stands for all layers at once.
pub(super) const ALL_LAYERS: &str = "*";
/// In all layers together, since a few compressed bytes can stand for a whole layer.
const MAX_TILES: u64 = 4 * (MAX_SIDE * MAX_SIDE) as u64;
/// Numbers from here up stand for names. No tile has one, since its top bits are taken off.
const FIRST_NAME: u32 = 1 << 28;

pub(super) fn check_tile_count(count: u64) -> Result<(), Error> {
    if count <= MAX_TILES { Ok(()) } else { Err(Error::TooManyTiles { limit: MAX_TILES as usize }) }
}

/// The union of everything that is marked as solid. Each wall keeps a symbol, so that the user can change its meaning.
pub(super) struct Walls {
    width: usize,
    /// A tile's number or a name's, and 0 where there is no wall.
    cells: Vec<u32>,
    names: Vec<String>,
}

impl Walls {
    pub fn new([width, height]: [usize; 2]) -> Self {
        Self { width, cells: vec![0; width * height], names: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|&cell| cell == 0)
    }

    /// The number under which walls that are no tiles, such as those of an object layer, are added.
    pub fn number_of(&mut self, name: &str) -> u32 {
        self.names.push(name.into());
        FIRST_NAME + self.names.len() as u32 - 1
    }

    /// Adds a wall at each cell that has none, and for which `wall_at` gives a number other than 0.
    pub fn add(&mut self, wall_at: impl Fn(usize) -> u32) {
        for (index, cell) in self.cells.iter_mut().enumerate().filter(|(_, cell)| **cell == 0) {
            *cell = wall_at(index);
        }
    }

    pub fn set(&mut self, index: usize, number: u32) {
        self.cells[index] = number;
    }

    /// `floor_at` gives the tile that shows on a cell without a wall, or 0.
    pub fn table<'a>(self, floor_at: impl Fn(usize) -> u32) -> Result<SymbolTable<'a>, Error> {
        let mut walls = self.cells.clone();
        walls.dedup();
        walls.sort_unstable();
        walls.dedup();
        let is_wall = |number: u32| number != 0 && walls.binary_search(&number).is_ok();
        let shown = |(index, &wall): (usize, &u32)| match wall {
            0 => Some(floor_at(index)).filter(|&tile| !is_wall(tile)).unwrap_or(0),
            wall => wall,
        };
        let mut table = SymbolTable::of_numbers(self.width, self.cells.iter().enumerate().map(shown))?;
        for symbol in &mut table.symbols {
            let number: u32 = symbol.text.parse().unwrap_or(0);
            symbol.mean(if is_wall(number) { Wall } else { Floor }, Usual);
            symbol.alias = (number == 0).then_some("empty");
            if let Some(name) =
                number.checked_sub(FIRST_NAME).and_then(|index| self.names.get(index as usize))
            {
                symbol.text.clone_from(name);
            }
        }
        Ok(table)
    }
}

/// One layer whose tiles are walls, though nothing says so. Where it is painted all over, its commonest tile is the ground.
pub(super) fn unmarked_table<'a>(
    width: usize,
    tiles: Vec<u32>,
    is_guess: bool,
) -> Result<SymbolTable<'a>, Error> {
    let mut table = SymbolTable::of_numbers(width, tiles)?;
    let kinds = table.symbols.len();
    let ground = table.symbols.iter().max_by_key(|symbol| (symbol.text == "0", symbol.count));
    let ground = ground.map(|symbol| symbol.text.clone()).filter(|ground| ground == "0" || kinds > 1);
    for symbol in &mut table.symbols {
        let is_ground = Some(&symbol.text) == ground.as_ref();
        let is_sure = if is_ground { symbol.text == "0" } else { !is_guess || kinds <= 2 };
        symbol.mean(if is_ground { Floor } else { Wall }, if is_sure { Usual } else { Guessed });
        symbol.alias = (symbol.text == "0").then_some("empty");
    }
    Ok(table)
}

/// How much a layer looks like walls: they cover part of a level, and more of it than ornaments do.
pub(super) fn likeness(name: &str, tiles: &[u32]) -> (bool, bool, usize) {
    let filled = tiles.iter().filter(|&&number| number != 0).count();
    let is_partial = filled > 0 && 10 * filled < 9 * tiles.len();
    (is_partial, filled > 0 && !is_scenery(name), filled)
}

pub(super) fn unused_note(names: Vec<String>) -> Option<Note> {
    let (names, more) = shortened(names);
    (!names.is_empty()).then_some(Note::UnusedLayers { names, more })
}
