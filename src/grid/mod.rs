//! Cells, legal moves, costs and lines.

mod bitmap;
mod connectivity;
mod costs;
mod direction;
mod footprint;
mod graph;
mod journal;
pub(crate) mod line;
mod map;
mod moves;
mod pos;
mod regions;
mod terrain;
mod tiles;

pub(crate) use bitmap::Bitmap;
pub(crate) use connectivity::Connectivity;
pub(crate) use costs::{Cost, Costs};
pub use direction::Order;
pub(crate) use direction::{Dir, Directions};
pub(crate) use footprint::{Footprint, MAX_UNIT_SIZE};
pub(crate) use graph::Graph;
pub use graph::TerrainCost;
pub(crate) use journal::{Journal, Version};
pub(crate) use map::{FLOOR, MAX_TERRAIN, Map, WALL};
pub use moves::Diagonal;
pub use pos::Cell;
pub(crate) use pos::{Pos, corners, in_line};
pub(crate) use regions::{Region, RegionWalk, region_cells, region_ends};
pub use terrain::TerrainMultipliers;
pub(crate) use terrain::TerrainPrices;
pub(crate) use tiles::{Tiles, has_headroom};

use crate::Error;
use std::sync::Arc;

pub(crate) const MAX_SIDE: usize = 4096;

/// A map of walls, floor and terrain, with optional endpoints. Clones share their cells until edited.
///
/// ```
/// let mut grid = pathscope::Grid::new(8, 4)?;
/// grid.set_wall([3, 1], true)?;
/// grid.set_terrain([4, 1], 5)?;
/// assert!(grid.is_wall([3, 1])?);
/// assert_eq!(grid.terrain([4, 1])?, 5);
/// assert!(grid.is_wall([8, 0]).is_err());
/// # Ok::<(), pathscope::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Grid {
    pub(crate) map: Arc<Map>,
    /// The start that the map's text marked, if any.
    pub start: Option<Cell>,
    /// The first goal that the map's text marked, if any.
    pub goal: Option<Cell>,
    pub(crate) other_goals: Vec<Cell>,
    pub(crate) notes: Vec<crate::Note>,
}

impl Grid {
    /// Makes a map of plain floor.
    ///
    /// - `width` is the number of columns, from 1 to 4096.
    /// - `height` is the number of rows, from 1 to 4096.
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        check_size(width, height)?;
        Ok(Self::from_values(width as usize, &vec![FLOOR; (width * height) as usize]))
    }

    /// Makes a map from a function.
    ///
    /// - `width` and `height` are the numbers of columns and of rows, each from 1 to 4096.
    /// - `value` is called for each cell, row after row. It returns 0 for a wall, or a terrain from 1 to 9.
    ///
    /// ```
    /// let grid = pathscope::Grid::from_fn(8, 4, |[x, y]| u8::from(x != 3 || y == 0))?;
    /// assert!(grid.is_wall([3, 1])?);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn from_fn(width: u32, height: u32, value: impl FnMut(Cell) -> u8) -> Result<Self, Error> {
        check_size(width, height)?;
        let cells = (0..height).flat_map(|y| (0..width).map(move |x| [x, y]));
        let values: Vec<u8> = cells.map(value).collect();
        if let Some(index) = values.iter().position(|&value| value > MAX_TERRAIN) {
            let cell = [index as u32 % width, index as u32 / width];
            return Err(Error::bad_value(
                "values",
                &format!("whole numbers from 0 to 9, unlike that of {cell:?}"),
            ));
        }
        Ok(Self::from_values(width as usize, &values))
    }

    pub(crate) fn from_values(width: usize, values: &[u8]) -> Self {
        Self::of(Map::new(width, values))
    }

    pub(crate) fn of(map: Map) -> Self {
        Self::sharing(Arc::new(map))
    }

    pub(crate) fn sharing(map: Arc<Map>) -> Self {
        Self { map, start: None, goal: None, other_goals: Vec::new(), notes: Vec::new() }
    }

    /// Every goal that the map's text marked. `goal` comes first.
    ///
    /// ```
    /// assert_eq!(pathscope::Grid::parse("G.S.G")?.goals(), [[0, 0], [4, 0]]);
    /// # Ok::<(), pathscope::Error>(())
    /// ```
    pub fn goals(&self) -> Vec<Cell> {
        self.goal
            .into_iter()
            .chain(self.other_goals.iter().copied().filter(|&other| Some(other) != self.goal))
            .collect()
    }

    /// The value of every cell, row after row: 0 for a wall, and otherwise its terrain.
    pub fn values(&self) -> Vec<u8> {
        self.map.values()
    }

    /// The number of columns.
    pub fn width(&self) -> u32 {
        self.map.width as u32
    }

    /// The number of rows.
    pub fn height(&self) -> u32 {
        self.map.height as u32
    }

    /// Says whether `cell` is a wall. A cell that is off the map is an error.
    pub fn is_wall(&self, cell: Cell) -> Result<bool, Error> {
        Ok(!self.map.is_free(self.map.locate("cell", cell)?))
    }

    /// Builds a wall, or removes one.
    ///
    /// - `cell` is the cell to change.
    /// - `on` is true for a wall. If it is false, a wall becomes plain floor.
    pub fn set_wall(&mut self, cell: Cell, on: bool) -> Result<(), Error> {
        if self.is_wall(cell)? == on {
            return Ok(());
        }
        self.set_value(cell, if on { WALL } else { FLOOR })
    }

    /// Says how many times more expensive than plain floor `cell` is, from 1 to 9. A wall gives 1.
    pub fn terrain(&self, cell: Cell) -> Result<u8, Error> {
        Ok(self.map.terrain(self.map.locate("cell", cell)?))
    }

    /// Makes a cell into floor with a terrain.
    ///
    /// - `cell` is the cell to change.
    /// - `times` says how many times more expensive than plain floor it is, from 1 to 9.
    pub fn set_terrain(&mut self, cell: Cell, times: u8) -> Result<(), Error> {
        if !(FLOOR..=MAX_TERRAIN).contains(&times) {
            return Err(Error::bad_value("terrain", "a whole number from 1 to 9"));
        }
        self.set_value(cell, times)
    }

    pub(crate) fn set_value(&mut self, cell: Cell, value: u8) -> Result<(), Error> {
        let at = self.map.locate("cell", cell)?;
        Arc::make_mut(&mut self.map).set(at, value);
        Ok(())
    }
}

impl Map {
    /// Checks a cell that came from outside. `name` says in the error which one it was.
    pub(crate) fn locate(&self, name: &'static str, cell: Cell) -> Result<Pos, Error> {
        locate(name, cell.map(i64::from), [self.width as u32, self.height as u32])
    }
}

pub(crate) fn locate(name: &'static str, [x, y]: [i64; 2], [width, height]: [u32; 2]) -> Result<Pos, Error> {
    if (0..width.into()).contains(&x) && (0..height.into()).contains(&y) {
        Ok(Pos::new(x as i32, y as i32))
    } else {
        Err(Error::OffMap { name, x, y, width, height })
    }
}

pub(crate) fn check_size(width: u32, height: u32) -> Result<(), Error> {
    let sides = 1..=MAX_SIDE as u32;
    if sides.contains(&width) && sides.contains(&height) {
        Ok(())
    } else {
        Err(Error::Size { width, height })
    }
}
