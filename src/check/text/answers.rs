//! What whole lines say: that there is no path, what kind of list follows, or a path in a spelling of its own.

use super::POP_WORDS;
use super::items::number;
use super::moves::{has_only_steps, join_diagonals};
use crate::check::CheckKind;

const NO_PATH: [&str; 14] = [
    "no path",
    "failed to find",
    "not find a path",
    "no route",
    "no solution",
    "not found",
    "unreachable",
    "not reachable",
    "impossible",
    "no way",
    "cannot reach",
    "not exist",
    "경로 없",
    "경로가 없",
];
/// These mean that there is no path only when they are all that a line, or its label, has.
const EMPTY_ANSWERS: [&str; 8] = ["[]", "()", "{}", "none", "null", "nil", "-1", "false"];
const PATH_WORDS: [&str; 4] = ["path", "route", "solution", "경로"];
/// A longer line before the cells is a sentence, and no label.
const MAX_LABEL_WORDS: usize = 3;

/// A line's label, which may be empty, and the rest.
fn split_label(line: &str) -> (&str, &str) {
    line.split_once([':', '=']).unwrap_or(("", line))
}

fn is_empty_answer(text: &str) -> bool {
    let (label, answer) = split_label(text);
    (label.is_empty() || names_path(label)) && EMPTY_ANSWERS.contains(&answer.trim())
}

pub(super) fn names_path(line: &str) -> bool {
    // A title such as "A* pathfinding" names no list.
    let line = line.to_ascii_lowercase().replace("pathfind", "");
    PATH_WORDS.iter().any(|word| line.contains(word))
}

fn says_no_path(line: &str) -> bool {
    let line = line.trim().trim_start_matches('\u{feff}').to_ascii_lowercase();
    // An object such as `{"found": false, "path": []}` has a label for each of its fields.
    let fields = line.strip_prefix('{').and_then(|rest| rest.strip_suffix('}')).unwrap_or("").split(',');
    NO_PATH.iter().any(|words| line.contains(words))
        || is_empty_answer(line.trim_end_matches(','))
        || fields.filter(|field| field.contains(':')).any(is_empty_answer)
}

/// The first line, from 1, that says that there is no path.
pub(super) fn no_path_line(lines: &[&str]) -> Option<usize> {
    lines.iter().position(|line| says_no_path(line)).map(|index| index + 1)
}

/// The same for a text with a log. `log` has the first and the last line of that log.
pub(super) fn no_path_line_beside(lines: &[&str], log: [usize; 2]) -> Option<usize> {
    let is_answer = |&number: &usize| {
        let line = lines[number - 1].trim();
        let before = line_before(lines, number).unwrap_or("");
        if number < log[0] {
            // A banner such as "Prints No path if there is none" is no answer.
            names_path(line) && count_words(line) <= MAX_LABEL_WORDS
        } else if names_path(line) {
            true
        } else if is_empty_answer(&line.to_ascii_lowercase()) {
            // A bare `None` is more often the result of a function that only prints.
            names_path(before) || line != "None" && !before.ends_with(':')
        } else {
            // "Goal is unreachable" is an answer, and "Unreachable cells: 0" is not.
            !line.contains([':', '='])
        }
    };
    // A line of a longer log may hold the path so far.
    let is_outside = |&number: &usize| log[0] == log[1] || number < log[0] || number > log[1];
    (1..=lines.len()).filter(is_outside).filter(|&number| says_no_path(lines[number - 1])).find(is_answer)
}

fn has_text(text: &&str) -> bool {
    text.contains(char::is_alphanumeric)
}

fn count_words(line: &str) -> usize {
    line.split_whitespace().filter(has_text).count()
}

/// Blank lines, and rules such as `-----`, are passed over.
fn line_before<'a>(lines: &[&'a str], line: usize) -> Option<&'a str> {
    lines[..line - 1].iter().map(|line| line.trim()).rfind(has_text)
}

/// Whether the line has cells and nothing else, or only a label that calls them the path.
pub(super) fn has_only_cells(line: &str) -> bool {
    let (label, rest) = split_label(line);
    let cells = if names_path(label) { rest } else { line };
    !cells.contains(|symbol: char| symbol.is_alphabetic() && !"xy".contains(symbol))
}

/// What the words before the first cell call the list. They stand on its line, or alone on the line before.
/// At the top of a text, a sentence may be about the whole program. After a log, it is about the next list.
pub(super) fn label_at(lines: &[&str], line: usize, is_after_log: bool) -> Option<CheckKind> {
    let kind_of = |words: &str| {
        let words = words.to_ascii_lowercase();
        let has = |stems: &[&str]| stems.iter().any(|stem| words.contains(stem));
        match (names_path(&words), has(&POP_WORDS) || has(&["log"])) {
            (true, false) => Some(CheckKind::Path),
            (false, true) => Some(CheckKind::Log),
            _ => None,
        }
    };
    let own = lines.get(line - 1)?.split(|symbol: char| symbol.is_ascii_digit()).next()?;
    let before = line_before(lines, line);
    let is_label = |line: &&str| {
        let is_short = count_words(line) <= MAX_LABEL_WORDS && !line.ends_with('.');
        line.ends_with([':', '['])
            || (is_short || is_after_log)
                && ![")]", "]]", "}]"].iter().any(|list_end| line.ends_with(list_end))
    };
    kind_of(own).or_else(|| kind_of(before.filter(is_label)?))
}

/// The numbers of a line such as `rx = [7, 7, 6]`, if its label names this axis.
fn axis_list(line: &str, axis: char) -> Option<Vec<&str>> {
    let (label, list) = split_label(line);
    let label = label.trim().trim_matches('"').to_ascii_lowercase();
    let is_named =
        label.split(['_', ' ']).any(|word| word.trim_end_matches('s').ends_with(axis) && word.len() <= 6);
    let numbers: Vec<&str> =
        list.split([',', ' ', '[', ']', '\t', '\r']).filter(|field| !field.is_empty()).collect();
    let is_number = |field: &&str| field.bytes().all(|byte| byte.is_ascii_digit() || b".-".contains(&byte));
    (is_named && numbers.len() > 1 && numbers.iter().all(is_number)).then_some(numbers)
}

/// `S..#.` is a row of the map, though its S would pass for a step to the south.
fn is_map_row(line: &str) -> bool {
    let symbols = line.matches(['#', '.', '@']).count();
    symbols > 0
        && line.chars().all(|symbol| "#.@SGE*xX|+ \r".contains(symbol))
        && (symbols > 1 || line.contains('#'))
}

/// Whether the line is what Node or NumPy prints in place of the rest of a long list.
pub(super) fn is_omission(line: &str) -> bool {
    line.trim().strip_prefix("...").is_some_and(|rest| rest == "," || rest.contains(" more item"))
}

/// `3;4;1,41` and `3 4 1,41 2 3,41` begin with a cell, so their commas are decimal marks.
fn has_decimal_commas(line: &str) -> bool {
    let is_whole = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    let is_decimal = |text: &str| text.split_once(',').is_some_and(|(a, b)| is_whole(a) && is_whole(b));
    let fields: Vec<&str> =
        line.split([';', '\t', ' ', '\r']).filter(|field| !field.is_empty()).take(8).collect();
    let [x, y, values @ ..] = &fields[..] else { return false };
    let is_delimited = line.contains([';', '\t']) || values.len() <= 3;
    is_delimited
        && is_whole(x)
        && is_whole(y)
        && values.iter().all(|value| is_whole(value) || is_decimal(value))
}

/// `f = 2 + 3.5 = 5.5` becomes `f = 5.5`.
fn without_sums(line: &str) -> String {
    let is_sum = |part: &&str| {
        let terms = || part.split('+').map(str::trim);
        terms().nth(1).is_some()
            && terms().all(|term| number(term).is_some_and(|(.., length)| length == term.len()))
    };
    line.split('=').filter(|part| !is_sum(part)).collect::<Vec<_>>().join("=")
}

/// The same lines, with `^>v<` as arrows, separate lists of x and y as one list of cells, and no rows of the map.
pub(super) fn in_usual_spelling(lines: &[&str], is_four_way: bool) -> String {
    let has_several_lines = lines.iter().filter(|line| has_only_steps(split_label(line).1)).nth(1).is_some();
    let may_be_path = is_four_way && !has_several_lines;
    let mut text = String::new();
    let mut rest = lines.iter().peekable();
    while let Some(&line) = rest.next() {
        let (_, answer) = split_label(line);
        let next = rest.peek().map_or("", |next| next);
        let lists = axis_list(line, 'x')
            .zip(axis_list(next, 'y'))
            .or_else(|| axis_list(next, 'x').zip(axis_list(line, 'y')));
        if let Some((xs, ys)) = lists.filter(|(xs, ys)| xs.len() == ys.len()) {
            text += "path: ";
            xs.iter().zip(ys).for_each(|(x, y)| text.extend(["(", x, ",", y, ") "]));
            text.push('\n');
            rest.next();
        } else if answer.contains(['^', '>', 'v', '<'])
            && answer.chars().all(|symbol| "^>v< ,'\"[]\r".contains(symbol))
        {
            let arrow = |symbol| "^>v<".find(symbol).and_then(|index| "↑→↓←".chars().nth(index));
            text.extend(answer.chars().filter_map(arrow));
        } else if line.contains(',') && has_decimal_commas(line) {
            text += &line.replace(',', ".");
        } else if line.contains('+') && !is_map_row(line) {
            text += &without_sums(line);
        } else if is_map_row(line) {
            text += "map";
        } else {
            text += &join_diagonals(line, has_several_lines && !line.contains(':'), may_be_path);
        }
        text.push('\n');
    }
    text
}
