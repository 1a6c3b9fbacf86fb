//! Gives the numbers of one record their fields.

use super::Record;
use super::items::Item;
use crate::grid::Pos;

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Column {
    X,
    Y,
    G,
    H,
    F,
    ParentX,
    ParentY,
    Ignored,
}

pub(super) const UNLABELLED: [Column; 7] =
    [Column::X, Column::Y, Column::G, Column::H, Column::F, Column::ParentX, Column::ParentY];

pub(super) fn column_named(word: &str) -> Option<Column> {
    let name: String = word.chars().take(16).filter(char::is_ascii_alphabetic).collect();
    Some(match name.to_ascii_lowercase().as_str() {
        "x" | "col" | "column" => Column::X,
        "y" | "row" => Column::Y,
        "g" | "gscore" | "gcost" => Column::G,
        "h" | "hscore" | "hcost" => Column::H,
        "f" | "fscore" | "fcost" => Column::F,
        "parent" | "from" | "prev" | "p" | "px" | "parentx" => Column::ParentX,
        "py" | "parenty" => Column::ParentY,
        "step" | "n" | "z" | "i" | "iter" | "iteration" | "id" | "start" | "goal" | "cost" | "length" => {
            Column::Ignored
        }
        _ => return None,
    })
}

/// The numbers of a record, by column.
#[derive(Default)]
pub(super) struct Fields {
    values: [Option<f64>; 8],
    /// Whether a word stands between x and y, as in "Expanded 220 nodes in 3 ms".
    is_sentence: bool,
    names_row: bool,
    /// The first pair without a label that follows two numbers. It is the parent, or else the cell of a heap's entry.
    later_pair: Option<Pos>,
    /// Whether a value is NaN or infinite, or has no column.
    pub is_spoilt: bool,
}

impl Fields {
    pub fn new(items: &[Item], header: &[Column]) -> Self {
        // One number before a bracket or a word numbers the line, or is the key of a heap's entry.
        let is_numbered = header.is_empty()
            && match items {
                [Item::Number(..), Item::Stop | Item::Group(..), ..] => true,
                [Item::Number(..), Item::Word(word, _), ..] => column_named(word) != Some(Column::Y),
                _ => false,
            };
        let mut fields = Self::default();
        let columns = if header.is_empty() { &UNLABELLED[..] } else { header };
        fields.fill(&items[usize::from(is_numbered)..], &mut columns.iter(), !header.is_empty());
        fields
    }

    fn has(&self, column: Column) -> bool {
        self.values[column as usize].is_some()
    }

    /// Gives each number the field that its label names, or else the next column.
    fn fill(&mut self, items: &[Item], columns: &mut std::slice::Iter<Column>, has_header: bool) {
        let mut label = None;
        for item in items {
            let has_cell = self.has(Column::X) && self.has(Column::Y);
            match (item, label.take()) {
                (Item::Word(word, is_label), earlier) => {
                    self.names_row |= word.eq_ignore_ascii_case("row");
                    self.is_spoilt |=
                        ["nan", "inf", "infinity"].iter().any(|name| name.eq_ignore_ascii_case(word));
                    // A type's name may stand between a label and its value: parent=Point(3, 4).
                    label =
                        column_named(word).or((*is_label && has_cell).then_some(Column::Ignored)).or(earlier);
                    self.is_sentence |= label.is_none() && self.has(Column::X) && !has_cell && !has_header;
                }
                (Item::Blank, _) if has_header => _ = columns.next(),
                (Item::Blank | Item::Stop, _) => {}
                (Item::Arrow, _) => label = has_cell.then_some(Column::ParentX),
                (&Item::Number(value, _), named) => {
                    let field = named.or_else(|| {
                        columns.copied().find(|&field| field == Column::Ignored || !self.has(field))
                    });
                    self.is_spoilt |= field.is_none() || !value.is_finite();
                    self.values[field.unwrap_or(Column::Ignored) as usize] = Some(value);
                    label = (named == Some(Column::ParentX)).then_some(Column::ParentY);
                }
                // "Searching from (3, 17) to (22, 3)" has no cell of its own.
                (Item::Group(..), Some(Column::Ignored)) => {}
                (Item::Group(inside, _), named) => {
                    let is_pair = matches!(inside[..], [Item::Number(..), Item::Number(..)]);
                    if named == Some(Column::ParentX) || has_cell && is_pair {
                        let parent = Self::new(inside, &[]);
                        let pair = parent.record(0).filter(|_| named.is_none() && !has_header);
                        self.later_pair = self.later_pair.or(pair.map(|record| record.at));
                        self.values[Column::ParentX as usize..][..2].copy_from_slice(&parent.values[..2]);
                    } else {
                        // A lone number before the cell is a count: "Expanding node 7: (3, 4)".
                        if is_pair && self.has(Column::X) && !has_header {
                            *self = Self::default();
                            *columns = UNLABELLED.iter();
                        }
                        self.fill(inside, columns, has_header);
                    }
                }
            }
        }
    }

    /// The record if the line is a heap's entry, such as `(f, g, (x, y))`. The order of its keys is not known.
    pub fn heap_entry(&self, line: usize) -> Option<Record> {
        self.later_pair.map(|at| Record::bare(at, line))
    }

    pub fn record(&self, line: usize) -> Option<Record> {
        let [x, y, g, h, f, parent_x, parent_y, _] = self.values;
        let cell = |x: Option<f64>, y: Option<f64>| {
            let whole = |value: f64| (value.fract() == 0.0 && value.abs() < 1e6).then_some(value as i32);
            Some(Pos::new(whole(x?)?, whole(y?)?))
        };
        let at = cell(x, y).filter(|_| !self.is_sentence)?;
        let parent = cell(parent_x, parent_y).filter(|&parent| parent != at);
        Some(Record { line, at, g, h, f, parent, names_row: self.names_row })
    }
}
