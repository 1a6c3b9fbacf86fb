//! Which neighbours Jump Point Search may prune, under each diagonal rule.
//!
//! Of all equally short paths it follows only those that move diagonally as early as they can (with
//! four-way moves: vertically). A neighbour is forced when a wall closes that preferred way to it.

use crate::grid::{Diagonal, Dir};

/// A forced neighbour and the wall that forces it, as directions from the jump point.
pub(crate) struct Forcing {
    pub wall: Dir,
    pub neighbour: Dir,
}

/// The forced neighbours of a cell that was entered moving in `dir`, given its free neighbours.
pub(crate) fn forcings(rule: Diagonal, dir: Dir, free: u8) -> impl Iterator<Item = Forcing> {
    // Eighths of a turn to the wall and to the neighbour, on either side.
    let turns = match rule {
        Diagonal::Always | Diagonal::OneCorner => Some(if dir.is_diagonal() { (3, 2) } else { (2, 1) }),
        Diagonal::NoCornerCutting | Diagonal::Never => side_scans(rule, dir).is_none().then_some((3, 2)),
    };
    let legal = rule.legal(free);
    let on_side = move |(wall, neighbour): (i8, i8), side: i8| {
        let wall = dir.turn(side * wall);
        let neighbour = dir.turn(side * neighbour);
        let is_forced = !wall.is_in(free) && neighbour.is_in(legal);
        // The diagonal between the way ahead and a forced turn opens with that turn.
        let diagonal = dir.turn(side);
        let has_diagonal = is_forced && rule == Diagonal::NoCornerCutting && diagonal.is_in(legal);
        let neighbours = [is_forced.then_some(neighbour), has_diagonal.then_some(diagonal)];
        neighbours.into_iter().flatten().map(move |neighbour| Forcing { wall, neighbour })
    };
    turns.into_iter().flat_map(move |turns| on_side(turns, -1).chain(on_side(turns, 1)))
}

/// The two directions in which a scan in `dir` looks sideways from each of its cells, if it does.
#[inline]
pub(crate) fn side_scans(rule: Diagonal, dir: Dir) -> Option<[Dir; 2]> {
    if dir.is_diagonal() {
        Some([dir.turn(-1), dir.turn(1)])
    } else {
        (rule == Diagonal::Never && dir.dx() == 0).then_some([dir.turn(-2), dir.turn(2)])
    }
}

/// The rules as tables, by direction of travel and set of free neighbours.
pub(crate) struct JumpRules {
    /// The direction byte of a node.
    pub directions: [[u8; 256]; 8],
    /// `FORCED` and `BLOCKED` flags.
    pub stops: [[u8; 256]; 8],
}

impl JumpRules {
    /// The cell has a forced neighbour.
    pub const FORCED: u8 = 1;
    /// The next step is not legal.
    pub const BLOCKED: u8 = 2;

    pub fn of(rule: Diagonal) -> &'static Self {
        use std::sync::OnceLock;
        static TABLES: [OnceLock<Box<JumpRules>>; 4] = [const { OnceLock::new() }; 4];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    fn new(rule: Diagonal) -> Self {
        let mut rules = Self { directions: [[0; 256]; 8], stops: [[0; 256]; 8] };
        for dir in Dir::all() {
            let natural =
                dir.bit() | side_scans(rule, dir).map_or(0, |[left, right]| left.bit() | right.bit());
            for free in 0..=u8::MAX {
                let legal = rule.legal(free);
                let forced = forcings(rule, dir, free).fold(0, |set, forcing| set | forcing.neighbour.bit());
                rules.directions[dir.index()][usize::from(free)] = natural | forced;
                rules.stops[dir.index()][usize::from(free)] =
                    u8::from(forced != 0) * Self::FORCED + u8::from(!dir.is_in(legal)) * Self::BLOCKED;
            }
        }
        rules
    }
}
