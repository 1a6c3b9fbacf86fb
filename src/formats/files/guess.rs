//! Default meanings, for a table whose format has none of its own.

use super::Meaning::{self, Floor, Goal, Start, Terrain, Wall};
use super::table::Certainty::{self, Guessed, Sure, Usual};
use super::table::{GAP, Symbol, SymbolTable, number};

/// More kinds of symbol than this are prose or data, and no guess is made.
const MAX_KINDS: usize = 24;

// Each list has the likeliest first.
const FLOORS: &str = ". 0 - _ · ░ ⬜ □ + o O c false False floor";
const WALLS: &str = "% @ * w W 1 T true True wall";
const STARTS: &str = "S s start A P p @ O o I R a M";
const GOALS: &str = "G g goal E e F f B b T t D Z end exit";

pub(super) fn guess(table: &mut SymbolTable) {
    let border = table.border_counts();
    let mut guesser = Guesser { symbols: &mut table.symbols, border };
    let is_number = |symbol: &Symbol| number(&symbol.text).is_some();
    if guesser.symbols.iter().any(is_number)
        && guesser.symbols.iter().all(|symbol| is_number(symbol) || is_marker(symbol) || symbol.text == GAP)
    {
        guesser.numbers();
    } else if guesser.symbols.len() <= MAX_KINDS {
        guesser.drawing();
    }
}

fn is_in(list: &str, symbol: &Symbol) -> bool {
    list.split(' ').any(|text| text == symbol.text)
}

fn is_marker(symbol: &Symbol) -> bool {
    is_in("S G", symbol) || symbol.count == 1 && (is_in(STARTS, symbol) || is_in(GOALS, symbol))
}

fn cost(symbol: &Symbol) -> Option<Meaning> {
    symbol.text.parse().ok().filter(|times| (1..=9).contains(times)).map(Terrain)
}

/// Blocks and the lines of boxes.
fn is_masonry(symbol: &Symbol) -> bool {
    let is_block = |first| matches!(first, '─'..='▟' | '■' | '⬛' | '🧱' | '🟥' | '🟫') && first != '░';
    symbol.text.starts_with(is_block)
}

struct Guesser<'a> {
    symbols: &'a mut [Symbol],
    /// How many cells of the border each symbol holds.
    border: Vec<usize>,
}

impl Guesser<'_> {
    fn has(&self, list: &str) -> bool {
        self.symbols.iter().any(|symbol| is_in(list, symbol))
    }

    fn has_meaning(&self, meaning: Meaning) -> bool {
        self.symbols.iter().any(|symbol| symbol.meaning == Some(meaning))
    }

    /// The symbols that have no meaning yet and pass `test`.
    fn open(&self, test: impl Fn(&Symbol) -> bool) -> Vec<usize> {
        let is_open = |symbol: &Symbol| symbol.meaning.is_none() && test(symbol);
        (0..self.symbols.len()).filter(|&index| is_open(&self.symbols[index])).collect()
    }

    fn give(&mut self, meaning: Meaning, certainty: Certainty, test: impl Fn(&Symbol) -> bool) {
        self.open(test).into_iter().for_each(|index| self.symbols[index].mean(meaning, certainty));
    }

    /// The first of a list that has no meaning yet and passes `test`.
    fn first_of(&self, list: &str, test: impl Fn(&Symbol) -> bool) -> Option<usize> {
        list.split(' ').find_map(|text| self.open(|symbol| symbol.text == text && test(symbol)).pop())
    }

    fn frames_the_map(&self, index: usize) -> bool {
        4 * self.border[index] >= 3 * self.border.iter().sum::<usize>()
    }

    fn give_costs(&mut self, certainty: Certainty) {
        for symbol in self.symbols.iter_mut().filter(|symbol| symbol.meaning.is_none()) {
            cost(symbol).into_iter().for_each(|meaning| symbol.mean(meaning, certainty));
        }
    }

    fn markers(&mut self) {
        let is_alone = |symbol: &Symbol| symbol.count == 1;
        let found = [self.first_of(STARTS, is_alone), self.first_of(GOALS, is_alone)];
        let letters = found.map(|index| index.map_or("", |index| &self.symbols[index].text)).concat();
        let is_usual =
            ["S", "G", "SG", "sg", "SE", "se", "AB", "SF", "startgoal"].contains(&letters.as_str());
        for (index, meaning) in found.into_iter().zip([Start, Goal]) {
            index
                .into_iter()
                .for_each(|index| self.symbols[index].mean(meaning, if is_usual { Usual } else { Guessed }));
        }
    }

    fn numbers(&mut self) {
        self.markers();
        let value = |symbol: &Symbol| number(&symbol.text);
        let others = self.open(|symbol| value(symbol).is_some() && !is_in("0 1 -1", symbol));
        let is_tile =
            |symbol: &Symbol| value(symbol).is_some_and(|value| value >= 0.0 && value.fract() == 0.0);
        let are_digits = others.iter().all(|&index| cost(&self.symbols[index]).is_some());
        let common = self.open(|symbol| value(symbol).is_some() && symbol.count > 1);
        if others.is_empty() {
            self.give(Wall, Guessed, |symbol| is_in("1 -1", symbol));
            self.give(Floor, Usual, |symbol| symbol.text == "0");
        } else if self.has("-1") {
            // Tiled's CSV export.
            self.give(Floor, Guessed, |symbol| symbol.text == "-1");
            self.give(Wall, Guessed, is_tile);
        } else if are_digits && !self.has("0 1") {
            self.give_costs(Guessed);
        } else if let Some(&frame) = common.iter().find(|&&index| self.is_frame_of_numbers(index, &common)) {
            self.symbols[frame].mean(Wall, Guessed);
            self.numbered_markers();
            self.give(Floor, Guessed, is_tile);
        } else if are_digits && (!self.has("0") || common.len() > 5) {
            self.give(Wall, Guessed, |symbol| symbol.text == "0");
            self.give_costs(Guessed);
        } else if self.has("0") && common.iter().all(|&index| is_tile(&self.symbols[index])) {
            self.give(Floor, Usual, |symbol| symbol.text == "0");
            self.give(Wall, Guessed, |symbol| symbol.text == "1");
            self.numbered_markers();
            self.give(Wall, Guessed, is_tile);
        }
        if !self.has_meaning(Floor) && self.has_meaning(Wall) {
            self.give(Floor, Usual, |symbol| symbol.text == GAP);
        }
    }

    /// A border of 0 is as likely to be open floor, and one of 1 among many digits is the cheapest cost.
    fn is_frame_of_numbers(&self, index: usize, common: &[usize]) -> bool {
        self.frames_the_map(index) && self.symbols[index].text != "0" && (self.has("0") || common.len() == 2)
    }

    /// One or two numbers that stand once each are the endpoints, the lower one the start.
    fn numbered_markers(&mut self) {
        let mut alone =
            self.open(|symbol| symbol.count == 1 && !is_in("0 1", symbol) && number(&symbol.text).is_some());
        let has_wall = self.has_meaning(Wall) || !self.open(|symbol| symbol.count > 1).is_empty();
        if alone.len() <= 2 && has_wall && !self.has_meaning(Start) && !self.has_meaning(Goal) {
            alone.sort_by_key(|&index| number(&self.symbols[index].text).map(|value| -value as i64));
            alone
                .into_iter()
                .zip([Goal, Start])
                .for_each(|(index, meaning)| self.symbols[index].mean(meaning, Guessed));
        }
    }

    fn drawing(&mut self) {
        let has_spaces = self.symbols.iter().any(|symbol| symbol.text == " ");
        let is_typed = self.symbols.iter().all(|symbol| is_in(". # X x S G 2 3 4 5 6 7 8 9", symbol));
        self.give(Wall, Sure, |symbol| symbol.text == "#" || is_masonry(symbol));
        self.give(Floor, Usual, |symbol| symbol.text == " ");
        self.markers();
        if has_spaces && self.has("|") {
            self.give(Wall, Usual, |symbol| is_in("| - + _", symbol));
        }
        self.crosses();
        if has_spaces && self.has_meaning(Start) && !self.has_meaning(Goal) {
            // The pellet of Pac-Man, or the target of Sokoban.
            self.give(Goal, Guessed, |symbol| symbol.text == "." && symbol.count == 1);
        }
        if self.has_meaning(Start) && !self.has_meaning(Goal) && self.has_meaning(Wall) {
            self.first_of("$ * !", |symbol| symbol.count == 1)
                .into_iter()
                .for_each(|index| self.symbols[index].mean(Goal, Guessed));
        }
        if let Some(floor) = self.first_of(FLOORS, |_| !has_spaces) {
            self.symbols[floor].mean(Floor, if self.symbols[floor].text == "." { Sure } else { Usual });
        }
        self.other_walls();
        self.give_costs(if self.has("1") { Guessed } else { Usual });
        let has_floor = self.symbols.iter().any(|symbol| matches!(symbol.meaning, Some(Floor | Terrain(_))));
        if self.has_meaning(Wall) && !is_typed {
            self.give(Floor, Usual, |symbol| symbol.text == GAP && !has_floor);
            let is_cell =
                |symbol: &Symbol| symbol.text != GAP && !symbol.text.contains([' ', '?', '\u{fffd}']);
            self.give(Floor, Guessed, is_cell);
        }
    }

    /// X is a wall, but people also mark the goal with one.
    fn crosses(&mut self) {
        let is_lone_cross = |symbol: &Symbol| is_in("X x", symbol) && symbol.count == 1;
        if self.has_meaning(Start) && !self.has_meaning(Goal) && !self.has("S") && self.has_meaning(Wall) {
            self.first_of("X x", is_lone_cross)
                .into_iter()
                .for_each(|index| self.symbols[index].mean(Goal, Guessed));
        }
        self.give(Wall, Guessed, is_lone_cross);
        self.give(Wall, if self.has("#") { Guessed } else { Usual }, |symbol| is_in("X x", symbol));
    }

    fn other_walls(&mut self) {
        let has_costs = self.has("2 3 4 5 6 7 8 9");
        if self.has("0") && !has_costs {
            self.give(Wall, Guessed, |symbol| is_in("1 -1", symbol));
        }
        if !self.has_meaning(Wall) {
            let could_be_wall = |symbol: &Symbol| {
                let is_cost = cost(symbol).is_some() && has_costs;
                !is_cost
                    && symbol.text != GAP
                    && !is_in("S G ?", symbol)
                    && (symbol.count > 1 || is_in(WALLS, symbol))
            };
            let candidates = self.open(could_be_wall);
            let frame = candidates.iter().copied().find(|&index| self.frames_the_map(index));
            let only =
                candidates.first().copied().filter(|_| candidates.len() == 1 && self.has_meaning(Floor));
            if let Some(wall) = frame.or(self.first_of(WALLS, could_be_wall)).or(only) {
                let is_clear = frame.is_some() && is_in("% @ * w W", &self.symbols[wall]);
                self.symbols[wall].mean(Wall, if is_clear { Usual } else { Guessed });
            }
        }
        // Inside a bare frame, one of two symbols must be the wall.
        let is_inner_wall =
            |(symbol, &border): (&Symbol, &usize)| symbol.meaning == Some(Wall) && symbol.count > border;
        let rest = self.open(|symbol| {
            symbol.count > 1 && cost(symbol).is_none() && !is_in("S G ? .", symbol) && symbol.text != GAP
        });
        if self.has_meaning(Floor)
            && rest.len() == 1
            && !self.symbols.iter().zip(&self.border).any(is_inner_wall)
        {
            self.symbols[rest[0]].mean(Wall, Guessed);
        }
        if self.has_meaning(Floor) && self.has_meaning(Wall) {
            self.give(Wall, Guessed, |symbol| is_in("% @ w W T |", symbol) && symbol.count > 1);
        }
    }
}
