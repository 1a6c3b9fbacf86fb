//! Straight lines between cell centres, in integers.

use super::{Dir, Graph, Pos};

/// Bresenham's line, both ends included: one cell for each step along the longer axis.
/// It is not symmetric and skips cells that the true line crosses, so it is no sight test.
pub(crate) fn bresenham(from: Pos, to: Pos) -> impl Iterator<Item = Pos> {
    let dx = to.x - from.x;
    let dy = to.y - from.y;
    let long = dx.abs().max(dy.abs());
    let short = dx.abs().min(dy.abs());
    let mut across = 0;
    let mut drift = -2 * short;
    (0..=long).map(move |along| {
        drift += 2 * short;
        if drift > long {
            across += 1;
            drift -= 2 * long;
        }
        let (x, y) = if dx.abs() > dy.abs() { (along, across) } else { (across, along) };
        Pos::new(from.x + x * dx.signum(), from.y + y * dy.signum())
    })
}

/// A cell that the true line passes through.
pub(crate) struct Crossing {
    pub at: Pos,
    /// Its part of the line's length, relative to the other crossings.
    pub share: i32,
    /// Where the line leaves; diagonally only through an exact corner. `None` in the last cell.
    pub exit: Option<Dir>,
}

pub(crate) fn crossings(from: Pos, to: Pos) -> impl Iterator<Item = Crossing> {
    let dx = to.x - from.x;
    let dy = to.y - from.y;
    let horizontal = if dx > 0 { Dir::RIGHT } else { Dir::LEFT };
    let vertical = if dy > 0 { Dir::DOWN } else { Dir::UP };
    let diagonal = horizontal.turn(if (dx > 0) == (dy > 0) { 1 } else { -1 });
    // Time runs from 0 to `end`, scaled so that every cell border falls on a whole number.
    let half_column = dy.abs().max(1);
    let half_row = dx.abs().max(1);
    let end = 2 * half_column * half_row;
    let mut next_column = if dx == 0 { end } else { half_column };
    let mut next_row = if dy == 0 { end } else { half_row };
    let mut at = from;
    let mut now = 0;
    std::iter::from_fn(move || {
        if now == end {
            return None;
        }
        let leaves = next_column.min(next_row).min(end);
        let mut crossing = Crossing { at, share: leaves - now, exit: None };
        now = leaves;
        if leaves < end {
            let sideways = next_column == leaves;
            let upright = next_row == leaves;
            let exit = if !upright {
                horizontal
            } else if sideways {
                diagonal
            } else {
                vertical
            };
            next_column += 2 * half_column * i32::from(sideways);
            next_row += 2 * half_row * i32::from(upright);
            at = at.step(exit, 1);
            crossing.exit = Some(exit);
        }
        Some(crossing)
    })
}

pub(crate) struct Sight {
    pub blocker: Option<Pos>,
    pub cells_checked: u32,
}

/// The exact sight test: every crossed cell is floor, and touched corners obey the diagonal rule.
pub(crate) fn sight(graph: &Graph, from: Pos, to: Pos) -> Sight {
    let rule = graph.rule.for_sight();
    let mut cells_checked = 0;
    for Crossing { at, exit, .. } in crossings(from, to) {
        let Some(exit) = exit else { break };
        cells_checked += 1;
        if !rule.legal(graph.map.free_around(at)).contains(exit) {
            let mut suspects = [0, -1, 1].into_iter().map(|turn| at.step(exit.turn(turn), 1));
            return Sight { blocker: suspects.find(|&cell| !graph.map.is_free(cell)), cells_checked };
        }
    }
    Sight { blocker: None, cells_checked }
}

/// The Euclidean length, each stretch weighted by the terrain that it crosses.
pub(crate) fn length(graph: &Graph, from: Pos, to: Pos) -> f64 {
    if !graph.has_terrain() {
        return from.distance(to);
    }
    let (weighted, total) = crossings(from, to).fold((0.0, 0), |(weighted, total), cell| {
        (weighted + f64::from(cell.share) * graph.weight(cell.at), total + cell.share)
    });
    from.distance(to) * weighted / f64::from(total)
}

pub(crate) fn polyline_length(graph: &Graph, points: &[Pos]) -> f64 {
    points.windows(2).fold(0.0, |sum, pair| sum + length(graph, pair[0], pair[1]))
}

/// Every cell of a walk that runs straight or diagonally between its corners.
pub(crate) fn cells_along(corners: &[Pos]) -> Vec<Pos> {
    let legs = corners.windows(2).flat_map(|pair| bresenham(pair[0], pair[1]).skip(1));
    corners.first().copied().into_iter().chain(legs).collect()
}
