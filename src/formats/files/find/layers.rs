//! Picks the layer of a level that holds its walls.

use crate::Error;
use crate::Meaning::{Floor, Wall};
use crate::formats::files::table::Certainty::{Guessed, Usual};
use crate::formats::files::table::{Choices, SymbolTable};
use crate::{Note, ParseOptions};

/// The likeliest first.
const WALL_WORDS: [&str; 7] = ["colli", "wall", "solid", "obstac", "block", "barrier", "impass"];
const FLOOR_WORDS: [&str; 8] = ["ground", "floor", "grass", "bg", "deco", "over", "shadow", "sky"];

/// How plainly a name says "wall": lower is plainer.
pub(super) fn wall_rank(name: &str) -> Option<usize> {
    let name = name.to_lowercase();
    WALL_WORDS.iter().position(|word| name.contains(word))
}

/// Reads the layer that was asked for, or one named like walls, or else the likeliest.
/// `tiles` gives a layer's width and numbers, where 0 is empty.
pub(super) fn read<'a>(
    mut layers: Choices,
    is_marked: impl Fn(usize) -> bool,
    options: &ParseOptions,
    mut tiles: impl FnMut(usize) -> Result<(usize, Vec<u32>), Error>,
) -> Result<SymbolTable<'a>, Error> {
    let rank = |index: usize| if is_marked(index) { Some(0) } else { wall_rank(&layers.names[index]) };
    let named: Vec<_> = (0..layers.names.len()).filter_map(|index| Some((rank(index)?, index))).collect();
    match (&options.layer, named.iter().min()) {
        (Some(wanted), _) => layers.choose("layer", wanted)?,
        (None, Some(&(_, index))) => layers.chosen = index,
        (None, None) if layers.names.len() > 1 => layers.chosen = likeliest(&layers.names, &mut tiles)?,
        (None, None) => {}
    }
    let (width, numbers) = tiles(layers.chosen)?;
    let mut table = SymbolTable::of_numbers(width, numbers)?;
    // In a layer that is painted all over with several tiles, the commonest tile is the ground.
    let floor = table
        .symbols
        .iter()
        .max_by_key(|symbol| (symbol.text == "0", symbol.count))
        .map(|symbol| symbol.text.clone());
    let floor = floor.filter(|floor| floor == "0" || table.symbols.len() > 1);
    for symbol in &mut table.symbols {
        let meaning = if Some(&symbol.text) == floor.as_ref() { Floor } else { Wall };
        symbol.mean(meaning, if meaning == Floor && symbol.text != "0" { Guessed } else { Usual });
        symbol.alias = (symbol.text == "0").then_some("empty");
    }
    if options.layer.is_none() && named.len() != 1 {
        // With no word that the layer is walls, some of its tiles may be other things.
        let has_kinds = table.symbols.len() > 2;
        let walls = table.symbols.iter_mut().filter(|symbol| has_kinds && symbol.meaning == Some(Wall));
        walls.for_each(|symbol| symbol.certainty = Guessed);
        table.notes.push(Note::GuessedLayer { name: layers.names[layers.chosen].clone() });
    }
    table.layers = layers;
    Ok(table)
}

/// Walls cover part of a level, and more of it than ornaments do.
fn likeliest(
    names: &[String],
    tiles: &mut impl FnMut(usize) -> Result<(usize, Vec<u32>), Error>,
) -> Result<usize, Error> {
    let mut best = ((false, false, 0), 0);
    for (index, name) in names.iter().enumerate() {
        let (_, numbers) = tiles(index)?;
        let filled = numbers.iter().filter(|&&number| number != 0).count();
        let is_partial = filled > 0 && filled < numbers.len() / 10 * 9;
        let name = name.to_lowercase();
        let is_floor = FLOOR_WORDS.iter().any(|word| name.contains(word));
        let score = (is_partial, filled > 0 && !is_floor, filled);
        if score > best.0 {
            best = (score, index);
        }
    }
    Ok(best.1)
}
