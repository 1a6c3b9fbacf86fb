//! Hands a typed map to its own reader, so that it reads the same here as in a figure.

use crate::formats::files::evidence::drawn_path;
use crate::formats::files::table::{Certainty, SymbolTable, Text};
use crate::formats::typed::{read_cells, value_of};
use crate::grid::{FLOOR, WALL};
use crate::{Meaning, Note};

/// Gives nothing unless the text is a faultless typed map. Without a `.`, its spaces may be the floor.
pub(super) fn read(text: Text<'_>) -> Option<SymbolTable<'_>> {
    if !text.0.contains('.') && !text.0.contains('…') {
        return None;
    }
    let cells = read_cells(text.0).ok().filter(|cells| !cells.numeric && cells.symbols.contains(&b'.'))?;
    let mut table = SymbolTable::of_ascii(cells.width, &cells.symbols);
    let has_hash = cells.symbols.contains(&b'#');
    table.endpoints = cells.endpoints;
    for symbol in &mut table.symbols {
        let byte = symbol.text.as_bytes()[0];
        let meaning = match (byte, value_of(byte)) {
            (b'S', _) => Meaning::Start,
            (b'G', _) => Meaning::Goal,
            (_, WALL) => Meaning::Wall,
            (_, FLOOR) => Meaning::Floor,
            (_, times) => Meaning::Terrain(times),
        };
        let certainty = match byte {
            b'.' | b'#' => Certainty::Sure,
            // People also mark a goal or a path with a cross.
            b'X' | b'x' if has_hash || symbol.count == 1 => Certainty::Guessed,
            _ => Certainty::Usual,
        };
        symbol.mean(meaning, certainty);
        // The symbol itself places such an endpoint.
        if let Some(which) = b"SG".iter().position(|&marker| marker == byte) {
            table.endpoints[which] = None;
        }
    }
    if !cells.other_goals.is_empty() {
        table.all_goals = cells.endpoints[1].into_iter().chain(cells.other_goals).collect();
        table.goal_symbol = table.symbols.iter().position(|symbol| symbol.text == "G");
    }
    table.notes.extend(seam(&cells.row_lines).map(|line| Note::Joined { line }));
    table.notes.extend(drawn_path(&table));
    Some(table)
}

/// The line before the first gap that has three rows on each side, since those may be two maps.
fn seam(row_lines: &[usize]) -> Option<usize> {
    let is_seam = |rows: &&[usize]| rows[2] == rows[0] + 2 && rows[3] > rows[2] + 1 && rows[5] == rows[3] + 2;
    row_lines.windows(6).find(is_seam).map(|rows| rows[3] - 1)
}
