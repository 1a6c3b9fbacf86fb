//! Block Jump Point Search: a straight scan reads a machine word of cells at a time.
//!
//! For each straight direction the bitmap is transposed or mirrored so that the direction runs along
//! rising bits, and a few shifts mark every cell where a scan stops. A scan is then a count of zeros.

use super::jps::{Ray, Scanner, design_with};
use super::jump_rules::JumpRules;
use super::{Brief, Design};
use crate::Error;
use crate::grid::{Bitmap, Diagonal, Dir, Field, Pos, bits_at};
use crate::search::{End, Frontier, Groundwork};
use std::sync::Arc;

pub(super) fn design(brief: &Brief) -> Design {
    design_with(brief, WordByWord::default())
}

/// A word read from any byte has at least this many bits from the cell we want.
const CELLS_PER_READ: u32 = 56;

/// Cell `(x, y)` is bit `origin + x * per_x + y * per_y`.
#[derive(Clone, Copy, Default)]
struct Layout {
    origin: i32,
    per_x: i32,
    per_y: i32,
}

#[derive(Clone, Default)]
struct WordByWord {
    /// The four bitmaps of stops, one after another.
    stops: Arc<[u8]>,
    /// The floor, laid out the same way. A stop on floor is a jump point.
    floors: Arc<[u8]>,
    /// Clockwise from up.
    layouts: [Layout; 4],
}

impl Groundwork for WordByWord {
    fn prepare(&mut self, field: &Field, _budget: u64) -> Result<f64, Error> {
        let (rows, columns) = (&field.map.floor, &field.map.floor.transposed());
        let (mut stops, mut floors) = (Vec::new(), Vec::new());
        for (layout, dir) in self.layouts.iter_mut().zip([Dir::UP, Dir::RIGHT, Dir::DOWN, Dir::LEFT]) {
            let lines = if dir.dx() == 0 { columns } else { rows };
            let (line_bits, along) = (lines.stride as i32 * 64, dir.dx() + dir.dy());
            let origin = stops.len() as i32 * 8 + line_bits + if along > 0 { 1 } else { line_bits - 2 };
            let (per_x, per_y) = if dir.dx() == 0 { (line_bits, along) } else { (along, line_bits) };
            *layout = Layout { origin, per_x, per_y };
            let floor = if along > 0 { lines.clone() } else { lines.mirrored() };
            append_stops(&mut stops, field.rule, &floor);
            (0..floor.rows())
                .flat_map(|line| floor.row(line))
                .for_each(|word| floors.extend(word.to_le_bytes()));
        }
        stops.extend([0xFF; 8]);
        (self.stops, self.floors) = (stops.into(), floors.into());
        Ok(1.0)
    }

    fn preparation_work(&self) -> u64 {
        self.stops.len() as u64 / 8
    }
}

/// Marks walls, and cells with a forced neighbour for a scan along rising bits: `forcings`, 64 at once.
fn append_stops(stops: &mut Vec<u8>, rule: Diagonal, floor: &Bitmap) {
    for line in 0..floor.rows() {
        let here = floor.row(line);
        let sides = [line.saturating_sub(1), (line + 1).min(floor.rows() - 1)].map(|side| floor.row(side));
        for (index, free) in here.iter().enumerate() {
            let shifted = |row: &[u64], ahead: isize| bits_at(row, index as isize * 64 + ahead);
            let [left, right] = sides.map(|side| match rule {
                Diagonal::NoCornerCutting | Diagonal::Never => side[index] & !shifted(side, -1),
                Diagonal::OneCorner => !side[index] & shifted(side, 1) & shifted(here, 1),
                Diagonal::Always => !side[index] & shifted(side, 1),
            });
            stops.extend((!free | left | right).to_le_bytes());
        }
    }
}

impl Scanner for WordByWord {
    #[inline(always)]
    fn scan(&self, _field: &Field, _rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray {
        let layout = &self.layouts[dir.index() / 2];
        let first = (layout.origin + from.x * layout.per_x + from.y * layout.per_y + 1) as u32;
        let (mut bit, mut reads) = (first, 1);
        loop {
            let bytes = self.stops[bit as usize / 8..].first_chunk().copied().unwrap_or([0xFF; 8]);
            let word = u64::from_le_bytes(bytes) >> (bit % 8);
            if word != 0 {
                bit += word.trailing_zeros();
                break;
            }
            bit += CELLS_PER_READ;
            reads += 1;
        }
        let distance = (bit - first) as i32 + 1;
        let forced = self.floors[bit as usize / 8] >> (bit % 8) & 1 != 0;
        let ray = Ray { length: distance - i32::from(!forced), find: forced.then_some(End::Forced) };
        let ray = ray.stopping_at(frontier.goal, from, dir);
        frontier.stats.scanned += ray.length as u64;
        // A direction blocked at once is skipped unless someone watches, so it must not count.
        frontier.work += if ray.length > 0 { reads } else { 0 };
        ray
    }
}
