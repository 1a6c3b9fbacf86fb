//! One pane's search.

use super::grid::{CoreGrid, image, window};
use crate::algorithms::{Layout, Method};
use crate::grid::{Connectivity, Pos};
use crate::playback::{Inspection, Moment, Outcome, Playback, RunProgress, StepReport};
use crate::run::{Goals, nearest_reachable};
use crate::search::{Heuristic, Ranked, Stop, Successors, Traits};
use crate::smoothing::SightTest;
use crate::wasm::convert::{cell, cells, flatten, options, typed};
use crate::wasm::script;
use crate::{Error, Grid};
use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::{ImageData, Performance};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(thread_local_v2, js_name = performance)]
    static PERFORMANCE: Performance;
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

#[wasm_bindgen]
pub struct CoreRun {
    playback: Playback,
    grid: Grid,
}

/// The user's waypoints. Each list holds pairs: cells, and then indices into those.
#[wasm_bindgen]
pub struct CoreLayout(pub(in crate::wasm) Layout);

#[wasm_bindgen]
impl CoreLayout {
    #[wasm_bindgen(constructor)]
    pub fn new(grid: &CoreGrid, points: &[u32], added: &[u32], cut: &[u32]) -> Result<CoreLayout, Error> {
        let pairs = |list: &[u32]| {
            list.as_chunks::<2>().0.iter().map(|pair| pair.map(|index| index as usize)).collect()
        };
        Ok(Self(Layout {
            points: cells(&grid.0.map, "waypoint", points)?,
            added: pairs(added),
            cut: pairs(cut),
        }))
    }
}

#[wasm_bindgen]
impl CoreRun {
    /// With the `script` of a checked log, the run follows that instead of its own open list.
    /// `estimates` are the values of the heuristic `own`.
    /// Without goals, it floods the map. They are given as x and y in turn.
    #[expect(clippy::too_many_arguments, reason = "JavaScript wraps them in one object")]
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &CoreGrid,
        method: &str,
        settings: &JsValue,
        start: &JsValue,
        goals: &[u32],
        finds_nearest: bool,
        layout: CoreLayout,
        script: Option<Vec<u32>>,
        estimates: Option<Vec<f64>>,
    ) -> Result<CoreRun, Error> {
        let grid = &grid.0;
        let options = options(settings)?;
        let start = cell(&grid.map, "start", start)?;
        let floods = goals.is_empty();
        let goals = cells(&grid.map, "goal", goals)?;
        let mut config = options.config(grid)?;
        config.layout = layout.0;
        config.own_estimates = estimates.map(|flat| script::unpack_estimates(&grid.map, &flat).into());
        if floods {
            config.heuristic = Some(Heuristic::Zero);
        }
        let method: Method = method.parse()?;
        let search = method.build(&config)?;
        let Traits { stop, successors, is_flow_field, .. } = search.traits();
        if floods && (stop == Stop::AtBound || successors == Successors::Links || is_flow_field) {
            return Err(Error::NeedsGoal);
        }
        let mut aim =
            if floods { Goals::one(Pos::NOWHERE) } else { Goals::new(method, search.as_ref(), &goals)? };
        if finds_nearest && !floods {
            let graph = search.graph();
            let nearest =
                nearest_reachable(graph, &Connectivity::new(&graph.map, graph.rule), start, &goals)?;
            aim = nearest.map_or(aim, Goals::one);
        }
        let mut playback = Playback::new(search, options.smoothing, start, aim);
        if let Some(script) = script {
            playback.follow(script::unpack(&script));
        }
        Ok(Self { playback, grid: grid.clone() })
    }

    /// Makes it take these nodes and no others, given as x and y in turn. Call it before it first advances.
    pub fn pick(&mut self, cells: &[u32]) -> Result<(), Error> {
        let cue = |&at| self.grid.map.locate("cell", at).map(crate::playback::Cue::Picked);
        self.playback.follow(cells.as_chunks().0.iter().map(cue).collect::<Result<_, _>>()?);
        Ok(())
    }

    /// Works towards a moment until the clock passes `deadline`, and returns whether it is there.
    pub fn advance(
        &mut self,
        position: f64,
        fine_steps: u32,
        by_work: bool,
        deadline: f64,
    ) -> Result<bool, Error> {
        let position = position as u64;
        let moment =
            if by_work { Moment::Work(position) } else { Moment::Step { expanded: position, fine_steps } };
        until(deadline, || self.playback.advance(moment, &now))
    }

    pub fn measure(&mut self, deadline: f64) -> Result<bool, Error> {
        until(deadline, || self.playback.measure(&now))
    }

    pub fn progress(&self) -> Ts<RunProgress> {
        typed(&self.playback.run_progress())
    }

    pub fn traits(&self) -> Ts<Traits> {
        typed(&self.playback.traits())
    }

    pub fn outcome(&self) -> Ts<Outcome> {
        typed(self.playback.outcome())
    }

    /// The corners of the path, as x and y in turn.
    pub fn path(&self, smoothed: bool) -> Vec<i32> {
        flatten(if smoothed { self.playback.smoothed_path() } else { self.playback.path() })
    }

    #[wasm_bindgen(js_name = sightTest)]
    pub fn sight_test(&self, index: usize) -> Option<Ts<SightTest>> {
        self.playback.sight_test(index).as_ref().map(typed)
    }

    #[wasm_bindgen(js_name = openList)]
    pub fn open_list(&mut self, count: usize) -> Vec<Ts<Ranked>> {
        self.playback.open_list(count).iter().map(typed).collect()
    }

    #[wasm_bindgen(js_name = stepReport)]
    pub fn step_report(&self) -> Option<Ts<StepReport>> {
        self.playback.step_report().as_ref().map(typed)
    }

    pub fn inspect(&self, at: &JsValue) -> Result<Ts<Inspection>, Error> {
        Ok(typed(&self.playback.inspect(cell(&self.grid.map, "cell", at)?)))
    }

    pub fn paint(&self, raster: &[f64], palette: &[u32]) -> Result<ImageData, JsValue> {
        image(&self.grid, Some(self.playback.marks()), raster, palette)
    }

    pub fn distances(&self, raster: &[f64]) -> Result<Vec<f64>, Error> {
        Ok(self.playback.distances(window(raster)?))
    }

    #[wasm_bindgen(js_name = standingRoom)]
    pub fn standing_room(&self, raster: &[f64]) -> Result<Vec<u8>, Error> {
        Ok(self.playback.standing_room(window(raster)?))
    }

    pub fn estimates(&self, raster: &[f64]) -> Result<Vec<f64>, Error> {
        Ok(self.playback.estimates(window(raster)?))
    }

    pub fn order(&self, area: &[i32]) -> Vec<i32> {
        self.playback.order_in(self.corners(area))
    }

    pub fn nodes(&self, area: &[i32]) -> Vec<f64> {
        self.playback.nodes_in(self.corners(area))
    }

    pub fn rays(&self, area: &[i32], with_sides: bool, most: usize) -> Vec<i32> {
        self.playback.rays_in(self.corners(area), with_sides, most)
    }

    /// The marks of some cells, given as x and y in turn.
    pub fn marks(&self, cells: &[u32]) -> Result<Vec<u8>, Error> {
        let mark = |&at| Ok(self.playback.marks().get(self.grid.map.locate("cell", at)?).drawn());
        cells.as_chunks().0.iter().map(mark).collect()
    }

    pub fn edges(&self) -> Vec<i32> {
        self.playback.edges()
    }

    fn corners(&self, area: &[i32]) -> [Pos; 2] {
        let map = &self.grid.map;
        [0, 2].map(|at| Pos::new(area[at].clamp(0, map.width - 1), area[at + 1].clamp(0, map.height - 1)))
    }
}

pub(super) fn until(deadline: f64, mut slice: impl FnMut() -> Result<bool, Error>) -> Result<bool, Error> {
    loop {
        let done = slice()?;
        if done || now() >= deadline {
            return Ok(done);
        }
    }
}
