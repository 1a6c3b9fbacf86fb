//! Matrices written with brackets: JSON, and array literals in C, Python and their relatives.

use super::lines;
use super::table::{ENDPOINTS, Place, Table, unknown};
use crate::{Error, Grid};

const DEEPEST: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Open,
    Close,
    Word,
    Quoted,
    /// A colon or an equals sign.
    Binding,
    Comma,
}

#[derive(Clone, Copy)]
struct Token<'a> {
    kind: Kind,
    text: &'a str,
    place: Place,
}

#[derive(Clone)]
struct Lexer<'a> {
    rest: &'a str,
    place: Place,
}

impl<'a> Lexer<'a> {
    fn take_bytes(&mut self, length: usize) -> &'a str {
        let (text, rest) = self.rest.split_at(length);
        for (index, symbol) in text.char_indices() {
            let ends_line = symbol == '\n' || symbol == '\r' && !self.rest[index + 1..].starts_with('\n');
            self.place = if ends_line { (self.place.0 + 1, 1) } else { (self.place.0, self.place.1 + 1) };
        }
        self.rest = rest;
        text
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        loop {
            let rest = self.rest;
            let place = self.place;
            let first = rest.chars().next()?;
            let until = |is_end: &dyn Fn(char) -> bool| {
                rest[first.len_utf8()..].find(is_end).map_or(rest.len(), |end| end + first.len_utf8())
            };
            let (kind, length) = match first {
                '[' | '{' | '(' => (Some(Kind::Open), 1),
                ']' | '}' | ')' => (Some(Kind::Close), 1),
                ':' | '=' => (Some(Kind::Binding), 1),
                ',' | ';' => (Some(Kind::Comma), 1),
                '"' | '\'' => {
                    let end = until(&|symbol| symbol == first || symbol == '\n');
                    (Some(Kind::Quoted), (end + 1).min(rest.len()))
                }
                _ if first == '#' || rest.starts_with("//") => {
                    (None, until(&|symbol| "\r\n".contains(symbol)))
                }
                _ if rest.starts_with("/*") => (None, rest.find("*/").map_or(rest.len(), |end| end + 2)),
                _ if super::is_blank(first) => (None, first.len_utf8()),
                _ => (
                    Some(Kind::Word),
                    until(&|symbol| symbol.is_whitespace() || "[]{}(),;:=#/".contains(symbol)),
                ),
            };
            let text = self.take_bytes(length);
            match kind {
                Some(Kind::Quoted) => {
                    let text = text[1..].trim_end_matches(first);
                    return Some(Token { kind: Kind::Quoted, text, place: (place.0, place.1 + 1) });
                }
                Some(kind) => return Some(Token { kind, text, place }),
                None => {}
            }
        }
    }
}

/// A bracket that is still open.
struct Group<'a> {
    opener: Token<'a>,
    /// The name that it is bound to.
    label: Option<&'a str>,
    /// Sizes in a declaration, arguments of a call and the like.
    is_aside: bool,
    has_groups: bool,
    inside: Lexer<'a>,
}

/// `None` if the text holds no bracketed rows.
pub(super) fn read(text: &str) -> Option<Result<Grid, Error>> {
    let opens =
        |row: &str| row.trim_start().starts_with(['[', '{', '(']) || row.contains('=') || row.contains("([");
    if !lines(text).take(200).any(|(_, row)| opens(row)) {
        return None;
    }
    let mut table = Table::default();
    match read_groups(text, &mut table) {
        Ok(()) if table.height == 0 => None,
        outcome => Some(outcome.and_then(|()| table.finish())),
    }
}

fn read_groups(text: &str, table: &mut Table) -> Result<(), Error> {
    let misfit = |token: Token| Error::Brackets { line: token.place.0, column: token.place.1 };
    let mut lexer = Lexer { rest: text, place: (1, 1) };
    let mut open: Vec<Group> = Vec::new();
    let mut before: [Option<Token>; 2] = [None; 2];
    // Where the bracket around the rows opens: all of them must stand in the same one.
    let mut home = None;
    while let Some(token) = lexer.next() {
        if token.kind == Kind::Open {
            if open.len() == DEEPEST {
                return Err(misfit(token));
            }
            let last = before[1].filter(|last| last.place.0 == token.place.0);
            let after_name = last.is_some_and(|last| last.kind == Kind::Word || last.text == "]");
            let is_aside = after_name && token.text != "{" && open.is_empty();
            let label = before[0].filter(|_| before[1].is_some_and(|last| last.kind == Kind::Binding));
            open.iter_mut().for_each(|group| group.has_groups = true);
            let label = label.map(|name| name.text);
            open.push(Group { opener: token, label, is_aside, has_groups: false, inside: lexer.clone() });
        } else if token.kind == Kind::Close {
            let Some(group) = open.pop() else {
                return if table.height > 0 { Err(misfit(token)) } else { Ok(()) };
            };
            if !group.has_groups && !group.is_aside {
                let rows_before = table.height;
                let parent = open.last().map(|parent| parent.opener.place);
                read_innermost(&group, token, parent.is_some(), table)?;
                if table.height > rows_before && *home.get_or_insert(parent) != parent {
                    return Err(misfit(group.opener));
                }
            }
        }
        before = [before[1], Some(token)];
    }
    match open.last() {
        Some(group) if table.height > 0 => Err(misfit(group.opener)),
        _ => Ok(()),
    }
}

/// Reads brackets with no others inside: an endpoint, a row, or a whole table of strings or lines.
fn read_innermost(group: &Group, closer: Token, is_nested: bool, table: &mut Table) -> Result<(), Error> {
    let tokens = group.inside.clone().take_while(|token| token.kind != Kind::Close);
    let cells = tokens.clone().filter(|token| token.kind != Kind::Comma);
    if let Some(which) = ENDPOINTS.iter().position(|&name| Some(name) == group.label) {
        let numbers: Vec<u32> =
            cells.filter_map(|token| token.text.trim_end_matches(".0").parse().ok()).take(3).collect();
        let cell = numbers.try_into().map_err(|_| unknown(ENDPOINTS[which], group.opener.place))?;
        return table.set_endpoint(which, cell, group.opener.place);
    }
    let Some(first) = cells.clone().next() else { return Ok(()) };
    let is_row = is_nested && group.label.is_none();
    let spans_lines = cells.clone().any(|token| token.place.0 != first.place.0);
    let is_text =
        first.kind == Kind::Quoted && first.text.chars().all(|symbol| ".#…XxSG0123456789 ".contains(symbol));
    let is_numbers = first.text.starts_with(['0', '1', '-']) && (spans_lines || group.label.is_none());
    if !is_row && !is_text && !is_numbers {
        return Ok(());
    }
    if table.height == 0 {
        table.choose_symbols(&cells.clone().take(64).map(|token| token.text).collect::<String>());
    }
    let mut previous = Token { kind: Kind::Comma, ..first };
    let mut last_line = first.place.0;
    for token in tokens {
        if token.kind == Kind::Comma && previous.kind == Kind::Comma {
            return Err(Error::EmptyCell { line: token.place.0, column: token.place.1 });
        } else if token.kind != Kind::Comma {
            let begins_row = if is_text { token.place != first.place } else { token.place.0 != last_line };
            if !is_row && begins_row {
                table.end_row(previous.place)?;
            }
            if is_text {
                table.push_text(token.text, token.place)
            } else {
                table.push_field(token.text, token.place)
            }?;
            last_line = token.place.0;
        }
        previous = token;
    }
    table.end_row(closer.place)
}
