//! Reads a path that is drawn into a printout of the map.

use super::MAX_RECORDS;
use crate::Error;
use crate::check::Claim;
use crate::grid::{Dir, Pos, Tiles};

const FLOORS: &str = " ._-0";
const ARROWS: &str = "^>v<←↑→↓↖↗↘↙";
/// Besides the path, a program may mark its open and its closed nodes.
const MAX_KINDS: usize = 3;
/// For each mark, how many steps the search for their order may try.
const TRIES_PER_MARK: usize = 50;
const MAX_LOOSE_MARKS: usize = 3000;

pub(super) struct Path {
    /// Each cell with its line.
    pub cells: Vec<(Pos, usize)>,
    /// Whether the goal is one step from the start, so that there was no cell to mark.
    pub is_unmarked: bool,
}

/// The symbols of a line that is as wide as the map, with or without spaces between them and a frame around them.
fn symbols(line: &str, width: usize) -> Option<Vec<char>> {
    let line = line.trim_end_matches('\r');
    let inside = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|')).unwrap_or(line);
    // Bars between numbers make a table of cells, such as `console.table` prints.
    if inside.contains(['|', '│']) && inside.contains(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    let is_gap = |symbol: char| " \t,[]'".contains(symbol);
    let stands_alone = inside.split(is_gap).all(|word| word.chars().nth(1).is_none());
    let spaced: Vec<char> = inside.chars().filter(|&symbol| !is_gap(symbol)).take(width + 1).collect();
    let has_gaps_as_floor = inside.chars().count() == width
        && !inside.contains(|symbol: char| symbol.is_ascii_digit() || symbol == ',');
    match spaced.len() == width && (stands_alone || !inside.trim().contains(is_gap)) {
        true => Some(spaced),
        false => has_gaps_as_floor.then(|| inside.chars().collect()),
    }
}

/// Finds the last printout of the map, and takes its lines out. It gives the path if one is drawn there.
pub(super) fn take(lines: &mut [&str], claim: &Claim) -> Option<Result<Path, Error>> {
    let [width, height] = [claim.grid.map.width, claim.grid.map.height].map(|side| side as usize);
    let mut rows = Vec::new();
    let mut found = None;
    for index in 0..=lines.len() {
        if let Some(row) = lines.get(index).and_then(|line| symbols(line, width)) {
            rows.push(row);
            continue;
        }
        let cells = std::mem::take(&mut rows).concat();
        if let Some(marks) = (cells.len() == width * height).then(|| marks(&cells, claim)).flatten() {
            let first = index - height;
            // A bare table of numbers may also be a log, which the reader of echoes tells apart.
            if !marks.is_empty() || !cells.iter().all(char::is_ascii_digit) {
                lines[first..index].fill("map");
            }
            let with_line = |at: Pos| (at, first + 1 + at.y as usize);
            let is_unmarked = marks.is_empty();
            if !is_unmarked || found.is_none() && names_ends(&cells, claim) && is_one_step(claim) {
                let cells = in_order(marks, claim).ok_or(Error::UnclearDrawing { line: first + 1 });
                found =
                    Some(cells.map(|cells| Path {
                        cells: cells.into_iter().map(with_line).collect(),
                        is_unmarked,
                    }));
            }
        }
    }
    found
}

/// Whether the symbols have the letters of a typed map on the start and the goal.
fn names_ends(cells: &[char], claim: &Claim) -> bool {
    let symbol_at = |at: Pos| cells[(at.y * claim.grid.map.width + at.x) as usize];
    symbol_at(claim.start) == 'S' && symbol_at(claim.goal) == 'G'
}

fn is_one_step(claim: &Claim) -> bool {
    let Some((dir, 1)) = claim.start.ray_to(claim.goal) else { return false };
    claim.options.config(claim.grid).is_ok_and(|config| config.graph.legal(claim.start).contains(dir))
}

/// The cells of the path, without its ends. Nothing if the symbols are no picture of this map.
fn marks(cells: &[char], claim: &Claim) -> Option<Vec<Pos>> {
    let map = &claim.grid.map;
    let all = || (0..).map(|index| Pos::new(index % map.width, index / map.width)).zip(cells.iter().copied());
    let on_walls: Vec<char> = all().filter(|&(at, _)| !map.is_free(at)).map(|(_, symbol)| symbol).collect();
    let is_usual =
        |symbol: &char| 2 * on_walls.iter().filter(|&other| other == symbol).count() > on_walls.len();
    let wall = on_walls.iter().copied().take(4).find(is_usual);
    let is_numeric = cells.iter().all(char::is_ascii_digit);
    let is_mark = |&(at, symbol): &(Pos, char)| {
        let is_terrain = !is_numeric && symbol.is_ascii_digit() && map.has_terrain();
        Some(symbol) != wall
            && !FLOORS.contains(symbol)
            && !is_terrain
            && at != claim.start
            && at != claim.goal
    };
    let shows_ends = all()
        .all(|(at, symbol)| at != claim.start && at != claim.goal || symbol != '0' && Some(symbol) != wall);
    let kind = |symbol: char| if ARROWS.contains(symbol) { '^' } else { symbol };
    let mut kinds = Vec::new();
    for symbol in all().filter(is_mark).map(|(_, symbol)| kind(symbol)) {
        kinds.extend((kinds.len() <= MAX_KINDS && !kinds.contains(&symbol)).then_some(symbol));
    }
    let has_background = all().any(|(at, symbol)| map.is_free(at) && FLOORS.contains(symbol));
    let has_letters = names_ends(cells, claim);
    // Without those letters, a row of one or two symbols cannot be told from a cell or from a step.
    if map.width <= 2 && !has_letters
        || wall.is_none() && !(on_walls.is_empty() && (has_background || has_letters))
        || kinds.len() > if is_numeric { 1 } else { MAX_KINDS }
        || is_numeric && !shows_ends
    {
        return None;
    }
    // Beside its path, a program may mark the cells that it visited. Where 1 marks all floor, nothing is drawn.
    let of_kind = |wanted: &char| {
        all().filter(is_mark).filter(|&(_, symbol)| kind(symbol) == *wanted).map(|(at, _)| at).collect()
    };
    let drawn = kinds.iter().filter(|_| has_background || !is_numeric).map(of_kind);
    Some(drawn.min_by_key(|marks: &Vec<Pos>| (!are_joined(marks, claim), marks.len())).unwrap_or_default())
}

/// Straight neighbours come first, since a staircase also has diagonal ones.
fn neighbours(at: Pos) -> impl Iterator<Item = Pos> {
    let of_kind = move |is_diagonal| {
        Dir::all().filter(move |dir| dir.is_diagonal() == is_diagonal).map(move |dir| at.step(dir, 1))
    };
    of_kind(false).chain(of_kind(true))
}

/// The marks that a walk has not taken yet.
struct Untaken<'a>(Tiles<bool>, &'a Claim<'a>);

impl<'a> Untaken<'a> {
    fn new(marks: &[Pos], claim: &'a Claim) -> Self {
        let mut tiles = Tiles::new(&claim.grid.map);
        marks.iter().for_each(|&at| *tiles.get_mut(at) = true);
        Self(tiles, claim)
    }

    /// Returns whether the cell had a mark.
    fn take(&mut self, at: Pos) -> bool {
        self.1.grid.map.contains(at) && std::mem::take(self.0.get_mut(at))
    }
}

fn are_joined(marks: &[Pos], claim: &Claim) -> bool {
    let mut untaken = Untaken::new(marks, claim);
    let mut open = vec![claim.start];
    while let Some(at) = open.pop() {
        if at.offsets(claim.goal).0 == 1 {
            return true;
        }
        open.extend(neighbours(at).filter(|&next| untaken.take(next)));
    }
    false
}

/// Marks with gaps between them, such as jump points, go by which is nearest.
fn by_distance(mut marks: Vec<Pos>, claim: &Claim) -> Vec<Pos> {
    let mut path = vec![claim.start];
    let mut at = claim.start;
    while let Some(nearest) = (0..marks.len()).min_by_key(|&index| marks[index].offsets(at)) {
        at = marks.swap_remove(nearest);
        path.push(at);
    }
    // The picture shows the goal either way, so the path is taken to end there only if it comes near.
    path.extend((at.offsets(claim.goal).0 == 1).then_some(claim.goal));
    path
}

/// A walk from the start over every mark to the goal.
fn in_order(marks: Vec<Pos>, claim: &Claim) -> Option<Vec<Pos>> {
    if !are_joined(&marks, claim) {
        return (marks.len() <= MAX_LOOSE_MARKS).then(|| by_distance(marks, claim));
    }
    let mut untaken = Untaken::new(&marks, claim);
    let mut walk = vec![(claim.start, neighbours(claim.start))];
    for _ in 0..TRIES_PER_MARK * (marks.len().min(MAX_RECORDS) + 100) {
        let has_all = walk.len() > marks.len();
        let (at, choices) = walk.last_mut()?;
        if has_all && at.offsets(claim.goal).0 == 1 {
            return Some(walk.iter().map(|&(at, _)| at).chain([claim.goal]).collect());
        }
        match choices.find(|&next| untaken.take(next)) {
            Some(next) => walk.push((next, neighbours(next))),
            None => *untaken.0.get_mut(walk.pop()?.0) = true,
        }
    }
    None
}
