//! Reads a path that is given as the names of its steps.

use super::items::Item;
use crate::grid::Dir;
use std::borrow::Cow;

/// Each with its step right and down. Compass points have north up.
const NAMES: [(&str, [i32; 2]); 24] = [
    ("north", [0, -1]),
    ("south", [0, 1]),
    ("east", [1, 0]),
    ("west", [-1, 0]),
    ("up", [0, -1]),
    ("down", [0, 1]),
    ("right", [1, 0]),
    ("left", [-1, 0]),
    ("n", [0, -1]),
    ("s", [0, 1]),
    ("e", [1, 0]),
    ("w", [-1, 0]),
    ("u", [0, -1]),
    ("d", [0, 1]),
    ("r", [1, 0]),
    ("l", [-1, 0]),
    ("↑", [0, -1]),
    ("↓", [0, 1]),
    ("→", [1, 0]),
    ("←", [-1, 0]),
    ("↗", [1, -1]),
    ("↘", [1, 1]),
    ("↙", [-1, 1]),
    ("↖", [-1, -1]),
];

/// What stands between the steps of a list, besides spaces.
const SEPARATORS: [char; 6] = [',', ';', '\'', '"', '>', '→'];

/// `south-east` becomes `south_east`. Any other text stays as it is.
fn joined(text: &str, link: char) -> Cow<'_, str> {
    let step =
        |word: &str| NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, step)| step);
    let words = text.trim_matches(|symbol: char| !symbol.is_alphabetic());
    match words.split_once(link).and_then(|(first, second)| step(first).zip(step(second))) {
        Some(([0, _], [_, 0]) | ([_, 0], [0, _])) => text.replace(words, &words.replace(link, "_")).into(),
        _ => text.into(),
    }
}

/// Spells each diagonal step that has a hyphen or a space in its name as one word.
///
/// A space joins two names only where something else parts the steps. Among several lines of steps, line breaks do that.
/// If `may_be_path`, a lone `down-right` is two steps.
pub(super) fn join_diagonals(line: &str, has_several_lines: bool, may_be_path: bool) -> String {
    let is_list = line.contains(SEPARATORS) || has_several_lines;
    let mut spelt = String::with_capacity(line.len());
    for field in line.split_inclusive(|symbol| symbol == ':' || SEPARATORS.contains(&symbol)) {
        if !is_list && may_be_path && !field.trim().contains(' ') {
            spelt += field;
            continue;
        }
        let field = if is_list { joined(field, ' ') } else { field.into() };
        spelt.extend(field.split_inclusive(' ').map(|word| joined(word, '-')));
    }
    spelt
}

/// Whether the text has words, and each of them names a step.
pub(super) fn has_only_steps(text: &str) -> bool {
    let mut words =
        text.split(|symbol: char| !symbol.is_alphabetic()).filter(|word| !word.is_empty()).peekable();
    words.peek().is_some() && words.all(|word| steps_of(word, false).is_some())
}

/// `NE` is one diagonal step, and `RRDD` is four steps. A word that `may_be_path`, such as `DR`, is two steps.
fn steps_of(word: &str, may_be_path: bool) -> Option<Vec<Dir>> {
    let word = word.rsplit('.').next()?;
    let lower = word.to_ascii_lowercase();
    let mut rest = lower.as_str();
    let mut parts = Vec::new();
    while !rest.is_empty() {
        let (name, step) = NAMES.iter().find(|(name, _)| rest.starts_with(name))?;
        rest = rest[name.len()..].trim_start_matches('_');
        parts.push(*step);
    }
    // "Used" and "ends" are words.
    let is_run = word == word.to_ascii_uppercase() || parts.len() > 5;
    let dir = |[x, y]: [i32; 2]| Dir::all().find(|dir| dir.dx() == x && dir.dy() == y);
    match parts[..] {
        [[0, y], [x, 0]] | [[x, 0], [0, y]] if !(may_be_path && word.len() == 2 && is_run) => {
            Some(vec![dir([x, y])?])
        }
        [_] => parts.into_iter().map(dir).collect(),
        _ => parts.into_iter().map(|step| dir(step).filter(|_| is_run)).collect(),
    }
}

/// The steps on a line, if it has no other words but a label before them.
///
/// If `may_be_path`, the line may be a whole path on a grid that has no diagonal steps.
pub(super) fn read(items: &[Item], may_be_path: bool, steps: &mut Vec<Dir>) -> Option<()> {
    let is_alone = items.iter().filter(|item| matches!(item, Item::Word(_, false))).count() == 1;
    for item in items {
        match item {
            Item::Word(_, true) => steps.clear(),
            Item::Word(word, _) => steps.extend(steps_of(word, may_be_path && is_alone)?),
            Item::Group(inside, _) => read(inside, false, steps)?,
            Item::Number(..) if !steps.is_empty() => return None,
            _ => {}
        }
    }
    Some(())
}
