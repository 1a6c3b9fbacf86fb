//! The readings of a map that is drawn with letters and signs.

use super::{GOALS, Guesser, cost, is_in};
use crate::Meaning::{Floor, Goal, Start, Terrain, Wall};
use crate::formats::files::table::Certainty::{Guessed, Sure, Usual};
use crate::formats::files::table::{GAP, Meanings, Symbol};

// Each list has the likeliest first.
const FLOORS: &str = ". 0 - _ · ░ ⬜ □ + o O c false floor";
const WALLS: &str = "% @ * w W 1 T true wall";
/// These are walls even beside another wall symbol.
const SECOND_WALLS: &str = "% @ w W T | wall";
/// Pac-Man's pellet, Sokoban's target, and other signs for a prize.
const PRIZES: &str = "X x . $ * !";

/// Blocks and the lines of boxes.
fn is_masonry(symbol: &Symbol) -> bool {
    let is_block = |first| matches!(first, '─'..='▟' | '■' | '⬛' | '🧱' | '🟥' | '🟫') && first != '░';
    // One red square is more likely the goal.
    symbol.text.starts_with(is_block) && !(symbol.count == 1 && is_in(GOALS, symbol))
}

/// A missing cell, a second S or a question mark is a mistake to report, and gets no guess.
fn may_be_guessed(symbol: &Symbol) -> bool {
    symbol.text != GAP && !is_in("S G", symbol) && !symbol.text.contains([' ', '?', '\u{fffd}'])
}

impl Guesser<'_> {
    /// Gives the symbols their documented meanings, and returns the other readings.
    pub(super) fn drawing(&mut self) -> Vec<Meanings> {
        let is_typed = self.symbols.iter().all(|symbol| is_in(". # X x S G 2 3 4 5 6 7 8 9", symbol));
        self.settled_symbols();
        let other_walls = self.guessed_walls();
        let cost_certainty = if self.has("1") { Guessed } else { Usual };
        for symbol in self.symbols.iter_mut().filter(|symbol| symbol.meaning.is_none()) {
            cost(symbol).into_iter().for_each(|meaning| symbol.mean(meaning, cost_certainty));
        }
        let has_floor = self.symbols.iter().any(|symbol| symbol.meaning == Some(Floor));
        let has_terrain = self.symbols.iter().any(|symbol| matches!(symbol.meaning, Some(Terrain(_))));
        if is_typed {
            return Vec::new();
        }
        self.give(Floor, Usual, |symbol| symbol.text == GAP && !has_floor);
        if self.has_meaning(Wall) || has_terrain && !has_floor {
            self.give(Floor, Guessed, may_be_guessed);
        }
        let is_guessed_wall = |symbol: &Symbol| symbol.meaning == Some(Wall) && symbol.certainty == Guessed;
        let walls = self.symbols.iter().filter(|symbol| symbol.meaning == Some(Wall)).count();
        let opened =
            (0..self.symbols.len()).filter(|&index| walls > 1 && is_guessed_wall(&self.symbols[index]));
        let opened = opened.map(|opened| self.changed(|index, _| (index == opened).then_some(Floor)));
        let swapped =
            other_walls.into_iter().map(|wall| {
                self.changed(|index, symbol| {
                    if index == wall { Some(Wall) } else { is_guessed_wall(symbol).then_some(Floor) }
                })
            });
        opened.chain(swapped).collect()
    }

    /// The symbols whose meaning does not depend on the shape of the map.
    fn settled_symbols(&mut self) {
        let has_spaces = self.symbols.iter().any(|symbol| symbol.text == " ");
        let has_other_frame = self.frame.is_some_and(|frame| is_in(WALLS, &self.symbols[frame]));
        let is_hash_wall = |symbol: &Symbol| symbol.text == "#" && (symbol.count > 1 || !has_other_frame);
        self.give(Wall, Sure, |symbol| is_hash_wall(symbol) || is_masonry(symbol));
        self.give(Floor, Usual, |symbol| symbol.text == " ");
        self.markers();
        if has_spaces && self.has("|") {
            self.give(Wall, Usual, |symbol| is_in("| - + _", symbol));
        }
        // In a typed map, an X beside an S stays a wall and a dot stays floor.
        let is_prize = |symbol: &Symbol| {
            symbol.count == 1
                && (has_spaces || symbol.text != "." && !(is_in("X x", symbol) && self.has("S")))
        };
        let lacks_goal = self.has_meaning(Start) && !self.has_meaning(Goal);
        let has_wall = self.has_meaning(Wall) || has_other_frame;
        if let Some(prize) = self.first_of(PRIZES, is_prize).filter(|_| lacks_goal && has_wall) {
            self.symbols[prize].mean(Goal, Guessed);
        }
        let is_only_wall = !self.has_meaning(Wall);
        self.give(Wall, Usual, |symbol| is_in("X x", symbol) && symbol.count > 1 && is_only_wall);
        self.give(Wall, Guessed, |symbol| is_in("X x", symbol));
        if let Some(floor) = self.first_of(FLOORS, |_| !has_spaces) {
            self.symbols[floor].mean(Floor, if self.symbols[floor].text == "." { Sure } else { Usual });
        }
    }

    /// Picks walls among the rest. Returns the symbols that could be the wall instead.
    fn guessed_walls(&mut self) -> Vec<usize> {
        let has_costs = self.has("2 3 4 5 6 7 8 9");
        let could_be_wall = |symbol: &Symbol| {
            may_be_guessed(symbol) && !(has_costs && cost(symbol).is_some()) && symbol.text != "."
        };
        if self.has("0") && !has_costs {
            self.give(Wall, Guessed, |symbol| is_in("1 -1", symbol));
        }
        let mut candidates =
            self.open(|symbol| could_be_wall(symbol) && (symbol.count > 1 || is_in(WALLS, symbol)));
        // The lines of a box are no wall yet: some symbol inside it must be.
        let has_wall =
            self.symbols.iter().any(|symbol| symbol.meaning == Some(Wall) && !is_in("| - + _", symbol));
        if has_wall || candidates.is_empty() || self.has_meaning(Wall) && candidates.len() > 1 {
            self.give(Wall, Guessed, |symbol| is_in(SECOND_WALLS, symbol) && symbol.count > 1);
            return Vec::new();
        }
        let rank = |index: usize| {
            WALLS.split(' ').position(|text| text == self.symbols[index].text).unwrap_or(usize::MAX)
        };
        candidates.sort_by_key(|&index| (Some(index) != self.frame, rank(index), self.symbols[index].count));
        let wall = candidates.remove(0);
        let is_clear = Some(wall) == self.frame && is_in("% @ * w W", &self.symbols[wall]);
        self.symbols[wall].mean(Wall, if is_clear { Usual } else { Guessed });
        if self.has_meaning(Floor) {
            self.give(Wall, Guessed, |symbol| is_in(SECOND_WALLS, symbol) && symbol.count > 1);
        }
        candidates.truncate(if is_clear { 0 } else { 3 });
        candidates
    }
}
