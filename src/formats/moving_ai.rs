//! The `.map` files of the Moving AI Lab benchmarks.

use super::lines;
use super::table::{Table, unknown};
use crate::grid::{FLOOR, WALL, check_size};
use crate::{Error, Grid};

const KEYS: [&str; 4] = ["type", "height", "width", "map"];

/// `None` if the text has no such header.
pub(super) fn read(text: &str) -> Option<Result<Grid, Error>> {
    let mut header = [None; 4];
    let mut last_line = 0;
    for (line, row) in lines(text).take(8) {
        let (key, value) = row.trim().split_once([' ', '\t']).unwrap_or((row.trim(), ""));
        let Some(index) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) else { continue };
        header[index] = Some((line, value.trim()));
        last_line = line;
    }
    let is_header = header[..3].iter().flatten().count() >= 2
        || header[0].is_some_and(|(_, kind)| kind.starts_with("octile"));
    is_header.then(|| read_rows(text, header, last_line))
}

fn read_rows(text: &str, header: [Option<(usize, &str)>; 4], mut last_line: usize) -> Result<Grid, Error> {
    if let Some((line, kind)) = header[0].filter(|(_, kind)| !kind.eq_ignore_ascii_case("octile")) {
        return Err(Error::MapType { line, found: kind.chars().take(40).collect() });
    }
    let side = |index: usize| {
        let (line, value) = header[index].unwrap_or((last_line, ""));
        value.parse::<u32>().map_err(|_| Error::BadHeader { line, name: KEYS[index] })
    };
    let height = side(1)?;
    let width = side(2)?;
    check_size(width, height)?;
    let mut table = Table::with_width(width as usize);
    let header_end = last_line;
    for (line, row) in lines(text).filter(|&(line, _)| line > header_end) {
        let mut column = 1;
        for symbol in row.trim_end().chars() {
            match symbol {
                '.' | 'G' | 'S' => table.push(FLOOR, (line, column))?,
                '@' | 'O' | 'T' | 'W' => table.push(WALL, (line, column))?,
                _ if super::is_blank(symbol) => {}
                _ => return Err(unknown(&symbol.to_string(), (line, column))),
            }
            column += 1;
        }
        table.end_row((line, column))?;
        last_line = line;
    }
    if table.height != height as usize {
        return Err(Error::RowCount { line: last_line, found: table.height, expected: height as usize });
    }
    table.finish()
}
