//! Rows whose cells stand between tabs, semicolons or commas.

use super::rows::{fields, words};
use crate::formats::files::values::{canonical, is_value};
use crate::formats::lines::is_blank;
use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// This many rows are enough to tell how a table is delimited.
const SAMPLE_ROWS: usize = 50;
/// This many fields are enough to tell a row of cells from a line of words.
const SAMPLE_FIELDS: usize = 100;

/// Splits rows into fields, each of which is a slice of its row and so keeps its place in the text.
pub(super) struct Splitter {
    reader: Reader,
    delimiter: u8,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { reader: ReaderBuilder::new().delimiter(delimiter).build(), delimiter }
    }

    /// Every delimiter counts, so a row that ends with one has an empty last field.
    pub fn fields<'a>(&mut self, row: &'a str) -> impl Iterator<Item = &'a str> {
        self.reader.reset();
        let mut rest = Some(row);
        std::iter::from_fn(move || {
            let text = rest?;
            // Most fields of a map are one digit, which needs no parser.
            if matches!(text.as_bytes(), [b'0'..=b'9', after, ..] if *after == self.delimiter) {
                rest = Some(&text[2..]);
                return Some(&text[..1]);
            }
            let mut read = 0;
            let is_delimited = loop {
                let input = &text.as_bytes()[read..];
                let (result, length, _) = self.reader.read_field(input, &mut [0; 32]);
                read += length;
                if result != ReadFieldResult::OutputFull {
                    break result == ReadFieldResult::Field { record_end: false };
                }
            };
            rest = is_delimited.then(|| &text[read..]);
            let field = &text[..read - usize::from(is_delimited)];
            Some(field.trim_matches(|symbol| is_blank(symbol) || "\"'".contains(symbol)))
        })
    }
}

fn is_cell(field: &str) -> bool {
    field.chars().nth(1).is_none() || is_value(field)
}

/// Whether a line is only cells and delimiters, though its cells may be words such as `FALSE` or `inf`.
pub(super) fn is_row_of_values(line: &str) -> bool {
    let mut fields = fields(line).map(|field| field.trim_matches('"')).take(SAMPLE_FIELDS);
    fields.clone().any(is_value) && fields.all(is_cell)
}

/// The rows of a Markdown table, without their outer bars. It leaves out the line of dashes, and a heading that is blank.
pub(super) fn markdown_rows<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let inside = |row: &&'a str| row.trim().strip_prefix('|')?.strip_suffix('|');
    let mut rows: Vec<&str> = rows.iter().map(inside).collect::<Option<_>>()?;
    let bars = rows.get(1)?.matches('|').count();
    let is_dashes = |field: &str| field.contains('-') && field.chars().all(|symbol| "-: ".contains(symbol));
    if bars == 0
        || !rows[1].split('|').all(is_dashes)
        || rows.iter().any(|row| row.matches('|').count() != bars)
    {
        return None;
    }
    rows.remove(1);
    let is_heading_blank = rows[0].trim_matches([' ', '|']).is_empty();
    Some(rows.split_off(is_heading_blank.into()))
}

/// The delimiter that most rows have. A tab may also be an indent, and a comma a decimal mark.
pub(super) fn delimiter_of(rows: &[&str]) -> Option<u8> {
    let rows = &rows[..rows.len().min(SAMPLE_ROWS)];
    let most = |test: &dyn Fn(&str) -> bool| 2 * rows.iter().filter(|row| test(row)).count() > rows.len();
    let are_cells =
        || rows.iter().flat_map(|row| row.split('\t')).map(|field| field.trim().trim_matches('"'));
    let is_indent = |row: &&str| !row.trim().contains('\t') && row.trim().chars().nth(1).is_some();
    let is_word = |field: &str| field.chars().all(char::is_alphabetic);
    if most(&|row| row.contains('\t'))
        && are_cells().all(|field| is_cell(field) || is_word(field))
        && !rows.iter().all(is_indent)
    {
        return Some(b'\t');
    }
    let is_decimal = |word: &str| word.contains(',') && is_value(word);
    let has_decimal_commas = |row: &str| words(row).nth(1).is_some() && words(row).all(is_decimal);
    // A row of commas may also end with a semicolon, as a statement does.
    let has_semicolons = |row: &str| {
        let before_last = row.trim().strip_suffix(';').unwrap_or(row);
        before_last.contains(';') || row.contains(';') && before_last.len() < 2
    };
    if most(&has_semicolons) {
        return Some(b';');
    }
    most(&|row| row.contains(',') && !has_decimal_commas(row)).then_some(b',')
}

/// Whether the blank fields are the floor. They are not if the floor has a symbol, or if rows merely end with a delimiter.
pub(super) fn is_floor_blank(rows: &[&str], delimiter: u8) -> bool {
    let mut splitter = Splitter::new(delimiter);
    let mut has_blank_cell = false;
    let mut kinds = Vec::new();
    for row in rows {
        let mut is_after_blank = false;
        for field in splitter.fields(row) {
            let symbol = canonical(field);
            if ["0", "false"].contains(&&*symbol) || field.contains(['.', '…']) && !is_value(field) {
                return false;
            }
            has_blank_cell |= is_after_blank;
            is_after_blank = field.is_empty();
            if kinds.len() < 2 && !["", "S", "G"].contains(&field) && !kinds.contains(&symbol) {
                kinds.push(symbol);
            }
        }
    }
    has_blank_cell || kinds.len() < 2
}
