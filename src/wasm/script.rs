//! The expansions and the estimates of a checked log, as plain numbers, so that they can pass from the checker to a run.

use crate::grid::{Directions, Map, Pos};
use crate::playback::Cue;
use crate::search::{LoggedExpansion, OwnEstimates};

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

/// The x, the y and the h of each cell in turn.
pub(super) fn pack_estimates(estimates: &OwnEstimates) -> Vec<f64> {
    estimates.iter().flat_map(|(at, h)| [at.x.into(), at.y.into(), h]).collect()
}

pub(super) fn unpack_estimates(map: &Map, flat: &[f64]) -> OwnEstimates {
    OwnEstimates::new(map, flat.as_chunks().0.iter().map(|&[x, y, h]| (Pos::new(x as i32, y as i32), h)))
}
