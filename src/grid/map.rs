//! The cells of a grid, laid out for searching.

use super::bitmap::{bits_at, transpose};
use super::{Bitmap, Dir, Directions, Journal, MAX_SIDE, Pos, Version};

/// A cell's value: 0 is a wall, and 1 to 9 is floor that costs that many times the usual.
pub(crate) const WALL: u8 = 0;
pub(crate) const FLOOR: u8 = 1;
pub(crate) const MAX_TERRAIN: u8 = 9;

#[derive(Debug, Clone)]
pub(crate) struct Map {
    pub width: i32,
    pub height: i32,
    pub floor: Bitmap,
    /// For each cell, the direction byte of its neighbours that are floor.
    pub around: Vec<u8>,
    /// Cell values; empty until some cell costs more than plain floor.
    terrain: Vec<u8>,
    /// How many cells have each value. The count of walls is not kept.
    counts: [u32; MAX_TERRAIN as usize + 1],
    pub journal: Journal,
}

impl Map {
    pub fn new(width: usize, values: &[u8]) -> Self {
        let mut map = Self::unfilled(width, values.len() / width);
        map.fill_rows(0, values);
        map
    }

    /// It must not be used until `fill_rows` has had every row.
    pub fn unfilled(width: usize, height: usize) -> Self {
        let floor = Bitmap::new(width, height);
        let around = Vec::with_capacity(width * height + 64);
        Self {
            width: width as i32,
            height: height as i32,
            floor,
            around,
            terrain: Vec::new(),
            counts: Default::default(),
            journal: Journal::new(),
        }
    }

    /// Takes the next rows, which begin with row `first`.
    pub fn fill_rows(&mut self, first: usize, values: &[u8]) {
        let width = self.width as usize;
        let height = self.height as usize;
        let mut padded = vec![WALL; self.floor.stride * 64];
        for (y, row) in (first..).zip(values.chunks(width)) {
            padded[1..=width].copy_from_slice(row);
            for (word, cells) in self.floor.row_mut(y + 1).iter_mut().zip(padded.chunks(64)) {
                for (index, eight) in cells.as_chunks().0.iter().enumerate() {
                    let is_floor = at_least(FLOOR, *eight);
                    *word |= u64::from(is_floor) << (index * 8);
                    if at_least(FLOOR + 1, *eight) == 0 {
                        self.counts[usize::from(FLOOR)] += is_floor.count_ones();
                    } else {
                        eight.iter().for_each(|&value| self.counts[usize::from(value)] += 1);
                    }
                }
            }
        }
        if self.has_terrain() {
            self.terrain.reserve_exact(width * height - self.terrain.len());
            self.terrain.resize(first * width, FLOOR);
            self.terrain.extend_from_slice(values);
        }
        // A row's neighbours are known once the row below it is.
        let filled = first + values.len() / width;
        let known = first.saturating_sub(1)..filled - usize::from(filled < height);
        append_neighbourhoods(&mut self.around, &self.floor, width, known);
    }

    #[inline]
    pub fn contains(&self, at: Pos) -> bool {
        (at.x as u32) < self.width as u32 && (at.y as u32) < self.height as u32
    }

    #[inline]
    pub fn index(&self, at: Pos) -> usize {
        (at.y * self.width + at.x) as usize
    }

    /// Works up to one cell off the map, where nothing is free.
    #[inline]
    pub fn is_free(&self, at: Pos) -> bool {
        self.floor.get(at.x, at.y)
    }

    #[inline]
    pub fn free_around(&self, at: Pos) -> Directions {
        Directions::from_byte(self.around[self.index(at)])
    }

    pub fn has_terrain(&self) -> bool {
        (FLOOR + 1..=MAX_TERRAIN).any(|terrain| self.count_of(terrain) > 0)
    }

    /// The number of cells that have this terrain.
    pub fn count_of(&self, terrain: u8) -> u32 {
        self.counts[usize::from(terrain)]
    }

    /// How many times more expensive than plain floor a cell is. A wall counts as plain floor.
    #[inline]
    pub fn terrain(&self, at: Pos) -> u8 {
        self.terrain.get(self.index(at)).map_or(FLOOR, |&value| value.max(FLOOR))
    }

    /// Whether all the floor around a floor cell has that cell's terrain.
    #[inline]
    pub fn has_one_terrain_around(&self, at: Pos) -> bool {
        let own = self.terrain(at);
        let free = self.free_around(at);
        Dir::all().all(|dir| !free.contains(dir) || self.terrain(at.step(dir, 1)) == own)
    }

    pub fn value(&self, at: Pos) -> u8 {
        if self.is_free(at) { self.terrain(at) } else { WALL }
    }

    /// The cells of the map within `reach` columns and rows of a cell, that cell included.
    pub fn cells_around(&self, at: Pos, reach: i32) -> impl Iterator<Item = Pos> + use<> {
        let columns = (at.x - reach).max(0)..(at.x + reach + 1).min(self.width);
        let rows = (at.y - reach).max(0)..(at.y + reach + 1).min(self.height);
        rows.flat_map(move |y| columns.clone().map(move |x| Pos::new(x, y)))
    }

    /// The value of every cell, row after row.
    pub fn values(&self) -> Vec<u8> {
        let mut values = Vec::with_capacity(self.around.len());
        let mut row = [WALL; MAX_SIDE];
        for y in 0..self.height {
            self.copy_row(y, &mut row);
            values.extend_from_slice(&row[..self.width as usize]);
        }
        values
    }

    /// About the memory that it takes.
    pub fn bytes(&self) -> usize {
        self.around.len() + self.terrain.len() + 8 * self.floor.words().len()
    }

    /// Copies the values of row `y` into the start of `row`.
    pub fn copy_row(&self, y: i32, row: &mut [u8; MAX_SIDE]) {
        let width = self.width as usize;
        let floor = self.floor.row(y as usize + 1);
        for (x, cells) in (0..width).step_by(64).zip(row.as_chunks_mut::<64>().0) {
            for (eight, bits) in
                cells.as_chunks_mut().0.iter_mut().zip(bits_at(floor, x as isize + 1).to_le_bytes())
            {
                *eight = bit_per_byte(bits).to_le_bytes();
            }
        }
        let terrain = self.terrain.chunks(width).nth(y as usize).unwrap_or_default();
        row.iter_mut().zip(terrain).for_each(|(value, &times)| *value *= times.max(FLOOR));
    }

    /// The cells in which this map differs from `older`, a map of the same size, with their values here.
    /// If `older` had the cells of this map's `version`, only the cells that were edited since then are compared.
    pub fn differences_from(&self, older: &Self, version: Version) -> Vec<(Pos, u8)> {
        let edited = self.journal.edits_since(version).unwrap_or_else(|| {
            let [mut own, mut other] = [[0; MAX_SIDE]; 2];
            let mut differing = Vec::new();
            for y in 0..self.height {
                self.copy_row(y, &mut own);
                older.copy_row(y, &mut other);
                differing.extend(
                    (0..self.width).filter(|&x| own[x as usize] != other[x as usize]).map(|x| Pos::new(x, y)),
                );
            }
            differing
        });
        edited
            .into_iter()
            .map(|at| (at, self.value(at)))
            .filter(|&(at, value)| older.value(at) != value)
            .collect()
    }

    pub fn set(&mut self, at: Pos, value: u8) {
        let old = self.value(at);
        if old == value {
            return;
        }
        self.counts[usize::from(old)] -= u32::from(old != WALL);
        self.counts[usize::from(value)] += u32::from(value != WALL);
        self.journal.record(at);
        if value > FLOOR {
            self.terrain.resize(self.around.len(), FLOOR);
        }
        let index = self.index(at);
        if let Some(cell) = self.terrain.get_mut(index) {
            *cell = value;
        }
        self.floor.set(at.x, at.y, value != WALL);
        for dir in Dir::all() {
            let neighbour = at.step(dir, -1);
            if self.contains(neighbour) {
                let index = self.index(neighbour);
                self.around[index] &= !Directions::only(dir).byte();
                self.around[index] |= u8::from(value != WALL) << dir.index();
            }
        }
    }
}

const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// One bit for each of eight cell values: is it `least` or more?
fn at_least(least: u8, values: [u8; 8]) -> u8 {
    let flags = u64::from_le_bytes(values).wrapping_add(LOW_BITS * u64::from(128 - least)) >> 7 & LOW_BITS;
    (flags.wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Each bit becomes the low bit of a byte.
fn bit_per_byte(bits: u8) -> u64 {
    let own_bit = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    (own_bit + 0x7F * LOW_BITS) >> 7 & LOW_BITS
}

/// Builds `Map::around` 64 cells at a time.
fn append_neighbourhoods(around: &mut Vec<u8>, floor: &Bitmap, width: usize, rows: std::ops::Range<usize>) {
    for y in rows {
        let near = [y, y + 1, y + 2].map(|index| floor.row(index));
        for x in (0..width).step_by(64) {
            let mut block = [0; 8];
            for (index, word) in block.iter_mut().enumerate() {
                let dir = Dir::new(index);
                *word = bits_at(near[(dir.dy() + 1) as usize], x as isize + 1 + dir.dx() as isize);
            }
            // A word for each direction becomes a byte for each cell.
            transpose(&mut block, 1);
            transpose(&mut block, 8);
            around.extend_from_slice(block.map(u64::to_le_bytes).as_flattened());
        }
        around.truncate((y + 1) * width);
    }
}
