//! The one reader of typed maps. It also reads plain tables of 0 and 1, and it makes no guesses.

use super::check_length;
use super::lines::{ENDPOINTS, endpoint, is_blank, is_decoration, is_title, lines};
use crate::grid::{Cell, FLOOR, MAX_SIDE, WALL};
use crate::{Error, Grid};

/// Room for a title, fences and endpoints around the tallest map.
const MAX_LINES: usize = MAX_SIDE + MAX_GOALS + 64;
pub(crate) const MAX_GOALS: usize = 1000;

pub(super) fn check_goal_count(count: usize) -> Result<(), Error> {
    if count > MAX_GOALS { Err(Error::bad_value("the goals of a map", "at most 1000")) } else { Ok(()) }
}

pub(crate) fn read(text: &str) -> Result<Grid, Error> {
    check_length(text.len())?;
    let cells = read_cells(text.trim_start_matches('\u{feff}'))?;
    // In a sheet with no symbol for the floor, the blanks are cells, and skipping them would move the walls.
    let has_blanks =
        |(_, row): &(usize, &str)| row.trim().contains("\t\t") || row.trim_end().ends_with([',', ';']);
    if let Some((line, row)) =
        lines(text).find(has_blanks).filter(|_| !cells.symbols.iter().any(|symbol| b".0".contains(symbol)))
    {
        return Err(Error::EmptyCell { line, column: row.len() });
    }
    let values: Vec<u8> = cells.symbols.iter().map(|&symbol| value_of(symbol)).collect();
    let mut grid = Grid::from_values(cells.width, &values);
    for (name, cell) in ENDPOINTS.into_iter().zip(cells.endpoints) {
        cell.map(|cell| grid.map.locate(name, cell)).transpose()?;
    }
    cells.other_goals.iter().try_for_each(|&goal| grid.map.locate("goal", goal).map(drop))?;
    [grid.start, grid.goal] = cells.endpoints;
    grid.other_goals = cells.other_goals;
    Ok(grid)
}

/// The value of a cell that holds one of the format's symbols.
pub(super) fn value_of(symbol: u8) -> u8 {
    match symbol {
        b'#' | b'X' | b'x' | b'1' => WALL,
        b'2'..=b'9' => symbol - b'0',
        _ => FLOOR,
    }
}

pub(super) fn read_cells(text: &str) -> Result<Cells, Error> {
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
        if cells.row_lines.is_empty() {
            if is_title(row, rest.peek().map_or("", |(_, next)| next)) {
                continue;
            }
            cells.choose_symbols(row);
        }
        read_row(&mut cells, line, row)?;
    }
    if cells.row_lines.is_empty() { Err(Error::NoMap) } else { Ok(cells) }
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
pub(super) struct Cells {
    /// Whether cells are numbers (0 floor, 1 or -1 wall) rather than typed symbols.
    pub numeric: bool,
    /// The symbol of each cell, row after row.
    pub symbols: Vec<u8>,
    pub width: usize,
    /// The line that each row stands on, from 1.
    pub row_lines: Vec<usize>,
    pub endpoints: [Option<Cell>; 2],
    /// The goals after the first.
    pub other_goals: Vec<Cell>,
    in_row: usize,
    /// Where the row first ran past the width.
    overrun: Option<usize>,
}

impl Cells {
    /// Lets the first row decide between numbers and typed symbols.
    fn choose_symbols(&mut self, row: &str) {
        let count = |set: &str| row.chars().take(4 * MAX_SIDE).filter(|&symbol| set.contains(symbol)).count();
        // In `S1.G`, the dot is floor and no decimal point.
        let has_typed_floor =
            ["S.", ".S", "G.", ".G", "#.", ".#", ".."].iter().any(|pair| row.contains(pair));
        self.numeric = !has_typed_floor && count("01") >= count(".#…Xx").max(1);
    }

    #[inline]
    fn push(&mut self, symbol: u8, (line, column): Place) -> Result<(), Error> {
        if self.in_row == MAX_SIDE || self.row_lines.len() == MAX_SIDE {
            return Err(Error::TooLarge { line });
        }
        if self.in_row == self.width {
            self.overrun = Some(column);
        }
        self.in_row += 1;
        self.symbols.push(symbol);
        Ok(())
    }

    /// Adds one number, or else a cell for each symbol of `text`.
    fn push_text(&mut self, text: &str, (line, first): Place) -> Result<(), Error> {
        if self.numeric && text.contains(['-', '−', '+', '.']) {
            let symbol = number(text).ok_or_else(|| unknown(text, (line, first)))?;
            return self.push(symbol, (line, first));
        }
        for (column, symbol) in (first..).zip(text.chars()) {
            match symbol {
                '0' | '1' if self.numeric => {}
                '2'..='9' if !self.numeric => {}
                '.' | '#' | 'X' | 'x' => {}
                'S' | 'G' => {
                    let cell = [self.in_row as u32, self.row_lines.len() as u32];
                    self.set_endpoint(usize::from(symbol == 'G'), cell, (line, column))?;
                }
                '…' => {
                    self.push_text("...", (line, column))?;
                    continue;
                }
                _ if is_blank(symbol) => continue,
                _ => return Err(unknown(symbol.encode_utf8(&mut [0; 4]), (line, column))),
            }
            self.push(symbol as u8, (line, column))?;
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
        match self.endpoints[which] {
            None => self.endpoints[which] = Some(cell),
            Some(_) if which == 0 => {
                return Err(Error::SecondEndpoint { line, column, name: ENDPOINTS[which] });
            }
            Some(_) => {
                self.other_goals.push(cell);
                check_goal_count(1 + self.other_goals.len())?;
            }
        }
        Ok(())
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
        self.row_lines.extend((found > 0).then_some(line));
        Ok(())
    }
}

/// The symbol for 0, 1 or -1, however programs and spreadsheets write them.
fn number(text: &str) -> Option<u8> {
    let digits = text.strip_prefix(['-', '−', '+']).unwrap_or(text);
    let digits = digits
        .strip_suffix("+00")
        .and_then(|rest| rest.strip_suffix('e').or(rest.strip_suffix('E')))
        .unwrap_or(digits);
    let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    let is_cell = matches!(whole, "0" | "1") && fraction.bytes().all(|digit| digit == b'0');
    is_cell.then(|| whole.as_bytes()[0])
}

fn unknown(text: &str, (line, column): Place) -> Error {
    Error::UnknownSymbol { line, column, symbol: text.chars().take(20).collect() }
}

#[cfg(test)]
mod tests {
    use crate::Grid;
    use proptest::prelude::*;

    /// Each symbol with the value that the manual gives it.
    const TYPED: &[(char, u8)] =
        &[('.', 1), ('.', 1), ('#', 0), ('X', 0), ('x', 0), ('2', 2), ('5', 5), ('9', 9)];
    const MATRIX: &[(char, u8)] = &[('0', 1), ('0', 1), ('1', 0)];

    #[test]
    fn the_error_about_a_one_in_a_typed_map_names_that_one() {
        let error = crate::Error::UnknownSymbol { line: 1, column: 2, symbol: "1".into() };
        assert_eq!(super::read("S1.G\n....").err(), Some(error));
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: proptest::test_runner::RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_written_map_reads_back_with_its_endpoints(
            title in "(|Level 1\n|Maze\n----\n|# My map\n```\n)",
            (symbols, gap) in prop_oneof![(Just(TYPED), "| |  "), (Just(MATRIX), "| |,|, |;|\t")],
            (indent, ending) in ("| |\t", "\n|\r\n|\n\n| \n"),
            (width, height) in (1..7u32, 1..7u32),
            picks in prop::collection::vec(0..24usize, 36),
            ends in [prop::option::of((1..36u32, any::<bool>())), prop::option::of((1..36u32, any::<bool>()))],
        ) {
            let count = width * height;
            let mut cells: Vec<_> = picks[..count as usize].iter().map(|pick| symbols[pick % symbols.len()]).collect();
            // Without a floor symbol, spaces would be the floor.
            cells[0] = symbols[0];
            let mut expected = [None; 2];
            let mut stated = String::new();
            for (which, end) in ends.into_iter().enumerate() {
                let Some((index, is_marked)) = end.filter(|&(index, _)| index < count) else { continue };
                let [x, y] = [index % width, index / width];
                if is_marked && expected[0] != Some([x, y]) {
                    cells[index as usize] = (['S', 'G'][which], 1);
                } else {
                    stated += &format!("{}: {x}, {y}\n", ["start", "goal"][which]);
                }
                expected[which] = Some([x, y]);
            }
            let row = |cells: &[(char, u8)]| {
                let written: Vec<_> = cells.iter().map(|(symbol, _)| symbol.to_string()).collect();
                format!("{indent}{}{ending}", written.join(&gap))
            };
            let text = title + &stated + &cells.chunks(width as usize).map(row).collect::<String>();
            let values: Vec<u8> = cells.iter().map(|&(_, value)| value).collect();
            for read in [super::read, Grid::parse] {
                let found = read(&text).map(|grid| (grid.width(), grid.map.values(), [grid.start, grid.goal]));
                prop_assert_eq!(found, Ok((width, values.clone(), expected)), "{:?}", text);
            }
        }
    }
}
