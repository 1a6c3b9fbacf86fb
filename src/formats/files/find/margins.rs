//! What programs print around a map: the numbers of its rows and columns, and a frame.

use crate::Note;
use crate::formats::files::values::is_value;
use crate::formats::lines::is_blank;

fn fields(line: &str) -> impl Iterator<Item = &str> + Clone {
    line.split(|symbol| is_blank(symbol) || ",;|[]\"".contains(symbol)).filter(|field| !field.is_empty())
}

/// The last of some numbers, if they count up from 0 or from 1. Labels of one digit may start again after 9.
fn counts_up(numbers: impl Iterator<Item = Option<usize>>) -> Option<usize> {
    let mut numbers = numbers;
    let first = numbers.next()?.filter(|&first| first <= 1)?;
    numbers.try_fold(first, |before, next| {
        (next? == before + 1 || next? == (before + 1) % 10).then_some(before + 1)
    })
}

/// How many columns a line labels, as `0 1 2`, `"V1","V2"`, `,A,B,C` and `01234` do.
pub(super) fn column_labels(line: &str) -> Option<usize> {
    let number = |label: &str| match label.as_bytes() {
        &[letter @ b'A'..=b'Z'] => Some(usize::from(letter - b'A')),
        _ => label.trim_start_matches(|symbol: char| symbol.is_alphabetic() || symbol == '_').parse().ok(),
    };
    // The corner may hold a name, such as `y\x`. A single symbol or a value there is a cell, as in `S,0,1`.
    let is_name = |first: &str| number(first).is_none() && first.chars().nth(1).is_some() && !is_value(first);
    let has_corner = fields(line).next().is_some_and(is_name);
    let labels = fields(line).skip(usize::from(has_corner));
    if labels.clone().nth(1).is_some() {
        let is_one_kind =
            labels.clone().all(|label| label.len() == 1 && !label.starts_with(char::is_numeric))
                || labels.clone().all(|label| label.ends_with(char::is_numeric));
        return counts_up(labels.clone().map(number)).filter(|_| is_one_kind).map(|_| labels.count());
    }
    let digits = line.trim();
    counts_up(digits.chars().map(|digit| Some(digit.to_digit(10)? as usize)))
        .filter(|&last| last > 3)
        .map(|_| digits.len())
}

/// The number that begins a row, and what follows it. `"1",…`, `[1,] …` and `1: …` all begin with 1.
fn split_label(row: &str) -> Option<(usize, &str)> {
    let row = row.trim_start_matches([' ', '"', '[']);
    let rest = row.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let label = row[..row.len() - rest.len()].parse().ok()?;
    let rest = [",]", "]", "\"", ":"].iter().find_map(|closer| rest.strip_prefix(closer)).unwrap_or(rest);
    Some((label, rest.strip_prefix([',', ';', '\t', ' ']).or(rest.starts_with('|').then_some(rest))?))
}

pub(super) fn without_labels<'a>(rows: &[&'a str], notes: &mut Vec<Note>) -> Vec<&'a str> {
    let width = |row: &str| {
        if row.contains([',', ';', '\t']) && !row.contains('[') {
            row.split([',', ';', '\t']).count()
        } else {
            fields(row).count()
        }
    };
    without_counts(rows, width, notes)
}

/// Leaves out a first row and a first column that only count. Either one alone might be cells, and gets a note.
fn without_counts<'a>(rows: &[&'a str], width: fn(&str) -> usize, notes: &mut Vec<Note>) -> Vec<&'a str> {
    let columns = rows.first().and_then(|first| column_labels(first)).filter(|_| rows.len() > 1);
    let body = &rows[usize::from(columns.is_some())..];
    let filled = || body.iter().filter(|row| !row.trim().is_empty());
    let height = filled().count();
    let last_label = counts_up(filled().map(|row| Some(split_label(row)?.0)));
    let cells =
        || body.iter().map(|&row| split_label(row).map_or(row, |(_, cells)| cells)).collect::<Vec<_>>();
    // A count that reaches a number which no cell has cannot be a line of cells itself.
    let is_foreign = |last: usize, rows: &[&str]| {
        last > 9 || last > 1 && !rows.iter().any(|row| fields(row).any(|cell| cell == last.to_string()))
    };
    match (columns, last_label) {
        (Some(columns), Some(_))
            if height > 1 && filled().next().is_some_and(|row| width(row) != columns) =>
        {
            cells()
        }
        (Some(columns), _)
            if columns > 2
                && (rows[0].contains(char::is_alphabetic)
                    || is_foreign(columns - usize::from(rows[0].contains('0')), body)) =>
        {
            notes.extend(
                (columns < 5 && !rows[0].contains(char::is_alphabetic)).then_some(Note::SkippedLabels),
            );
            body.into()
        }
        (None, Some(last)) if height > 2 && is_foreign(last, &cells()) => {
            notes.extend((height < 5).then_some(Note::SkippedLabels));
            cells()
        }
        _ => rows.into(),
    }
}

/// In a Markdown table, the bar after a row's number goes with that number.
pub(super) fn without_markdown_labels<'a>(rows: &[&'a str], notes: &mut Vec<Note>) -> Vec<&'a str> {
    let kept = without_counts(rows, |row| row.split('|').count(), notes);
    if kept.last() == rows.last() {
        return kept;
    }
    kept.into_iter().map(|row| row.split_once('|').map_or(row, |(_, cells)| cells)).collect()
}

/// Leaves out lines of `-`, `+` and `|` around a map that has its own walls or floor. In other mazes they are the walls.
pub(super) fn without_frame<'a>(rows: Vec<&'a str>, notes: &mut Vec<Note>) -> Vec<&'a str> {
    let is_rule = |row: &&&str| {
        row.contains(['-', '=', '_']) && row.trim().chars().all(|symbol| "+-=_ ".contains(symbol))
    };
    let inside = |&row: &&'a str| {
        row.trim().strip_prefix('|')?.strip_suffix('|').filter(|cells| !cells.contains(['|', '-', '+']))
    };
    let cells: Option<Vec<&str>> = rows.iter().filter(|row| !is_rule(row)).map(inside).collect();
    match cells.filter(|cells| cells.iter().any(|row| row.contains(['#', '.', '0']))) {
        Some(cells) => {
            notes.push(Note::SkippedFrame);
            cells
        }
        None => rows,
    }
}
