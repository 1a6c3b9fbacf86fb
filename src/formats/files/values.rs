//! The values of cells, however programs and spreadsheets spell them.

use std::borrow::Cow;

/// A number such as `1`, `−1`, `1.0`, `1,00`, `1E+00`, `1f` or `0x01`.
pub(super) fn number(text: &str) -> Option<f64> {
    if let &[digit @ b'0'..=b'9'] = text.as_bytes() {
        return Some((digit - b'0').into());
    }
    let (sign, digits) = match text.strip_prefix(['-', '−']) {
        Some(digits) => (-1.0, digits),
        None => (1.0, text.strip_prefix('+').unwrap_or(text)),
    };
    if !digits.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let value = match digits.strip_prefix("0x") {
        Some(hex) => u32::from_str_radix(hex, 16).ok()?.into(),
        None if digits.contains(',') && !digits.ends_with(',') => digits.replace(',', ".").parse().ok()?,
        None => digits.strip_suffix('f').unwrap_or(digits).parse::<f64>().ok()?,
    };
    // Adding 0 turns -0 into 0.
    Some(sign * value + 0.0)
}

/// The one spelling of a value that is written as a word, such as `np.inf` or `TRUE`.
fn named_value(text: &str) -> Option<&'static str> {
    let word = text.rsplit('.').next()?.trim_start_matches(['-', '+']).trim_end_matches('_');
    let spellings = [
        ("inf", "inf"),
        ("infinity", "inf"),
        ("∞", "inf"),
        ("nan", "nan"),
        ("true", "true"),
        ("false", "false"),
    ];
    spellings.into_iter().find(|(spelling, _)| spelling.eq_ignore_ascii_case(word)).map(|(_, name)| name)
}

pub(super) fn is_value(text: &str) -> bool {
    number(text).is_some() || named_value(text).is_some()
}

/// Each value has one symbol, so `1.0` and `1` are the same. Any other text stays as it is.
#[inline]
pub(super) fn canonical(text: &str) -> Cow<'_, str> {
    if text.len() < 2 {
        return text.into();
    }
    match number(text) {
        // Programs also write the largest number of a type for a wall.
        Some(value) if value.abs() >= 1e15 => "inf".into(),
        Some(value) => value.to_string().into(),
        None => named_value(text).unwrap_or(text).into(),
    }
}
