//! The readings of a table of numbers.

use super::{Guesser, cost, is_in};
use crate::Meaning::{self, Floor, Goal, Start, Wall};
use crate::formats::files::table::Certainty::{Guessed, Usual};
use crate::formats::files::table::{GAP, Meanings, Symbol};
use crate::formats::files::values::{is_value, number};

/// In a table of costs, a number from here up stands for a wall.
const HUGE_COST: f64 = 99.0;

/// A way in which programs store a map.
#[derive(Clone, Copy, PartialEq)]
enum Convention {
    /// This number is the floor, and every other one a wall.
    Floor(f64),
    /// This number is the wall, and every other one a kind of floor.
    Wall(f64),
    /// 1 to 9 are costs. 0, and any number that is negative or huge, is a wall.
    Costs,
    /// Only `inf` and `nan` are walls, so 0 is floor.
    CostsFromZero,
}

fn value(symbol: &Symbol) -> Option<f64> {
    match symbol.text.as_str() {
        "true" => Some(1.0),
        "false" => Some(0.0),
        "inf" | "nan" => Some(f64::INFINITY),
        text => number(text),
    }
}

impl Convention {
    /// Nothing for a number that has no place in it, such as a fraction.
    fn meaning(self, symbol: &Symbol) -> Option<Meaning> {
        let value = value(symbol).filter(|value| value.is_infinite() || value.fract() == 0.0)?;
        match self {
            Self::Floor(floor) => Some(if value == floor { Floor } else { Wall }),
            Self::Wall(wall) => Some(if value == wall { Wall } else { Floor }),
            Self::CostsFromZero if value == 0.0 => Some(Floor),
            _ if value <= 0.0 || value >= HUGE_COST => Some(Wall),
            _ if value == 1.0 && self == Self::CostsFromZero => Some(Floor),
            _ => cost(symbol),
        }
    }
}

impl Guesser<'_> {
    /// Gives the symbols their documented meanings, and returns the other readings.
    pub(super) fn numbers(&mut self) -> Vec<Meanings> {
        self.markers();
        self.numbered_markers();
        // A spreadsheet whose floor is blank has only its walls and costs typed in.
        let is_floor_blank = self.symbols.iter().any(|symbol| symbol.text == GAP) && !self.has("0 false");
        let open = self.open(|symbol| is_value(&symbol.text));
        let fits = |convention: &Convention| {
            open.iter().all(|&index| convention.meaning(&self.symbols[index]).is_some())
        };
        let possible = self.conventions(&open, is_floor_blank);
        let mut conventions: Vec<_> = possible.iter().copied().filter(fits).collect();
        // If none fits, the documented one leaves only the misfit without a meaning, so an error names that number.
        if conventions.is_empty() {
            conventions.push(possible[0]);
        }
        let readings = conventions.iter().map(|convention| {
            self.changed(|index, symbol| convention.meaning(symbol).filter(|_| open.contains(&index)))
        });
        let mut readings = readings.fold(Vec::new(), |mut distinct: Vec<Meanings>, reading| {
            distinct.extend((!distinct.contains(&reading)).then_some(reading));
            distinct
        });
        for (symbol, meaning) in self.symbols.iter_mut().zip(readings.remove(0)) {
            let is_usual = symbol.text == "inf" || meaning == Some(Floor) && is_in("0 false", symbol);
            if let Some(meaning) = meaning.filter(|_| symbol.meaning.is_none()) {
                symbol.mean(meaning, if is_usual { Usual } else { Guessed });
            }
        }
        self.give(Floor, Usual, |symbol| symbol.text == GAP && is_floor_blank);
        readings
    }

    /// The documented one comes first. Where it stands alone, the symbols have settled the reading.
    fn conventions(&self, open: &[usize], is_floor_blank: bool) -> Vec<Convention> {
        let values: Vec<f64> = open.iter().filter_map(|&index| value(&self.symbols[index])).collect();
        let has = |wanted: f64| values.contains(&wanted);
        if has(f64::INFINITY) {
            // In a table of 0 and 1, a stray `nan` does not turn the walls into costs.
            let is_binary = has(0.0) && values.iter().all(|value| [0.0, 1.0, f64::INFINITY].contains(value));
            return is_binary
                .then_some(Convention::Floor(0.0))
                .into_iter()
                .chain([Convention::CostsFromZero])
                .collect();
        }
        if is_floor_blank || open.iter().all(|&index| is_in("0 1", &self.symbols[index])) {
            return vec![Convention::Floor(0.0)];
        }
        let frame = self.frame.and_then(|index| value(&self.symbols[index])).filter(|&frame| frame != 0.0);
        let commonest =
            open.iter().map(|&index| &self.symbols[index]).max_by_key(|symbol| symbol.count).and_then(value);
        let is_occupancy = has(0.0) && has(100.0);
        let has_tiles = values.iter().any(|value| value.abs() > 1.0) || !has(0.0);
        let repeated = open.iter().filter(|&&index| self.symbols[index].count > 1).count();
        let documented = match frame {
            // Tiled's CSV export has -1 for no tile.
            _ if has(-1.0) && has_tiles && !is_occupancy && values.len() > 1 => Convention::Floor(-1.0),
            Some(frame) if frame > 0.0 && !has(0.0) && values.len() == 2 => Convention::Wall(frame),
            _ if !has(0.0) && !has(-1.0) || repeated > 5 => Convention::Costs,
            _ => Convention::Floor(0.0),
        };
        let others = [
            has(0.0).then_some(Convention::Floor(0.0)),
            has(-1.0).then_some(Convention::Floor(-1.0)),
            frame.or(has(1.0).then_some(1.0)).filter(|_| has(0.0)).map(Convention::Wall),
            (values.len() > 1 && !self.has("true")).then_some(Convention::Costs),
            commonest
                .filter(|_| {
                    has(0.0) || has(-1.0) || frame.is_some() || values.iter().any(|&value| value > 9.0)
                })
                .map(Convention::Floor),
            has(0.0).then_some(Convention::Wall(0.0)).filter(|_| values.len() == 2),
        ];
        [documented].into_iter().chain(others.into_iter().flatten()).collect()
    }

    /// Beside a floor and a wall, one or two numbers that stand once each are the endpoints, the lower one the start.
    fn numbered_markers(&mut self) {
        let is_marker =
            |symbol: &Symbol| symbol.count == 1 && number(&symbol.text).is_some_and(|value| value > 1.0);
        let mut alone = self.open(is_marker);
        let others = self.open(|symbol| !is_marker(symbol) && symbol.text != GAP).len();
        // Without a 0, three or more digits are costs, and a digit that stands once is only a peak.
        let most_others = if self.has("0") { 4 } else { 2 * usize::from(self.frame.is_some()) };
        let has_floor_and_wall = (2..=most_others).contains(&others) && !self.has("inf nan -1");
        if alone.len() <= 2 && has_floor_and_wall && !self.has_meaning(Start) && !self.has_meaning(Goal) {
            alone.sort_by_key(|&index| number(&self.symbols[index].text).map(|value| -value as i64));
            for (index, meaning) in alone.into_iter().zip([Goal, Start]) {
                self.symbols[index].mean(meaning, Guessed);
            }
        }
    }
}
