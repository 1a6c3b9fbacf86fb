//! The expansions of a checked log, as plain numbers, so that they can pass from the checker to a run.

use crate::grid::{Directions, Pos};
use crate::playback::Cue;
use crate::search::LoggedExpansion;

pub(super) fn pack(expansions: &[LoggedExpansion]) -> Vec<u32> {
    let words = |&LoggedExpansion { at, parent, g, directions }| {
        [at.pack(), parent.pack(), (g >> 32) as u32, g as u32, directions.byte().into()]
    };
    expansions.iter().flat_map(words).collect()
}

pub(super) fn unpack(script: &[u32]) -> Vec<Cue> {
    let logged = |&[at, parent, high, low, directions]: &[u32; 5]| LoggedExpansion {
        at: Pos::unpack(at),
        parent: Pos::unpack(parent),
        g: u64::from(high) << 32 | u64::from(low),
        directions: Directions::from_byte(directions as u8),
    };
    script.as_chunks().0.iter().map(logged).map(Cue::Logged).collect()
}
