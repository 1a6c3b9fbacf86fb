//! The `.map` files of the Moving AI Lab benchmarks.

use crate::Meaning::{Floor, Wall};
use crate::formats::files::table::Certainty::{Guessed, Sure, Usual};
use crate::formats::files::table::{GAP, SymbolTable, Text};
use crate::formats::lines::{is_blank, lines};
use crate::grid::check_size;
use crate::{Error, Note};

const KEYS: [&str; 4] = ["type", "height", "width", "map"];

/// For each key, its line and its value.
type Header<'a> = [Option<(usize, &'a str)>; 4];

/// `None` if the text has no such header.
pub(super) fn read(text: Text) -> Option<Result<SymbolTable, Error>> {
    let mut header: Header = [None; 4];
    let mut last_line = 0;
    for (line, row) in lines(text.0).take(8) {
        let (key, value) = row.trim().split_once([' ', '\t']).unwrap_or((row.trim(), ""));
        let Some(index) = KEYS.iter().position(|known| known.eq_ignore_ascii_case(key)) else { continue };
        // `width = 5` is a line of a program.
        if !value.contains(['=', ':']) {
            header[index] = Some((line, value.trim()));
            last_line = line;
        }
    }
    let is_header = header[..3].iter().flatten().count() >= 2
        || header[0].is_some_and(|(_, kind)| kind.starts_with("octile"));
    is_header.then(|| read_rows(text, header, last_line))
}

fn read_rows<'a>(text: Text<'a>, header: Header, header_end: usize) -> Result<SymbolTable<'a>, Error> {
    if let Some((line, kind)) = header[0].filter(|(_, kind)| !kind.eq_ignore_ascii_case("octile")) {
        return Err(Error::MapType { line, found: kind.chars().take(40).collect() });
    }
    let side = |index: usize| {
        let (line, value) = header[index].unwrap_or((header_end, ""));
        value.parse::<u32>().map_err(|_| Error::BadHeader { line, name: KEYS[index] })
    };
    let height = side(1)?;
    let width = side(2)?;
    check_size(width, height)?;
    let mut table = SymbolTable::new(text);
    let mut last_line = header_end;
    for (line, row) in lines(text.0).filter(|&(line, _)| line > header_end) {
        let before = table.cells.len();
        row.matches(|symbol| !is_blank(symbol)).try_for_each(|symbol| table.push(symbol, symbol))?;
        let found = table.cells.len() - before;
        if found != width as usize {
            return Err(Error::Ragged {
                line,
                column: found.min(width as usize) + 1,
                found,
                expected: width as usize,
            });
        }
        table.end_row(row)?;
        last_line = line;
    }
    let found = table.cells.len() / width as usize;
    if found != height as usize {
        return Err(Error::RowCount { line: last_line, found, expected: height as usize });
    }
    // In the weighted benchmarks every letter is a kind of ground, O and T too.
    let texts = || table.symbols.iter().map(|symbol| symbol.text.as_str());
    let is_terrain = texts().all(|text| text.starts_with(char::is_alphabetic))
        && texts().any(|text| !"GSOTW".contains(text));
    table.notes.extend(is_terrain.then_some(Note::TerrainLetters));
    for symbol in &mut table.symbols {
        match symbol.text.as_str() {
            _ if is_terrain => symbol.mean(Floor, Usual),
            "." | "G" | "S" => symbol.mean(Floor, Sure),
            "@" | "O" | "T" | "W" => symbol.mean(Wall, Sure),
            "#" => symbol.mean(Wall, Guessed),
            // Multi-agent benchmarks mark stations and pick-up places with letters.
            other if other.starts_with(char::is_alphanumeric) => symbol.mean(Floor, Guessed),
            _ => {}
        }
        symbol.alias = (symbol.text == "W" && !is_terrain).then_some("water");
    }
    table.finish(GAP)
}
