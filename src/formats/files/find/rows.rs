//! Cuts rows of text into cells: at separators, at spaces, or between characters.

use super::delimited::{Splitter, delimiter_of, is_floor_blank, markdown_rows};
use super::margins::{without_frame, without_labels, without_markdown_labels};
use crate::Error;
use crate::Note;
use crate::formats::files::guess::guess;
use crate::formats::files::table::{GAP, SymbolTable, Text};
use crate::formats::files::values::{is_value, number};
use crate::formats::lines::is_blank;
use crate::grid::MAX_SIDE;

/// Room for the widest row of numbers such as `1.000000000000000000e+00`.
pub(super) const MAX_ROW_BYTES: usize = 32 * MAX_SIDE;

#[derive(Clone, Copy, PartialEq)]
enum Cut {
    At(u8),
    /// Each word is a number.
    Words,
    /// Each character is a cell, but for spaces.
    Marks,
    /// Spaces are cells too. With a `step` of 2, a space also stands between cells.
    Columns {
        step: usize,
    },
}

pub(super) fn words(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.split(is_blank).filter(|word| !word.is_empty())
}

/// What stands between blanks, commas and semicolons. A caller that needs only the first few reads no further.
pub(super) fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|symbol| symbol == ',' || symbol == ';' || is_blank(symbol)).filter(|field| !field.is_empty())
}

fn marks(row: &str) -> impl Iterator<Item = &str> + Clone {
    row.matches(|symbol| !is_blank(symbol))
}

pub(super) fn mark_count(row: &str) -> usize {
    row.chars().map(|symbol| if symbol == '…' { 3 } else { usize::from(!is_blank(symbol)) }).sum()
}

fn all_same<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

fn indent_of(row: &str) -> usize {
    row.chars().take_while(|&symbol| is_blank(symbol)).count()
}

/// Spaces before every row are a margin only if the map's corner stands right after them.
fn shared_indent(rows: &[&str]) -> usize {
    let indent = indent_of(rows[0]);
    if rows.iter().all(|row| indent_of(row) >= indent) { indent } else { 0 }
}

/// Whether the rows have a floor of their own, so that spaces need not be it.
pub(super) fn has_floor(rows: &[&str]) -> bool {
    rows.iter().any(|row| row.contains(['.', '0', '…']) || row.contains("alse") || row.contains("ALSE"))
}

/// Whether the words are numbers, and not groups of one-digit cells.
fn are_numbers(rows: &[&str]) -> bool {
    let mut all = rows.iter().flat_map(|row| words(row));
    let is_long = |word: &str| word.len() > 1 && word.chars().nth(1).is_some();
    if !all.clone().all(|word| !is_long(word) || is_value(word)) {
        return false;
    }
    if all.clone().any(|word| is_long(word) && number(word).is_none()) {
        return true;
    }
    let has_columns = rows.iter().all(|row| words(row).nth(1).is_some());
    let is_signed = all.clone().any(|word| is_long(word) && word.contains(['-', '−', '+', '.', ',']));
    if is_signed {
        // `2.3` is also a typed row, and `1-1` is no number at all.
        return all.any(|word| word.contains(['0', '1']))
            && (has_columns || rows.iter().all(|row| row.len() < 30));
    }
    let is_padded = all.clone().any(|word| is_long(word) && word.starts_with('0'));
    let is_group = all_same(all.clone().map(str::len))
        && (all.clone().all(|word| !word.contains(['0', '1']))
            || all.clone().all(|word| word.len() > 2 && is_padded));
    has_columns && all.any(is_long) && !is_group
}

fn choose_cut(rows: &[&str]) -> Cut {
    if let Some(delimiter) = delimiter_of(rows) {
        return Cut::At(delimiter);
    }
    if are_numbers(rows) {
        return Cut::Words;
    }
    let is_even = all_same(rows.iter().map(|row| mark_count(row)));
    let has_inner_spaces = rows.iter().any(|row| words(row).nth(1).is_some());
    if has_floor(rows) {
        let is_drawn = all_same(rows.iter().map(|row| row.trim_end().chars().count()))
            || all_same(rows.iter().flat_map(|row| [marks(row).next(), marks(row).last()]));
        return if is_even || !has_inner_spaces || !is_drawn || is_spaced(rows) {
            Cut::Marks
        } else {
            Cut::Columns { step: 1 }
        };
    }
    let is_one_symbol = all_same(rows.iter().flat_map(|row| marks(row)));
    if is_even
        && !is_one_symbol
        && (is_spaced(rows)
            || !has_inner_spaces
                && !rows.iter().any(|row| row.contains('#') && indent_of(row) != indent_of(rows[0])))
    {
        return Cut::Marks;
    }
    let indent = shared_indent(rows);
    let skips_columns = rows.iter().all(|row| row.chars().skip(indent + 1).step_by(2).all(is_blank));
    let ends = [rows[0], rows[rows.len() - 1]];
    let is_framed = is_spaced(&ends) && ends.iter().all(|row| mark_count(row) > 2) && !is_even;
    Cut::Columns { step: if skips_columns && is_framed { 2 } else { 1 } }
}

/// Whether every cell stands alone, with the same space between all of them.
fn is_spaced(rows: &[&str]) -> bool {
    let gaps = rows
        .iter()
        .flat_map(|row| row.trim().split(|symbol| !is_blank(symbol)).filter(|gap| !gap.is_empty()));
    rows.iter().all(|row| words(row).all(|word| word.chars().nth(1).is_none()))
        && all_same(gaps.map(str::len))
}

fn push_mark(table: &mut SymbolTable, mark: &str) -> Result<(), Error> {
    match mark {
        "…" => (0..3).try_for_each(|_| table.push(".", mark)),
        // What makes the character before it an emoji.
        "\u{fe0f}" => Ok(()),
        _ if mark.starts_with(is_blank) => table.push(" ", mark),
        _ => table.push(mark, mark),
    }
}

pub(super) fn is_empty_row(row: &str) -> bool {
    row.chars().all(|symbol| is_blank(symbol) || ",;".contains(symbol))
}

/// pandas prints a large table with `...` in place of its middle.
fn is_elided(row: &str) -> bool {
    let numbers = words(row).filter(|word| is_value(word)).count();
    numbers > 3 && words(row).any(|word| word == "...") && words(row).count() == numbers + 1
}

/// A table with its meanings guessed. Rows with nothing in them count only where the floor is blank.
pub(super) fn tabulate<'a>(text: Text<'a>, rows: &[&str]) -> Result<SymbolTable<'a>, Error> {
    if let Some(row) = rows.iter().find(|row| row.len() > MAX_ROW_BYTES) {
        return Err(Error::TooLarge { line: text.line(row) });
    }
    if let Some(row) = rows.iter().take(2).find(|row| is_elided(row)) {
        return Err(Error::Elided { line: text.line(row) });
    }
    let mut table = SymbolTable::new(text);
    let markdown = markdown_rows(rows);
    let is_markdown = markdown.is_some();
    let rows = match markdown {
        Some(rows) => without_markdown_labels(&rows, &mut table.notes),
        None => without_frame(without_labels(rows, &mut table.notes), &mut table.notes),
    };
    let filled: Vec<&str> = rows.iter().copied().filter(|row| !is_empty_row(row)).collect();
    let first = *filled.first().ok_or(Error::NoMap)?;
    let cut = if is_markdown { Cut::At(b'|') } else { choose_cut(&filled) };
    let is_floor_blank =
        if let Cut::At(delimiter) = cut { is_floor_blank(&filled, delimiter) } else { !has_floor(&filled) };
    let is_row = |row: &&str| match cut {
        _ if !is_empty_row(row) => true,
        Cut::At(delimiter) => is_floor_blank && row.as_bytes().contains(&delimiter),
        Cut::Columns { .. } => is_floor_blank && row.len() > first.len() / 4,
        _ => false,
    };
    let indent = shared_indent(&filled);
    let mut splitter = Splitter::new(if let Cut::At(delimiter) = cut { delimiter } else { b',' });
    for row in rows.into_iter().filter(is_row) {
        let content = match cut {
            Cut::At(_) if is_floor_blank => row,
            // Where the floor has a symbol, the blank columns at the edges of a sheet are only padding.
            Cut::At(_) => row
                .trim_start_matches(is_blank)
                .trim_end_matches(|symbol| is_blank(symbol) || ",;".contains(symbol)),
            _ => row.trim_end_matches(is_blank),
        };
        match cut {
            Cut::At(_) => splitter.fields(content).try_for_each(|field| table.push_field(field)),
            Cut::Words => words(row).try_for_each(|word| table.push_field(word)),
            Cut::Marks => marks(row).try_for_each(|mark| push_mark(&mut table, mark)),
            Cut::Columns { step } => content
                .matches(|_| true)
                .skip(indent)
                .step_by(step)
                .try_for_each(|mark| push_mark(&mut table, mark)),
        }?;
        table.end_row(content)?;
    }
    let mut table = table.finish(if matches!(cut, Cut::Columns { .. }) { " " } else { GAP })?;
    if cut == Cut::Marks && !is_spaced(&filled) && filled.iter().any(|row| words(row).nth(1).is_some()) {
        table.notes.push(Note::SkippedSpaces);
    }
    guess(&mut table);
    Ok(table)
}
