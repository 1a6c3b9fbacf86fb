//! The one place that chooses between readings of a table, by how much each looks like a map.

use super::table::{Certainty, Meanings, SymbolTable};
use crate::grid::{Cell, Map, Pos, region_cells};
use crate::note::shortened;
use crate::{Meaning, Note};

/// A reading must lead by this much to be plainly better.
const PLAIN_LEAD: f64 = 0.5;
/// Among the readings that are plainly better, a later one needs this lead.
const SLIGHT_LEAD: f64 = 0.1;
/// For floor that is all one region, and for a region that fills the whole map.
const ONE_REGION: f64 = 2.0;
const LARGE_REGION: f64 = 0.3;
const JOINED_ENDS: f64 = 2.0;
const END_ON_WALL: f64 = -3.0;
/// An open map has floor all around it too, so a frame can only tip a close case.
const OPEN_FRAME: f64 = -0.3;

/// How much one reading looks like a map.
struct Evidence {
    /// From the start and the goal: whether they stand on floor, and whether a path joins them.
    of_ends: f64,
    /// From the floor: whether there is any, and whether it forms a large region.
    of_floor: f64,
}

impl Evidence {
    fn new(table: &SymbolTable, meanings: &Meanings) -> Self {
        let is_open = |index: usize| meanings[index] != Some(Meaning::Wall);
        let open = || (0..meanings.len()).filter(|&index| is_open(index));
        let floor: usize = open().map(|index| table.symbols[index].count).sum();
        if floor == 0 {
            return Self { of_ends: 0.0, of_floor: f64::NEG_INFINITY };
        }
        let map = table.grid_with(meanings).map;
        let ends = ends_of(table);
        let blocked = ends.iter().flatten().filter(|&&at| !map.contains(at) || !map.is_free(at)).count();
        let are_joined = blocked == 0 && are_joined(&map, ends);
        // Single cells are no region, so the first cell does not count.
        let in_largest = region_cells(&map, None).count().saturating_sub(1);
        let has_open_frame = table.frame().is_some_and(is_open);
        Self {
            of_ends: blocked as f64 * END_ON_WALL + f64::from(are_joined) * JOINED_ENDS,
            of_floor: ONE_REGION * in_largest as f64 / floor as f64
                + LARGE_REGION * in_largest as f64 / table.cells.len() as f64
                + f64::from(has_open_frame) * OPEN_FRAME,
        }
    }

    fn total(&self) -> f64 {
        self.of_ends + self.of_floor
    }
}

/// The start and the goal, whether coordinates or symbols mark them.
pub(super) fn ends_of(table: &SymbolTable) -> [Option<Pos>; 2] {
    let marked = |meaning| {
        let index = table.symbols.iter().position(|symbol| symbol.meaning == Some(meaning))?;
        let at = table.cells.iter().position(|&cell| usize::from(cell) == index)?;
        Some(Pos::new((at % table.width) as i32, (at / table.width) as i32))
    };
    let stated = table.endpoints.map(|cell| cell.map(|[x, y]: Cell| Pos::new(x as i32, y as i32)));
    [marked(Meaning::Start).or(stated[0]), marked(Meaning::Goal).or(stated[1])]
}

fn are_joined(map: &Map, ends: [Option<Pos>; 2]) -> bool {
    let [Some(start), Some(goal)] = ends else { return false };
    region_cells(map, Some(start)).any(|at| at == goal)
}

/// Whether every wall of `one` is a wall of `other` too.
fn has_no_other_walls(one: &Meanings, other: &Meanings) -> bool {
    one.iter().zip(other).all(|(&one, &other)| one != Some(Meaning::Wall) || other == one)
}

/// Keeps the table's own meanings unless a rival is plainly better. Where one is as good, it returns a note that names it.
pub(super) fn weigh(table: &mut SymbolTable) -> Option<Note> {
    let rivals = std::mem::take(&mut table.rivals);
    if rivals.is_empty() {
        return ends_on_ones(table);
    }
    let all: Vec<Meanings> = [table.meanings()].into_iter().chain(rivals).collect();
    let evidence: Vec<Evidence> = all.iter().map(|meanings| Evidence::new(table, meanings)).collect();
    let lead = |one: usize, other: usize| evidence[one].total() - evidence[other].total();
    let challengers = (1..all.len()).filter(|&index| lead(index, 0) >= PLAIN_LEAD);
    let best = challengers
        .reduce(|best, next| if lead(next, best) > SLIGHT_LEAD { next } else { best })
        .unwrap_or(0);
    // Taking walls away always joins regions, so only the endpoints, or a lack of floor, can prove that right.
    let is_unproved = has_no_other_walls(&all[best], &all[0])
        && evidence[best].of_ends <= evidence[0].of_ends
        && evidence[0].of_floor.is_finite();
    let chosen = if is_unproved { 0 } else { best };
    let is_opposed = |index: usize| {
        !has_no_other_walls(&all[index], &all[chosen]) && !has_no_other_walls(&all[chosen], &all[index])
    };
    let as_good = (0..all.len()).find(|&index| is_opposed(index) && lead(chosen, index) < PLAIN_LEAD);
    for (symbol, &meaning) in table.symbols.iter_mut().zip(&all[chosen]) {
        if let Some(meaning) = meaning.filter(|_| meaning != symbol.meaning) {
            symbol.mean(meaning, Certainty::Guessed);
        }
    }
    let other = &all[(best != chosen).then_some(best).or(as_good)?];
    let walls = table.symbols.iter().zip(other).filter(|&(_, &meaning)| meaning == Some(Meaning::Wall));
    let (walls, more) = shortened(walls.map(|(symbol, _)| symbol.text.clone()).collect());
    Some(Note::OtherReading { walls, more })
}

/// A table of 0 and 1 keeps 1 as its wall. But many programs use 1 for the floor, and then both endpoints stand on 1.
fn ends_on_ones(table: &SymbolTable) -> Option<Note> {
    let is_binary =
        table.symbols.len() == 2 && table.symbols.iter().all(|symbol| ["0", "1"].contains(&&*symbol.text));
    let is_on_one = |end: &Option<Cell>| {
        end.and_then(|cell| table.symbol_at(cell)).is_some_and(|symbol| symbol.text == "1")
    };
    (is_binary && table.endpoints.iter().all(is_on_one))
        .then(|| Note::OtherReading { walls: vec!["0".into()], more: 0 })
}

/// People draw a path into a map with crosses, which a typed map reads as walls.
pub(super) fn drawn_path(table: &SymbolTable) -> Option<Note> {
    let cross =
        table.symbols.iter().find(|symbol| symbol.count > 1 && symbol.text.eq_ignore_ascii_case("x"))?;
    let is_walked = |meaning| matches!(meaning, Some(Meaning::Start | Meaning::Goal));
    let only_crosses = table
        .symbols
        .iter()
        .map(|symbol| (symbol.text != cross.text && !is_walked(symbol.meaning)).then_some(Meaning::Wall));
    let map = table.grid_with(&only_crosses.collect()).map;
    let [start, goal] = ends_of(table).map(|end| end.filter(|&at| map.contains(at) && map.is_free(at)));
    let is_path = are_joined(&map, [start, goal]) && start?.offsets(goal?).0 > 1;
    is_path.then(|| Note::MayBePath { symbol: cross.text.clone() })
}
