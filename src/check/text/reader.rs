//! Finds the likeliest cells in a text: one list, the lines that share one shape, named steps or a drawing.

use super::fields::{Column, Fields, UNLABELLED, column_named};
use super::items::{self, Item, Unit};
use super::lists::{Lists, count_numbers};
use super::{MAX_RECORDS, POP_WORDS, Record, Records, answers, drawing, echo, moves, starts_with};
use crate::Error;
use crate::check::{CheckKind, Claim};
use crate::grid::{Diagonal, Dir, Pos};
use std::cmp::Ordering;

const MAX_MEGABYTES: usize = 16;
/// Lines of any further shapes are skipped.
const MAX_SHAPES: usize = 256;

/// The first word of a line, and how many numbers it has.
type Shape<'a> = (&'a str, usize);

/// A line with numbers.
struct Line<'a> {
    shape: Shape<'a>,
    record: Option<Record>,
    /// The same without its first number, which may count the lines.
    shifted: Option<Record>,
    heap_entry: Option<Record>,
    is_spoilt: bool,
    decimals: usize,
    lines: [usize; 2],
}

#[derive(Default)]
struct Reader<'a> {
    header: Vec<Column>,
    header_names_row: bool,
    /// The first and last line of each unit that is not blank.
    filled: Vec<[usize; 2]>,
    lines: Vec<Line<'a>>,
    lists: Lists,
    moves: Vec<(Dir, usize)>,
    /// Whether the text is one line, and the grid has no diagonal steps.
    may_be_one_word: bool,
}

fn first_word<'a>(items: &[Item<'a>]) -> Option<&'a str> {
    items.iter().enumerate().find_map(|(index, item)| match item {
        Item::Word(word, _) => Some(*word),
        Item::Number(..) if index > 0 => Some(""),
        Item::Group(inside, _) => first_word(inside).or(Some("")),
        _ => None,
    })
}

impl<'a> Reader<'a> {
    fn take(&mut self, unit: Unit<'a>) -> Result<(), Error> {
        let items = &unit.items[..];
        if items.iter().all(|item| matches!(item, Item::Blank)) {
            return Ok(());
        }
        self.filled.push(unit.lines);
        let count = count_numbers(items);
        let mut steps = Vec::new();
        if count < 2 && moves::read(items, self.may_be_one_word, &mut steps).is_some() {
            self.moves.extend(steps.into_iter().map(|dir| (dir, unit.lines[0])));
        }
        let has_list = self.lists.take(&unit);
        if count == 0 {
            self.take_header(items);
        } else if let [Item::Group(name, _), ..] = items
            && matches!(name[..], [Item::Word("index", _)])
        {
            // `console.table` numbers the columns of arrays.
            self.set_header([Column::Ignored].into_iter().chain(UNLABELLED).collect());
        } else if !has_list {
            let fields = Fields::new(self.without_index(items, count), &self.header);
            let is_bare = matches!(items, [Item::Number(..), Item::Number(..), Item::Number(..), ..]);
            self.lines.push(Line {
                shape: (first_word(items).unwrap_or(""), if self.header.is_empty() { count } else { 0 }),
                record: fields.record(unit.lines[0]),
                shifted: is_bare.then(|| Fields::new(&items[1..], &[]).record(unit.lines[0])).flatten(),
                heap_entry: fields.heap_entry(unit.lines[0]),
                is_spoilt: fields.is_spoilt,
                decimals: unit.decimals,
                lines: unit.lines,
            });
        }
        // Pushes may outnumber the pops that are read.
        if self.lines.len() > 4 * MAX_RECORDS
            || self.moves.len().max(self.lists.likeliest.list.len()) > MAX_RECORDS
        {
            return Err(Error::TooManyRecords { line: unit.lines[1], limit: MAX_RECORDS });
        }
        Ok(())
    }

    /// pandas numbers the rows of a table in a first column that has no name.
    fn without_index<'b>(&self, items: &'b [Item<'a>], count: usize) -> &'b [Item<'a>] {
        let is_row_number = |number: f64| [0.0, 1.0].contains(&(number - self.lines.len() as f64));
        match items {
            [Item::Number(first, _), rest @ ..]
                if !self.header.is_empty() && count == self.header.len() + 1 && is_row_number(*first) =>
            {
                rest
            }
            _ => items,
        }
    }

    fn set_header(&mut self, columns: Vec<Column>) {
        // What stands above a header is a preamble, whatever numbers it holds.
        if self.header.is_empty() {
            self.lines.clear();
        }
        self.header = columns;
        self.filled.pop();
    }

    fn take_header(&mut self, items: &[Item]) {
        let label = |item: &Item| if let Item::Word(word, _) = item { column_named(word) } else { None };
        let names = items.iter().filter(|item| !matches!(item, Item::Blank));
        let columns: Vec<Column> = names.map(|item| label(item).unwrap_or(Column::Ignored)).collect();
        let unknown =
            items.iter().filter(|item| matches!(item, Item::Word(..)) && label(item).is_none()).count();
        if columns.contains(&Column::X) && columns.contains(&Column::Y) && 2 * unknown <= columns.len() {
            self.set_header(columns);
            self.header_names_row = items
                .iter()
                .any(|item| matches!(item, Item::Word(word, _) if word.eq_ignore_ascii_case("row")));
        }
    }

    /// `(5, 1, (2, 3))` may be a cell with its parent, or two keys with their cell. The first lines tell which.
    /// A heap gives the start first and only once. As a parent, the start comes after a line of its own.
    fn take_heap_entries(&mut self, claim: &Claim) {
        let Some(first) = self.lines.iter().position(|line| line.heap_entry.is_some()) else { return };
        let word = self.lines[first].shape.0;
        let is_alike = |line: &&Line| line.shape.0 == word;
        let is_start =
            |record: Option<Record>| record.is_some_and(|record| claim.cell(record.at) == claim.start);
        let before = self.lines[..first].last().filter(is_alike).and_then(|line| line.record);
        let after = self.lines[first + 1..].iter().find(is_alike).and_then(|line| line.heap_entry);
        if is_start(self.lines[first].heap_entry) && !is_start(before) && !is_start(after) {
            for line in self.lines.iter_mut().filter(|line| line.heap_entry.is_some()) {
                (line.record, line.shifted, line.is_spoilt) = (line.heap_entry, None, false);
            }
        }
    }

    /// The shape that most lines with a cell have, and their number.
    fn commonest_shape(&self, claim: &Claim) -> Option<(Shape<'a>, usize)> {
        let mut shapes: Vec<(Shape, usize)> = Vec::new();
        for line in self.lines.iter().filter(|line| line.record.is_some()) {
            match shapes.iter().position(|(shape, _)| *shape == line.shape) {
                Some(index) => shapes[index].1 += 1,
                None if shapes.len() < MAX_SHAPES => shapes.push((line.shape, 1)),
                None => {}
            }
        }
        // A sentence that stands alone, such as "No path from (0, 0) to (0, 2)", is no log of one step.
        let begins = |line: &Line| {
            line.record.is_some_and(|record| record.parent.is_none() && claim.cell(record.at) == claim.start)
        };
        shapes.retain(|&(shape, count)| {
            let is_sentence =
                shape.0.len() > 1 && !matches!(column_named(shape.0), Some(Column::X | Column::Y));
            count > 1 || !is_sentence || self.lines.iter().any(|line| line.shape.0 == shape.0 && begins(line))
        });
        let is_pop = |word: &str| POP_WORDS.iter().any(|stem| starts_with(word, stem));
        shapes.into_iter().max_by_key(|&((word, numbers), count)| {
            (
                count > 1 && is_pop(word),
                count > 1 && numbers > 4,
                count,
                is_pop(word),
                word.is_empty(),
                numbers,
            )
        })
    }

    fn log(&mut self, shape: Shape, claim: &Claim, kind: CheckKind) -> Result<Records, Error> {
        let has_shape = |line: &Line| line.shape == shape && line.record.is_some();
        let first = self.lines.iter().position(has_shape).unwrap_or(0);
        let last = self.lines.iter().rposition(has_shape).unwrap_or(0);
        let is_at = |line: &Line, end: Pos| line.record.is_some_and(|record| claim.cell(record.at) == end);
        // The start has no parent, and the goal may be printed by a statement of its own.
        let begins = |line: &Line| {
            line.shape.0 == shape.0
                && line.record.is_some()
                && line.shape.1 < shape.1
                && (line.shape.1 > 2 || is_at(line, claim.start))
        };
        let first = first
            - usize::from(
                first > 0 && begins(&self.lines[first - 1]) && !is_at(&self.lines[first], claim.start),
            );
        let goal = self
            .lines
            .get(last + 1)
            .filter(|line| is_at(line, claim.goal) && !is_at(&self.lines[last], claim.goal));
        let is_chosen = |line: &&Line| line.shape.0 == shape.0 && (line.record.is_some() || line.is_spoilt);
        let chosen: Vec<&Line> = self.lines[first..=last].iter().filter(is_chosen).collect();
        if let Some(line) =
            chosen.iter().find(|line| line.is_spoilt && line.shifted.is_none_or(|_| line.shape.1 != 8))
        {
            return Err(Error::BadRecord { line: line.lines[0] });
        }
        let mut list: Vec<Record> = chosen.iter().filter_map(|line| line.record).collect();
        let counts_up = list.len() > 1
            && list.windows(2).all(|pair| pair[1].at.x == pair[0].at.x + 1)
            && list[0].at.x <= 1;
        let is_no_row = matches!(shape.1, 6 | 8)
            || claim.cell(list[0].at) != claim.start
            || list.len() > claim.grid.map.width.max(claim.grid.map.height) as usize;
        if let Some(shifted) = chosen
            .iter()
            .map(|line| line.shifted)
            .collect::<Option<_>>()
            .filter(|_| counts_up && is_no_row && self.header.is_empty())
        {
            list = shifted;
        }
        join_moves(&mut list);
        drop_height(&mut list, claim, kind);
        drop_trailing_path(&mut list);
        let goal = goal.filter(|line| {
            line.shape.0 == shape.0 || line.record.is_some_and(|record| record.parent.is_none())
        });
        let is_alike = goal.is_some_and(|line| line.shape.0 == shape.0);
        let bare = |record: Record| {
            if is_alike { record } else { Record { g: None, h: None, f: None, parent: None, ..record } }
        };
        list.extend(goal.and_then(|line| line.record).map(bare));
        if let Some(record) = list.get(MAX_RECORDS) {
            return Err(Error::TooManyRecords { line: record.line, limit: MAX_RECORDS });
        }
        Ok(Records {
            list,
            may_be_log: true,
            decimals: chosen.iter().map(|line| line.decimals).max().unwrap_or(0),
            ..Records::default()
        })
    }

    fn walked(&self, claim: &Claim) -> Records {
        let steps = self.moves.iter().scan(claim.start, |at, &(dir, line)| {
            *at = at.step(dir, 1);
            Some((*at, line))
        });
        as_printed(claim, [(claim.start, self.moves[0].1)].into_iter().chain(steps))
    }
}

/// Moves and drawings say nothing of how a program numbers its cells, so they are put as it would print them.
fn as_printed(claim: &Claim, cells: impl Iterator<Item = (Pos, usize)>) -> Records {
    let origin = claim.cell(Pos::new(0, 0));
    let axes = [Pos::new(1, 0), Pos::new(0, 1)].map(|unit| claim.cell(unit));
    let record = |(at, line): (Pos, usize)| {
        let [x, y] = axes
            .map(|axis| (at.x - origin.x) * (axis.x - origin.x) + (at.y - origin.y) * (axis.y - origin.y));
        Record::bare(Pos::new(x, y), line)
    };
    Records { list: cells.map(record).collect(), are_moves: true, ..Records::default() }
}

/// Unity's ground is the plane of x and z, so it prints a cell as `(x, 0, z)`.
fn drop_height(list: &mut [Record], claim: &Claim, kind: CheckKind) {
    let on_ground = |record: &Record| Pos::new(record.at.x, record.g.unwrap_or_default() as i32);
    let is_triple = |record: &Record| {
        record.at.y == list[0].at.y && record.g.is_some_and(|z| z.fract() == 0.0) && record.h.is_none()
    };
    let ends_met = |cell_of: &dyn Fn(&Record) -> Pos| {
        let ends = [&list[0], &list[list.len() - 1]].map(|record| claim.cell(cell_of(record)));
        [claim.start, claim.goal].iter().filter(|end| ends.contains(end)).count()
    };
    let is_unity = || match ends_met(&on_ground).cmp(&ends_met(&|record| record.at)) {
        // With both ends on one row, either reading meets them. A third number that ends at 0 is then no g.
        Ordering::Equal => {
            kind != CheckKind::Log
                && ends_met(&on_ground) > 0
                && list[1..].last().is_some_and(|last| last.g == Some(0.0))
        }
        order => order.is_gt(),
    };
    if list.iter().all(is_triple) && is_unity() {
        list.iter_mut().for_each(|record| *record = Record::bare(on_ground(record), record.line));
    }
}

/// In `(0, 0) -> (1, 1)` and then `(1, 1) -> (1, 2)`, the second cell is the next one of a path, and no parent.
fn join_moves(list: &mut Vec<Record>) {
    if list.len() > 1 && list.windows(2).all(|pair| pair[0].parent == Some(pair[1].at)) {
        let last = list[list.len() - 1];
        list.extend(last.parent.map(|at| Record { at, ..last }));
        list.iter_mut().for_each(|record| *record = Record::bare(record.at, record.line));
    }
}

/// A path after a log, printed alike, runs from the log's first cell to its last, or back.
fn drop_trailing_path(list: &mut Vec<Record>) {
    let ends = [list[0].at, list[list.len() - 1].at];
    let begins_path = |&index: &usize| {
        let [before, at] = [list[index - 1].at, list[index].at];
        ends[0] != before && (at == ends[0] && before == ends[1] || at == before && ends[1] == ends[0])
    };
    if let Some(start) = (1..list.len() - 1).rev().find(begins_path) {
        list.truncate(start);
    }
}

pub(super) fn read_likeliest(printed: &str, claim: &Claim, kind: CheckKind) -> Result<Records, Error> {
    if printed.len() > MAX_MEGABYTES << 20 {
        return Err(Error::TooMuchText { megabytes: MAX_MEGABYTES });
    }
    let mut lines: Vec<&str> = printed.split('\n').collect();
    let drawing = drawing::take(&mut lines, claim);
    let is_four_way = claim.options.diagonal == Diagonal::Never;
    let may_be_one_word = is_four_way && lines.len() <= 2;
    let text = &answers::in_usual_spelling(&lines, is_four_way);
    let mut reader = Reader { may_be_one_word, lists: Lists::new(kind), ..Reader::default() };
    let mut echo = echo::Echo::new(&claim.grid.map);
    let mut take =
        |unit, is_echo| reader.take(if is_echo { Unit { items: vec![Item::Stop], ..unit } } else { unit });
    items::for_each_unit(text, &mut |unit| echo.pass(unit, &mut take))?;
    echo.rest().into_iter().try_for_each(|unit| take(unit, false))?;
    reader.take_heap_entries(claim);
    let listed = reader.lists.likeliest.list.len();
    let shape = reader.commonest_shape(claim).filter(|&(_, count)| count >= listed.clamp(1, 3));
    let count = shape.map_or(listed, |(_, count)| count);
    let no_path_line = answers::no_path_line(&lines);
    // A path of one step leaves no mark in a drawing, so any other answer comes first.
    let has_other_answer = count > 0 || !reader.moves.is_empty() || no_path_line.is_some();
    let drawing =
        drawing.filter(|path| !has_other_answer || !path.as_ref().is_ok_and(|path| path.is_unmarked));
    let mut records = match shape {
        _ if count.max(reader.moves.len()) < 2 && drawing.is_some() => {
            as_printed(claim, drawing.transpose()?.into_iter().flat_map(|path| path.cells))
        }
        _ if reader.moves.len() > count => reader.walked(claim),
        Some((shape, _)) => reader.log(shape, claim, kind)?,
        None if listed > 0 => {
            drop_height(&mut reader.lists.likeliest.list, claim, kind);
            std::mem::take(&mut reader.lists.likeliest)
        }
        None => Records { no_path_line: no_path_line.ok_or(Error::NoCells)?, ..Records::default() },
    };
    let [first, last] =
        [records.list.first(), records.list.last()].map(|record| record.map_or(0, |record| record.line));
    let mut within = lines.iter().enumerate().take(last + 1).skip(first);
    if let Some((index, _)) = within.find(|(_, line)| first > 0 && answers::is_omission(line)) {
        return Err(Error::CutShort { line: index + 1 });
    }
    if let Some(first) = records.list.first_mut() {
        first.parent = None;
        records.names_rows = first.names_row || reader.header_names_row;
        records.label_beside_log = records.label.or(answers::label_at(&lines, first.line, true));
        records.label = records.label.or(answers::label_at(&lines, first.line, false));
    }
    records.named_path = reader.lists.named_path;
    // The lines of a drawn path come in any order.
    let mut is_line_read = vec![false; lines.len() + text.matches('\r').count() + 2];
    for line in records.list.iter().map(|record| record.line).chain([records.no_path_line]) {
        is_line_read[line] = true;
    }
    let mut is_run = false;
    for &[first, last] in &reader.filled {
        let is_read = is_line_read.get(first..=last).is_some_and(|lines| lines.contains(&true));
        match records.skipped.last_mut() {
            _ if is_read => {}
            Some(run) if is_run => run[1] = last,
            _ => records.skipped.push([first, last]),
        }
        is_run = !is_read;
    }
    Ok(records)
}
