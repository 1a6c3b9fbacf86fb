//! Finds cells, and any g, h, f and parent, in what a program printed: plain lines, CSV or JSON.

use crate::Error;
use crate::grid::Pos;

const MAX_MEGABYTES: usize = 16;
const MAX_RECORDS: usize = 100_000;
const DEEPEST: usize = 16;

#[derive(Debug, Clone, Copy)]
pub(super) struct Record {
    pub line: usize,
    pub at: Pos,
    pub g: Option<f64>,
    pub h: Option<f64>,
    pub f: Option<f64>,
    pub parent: Option<Pos>,
}

#[derive(Default)]
pub(super) struct Records {
    pub list: Vec<Record>,
    /// The most decimals that any number was printed with.
    pub decimals: usize,
    /// The fields that a header line named.
    columns: Vec<Column>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Column {
    X,
    Y,
    G,
    H,
    F,
    ParentX,
    ParentY,
    Ignored,
}

const UNLABELLED: [Column; 7] =
    [Column::X, Column::Y, Column::G, Column::H, Column::F, Column::ParentX, Column::ParentY];

enum Item<'a> {
    Number(f64),
    /// A word, and whether an equals sign or a colon follows it.
    Word(&'a str, bool),
    /// A field without a number, in a row under a header.
    Blank,
    /// Brackets, and the line where they open.
    Group(Vec<Item<'a>>, usize),
}

fn column_named(word: &str) -> Option<Column> {
    let name: String = word.chars().take(16).filter(char::is_ascii_alphabetic).collect();
    Some(match name.to_ascii_lowercase().as_str() {
        "x" | "col" | "column" => Column::X,
        "y" | "row" => Column::Y,
        "g" | "gscore" | "gcost" => Column::G,
        "h" | "hscore" | "hcost" => Column::H,
        "f" | "fscore" | "fcost" => Column::F,
        "parent" | "from" | "prev" | "p" | "px" | "parentx" => Column::ParentX,
        "py" | "parenty" => Column::ParentY,
        "step" | "i" | "iter" | "iteration" | "id" | "start" | "goal" | "cost" | "length" => Column::Ignored,
        _ => return None,
    })
}

pub(super) fn read(text: &str) -> Result<Records, Error> {
    if text.len() > MAX_MEGABYTES << 20 {
        return Err(Error::TooMuchText { megabytes: MAX_MEGABYTES });
    }
    let mut records = Records::default();
    let mut items = Vec::new();
    let mut outer = Vec::new();
    let mut rest = text;
    let mut line = 1;
    let mut count = 0;
    let mut field_has_number = false;
    while let Some(first) = rest.chars().next() {
        let digits = rest.strip_prefix('-').unwrap_or(rest);
        let mut length = first.len_utf8();
        if digits.starts_with(|symbol: char| symbol.is_ascii_digit()) {
            length = number_length(rest, digits);
            let number = &rest[..length];
            records.decimals = records.decimals.max(number.split_once('.').map_or(0, |(_, tail)| tail.len()));
            items.push(Item::Number(
                number
                    .parse()
                    .ok()
                    .filter(|value: &f64| value.is_finite())
                    .ok_or(Error::BadRecord { line })?,
            ));
            field_has_number = true;
        } else if ('０'..='９').contains(&first) {
            return Err(Error::BadRecord { line });
        } else if ",;\t".contains(first) {
            let is_indent = first == '\t' && items.is_empty();
            if !std::mem::take(&mut field_has_number) && !records.columns.is_empty() && !is_indent {
                items.push(Item::Blank);
            }
        } else if first.is_alphabetic() {
            length =
                rest.find(|symbol: char| !symbol.is_alphanumeric() && symbol != '_').unwrap_or(rest.len());
            let is_label = rest[length..].trim_start_matches(['"', '\'', ' ']).starts_with(['=', ':']);
            items.push(Item::Word(&rest[..length], is_label));
        } else if "[{(".contains(first) {
            if outer.len() == DEEPEST {
                return Err(Error::BadRecord { line });
            }
            outer.push((std::mem::take(&mut items), line));
        } else if "]})".contains(first) {
            let (before, opened) = outer.pop().ok_or(Error::BadRecord { line })?;
            let inside = std::mem::replace(&mut items, before);
            items.push(Item::Group(inside, opened));
        } else if first == '\n' || first == '\r' && !rest.starts_with("\r\n") {
            if outer.is_empty() {
                records.gather(&std::mem::take(&mut items), line)?;
            }
            line += 1;
            field_has_number = false;
        }
        count += usize::from(first.is_alphanumeric() || "[{(".contains(first));
        if count > 24 * MAX_RECORDS {
            return Err(Error::TooManyRecords { line, limit: MAX_RECORDS });
        }
        rest = &rest[length..];
    }
    if let Some(&(_, line)) = outer.last() {
        return Err(Error::BadRecord { line });
    }
    records.gather(&items, line)?;
    if records.list.is_empty() { Err(Error::NoCells) } else { Ok(records) }
}

fn number_length(text: &str, digits: &str) -> usize {
    let mantissa = digits.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || symbol == '.');
    let exponent = mantissa.strip_prefix(['e', 'E']).and_then(|tail| tail.strip_prefix(['+', '-']));
    let rest =
        exponent.map_or(mantissa, |tail| tail.trim_start_matches(|symbol: char| symbol.is_ascii_digit()));
    text[..text.len() - rest.len()].trim_end_matches('.').len()
}

fn has_numbers(item: &Item) -> bool {
    match item {
        Item::Number(_) => true,
        Item::Word(..) | Item::Blank => false,
        Item::Group(inside, _) => inside.iter().any(has_numbers),
    }
}

fn is_list(item: &Item) -> bool {
    let is_entry = |item: &Item| matches!(item, Item::Group(..)) && has_numbers(item);
    matches!(item, Item::Group(inside, _) if inside.len() > 1 && inside.iter().all(is_entry))
}

impl Records {
    pub fn has_values(&self) -> bool {
        self.list.iter().any(|record| record.g.or(record.h).or(record.f).is_some() || record.parent.is_some())
    }

    pub fn reread(&self, swap_axes: bool, from_one: bool) -> Self {
        let shift = i32::from(from_one);
        let convert = |Pos { x, y }| {
            if swap_axes { Pos::new(y - shift, x - shift) } else { Pos::new(x - shift, y - shift) }
        };
        let convert = |record: &Record| Record {
            at: convert(record.at),
            parent: record.parent.map(convert),
            ..*record
        };
        Self { list: self.list.iter().map(convert).collect(), decimals: self.decimals, columns: Vec::new() }
    }

    /// Takes a line or a pair of brackets: a header, a list of records, one record, or chatter.
    fn gather(&mut self, items: &[Item], line: usize) -> Result<(), Error> {
        let label = |item: &Item| if let Item::Word(word, _) = item { column_named(word) } else { None };
        if !items.iter().any(has_numbers) {
            let names = items.iter().filter(|item| !matches!(item, Item::Blank));
            let columns: Vec<Column> = names.map(|item| label(item).unwrap_or(Column::Ignored)).collect();
            if columns.contains(&Column::X) && columns.contains(&Column::Y) {
                // What stands above a plain header is a preamble, whatever numbers it holds.
                if self.columns.is_empty()
                    && columns.iter().filter(|&&field| field == Column::Ignored).count() < 2
                {
                    self.list.clear();
                }
                self.columns = columns;
            }
            return Ok(());
        }
        let holds_list = items.iter().any(is_list);
        let is_value = |item| matches!(item, &Item::Number(_)) || label(item).is_some();
        if !holds_list && items.iter().any(is_value) {
            return self.push(items, line);
        }
        for item in items.iter().filter(|item| !holds_list || is_list(item)) {
            if let Item::Group(inside, line) = item {
                self.gather(inside, *line)?;
            }
        }
        Ok(())
    }

    fn push(&mut self, items: &[Item], line: usize) -> Result<(), Error> {
        let mut values = [None; 8];
        // "7: (3, 4)" numbers its lines.
        let is_numbered = matches!(items, [Item::Number(_), Item::Group(..), ..]) && self.columns.is_empty();
        let columns = if self.columns.is_empty() { &UNLABELLED[..] } else { &self.columns };
        let fits = fill(&items[usize::from(is_numbered)..], &mut columns.iter(), &mut values);
        let [x, y, g, h, f, parent_x, parent_y, _] = values;
        let is_prose = |item: &Item| matches!(item, Item::Word(word, _) if !matches!(column_named(word), Some(Column::X)));
        if y.is_none() && items.iter().any(is_prose) && !matches!(items, [Item::Number(_), ..]) && g.is_none()
        {
            return Ok(());
        }
        let cell = |x: Option<f64>, y: Option<f64>| {
            let whole = |value: f64| (value.fract() == 0.0 && value.abs() < 1e6).then_some(value as i32);
            Some(Pos::new(whole(x?)?, whole(y?)?))
        };
        let at = cell(x, y).filter(|_| fits).ok_or(Error::BadRecord { line })?;
        let parent = cell(parent_x, parent_y).filter(|&parent| parent != at && !self.list.is_empty());
        if self.list.len() == MAX_RECORDS {
            return Err(Error::TooManyRecords { line, limit: MAX_RECORDS });
        }
        self.list.push(Record { line, at, g, h, f, parent });
        Ok(())
    }
}

/// Gives each number the field that its label names, or else the next column. False if some have neither.
fn fill(items: &[Item], columns: &mut std::slice::Iter<Column>, values: &mut [Option<f64>; 8]) -> bool {
    let mut label = None;
    let mut fits = true;
    for item in items {
        let has_cell = values[Column::Y as usize].is_some();
        match (item, label.take()) {
            (Item::Word(word, is_label), earlier) => {
                fits &= !["nan", "inf", "infinity"].iter().any(|name| name.eq_ignore_ascii_case(word));
                // A type's name may stand between a label and its value: parent=Point(3, 4).
                label = column_named(word).or((*is_label && has_cell).then_some(Column::Ignored)).or(earlier);
            }
            (Item::Blank, _) => _ = columns.next(),
            (&Item::Number(value), named) => {
                let field = named.or_else(|| {
                    columns
                        .copied()
                        .find(|&field| field == Column::Ignored || values[field as usize].is_none())
                });
                fits &= field.is_some();
                values[field.unwrap_or(Column::Ignored) as usize] = Some(value);
                label = (named == Some(Column::ParentX)).then_some(Column::ParentY);
            }
            (Item::Group(inside, _), Some(Column::ParentX)) => {
                let mut parent = [None; 8];
                fill(inside, &mut UNLABELLED.iter(), &mut parent);
                values[Column::ParentX as usize..][..2].copy_from_slice(&parent[..2]);
            }
            (Item::Group(..), Some(Column::Ignored)) => {}
            (Item::Group(inside, _), _)
                if has_cell && matches!(inside[..], [Item::Number(_), Item::Number(_)]) =>
            {
                fits &= fill(inside, &mut UNLABELLED[5..].iter(), values);
            }
            (Item::Group(inside, _), _) => fits &= fill(inside, columns, values),
        }
    }
    fits
}
