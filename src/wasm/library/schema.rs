//! Names, defaults and limits. The build writes them out as a module, so that TypeScript repeats none.

use crate::algorithms::{MAX_WAYPOINTS, Method};
use crate::formats::MAX_MEGABYTES;
use crate::formats::typed::MAX_GOALS;
use crate::grid::{MAX_SIDE, MAX_TERRAIN, MAX_UNIT_SIZE};
use crate::playback::{MARK_BITS, MarkBits};
use crate::search::{MAX_WEIGHT, Traits};
use crate::wasm::convert::typed;
use crate::{Algorithm, Error, Grid, Options};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Schema {
    algorithms: Vec<Algorithm>,
    /// Each with its traits under the default options.
    methods: Vec<(Method, Traits)>,
    defaults: Options,
    limits: Limits,
    mark: MarkBits,
}

#[derive(Serialize, Tsify)]
struct Limits {
    side: usize,
    terrain: u8,
    waypoints: usize,
    goals: usize,
    unit: u32,
    weight: f64,
    megabytes: usize,
}

#[wasm_bindgen]
pub fn schema() -> Result<Ts<Schema>, Error> {
    let defaults = Options::default();
    let config = defaults.config(&Grid::new(1, 1)?)?;
    let with_traits = |&method: &Method| Ok((method, method.build(&config)?.traits()));
    Ok(typed(&Schema {
        algorithms: Algorithm::ALL.to_vec(),
        methods: Method::ALL.iter().map(with_traits).collect::<Result<_, Error>>()?,
        defaults,
        limits: Limits {
            side: MAX_SIDE,
            terrain: MAX_TERRAIN,
            waypoints: MAX_WAYPOINTS,
            goals: MAX_GOALS,
            unit: MAX_UNIT_SIZE,
            weight: MAX_WEIGHT,
            megabytes: MAX_MEGABYTES,
        },
        mark: MARK_BITS,
    }))
}
