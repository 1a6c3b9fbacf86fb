//! Splits a program into just enough tokens to find its lists, whatever its language.

use crate::formats::files::values::is_value;
use crate::formats::lines::is_blank;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Open,
    Close,
    Word,
    Quoted,
    /// A colon or an equals sign.
    Binding,
    Comma,
    Semicolon,
    /// What numpy prints in place of the cells that it leaves out.
    Ellipsis,
}

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub kind: Kind,
    /// Without its quotes.
    pub text: &'a str,
    pub begins_line: bool,
}

#[derive(Clone)]
pub(super) struct Lexer<'a> {
    rest: &'a str,
    follows_value: bool,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, follows_value: false }
    }
}

/// The value in a call such as `np.int64(3)` or `float('inf')`, and the text after the call.
fn wrapped_value<'a>(name: &str, rest: &'a str) -> Option<(&'a str, &'a str)> {
    let inside = rest.strip_prefix('(')?;
    let kind = name.rsplit('.').next()?.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_');
    let end = inside.bytes().take(40).position(|byte| byte == b')')?;
    let value = inside[..end].trim_matches(['"', '\'']);
    (["int", "uint", "float", "bool", "tensor"].contains(&kind) && is_value(value))
        .then(|| (value, &inside[end + 1..]))
}

impl<'a> Iterator for Lexer<'a> {
    type Item = Token<'a>;

    fn next(&mut self) -> Option<Token<'a>> {
        let mut begins_line = false;
        loop {
            let rest = self.rest;
            let first = rest.chars().next()?;
            let after = first.len_utf8();
            let until = |is_end: &dyn Fn(char) -> bool| {
                rest[after..].find(is_end).map_or(rest.len(), |end| end + after)
            };
            let past =
                |mark: &str| rest[mark.len()..].find(mark).map_or(rest.len(), |end| end + 2 * mark.len());
            // After a value, Lua's and MATLAB's comment marks are operators of other languages.
            let is_comment = || {
                first == '#'
                    || rest.starts_with("//")
                    || (begins_line || !self.follows_value) && (first == '%' || rest.starts_with("--"))
            };
            let (kind, length) = match first {
                '[' | '{' | '(' => (Some(Kind::Open), 1),
                ']' | '}' | ')' => (Some(Kind::Close), 1),
                ':' | '=' => (Some(Kind::Binding), 1),
                ',' => (Some(Kind::Comma), 1),
                ';' => (Some(Kind::Semicolon), 1),
                _ if is_blank(first) => (None, after),
                '"' | '\'' if rest.starts_with("\"\"\"") || rest.starts_with("'''") => {
                    (None, past(&rest[..3]))
                }
                '"' | '\'' => (
                    Some(Kind::Quoted),
                    (until(&|symbol| symbol == first || symbol == '\n') + 1).min(rest.len()),
                ),
                '/' if rest.starts_with("/*") => {
                    (None, rest[2..].find("*/").map_or(rest.len(), |end| end + 4))
                }
                '.' if rest.starts_with("...") => {
                    // At the end of a line it is MATLAB's mark for a line that goes on, and before a name JavaScript's spread.
                    let ends_line = rest[3..].trim_start_matches(' ').starts_with(['\r', '\n', '%']);
                    let is_gap = if ends_line { begins_line } else { rest[3..].starts_with([' ', ',']) };
                    (is_gap.then_some(Kind::Ellipsis), 3)
                }
                '#' | '/' | '%' | '-' if is_comment() => {
                    (None, until(&|symbol| symbol == '\r' || symbol == '\n'))
                }
                _ => (
                    Some(Kind::Word),
                    until(&|symbol| is_blank(symbol) || "[]{}(),;:=#/\"'".contains(symbol)),
                ),
            };
            let (text, rest) = rest.split_at(length);
            self.rest = rest;
            let Some(kind) = kind else {
                begins_line |= first == '\n' || first == '\r';
                continue;
            };
            self.follows_value = kind == Kind::Word;
            if let Some((value, rest)) = wrapped_value(text, rest) {
                self.rest = rest;
                return Some(Token { kind, text: value, begins_line });
            }
            let text =
                if kind == Kind::Quoted { text[1..].strip_suffix(first).unwrap_or(&text[1..]) } else { text };
            return Some(Token { kind, text, begins_line });
        }
    }
}
