//! Finds the table of symbols in a file.

mod delimited;
mod endpoints;
mod json;
mod layers;
mod ldtk;
mod lexer;
mod margins;
mod marking;
mod matrix;
mod moving_ai;
mod occupancy;
mod page;
mod rows;
mod source;
mod tiled;
mod typed;

use super::table::{Choices, SymbolTable, Text};
use super::{Note, ParseOptions};
use crate::Error;

/// For brackets and for XML elements.
const MAX_DEPTH: usize = 64;
/// Maps in one file. Any after these are not looked at.
const MAX_LEVELS: usize = 1000;
/// Files that people take for maps, since a map is inside.
const SIGNATURES: [(&[u8], &str); 6] = [
    (b"PK\x03\x04", "zip"),
    (b"\x1f\x8b", "gzip"),
    (b"7z\xbc\xaf", "7z"),
    (b"Rar!\x1a", "RAR"),
    (b"%PDF-", "PDF"),
    (b"\x93NUMPY", "NumPy"),
];

pub(super) fn table<'a>(file: &'a [u8], options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    let file = file.strip_prefix("\u{feff}".as_bytes()).unwrap_or(file);
    if let Some(&(_, format)) = SIGNATURES.iter().find(|(signature, _)| file.starts_with(signature)) {
        return Err(Error::Packed { format });
    }
    let mut table = match occupancy::read(file, options) {
        Some(table) => table?,
        None => in_text(Text(str::from_utf8(file).map_err(|_| Error::NotUtf8)?), options)?,
    };
    // A choice that the format has no use for must not pass in silence.
    for (option, wanted, choices) in
        [("layer", &options.layer, &mut table.layers), ("level", &options.level, &mut table.levels)]
    {
        wanted.as_ref().map(|wanted| choices.choose(option, wanted)).transpose()?;
    }
    Ok(table)
}

fn in_text<'a>(text: Text<'a>, options: &ParseOptions) -> Result<SymbolTable<'a>, Error> {
    moving_ai::read(text)
        .or_else(|| typed::read(text).map(Ok))
        .or_else(|| tiled::read_xml(text.0, options))
        .or_else(|| json::read(text, options))
        .or_else(|| source::read(text, options))
        .unwrap_or_else(|| page::read(text, options))
}

/// A table that may be the map.
trait Candidate<'a> {
    fn name(&self) -> String;
    /// Columns and rows, roughly.
    fn size(&self) -> [usize; 2];
    fn table(&self, text: Text<'a>) -> Result<SymbolTable<'a>, Error>;
}

/// Lists of steps, of cells and of settings are this thin.
fn is_thin([width, height]: [usize; 2]) -> bool {
    width <= 2 || height <= 1
}

/// Reads the level that was asked for, or else the first that is not much smaller than the largest.
fn read_level<'a>(
    text: Text<'a>,
    mut candidates: Vec<impl Candidate<'a>>,
    options: &ParseOptions,
) -> Result<SymbolTable<'a>, Error> {
    if candidates.iter().any(|candidate| !is_thin(candidate.size())) {
        candidates.retain(|candidate| !is_thin(candidate.size()));
    }
    let areas: Vec<usize> =
        candidates.iter().map(|candidate| candidate.size()).map(|[x, y]| x.saturating_mul(y)).collect();
    let largest = *areas.iter().max().ok_or(Error::NoMap)?;
    let mut levels = Choices::new(candidates.iter().map(Candidate::name));
    levels.chosen = areas.iter().position(|&area| area >= largest / 3).unwrap_or(0);
    options.level.as_ref().map(|wanted| levels.choose("level", wanted)).transpose()?;
    let mut table = candidates[levels.chosen].table(text)?;
    offer_levels(&mut table, levels, options);
    Ok(table)
}

fn offer_levels(table: &mut SymbolTable, levels: Choices, options: &ParseOptions) {
    let count = levels.names.len();
    if count > 1 && options.level.is_none() {
        table.notes.push(Note::GuessedLevel { name: levels.names[levels.chosen].clone(), count });
    }
    table.levels = levels;
}
