//! A matrix as a program writes it, and its table.

use super::Candidate;
use super::lexer::{Kind, Lexer, Token};
use super::rows::tabulate;
use crate::Error;
use crate::Note;
use crate::formats::files::guess::guess;
use crate::formats::files::table::{GAP, SymbolTable, Text};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// Each part is the inside of a row's brackets.
    Nested,
    /// Each part is a row as text.
    Strings,
    /// The one part holds every cell. With its width goes whether the file states it.
    Flat { width: Option<(usize, bool)> },
}

pub(super) struct Matrix<'a> {
    pub name: &'a str,
    pub shape: Shape,
    pub parts: Vec<&'a str>,
    /// In the first part.
    pub cells: usize,
}

fn values(inside: &str) -> impl Iterator<Item = Token<'_>> + Clone {
    Lexer::new(inside).filter(|token| matches!(token.kind, Kind::Word | Kind::Quoted))
}

/// The length of the lines of a list, if it has several, and all are as long.
fn line_length(inside: &str) -> Option<usize> {
    let mut starts = values(inside).enumerate().filter(|(index, token)| token.begins_line && *index > 0);
    let (length, _) = starts.next()?;
    let lines = starts.try_fold(2, |lines, (index, _)| (index == lines * length).then_some(lines + 1))?;
    (values(inside).count() == lines * length).then_some(length)
}

pub(super) fn is_table(inside: &str) -> bool {
    inside.contains(';')
        || inside.trim().contains(['\n', '\r']) && line_length(inside).is_some_and(|length| length > 1)
}

/// Adds a row, or a row for every `width` cells and at every semicolon.
fn push_rows(table: &mut SymbolTable, inside: &str, width: usize) -> Result<(), Error> {
    let mut in_row = 0;
    let mut awaits_value = true;
    for token in Lexer::new(inside) {
        match token.kind {
            Kind::Comma if awaits_value => table.push_field(&token.text[..0])?,
            Kind::Word | Kind::Quoted => {
                table.push_field(token.text)?;
                in_row += 1;
            }
            _ => {}
        }
        awaits_value = token.kind == Kind::Comma;
        if in_row == width || in_row > 0 && token.kind == Kind::Semicolon {
            table.end_row(token.text)?;
            in_row = 0;
        }
    }
    if in_row > 0 { table.end_row(inside) } else { Ok(()) }
}

/// The width of a flat list, and whether the file states it.
pub(super) fn flat_width(inside: &str, cells: usize, stated: Option<usize>) -> Option<(usize, bool)> {
    if let Some((first_row, _)) = inside.split_once(';') {
        return Some((values(first_row).count(), true));
    }
    if let Some(width) = stated.filter(|&width| width > 0 && width < cells && cells.is_multiple_of(width)) {
        return Some((width, true));
    }
    let side = cells.isqrt();
    let guessed = match inside.trim().contains(['\n', '\r']) {
        true => line_length(inside).filter(|&length| length > 1).or((side * side == cells).then_some(side)),
        false => Some(cells),
    };
    guessed.map(|width| (width, false))
}

impl<'a> Candidate<'a> for Matrix<'_> {
    fn name(&self) -> String {
        self.name.chars().take(40).collect()
    }

    fn size(&self) -> [usize; 2] {
        let Shape::Flat { width } = self.shape else { return [self.cells, self.parts.len()] };
        let width = width.map_or(self.cells, |(width, _)| width).max(1);
        [width, self.cells / width]
    }

    fn table(&self, text: Text<'a>) -> Result<SymbolTable<'a>, Error> {
        let mut table = SymbolTable::new(text);
        match self.shape {
            Shape::Strings => return tabulate(text, &self.parts),
            Shape::Nested => self.parts.iter().try_for_each(|row| push_rows(&mut table, row, usize::MAX))?,
            Shape::Flat { width } => {
                let (width, is_stated) = width.ok_or(Error::NoWidth { count: self.cells })?;
                push_rows(
                    &mut table,
                    self.parts[0],
                    if self.parts[0].contains(';') { usize::MAX } else { width },
                )?;
                table.notes.extend((!is_stated).then_some(Note::GuessedWidth { width }));
            }
        }
        let mut table = table.finish(GAP)?;
        guess(&mut table);
        Ok(table)
    }
}
