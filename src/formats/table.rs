//! Collects cells into rows. Every reader ends here, so all share their symbols and their limits.

use super::is_blank;
use crate::grid::{Cell, FLOOR, MAX_SIDE, WALL};
use crate::{Error, Grid};

/// A line and a column, from 1.
pub(super) type Place = (usize, usize);

#[derive(Default)]
pub(super) struct Table {
    /// Whether cells are numbers (0 floor, 1 or -1 wall) rather than typed symbols.
    pub numeric: bool,
    values: Vec<u8>,
    width: usize,
    pub height: usize,
    in_row: usize,
    /// Where the row first ran past the width.
    overrun: Option<usize>,
    endpoints: [Option<Cell>; 2],
}

pub(super) const ENDPOINTS: [&str; 2] = ["start", "goal"];

impl Table {
    #[cfg(feature = "formats")]
    pub fn with_width(width: usize) -> Self {
        Self { width, ..Self::default() }
    }

    /// Lets the first row decide between numbers and typed symbols.
    pub fn choose_symbols(&mut self, row: &str) {
        let count = |set: &str| row.chars().take(4 * MAX_SIDE).filter(|&symbol| set.contains(symbol)).count();
        self.numeric = count("01") >= count(".#…Xx").max(1);
    }

    #[inline]
    pub fn push(&mut self, value: u8, (line, column): Place) -> Result<(), Error> {
        if self.in_row == MAX_SIDE || self.height == MAX_SIDE {
            return Err(Error::TooLarge { line });
        }
        if self.in_row == self.width {
            self.overrun = Some(column);
        }
        self.in_row += 1;
        self.values.push(value);
        Ok(())
    }

    /// Adds one number, or else a cell for each symbol of `text`.
    pub fn push_text(&mut self, text: &str, (line, first): Place) -> Result<(), Error> {
        if self.numeric && text.contains(['-', '−', '+', '.']) {
            let value = number(text).ok_or_else(|| unknown(text, (line, first)))?;
            return self.push(value, (line, first));
        }
        for (column, symbol) in (first..).zip(text.chars()) {
            let value = match symbol {
                '0' if self.numeric => FLOOR,
                '1' if self.numeric => WALL,
                '.' => FLOOR,
                '#' | 'X' | 'x' => WALL,
                '2'..='9' if !self.numeric => symbol as u8 - b'0',
                'S' | 'G' => {
                    let cell = [self.in_row as u32, self.height as u32];
                    self.set_endpoint(usize::from(symbol == 'G'), cell, (line, column))?;
                    FLOOR
                }
                '…' => {
                    self.push(FLOOR, (line, column))?;
                    self.push(FLOOR, (line, column))?;
                    FLOOR
                }
                _ if is_blank(symbol) => continue,
                _ => return Err(unknown(symbol.encode_utf8(&mut [0; 4]), (line, column))),
            };
            self.push(value, (line, column))?;
        }
        Ok(())
    }

    /// Adds what stands between two separators. As a number it must be one cell: 10 is not 1 and 0.
    pub fn push_field(&mut self, text: &str, place: Place) -> Result<(), Error> {
        if self.numeric && text.len() > 1 {
            return self.push(number(text).ok_or_else(|| unknown(text, place))?, place);
        }
        self.push_text(text, place)
    }

    pub fn set_endpoint(&mut self, which: usize, cell: Cell, (line, column): Place) -> Result<(), Error> {
        match self.endpoints[which].replace(cell) {
            Some(_) => Err(Error::SecondEndpoint { line, column, name: ENDPOINTS[which] }),
            None => Ok(()),
        }
    }

    /// `place` is just past the row's last cell.
    pub fn end_row(&mut self, (line, column): Place) -> Result<(), Error> {
        let found = std::mem::take(&mut self.in_row);
        let overrun = self.overrun.take();
        if self.width == 0 {
            self.width = found;
        }
        if found != self.width {
            return Err(Error::Ragged {
                line,
                column: overrun.unwrap_or(column),
                found,
                expected: self.width,
            });
        }
        self.height += usize::from(found > 0);
        Ok(())
    }

    pub fn finish(self) -> Result<Grid, Error> {
        if self.height == 0 {
            return Err(Error::NoMap);
        }
        let mut grid = Grid::from_values(self.width, &self.values);
        for (name, cell) in ENDPOINTS.into_iter().zip(self.endpoints) {
            cell.map(|cell| grid.map.locate(name, cell)).transpose()?;
        }
        [grid.start, grid.goal] = self.endpoints;
        Ok(grid)
    }
}

/// 0, 1 or -1, as programs and spreadsheets write them.
fn number(text: &str) -> Option<u8> {
    let digits = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let digits = digits
        .strip_suffix("+00")
        .and_then(|rest| rest.strip_suffix('e').or(rest.strip_suffix('E')))
        .unwrap_or(digits);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let value = match whole {
        "0" => FLOOR,
        "1" => WALL,
        _ => return None,
    };
    fraction.bytes().all(|digit| digit == b'0').then_some(value)
}

pub(super) fn unknown(text: &str, (line, column): Place) -> Error {
    Error::UnknownSymbol { line, column, symbol: text.chars().take(20).collect() }
}
