//! Splits what a program printed into numbers, words and brackets, a line at a time.

use super::MAX_RECORDS;
use super::fields::{Column, column_named};
use crate::Error;
use crate::size::parse_float;

const MAX_DEPTH: usize = 16;
pub(super) const SET: &str = "set";

/// What stands between a number and the item before it.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gap {
    Space,
    Comma,
    Semicolon,
}

pub(super) enum Item<'a> {
    Number(f64, Gap),
    /// A word, and whether an equals sign or a colon follows it.
    Word(&'a str, bool),
    /// A field without a number.
    Blank,
    /// What sets a line's number apart: a colon or a bracket after it.
    Stop,
    Arrow,
    /// Brackets, and the line where they open.
    Group(Vec<Item<'a>>, usize),
}

/// A line, or several if brackets or arrows join them.
pub(super) struct Unit<'a> {
    pub items: Vec<Item<'a>>,
    pub lines: [usize; 2],
    /// The most that any of its numbers has.
    pub decimals: usize,
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The number that the text begins with: its value, its count of decimals, and its length in bytes.
pub(super) fn number(text: &str) -> Option<(f64, usize, usize)> {
    let sign = usize::from(text.starts_with('-'));
    let whole = Some(digits(&text[sign..])).filter(|&count| count > 0)? + sign;
    let decimals = text[whole..].strip_prefix('.').map_or(0, digits);
    let mut length = if decimals > 0 { whole + 1 + decimals } else { whole };
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 2 + digits(&text[length + 2..]);
    }
    Some((parse_float(&text[..length])?, decimals, length))
}

/// The length of a date, a time or a terminal's colour code.
fn noise(text: &str) -> Option<usize> {
    if text.starts_with("\u{1b}[") {
        return Some(
            text.find(|symbol: char| symbol.is_ascii_alphabetic())
                .filter(|&end| end < 20)
                .map_or(2, |end| end + 1),
        );
    }
    let mark =
        text[digits(text)..].bytes().next().filter(|mark| b":-/".contains(mark) && digits(text) > 0)?;
    let length = text
        .bytes()
        .take(32)
        .take_while(|&byte| byte.is_ascii_digit() || byte == mark || byte == b'.')
        .count();
    let has_three_parts = text[..length].bytes().filter(|&byte| byte == mark).count() == 2;
    let milliseconds = text[length..].strip_prefix(',').filter(|rest| mark == b':' && digits(rest) == 3);
    has_three_parts.then_some(length + if milliseconds.is_some() { 4 } else { 0 })
}

/// Where brackets open that never close, as in a smiley or a line that was cut off.
fn unclosed(text: &str) -> Result<Vec<usize>, Error> {
    let mut open = Vec::new();
    let mut line = 1;
    for (offset, byte) in text.bytes().enumerate() {
        match byte {
            b'[' if text[..offset].ends_with('\u{1b}') => {}
            b'[' | b'{' | b'(' if open.len() == MAX_DEPTH => return Err(Error::BadRecord { line }),
            b'[' | b'{' | b'(' => open.push(offset),
            b']' | b'}' | b')' => drop(open.pop()),
            b'\n' => line += 1,
            _ => {}
        }
    }
    Ok(open)
}

/// `r` and `c` are a row and a column only when they come together. Alone, `c` may be a cost and `i` a count.
fn spell_out_axes(items: &mut [Item]) {
    for [row, column] in [["r", "c"], ["i", "j"]] {
        let place = |name| {
            items
                .iter()
                .position(|item| matches!(item, Item::Word(word, _) if word.eq_ignore_ascii_case(name)))
        };
        if let (Some(row), Some(column), None) = (place(row), place(column), place("x").or(place("row"))) {
            for (index, name) in [(row, "row"), (column, "col")] {
                items[index] = Item::Word(name, matches!(items[index], Item::Word(_, true)));
            }
        }
    }
}

/// `np.int64(3)` and `[3]` are numbers. The second may number its line.
fn close<'a>(items: &mut Vec<Item<'a>>, inside: Vec<Item<'a>>, line: usize) {
    let [Item::Number(value, _)] = inside[..] else {
        // In `N { x: 0, y: 0 }` and `P(x=0, y=0)`, the letter is a class, and not the label of a column.
        let is_spare_label = |word: &str| {
            matches!(word.as_bytes(), [b'A'..=b'Z'])
                && matches!(column_named(word), Some(Column::ParentX | Column::Ignored))
        };
        let is_class = matches!(items.last(), Some(Item::Word(word, false)) if is_spare_label(word))
            && matches!(inside.first(), Some(Item::Word(_, true)));
        items.truncate(items.len() - usize::from(is_class));
        return items.push(Item::Group(inside, line));
    };
    let is_type = |word: &str| {
        column_named(word).is_none()
            && (word.contains('.') || word.ends_with(|last: char| last.is_ascii_digit()) || word == "tensor")
    };
    let is_wrapped = matches!(items.last(), Some(Item::Word(word, false)) if is_type(word));
    items.truncate(items.len() - usize::from(is_wrapped));
    let is_first = items.is_empty();
    items.push(Item::Number(value, Gap::Comma));
    items.extend((is_first && !is_wrapped).then_some(Item::Stop));
}

pub(super) fn for_each_unit<'a>(
    text: &'a str,
    take: &mut dyn FnMut(Unit<'a>) -> Result<(), Error>,
) -> Result<(), Error> {
    let unclosed = unclosed(text)?;
    let mut unit = Unit { items: Vec::new(), lines: [1, 1], decimals: 0 };
    let mut outer = Vec::new();
    let mut rest = text;
    let mut gap = Gap::Space;
    let mut count = 0;
    let mut field_has_number = false;
    while let Some(first) = rest.chars().next() {
        let line = unit.lines[1];
        let items = &mut unit.items;
        let mut length = first.len_utf8();
        if let Some(noise) = noise(rest) {
            length = noise;
            field_has_number = true;
        } else if let Some((value, decimals, read)) = number(rest) {
            length = read;
            unit.decimals = unit.decimals.max(decimals);
            items.push(Item::Number(value, std::mem::replace(&mut gap, Gap::Space)));
            if items.len() == 1 && outer.is_empty() && rest[length..].starts_with([':', '.', ')']) {
                items.push(Item::Stop);
            }
            field_has_number = true;
        } else if ('０'..='９').contains(&first) {
            return Err(Error::BadRecord { line });
        } else if ",;\t".contains(first) {
            gap = if first == ',' { Gap::Comma } else { Gap::Semicolon };
            let is_indent = first == '\t' && items.is_empty();
            if !std::mem::take(&mut field_has_number) && !is_indent && outer.is_empty() {
                items.push(Item::Blank);
            }
        } else if first.is_alphabetic()
            || ('←'..='↙').contains(&first)
                && (first != '→' || !matches!(items.last(), Some(Item::Number(..) | Item::Group(..))))
        {
            let is_dotted = |at: usize| {
                rest[at..].starts_with('.')
                    && rest[at + 1..].starts_with(|next: char| next.is_ascii_alphabetic())
            };
            let end = rest
                .char_indices()
                .skip(1)
                .find(|&(at, symbol)| !symbol.is_alphanumeric() && symbol != '_' && !is_dotted(at));
            length = end.map_or(rest.len(), |(at, _)| at);
            let is_label = rest[length..].trim_start_matches(['"', '\'', ' ']).starts_with(['=', ':']);
            items.push(Item::Word(&rest[..length], is_label));
        } else if first == '→' || rest.starts_with("->") || rest.starts_with("=>") || rest.starts_with("<-")
        {
            items.push(Item::Arrow);
        } else if "[{(".contains(first) && !unclosed.contains(&(text.len() - rest.len())) {
            outer.push((std::mem::take(items), line));
        } else if "]})".contains(first) {
            if let Some((before, opened)) = outer.pop() {
                spell_out_axes(items);
                let inside = std::mem::replace(items, before);
                // Python prints a set of cells in curly brackets, and in any order.
                let is_set = first == '}'
                    && inside.iter().all(|item| matches!(item, Item::Group(..)))
                    && text[..text.len() - rest.len()].ends_with(')');
                items.extend(is_set.then_some(Item::Word(SET, false)));
                close(items, inside, opened);
                field_has_number = true;
            }
        } else if first == '\n' || first == '\r' && !rest.starts_with("\r\n") {
            let next = rest[1..].trim_start_matches(' ');
            let goes_on =
                matches!(items.last(), Some(Item::Arrow)) || next.starts_with("->") && !items.is_empty();
            if outer.is_empty() && !goes_on {
                spell_out_axes(items);
                take(std::mem::replace(
                    &mut unit,
                    Unit { items: Vec::new(), lines: [line + 1; 2], decimals: 0 },
                ))?;
            }
            unit.lines[1] = line + 1;
            gap = Gap::Space;
            field_has_number = false;
        }
        count += usize::from(!first.is_whitespace());
        if count > 48 * MAX_RECORDS {
            return Err(Error::TooManyRecords { line, limit: MAX_RECORDS });
        }
        rest = &rest[length..];
    }
    spell_out_axes(&mut unit.items);
    take(unit)
}
