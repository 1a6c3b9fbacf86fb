//! Finds matrices in a program: nested lists, lists of strings, flat lists and MATLAB's rows.

use super::endpoints::{Endpoints, Names};
use super::lexer::{Kind, Lexer, Token};
use super::matrix::{Matrix, Shape, flat_width, is_table};
use super::{Candidate, MAX_DEPTH, MAX_LEVELS, is_thin, page, read_level};
use crate::Error;
use crate::ParseOptions;
use crate::formats::files::table::{SymbolTable, Text};
use crate::formats::files::values::{is_value, number};
use crate::grid::MAX_SIDE;

/// What programs and JSON files call a map's width.
pub(super) const WIDTH_NAMES: [&str; 7] = ["width", "w", "cols", "columns", "ncols", "mapwidth", "map_width"];

/// A bracket that is still open.
#[derive(Default)]
struct Group<'a> {
    opener: &'a str,
    /// The name that it is bound to.
    label: Option<&'a str>,
    /// The same, but also where it is one of several values, or the arguments of a constructor.
    cell_label: Option<&'a str>,
    /// Whether it follows a name or a closing bracket, as an index or a call does.
    is_suffix: bool,
    /// Whether it holds more than values and separators.
    is_code: bool,
    cells: usize,
    literals: usize,
    rows: Vec<Row<'a>>,
    strings: Vec<&'a str>,
}

#[derive(Clone, Copy)]
struct Row<'a> {
    inside: &'a str,
    cells: usize,
    is_literal: bool,
}

struct Scanner<'a> {
    text: Text<'a>,
    /// The first stands for the whole text.
    open: Vec<Group<'a>>,
    found: Vec<Matrix<'a>>,
    endpoints: Endpoints<'a>,
    /// The latest name that something was bound to, and the latest stated width.
    name: &'a str,
    width: Option<usize>,
}

/// `None` if the text is no program.
pub(super) fn read<'a>(text: Text<'a>, options: &ParseOptions) -> Option<Result<SymbolTable<'a>, Error>> {
    // R prints a matrix as a table whose labels have brackets.
    if !['[', '{', '(', '='].into_iter().any(|sign| text.0.contains(sign)) || text.0.contains(" [,1]") {
        return None;
    }
    let mut scanner = Scanner {
        text,
        open: vec![Group::default()],
        found: Vec::new(),
        endpoints: Endpoints::default(),
        name: "",
        width: None,
    };
    if let Err(error) = scanner.scan() {
        return (matches!(error, Error::Elided { .. }) || !page::has_map(text)).then_some(Err(error));
    }
    let Scanner { found, endpoints, .. } = scanner;
    // A program may draw its map in one string of many lines, and still name the endpoints.
    let is_drawn =
        found.is_empty() || found.iter().all(|matrix| is_thin(matrix.size())) && page::has_map(text);
    let table = if is_drawn { page::read(text, options) } else { read_level(text, found, options) };
    Some(table.map(|mut table| {
        if table.endpoints == [None; 2] {
            endpoints.give_to(&mut table);
        }
        table
    }))
}

fn is_literal(token: Token) -> bool {
    token.kind == Kind::Quoted || is_value(token.text)
}

impl<'a> Scanner<'a> {
    fn top(&mut self) -> &mut Group<'a> {
        let last = self.open.len() - 1;
        &mut self.open[last]
    }

    fn scan(&mut self) -> Result<(), Error> {
        let mut before: [Option<Token>; 2] = [None; 2];
        let mut names = Names::default();
        for token in Lexer::new(self.text.0) {
            let is_name =
                |name: &Token| matches!(name.kind, Kind::Word | Kind::Quoted) && number(name.text).is_none();
            let is_bound = before[1].is_some_and(|last| last.kind == Kind::Binding);
            let label = before[0].filter(|name| is_bound && is_name(name)).map(|name| name.text);
            let cell_label =
                names.take(token, &self.text.0[self.text.offset(token.text)..], self.open.len() == 1);
            match token.kind {
                Kind::Open if self.open.len() > MAX_DEPTH => return Err(Error::TooDeep { limit: MAX_DEPTH }),
                Kind::Open => {
                    let is_suffix = !token.begins_line
                        && before[1].is_some_and(|last| {
                            last.kind == Kind::Word && !last.text.ends_with('!')
                                || last.text == "]" && self.open.len() == 1
                        });
                    self.top().is_code = true;
                    self.open.push(Group {
                        opener: token.text,
                        label,
                        cell_label,
                        is_suffix,
                        ..Group::default()
                    });
                }
                Kind::Close if self.open.len() > 1 => self.close(token.text),
                Kind::Binding => {
                    self.top().is_code = true;
                    // `rows[2] = …` goes on with the same matrix.
                    if before[1].is_some_and(|last| is_name(&last)) {
                        self.end_runs();
                    }
                    self.name = before[1].filter(is_name).map_or(self.name, |name| name.text);
                }
                Kind::Ellipsis
                    if self.open.last().is_some_and(|group| {
                        group.opener == "[" && group.literals + group.rows.len() > 0
                    }) =>
                {
                    return Err(Error::Elided { line: self.text.line(token.text) });
                }
                Kind::Word | Kind::Quoted => self.value(token, label),
                _ => {}
            }
            // C puts a matrix's sizes between its name and its value.
            if token.text == "[" && self.open.len() == 2 {
                self.name = before[1]
                    .filter(|name| is_name(name) && !token.begins_line)
                    .map_or(self.name, |name| name.text);
            }
            before = [before[1], Some(token)];
        }
        if let Some(group) = self.open[1..].iter().find(|group| !group.rows.is_empty() && group.opener != "(")
        {
            let (line, column) = self.text.place(self.text.offset(group.opener));
            return Err(Error::Brackets { line, column });
        }
        self.open.truncate(1);
        self.end_runs();
        Ok(())
    }

    fn value(&mut self, token: Token<'a>, label: Option<&str>) {
        if label.is_some_and(|label| WIDTH_NAMES.iter().any(|name| name.eq_ignore_ascii_case(label))) {
            self.width = token.text.parse().ok();
        }
        let row = token.text.strip_suffix("\\n").unwrap_or(token.text);
        let lines_up = self.top().strings.last().is_some_and(|above| above.len() == row.len());
        let is_row = token.kind == Kind::Quoted && row.len() > 1 && (lines_up || !page::has_words(row, ""));
        if token.kind == Kind::Quoted && !is_row {
            self.end_strings();
        }
        let group = self.top();
        group.cells += 1;
        group.literals += usize::from(is_literal(token));
        if is_row && group.strings.len() <= MAX_SIDE {
            group.strings.push(row);
        }
    }

    fn close(&mut self, closer: &'a str) {
        let text = self.text;
        let group = self.top();
        let inside = &text.0[text.offset(group.opener) + 1..text.offset(closer)];
        // A call such as `list("#..#")` or `rows.append([1, 0])` hands its one row to the list around it.
        let wraps_a_row = group.opener == "(" && group.rows.len() + group.strings.len() == 1;
        let is_list = !group.is_code && group.strings.len() < 2 && group.cells > 0;
        let cell_label = group.cell_label;
        let is_argument = self.open.iter().nth_back(1).is_some_and(|outer| outer.opener == "(");
        let is_endpoint = self.endpoints.take(cell_label, inside, is_argument);
        if !wraps_a_row && !is_endpoint {
            self.end_runs();
        }
        let Some(mut group) = self.open.pop() else { return };
        if wraps_a_row {
            self.top().rows.append(&mut group.rows);
            self.top().strings.append(&mut group.strings);
        } else if is_list && !is_endpoint {
            self.list(&group, inside);
        }
    }

    /// Takes brackets with only values inside: a row or a whole matrix.
    fn list(&mut self, group: &Group<'a>, inside: &'a str) {
        let is_literal = 2 * group.literals >= group.cells;
        let is_outermost = self.open.len() == 1;
        if group.is_suffix && group.opener == "[" {
            self.width = inside.trim().parse().ok().or(self.width);
        } else if is_literal && (group.label.is_some() && group.cells > 3 || is_table(inside)) {
            let shape = Shape::Flat { width: flat_width(inside, group.cells, self.width) };
            self.keep(Matrix { name: self.name, shape, parts: vec![inside], cells: group.cells });
        } else if group.label.is_none()
            && !(group.is_suffix && group.opener == "(" && (is_outermost || !is_literal))
        {
            let rows = &mut self.top().rows;
            if rows.len() <= MAX_SIDE {
                rows.push(Row { inside, cells: group.cells, is_literal });
            }
        }
    }

    fn keep(&mut self, matrix: Matrix<'a>) {
        if self.found.len() < MAX_LEVELS {
            self.found.push(matrix);
        }
    }

    fn end_strings(&mut self) {
        let parts = std::mem::take(&mut self.top().strings);
        let cells = parts.first().map_or(0, |row| row.len());
        if parts.len() > 1 && parts.iter().all(|row| row.len() > cells / 2 && row.len() < 2 * cells) {
            self.keep(Matrix { name: self.name, shape: Shape::Strings, parts, cells });
        }
    }

    fn end_runs(&mut self) {
        self.end_strings();
        let is_list = self.top().opener == "[" || self.top().label.is_some();
        let rows = std::mem::take(&mut self.top().rows);
        // In a block of statements, only rows of one length belong together.
        for run in rows.chunk_by(|a, b| is_list || a.cells == b.cells || a.cells.min(b.cells) > 3) {
            let cells = run[0].cells;
            let is_named_cells = run.len() > 2 && cells > 2 && run.iter().all(|row| row.cells == cells);
            if is_named_cells || run.iter().all(|row| row.is_literal) {
                let parts = run.iter().map(|row| row.inside).collect();
                self.keep(Matrix { name: self.name, shape: Shape::Nested, parts, cells });
            }
        }
    }
}
