//! The readings that a table may have when its format gives it none. The documented reading comes first.

mod drawing;
mod numbers;

use super::Meaning::{self, Goal, Start, Terrain};
use super::table::Certainty::{self, Guessed, Usual};
use super::table::{GAP, Meanings, Symbol, SymbolTable};
use super::values::is_value;
use crate::formats::typed::MAX_GOALS;

/// More kinds of symbol than this are prose or data, and no guess is made.
const MAX_KINDS: usize = 24;

// Each list has the likeliest first.
const STARTS: &str = "S s start A P p @ O o I R a M 🟩 🟢 #";
const GOALS: &str = "G g goal E e F f B b T t D Z end exit 🟥 🔴 🏁 🚩";

pub(super) fn guess(table: &mut SymbolTable) {
    let frame = table.frame();
    let mut guesser = Guesser { symbols: &mut table.symbols, frame };
    let has_value = |symbol: &Symbol| is_value(&symbol.text);
    let is_marker = |symbol: &Symbol| {
        is_in("S G", symbol)
            || symbol.count == 1 && symbol.text != "#" && (is_in(STARTS, symbol) || is_in(GOALS, symbol))
    };
    if guesser.symbols.iter().any(has_value)
        && guesser.symbols.iter().all(|symbol| has_value(symbol) || is_marker(symbol) || symbol.text == GAP)
    {
        table.rivals = guesser.numbers();
    } else if guesser.symbols.len() <= MAX_KINDS {
        table.rivals = guesser.drawing();
    }
    list_goals(table);
}

/// Lists the cells of a symbol that was taken for several goals. One more than the limit is enough to refuse them.
fn list_goals(table: &mut SymbolTable) {
    let is_several = |symbol: &Symbol| symbol.meaning == Some(Goal) && symbol.count > 1;
    let Some(index) = table.symbols.iter().position(is_several) else { return };
    let places = (0..table.cells.len()).filter(|&at| usize::from(table.cells[at]) == index);
    table.all_goals = places.take(MAX_GOALS + 1).map(|at| table.cell_at(at)).collect();
    table.goal_symbol = Some(index);
}

fn is_in(list: &str, symbol: &Symbol) -> bool {
    list.split(' ').any(|text| text == symbol.text)
}

pub(super) fn cost(symbol: &Symbol) -> Option<Meaning> {
    symbol.text.parse().ok().filter(|times| (1..=9).contains(times)).map(Terrain)
}

struct Guesser<'a> {
    symbols: &'a mut [Symbol],
    /// The symbol that runs around the map.
    frame: Option<usize>,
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

    /// The present meanings, except where `change` gives another.
    fn changed(&self, change: impl Fn(usize, &Symbol) -> Option<Meaning>) -> Meanings {
        self.symbols
            .iter()
            .enumerate()
            .map(|(index, symbol)| change(index, symbol).or(symbol.meaning))
            .collect()
    }

    fn markers(&mut self) {
        let is_alone = |symbol: &Symbol| symbol.count == 1;
        let found = [self.first_of(STARTS, is_alone), self.first_of(GOALS, is_alone)];
        let letters = found.map(|index| index.map_or("", |index| &self.symbols[index].text)).concat();
        let is_usual =
            ["S", "G", "SG", "sg", "SE", "se", "AB", "SF", "startgoal"].contains(&letters.as_str());
        for (index, meaning) in found.into_iter().zip([Start, Goal]) {
            if let Some(index) = index {
                self.symbols[index].mean(meaning, if is_usual { Usual } else { Guessed });
            }
        }
        // A typed map has a G for each goal. Among other letters, G may be grass.
        let is_other_letter = |symbol: &Symbol| {
            symbol.text.contains(char::is_alphabetic) && !is_in("S G X x", symbol) && !is_value(&symbol.text)
        };
        if letters == "S" && !self.symbols.iter().any(is_other_letter) {
            self.give(Goal, Guessed, |symbol| symbol.text == "G");
        }
    }
}
