//! Maps with one row a line: typed symbols, CSV and TSV.

use super::table::{ENDPOINTS, Table};
use super::{is_blank, lines};
use crate::grid::{Cell, MAX_SIDE};
use crate::{Error, Grid};

/// Room for a title, fences and endpoints around the tallest map.
const MAX_LINES: usize = MAX_SIDE + 64;

pub(super) fn read(text: &str) -> Result<Grid, Error> {
    if let Some((line, _)) = lines(text).nth(MAX_LINES) {
        return Err(Error::TooLarge { line });
    }
    let mut table = Table::default();
    let mut rest = lines(text).filter(|(_, row)| !is_decoration(row)).peekable();
    while let Some((line, row)) = rest.next() {
        if let Some((which, cell)) = endpoint(row) {
            table.set_endpoint(which, cell, (line, 1))?;
            continue;
        }
        if table.height == 0 {
            if is_title(row, rest.peek().map_or("", |(_, next)| next)) {
                continue;
            }
            table.choose_symbols(row);
        }
        read_row(&mut table, line, row)?;
    }
    table.finish()
}

fn read_row(table: &mut Table, line: usize, row: &str) -> Result<(), Error> {
    let is_tsv = table.numeric && row.trim().contains('\t');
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
            None => table.push_text(cell, place)?,
            Some(_) if cell.is_empty() => return Err(Error::EmptyCell { line, column }),
            Some(_) => table.push_field(cell, place)?,
        }
        column += field.chars().count() + 1;
    }
    table.end_row((line, column - 1))
}

/// A code fence, an underline, or a spreadsheet's empty row or separator hint.
fn is_decoration(row: &str) -> bool {
    let row = row.trim();
    row.starts_with("```") || row.starts_with("sep=") || row.chars().all(|symbol| "-=~_,;".contains(symbol))
}

/// `start: 3, 4` places an endpoint whose cell is a wall, terrain or the other endpoint.
fn endpoint(row: &str) -> Option<(usize, Cell)> {
    let row = row.trim();
    let named = |(which, name)| Some((which, row.strip_prefix(name)?.strip_prefix(':')?));
    let (which, cell) = ENDPOINTS.into_iter().enumerate().find_map(named)?;
    let (x, y) = cell.split_once(',')?;
    Some((which, [x.trim().parse().ok()?, y.trim().parse().ok()?]))
}

/// Words make a title. A row with a typo must not pass for one, or the map would silently lose it.
fn is_title(row: &str, next: &str) -> bool {
    let is_foreign = |symbol: char| symbol.is_alphabetic() && !"SGXx".contains(symbol);
    let mut fields = row.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"'));
    if fields.clone().skip(1).any(|field| matches!(field, "0" | "1" | "-1")) {
        return false;
    }
    if row.contains([',', ';', '\t']) && fields.all(|field| field.starts_with(char::is_alphabetic)) {
        return row.contains(is_foreign) && row.trim().len() > 1;
    }
    let is_word = |word: &str| {
        let word = word.trim_matches(|symbol: char| symbol.is_ascii_punctuation() && !".#".contains(symbol));
        let word = word.strip_suffix('.').unwrap_or(word);
        let letters = word.chars().filter(|symbol| symbol.is_alphabetic());
        let symbols = word.chars().filter(|&symbol| ".#…01,;".contains(symbol)).count();
        let letter_bytes: usize = letters.map(char::len_utf8).sum();
        word.contains(is_foreign) && letter_bytes >= 2 && letter_bytes > symbols
    };
    let row = row.trim();
    let next = next.trim();
    let lines_up = row.len() == next.len() && row.contains(['.', '#']) && !row.contains(' ');
    row.split_whitespace().any(is_word) && !lines_up
}
