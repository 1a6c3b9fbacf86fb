//! Tells a map's rows from the lines around them.

use crate::grid::Cell;

pub(super) const ENDPOINTS: [&str; 2] = ["start", "goal"];

/// Every line, whatever ends it.
pub(super) fn all_lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// The lines that are not blank, numbered from 1.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(all_lines(text)).filter(|(_, line)| !line.chars().all(is_blank))
}

/// White space, and the invisible marks that come along when text is copied from a page.
pub(super) fn is_blank(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{200b}' | '\u{feff}' | '\u{1a}')
}

/// A code fence, an underline, or a spreadsheet's empty row or separator hint.
pub(super) fn is_decoration(row: &str) -> bool {
    let row = row.trim();
    row.starts_with("```") || row.starts_with("sep=") || row.chars().all(|symbol| "-=~_,;".contains(symbol))
}

/// `start: 3, 4` places an endpoint whose cell is a wall, terrain or the other endpoint.
pub(super) fn endpoint(row: &str) -> Option<(usize, Cell)> {
    let row = row.trim();
    let named = |(which, name)| Some((which, row.strip_prefix(name)?.strip_prefix(':')?));
    let (which, cell) = ENDPOINTS.into_iter().enumerate().find_map(named)?;
    let (x, y) = cell.split_once(',')?;
    Some((which, [x.trim().parse().ok()?, y.trim().parse().ok()?]))
}

/// Words make a title. A row with a typo must not pass for one, or the map would silently lose it.
pub(super) fn is_title(row: &str, next: &str) -> bool {
    let is_foreign = |symbol: char| symbol.is_alphabetic() && !"SGXx".contains(symbol);
    let mut fields = row.split([',', ';', '\t']).map(|field| field.trim().trim_matches('"'));
    if fields.clone().skip(1).any(|field| matches!(field, "0" | "1" | "-1")) {
        return false;
    }
    if row.contains([',', ';', '\t']) && fields.all(|field| field.starts_with(char::is_alphabetic)) {
        return row.contains(is_foreign) && row.trim().len() > 1;
    }
    let is_word = |word: &str| {
        let word = word.trim_matches(|symbol: char| symbol.is_ascii_punctuation() && !".#".contains(symbol));
        let word = word.strip_suffix('.').unwrap_or(word);
        let letters = word.chars().filter(|symbol| symbol.is_alphabetic());
        let symbols = word.chars().filter(|&symbol| ".#…01,;".contains(symbol)).count();
        let letter_bytes: usize = letters.map(char::len_utf8).sum();
        word.contains(is_foreign) && letter_bytes >= 2 && letter_bytes > symbols
    };
    let row = row.trim();
    let next = next.trim();
    let lines_up = row.len() == next.len() && row.contains(['.', '#']) && !row.contains(' ');
    row.split_whitespace().any(is_word) && !lines_up
}
