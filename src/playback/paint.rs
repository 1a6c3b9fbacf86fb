//! What lies in the viewport, packed for drawing.

use super::Playback;
use super::recorder::{MARK_BITS, Mark};
use crate::grid::{MAX_SIDE, Map, Pos, Tiles};
use crate::search::{Edge, End, Node};

/// A palette has a colour for each mark, for each cell value.
const MARKS: usize = 4 * MARK_BITS.colours as usize;

/// A raster whose pixel `(i, j)` shows the cell at `(left + i * step, top + j * step)`.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Window {
    pub left: f64,
    pub top: f64,
    pub step: f64,
    pub width: usize,
    pub height: usize,
}

impl Window {
    fn column(&self, map: &Map, index: usize) -> i32 {
        ((self.left + index as f64 * self.step) as i32).clamp(0, map.width - 1)
    }

    fn row(&self, map: &Map, index: usize) -> i32 {
        ((self.top + index as f64 * self.step) as i32).clamp(0, map.height - 1)
    }

    /// The cell of each pixel, row after row.
    pub fn cells(self, map: &Map) -> impl Iterator<Item = Pos> {
        (0..self.width * self.height).map(move |index| {
            Pos::new(self.column(map, index % self.width), self.row(map, index / self.width))
        })
    }
}

/// Fills `pixels` with the palette's entry for each cell's value and mark.
pub(crate) fn paint(
    map: &Map,
    marks: Option<&Tiles<Mark>>,
    window: Window,
    palette: &[u32],
    pixels: &mut Vec<u8>,
) {
    let mut colours = [[0u8; 4]; 512];
    colours.iter_mut().zip(palette).for_each(|(colour, entry)| *colour = entry.to_le_bytes());
    let columns: Vec<i32> = (0..window.width).map(|index| window.column(map, index)).collect();
    pixels.resize(window.width * window.height * 4, 0);
    let (Some(&first), Some(&last)) = (columns.first(), columns.last()) else { return };
    // Of a fixed size, so that the innermost loop needs no range checks.
    let mut row_marks = [Mark::default(); MAX_SIDE];
    let mut row_values = [0u8; MAX_SIDE];
    for (index, row) in pixels.chunks_mut(window.width * 4).enumerate() {
        let y = window.row(map, index);
        if let Some(marks) = marks {
            marks.copy_row(y, [first, last], &mut row_marks);
        }
        map.copy_row(y, &mut row_values);
        for (pixel, &x) in row.as_chunks_mut().0.iter_mut().zip(&columns) {
            let value = usize::from(row_values[x as usize % MAX_SIDE]);
            let mark = usize::from(row_marks[x as usize % MAX_SIDE].drawn());
            *pixel = colours[(value * MARKS + mark) % 512];
        }
    }
}

fn overlaps([low, high]: [Pos; 2], from: Pos, to: Pos) -> bool {
    from.x.max(to.x) >= low.x
        && from.x.min(to.x) <= high.x
        && from.y.max(to.y) >= low.y
        && from.y.min(to.y) <= high.y
}

impl Playback {
    pub fn marks(&self) -> &Tiles<Mark> {
        self.recorder.marks()
    }

    /// The g of each pixel's cell, or -1 where that is no node.
    pub fn distances(&self, window: Window) -> Vec<f64> {
        window
            .cells(&self.search.graph().map)
            .map(|at| self.search.node(at).map_or(-1.0, |node| node.g))
            .collect()
    }

    /// For each pixel's cell, 1 if the unit can stand there and otherwise 0.
    pub fn standing_room(&self, window: Window) -> Vec<u8> {
        let map = &self.search.graph().map;
        window.cells(map).map(|at| map.is_free(at).into()).collect()
    }

    /// The h of each pixel's cell.
    pub fn estimates(&self, window: Window) -> Vec<f64> {
        window.cells(&self.search.graph().map).map(|at| self.search.estimate(at)).collect()
    }

    /// Three numbers an expansion: x, y, and its place in the run, from 1.
    pub fn order_in(&self, area: [Pos; 2]) -> Vec<i32> {
        let visible = self.recorder.order().zip(1..).filter(|&(at, _)| overlaps(area, at, at));
        visible.flat_map(|(at, place)| [at.x, at.y, place]).collect()
    }

    /// Five numbers an edge: its ends, and its kind.
    pub fn edges(&self) -> Vec<i32> {
        let row = |Edge { from, to, kind }| [from.x, from.y, to.x, to.y, kind as i32];
        self.search.edges().into_iter().flat_map(row).collect()
    }

    /// Nine numbers a node: x, y, parent x, parent y, g, h, f, mark, directions.
    pub fn nodes_in(&self, [low, high]: [Pos; 2]) -> Vec<f64> {
        let cells = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| Pos::new(x, y)));
        let describe = |at: Pos| {
            let mark = Some(self.marks().get(at)).filter(|mark| mark.is_node())?.drawn();
            let Node { g, h, f, parent, directions, .. } = self.search.node(at)?;
            let [parent_x, parent_y] = parent.unwrap_or(at.cell()).map(f64::from);
            Some([
                at.x.into(),
                at.y.into(),
                parent_x,
                parent_y,
                g,
                h,
                f,
                mark.into(),
                directions.unwrap_or(0).into(),
            ])
        };
        cells.filter_map(describe).flatten().collect()
    }

    /// Seven numbers a scan, latest first: its ends, its colour, what it found, and whether it is a side scan.
    /// What it found is 0 for nothing, 2 for a border between terrains, and otherwise 1.
    pub fn rays_in(&self, area: [Pos; 2], with_sides: bool, most: usize) -> Vec<i32> {
        let rays = self.recorder.rays().filter(|ray| with_sides || !ray.is_side);
        let rays = rays.map(|ray| (Pos::unpack(ray.from), Pos::unpack(ray.to), ray));
        let visible = rays.filter(|&(from, to, _)| overlaps(area, from, to)).take(most);
        visible
            .flat_map(|(from, to, ray)| {
                let found = i32::from(ray.end.is_find()) + i32::from(ray.end == End::Border);
                [from.x, from.y, to.x, to.y, ray.colour.into(), found, ray.is_side.into()]
            })
            .collect()
    }
}
