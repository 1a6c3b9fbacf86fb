//! The cells that an object of a Tiled map covers.

use std::f64::consts::TAU;

pub(super) type Point = [f64; 2];

const ELLIPSE_CORNERS: usize = 16;
/// In cells. A shape that is thinner than this could slip between the middles of two cells.
const THIN: f64 = 0.49;
/// In cells. A corner this near to a grid line is on it.
const ON_GRID: f64 = 0.15;

/// In pixels, from the object's own position and before its rotation.
#[derive(Clone)]
pub(super) enum Outline {
    /// A rectangle or a tile. Without a size it is a point.
    Box,
    Ellipse,
    Polygon(Vec<Point>),
    Polyline(Vec<Point>),
}

/// Corners in cells, from the top left of the map.
pub(super) struct Shape {
    corners: Vec<Point>,
    is_closed: bool,
}

impl Shape {
    /// `anchor` is the share of the size that lies left of and above the position. `place` turns pixels into cells.
    pub fn new(
        outline: &Outline,
        size: Point,
        anchor: Point,
        degrees: f64,
        place: impl Fn(Point) -> Point,
    ) -> Self {
        let scaled = |[x, y]: Point| [(x - anchor[0]) * size[0], (y - anchor[1]) * size[1]];
        let on_circle = |corner: usize| {
            let (sin, cos) = (TAU * corner as f64 / ELLIPSE_CORNERS as f64).sin_cos();
            scaled([(1.0 + cos) / 2.0, (1.0 + sin) / 2.0])
        };
        let corners = match outline {
            Outline::Box => [[0.0, 0.0], [1.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(scaled).into(),
            Outline::Ellipse => (0..ELLIPSE_CORNERS).map(on_circle).collect(),
            Outline::Polygon(points) | Outline::Polyline(points) => points.clone(),
        };
        // Tiled turns an object clockwise around its position.
        let (sin, cos) = degrees.to_radians().sin_cos();
        let turned = |[x, y]: Point| place([x * cos - y * sin, x * sin + y * cos]);
        Self {
            corners: corners.into_iter().map(turned).collect(),
            is_closed: !matches!(outline, Outline::Polyline(_)),
        }
    }

    pub fn middle(&self) -> Point {
        [0, 1].map(|axis| {
            self.corners.iter().map(|corner| corner[axis]).sum::<f64>() / self.corners.len() as f64
        })
    }

    fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        let next = self.corners.iter().cycle().skip(1).copied();
        self.corners
            .iter()
            .copied()
            .zip(next)
            .take(self.corners.len().saturating_sub(usize::from(!self.is_closed)))
    }

    pub fn perimeter(&self) -> f64 {
        self.edges().map(|([x, y], [to_x, to_y])| (to_x - x).hypot(to_y - y)).sum()
    }

    pub fn follows_grid(&self) -> bool {
        let is_near = |a: f64, b: f64| (a - b).abs() < ON_GRID;
        let is_on_grid = |(from, to): (Point, Point)| {
            from.iter().all(|&part| is_near(part, part.round()))
                && (is_near(from[0], to[0]) || is_near(from[1], to[1]))
        };
        self.is_closed && self.edges().all(is_on_grid)
    }

    /// About how many steps `cover` takes.
    pub fn work(&self) -> f64 {
        let perimeter = self.perimeter();
        (perimeter + 1.0) * (perimeter / 16.0 + self.corners.len() as f64 + 4.0)
    }

    /// Calls `mark` for each cell whose middle is inside. A line or a thin shape marks every cell that it passes through.
    pub fn cover(&self, mark: &mut dyn FnMut(i64, i64)) {
        let area = self.edges().map(|([x, y], [to_x, to_y])| x * to_y - to_x * y).sum::<f64>().abs() / 2.0;
        if !self.is_closed || 2.0 * area < THIN * self.perimeter() {
            self.trace(mark);
        }
        let rows = self.corners.iter().map(|corner| corner[1].round() as i64).filter(|_| self.is_closed);
        for y in rows.clone().min().unwrap_or(0)..rows.max().unwrap_or(0) {
            let level = y as f64 + 0.5;
            let crossing = |([x, y], [to_x, to_y]): (Point, Point)| {
                ((y <= level) != (to_y <= level))
                    .then(|| (x + (level - y) / (to_y - y) * (to_x - x)).round() as i64)
            };
            let mut crossings: Vec<i64> = self.edges().filter_map(crossing).collect();
            crossings.sort_unstable();
            crossings.chunks_exact(2).flat_map(|pair| pair[0]..pair[1]).for_each(|x| mark(x, y));
        }
    }

    fn trace(&self, mark: &mut dyn FnMut(i64, i64)) {
        let middle = self.middle();
        for (from, to) in self.edges() {
            let steps = (4.0 * (to[0] - from[0]).hypot(to[1] - from[1])).ceil().max(1.0);
            for step in 0..=steps as usize {
                let [x, y] = [0, 1].map(|axis| {
                    let part = from[axis] + (to[axis] - from[axis]) * step as f64 / steps;
                    // An edge on a grid line belongs to the cell on the side of the shape.
                    (part + 0.01 * (middle[axis] - part).signum()).floor() as i64
                });
                mark(x, y);
            }
        }
    }
}
