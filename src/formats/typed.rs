//! The reader of builds without `formats`, such as the embed: typed maps and tables of 0 and 1, with no guesses.

use super::lines::{ENDPOINTS, endpoint, is_blank, is_decoration, is_title, lines};
use crate::grid::{Cell, FLOOR, MAX_SIDE, WALL};
use crate::{Error, Grid};

/// Room for a title, fences and endpoints around the tallest map.
const MAX_LINES: usize = MAX_SIDE + 64;

pub(super) fn read(text: &str) -> Result<Grid, Error> {
    if let Some((line, _)) = lines(text).nth(MAX_LINES) {
        return Err(Error::TooLarge { line });
    }
    let mut cells = Cells::default();
    let mut rest = lines(text).filter(|(_, row)| !is_decoration(row)).peekable();
    while let Some((line, row)) = rest.next() {
        if let Some((which, cell)) = endpoint(row) {
            cells.set_endpoint(which, cell, (line, 1))?;
            continue;
        }
        if cells.height == 0 {
            if is_title(row, rest.peek().map_or("", |(_, next)| next)) {
                continue;
            }
            cells.choose_symbols(row);
        }
        read_row(&mut cells, line, row)?;
    }
    cells.finish()
}

fn read_row(cells: &mut Cells, line: usize, row: &str) -> Result<(), Error> {
    let is_tsv = cells.numeric && row.trim().contains('\t');
    let separator = [';', ','].into_iter().find(|&mark| row.contains(mark)).or(is_tsv.then_some('\t'));
    let is_padding = |symbol| is_blank(symbol) || separator.is_some() && symbol == '"';
    // Spreadsheets end rows with a separator for every column that was ever used.
    let row = row.trim_end_matches(|symbol| is_padding(symbol) || Some(symbol) == separator);
    let content = row.trim_start_matches(is_blank);
    let mut column = row[..row.len() - content.len()].chars().count() + 1;
    for field in content.split(|symbol| separator.map_or_else(|| is_blank(symbol), |mark| mark == symbol)) {
        let cell = field.trim_matches(is_padding);
        let place = (line, column + field.chars().take_while(|&symbol| is_padding(symbol)).count());
        match separator {
            None => cells.push_text(cell, place)?,
            Some(_) if cell.is_empty() => return Err(Error::EmptyCell { line, column }),
            Some(_) => cells.push_field(cell, place)?,
        }
        column += field.chars().count() + 1;
    }
    cells.end_row((line, column - 1))
}

/// A line and a column, from 1.
type Place = (usize, usize);

#[derive(Default)]
struct Cells {
    /// Whether cells are numbers (0 floor, 1 or -1 wall) rather than typed symbols.
    numeric: bool,
    values: Vec<u8>,
    width: usize,
    height: usize,
    in_row: usize,
    /// Where the row first ran past the width.
    overrun: Option<usize>,
    endpoints: [Option<Cell>; 2],
}

impl Cells {
    /// Lets the first row decide between numbers and typed symbols.
    fn choose_symbols(&mut self, row: &str) {
        let count = |set: &str| row.chars().take(4 * MAX_SIDE).filter(|&symbol| set.contains(symbol)).count();
        self.numeric = count("01") >= count(".#…Xx").max(1);
    }

    #[inline]
    fn push(&mut self, value: u8, (line, column): Place) -> Result<(), Error> {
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
    fn push_text(&mut self, text: &str, (line, first): Place) -> Result<(), Error> {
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
    fn push_field(&mut self, text: &str, place: Place) -> Result<(), Error> {
        if self.numeric && text.len() > 1 {
            return self.push(number(text).ok_or_else(|| unknown(text, place))?, place);
        }
        self.push_text(text, place)
    }

    fn set_endpoint(&mut self, which: usize, cell: Cell, (line, column): Place) -> Result<(), Error> {
        match self.endpoints[which].replace(cell) {
            Some(_) => Err(Error::SecondEndpoint { line, column, name: ENDPOINTS[which] }),
            None => Ok(()),
        }
    }

    /// `place` is just past the row's last cell.
    fn end_row(&mut self, (line, column): Place) -> Result<(), Error> {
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

    fn finish(self) -> Result<Grid, Error> {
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

fn unknown(text: &str, (line, column): Place) -> Error {
    Error::UnknownSymbol { line, column, symbol: text.chars().take(20).collect() }
}

#[cfg(all(test, feature = "formats"))]
mod tests {
    use crate::Grid;
    use proptest::prelude::*;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn the_full_reader_agrees(
            title in "(|Level 1\n|Maze\n----\n|# My map\n```\n)",
            (symbols, gap) in prop_oneof![(Just("..#Xx2359"), "| |  "), (Just("001"), "| |,|, |;|\t")],
            (indent, ending) in ("| |\t", "\n|\r\n|\n\n| \n"),
            (width, mut picks) in (1..7usize, prop::collection::vec(0..9usize, 36)),
            height in 1..7usize,
        ) {
            // Without a floor symbol, spaces would be the floor.
            picks[0] = 0;
            let cell = |pick: &usize| &symbols[pick % symbols.len()..][..1];
            let row = |picks: &[usize]| format!("{indent}{}{ending}", picks.iter().map(cell).collect::<Vec<_>>().join(&gap));
            let text = title + &picks.chunks(width).take(height).map(row).collect::<String>();
            let cells = |grid: Grid| {
                let places = (0..grid.height()).flat_map(|y| (0..grid.width()).map(move |x| [x, y]));
                (grid.width(), places.map(|cell| (grid.is_wall(cell), grid.terrain(cell))).collect::<Vec<_>>())
            };
            prop_assert_eq!(Grid::parse(&text).map(cells), super::read(&text).map(cells), "{:?}", text);
        }
    }
}
