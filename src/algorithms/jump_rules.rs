//! Which neighbours Jump Point Search may prune, under each diagonal rule.
//!
//! Of all equally short paths it follows only those that move diagonally as early as they can (with
//! four-way moves: vertically). A neighbour is forced when a wall closes that preferred way to it.

use crate::grid::{Diagonal, Dir, Directions};

/// A forced neighbour and the wall that forces it, as directions from the jump point.
pub(super) struct Forcing {
    pub wall: Dir,
    pub neighbour: Dir,
}

/// The forced neighbours of a cell that was entered moving in `dir`, given its free neighbours.
pub(super) fn forcings(rule: Diagonal, dir: Dir, free: Directions) -> impl Iterator<Item = Forcing> {
    // Eighths of a turn to the wall and to the neighbour, on either side.
    let turns = match rule {
        Diagonal::Always | Diagonal::OneCorner => Some(if dir.is_diagonal() { (3, 2) } else { (2, 1) }),
        Diagonal::NoCornerCutting | Diagonal::Never => side_scans(rule, dir).is_none().then_some((3, 2)),
    };
    let legal = rule.legal(free);
    let on_side = move |(wall, neighbour): (i8, i8), side: i8| {
        let wall = dir.turn(side * wall);
        let neighbour = dir.turn(side * neighbour);
        let is_forced = !free.contains(wall) && legal.contains(neighbour);
        // The diagonal between the way ahead and a forced turn opens with that turn.
        let diagonal = dir.turn(side);
        let has_diagonal = is_forced && rule == Diagonal::NoCornerCutting && legal.contains(diagonal);
        let neighbours = [is_forced.then_some(neighbour), has_diagonal.then_some(diagonal)];
        neighbours.into_iter().flatten().map(move |neighbour| Forcing { wall, neighbour })
    };
    turns.into_iter().flat_map(move |turns| on_side(turns, -1).chain(on_side(turns, 1)))
}

/// The two directions in which a scan in `dir` looks sideways from each of its cells, if it does.
#[inline]
pub(super) fn side_scans(rule: Diagonal, dir: Dir) -> Option<[Dir; 2]> {
    if dir.is_diagonal() {
        Some([dir.turn(-1), dir.turn(1)])
    } else {
        (rule == Diagonal::Never && dir.dx() == 0).then_some([dir.turn(-2), dir.turn(2)])
    }
}

/// Why a scan cannot simply go on from a cell.
#[derive(Clone, Copy, Default)]
pub(crate) struct Halt(u8);

impl Halt {
    const FORCED: u8 = 1;
    const BLOCKED: u8 = 2;

    #[inline(always)]
    pub fn is_any(self) -> bool {
        self.0 != 0
    }

    /// The cell has a forced neighbour.
    #[inline(always)]
    pub fn is_forced(self) -> bool {
        self.0 & Self::FORCED != 0
    }

    /// The next step is not legal.
    #[inline(always)]
    pub fn is_blocked(self) -> bool {
        self.0 & Self::BLOCKED != 0
    }
}

/// The rules as tables, by direction of travel and set of free neighbours.
pub(crate) struct JumpRules {
    onward: [[Directions; 256]; 8],
    halts: [[Halt; 256]; 8],
}

impl JumpRules {
    pub fn of(rule: Diagonal) -> &'static Self {
        use std::sync::OnceLock;
        static TABLES: [OnceLock<Box<JumpRules>>; 4] = [const { OnceLock::new() }; 4];
        TABLES[rule as usize].get_or_init(|| Box::new(Self::new(rule)))
    }

    fn new(rule: Diagonal) -> Self {
        let mut rules = Self { onward: [[Directions::NONE; 256]; 8], halts: [[Halt::default(); 256]; 8] };
        for dir in Dir::all() {
            let natural: Directions = side_scans(rule, dir).into_iter().flatten().chain([dir]).collect();
            for free in (0..=u8::MAX).map(Directions::from_byte) {
                let forced: Directions = forcings(rule, dir, free).map(|forcing| forcing.neighbour).collect();
                let is_blocked = !rule.legal(free).contains(dir);
                rules.onward[dir.index()][free.index()] = natural | forced;
                rules.halts[dir.index()][free.index()] =
                    Halt(u8::from(!forced.is_empty()) * Halt::FORCED + u8::from(is_blocked) * Halt::BLOCKED);
            }
        }
        rules
    }

    /// The direction byte of a node.
    #[inline(always)]
    pub fn onward(&self, dir: Dir, free: Directions) -> Directions {
        self.onward[dir.index()][free.index()]
    }

    #[inline(always)]
    pub fn halt(&self, dir: Dir, free: Directions) -> Halt {
        self.halts[dir.index()][free.index()]
    }
}
