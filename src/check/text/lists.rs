//! Reads several cells from one line.

use super::Record;
use super::fields::{Fields, column_named};
use super::items::Item;

pub(super) fn count_numbers(items: &[Item]) -> usize {
    let count = |item: &Item| match item {
        Item::Number(..) => 1,
        Item::Group(inside, _) => count_numbers(inside),
        _ => 0,
    };
    items.iter().map(count).sum()
}

/// The cells of a line or of brackets that list several: in brackets, between arrows, or as bare pairs.
pub(super) fn listed(items: &[Item], line: usize) -> Vec<Record> {
    let record = |items: &[Item], line| Fields::new(items, &[]).record(line);
    let is_entry = |item: &&Item| matches!(item, Item::Group(inside, _) if count_numbers(inside) > 1);
    // The brackets in "Path (3 steps, cost 3.41):" belong to the label.
    let items = match items.iter().position(|item| is_entry(&item)).map(|at| (at, &items[at])) {
        Some((at @ 1.., Item::Group(inside, _))) if record(inside, line).is_none() => &items[at + 1..],
        _ => items,
    };
    let start = items.iter().position(|item| is_entry(&item)).unwrap_or(items.len());
    let end = items.iter().rposition(|item| is_entry(&item)).unwrap_or(0);
    if start < end {
        // Only a type's name may stand between the cells of a list.
        let mut words = items[start..end]
            .iter()
            .filter_map(|item| if let Item::Word(word, _) = item { Some(*word) } else { None });
        let is_list = words.next().is_none_or(|first| {
            column_named(first).is_none() && first != "to" && words.all(|word| word == first)
        });
        let entries = items.iter().filter(is_entry).filter(|_| is_list);
        let cells = entries
            .map(|item| if let Item::Group(inside, line) = item { record(inside, *line) } else { None });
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
