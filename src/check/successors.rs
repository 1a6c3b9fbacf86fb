//! What an expansion finds. Correct Jump Point Searches differ in where their scans stop.

use crate::algorithms::JumpRules;
use crate::grid::{Diagonal, Dir, Directions, Graph, Pos, Tiles};

/// One of the ways to write Jump Point Search.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Dialect {
    /// A jump point may also scan in directions that it need not.
    pub scans_all: bool,
    /// A scan stops beside every wall's end, whether or not a neighbour is forced there.
    pub is_eager: bool,
    /// With four-way moves, it is the horizontal scans that look to both sides.
    pub is_transposed: bool,
    /// A scan may stop at any cell that the log lists.
    pub stops_anywhere: bool,
}

pub(super) struct Find {
    pub at: Pos,
    pub length: i32,
    /// Where a jump point must scan on.
    pub onward: Directions,
    /// Whether the scan cannot have missed it.
    pub is_certain: bool,
}

pub(super) struct Scanner<'a> {
    pub graph: &'a Graph,
    pub goal: Pos,
    pub dialect: Dialect,
    /// Empty unless scans may stop anywhere.
    pub listed: &'a Tiles<bool>,
}

impl Scanner<'_> {
    fn side_scans(&self, dir: Dir) -> Option<[Dir; 2]> {
        if dir.is_diagonal() {
            return Some([dir.turn(-1), dir.turn(1)]);
        }
        let scans_sideways =
            self.graph.rule == Diagonal::Never && (dir.dx() == 0) != self.dialect.is_transposed;
        scans_sideways.then_some([dir.turn(-2), dir.turn(2)])
    }

    /// Whether a scan stops at a cell for what stands around it, and the directions that go on from there.
    fn halt(&self, at: Pos, dir: Dir) -> (bool, Directions) {
        let free = self.graph.map.free_around(at);
        let rule = self.graph.rule;
        if rule != Diagonal::Never {
            let stops_as =
                if self.dialect.is_eager && rule == Diagonal::OneCorner { Diagonal::Always } else { rule };
            return (
                JumpRules::of(stops_as).halt(dir, free).is_forced(),
                JumpRules::of(rule).onward(dir, free),
            );
        }
        let opens = |side: &i8| free.contains(dir.turn(2 * side)) && !free.contains(dir.turn(3 * side));
        let forced: Directions = [-1, 1].into_iter().filter(opens).map(|side| dir.turn(2 * side)).collect();
        let sides = self.side_scans(dir);
        let natural: Directions = sides.into_iter().flatten().chain([dir]).collect();
        (!forced.is_empty() && (sides.is_none() || self.dialect.is_eager), natural | forced)
    }

    /// A neighbour that makes a scan stop at a cell, if one does.
    pub fn forced_neighbour(&self, at: Pos, dir: Dir) -> Option<Pos> {
        let (is_forced, onward) = self.halt(at, dir);
        let is_natural =
            |other: Dir| other == dir || self.side_scans(dir).is_some_and(|sides| sides.contains(&other));
        let forced = (onward & self.graph.legal(at)).iter().filter(|&other| is_forced && !is_natural(other));
        forced.min_by_key(|other| other.is_diagonal()).map(|other| at.step(other, 1))
    }

    /// Reports where a scan stops, and where it may stop before that. Returns whether it found a jump point.
    pub fn scan(&self, from: Pos, dir: Dir, report: &mut dyn FnMut(Find)) -> bool {
        let mut at = from;
        let mut length = 0;
        let mut is_certain = true;
        while self.graph.legal(at).contains(dir) {
            at = at.step(dir, 1);
            length += 1;
            let (is_forced, onward) = self.halt(at, dir);
            let finds = |side: Dir| self.scan(at, side, &mut |_| {});
            if at == self.goal
                || is_forced
                || self.side_scans(dir).is_some_and(|sides| sides.into_iter().any(finds))
            {
                report(Find { at, length, onward, is_certain });
                return true;
            }
            if self.dialect.stops_anywhere && self.listed.get(at) {
                report(Find { at, length, onward, is_certain: false });
                is_certain = false;
            }
        }
        false
    }
}
