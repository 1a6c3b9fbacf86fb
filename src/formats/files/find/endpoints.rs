//! Finds the cells that a program names as its start and its goals.

use super::lexer::{Kind, Lexer, Token};
use crate::formats::files::table::{Numbering, SymbolTable};
use crate::formats::files::values::is_value;
use crate::formats::lines::all_lines;
use crate::formats::typed::MAX_GOALS;
use crate::grid::Cell;
use std::collections::VecDeque;

/// What programs and JSON files call a list of several goals.
pub(super) const GOALS: &str = "goals";
/// One statement sets no more names than this.
const MAX_NAMES: usize = 8;
/// `startPos` and `start_cell` name the start too.
const SUFFIXES: [&str; 5] = ["pos", "position", "point", "cell", "node"];
/// No endpoint has a name this long.
const MAX_NAME_BYTES: usize = 32;
/// Beside a type's name, which has a capital, these words may stand between a name and its cell.
const CONSTRUCTORS: [&str; 10] =
    ["new", "int", "intArrayOf", "arrayOf", "grid.node", "np.array", "make_pair", "vec2", "ivec2", "std"];
/// These brackets belong to the type of a cell, as in `int start[2] = …` and `new int[]{…}`.
const ARRAY_MARKS: [&str; 2] = ["[]", "[2]"];

/// Follows the tokens of a program, to tell which name each bracket is bound to.
#[derive(Default)]
pub(super) struct Names<'a> {
    /// The latest words with only commas between them.
    listed: VecDeque<&'a str>,
    /// Whether the latest word is a value, as 5 is in `width = 5, start = (0, 0)`.
    is_value_listed: bool,
    /// The names that still wait for their values, as in `start, goal = (0, 0), (4, 2)`.
    waiting: VecDeque<&'a str>,
    /// The name of an endpoint whose type is being written, as in `start: tuple = (0, 0)`.
    typed: Option<&'a str>,
    last: Option<Token<'a>>,
    /// Whether the next bracket would be the value of the first name that waits.
    is_value_due: bool,
    /// The sign that closes the part of a type that is being passed over.
    type_closer: Option<char>,
}

impl<'a> Names<'a> {
    /// For an opening bracket, it gives the name. Only a statement outside all brackets sets several names.
    /// `rest` is the program from the token on.
    pub fn take(&mut self, token: Token<'a>, rest: &str, is_outermost: bool) -> Option<&'a str> {
        if self.passes_type(token, rest) {
            return None;
        }
        let last = self.last.replace(token);
        let follows = |kind| last.is_some_and(|last| last.kind == kind);
        self.typed = self.typed.filter(|_| !token.begins_line);
        match token.kind {
            Kind::Word | Kind::Quoted => {
                if !is_outermost
                    || token.begins_line
                    || !follows(Kind::Comma)
                    || self.is_value_listed
                    || self.listed.len() == MAX_NAMES
                {
                    self.listed.clear();
                }
                self.listed.push_back(token.text);
                self.is_value_listed = follows(Kind::Binding) && !token.begins_line;
                self.is_value_due &= !token.begins_line
                    && (token.text.starts_with(char::is_uppercase) || CONSTRUCTORS.contains(&token.text));
            }
            // The colons of `std::make_pair` bind nothing.
            Kind::Binding if token.text == ":" && self.is_value_due => {}
            Kind::Binding => {
                self.waiting = std::mem::take(&mut self.listed);
                if is_outermost && token.text == ":" {
                    self.typed = self.waiting.back().copied().filter(|&name| place_of(name).is_some());
                } else if let Some(name) = self.typed.take_if(|_| is_outermost) {
                    self.waiting = [name].into();
                }
                self.is_value_due = true;
            }
            // C++ needs no equals sign: `Point start{2, 0}`.
            Kind::Open if token.text != "[" && !self.is_value_due && follows(Kind::Word) => {
                return last.map(|name| name.text);
            }
            Kind::Open => return std::mem::take(&mut self.is_value_due).then(|| self.waiting.pop_front())?,
            Kind::Comma if is_outermost && follows(Kind::Close) => {
                self.listed.clear();
                self.is_value_due = true;
            }
            _ => self.is_value_due = false,
        }
        None
    }

    /// Whether the token is an array's brackets, or part of a type with arguments, such as `Pair<int, int>`.
    fn passes_type(&mut self, token: Token, rest: &str) -> bool {
        let is_generic = self.is_value_due && token.kind == Kind::Word && token.text.contains('<');
        let is_array = token.kind == Kind::Open && ARRAY_MARKS.iter().any(|mark| rest.starts_with(mark));
        let open = self.type_closer.take().filter(|_| !token.begins_line);
        let Some(closer) = open.or(is_array.then_some(']')).or(is_generic.then_some('>')) else {
            return false;
        };
        self.type_closer = Some(closer).filter(|&closer| !token.text.contains(closer));
        true
    }
}

/// The cells named as the start, as the goal and as a list of goals, each with its text.
#[derive(Default)]
pub(super) struct Endpoints<'a> {
    named: [Option<(Vec<Cell>, &'a str)>; 3],
    /// Whether each stands inside round brackets, where it may be only the default of a parameter.
    is_argument: [bool; 3],
}

impl<'a> Endpoints<'a> {
    /// Takes `start = (3, 4)`, `goal: { y: 4, x: 3 }` or `goals = [(3, 4), (5, 6)]`. Returns false for anything else.
    pub fn take(&mut self, name: Option<&str>, inside: &'a str, is_argument: bool) -> bool {
        let Some((which, most)) = name.and_then(place_of) else { return false };
        let Some(cells) = cells_in(inside, most) else { return false };
        if self.named[which].is_none() || self.is_argument[which] && !is_argument {
            self.named[which] = Some((cells, inside));
            self.is_argument[which] = is_argument;
        }
        true
    }

    pub fn give_to(self, table: &mut SymbolTable) {
        let Some(&(_, source)) = self.named.iter().flatten().next() else { return };
        let likeliest = usual_numbering(table.text.0, source);
        let [start, goal, goals] = self.named.map(|named| {
            let (mut cells, inside) = named.unwrap_or_default();
            // One endpoint may have x and y, and another a row and a column.
            if inside.contains(char::is_alphabetic) && inside.contains("row") != likeliest.is_row_first {
                cells.iter_mut().for_each(|cell| cell.reverse());
            }
            cells
        });
        table.guess_endpoints(start.first().copied(), &[goal, goals].concat(), likeliest, source);
    }
}

/// A name's place in `Endpoints`, and the most cells that it may have.
fn place_of(name: &str) -> Option<(usize, usize)> {
    let name = name.get(..MAX_NAME_BYTES).unwrap_or(name).to_ascii_lowercase();
    let stem = SUFFIXES.iter().find_map(|suffix| name.strip_suffix(suffix)).unwrap_or(&name);
    match stem.trim_end_matches('_') {
        "start" | "src" | "source" => Some((0, 1)),
        "goal" | "end" | "dest" | "dst" | "destination" | "target" | "finish" => Some((1, 1)),
        // A list that goes past the limit is kept, so that it is refused later.
        GOALS => Some((2, MAX_GOALS + 1)),
        _ => None,
    }
}

/// Lua and MATLAB count from 1, and MATLAB gives the row first.
fn usual_numbering(program: &str, endpoint: &str) -> Numbering {
    let is_lua = all_lines(program).any(|line| line.trim_start().starts_with("local "));
    // Only MATLAB ends a row of numbers with a semicolon inside square brackets. Rust's `[0; 5]` has no row.
    let is_row =
        |text: &str| text.split([',', ' ', '\t']).filter(|field| is_value(field.trim())).nth(1).is_some();
    let has_rows = |list: &str| {
        list.split(']')
            .next()
            .and_then(|inside| inside.split_once(';'))
            .is_some_and(|(first, _)| is_row(first))
    };
    let is_matlab = program.split('[').skip(1).any(has_rows);
    Numbering {
        is_row_first: endpoint.contains("row") || is_matlab && !endpoint.contains('x'),
        is_from_one: is_lua || is_matlab,
    }
}

fn cells_in(inside: &str, most: usize) -> Option<Vec<Cell>> {
    let is_part = |token: &Token| matches!(token.kind, Kind::Word | Kind::Quoted);
    let mut values = Lexer::new(inside).filter(is_part).map(|token| token.text).peekable();
    let whole = |text: &str| text.trim_end_matches(".0").parse().ok();
    let mut cells = Vec::new();
    while let Some(&first) = values.peek().filter(|_| cells.len() < most) {
        let parts: Vec<&str> =
            values.by_ref().take(if first.starts_with(char::is_alphabetic) { 4 } else { 2 }).collect();
        let pair = match parts[..] {
            [x, y] | ["x", x, "y", y] | ["y", y, "x", x] => [x, y],
            ["row", row, "col" | "column", column] | ["col" | "column", column, "row", row] => [row, column],
            _ => return None,
        };
        cells.push([whole(pair[0])?, whole(pair[1])?]);
    }
    let is_whole = most > 1 || values.next().is_none();
    (is_whole && !cells.is_empty()).then_some(cells)
}
