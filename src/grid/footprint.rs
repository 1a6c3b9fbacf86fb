//! Where a unit of several cells can stand.

use super::{MAX_SIDE, MAX_TERRAIN, Map, Pos, TerrainMultipliers, WALL};
use crate::Error;

pub(crate) const MAX_UNIT_SIZE: u32 = 64;

/// The square that a unit covers. Its position is the top left cell.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Footprint {
    side: i32,
    /// For each cell value, its rank times 16 plus that value. A wall ranks highest, and then the most expensive terrain.
    ranks: [u8; MAX_TERRAIN as usize + 1],
}

impl Footprint {
    /// It gives nothing for a unit of one cell, which stands wherever there is floor.
    pub fn new(side: u32, multipliers: TerrainMultipliers) -> Result<Option<Self>, Error> {
        if !(1..=MAX_UNIT_SIZE).contains(&side) {
            return Err(Error::bad_value("unitSize", "a whole number from 1 to 64"));
        }
        let price = |value: u8| multipliers.get(value).unwrap_or(f64::INFINITY);
        let rank_of =
            |value: u8| (0..=MAX_TERRAIN).filter(|&other| price(other) < price(value)).count() as u8;
        let ranks = std::array::from_fn(|value| 16 * rank_of(value as u8) + value as u8);
        Ok((side > 1).then_some(Self { side: side as i32, ranks }))
    }

    /// The map of positions: a wall where the unit does not fit, and otherwise the most expensive terrain under it.
    pub fn positions(&self, map: &Map) -> Map {
        Map::new(map.width as usize, &self.values_in(map, Pos::new(0, 0), [map.width, map.height]))
    }

    /// The positions that cover a cell, each with its value.
    pub fn positions_over(&self, map: &Map, at: Pos) -> impl Iterator<Item = (Pos, u8)> + use<> {
        let corner = Pos::new((at.x + 1 - self.side).max(0), (at.y + 1 - self.side).max(0));
        let width = at.x + 1 - corner.x;
        let values = self.values_in(map, corner, [width, at.y + 1 - corner.y]);
        (0..)
            .zip(values)
            .map(move |(index, value)| (Pos::new(corner.x + index % width, corner.y + index / width), value))
    }

    /// The values of a rectangle of positions, row after row.
    fn values_in(&self, map: &Map, corner: Pos, [width, height]: [i32; 2]) -> Vec<u8> {
        let stride = (width + self.side - 1) as usize;
        let mut ranks = vec![self.ranks[usize::from(WALL)]; stride * (height + self.side - 1) as usize];
        let mut row = [WALL; MAX_SIDE];
        for (y, ranked) in (corner.y..map.height).zip(ranks.chunks_mut(stride)) {
            map.copy_row(y, &mut row);
            let values = &row[corner.x as usize..map.width as usize];
            ranked.iter_mut().zip(values).for_each(|(rank, &value)| *rank = self.ranks[usize::from(value)]);
        }
        // Each pass doubles the span that an entry is the highest rank of, first across and then down.
        for unit in [1, stride] {
            let mut span = 1;
            while span < self.side {
                let more = span.min(self.side - span);
                let offset = more as usize * unit;
                (0..ranks.len() - offset)
                    .for_each(|index| ranks[index] = ranks[index].max(ranks[index + offset]));
                span += more;
            }
        }
        let rows = ranks.chunks(stride).take(height as usize);
        rows.flat_map(|row| &row[..width as usize]).map(|rank| rank % 16).collect()
    }
}
