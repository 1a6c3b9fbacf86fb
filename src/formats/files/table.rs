//! A table of symbols. Every format ends here, so all share their limits.

use super::values::canonical;
use super::{Meaning, Note};
use crate::Grid;
use crate::formats::lines::all_lines;
use crate::grid::{Cell, FLOOR, MAX_SIDE, MAX_TERRAIN, WALL};
use crate::{Error, formats::lines::ENDPOINTS};
use serde::Serialize;
use std::collections::{HashMap, HashSet};

const MAX_SYMBOLS: usize = 50_000;
const MAX_SYMBOL_LENGTH: usize = 40;

/// The symbol of an empty field, and of the cells that a short row lacks.
pub(super) const GAP: &str = "";

/// A meaning for each symbol of a table, in the order of its symbols.
pub(super) type Meanings = Vec<Option<Meaning>>;

#[derive(Clone, Copy, PartialEq, Default)]
pub(super) enum Certainty {
    /// It gets a note.
    #[default]
    Guessed,
    /// It gets no note, but gives way to a wall that the caller names.
    Usual,
    Sure,
    /// The caller said so.
    Told,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify), tsify(rename = "MapSymbol"))]
pub(crate) struct Symbol {
    pub(super) text: String,
    /// What the format calls it.
    pub(super) alias: Option<&'static str>,
    pub(super) count: usize,
    pub(super) meaning: Option<Meaning>,
    #[serde(skip)]
    pub(super) certainty: Certainty,
    /// Where in the text it first stands, and next, in bytes.
    #[serde(skip)]
    pub(super) offsets: [usize; 2],
}

impl Symbol {
    /// Whether it marks the start or a goal.
    pub(super) fn is_marker(&self) -> bool {
        matches!(self.meaning, Some(Meaning::Start | Meaning::Goal))
    }

    pub(super) fn mean(&mut self, meaning: Meaning, certainty: Certainty) {
        self.meaning = Some(meaning);
        self.certainty = certainty;
    }
}

/// The layers or levels of a file.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
pub(crate) struct Choices {
    pub(super) names: Vec<String>,
    pub(super) chosen: usize,
}

impl Choices {
    /// A name that repeats gets its place added, so that each can be asked for.
    pub(super) fn new(names: impl IntoIterator<Item = String>) -> Self {
        let mut seen = HashSet::new();
        let unique = |(index, name): (usize, String)| {
            if seen.insert(name.clone()) { name } else { format!("{name} ({})", index + 1) }
        };
        Self { names: names.into_iter().enumerate().map(unique).collect(), chosen: 0 }
    }

    /// Chooses by name, or else by place.
    pub(super) fn choose(&mut self, option: &'static str, wanted: &str) -> Result<(), Error> {
        let names = &self.names;
        let named = |is_same: fn(&str, &str) -> bool| names.iter().position(|name| is_same(name, wanted));
        let found = named(|name, wanted| name == wanted)
            .or_else(|| named(str::eq_ignore_ascii_case))
            .or_else(|| wanted.parse().ok().filter(|&place| place < names.len().max(1)));
        let expected = || match names.len() {
            0 => format!("left out, since this file has no {option}s"),
            count => format!("one of \"{}\"", names[..count.min(20)].join("\", \"")),
        };
        self.chosen = found.ok_or_else(|| Error::bad_value(option, &expected()))?;
        Ok(())
    }
}

/// The text that a table came from, to name places in it.
#[derive(Clone, Copy)]
pub(super) struct Text<'a>(pub &'a str);

impl Text<'_> {
    /// 0 for a copy, which has no place in the text.
    pub fn offset(self, part: &str) -> usize {
        let offset = (part.as_ptr() as usize).wrapping_sub(self.0.as_ptr() as usize);
        if offset <= self.0.len() { offset } else { 0 }
    }

    /// A line and a column, from 1. It reads all that comes before, so it is for errors and notes only.
    pub fn place(self, offset: usize) -> (usize, usize) {
        let last = (1..).zip(all_lines(self.0.get(..offset).unwrap_or(""))).last();
        let (line, before) = last.unwrap_or((1, ""));
        if self.0[..self.offset(before) + before.len()].len() < offset {
            return (line + 1, 1);
        }
        (line, before.chars().count() + 1)
    }

    pub fn line(self, part: &str) -> usize {
        self.place(self.offset(part)).0
    }
}

/// How a file writes a cell as two numbers.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    pub is_row_first: bool,
    pub is_from_one: bool,
}

impl Numbering {
    fn cell(self, [first, second]: Cell) -> Cell {
        let cell = if self.is_row_first { [second, first] } else { [first, second] };
        cell.map(|value| value.wrapping_sub(self.is_from_one.into()))
    }
}

pub(super) struct SymbolTable<'a> {
    pub text: Text<'a>,
    /// Indices into `symbols`, row after row.
    pub cells: Vec<u16>,
    pub symbols: Vec<Symbol>,
    pub width: usize,
    /// Endpoints that the file gives as coordinates.
    pub endpoints: [Option<Cell>; 2],
    /// All goals of a map that has several.
    pub all_goals: Vec<Cell>,
    /// The symbol that marks those goals. Goals that are given as coordinates have none.
    pub goal_symbol: Option<usize>,
    /// Why there is a `GAP`.
    pub gap: Option<Error>,
    /// Other meanings that the symbols may have. `evidence::weigh` compares them with the present ones.
    pub rivals: Vec<Meanings>,
    pub notes: Vec<Note>,
    pub layers: Choices,
    pub levels: Choices,
    ascii: [Option<u16>; 128],
    others: HashMap<String, u16>,
    row_ends: Vec<usize>,
    /// Where the row first ran past the width.
    overrun: Option<usize>,
}

impl<'a> SymbolTable<'a> {
    pub fn new(text: Text<'a>) -> Self {
        Self {
            text,
            cells: Vec::new(),
            symbols: Vec::new(),
            width: 0,
            endpoints: [None; 2],
            all_goals: Vec::new(),
            goal_symbol: None,
            gap: None,
            rivals: Vec::new(),
            notes: Vec::new(),
            layers: Choices::default(),
            levels: Choices::default(),
            ascii: [None; 128],
            others: HashMap::new(),
            row_ends: Vec::new(),
            overrun: None,
        }
    }

    /// A table of tile numbers or greys.
    pub fn of_numbers(width: usize, numbers: impl IntoIterator<Item = u32>) -> Result<Self, Error> {
        let mut table = Self::new(Text(""));
        let mut indices = HashMap::new();
        let mut latest = None;
        for number in numbers {
            let index = match latest {
                Some((same, index)) if same == number => index,
                _ => match indices.get(&number) {
                    Some(&index) => index,
                    None => *indices.entry(number).or_insert(table.index_of(&number.to_string())?),
                },
            };
            latest = Some((number, index));
            table.symbols[usize::from(index)].count += 1;
            table.cells.push(index);
        }
        table.width = width;
        Ok(table)
    }

    /// A table of symbols that are each one ASCII character.
    pub fn of_ascii(width: usize, symbols: &[u8]) -> Self {
        let mut table = Self { width, ..Self::new(Text("")) };
        for &byte in symbols {
            let index = *table.ascii[usize::from(byte)].get_or_insert_with(|| {
                table.symbols.push(Symbol { text: char::from(byte).into(), ..Symbol::default() });
                table.symbols.len() as u16 - 1
            });
            table.symbols[usize::from(index)].count += 1;
            table.cells.push(index);
        }
        table
    }

    pub fn meanings(&self) -> Meanings {
        self.symbols.iter().map(|symbol| symbol.meaning).collect()
    }

    /// The cells under these meanings, without endpoints. A symbol with no meaning is floor.
    pub fn grid_with(&self, meanings: &Meanings) -> Grid {
        let value = |meaning: &Option<Meaning>| match meaning {
            Some(Meaning::Wall) => WALL,
            Some(Meaning::Terrain(times)) => (*times).clamp(FLOOR, MAX_TERRAIN),
            _ => FLOOR,
        };
        let by_symbol: Vec<u8> = meanings.iter().map(value).collect();
        let values: Vec<u8> = self.cells.iter().map(|&index| by_symbol[usize::from(index)]).collect();
        Grid::from_values(self.width, &values)
    }

    pub fn height(&self) -> usize {
        self.cells.len() / self.width.max(1)
    }

    #[inline]
    fn index_of(&mut self, text: &str) -> Result<u16, Error> {
        let known = match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)],
            _ => self.others.get(text).copied(),
        };
        known.map_or_else(|| self.add_symbol(text), Ok)
    }

    #[cold]
    fn add_symbol(&mut self, text: &str) -> Result<u16, Error> {
        if self.symbols.len() == MAX_SYMBOLS {
            return Err(Error::TooManySymbols { limit: MAX_SYMBOLS });
        }
        let index = self.symbols.len() as u16;
        match text.as_bytes() {
            &[byte] => self.ascii[usize::from(byte)] = Some(index),
            _ => drop(self.others.insert(text.into(), index)),
        }
        self.symbols
            .push(Symbol { text: text.chars().take(MAX_SYMBOL_LENGTH).collect(), ..Symbol::default() });
        Ok(index)
    }

    fn in_row(&self) -> usize {
        self.cells.len() - self.row_ends.last().unwrap_or(&0)
    }

    /// `source` is where it stands in the text.
    #[inline]
    pub fn push(&mut self, symbol: &str, source: &str) -> Result<(), Error> {
        let in_row = self.in_row();
        if in_row == MAX_SIDE || self.row_ends.len() == MAX_SIDE {
            return Err(Error::TooLarge { line: self.text.line(source) });
        }
        if in_row == self.width {
            self.overrun = Some(self.text.offset(source));
        }
        let index = self.index_of(symbol)?;
        let symbol = &mut self.symbols[usize::from(index)];
        if let Some(offset) = symbol.offsets.get_mut(symbol.count) {
            *offset = self.text.offset(source);
        }
        symbol.count += 1;
        self.cells.push(index);
        Ok(())
    }

    /// Adds what stands between two separators. A number is one symbol however it is written.
    pub fn push_field(&mut self, field: &str) -> Result<(), Error> {
        if field.is_empty() && self.gap.is_none() {
            let (line, column) = self.text.place(self.text.offset(field));
            self.gap = Some(Error::EmptyCell { line, column });
        }
        self.push(&canonical(field), field)
    }

    /// `last` is the text that the row ends with.
    pub fn end_row(&mut self, last: &str) -> Result<(), Error> {
        if self.row_ends.len() == MAX_SIDE {
            return Err(Error::TooLarge { line: self.text.line(last) });
        }
        let found = self.in_row();
        let overrun = self.overrun.take();
        if self.row_ends.is_empty() {
            self.width = found;
        }
        if found != self.width && self.gap.is_none() {
            let (line, column) = self.text.place(overrun.unwrap_or(self.text.offset(last) + last.len()));
            self.gap = Some(Error::Ragged { line, column, found, expected: self.width });
        }
        self.row_ends.push(self.cells.len());
        Ok(())
    }

    /// Fills short rows with `filler`.
    pub fn finish(mut self, filler: &str) -> Result<Self, Error> {
        let ends = std::mem::take(&mut self.row_ends);
        let rows = || [&0].into_iter().chain(&ends).zip(&ends).map(|(&start, &end)| start..end);
        self.width = rows().map(|row| row.len()).max().filter(|&width| width > 0).ok_or(Error::NoMap)?;
        let missing = self.width * ends.len() - self.cells.len();
        if missing > 0 {
            let filler = self.index_of(filler)?;
            self.symbols[usize::from(filler)].count += missing;
            let mut cells = vec![filler; self.width * ends.len()];
            for (row, filled) in rows().zip(cells.chunks_mut(self.width)) {
                filled[..row.len()].copy_from_slice(&self.cells[row]);
            }
            self.cells = cells;
        }
        Ok(self)
    }

    /// The cell at a place in `cells`.
    pub fn cell_at(&self, place: usize) -> Cell {
        [(place % self.width) as u32, (place / self.width) as u32]
    }

    /// Gives nothing for a cell that is off the map.
    pub fn symbol_at(&self, [x, y]: Cell) -> Option<&Symbol> {
        let index = self.cells.chunks(self.width).nth(y as usize)?.get(x as usize)?;
        Some(&self.symbols[usize::from(*index)])
    }

    /// A file may give one endpoint twice, as a symbol and as coordinates.
    pub fn set_endpoint(&mut self, which: usize, cell: Cell, source: &str) -> Result<(), Error> {
        if self.endpoints[which].replace(cell).is_none_or(|earlier| earlier == cell) {
            return Ok(());
        }
        let (line, column) = self.text.place(self.text.offset(source));
        Err(Error::SecondEndpoint { line, column, name: ENDPOINTS[which] })
    }

    /// Takes goals that the file gives as coordinates. A cell that is listed twice counts once.
    pub fn set_goals(&mut self, goals: impl IntoIterator<Item = Cell>) {
        let mut seen = HashSet::new();
        let goals: Vec<Cell> = goals.into_iter().filter(|&goal| seen.insert(goal)).collect();
        self.endpoints[1] = goals.first().copied();
        if goals.len() > 1 {
            (self.all_goals, self.goal_symbol) = (goals, None);
        }
    }

    /// Takes endpoints whose numbering is not stated. The likeliest numbering that fits the map counts.
    pub fn guess_endpoints(
        &mut self,
        start: Option<Cell>,
        goals: &[Cell],
        likeliest: Numbering,
        source: &str,
    ) {
        let is_marked =
            self.symbols.iter().any(|symbol| symbol.is_marker() && symbol.certainty != Certainty::Guessed);
        if start.is_none() && goals.is_empty() || is_marked {
            return;
        }
        let line = self.text.line(source);
        let numberings =
            [[true, true], [true, false], [false, true], [false, false]].map(|[origin, axes]| Numbering {
                is_row_first: likeliest.is_row_first != axes,
                is_from_one: likeliest.is_from_one != origin,
            });
        // A guessed marker under an endpoint shows the numbering. Among equals, the last one is the likeliest.
        let with_score = |numbering: Numbering| {
            let symbols = start.iter().chain(goals).map(|&pair| self.symbol_at(numbering.cell(pair)));
            let markers_met: Option<usize> =
                symbols.map(|symbol| Some(usize::from(symbol?.is_marker()))).sum();
            // Few programs count from another number than their language does, so one marker may be met by chance.
            Some((numbering, markers_met? + usize::from(numbering.is_from_one == likeliest.is_from_one)))
        };
        let Some((numbering, _)) =
            numberings.into_iter().filter_map(with_score).max_by_key(|&(_, score)| score)
        else {
            return self.notes.push(Note::SkippedLine { line });
        };
        self.endpoints[0] = start.map(|pair| numbering.cell(pair));
        self.set_goals(goals.iter().map(|&pair| numbering.cell(pair)));
        let Numbering { is_row_first, is_from_one } = numbering;
        self.notes.push(Note::GuessedEndpoints { line, is_row_first, is_from_one });
    }

    /// The symbol that holds the border, but for a few doors. A table of under three rows or columns has none.
    pub fn frame(&self) -> Option<usize> {
        let mut counts = vec![0; self.symbols.len()];
        for (y, row) in self.cells.chunks(self.width).enumerate() {
            let step = if y == 0 || y + 1 == self.height() { 1 } else { (self.width - 1).max(1) };
            row.iter().step_by(step).for_each(|&index| counts[usize::from(index)] += 1);
        }
        let border: usize = counts.iter().sum();
        counts.iter().position(|&count| 7 * count >= 6 * border && border < self.cells.len())
    }
}
