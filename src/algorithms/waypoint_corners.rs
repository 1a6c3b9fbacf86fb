//! Where waypoints are best placed.

use crate::grid::{Directions, Map, Pos};

/// The floor cells diagonally off an obstacle's corner, which is where shortest paths turn.
/// Where there are too many, it keeps one in each square of the smallest side that leaves at most `most`.
pub(crate) fn corner_waypoints(map: &Map, most: usize) -> Vec<Pos> {
    let cells = (0..map.height).flat_map(|y| (0..map.width).map(move |x| Pos::new(x, y)));
    let is_corner =
        |free: Directions| !(!free & free.turn(1) & free.turn(-1) & !Directions::STRAIGHT).is_empty();
    let all: Vec<Pos> = cells.filter(|&at| is_corner(map.free_around(at)) && map.is_free(at)).collect();
    if most == 0 {
        return Vec::new();
    }
    let mut side = 1;
    loop {
        let mut last_row = vec![-1; map.width as usize];
        let first_in_square = |at: &&Pos| {
            let row = at.y / side;
            std::mem::replace(&mut last_row[(at.x / side) as usize], row) != row
        };
        let kept: Vec<Pos> = all.iter().filter(first_in_square).take(most + 1).copied().collect();
        if kept.len() <= most {
            return kept;
        }
        side += side / 4 + 1;
    }
}
