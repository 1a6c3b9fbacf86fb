//! Gives each symbol of a table its meaning, and makes the map.

use super::table::{Certainty, Choices, GAP, Symbol, SymbolTable};
use super::values::{canonical, number};
use super::{Meaning, Note, ParseOptions, check_length, evidence, find, guess};
use crate::formats::lines::ENDPOINTS;
use crate::formats::typed::check_goal_count;
use crate::grid::FLOOR;
use crate::note::shortened;
use crate::{Error, Grid};

const MARKERS: [Meaning; 2] = [Meaning::Start, Meaning::Goal];

/// A map, with all that a preview needs in order to offer other readings.
pub(crate) struct Reading {
    pub grid: Grid,
    /// Why some symbol has no meaning. Its cells are floor in `grid`.
    pub doubt: Option<Error>,
    pub symbols: Vec<Symbol>,
    pub layers: Choices,
    pub levels: Choices,
}

impl Reading {
    pub fn new(file: &[u8], options: &ParseOptions) -> Result<Self, Error> {
        check_length(file.len())?;
        let mut table = find::table(file, options)?;
        let other_reading = evidence::weigh(&mut table);
        // The caller has settled the question.
        let names_walls = options.meanings.iter().any(|(_, meaning)| !MARKERS.contains(meaning));
        table.notes.extend(other_reading.filter(|_| !names_walls));
        drop_guessed_markers(&mut table);
        overrule(&mut table, options);
        let mut grid = grid_of(&mut table)?;
        let doubt = table.symbols.iter().find(|symbol| symbol.meaning.is_none());
        let doubt = doubt.map(|symbol| doubt_about(symbol, &table));
        grid.notes = guesses(&table.symbols);
        grid.notes.append(&mut table.notes);
        Ok(Self { grid, doubt, symbols: table.symbols, layers: table.layers, levels: table.levels })
    }
}

/// Endpoints that the file gives as coordinates count for more than a symbol that only looks like an endpoint.
fn drop_guessed_markers(table: &mut SymbolTable) {
    let stated = table.endpoints.map(|end| Some(table.symbol_at(end?)?.text.clone()));
    let has_costs = table.symbols.iter().any(|symbol| matches!(symbol.meaning, Some(Meaning::Terrain(_))));
    for (index, symbol) in table.symbols.iter_mut().enumerate() {
        let Some(which) = MARKERS.iter().position(|&marker| symbol.meaning == Some(marker)) else { continue };
        let is_under_endpoint = stated.iter().flatten().any(|text| *text == symbol.text);
        let is_overruled = stated[which].is_some() || is_under_endpoint;
        if is_overruled && symbol.certainty == Certainty::Guessed && table.goal_symbol != Some(index) {
            let meaning = match guess::cost(symbol) {
                Some(terrain) if has_costs => terrain,
                // In a table without costs, any other number is a wall.
                _ if !is_under_endpoint && number(&symbol.text).is_some() => Meaning::Wall,
                _ => Meaning::Floor,
            };
            symbol.mean(meaning, Certainty::Guessed);
        }
    }
}

/// Whether any symbol goes by the name.
fn tell(symbols: &mut [Symbol], name: &str, meaning: Meaning) -> bool {
    let value = canonical(name);
    let is_named =
        |symbol: &&mut Symbol| symbol.text == name || symbol.alias == Some(name) || symbol.text == value;
    symbols.iter_mut().filter(is_named).map(|symbol| symbol.mean(meaning, Certainty::Told)).count() > 0
}

fn overrule(table: &mut SymbolTable, options: &ParseOptions) {
    let symbols = &mut table.symbols;
    let has = |symbols: &[Symbol], meaning| symbols.iter().any(|symbol| symbol.meaning == Some(meaning));
    let had_wall = has(symbols, Meaning::Wall);
    for (name, meaning) in &options.meanings {
        // "#@" names two symbols.
        let is_found = tell(symbols, name, *meaning)
            || number(name).is_none()
                && name.matches(|_| true).filter(|part| tell(symbols, part, *meaning)).count() > 0;
        if !is_found {
            table.notes.push(Note::NoSuchSymbol { symbol: name.clone() });
        }
    }
    let is_told = |symbols: &[Symbol], meaning| {
        symbols.iter().any(|symbol| symbol.certainty == Certainty::Told && symbol.meaning == Some(meaning))
    };
    // What the caller left unsaid follows from what they said.
    let turn = |symbols: &mut [Symbol], from: Option<Meaning>, to: Meaning, spares_sure: bool| {
        for symbol in symbols.iter_mut().filter(|symbol| symbol.meaning == from) {
            let is_spared = spares_sure && symbol.certainty == Certainty::Sure;
            if symbol.certainty != Certainty::Told && symbol.text != GAP && !is_spared {
                symbol.mean(to, Certainty::Usual);
            }
        }
    };
    let infers = !options.is_literal;
    if infers && is_told(symbols, Meaning::Wall) {
        let has_floor = has(symbols, Meaning::Floor);
        turn(symbols, Some(Meaning::Wall), Meaning::Floor, has_floor);
        turn(symbols, None, Meaning::Floor, false);
    } else if infers && is_told(symbols, Meaning::Floor) && !has(symbols, Meaning::Wall) {
        let from = had_wall.then_some(Meaning::Floor);
        turn(symbols, from, Meaning::Wall, true);
    }
    for (which, marker) in MARKERS.into_iter().enumerate() {
        if is_told(symbols, marker) {
            turn(symbols, Some(marker), Meaning::Floor, false);
            table.endpoints[which] = None;
        }
    }
    let is_unknown_wall =
        |symbol: &Symbol| symbol.certainty != Certainty::Told && symbol.meaning == Some(Meaning::Wall);
    for (alias, note) in [("water", Note::Water), ("unknown", Note::UnknownCells)] {
        if symbols.iter().any(|symbol| symbol.alias == Some(alias) && is_unknown_wall(symbol)) {
            table.notes.push(note);
        }
    }
}

fn grid_of(table: &mut SymbolTable) -> Result<Grid, Error> {
    let mut grid = table.grid_with(&table.meanings());
    // The caller may have given the goal to another symbol, or taken it from this one.
    let is_goal = |symbol: &Symbol| symbol.meaning == Some(Meaning::Goal);
    let keeps_goals = table.symbols.iter().enumerate().all(|(index, symbol)| {
        if table.goal_symbol == Some(index) {
            is_goal(symbol)
        } else {
            !is_goal(symbol) || symbol.certainty != Certainty::Told
        }
    });
    let goals = if keeps_goals { std::mem::take(&mut table.all_goals) } else { Vec::new() };
    check_goal_count(goals.len())?;
    goals.iter().try_for_each(|&goal| grid.map.locate("goal", goal).map(drop))?;
    for (which, marker) in MARKERS.into_iter().enumerate() {
        if let (Meaning::Goal, [first, others @ ..]) = (marker, &goals[..]) {
            table.endpoints[which] = Some(*first);
            grid.other_goals = others.to_vec();
        } else if let Some(index) = table.symbols.iter().position(|symbol| symbol.meaning == Some(marker)) {
            let Symbol { text, count, offsets, .. } = &table.symbols[index];
            if *count > 1 {
                table.notes.push(Note::FirstOfSeveral { symbol: text.clone(), count: *count });
            }
            let at = table.cells.iter().position(|&cell| usize::from(cell) == index).unwrap_or(0);
            let source = table.text.0.get(offsets[0]..).unwrap_or("");
            table.set_endpoint(which, table.cell_at(at), source)?;
        }
        table.endpoints[which].map(|cell| grid.map.locate(ENDPOINTS[which], cell)).transpose()?;
    }
    [grid.start, grid.goal] = table.endpoints;
    Ok(grid)
}

fn doubt_about(symbol: &Symbol, table: &SymbolTable) -> Error {
    if let Some(gap) = table.gap.clone().filter(|_| symbol.text == GAP) {
        return gap;
    }
    if symbol.text == "S" && symbol.count > 1 {
        let (line, column) = table.text.place(symbol.offsets[1]);
        return Error::SecondEndpoint { line, column, name: ENDPOINTS[0] };
    }
    let (line, column) = table.text.place(symbol.offsets[0]);
    Error::UnknownSymbol { line, column, symbol: symbol.text.chars().take(20).collect() }
}

/// One note for each kind of meaning that was guessed.
fn guesses(symbols: &[Symbol]) -> Vec<Note> {
    let kinds = [Meaning::Wall, Meaning::Terrain(FLOOR), Meaning::Start, Meaning::Goal, Meaning::Floor];
    let note = |meaning: Meaning| {
        let kind = |meaning: Meaning| std::mem::discriminant(&meaning);
        let is_guessed = |symbol: &&Symbol| {
            symbol.certainty == Certainty::Guessed && symbol.meaning.map(kind) == Some(kind(meaning))
        };
        let mut guessed: Vec<_> =
            symbols.iter().filter(is_guessed).map(|symbol| symbol.text.clone()).collect();
        guessed.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        let (guessed, more) = shortened(guessed);
        (!guessed.is_empty()).then_some(Note::GuessedMeaning { symbols: guessed, more, meaning })
    };
    kinds.into_iter().filter_map(note).collect()
}
