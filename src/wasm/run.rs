//! One pane's search.

use super::convert::{cell, flatten, options, to_js};
use super::grid::{CoreGrid, image};
use crate::algorithms::network::Layout;
use crate::algorithms::{Traits, waypoints};
use crate::check::{Input, Report};
use crate::grid::Pos;
use crate::playback::{Moment, Playback, Stage};
use crate::search::{Heuristic, Revisit, Stats};
use crate::{Error, Grid};
use serde::Serialize;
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
    report: Option<Report>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Progress {
    stage: Stage,
    prepared: f64,
    stats: Stats,
    work: u64,
    total_steps: u64,
    total_work: u64,
    beats: u32,
    mid_expansion: bool,
    over: bool,
    milliseconds: Option<f64>,
    solves: u64,
}

#[derive(Serialize)]
struct Character {
    traits: Traits,
    heuristic: Heuristic,
    weights: [f64; 2],
    revisit: Revisit,
}

#[wasm_bindgen]
impl CoreRun {
    /// Checks `text`, and if that is a log, follows it up to its first fault.
    #[wasm_bindgen(constructor)]
    pub fn new(
        grid: &CoreGrid,
        settings: &JsValue,
        start: &JsValue,
        goal: &JsValue,
        text: Option<String>,
        kind: &str,
    ) -> Result<CoreRun, Error> {
        let options = options(settings)?;
        let brief = options.brief(&grid.0)?;
        let design = options.algorithm.design(&brief)?;
        let ends = [cell(&grid.0.map, "start", start)?, cell(&grid.0.map, "goal", goal)?];
        let report = text.map(|text| grid.report(&text, kind, settings, [start, goal])).transpose()?;
        let script =
            report.as_ref().filter(|report| report.kind == Input::Log).map(|report| report.orders.clone());
        let playback = Playback::new(brief.field, design, options.smoothing, ends, script);
        Ok(Self { playback, grid: grid.0.clone(), report })
    }

    /// Each list holds pairs: cells for `ends` and `points`, indices into `points` for the others.
    #[wasm_bindgen(js_name = byWaypoints)]
    pub fn by_waypoints(
        grid: &CoreGrid,
        settings: &JsValue,
        ends: &[u32],
        points: &[u32],
        added: &[u32],
        cut: &[u32],
    ) -> Result<CoreRun, Error> {
        let cells = |name, list: &[u32]| -> Result<Vec<Pos>, Error> {
            list.as_chunks().0.iter().map(|&at| grid.0.map.locate(name, at)).collect()
        };
        let pairs = |list: &[u32]| {
            list.as_chunks::<2>().0.iter().map(|pair| pair.map(|index| index as usize)).collect()
        };
        let options = options(settings)?;
        let brief = options.brief(&grid.0)?;
        let layout = Layout { points: cells("waypoint", points)?, added: pairs(added), cut: pairs(cut) };
        let (design, ends) = (waypoints::design(&brief, layout), cells("endpoint", ends)?);
        let playback = Playback::new(brief.field, design, options.smoothing, [ends[0], ends[1]], None);
        Ok(Self { playback, grid: grid.0.clone(), report: None })
    }

    /// Works towards a moment until the clock passes `deadline`, and returns whether it is there.
    pub fn advance(
        &mut self,
        position: f64,
        beats: u32,
        by_work: bool,
        deadline: f64,
    ) -> Result<bool, Error> {
        let position = position as u64;
        let moment =
            if by_work { Moment::Work(position) } else { Moment::Step { expanded: position, beats } };
        until(deadline, || self.playback.advance(moment, &now))
    }

    pub fn measure(&mut self, deadline: f64) -> Result<bool, Error> {
        until(deadline, || self.playback.measure(&now))
    }

    pub fn progress(&self) -> JsValue {
        let Playback { search, survey, recorder, stopwatch, .. } = &self.playback;
        to_js(&Progress {
            stage: survey.stage,
            prepared: survey.prepared,
            stats: search.state.frontier.stats,
            work: search.state.frontier.work,
            total_steps: survey.totals.expanded,
            total_work: survey.work,
            beats: recorder.beats,
            mid_expansion: search.state.interrupted.is_some(),
            over: self.playback.is_over(),
            milliseconds: stopwatch.milliseconds(),
            solves: stopwatch.solves,
        })
    }

    pub fn character(&self) -> JsValue {
        let policy = self.playback.search.state.frontier.policy;
        to_js(&Character {
            traits: self.playback.traits,
            heuristic: policy.priority.heuristic,
            weights: policy.priority.weights,
            revisit: policy.revisit,
        })
    }

    pub fn report(&self) -> JsValue {
        to_js(&self.report)
    }

    pub fn outcome(&self) -> JsValue {
        to_js(&self.playback.survey.outcome)
    }

    /// The corners of the path, as x and y in turn.
    pub fn path(&self, smoothed: bool) -> Vec<i32> {
        let smoother = self.playback.survey.smoother.iter();
        flatten(
            smoother.flat_map(|smoother| if smoothed { smoother.smoothed() } else { smoother.original() }),
        )
    }

    pub fn attempt(&self, index: usize) -> JsValue {
        let smoother = self.playback.survey.smoother.as_ref();
        to_js(&smoother.and_then(|smoother| smoother.attempt(&self.playback.search.state.field, index)))
    }

    pub fn queue(&mut self, count: usize) -> JsValue {
        to_js(&self.playback.queue(count))
    }

    pub fn account(&self) -> JsValue {
        to_js(&self.playback.account())
    }

    pub fn inspect(&self, at: &JsValue) -> Result<JsValue, Error> {
        Ok(to_js(&self.playback.inspect(cell(&self.grid.map, "cell", at)?)))
    }

    pub fn paint(&self, window: &[f64], palette: &[u32]) -> Result<ImageData, JsValue> {
        image(&self.grid, Some(&self.playback.recorder.marks), window, palette)
    }

    pub fn nodes(&self, area: &[i32]) -> Vec<f64> {
        self.playback.nodes_in(self.corners(area))
    }

    pub fn rays(&self, area: &[i32], with_sides: bool, most: usize) -> Vec<i32> {
        self.playback.rays_in(self.corners(area), with_sides, most)
    }

    /// The marks of some cells, given as x and y in turn.
    pub fn marks(&self, cells: &[u32]) -> Result<Vec<u8>, Error> {
        let mark = |&at| Ok(self.playback.recorder.marks.get(self.grid.map.locate("cell", at)?));
        cells.as_chunks().0.iter().map(mark).collect()
    }

    pub fn links(&self) -> Vec<i32> {
        self.playback.links()
    }

    fn corners(&self, area: &[i32]) -> [Pos; 2] {
        let map = &self.grid.map;
        [0, 2].map(|at| Pos::new(area[at].clamp(0, map.width - 1), area[at + 1].clamp(0, map.height - 1)))
    }
}

fn until(deadline: f64, mut slice: impl FnMut() -> Result<bool, Error>) -> Result<bool, Error> {
    loop {
        let done = slice()?;
        if done || now() >= deadline {
            return Ok(done);
        }
    }
}
