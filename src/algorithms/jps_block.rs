//! Block Jump Point Search: a straight scan reads a machine word of cells at a time.
//!
//! For each straight direction the bitmap is transposed or mirrored so that the direction runs along
//! rising bits, and a few shifts mark every cell where a scan stops. A scan is then a count of zeros.

use super::jps::{Ray, Scanner, build_with};
use super::jump_rules::JumpRules;
use super::{Built, Config, Method};
use crate::Error;
use crate::grid::{Bitmap, Diagonal, Dir, Graph, Pos};
use crate::search::{End, Frontier, Preparation};
use std::ops::Range;
use std::sync::Arc;

pub(super) fn build(config: &Config) -> Built {
    build_with(config, Method::JpsBlock, WordByWord::default())
}

/// A word read from any byte has at least this many bits from the cell we want.
const CELLS_PER_READ: u32 = 56;

/// The map, turned for scans in one direction. Cell `(x, y)` is bit `origin + x * per_x + y * per_y`.
#[derive(Clone, Default)]
struct Plane {
    origin: i32,
    per_x: i32,
    per_y: i32,
    floor: Arc<Bitmap>,
    stops: Arc<[u8]>,
    /// Whether the first stop from this bit on is a jump point, rather than a wall.
    finds: Arc<[u8]>,
}

#[derive(Clone, Default)]
struct WordByWord {
    /// Clockwise from up.
    planes: [Plane; 4],
    planes_made: usize,
}

impl Plane {
    fn new(graph: &Graph, dir: Dir) -> Self {
        let lines = if dir.dx() == 0 { graph.map.floor.transposed() } else { graph.map.floor.clone() };
        let line_bits = lines.stride as i32 * 64;
        let along = dir.dx() + dir.dy();
        let origin = line_bits + if along > 0 { 1 } else { line_bits - 2 };
        let (per_x, per_y) = if dir.dx() == 0 { (line_bits, along) } else { (along, line_bits) };
        let lines = if along > 0 { lines } else { lines.mirrored() };
        let words = lines.words().len();
        // A scan may read one word past the last.
        let [stops, finds] = [0xFF, 0].map(|byte| vec![byte; 8 * (words + 1)].into());
        let mut plane = Self { origin, per_x, per_y, floor: Arc::new(lines), stops, finds };
        plane.mark(graph.rule, 0..words);
        plane
    }

    /// Works out the stops and the finds of some words, which must be whole lines.
    fn mark(&mut self, rule: Diagonal, words: Range<usize>) {
        let stops = Arc::make_mut(&mut self.stops).as_chunks_mut().0;
        let finds = Arc::make_mut(&mut self.finds).as_chunks_mut().0;
        let mut found = 0;
        for index in words.rev() {
            let stopping = stops_in(rule, &self.floor, index);
            found = finds_in(stopping, self.floor.words()[index], found);
            stops[index] = stopping.to_le_bytes();
            finds[index] = found.to_le_bytes();
        }
    }

    /// A cell matters to the scans of its own line, and of the two lines beside it.
    fn set(&mut self, rule: Diagonal, at: Pos, is_free: bool) {
        let bit = self.bit_after(at) as i32 - 1;
        let stride = self.floor.stride;
        let line = bit as usize / 64 / stride;
        Arc::make_mut(&mut self.floor).set(bit % (64 * stride as i32) - 1, line as i32 - 1, is_free);
        self.mark(rule, (line - 1) * stride..(line + 2) * stride);
    }

    /// The first bit that a scan from a cell reads.
    #[inline(always)]
    fn bit_after(&self, from: Pos) -> u32 {
        (self.origin + from.x * self.per_x + from.y * self.per_y + 1) as u32
    }

    #[inline(always)]
    fn finds_from(&self, bit: u32) -> bool {
        self.finds[bit as usize / 8] >> (bit % 8) & 1 != 0
    }

    /// A scan that is blind to the goal, and how many words it read.
    #[inline(always)]
    fn read(&self, from: Pos) -> (Ray, u32) {
        let first = self.bit_after(from);
        let mut bit = first;
        let mut reads = 1;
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
        let forced = self.finds_from(first);
        (Ray { length: distance - i32::from(!forced), find: forced.then_some(End::Forced) }, reads)
    }
}

/// Marks walls, and cells with a forced neighbour for a scan along rising bits: `forcings`, for one word at once.
#[inline(always)]
fn stops_in(rule: Diagonal, floor: &Bitmap, index: usize) -> u64 {
    // Lines begin and end with border, so bits that shift from one into the next are walls.
    let here = |index: usize| floor.words().get(index).copied().unwrap_or(0);
    let behind = |index: usize| here(index) << 1 | here(index.wrapping_sub(1)) >> 63;
    let ahead = |index: usize| here(index) >> 1 | here(index.wrapping_add(1)) << 63;
    let forced_by = |side: usize| match rule {
        Diagonal::NoCornerCutting | Diagonal::Never => here(side) & !behind(side),
        Diagonal::OneCorner => !here(side) & ahead(side) & ahead(index),
        Diagonal::Always => !here(side) & ahead(side),
    };
    !here(index) | forced_by(index.wrapping_sub(floor.stride)) | forced_by(index + floor.stride)
}

/// Spreads each stop on floor back over the cells that lead to it, in doubling strides. `later` is the next word's result.
#[inline(always)]
fn finds_in(stops: u64, floor: u64, later: u64) -> u64 {
    let mut passed = !stops;
    let mut found = stops & floor | passed & later << 63;
    for stride in [1, 2, 4, 8, 16, 32] {
        found |= passed & found >> stride;
        passed &= passed >> stride;
    }
    found
}

impl Scanner for WordByWord {
    const SLACK: u64 = 12;

    fn prepare(&mut self, graph: &Graph, budget: u64) -> Result<Preparation, Error> {
        // A plane takes a read for each word, so only a small map's four are made at once.
        let is_small = graph.map.around.len() as u64 / 16 <= budget;
        for index in (self.planes_made..4).take(if is_small { 4 } else { 1 }) {
            self.planes[index] = Plane::new(graph, Dir::new(2 * index));
            self.planes_made += 1;
        }
        let work = self.planes.iter().map(|plane| plane.stops.len() as u64 / 8).sum();
        Ok(Preparation { share: self.planes_made as f64 / 4.0, work })
    }

    fn repair(&mut self, graph: &Graph, edited: &[Pos]) {
        for plane in &mut self.planes[..self.planes_made] {
            edited.iter().for_each(|&at| plane.set(graph.rule, at, graph.map.is_free(at)));
        }
    }

    #[inline(always)]
    fn jump(&self, _graph: &Graph, _rules: &JumpRules, from: Pos, dir: Dir) -> Ray {
        self.planes[dir.index() / 2].read(from).0
    }

    #[inline(always)]
    fn may_find(&self, from: Pos, dir: Dir) -> bool {
        let plane = &self.planes[dir.index() / 2];
        plane.finds_from(plane.bit_after(from))
    }

    #[inline(always)]
    fn scan(&self, _graph: &Graph, _rules: &JumpRules, frontier: &mut Frontier, from: Pos, dir: Dir) -> Ray {
        let (ray, reads) = self.planes[dir.index() / 2].read(from);
        let ray = ray.stopping_at_goals(frontier, from, dir);
        // A direction blocked at once is skipped unless someone watches, so it must not count.
        frontier.count_reads(ray.length as u32, if ray.length > 0 { reads } else { 0 });
        ray
    }
}
