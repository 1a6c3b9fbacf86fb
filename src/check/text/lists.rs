//! Reads several cells from one line, and chooses among the lists of a text.

use super::answers::names_path;
use super::fields::{Fields, column_named};
use super::items::{Item, SET, Unit};
use super::{POP_WORDS, Record, Records, starts_with};
use crate::check::CheckKind;

/// These words say that a list is in the order of the search.
const ORDER_WORDS: [&str; 5] = ["expan", "pop", "dequeue", "order", "log"];

/// What the words before a list call it.
#[derive(Clone, Copy, Default, PartialEq)]
enum Name {
    #[default]
    Unknown,
    Path,
    Log,
    /// The cells that were visited. They may be a log, or a set in any order.
    Visited,
}

impl Name {
    /// The name after one more item.
    fn with(self, item: &Item) -> Self {
        let Item::Word(word, _) = item else { return self };
        let has =
            |stems: &[&str]| word.split('_').any(|part| stems.iter().any(|stem| starts_with(part, stem)));
        match self {
            _ if names_path(word) => Self::Path,
            Self::Log if *word == SET => Self::Visited,
            _ if has(&ORDER_WORDS) && self != Self::Path => Self::Log,
            _ if has(&POP_WORDS) && self != Self::Log => Self::Visited,
            _ => self,
        }
    }
}

#[derive(Default)]
pub(super) struct Lists {
    /// The list that is most likely the one to check.
    pub likeliest: Records,
    /// The last list that is called a path.
    pub named_path: Vec<Record>,
    likeliest_rank: (bool, bool, bool, usize),
    /// What the line before calls the next list.
    heading: Name,
    kind: CheckKind,
}

impl Lists {
    pub fn new(kind: CheckKind) -> Self {
        Self { kind, ..Self::default() }
    }

    /// Returns whether the unit holds a list that cannot also be one record.
    pub fn take(&mut self, Unit { items, lines, decimals }: &Unit) -> bool {
        let has_list = self.take_within(items, self.heading, lines[0], *decimals);
        // "Path found with 8 steps" announces a list. "Expanded 20 nodes" does not.
        let name = items.iter().fold(Name::Unknown, Name::with);
        let announces_path = name == Name::Path && self.named_path.is_empty();
        let is_heading = announces_path || matches!(items.last(), Some(Item::Word(_, true)));
        self.heading = if is_heading && !has_list { name } else { Name::Unknown };
        has_list
    }

    fn take_within(&mut self, items: &[Item], mut name: Name, line: usize, decimals: usize) -> bool {
        let list = listed(items, line);
        let count = list.len();
        if count > 1 {
            let label = items.iter().take_while(|item| !is_entry(item));
            self.offer(list, label.fold(name, Name::with), decimals);
            return count > 2;
        }
        let mut has_list = false;
        for (index, item) in items.iter().enumerate() {
            name = name.with(item);
            // A program that keeps no parents prints a path of one cell.
            if let (Some(Item::Word(label, true)), Item::Group(inside, line)) = (items[..index].last(), item)
                && names_path(label)
                && count_numbers(inside) == 2
                && let Some(record) = Fields::new(inside, &[]).record(*line)
            {
                self.offer(vec![record], Name::Path, decimals);
            }
            if let Item::Group(inside, line) = item
                && self.take_within(inside, name, *line, decimals)
            {
                (has_list, name) = (true, Name::Unknown);
            }
        }
        has_list
    }

    fn offer(&mut self, list: Vec<Record>, name: Name, decimals: usize) {
        if name == Name::Path {
            self.named_path.clone_from(&list);
        }
        let has_estimates = list.iter().any(|record| record.h.is_some());
        let is_wanted_log = match self.kind {
            CheckKind::Auto => name == Name::Log,
            CheckKind::Log => name == Name::Log || name == Name::Visited,
            CheckKind::Path => false,
        };
        let has_wanted_name = (name == Name::Path) != (self.kind == CheckKind::Log);
        let rank = (has_estimates, is_wanted_log, has_wanted_name, list.len());
        if rank >= self.likeliest_rank {
            let label = match name {
                Name::Unknown => None,
                Name::Path => Some(CheckKind::Path),
                Name::Log | Name::Visited => Some(CheckKind::Log),
            };
            self.likeliest =
                Records { list, decimals, label, may_be_log: is_wanted_log, ..Records::default() };
            self.likeliest_rank = rank;
        }
    }
}

/// Brackets that may hold one cell.
fn is_entry(item: &Item) -> bool {
    matches!(item, Item::Group(inside, _) if count_numbers(inside) > 1)
}

pub(super) fn count_numbers(items: &[Item]) -> usize {
    let count = |item: &Item| match item {
        Item::Number(..) => 1,
        Item::Group(inside, _) => count_numbers(inside),
        _ => 0,
    };
    items.iter().map(count).sum()
}

/// The cells of a line or of brackets that list several: in brackets, between arrows, or as bare pairs.
fn listed(items: &[Item], line: usize) -> Vec<Record> {
    let record = |items: &[Item], line| Fields::new(items, &[]).record(line);
    // The brackets in "Path (3 steps, cost 3.41):" belong to the label.
    let items = match items.iter().position(is_entry).map(|at| (at, &items[at])) {
        Some((at @ 1.., Item::Group(inside, _))) if record(inside, line).is_none() => &items[at + 1..],
        _ => items,
    };
    let start = items.iter().position(is_entry).unwrap_or(items.len());
    let end = items.iter().rposition(is_entry).unwrap_or(0);
    if start < end {
        // Only a type's name may stand between the cells of a list.
        let mut words = items[start..end]
            .iter()
            .filter_map(|item| if let Item::Word(word, _) = item { Some(*word) } else { None });
        // In `"log": […], "path": […]`, each label names a list of its own.
        let label_before = |index: usize| match items[..index].last() {
            Some(Item::Word(word, true)) => Some(*word),
            _ => None,
        };
        let has_one_label = label_before(end).is_none_or(|last| label_before(start) == Some(last));
        let is_list = has_one_label
            && words.next().is_none_or(|first| {
                column_named(first).is_none() && first != "to" && words.all(|word| word == first)
            });
        // A record has at most a cell and a parent. More than that is a list, as in `(path, visited)`.
        let is_cell = |inside: &[Item]| !inside.iter().all(is_entry) || inside.len() <= 2;
        let entries = items.iter().filter(|item| is_list && is_entry(item));
        let cells = entries.map(|item| {
            if let Item::Group(inside, line) = item {
                record(inside, *line).filter(|_| is_cell(inside))
            } else {
                None
            }
        });
        return cells.collect::<Option<_>>().unwrap_or_default();
    }
    let is_number = |item: &Item| matches!(item, Item::Number(..));
    let items = &items[items.iter().position(is_number).unwrap_or(0)..];
    if items.iter().any(|item| matches!(item, Item::Arrow)) {
        return items
            .split(|item| matches!(item, Item::Arrow))
            .filter_map(|part| record(part, line))
            .collect();
    }
    let gap = |index: usize| if let Item::Number(_, gap) = items[index] { Some(gap) } else { None };
    let count = items.iter().take_while(|item| is_number(item)).count();
    let are_pairs = count > 5
        && count % 2 == 0
        && (3..count).all(|index| gap(index) == gap(index - 2))
        && (gap(1) != gap(2) || count > 8);
    items[..if are_pairs { count } else { 0 }]
        .chunks(2)
        .map(|pair| record(pair, line))
        .collect::<Option<_>>()
        .unwrap_or_default()
}
