//! Finds maps with one row a line, among titles, headers and other text.

use super::delimited::{delimiter_of, is_floor_blank, is_row_of_values};
use super::margins::{column_labels, without_labels};
use super::rows::{MAX_ROW_BYTES, fields, has_floor, is_empty_row, mark_count, tabulate};
use super::{Candidate, MAX_LEVELS, read_level};
use crate::Error;
use crate::formats::files::table::{Numbering, SymbolTable, Text};
use crate::formats::lines::{all_lines, endpoint, is_blank, is_decoration, is_title};
use crate::grid::{Cell, MAX_SIDE};
use crate::{Note, ParseOptions};
use std::collections::BTreeSet;

/// Room for the tallest map with blank lines between its rows, and text around it.
const MAX_LINES: usize = 4 * MAX_SIDE;
/// No title is longer, and a longer row need not be searched for words.
const MAX_TITLE_BYTES: usize = 1000;
const LONG_QUOTES: [&str; 3] = ["\"\"\"", "'''", "`"];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Empty,
    Row,
    Words,
    /// A fence, an underline or an endpoint. A map goes on after it.
    Decoration,
}

/// Rows that follow one another.
#[derive(Default)]
pub(super) struct Block<'a> {
    first_line: usize,
    rows: Vec<&'a str>,
    /// Lines of numbers before and after the rows.
    number_lines: Vec<&'a str>,
    /// An empty line between what may be two maps.
    seam: Option<usize>,
    /// Lines of words that touch the rows, and hold so many of their symbols that they may be rows.
    doubtful: Vec<usize>,
}

pub(super) fn read<'a>(text: Text<'a>, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    let blocks = blocks(text)?;
    let first_rows: Vec<_> =
        blocks.iter().map(|block| (block.first_line, super::is_thin(block.size()))).collect();
    let mut table = read_level(text, blocks, options)?;
    if table.levels.names.len() < first_rows.len() {
        table.notes.extend(
            first_rows.iter().find(|(_, is_thin)| *is_thin).map(|&(line, _)| Note::SkippedLine { line }),
        );
    }
    for line in all_lines(text.0) {
        endpoint(line).map(|(which, cell)| table.set_endpoint(which, cell, line)).transpose()?;
    }
    Ok(table)
}

/// Whether some lines look like a map, and not like part of a program.
pub(super) fn has_map(text: Text) -> bool {
    let is_code =
        |row: &&str| row.contains(['[', ']', '{', '}', '(', ')', '"', '\'']) || row.trim_end().ends_with(',');
    let is_map = |block: &Block| block.rows.len() > 1 && !block.rows.iter().any(is_code);
    blocks(text).is_ok_and(|blocks| blocks.iter().any(is_map))
}

/// Words, unlike a row of letters, seldom repeat a letter.
pub(super) fn has_words(line: &str, next: &str) -> bool {
    let is_word =
        |run: &str| run.len() > 1 && 2 * run.chars().collect::<BTreeSet<_>>().len() > run.chars().count();
    let is_heading = line.contains([',', ';', '\t']) && {
        let fields = line.split([',', ';', '\t']);
        fields.clone().collect::<BTreeSet<_>>().len() == fields.count()
    };
    line.len() <= MAX_TITLE_BYTES
        && is_title(line, next)
        && (is_heading || line.split(|symbol: char| !symbol.is_alphabetic()).any(is_word))
}

/// In a sheet whose floor is blank, a line of delimiters alone is a row of floor.
fn blank_floor_delimiter(lines: &[&str]) -> Option<u8> {
    let is_filled = |line: &&str| {
        !is_empty_row(line) && !is_decoration(line) && (is_row_of_values(line) || !has_words(line, ""))
    };
    let filled: Vec<&str> = lines.iter().copied().filter(is_filled).collect();
    let cells = without_labels(&filled, &mut Vec::new());
    delimiter_of(&filled).filter(|&delimiter| is_floor_blank(&cells, delimiter))
}

fn kinds(lines: &[&str]) -> Vec<Kind> {
    let delimiter = blank_floor_delimiter(lines);
    let kind = |(index, &line): (usize, &&str)| match line.trim() {
        _ if is_empty_row(line)
            && delimiter.is_some_and(|delimiter| line.as_bytes().contains(&delimiter)) =>
        {
            Kind::Row
        }
        _ if is_empty_row(line) => Kind::Empty,
        _ if is_decoration(line) || endpoint(line).is_some() => Kind::Decoration,
        "\"\"\"" | "'''" | "`" | "`;" | "\"\"\";" | "{" | "}" => Kind::Words,
        _ if is_row_of_values(line) || column_labels(line).is_some_and(|count| count > 2) => Kind::Row,
        _ if has_words(line, lines.get(index + 1).unwrap_or(&"")) => Kind::Words,
        _ => Kind::Row,
    };
    let mut kinds: Vec<Kind> = lines.iter().enumerate().map(kind).collect();
    let rows: Vec<&str> =
        lines.iter().zip(&kinds).filter(|&(_, &kind)| kind == Kind::Row).map(|(&row, _)| row).collect();
    let has_floor = has_floor(&rows);
    let mut alphabet = [false; 128];
    rows.iter()
        .flat_map(|row| row.bytes())
        .filter(u8::is_ascii)
        .for_each(|byte| alphabet[usize::from(byte)] = true);
    // A line as wide as the row beside it is a row after all, if it is drawn with the same symbols.
    let forwards = (1..lines.len()).map(|index| (index, index - 1));
    let backwards = (1..lines.len()).rev().map(|index| (index - 1, index));
    for (index, beside) in forwards.chain(backwards) {
        let line = lines[index].trim_end();
        if kinds[index] == Kind::Row
            || kinds[beside] != Kind::Row
            || line.chars().count() != lines[beside].trim_end().chars().count()
        {
            continue;
        }
        let is_drawn = |symbol: char| alphabet.get(symbol as usize) == Some(&true);
        let is_underline = index > 0 && kinds[index - 1] == Kind::Words;
        let is_row = match kinds[index] {
            Kind::Words => {
                let drawn = line.chars().filter(|&symbol| !is_blank(symbol) && is_drawn(symbol)).count();
                let markers = if drawn > 0 {
                    line.matches(|symbol| "seg".contains(symbol) && !is_drawn(symbol)).count()
                } else {
                    0
                };
                drawn + markers == mark_count(line) || 2 * drawn >= mark_count(line)
            }
            Kind::Decoration => line
                .trim()
                .chars()
                .all(|symbol| "-_".contains(symbol) && (is_drawn(symbol) || !has_floor && !is_underline)),
            _ => false,
        };
        if is_row {
            kinds[index] = Kind::Row;
            line.bytes().filter(u8::is_ascii).for_each(|byte| alphabet[usize::from(byte)] = true);
        }
    }
    kinds
}

/// In a program, the quotes of a string of many lines may touch its first row or its last row.
fn strip_quotes(lines: &mut [&str]) {
    let mut open_quote = None;
    for line in lines {
        if let Some(quote) = open_quote {
            let Some((row, _)) = line.split_once(quote) else { continue };
            open_quote = None;
            if !is_empty_row(row) {
                *line = row;
            }
        } else if let Some((quote, row)) = opening(line) {
            open_quote = Some(quote);
            if row.trim().len() > 1 {
                *line = row;
            }
        }
    }
}

/// The quote and the rest of a line such as `MAZE = """#####`, whose string goes on in the next line.
fn opening(line: &str) -> Option<(&'static str, &str)> {
    LONG_QUOTES.into_iter().find_map(|quote| {
        let (code, rest) = line.split_once(quote)?;
        (code.trim_end().ends_with(['=', '(']) && !rest.contains(quote)).then_some((quote, rest))
    })
}

fn blocks(text: Text<'_>) -> Result<Vec<Block<'_>>, Error> {
    let mut lines: Vec<&str> = all_lines(text.0.trim_end_matches(['\r', '\n'])).take(MAX_LINES + 1).collect();
    if let Some(index) = lines
        .iter()
        .position(|line| line.len() > MAX_ROW_BYTES)
        .or((lines.len() > MAX_LINES).then_some(MAX_LINES))
    {
        return Err(Error::TooLarge { line: index + 1 });
    }
    strip_quotes(&mut lines);
    let kinds = kinds(&lines);
    let mut blocks: Vec<Block> = Vec::new();
    // Where the latest paragraph of rows began and ended, unless words have come since.
    let mut latest: Option<(usize, usize)> = None;
    let mut start = 0;
    for run in kinds.chunk_by(|a, b| a == b) {
        let end = start + run.len();
        if run[0] == Kind::Words {
            latest = None;
        } else if run[0] == Kind::Row {
            let rows = &lines[start..end];
            let before = latest.map(|(start, end)| &lines[start..end]);
            let are_maps = before.is_some_and(|before| before.len() > 2 && rows.len() > 2);
            match (latest, blocks.last_mut()) {
                (Some((first, last)), Some(block))
                    if !are_maps || is_one_table(&lines[first..last], rows) =>
                {
                    block.seam = block.seam.or(are_maps.then_some(start));
                    block.rows.extend(
                        (last..start).filter(|&index| kinds[index] == Kind::Empty).map(|index| lines[index]),
                    );
                    block.rows.extend(rows);
                }
                _ => blocks.push(Block { first_line: start + 1, rows: rows.into(), ..Block::default() }),
            }
            let touching = [start.checked_sub(1), Some(end)].into_iter().flatten();
            let doubtful = touching
                .filter(|&index| kinds.get(index) == Some(&Kind::Words) && resembles(lines[index], rows[0]));
            blocks
                .last_mut()
                .into_iter()
                .for_each(|block| block.doubtful.extend(doubtful.clone().map(|index| index + 1)));
            latest = Some((start, end));
        }
        start = end;
    }
    blocks.truncate(MAX_LEVELS);
    blocks.iter_mut().for_each(Block::separate_number_lines);
    // A size alone is a header, of a map that words set apart from it.
    if blocks.len() > 1 {
        blocks.retain(|block| block.rows.len() > 1 || numbers(block.rows[0]).is_none());
    }
    Ok(blocks)
}

fn resembles(line: &str, row: &str) -> bool {
    let shared = line.chars().filter(|&symbol| !is_blank(symbol) && row.contains(symbol)).count();
    shared > 3 && 4 * shared > mark_count(line) && !row.contains(|symbol: char| symbol.is_ascii_digit())
}

/// Empty lines may stand inside a typed map or a matrix.
fn is_one_table(before: &[&str], after: &[&str]) -> bool {
    let is_typed = |row: &&str| {
        row.chars()
            .all(|symbol| is_blank(symbol) || symbol.is_ascii_digit() || ".#XxSG…,;-\"".contains(symbol))
    };
    mark_count(before[before.len() - 1]) == mark_count(after[0])
        && has_floor(before)
        && before.iter().chain(after).all(is_typed)
}

/// The few whole numbers that a line holds, if it holds nothing else.
fn numbers(line: &str) -> Option<Vec<u32>> {
    let line = line.trim_matches(|symbol| is_blank(symbol) || "()[]".contains(symbol));
    let all: Vec<u32> = fields(line).take(9).map(|field| field.parse().ok()).collect::<Option<_>>()?;
    (1..=8).contains(&all.len()).then_some(all)
}

impl<'a> Block<'a> {
    /// The row in the middle of the block's text, which headers are too short to be.
    fn typical_row(&self) -> &'a str {
        let drawn: Vec<&str> =
            self.rows.iter().copied().filter(|row| numbers(row).is_none() && !is_empty_row(row)).collect();
        let rows = if drawn.len() > 1 { &drawn } else { &self.rows };
        let mut left = rows.iter().map(|row| row.trim().len()).sum::<usize>() / 2;
        let is_middle = |row: &&&str| left.checked_sub(row.trim().len()).map(|rest| left = rest).is_none();
        rows.iter().find(is_middle).unwrap_or(&rows[0])
    }

    fn separate_number_lines(&mut self) {
        // The cells of a sheet, and the numbers of its columns, may look like a header or like nothing at all.
        let has_labels = column_labels(self.rows[0])
            .is_some_and(|count| count > 2 || self.rows[0].starts_with([',', ';', '\t', ' ']));
        if has_labels || blank_floor_delimiter(&self.rows).is_some() {
            return;
        }
        let typical = self.typical_row();
        let [width, _] = self.size();
        let is_spaced = fields(typical).nth(1).is_some();
        let is_number_line = |line: &&&str| {
            let Some(numbers) = numbers(line) else { return is_empty_row(line) };
            let cells = if is_spaced || numbers.len() > 1 { numbers.len() } else { mark_count(line) };
            let has_its_shape = if numbers.len() > 1 {
                is_spaced && cells == width
            } else {
                cells == width || mark_count(line) == mark_count(typical)
            };
            // A row that lost a cell or two is an error, not a header.
            let is_short_row = 2 * cells > width
                && (numbers.len() > 1) == is_spaced
                && line.trim().chars().all(|symbol| "01".contains(symbol) || typical.contains(symbol))
                && !numbers.contains(&(width as u32));
            !has_its_shape && !is_short_row
        };
        let start = self.rows.iter().take_while(is_number_line).count();
        let end = self.rows.len() - self.rows[start..].iter().rev().take_while(is_number_line).count();
        if start < end {
            let after = self.rows.split_off(end);
            self.number_lines =
                self.rows.drain(..start).chain(after).filter(|line| !is_empty_row(line)).collect();
            self.first_line += start;
        }
    }
}

impl<'a> Candidate<'a> for Block<'a> {
    fn name(&self) -> String {
        format!("{}–{}", self.first_line, self.first_line + self.rows.len() - 1)
    }

    fn size(&self) -> [usize; 2] {
        if let Some(delimiter) = blank_floor_delimiter(&self.rows) {
            return [self.rows[0].split(char::from(delimiter)).count(), self.rows.len()];
        }
        let row = self.typical_row().trim();
        let is_spaced = |row: &&str| numbers(row).is_some() || fields(row).all(|field| field.len() == 1);
        let is_fields = fields(row).nth(1).is_some()
            && (row.contains([',', ';'])
                || fields(row).all(|field| field.parse::<f64>().is_ok())
                || self.rows.iter().all(is_spaced));
        let is_signed = row.starts_with('-') && row.parse::<f64>().is_ok();
        [if is_fields || is_signed { fields(row).count() } else { row.chars().count() }, self.rows.len()]
    }

    fn table(&self, text: Text<'a>) -> Result<SymbolTable<'a>, Error> {
        let mut table = tabulate(text, &self.rows)?;
        table.notes.extend(self.seam.map(|line| Note::Joined { line }));
        table.notes.extend(self.doubtful.iter().map(|&line| Note::SkippedLine { line }));
        if table.width == 1 && table.height() > 8 {
            table.notes.push(Note::GuessedWidth { width: 1 });
        }
        let sides = [table.width as u32, table.height() as u32];
        let mut rest: Vec<(&str, Vec<u32>)> =
            self.number_lines.iter().filter_map(|&line| Some((line, numbers(line)?))).collect();
        rest.retain(|(_, numbers)| numbers.len() > 2 || !numbers.iter().all(|number| sides.contains(number)));
        let pairs = |(line, numbers): &(&'a str, Vec<u32>)| {
            let pairs = numbers.chunks(2).filter(|_| matches!(numbers.len(), 2 | 4));
            pairs.map(|pair| (*line, [pair[0], pair[1]])).collect::<Vec<(&str, Cell)>>()
        };
        let notes = table.notes.len();
        if let [(line, start), (_, goal), ..] = rest.iter().flat_map(pairs).collect::<Vec<_>>()[..] {
            table.guess_endpoints(
                Some(start),
                &[goal],
                Numbering { is_row_first: true, is_from_one: false },
                line,
            );
        }
        if table.notes.len() == notes {
            table.notes.extend(rest.first().map(|(line, _)| Note::SkippedLine { line: text.line(line) }));
        }
        Ok(table)
    }
}
