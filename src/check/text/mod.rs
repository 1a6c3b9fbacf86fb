//! Finds the path or the log in what a program printed.

mod answers;
mod drawing;
mod echo;
mod fields;
mod items;
mod lists;
mod moves;
mod reader;

use super::{CheckKind, Claim};
use crate::Error;
use crate::grid::Pos;
use reader::read_likeliest;

const MAX_RECORDS: usize = 100_000;
/// A program that prints both its pushes and its pops names the pops like this.
const POP_WORDS: [&str; 7] = ["pop", "expan", "visit", "current", "clos", "explor", "dequeue"];

#[derive(Debug, Clone, Copy)]
pub(super) struct Record {
    pub line: usize,
    pub at: Pos,
    pub g: Option<f64>,
    pub h: Option<f64>,
    pub f: Option<f64>,
    pub parent: Option<Pos>,
    /// Whether a label calls its y the row.
    pub names_row: bool,
}

#[derive(Default)]
pub(super) struct Records {
    pub list: Vec<Record>,
    /// The most decimals that any number was printed with.
    pub decimals: usize,
    /// Whether the cells were worked out from the names of steps, or from a drawing.
    pub are_moves: bool,
    /// Whether labels say which number is the row.
    pub names_rows: bool,
    /// What the words before the cells call them.
    pub label: Option<CheckKind>,
    /// The same where the text also has a log. A whole sentence then counts as a label.
    pub label_beside_log: Option<CheckKind>,
    /// Whether the cells have a line each, or are a list that is called a log.
    pub may_be_log: bool,
    /// The list is empty only if this line says that there is no path.
    pub no_path_line: usize,
    /// The first and last line of each run of lines that was not read.
    pub skipped: Vec<[usize; 2]>,
    /// Another list of cells that the text calls the path. JSON may put it on the log's line, or before the log.
    pub named_path: Vec<Record>,
}

impl Record {
    pub fn bare(at: Pos, line: usize) -> Self {
        Self { line, at, g: None, h: None, f: None, parent: None, names_row: false }
    }

    /// Whether it prints h, or else the g and the f that give h.
    pub fn has_estimate(&self) -> bool {
        self.h.or(self.g.and(self.f)).is_some()
    }

    /// Many right programs put the start on the open list with f = 0, because no other node competes with it.
    pub fn has_unset_estimate(&self) -> bool {
        self.f.or(self.h) == Some(0.0)
    }

    fn has_values(&self) -> bool {
        self.g.or(self.h).or(self.f).is_some() || self.parent.is_some()
    }
}

impl Records {
    /// The first line and the last line that have a cell. For a drawing, they may be in any order.
    pub fn lines(&self) -> Option<[usize; 2]> {
        Some([self.list.first()?.line, self.list.last()?.line])
    }

    pub fn has_values(&self) -> bool {
        self.list.iter().any(Record::has_values)
    }
}

fn starts_with(word: &str, stem: &str) -> bool {
    word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
}

/// Reads only the lines after `last_line`, as a path. The lines keep their numbers.
pub(super) fn read_after(printed: &str, last_line: usize, claim: &Claim) -> Option<Records> {
    let rest = printed.splitn(last_line + 1, '\n').nth(last_line)?;
    let text = "\n".repeat(last_line) + rest;
    let mut records = read(&text, claim, CheckKind::Path).ok()?;
    records.label = records.label_beside_log;
    // One or two cells may be only part of a sentence, as in "Path from (0, 0) to (4, 2)".
    let lines: Vec<&str> = text.split('\n').collect();
    let is_listed =
        |record: &Record| lines.get(record.line - 1).is_some_and(|line| answers::has_only_cells(line));
    (records.list.len() > 2 || !records.list.is_empty() && records.list.iter().all(is_listed))
        .then_some(records)
}

/// The answer that there is no path, if the text gives it beside the log.
pub(super) fn read_no_path(printed: &str, log: &Records) -> Option<Records> {
    let lines: Vec<&str> = printed.split('\n').collect();
    let no_path_line = answers::no_path_line_beside(&lines, log.lines()?)?;
    Some(Records { no_path_line, ..Records::default() })
}

pub(super) fn read(printed: &str, claim: &Claim, kind: CheckKind) -> Result<Records, Error> {
    let records = read_likeliest(printed, claim, kind)?;
    if let Some(log) = log_before_heading(&records, printed) {
        return read_likeliest(log, claim, kind);
    }
    // A path may have more lines than its log, so the other lines are read again without it.
    let is_path = records.are_moves || records.label_beside_log == Some(CheckKind::Path);
    let log = (is_path && kind != CheckKind::Path).then(|| log_beside(&records, printed, claim, kind));
    Ok(match log.flatten() {
        Some(log) => Records { named_path: records.list, ..log },
        None => records,
    })
}

/// A log and its path may have lines of one shape. This gives the text before the heading that parts them.
fn log_before_heading<'a>(records: &Records, printed: &'a str) -> Option<&'a str> {
    let lines: Vec<&str> = printed.split('\n').collect();
    let is_parted = |pair: &&[Record]| {
        let heading = lines.get(pair[0].line..pair[1].line.saturating_sub(1)).unwrap_or_default();
        heading.iter().any(|line| answers::names_path(line))
    };
    // A line about the path after each step is no heading.
    let mut partings = records.list.windows(2).filter(is_parted);
    let last_line = partings.next().filter(|_| partings.next().is_none())?[0].line;
    let is_log = records.may_be_log && !records.are_moves;
    printed.get(..lines[..last_line].iter().map(|line| line.len() + 1).sum()).filter(|_| is_log)
}

fn log_beside(path: &Records, printed: &str, claim: &Claim, kind: CheckKind) -> Option<Records> {
    let path_lines = || path.list.iter().map(|record| record.line);
    let path_lines = path_lines().min()?..=path_lines().max()?;
    let mut rest = String::new();
    for (line, number) in printed.split('\n').zip(1..) {
        rest.extend([if path_lines.contains(&number) { "" } else { line }, "\n"]);
    }
    let log = read_likeliest(&rest, claim, kind).ok()?;
    let is_log = log.may_be_log && log.label != Some(CheckKind::Path) && log.list.len() > 2;
    (is_log && claim.cell(log.list[0].at) == claim.start).then_some(log)
}
